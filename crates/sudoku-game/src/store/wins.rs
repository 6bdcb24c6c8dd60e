//! Best times. `wins.tsv` gains a line for each win: level, milliseconds, hints, puzzle.
//!
//! It is only ever appended to, so that two games at once cannot lose each other's wins.

use std::fs::{self, File};
use std::io::{self, Write};
use std::time::Duration;

use sudoku_core::grid::Grid;
use sudoku_core::logic::Level;

use super::Store;

const FILE: &str = "wins.tsv";

/// A finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub(crate) level: Level,
    pub(crate) time: Duration,
    pub(crate) hints: usize,
    pub(crate) puzzle: Grid,
}

impl Win {
    fn read(line: &str) -> Option<Self> {
        let [level, time, hints, puzzle] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        Some(Self {
            level: level.parse().ok()?,
            time: Duration::from_millis(time.parse().ok()?),
            hints: hints.parse().ok()?,
            puzzle: puzzle.parse().ok()?,
        })
    }
}

impl Store {
    pub(crate) fn add_win(&self, win: &Win) -> io::Result<()> {
        let Win { level, time, hints, puzzle } = win;
        fs::create_dir_all(self.folder()?)?;
        let mut file = File::options().append(true).create(true).open(self.folder()?.join(FILE))?;
        // The break comes first, to end any line that a full disk cut short.
        file.write_all(format!("\n{level}\t{}\t{hints}\t{puzzle}", time.as_millis()).as_bytes())
    }

    /// The wins at a level, best first: those without hints, then the rest, each by time.
    pub(crate) fn wins(&self, level: Level) -> Vec<Win> {
        let bytes =
            self.folder().and_then(|folder| fs::read(folder.join(FILE))).unwrap_or_default();
        let mut wins: Vec<_> =
            String::from_utf8_lossy(&bytes).lines().filter_map(Win::read).collect();
        wins.retain(|win| win.level == level);
        wins.sort_by_key(|win| (win.hints > 0, win.time));
        wins
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wins_without_hints_rank_first_and_a_cut_line_costs_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(Some(folder.path().into()));
        fs::write(folder.path().join(FILE), "easy\t1").unwrap();
        let wins =
            [(Level::Easy, 9, 0), (Level::Easy, 2, 1), (Level::Hard, 1, 0), (Level::Easy, 7, 0)]
                .map(|(level, seconds, hints)| Win {
                    level,
                    time: Duration::from_secs(seconds),
                    hints,
                    puzzle: Grid::EMPTY,
                });
        wins.iter().for_each(|win| store.add_win(win).unwrap());
        assert_eq!(store.wins(Level::Easy), [wins[3], wins[0], wins[1]]);
    }
}
