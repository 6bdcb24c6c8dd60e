//! Finished games, and their ranking.

use std::time::Duration;

use sudoku_core::kind::Kind;
use sudoku_core::logic::Level;

use crate::save::Save;

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// The puzzle's kind.
    pub kind: Kind,
    /// The puzzle's level.
    pub level: Level,
    /// The time played.
    pub time: Duration,
    /// How many hints were asked for.
    pub hints: usize,
    /// The givens, on one line.
    pub puzzle: String,
}

impl Win {
    /// The win in a save; none if the game is not won, has no level, or was begun elsewhere.
    pub fn of(save: &Save) -> Option<Self> {
        let position = save.game().position();
        if !position.is_won() || save.start().is_begun() {
            return None;
        }
        Some(Self {
            kind: position.rules().kind(),
            level: save.level()?,
            time: save.played(),
            hints: save.hints(),
            puzzle: position.rules().puzzle(position.puzzle()).to_string(),
        })
    }

    /// The win as it is stored, with tabs between its level, milliseconds, hints, puzzle and, unless
    /// it is classic, its kind.
    pub fn to_line(&self) -> String {
        let Self { kind, level, time, hints, puzzle } = self;
        let line = format!("{level}\t{}\t{hints}\t{puzzle}", time.as_millis());
        if kind.is_classic() { line } else { format!("{line}\t{kind}") }
    }

    fn from_line(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let win = Self {
            level: fields.next()?.parse().ok()?,
            time: Duration::from_millis(fields.next()?.parse().ok()?),
            hints: fields.next()?.parse().ok()?,
            puzzle: fields.next()?.into(),
            kind: fields.next().unwrap_or("classic").parse().ok()?,
        };
        (win.puzzle.len() == win.kind.size().pow(2)).then_some(win)
    }
}

/// The wins of a kind and level among stored lines, best first: those without hints, then the rest, each
/// by time. A damaged line costs no other.
///
/// ```
/// use sudoku_core::{kind::Kind, logic::Level};
/// use sudoku_game::wins::ranking;
///
/// let puzzle = ".".repeat(81);
/// let lines = format!("easy\t9000\t1\t{puzzle}\neasy\t60000\t0\t{puzzle}");
/// assert_eq!(ranking(&lines, Kind::CLASSIC, Level::Easy)[0].time.as_secs(), 60);
/// ```
pub fn ranking(lines: &str, kind: Kind, level: Level) -> Vec<Win> {
    let wins = lines.lines().filter_map(Win::from_line);
    let mut wins: Vec<_> = wins.filter(|win| win.kind == kind && win.level == level).collect();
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
        let ranked = ranking(&format!("easy\t1\n{}", lines.join("\n")), Kind::CLASSIC, Level::Easy);
        assert!(ranked.iter().map(Win::to_line).eq([3, 0, 1].map(|index| lines[index].clone())));
    }

    #[test]
    fn each_kind_is_ranked_apart() {
        let line = format!("easy\t5\t0\t{}\t4x4", ".".repeat(16));
        assert_eq!(ranking(&line, "4x4".parse().unwrap(), Level::Easy)[0].to_line(), line);
        assert_eq!(ranking(&line, Kind::CLASSIC, Level::Easy), []);
    }

    #[test]
    fn only_a_won_game_with_a_level_is_a_win() {
        let is_win = |grid: &str, level| Win::of(&Save::new(grid.parse().unwrap(), "", level));
        assert!(is_win(SOLUTION, Some(Level::Easy)).is_some());
        assert_eq!([is_win(SOLUTION, None), is_win(PUZZLE, Some(Level::Easy))], [None, None]);
    }
}
