//! A game being played: the rules, with a clock, a hint in progress, and saving after every event.
//!
//! Both front ends act through this alone, which is why a game begun in one resumes in the other.

use std::io;
use std::time::Duration;

use sudoku_game::game::{Action, Hint, Move, Position, Refusal, Stage};
use sudoku_game::save::{Event, Save};

use crate::clock::Clock;
use crate::store::{Saved, Slot, Store, Win};

pub(crate) struct Session {
    save: Save,
    clock: Clock,
    hint: Option<(Hint, Stage)>,
    store: Store,
    slot: Option<Slot>,
    /// A game is saved from its first move on.
    begun: bool,
    /// While saving fails: the length of the log at which to try again.
    retry_at: Option<usize>,
    warnings: Vec<String>,
}

impl Session {
    pub(crate) fn new(save: Save, store: &Store) -> Self {
        let mut warnings = Vec::new();
        if save.game().position().has_several_solutions() {
            warnings.push("this puzzle has several solutions; any correct grid wins".into());
        }
        let (clock, store) = (Clock::running_from(save.played()), store.clone());
        Self { save, clock, hint: None, store, slot: None, begun: false, retry_at: None, warnings }
    }

    pub(crate) fn resume(saved: &Saved, store: &Store) -> anyhow::Result<Self> {
        let (save, slot) = saved.open()?;
        let mut session = Self::new(save, store);
        session.begun = true;
        match slot {
            Ok(slot) => session.slot = Some(slot),
            Err(error) => session.failed_to_save(&error),
        }
        Ok(session)
    }

    pub(crate) fn save(&self) -> &Save {
        &self.save
    }

    pub(crate) fn position(&self) -> &Position {
        self.save.game().position()
    }

    pub(crate) fn clock(&self) -> &Clock {
        &self.clock
    }

    /// The name by which `--resume` knows the game, if all of it is saved.
    pub(crate) fn id(&self) -> Option<String> {
        self.slot.as_ref().filter(|_| !self.is_unsaved()).map(Slot::id)
    }

    /// Whether the disk has refused some moves.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.retry_at.is_some()
    }

    /// What the player has yet to be warned of.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        // Taking notes is part of following a hint, and cannot make it untrue.
        let keeps_hint = matches!(action, Action::Play(Move::Note(..) | Move::FillNotes));
        self.record(Event::Action(action))?;
        self.hint.take_if(|_| !keeps_hint);
        Ok(())
    }

    /// The hint in progress, and how much of it has been told.
    pub(crate) fn hint(&self) -> Option<(&Hint, Stage)> {
        self.hint.as_ref().map(|(hint, stage)| (hint, *stage))
    }

    pub(crate) fn drop_hint(&mut self) {
        self.hint = None;
    }

    /// Tells one stage more of the hint. Asked beyond the last, it makes the move, and returns it.
    pub(crate) fn advance_hint(&mut self) -> Option<Move> {
        self.hint = match self.hint.take() {
            Some((hint, Stage::Where)) => Some((hint, Stage::Technique)),
            Some((hint, Stage::Technique)) => {
                // A player without notes has nothing to cross out, so the game remembers for them.
                if hint.only_rules_out() {
                    _ = self.act(Action::Play(hint.advice().clone()));
                }
                Some((hint, Stage::Step))
            }
            Some((hint, Stage::Step)) if !hint.only_rules_out() => {
                _ = self.act(Action::Play(hint.advice().clone()));
                return Some(hint.advice().clone());
            }
            _ => {
                _ = self.record(Event::Hint);
                Hint::new(self.position()).map(|hint| (hint, Stage::Where))
            }
        };
        None
    }

    /// Starts or stops the clock.
    pub(crate) fn set_running(&mut self, running: bool) {
        if running != self.clock.is_running() {
            self.clock.set_running(running);
            if !running {
                self.save_time();
            }
        }
    }

    /// Saves the clock if a long think has left the save behind.
    pub(crate) fn tick(&mut self) {
        if self.clock.played() >= self.save.played() + Duration::from_secs(15) {
            self.save_time();
        }
    }

    /// Saves the clock, and tries once more to save what the disk has refused.
    pub(crate) fn save_time(&mut self) {
        self.retry_at = self.retry_at.map(|_| 0);
        _ = self.record(Event::Clock);
    }

    /// Ends a game that is won, and returns its rank among the best times if it is to be `timed`.
    pub(crate) fn finish(&mut self, timed: bool) -> Option<usize> {
        self.clock.set_running(false);
        (self.begun, self.retry_at) = (false, None);
        if let Some(Err(error)) = self.slot.take().map(Slot::remove) {
            self.warnings.push(format!("cannot delete the save in {}: {error}", self.store.name()));
        }
        let win = Win {
            level: self.save.level().filter(|_| timed)?,
            time: self.save.played(),
            hints: self.save.hints(),
            puzzle: *self.position().puzzle(),
        };
        if let Err(error) = self.store.add_win(&win) {
            self.warnings.push(format!("cannot keep your time in {}: {error}", self.store.name()));
        }
        self.store.wins(win.level).iter().position(|other| *other == win).map(|index| index + 1)
    }

    fn record(&mut self, event: Event) -> Result<(), Refusal> {
        let is_action = matches!(event, Event::Action(_));
        self.save.record(self.clock.played(), event)?;
        self.begun |= is_action;
        if self.begun && self.retry_at.is_none_or(|events| self.save.events() >= events) {
            match self.write() {
                Ok(()) => self.retry_at = None,
                Err(error) => self.failed_to_save(&error),
            }
        }
        Ok(())
    }

    fn write(&mut self) -> io::Result<()> {
        let slot = self.slot.take().map_or_else(|| self.store.new_slot(), Ok)?;
        self.slot.insert(slot).write(&self.save)
    }

    fn failed_to_save(&mut self, error: &io::Error) {
        if !self.is_unsaved() {
            let folder = self.store.name();
            self.warnings.push(format!("cannot save in {folder}: {error}; play goes on"));
        }
        // Each try costs as much as the log is long, so a very long game tries less often.
        self.retry_at = Some(self.save.events() + self.save.events() / 500);
    }
}
