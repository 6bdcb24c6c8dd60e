//! `generate`: new puzzles, as hard as asked.

use std::num::NonZeroU64;
use std::ops::{ControlFlow, Range, RangeInclusive};
use std::path::{Path, PathBuf};

use anyhow::Context;
use batch_io::{Batch, Progress, Report, Source, Status, decode};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand::TryRng;
use rand::rngs::SysRng;
use sudoku_core::generate::{
    KindGenerator, Pattern, Quota, Request, Symmetry, parse_clues, parse_ratings,
};
use sudoku_core::kind::{Budget, Kind, Puzzle};
use sudoku_core::logic::{Level, Rating, Technique};
use sudoku_formats::read::read_one;
use sudoku_formats::write::Format;
use sudoku_report::Generated;

use crate::spelling;

const EXAMPLES: &str = "\
Examples:
  sudoku-cli generate -n 30 --level easy
  sudoku-cli generate -n 10 --technique x-wing --seed 7
  sudoku-cli generate --rating 7..8 --symmetry none --to pretty
  sudoku-cli generate --kind 6x6,killer --level medium
  sudoku-cli generate --clues 24..25 --symmetry quarter --json";

/// No pattern takes a larger file.
const LARGEST_PATTERN: usize = 1 << 20;

/// Make new puzzles, each with exactly one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// A size such as 6x6, or x, jigsaw or killer, or several with commas
    #[arg(long, default_value_t)]
    kind: Kind,
    /// The level: easy rates below 1.5, medium below 2.5, hard below 5.0
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>()))]
    level: Option<Level>,
    /// The rating: 4.2, or a range with both ends included, such as 3..4.5 or 7..
    #[arg(long, value_name = "A..B", value_parser = parse_ratings)]
    rating: Option<RangeInclusive<Rating>>,
    /// The hardest step, such as x-wing or naked-pair
    #[arg(long, value_name = "NAME")]
    technique: Option<Technique>,
    /// How many givens: 28, or a range such as 24..26 [default: 36..44 for `--level easy` alone]
    #[arg(long, value_name = "A..B", value_parser = parse_clues)]
    clues: Option<RangeInclusive<usize>>,
    /// Put the givens where this file has `x` and not `.`, or where the puzzle in it has givens
    #[arg(long, value_name = "FILE", conflicts_with = "symmetry")]
    pattern: Option<PathBuf>,
    /// The symmetry of the clues
    #[arg(long, default_value_t, ignore_case = true, value_parser = symmetries())]
    symmetry: Symmetry,
    /// Make the same puzzles every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Give up after this many attempts at one puzzle [default: 200000; fewer for a pattern or another kind]
    #[arg(long, value_name = "N")]
    tries: Option<NonZeroU64>,
    /// The format to write; `sdk` and `coordinates` hold one grid
    #[arg(long, value_name = "FORMAT", default_value_t = Format::Line)]
    #[arg(value_parser = spelling::formats(), ignore_case = true)]
    to: Format,
    /// Print a JSON object for each puzzle, with its solution, clues, rating and level
    #[arg(long, conflicts_with = "to")]
    json: bool,
    #[command(flatten)]
    batch: Batch,
}

/// A puzzle as it is to be written.
enum Made {
    Text(String),
    Json(Box<Generated>),
}

impl Generate {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let seed = self.seed.map_or_else(|| SysRng.try_next_u64(), Ok)?;
        let generator = KindGenerator::new(self.kind, self.request()?, seed)?;
        anyhow::ensure!(
            self.count < 2 || self.to.separator().is_some(),
            "`{}` holds one grid; try `--to line`",
            self.to
        );
        let mut quota = Quota::new(self.count).tries(self.tries.unwrap_or(generator.usual_tries()));
        let (progress, batches) = (Progress::toward(self.count), generator.batches_for(quota));
        let attempt = |batch: Range<u64>| {
            let attempts = generator.attempts(batch).into_iter();
            attempts.map(|attempt| attempt.map(|puzzle| self.prepare(&puzzle))).collect()
        };
        Ok(self.batch.run_then(&[], progress.clone(), batches, attempt, |attempts, report| {
            let before = quota.found();
            let flow = self.write(attempts, &mut quota, report);
            progress.advance(quota.found() - before);
            progress.say(format!("{} attempts at the next", quota.failed()));
            flow
        })?)
    }

    fn request(&self) -> anyhow::Result<Request> {
        let mut request = Request::default().symmetry(self.symmetry);
        if let Some(level) = self.level {
            request = request.level(level);
        }
        if let Some(ratings) = self.rating.clone() {
            request = request.ratings(ratings);
        }
        if let Some(technique) = self.technique {
            request = request.technique(technique);
        }
        if let Some(clues) = self.clues.clone() {
            request = request.clues(clues);
        }
        if let Some(path) = &self.pattern {
            request =
                request.pattern(read_pattern(path).with_context(|| Source::new(path).to_string())?);
        }
        Ok(request)
    }

    fn prepare(&self, puzzle: &Puzzle) -> anyhow::Result<Made> {
        Ok(if self.json {
            Made::Json(Box::new(Generated::new(puzzle, self.level, &mut Budget::default())?))
        } else {
            Made::Text(self.to.spell_puzzle(puzzle)?)
        })
    }

    /// Writes the attempts' puzzles, until there are enough or it is time to give up.
    fn write(
        &self,
        attempts: Vec<Option<anyhow::Result<Made>>>,
        quota: &mut Quota,
        report: &mut Report,
    ) -> ControlFlow<()> {
        for attempt in attempts {
            match &attempt {
                None => {}
                Some(Ok(Made::Text(text))) => {
                    spelling::write_text(report, self.to, text, quota.found())
                }
                Some(Ok(Made::Json(answer))) => report.json(answer),
                Some(Err(error)) => {
                    report.error(error);
                    return ControlFlow::Break(());
                }
            }
            if let Err(gave_up) = quota.record(attempt.is_some()) {
                report.error(format_args!(
                    "{gave_up}; such puzzles are rare, so ask for less or raise `--tries`"
                ));
                return ControlFlow::Break(());
            }
            if quota.is_met() {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }
}

/// A puzzle in any format gives its own pattern.
fn read_pattern(path: &Path) -> anyhow::Result<Pattern> {
    let bytes = Source::new(path).read(LARGEST_PATTERN, &Progress::hidden())?;
    let bytes = bytes.context("the file is too large for a pattern")?;
    let text = decode(&bytes);
    match (text.parse(), read_one(&text)) {
        (Ok(pattern), _) => Ok(pattern),
        (_, Ok(puzzle)) if !puzzle.filled().is_empty() => Ok(puzzle.filled().into()),
        (Err(error), _) => Err(error.into()),
    }
}

fn symmetries() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.iter().map(|symmetry| symmetry.name()))
        .try_map(|name| name.parse())
}
