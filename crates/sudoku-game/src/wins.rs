//! Finished games, and their ranking.

use std::time::Duration;

use sudoku_core::grid::Grid;
use sudoku_core::logic::Level;

use crate::save::Save;

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// The puzzle's level.
    pub level: Level,
    /// The time played.
    pub time: Duration,
    /// How many hints were asked for.
    pub hints: usize,
    /// The givens.
    pub puzzle: Grid,
}

impl Win {
    /// The win in a save; none if the game is not won, or has no level to be ranked in.
    pub fn of(save: &Save) -> Option<Self> {
        let position = save.game().position();
        if !position.is_won() {
            return None;
        }
        let (time, hints) = (save.played(), save.hints());
        Some(Self { level: save.level()?, time, hints, puzzle: *position.puzzle() })
    }

    /// The win as it is stored: level, milliseconds, hints and puzzle, separated by tabs.
    pub fn to_line(&self) -> String {
        let Self { level, time, hints, puzzle } = self;
        format!("{level}\t{}\t{hints}\t{puzzle}", time.as_millis())
    }

    fn from_line(line: &str) -> Option<Self> {
        let [level, time, hints, puzzle] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        Some(Self {
            level: level.parse().ok()?,
            time: Duration::from_millis(time.parse().ok()?),
            hints: hints.parse().ok()?,
            puzzle: puzzle.parse().ok()?,
        })
    }
}

/// The wins at a level among stored lines, best first: those without hints, then the rest, each
/// by time. A damaged line costs no other.
///
/// ```
/// use sudoku_core::logic::Level;
///
/// let puzzle = ".".repeat(81);
/// let lines = format!("easy\t9000\t1\t{puzzle}\neasy\t60000\t0\t{puzzle}");
/// assert_eq!(sudoku_game::wins::ranking(&lines, Level::Easy)[0].time.as_secs(), 60);
/// ```
pub fn ranking(lines: &str, level: Level) -> Vec<Win> {
    let wins = lines.lines().filter_map(Win::from_line);
    let mut wins: Vec<_> = wins.filter(|win| win.level == level).collect();
    wins.sort_by_key(|win| (win.hints > 0, win.time));
    wins
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{PUZZLE, SOLUTION};

    #[test]
    fn wins_without_hints_rank_first_and_a_cut_line_costs_no_other() {
        let puzzle = PUZZLE.replace('0', ".");
        let lines = ["easy\t9\t0", "easy\t2\t1", "hard\t1\t0", "easy\t7\t0"]
            .map(|start| format!("{start}\t{puzzle}"));
        let ranked = ranking(&format!("easy\t1\n{}", lines.join("\n")), Level::Easy);
        assert!(ranked.iter().map(Win::to_line).eq([3, 0, 1].map(|index| lines[index].clone())));
    }

    #[test]
    fn only_a_won_game_with_a_level_is_a_win() {
        let is_win = |grid: &str, level| Win::of(&Save::new(grid.parse().unwrap(), "", level));
        assert!(is_win(SOLUTION, Some(Level::Easy)).is_some());
        assert_eq!([is_win(SOLUTION, None), is_win(PUZZLE, Some(Level::Easy))], [None, None]);
    }
}
