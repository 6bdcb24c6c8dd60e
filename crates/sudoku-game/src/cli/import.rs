//! The player's own puzzles: one that is pasted, or one drawn fairly from a file or folder of any
//! size in a single pass.

use std::path::Path;

use anyhow::{anyhow, bail, ensure};
use batch_io::{Progress, Source};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use sudoku_core::grid::InPlay;
use sudoku_core::kind::Kind;
use sudoku_formats::read::{Options, Reader, Record, read_all};
use sudoku_game::game::Rules;
use sudoku_game::puzzles;
use sudoku_game::save::{self, Save};

use crate::stderr;

const BATCH: usize = 1024;

/// Each record gets a random ticket, and the playable one with the lowest wins. Only a record that
/// would take the lead is solved, which of a million is about fourteen.
struct Draw {
    kind: Option<Kind>,
    random: ChaCha8Rng,
    leader: Option<Leader>,
    /// The first reason why something could not be played.
    fault: Option<String>,
}

struct Leader {
    ticket: u64,
    save: Save,
}

/// A game on one of the puzzles at `path`.
pub(crate) fn draw(path: &Path, kind: Option<Kind>, seed: u64) -> anyhow::Result<Save> {
    let mut draw =
        Draw { kind, random: ChaCha8Rng::seed_from_u64(seed), leader: None, fault: None };
    for source in Source::all_in(path) {
        if let Err(fault) = draw.read(&source) {
            draw.fault.get_or_insert(fault);
        }
    }
    let Some(Leader { save, .. }) = draw.leader else {
        return Err(anyhow!(draw.fault.unwrap_or_else(|| "there is no puzzle to play".into())));
    };
    if let Some(fault) = draw.fault {
        stderr::warn(format!("skipped {fault}"));
    }
    Ok(save)
}

/// The one position in some pasted text.
pub(crate) fn pasted(text: &str, kind: Option<Kind>) -> anyhow::Result<(Rules, InPlay)> {
    match &read_all(text, options(kind))?[..] {
        [record] => position_in(record),
        records => bail!("it holds {} puzzles; paste one", records.len()),
    }
}

pub(crate) fn check_drawable(kind: Kind) -> anyhow::Result<()> {
    ensure!(!kind.is_killer(), "the terminal game cannot draw a killer's cages");
    Ok(())
}

fn options(kind: Option<Kind>) -> Options {
    Options::default().saves(save::read_position).kind(kind).infer_size(true)
}

fn position_in(record: &Record) -> anyhow::Result<(Rules, InPlay)> {
    let Some(puzzle) = record.other_kind() else {
        return Ok((Rules::default(), record.position()?));
    };
    check_drawable(puzzle.kind())?;
    let (rules, givens) = puzzles::split(puzzle)?;
    Ok((rules, givens.into()))
}

impl Draw {
    fn read(&mut self, source: &Source) -> Result<(), String> {
        let lines =
            source.open_found(&Progress::hidden()).map_err(|error| format!("{source}: {error}"))?;
        let mut reader = Reader::new(lines, options(self.kind));
        let mut several = false;
        loop {
            let records = reader.next_batch(BATCH).map_err(|error| error.in_file(source))?;
            if records.is_empty() {
                return Ok(());
            }
            several |= records.len() > 1;
            records.iter().for_each(|record| self.consider(source, record, several));
        }
    }

    fn consider(&mut self, source: &Source, record: &Record, several: bool) {
        let ticket = self.random.next_u64();
        if self.leader.as_ref().is_some_and(|leader| leader.ticket <= ticket) {
            return;
        }
        let mut name = source.path().file_name().unwrap_or_default().to_string_lossy().into_owned();
        if several {
            name += &format!(":{}", record.line());
        }
        let game = || {
            let (rules, start) = position_in(record)?;
            anyhow::Ok(puzzles::own(rules, start, &name)?)
        };
        match game() {
            Ok(save) => self.leader = Some(Leader { ticket, save }),
            Err(error) if self.fault.is_none() => {
                self.fault = Some(format!("{source}:{}: {error}", record.line()));
            }
            Err(_) => {}
        }
    }
}
