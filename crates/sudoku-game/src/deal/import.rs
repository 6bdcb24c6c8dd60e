//! One playable puzzle, drawn fairly from a file or folder of any size in a single pass.

use std::path::Path;

use anyhow::anyhow;
use batch_io::{Progress, Source};
use sudoku_core::check::repeats;
use sudoku_core::grid::Grid;
use sudoku_core::logic::level;
use sudoku_core::solve::{Conflict, Diagnosis, count, diagnose};
use sudoku_formats::read::{Options, Reader, Record};
use sudoku_game::game::{Review, cell_name, listed};
use sudoku_game::save::Save;

use crate::stderr;

/// Each record gets a random ticket, and the playable one with the lowest wins. Only a record that
/// would take the lead is solved, which of a million is about fourteen.
struct Draw {
    random: fastrand::Rng,
    lead: Option<(u64, Grid, String)>,
    /// The first reason why something could not be played.
    fault: Option<String>,
}

/// A game on one of the puzzles at `path`.
pub(crate) fn imported(path: &Path, seed: Option<u64>) -> anyhow::Result<Save> {
    let random = seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
    let mut draw = Draw { random, lead: None, fault: None };
    for source in Source::all_in(path) {
        if let Err(fault) = draw.read(&source) {
            draw.fault.get_or_insert(fault);
        }
    }
    let Some((_, puzzle, source)) = draw.lead else {
        return Err(anyhow!(draw.fault.unwrap_or_else(|| "there is no puzzle to play".into())));
    };
    if let Some(fault) = draw.fault {
        stderr::warn(format!("passed over {fault}"));
    }
    Ok(Save::new(puzzle, &source, (count(&puzzle, 2) == 1).then(|| level(&puzzle))))
}

impl Draw {
    fn read(&mut self, source: &Source) -> Result<(), String> {
        let lines =
            source.open_found(&Progress::hidden()).map_err(|error| format!("{source}: {error}"))?;
        let mut reader = Reader::new(lines, Options::default());
        let mut several = false;
        loop {
            let records = reader.next_batch(1024).map_err(|error| error.in_file(source))?;
            if records.is_empty() {
                return Ok(());
            }
            several |= records.len() > 1;
            records.iter().for_each(|record| self.consider(source, record, several));
        }
    }

    fn consider(&mut self, source: &Source, record: &Record, several: bool) {
        let ticket = self.random.u64(..);
        if self.lead.as_ref().is_some_and(|&(lowest, ..)| lowest <= ticket) {
            return;
        }
        match record.grid() {
            Ok(puzzle) if puzzle.filled().len() < 81 && count(&puzzle, 1) == 1 => {
                let name = source.path().file_name().unwrap_or_default().to_string_lossy();
                let name = if several { format!("{name}:{}", record.line()) } else { name.into() };
                self.lead = Some((ticket, puzzle, name));
            }
            _ if self.fault.is_some() => {}
            grid => {
                let why = grid.map_or_else(|error| error.to_string(), |grid| unplayable(&grid));
                self.fault = Some(format!("{source}:{}: {why}", record.line()));
            }
        }
    }
}

fn unplayable(puzzle: &Grid) -> String {
    let Diagnosis::None(conflict) = diagnose(puzzle) else {
        return "the grid is already solved".into();
    };
    let why = match repeats(puzzle).collect::<Vec<_>>() {
        clashes if !clashes.is_empty() => Review::Clashes(clashes).to_string(),
        _ => format!(
            "The givens in {} cannot stand together.",
            listed(conflict.givens.iter().map(cell_name))
        ),
    };
    format!("the puzzle has no solution. {why}{}", mend(&conflict).unwrap_or_default())
}

fn mend(conflict: &Conflict) -> Option<String> {
    let slip = conflict.slips.iter().find(|slip| slip.removable).or(conflict.slips.first())?;
    let change = if slip.removable { "empty".into() } else { slip.digit.to_string() };
    Some(format!(" It would have one if {} were {change}.", cell_name(slip.cell)))
}
