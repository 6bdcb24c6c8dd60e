//! Making puzzles of any kind: a full grid, then its regions and cages, then the digging.

use std::num::NonZeroU64;
use std::ops::{Range, RangeInclusive};

use rand::Rng;

use super::cages::random_cages;
use super::impossible::{Impossible, Reason};
use super::plan::Plan;
use super::regions::reshape;
use super::{GaveUp, Generator, Quota, Request, batches, random_for};
use crate::grid::Grid;
use crate::kind::{BoxShape, Kind, Layout, Puzzle, Search};
use crate::logic::{Geometry, Level, Rating, Technique};

/// The side of the largest grid that the techniques work on. Above it there are only singles.
const LARGEST_RATED: usize = 9;
/// Above this side a puzzle that needs more than singles can take hours to solve, so none is made.
const LARGEST_SEARCHED: usize = 16;
/// The steps allowed for filling a grid, or for showing that a clue may go.
const STEPS_PER_SEARCH: u64 = 5_000;

/// The levels that puzzles of a kind can be made at. The smallest grids have no room for hard ones.
///
/// Above 9x9, a puzzle is easy if hidden singles in boxes solve it, and medium if it takes other
/// singles too.
pub fn levels_of(kind: Kind) -> &'static [Level] {
    let count = match kind.size() {
        4 if kind.is_jigsaw() || kind.is_killer() => 2,
        4 => 1,
        size if size > LARGEST_RATED => 2,
        _ if kind.is_killer() => 3,
        _ => Level::ALL.len(),
    };
    const LEVELS: &[Level] = &Level::ALL;
    &LEVELS[..count]
}

/// The puzzle of this kind and level that the seed gives, with rotational symmetry.
///
/// ```
/// use sudoku_core::generate::generate_kind;
/// use sudoku_core::logic::Level;
///
/// let puzzle = generate_kind("6x6,killer".parse()?, Level::Medium, 7)?;
/// assert!(puzzle.size() == 6 && !puzzle.layout().cages().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate_kind(kind: Kind, level: Level, seed: u64) -> Result<Puzzle, GenerateError> {
    let generator = KindGenerator::new(kind, Request::default().level(level), seed)?;
    Ok(generator.make(Quota::new(1).tries(generator.usual_tries()))?.remove(0))
}

/// No puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// None can be.
    #[error(transparent)]
    Impossible(#[from] Impossible),
    /// None turned up.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

/// A [`Generator`] for any kind. For the classic it gives the same puzzles.
///
/// ```
/// use sudoku_core::generate::{KindGenerator, Quota, Request};
///
/// let generator = KindGenerator::new("6x6,x".parse()?, Request::default().clues(12..=14), 1)?;
/// for puzzle in generator.make(Quota::new(3))? {
///     assert!((12..=14).contains(&puzzle.clues().count()));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct KindGenerator {
    kind: Kind,
    request: Request,
    seed: u64,
    classic: Option<Generator>,
}

impl KindGenerator {
    /// A generator for the request, unless no puzzle of the kind could meet it.
    pub fn new(kind: Kind, request: Request, seed: u64) -> Result<Self, Impossible> {
        if kind.is_classic() {
            return Ok(Self { kind, request, seed, classic: Some(Generator::new(request, seed)?) });
        }
        let refusal = |reason| Err(Impossible { request, reason });
        let asks_for_rating = request.ratings.is_some() || request.technique.is_some();
        if request.pattern.is_some() {
            return refusal(Reason::PatternOfKind(kind));
        }
        if request.level.is_some_and(|level| !levels_of(kind).contains(&level)) {
            return refusal(Reason::LevelOfKind(kind));
        }
        if asks_for_rating && kind.size() > LARGEST_RATED {
            return refusal(Reason::RatingOfKind(kind));
        }
        if request.rating_span().is_empty() {
            return refusal(Reason::Difficulty);
        }
        request.check_clue_count(kind.size())?;
        Ok(Self { kind, request, seed, classic: None })
    }

    /// How many attempts at one puzzle are worth making: fewer where each takes longer.
    pub fn usual_tries(&self) -> NonZeroU64 {
        const FOR_LARGE: NonZeroU64 = NonZeroU64::new(100).unwrap();
        const FOR_SMALL: NonZeroU64 = NonZeroU64::new(20_000).unwrap();
        match self.classic {
            Some(_) if self.request.pattern.is_none() => Quota::DEFAULT_TRIES,
            _ if self.kind.size() > LARGEST_RATED => FOR_LARGE,
            _ => FOR_SMALL,
        }
    }

    /// The numbers of the attempts that a quota can need, in batches to share among threads.
    pub fn batches_for(self, quota: Quota) -> impl Iterator<Item = Range<u64>> {
        match self.classic {
            Some(classic) => {
                batches(classic.largest_batch(), quota.most_attempts(self.request.can_fail()))
            }
            None => batches(1, quota.most_attempts(true)),
        }
    }

    /// What each of these attempts gives.
    pub fn attempts(self, numbers: Range<u64>) -> Vec<Option<Puzzle>> {
        match self.classic {
            Some(classic) => {
                classic.attempts(numbers).map(|grid| grid.as_ref().map(Puzzle::from)).collect()
            }
            None => numbers.map(|number| self.attempt(number)).collect(),
        }
    }

    /// The quota's puzzles, unless one of them takes too many attempts.
    pub fn make(self, quota: Quota) -> Result<Vec<Puzzle>, GaveUp> {
        quota.collect(self.batches_for(quota).flat_map(|batch| self.attempts(batch)))
    }

    fn attempt(&self, number: u64) -> Option<Puzzle> {
        let random = &mut random_for(self.seed, number);
        let solution = self.full_grid(random)?;
        let judge = Judge::new(&solution, self.request);
        let givens = if self.has_no_givens() {
            let (givens, cells) =
                (vec![0; solution.values.len()], Vec::from_iter(0..solution.values.len()));
            judge.is_sound(&givens, &cells).then_some(givens)?
        } else {
            let orbits = self.request.symmetry.orbits(self.kind.size());
            let plan = Plan::random(&orbits, self.clues_to_aim_at().as_ref(), random);
            plan.dig(&solution.values, &|givens, emptied| judge.is_sound(givens, emptied))
        };
        let puzzle = solution.filled_with(givens);
        let has_its_clues =
            self.request.clue_range().is_none_or(|range| range.contains(&puzzle.clues().count()));
        (has_its_clues && judge.is_hard_enough(&puzzle.values)).then_some(puzzle)
    }

    /// A killer has no givens, unless they are asked for, or it must be gentle or is very large.
    fn has_no_givens(&self) -> bool {
        self.kind.is_killer()
            && self.kind.size() <= LARGEST_RATED
            && self.request.clues.is_none()
            && self.request.rating_span().end().level() >= Level::Hard
    }

    fn clues_to_aim_at(&self) -> Option<RangeInclusive<usize>> {
        if self.kind.is_killer() {
            self.request.clue_range()
        } else {
            self.request.usual_clues(self.kind.size())
        }
    }

    /// A random layout of the kind, with a random solution.
    fn full_grid(&self, random: &mut impl Rng) -> Option<Puzzle> {
        let size = self.kind.size();
        let layout_of = |regions: &[usize]| {
            let layout = Layout::jigsaw(size, regions).ok()?;
            Some(if self.kind.has_diagonals() { layout.with_diagonals() } else { layout })
        };
        let box_shape = BoxShape::usual(size);
        let mut regions = box_shape.unwrap_or(BoxShape { height: 1, width: size }).regions();
        // Random regions can be very hard to fill, so boxes are filled first and reshaped after.
        // Rows are too thin for that, so where there are no boxes the order is the other way round.
        if box_shape.is_none() {
            reshape(&mut regions, &vec![0; size * size], size, random);
        }
        let mut layout = layout_of(&regions)?;
        let values = Search::new(&layout).random_solution(STEPS_PER_SEARCH, random)?;
        if self.kind.is_jigsaw() {
            reshape(&mut regions, &values, size, random);
            layout = layout_of(&regions)?;
        }
        if self.kind.is_killer() {
            let cages = random_cages(&layout, &values, random)?;
            layout = layout.with_cages(cages).ok()?;
        }
        (layout.kind() == self.kind).then(|| Puzzle::empty(layout).filled_with(values))
    }
}

/// Says whether some of a solution's values make a puzzle that meets a request.
struct Judge<'a> {
    solution: &'a Puzzle,
    request: Request,
    search: Search<'a>,
    /// `None` if the grid is too large for the techniques, or no difficulty is asked for.
    geometry: Option<Geometry>,
}

impl<'a> Judge<'a> {
    fn new(solution: &'a Puzzle, request: Request) -> Self {
        let layout = solution.layout();
        let geometry = if request.is_rated() { Geometry::new(layout).ok() } else { None };
        Self { solution, request, search: Search::new(layout), geometry }
    }

    /// Whether one solution is left after these cells were emptied, and the puzzle is not too hard.
    /// Chains take too long to be tried after every removal, so they wait for the end.
    fn is_sound(&self, givens: &[u8], emptied: &[usize]) -> bool {
        let ceiling = *self.request.rating_span().end();
        let is_unique =
            || self.search.is_forced(givens, &self.solution.values, emptied, STEPS_PER_SEARCH);
        match (&self.geometry, ceiling.level()) {
            (Some(_), Level::Diabolical) => is_unique(),
            (Some(geometry), _) => {
                geometry.rate_up_to(&self.grid(givens), ceiling).is_some()
                    && (!may_assume_uniqueness(ceiling) || is_unique())
            }
            (None, Level::Easy) => self.search.yields_to_boxes(givens),
            (None, Level::Medium) => self.search.yields_to_singles(givens),
            (None, _) if self.solution.size() > LARGEST_SEARCHED => {
                self.search.yields_to_singles(givens)
            }
            (None, _) => is_unique(),
        }
    }

    fn is_hard_enough(&self, givens: &[u8]) -> bool {
        match &self.geometry {
            Some(geometry) => self.request.is_met_by(
                geometry,
                &self.grid(givens),
                *self.request.rating_span().end(),
            ),
            None => {
                self.request.level != Some(Level::Medium) || !self.search.yields_to_boxes(givens)
            }
        }
    }

    fn grid(&self, givens: &[u8]) -> Grid {
        self.solution.filled_with(givens.to_vec()).to_grid().expect("it has a geometry")
    }
}

/// Without such techniques, a puzzle that can be finished has only one solution.
fn may_assume_uniqueness(ceiling: Rating) -> bool {
    Technique::every().any(|each| each.assumes_uniqueness() && *each.ratings().start() <= ceiling)
}
