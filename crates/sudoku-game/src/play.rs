//! A game being played: its save, and the hint in progress. The caller keeps the clock.

use std::time::Duration;

use crate::game::{Action, Hint, Move, Position, Refusal, Stage};
use crate::save::{Event, Save};

/// What a front end holds. Each method that logs an event takes the time `played` so far.
///
/// ```
/// use std::time::Duration;
/// use sudoku_game::{game::Stage, play::Play, puzzles};
///
/// let mut play = Play::new(puzzles::built_in(2).unwrap());
/// play.act(Duration::from_secs(5), "A1 6".parse()?)?;
/// play.advance_hint(Duration::from_secs(9));
/// let (hint, stage) = play.hint().unwrap();
/// assert_eq!((stage, hint.text(stage)), (Stage::Where, "The 6 in A1 is wrong."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Play {
    save: Save,
    hint: Option<(Hint, Stage)>,
}

impl Play {
    /// Goes on from a save, new or old.
    pub fn new(save: Save) -> Self {
        Self { save, hint: None }
    }

    /// The game with all its past.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// What is on the board.
    pub fn position(&self) -> &Position {
        self.save.game().position()
    }

    /// Takes an action, which closes the hint unless it only jots something down.
    pub fn act(&mut self, played: Duration, action: Action) -> Result<(), Refusal> {
        let keeps_hint = matches!(&action, Action::Play(played) if self.keeps_hint(played));
        self.save.record(played, Event::Action(action))?;
        if !keeps_hint {
            self.close_hint();
        }
        Ok(())
    }

    /// Notes and colours are part of following a hint, unless the hint is about the notes.
    fn keeps_hint(&self, played: &Move) -> bool {
        match played {
            Move::Note(..) | Move::FillNotes | Move::FillAllNotes => {
                !self.hint().is_some_and(|(hint, _)| matches!(hint.advice(), Move::Note(..)))
            }
            Move::Colour(..) | Move::ClearColours => true,
            Move::Each(moves) => moves.iter().all(|one| self.keeps_hint(one)),
            _ => false,
        }
    }

    /// Logs the time.
    pub fn record_time(&mut self, played: Duration) {
        _ = self.save.record(played, Event::Clock);
    }

    /// The hint in progress, and how much of it has been told.
    pub fn hint(&self) -> Option<(&Hint, Stage)> {
        self.hint.as_ref().map(|(hint, stage)| (hint, *stage))
    }

    /// Drops the hint in progress.
    pub fn close_hint(&mut self) {
        self.hint = None;
    }

    /// Tells one stage more of the hint. Asked beyond the last, it makes the move, and returns it.
    pub fn advance_hint(&mut self, played: Duration) -> Option<Move> {
        self.hint = match self.hint.take() {
            Some((hint, Stage::Where)) => Some((hint, Stage::Technique)),
            Some((hint, Stage::Technique)) => {
                // A player without notes has nothing to cross out, so the game remembers for them.
                if hint.only_rules_out() {
                    _ = self.act(played, Action::Play(hint.advice().clone()));
                }
                Some((hint, Stage::Step))
            }
            Some((hint, Stage::Step)) if !hint.only_rules_out() => {
                _ = self.act(played, Action::Play(hint.advice().clone()));
                return Some(hint.advice().clone());
            }
            _ => {
                _ = self.save.record(played, Event::Hint);
                Hint::new(self.position()).map(|hint| (hint, Stage::Where))
            }
        };
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::built_in;

    fn stage(play: &Play) -> Option<Stage> {
        play.hint().map(|(_, stage)| stage)
    }

    #[test]
    fn a_hint_is_told_in_three_stages_counted_once_and_then_played() {
        let mut play = Play::new(built_in(2).unwrap());
        for expected in [Stage::Where, Stage::Technique, Stage::Step] {
            assert_eq!(play.advance_hint(Duration::ZERO), None);
            assert_eq!(stage(&play), Some(expected));
        }
        assert_eq!(play.advance_hint(Duration::from_secs(7)).unwrap().to_string(), "A6 4");
        let log = play.save().log().map(|(time, event)| format!("{} {event}", time.as_secs()));
        assert!(log.eq(["0 hint", "7 A6 4"]));
    }

    #[test]
    fn a_note_keeps_the_hint_open_and_an_entry_closes_it() {
        let mut play = Play::new(built_in(2).unwrap());
        play.advance_hint(Duration::ZERO);
        for (action, expected) in [("note A1 67", Some(Stage::Where)), ("A1 7", None)] {
            play.act(Duration::ZERO, action.parse().unwrap()).unwrap();
            assert_eq!(stage(&play), expected);
        }
    }
}
