//! A game being played, with a real clock and a file to be saved in.
//!
//! Both front ends act through this alone, which is why a game begun in one resumes in the other.

use std::io;
use std::time::Duration;

use sudoku_game::game::{Action, Hint, Move, Position, Refusal, Stage};
use sudoku_game::play::Play;
use sudoku_game::save::Save;
use sudoku_game::wins::Win;

use crate::clock::Clock;
use crate::import;
use crate::store::{Saved, Slot, Store};

/// The most thinking time that a kill may lose on the full screen.
const SAVE_TIME_EVERY: Duration = Duration::from_secs(15);

pub(crate) struct Session {
    play: Play,
    clock: Clock,
    store: Store,
    slot: Option<Slot>,
    /// The length of the log when it was last written, or last failed to be.
    written: usize,
    /// It is saved even before its first move.
    keep: bool,
    is_unsaved: bool,
    warnings: Vec<String>,
}

impl Session {
    pub(crate) fn new(save: Save, store: &Store) -> Self {
        let mut warnings = Vec::new();
        if save.game().position().has_several_solutions() {
            warnings.push("this puzzle has several solutions; any correct grid wins".into());
        }
        Self {
            clock: Clock::running_from(save.played()),
            written: save.events(),
            play: Play::new(save),
            store: store.clone(),
            slot: None,
            keep: false,
            is_unsaved: false,
            warnings,
        }
    }

    /// A game that is saved at once, since its puzzle was typed in and is kept nowhere else.
    pub(crate) fn kept(save: Save, store: &Store) -> Self {
        let mut session = Self { keep: true, ..Self::new(save, store) };
        session.save_time();
        session
    }

    pub(crate) fn resume(saved: &Saved, store: &Store) -> anyhow::Result<Self> {
        let (save, slot) = saved.open()?;
        import::check_drawable(save.game().position().rules().kind())?;
        let mut session = Self::new(save, store);
        match slot {
            Ok(slot) => session.slot = Some(slot),
            Err(error) => session.failed_to_save(&error),
        }
        Ok(session)
    }

    pub(crate) fn save(&self) -> &Save {
        self.play.save()
    }

    pub(crate) fn position(&self) -> &Position {
        self.play.position()
    }

    pub(crate) fn clock(&self) -> &Clock {
        &self.clock
    }

    /// The name by which `--resume` knows the game, if all of it is saved.
    pub(crate) fn id(&self) -> Option<String> {
        if self.is_unsaved { None } else { self.slot.as_ref().map(Slot::id) }
    }

    /// Whether the disk has refused some moves.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// What the player has yet to be warned of.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.play.act(self.clock.played(), action)
    }

    pub(crate) fn hint(&self) -> Option<(&Hint, Stage)> {
        self.play.hint()
    }

    pub(crate) fn close_hint(&mut self) {
        self.play.close_hint();
    }

    pub(crate) fn advance_hint(&mut self) -> Option<Move> {
        self.play.advance_hint(self.clock.played())
    }

    /// Starts or stops the clock.
    pub(crate) fn set_running(&mut self, running: bool) {
        let stops = self.clock.is_running() && !running;
        self.clock.set_running(running);
        if stops {
            self.save_time();
        }
    }

    /// Saves the clock if a long think has left the save behind.
    pub(crate) fn tick(&mut self) {
        if self.clock.played() >= self.save().played() + SAVE_TIME_EVERY {
            self.save_time();
        }
    }

    pub(crate) fn save_time(&mut self) {
        self.play.record_time(self.clock.played());
        self.write();
    }

    /// Brings the file up to date. A game has one from its first move until it is won.
    pub(crate) fn write(&mut self) {
        let game = self.save().game();
        let has_begun = self.slot.is_some() || self.keep || game.can_undo() || game.can_redo();
        if !has_begun || game.position().is_won() || self.written == self.save().events() {
            return;
        }
        self.written = self.save().events();
        match self.try_to_write() {
            Ok(()) => self.is_unsaved = false,
            Err(error) => self.failed_to_save(&error),
        }
    }

    /// Ends a game that is won, and returns its rank among the best times if it is to be `timed`.
    pub(crate) fn finish(&mut self, timed: bool) -> Option<usize> {
        self.clock.set_running(false);
        self.is_unsaved = false;
        if let Some(Err(error)) = self.slot.take().map(Slot::remove) {
            self.warnings.push(format!("cannot delete the save in {}: {error}", self.store.name()));
        }
        if !timed {
            return None;
        }
        let win = Win::of(self.save())?;
        if let Err(error) = self.store.add_win(&win) {
            self.warnings.push(format!("cannot keep your time in {}: {error}", self.store.name()));
        }
        self.store
            .wins(win.kind, win.level)
            .iter()
            .position(|other| *other == win)
            .map(|index| index + 1)
    }

    fn try_to_write(&mut self) -> io::Result<()> {
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => self.store.new_slot()?,
        };
        self.slot.insert(slot).write(self.play.save())
    }

    fn failed_to_save(&mut self, error: &io::Error) {
        if !self.is_unsaved {
            let folder = self.store.name();
            self.warnings.push(format!("cannot save in {folder}: {error}; play goes on"));
        }
        self.is_unsaved = true;
    }
}
