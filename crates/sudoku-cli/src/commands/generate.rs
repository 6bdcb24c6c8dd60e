//! `generate`: new puzzles, as hard as asked.

use std::ops::{ControlFlow, Range, RangeInclusive};

use batch_io::{Batch, Progress, Report, Status};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use rand::TryRng;
use rand::rngs::SysRng;
use sudoku_core::generate::{Generator, Request, Symmetry};
use sudoku_core::grid::Grid;
use sudoku_core::logic::{Level, ParseRatingError, Rating, Technique};
use sudoku_formats::write::Format;

use crate::spelling;

const EXAMPLES: &str = "\
Examples:
  sudoku-cli generate -n 30 --level easy
  sudoku-cli generate -n 10 --technique x-wing --seed 7
  sudoku-cli generate --rating 7..8 --symmetry none --to pretty";

/// Make new puzzles, each with exactly one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The level: easy rates below 1.5, medium below 2.5, hard below 5.0
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>()))]
    level: Option<Level>,
    /// The rating: 4.2, or a range with both ends included, such as 3..4.5 or 7..
    #[arg(long, value_name = "A..B", value_parser = ratings)]
    rating: Option<RangeInclusive<Rating>>,
    /// The hardest step, such as x-wing or naked-pair
    #[arg(long, value_name = "NAME")]
    technique: Option<Technique>,
    /// The pattern of the clues
    #[arg(long, default_value_t, ignore_case = true, value_parser = symmetries())]
    symmetry: Symmetry,
    /// Make the same puzzles every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Give up after this many attempts at one puzzle
    #[arg(long, value_name = "N", default_value_t = 200_000, value_parser = value_parser!(u64).range(1..))]
    tries: u64,
    /// The format to write; `sdk` and `coordinates` hold one grid
    #[arg(long, value_name = "FORMAT", default_value_t = Format::Line)]
    #[arg(value_parser = spelling::formats(), ignore_case = true)]
    to: Format,
    #[command(flatten)]
    batch: Batch,
}

/// How far the search has come.
#[derive(Default)]
struct Tally {
    found: u64,
    /// Attempts since the last puzzle.
    failed: u64,
}

impl Generate {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let request = self.request();
        let seed = self.seed.map_or_else(|| SysRng.try_next_u64(), Ok)?;
        let generator = Generator::new(request, seed)?;
        anyhow::ensure!(
            self.count < 2 || self.to.separator().is_some(),
            "`{}` holds one grid; try `--to line`",
            self.to
        );
        let progress = Progress::toward(self.count);
        let mut tally = Tally::default();

        let most = self.count.saturating_mul(if request.is_rated() { self.tries } else { 1 });
        let batches = generator.batches().take_while(|batch| batch.start < most);
        let attempt =
            |batch: Range<u64>| generator.attempts(batch.start..batch.end.min(most)).collect();
        Ok(self.batch.run_then(&[], progress.clone(), batches, attempt, |attempts, report| {
            let before = tally.found;
            let flow = self.take(attempts, &mut tally, report);
            progress.advance(tally.found - before);
            if request.is_rated() {
                progress.say(format!("{} attempts at the next", tally.failed));
            }
            flow
        })?)
    }

    fn request(&self) -> Request {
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
        request
    }

    /// Reports the attempts' puzzles, until there are enough or it is time to give up.
    fn take(
        &self,
        attempts: Vec<Option<Grid>>,
        tally: &mut Tally,
        report: &mut Report,
    ) -> ControlFlow<()> {
        for attempt in attempts {
            tally.failed += 1;
            if let Some(puzzle) = attempt {
                spelling::write_grid(report, self.to, &puzzle, tally.found);
                *tally = Tally { found: tally.found + 1, failed: 0 };
            }
            if tally.failed == self.tries {
                report.error(format_args!(
                    "gave up on puzzle {} of {} after {} attempt{}; such puzzles are rare, so ask for less or raise `--tries`",
                    tally.found + 1,
                    self.count,
                    self.tries,
                    if self.tries == 1 { "" } else { "s" },
                ));
            }
            if tally.found == self.count || tally.failed == self.tries {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }
}

fn symmetries() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.iter().map(|symmetry| symmetry.name()))
        .try_map(|name| name.parse())
}

/// Reads `3..4.5`, `3..=4.5`, `3-4.5`, `7..`, `7+`, `..2` or `4.2`.
fn ratings(text: &str) -> Result<RangeInclusive<Rating>, ParseRatingError> {
    let split = ["..=", "..", "-"].into_iter().find_map(|between| text.split_once(between));
    let split = split.or(text.strip_suffix('+').map(|low| (low, "")));
    let end = |end: &str, open| if end.trim().is_empty() { Ok(open) } else { end.parse() };
    match split {
        // A lone minus sign is not a range.
        Some((low, high)) if !text.trim_start().starts_with(['-', '+']) => {
            Ok(end(low, Rating::ZERO)?..=end(high, Rating::MAX)?)
        }
        _ => text.parse().map(|rating| rating..=rating),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_of_ratings_is_read_as_people_type_it() {
        let tenths =
            |text| ratings(text).ok().map(|range| [range.start().tenths(), range.end().tenths()]);
        for text in ["3..4.5", "3.0..=4.5", "3-4.5", "3 .. 4,5"] {
            assert_eq!(tenths(text), Some([30, 45]), "{text}");
        }
        assert_eq!(
            ["4.2", "7..", "7+", "..2"].map(tenths),
            [[42, 42], [70, 120], [70, 120], [0, 20]].map(Some)
        );
        for text in ["", "-1", "3..x", "3..4..5", "3...5", "3..13", "3+4", "hard"] {
            assert_eq!(tenths(text), None, "{text}");
        }
    }
}
