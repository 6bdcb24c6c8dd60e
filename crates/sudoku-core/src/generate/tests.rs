//! What is made is what was asked for.

use std::collections::HashSet;

use super::*;
use crate::grid::Cell;
use crate::kind::{Budget, Kind, Outcome, Puzzle, reference as plain};
use crate::logic::rate;
use crate::solve::reference;

fn first(count: usize, request: Request) -> Vec<Grid> {
    Generator::new(request, 8).unwrap().puzzles().take(count).collect()
}

fn solutions(puzzle: &Grid) -> usize {
    reference::solutions(puzzle, 2).len()
}

#[test]
fn a_puzzle_has_one_solution_its_symmetry_and_no_spare_clue() {
    for &symmetry in Symmetry::ALL {
        for puzzle in first(3, Request::default().symmetry(symmetry)) {
            assert_eq!(solutions(&puzzle), 1);
            for orbit in symmetry.orbits(9) {
                let less = orbit.cells().fold(puzzle, |grid, cell| grid.with(Cell::at(cell), None));
                if less != puzzle {
                    assert_eq!(less.filled().len() + orbit.cells().len(), puzzle.filled().len());
                    assert_eq!(solutions(&less), 2, "{symmetry}: {puzzle}");
                }
            }
            assert!(symmetry != Symmetry::None || is_minimal(&puzzle));
        }
    }
}

#[test]
fn every_level_is_met_by_rating() {
    for level in Level::ALL {
        let puzzles = first(5, Request::default().level(level));
        assert!(puzzles.iter().all(|puzzle| rate(puzzle).level() == level));
        assert_eq!(generate(level, 8), puzzles[0]);
    }
}

#[test]
fn a_range_of_ratings_includes_both_ends() {
    let [low, high] = [20, 23].map(Rating::from_tenths);
    let puzzles = first(30, Request::default().ratings(low..=high));
    let ratings: HashSet<_> = puzzles.iter().map(|puzzle| rate(puzzle).rating()).collect();
    assert_eq!(ratings, HashSet::from([low, high]));
}

#[test]
fn the_technique_asked_for_is_the_hardest_step() {
    // The last two share a rating with another technique.
    for technique in [Technique::LastCell, Technique::XyWing, Technique::Skyscraper] {
        for puzzle in first(3, Request::default().technique(technique)) {
            assert_eq!((rate(&puzzle).hardest(), solutions(&puzzle)), (Some(technique), 1));
            let is_clue = |cell| puzzle.get(cell).is_some();
            assert!(Cell::all().map(is_clue).eq(Cell::all().rev().map(is_clue)));
        }
    }
}

#[test]
fn a_quota_gives_the_first_puzzles_or_gives_up() {
    let request = Request::default().level(Level::Hard);
    let generator = Generator::new(request, 8).unwrap();
    assert_eq!(generator.make(Quota::new(3)), Ok(first(3, request)));
    assert_eq!(generator.make(Quota::new(0)), Ok(Vec::new()));
    assert!(generator.make(Quota::new(50).tries(1.try_into().unwrap())).is_err());
}

#[test]
fn a_seed_gives_the_same_puzzles_on_every_back_end_and_in_any_batches() {
    let expected = first(300, Request::default());
    assert_eq!(HashSet::<&Grid>::from_iter(&expected).len(), 300);
    for backend in Backend::available() {
        let generator = Generator::new(Request::default(), 8).unwrap().on(backend);
        let made = [0..1, 1..1, 1..300].into_iter().flat_map(|batch| generator.attempts(batch));
        assert_eq!(made.flatten().collect::<Vec<_>>(), expected, "{backend}");
    }
    assert_ne!(generate(Level::Easy, 1), generate(Level::Easy, 2));
}

#[test]
fn the_clue_count_is_in_its_range() {
    let any = Request::default();
    let cases = [
        (any.level(Level::Easy), 36..=44),
        (any.clues(24..=25), 24..=25),
        (any.clues(30..=30).level(Level::Hard), 30..=30),
        (any.clues(31..=34).symmetry(Symmetry::Quarter), 32..=33),
    ];
    for (request, range) in cases {
        for puzzle in first(10, request) {
            assert!(range.contains(&puzzle.filled().len()) && solutions(&puzzle) == 1, "{puzzle}");
        }
    }
}

#[test]
fn a_pattern_gets_givens_in_its_cells_alone() {
    let pattern = Pattern::from(first(1, Request::default().clues(26..=26))[0].filled());
    let puzzles = first(2, Request::default().pattern(pattern).level(Level::Medium));
    assert_ne!(puzzles[0], puzzles[1]);
    for puzzle in puzzles {
        assert_eq!((puzzle.filled(), solutions(&puzzle)), (pattern.cells(), 1));
        assert_eq!(rate(&puzzle).level(), Level::Medium);
    }
}

#[test]
fn clues_patterns_and_levels_that_cannot_be_had_are_refused() {
    let any = Request::default();
    let pattern =
        |givens: usize| any.pattern(format!("{:.<81}", "x".repeat(givens)).parse().unwrap());
    let cases = [
        ("9x9", any.clues(10..=16), "fewer than 17 clues"),
        ("9x9", any.clues(parse_clues("30..20").unwrap()), "did you mean 20..30?"),
        ("9x9", any.clues(30..=31).symmetry(Symmetry::Quarter), "quarter symmetry has 30 to 31"),
        ("9x9", pattern(16), "fewer than 17 clues"),
        ("9x9", pattern(63), "two lines through the same boxes"),
        ("9x9", pattern(72).clues(30..=30), "the pattern has 72 clues, not 30"),
        ("4x4", any.clues(17..=20), "has only 16 cells"),
        ("6x6", any.clues(13..=13), "no 6x6 puzzle with rotational symmetry has 13 clues"),
        ("x", pattern(72), "not for x"),
        ("16x16", any.level(Level::Hard), "can only be easy or medium"),
        ("16x16", any.technique(Technique::XWing), "too large to be rated"),
        ("x", any.level(Level::Easy).technique(Technique::XWing), "no puzzle is easy"),
    ];
    for (kind, request, reason) in cases {
        let refusal =
            KindGenerator::new(kind.parse().unwrap(), request, 0).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

fn made(kind: Kind, request: Request) -> Vec<Puzzle> {
    let generator = KindGenerator::new(kind, request, 8).unwrap();
    let puzzles = generator.make(Quota::new(2).tries(generator.usual_tries())).unwrap();
    assert!(puzzles.iter().all(|puzzle| puzzle.kind() == kind) && puzzles[0] != puzzles[1]);
    puzzles
}

#[test]
fn every_kind_gives_puzzles_with_one_solution() {
    for kind in ["4x4", "5x5,jigsaw", "6x6,x", "6x6,jigsaw,killer", "4x4,x,killer", "x,jigsaw"] {
        for puzzle in made(kind.parse().unwrap(), Request::default()) {
            assert_eq!(plain::solutions(&puzzle, 2).len(), 1, "{kind}: {puzzle}");
            assert_eq!(puzzle.kind().is_killer(), puzzle.clues().count() == 0);
        }
    }
}

#[test]
fn every_level_of_a_kind_is_met() {
    for kind in ["4x4", "6x6", "x", "jigsaw", "killer", "12x12"].map(|kind| kind.parse().unwrap()) {
        for &level in levels_of(kind) {
            for puzzle in made(kind, Request::default().level(level)) {
                assert!(matches!(puzzle.solve(&mut Budget::default()), Ok(Outcome::Unique(_))));
                if let Ok(geometry) = Geometry::new(puzzle.layout()) {
                    assert_eq!(geometry.level(&puzzle.to_grid().unwrap()), level, "{kind}");
                }
            }
        }
    }
}

#[test]
fn the_classic_kind_gives_the_classic_puzzles() {
    let puzzle = generate_kind(Kind::CLASSIC, Level::Hard, 3).unwrap();
    assert_eq!(puzzle.to_classic(), Some(generate(Level::Hard, 3)));
}
