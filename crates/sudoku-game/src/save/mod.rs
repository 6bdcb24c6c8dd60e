//! The save: one JSON object that holds the puzzle and a log of all that happened since.
//!
//! Reading replays the log by the rules, which restores the board, the notes and both histories,
//! and proves the save sound.

mod json;

use std::fmt;
use std::io::{self, Write};
use std::time::Duration;

use sudoku_core::grid::{Grid, InPlay};
use sudoku_core::logic::Level;

use crate::game::{Action, Game, Move, Refusal, Rules};

/// One thing that happened in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player acted.
    Action(Action),
    /// The player asked for a new hint.
    Hint,
    /// Only time passed.
    Clock,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Action(action) => action.fmt(f),
            Self::Hint => f.write_str("hint"),
            Self::Clock => f.write_str("clock"),
        }
    }
}

/// Why some bytes are not a save that this version can play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It has a later format.
    #[error("the save has format {0}, and needs a newer sudoku-game")]
    Newer(u64),
    /// It is cut short, is not JSON, or its log breaks the rules.
    #[error("the save is damaged: {0}")]
    Damaged(String),
}

/// The position in a classic game's save, for `sudoku_formats::read::Options::saves`.
pub fn read_position(json: &[u8]) -> Result<InPlay, String> {
    let save = Save::read(json).map_err(|error| error.to_string())?;
    let position = save.game().position();
    match position.rules().kind() {
        kind if kind.is_classic() => Ok(position.in_play()),
        kind => Err(format!("the save is of the kind {kind}, which only the game can open")),
    }
}

/// A game with all its past.
///
/// ```
/// use sudoku_game::save::Save;
///
/// let puzzle = ".".repeat(81);
/// let json = format!(r#"{{"version":1,"puzzle":"{puzzle}","source":"","log":[[2500,"A3 6"]]}}"#);
/// let save = Save::read(json.as_bytes())?;
/// assert_eq!((save.game().position().blanks(), save.played().as_secs()), (80, 2));
/// assert_eq!(Save::read(save.to_json().as_bytes())?, save);
/// # Ok::<(), sudoku_game::save::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    source: String,
    level: Option<Level>,
    start: InPlay,
    /// Each event, after so many milliseconds of play.
    log: Vec<(u64, Event)>,
    hints: usize,
    game: Game,
    /// The oldest version of the format that can hold it.
    version: u64,
}

impl Save {
    /// A new classic game. `source` tells the player where its puzzle came from.
    pub fn new(puzzle: Grid, source: &str, level: Option<Level>) -> Self {
        Self::begun(Rules::default(), InPlay::new(puzzle), source, level)
    }

    /// A new game of any kind, from a position that may have entries and marks.
    pub fn begun(rules: Rules, start: InPlay, source: &str, level: Option<Level>) -> Self {
        let version = if rules.kind().is_classic() && !start.is_begun() { 1 } else { 2 };
        let source = source.replace(char::is_control, "\u{fffd}");
        let game = Game::begun(rules, &start);
        Self { source, level, start, log: Vec::new(), hints: 0, game, version }
    }

    /// Plays an event and logs it, unless the rules refuse it.
    pub fn record(&mut self, played: Duration, event: Event) -> Result<(), Refusal> {
        match &event {
            Event::Action(action) => {
                let version = self.version_for(action);
                self.game.apply(action)?;
                self.version = self.version.max(version);
            }
            Event::Hint => self.hints += 1,
            Event::Clock => {}
        }
        self.log.push((played.as_millis().try_into().unwrap_or(u64::MAX), event));
        Ok(())
    }

    fn version_for(&self, action: &Action) -> u64 {
        match action {
            Action::Play(
                Move::FillAllNotes | Move::Colour(..) | Move::ClearColours | Move::Each(_),
            ) => 2,
            Action::Play(Move::FillNotes) if self.has_crossed_out() => 2,
            _ => 1,
        }
    }

    /// If so, `fill` differs from `fill all`, which is what it meant in version 1.
    fn has_crossed_out(&self) -> bool {
        let position = self.game.position();
        position.empty_cells().iter().any(|cell| !position.crossed_out(cell).is_empty())
    }

    /// The position before the first event.
    pub fn start(&self) -> &InPlay {
        &self.start
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where the puzzle came from. It has no control characters.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The puzzle's level, if it has one.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// The time played, up to the last event.
    pub fn played(&self) -> Duration {
        Duration::from_millis(self.log.last().map_or(0, |&(milliseconds, _)| milliseconds))
    }

    /// How many hints were asked for.
    pub fn hints(&self) -> usize {
        self.hints
    }

    /// How many events the log holds.
    pub fn events(&self) -> usize {
        self.log.len()
    }

    /// Each event in order, with the time played when it happened.
    pub fn log(&self) -> impl Iterator<Item = (Duration, &Event)> {
        self.log.iter().map(|(milliseconds, event)| (Duration::from_millis(*milliseconds), event))
    }

    /// What closes the JSON, after [`Save::write_start`] and any spaces.
    #[deprecated = "use `to_json`"]
    pub const END: &str = "\n  ]\n}\n";

    /// Writes the JSON as far as the end of the last event.
    #[deprecated = "use `to_json`"]
    pub fn write_start(&self, out: &mut impl Write) -> io::Result<()> {
        let json = self.to_json();
        out.write_all(json.strip_suffix("]}").expect("the log comes last").as_bytes())
    }

    /// Writes what continues the JSON of a save that had `first` events.
    #[deprecated = "use `to_json`"]
    pub fn write_events(&self, first: usize, out: &mut impl Write) -> io::Result<()> {
        for (index, (time, event)) in self.log.iter().enumerate().skip(first) {
            let comma = if index == 0 { "" } else { "," };
            write!(out, "{comma}{}", serde_json::json!([time, event.to_string()]))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
