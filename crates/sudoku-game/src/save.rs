//! The save: one JSON object that holds the puzzle and a log of all that happened since.
//!
//! Reading replays the log by the rules, which restores the board, the notes and both histories,
//! and proves the save sound.

use std::fmt;
use std::io::{self, Write};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_core::grid::Grid;
use sudoku_core::logic::Level;

use crate::game::{Action, Game, Refusal};

const VERSION: u64 = 1;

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

fn damaged(cause: impl fmt::Display) -> ReadError {
    ReadError::Damaged(cause.to_string())
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Deserialize, Serialize)]
struct Json {
    version: u64,
    puzzle: String,
    source: String,
    level: Option<String>,
    log: Vec<(u64, String)>,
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
    /// Each event, after so many milliseconds of play.
    log: Vec<(u64, Event)>,
    hints: usize,
    game: Game,
}

impl Save {
    /// A new game. `source` tells the player where its puzzle came from.
    pub fn new(puzzle: Grid, source: &str, level: Option<Level>) -> Self {
        let source = source.replace(char::is_control, "\u{fffd}");
        Self { source, level, log: Vec::new(), hints: 0, game: Game::new(puzzle) }
    }

    /// Reads a save, and replays it.
    pub fn read(json: &[u8]) -> Result<Self, ReadError> {
        // An editor may have added a byte order mark.
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        match serde_json::from_slice::<Versioned>(json).map_err(damaged)?.version {
            VERSION => {}
            0 => return Err(damaged("there is no format 0")),
            newer => return Err(ReadError::Newer(newer)),
        }
        let file: Json = serde_json::from_slice(json).map_err(damaged)?;
        let level = file.level.map(|level| level.parse()).transpose().map_err(damaged)?;
        let mut save = Self::new(file.puzzle.parse().map_err(damaged)?, &file.source, level);
        for (index, (milliseconds, text)) in file.log.into_iter().enumerate() {
            let at_fault =
                |cause: &dyn fmt::Display| damaged(format!("event {}: {cause}", index + 1));
            let event = match text.as_str() {
                "hint" => Event::Hint,
                "clock" => Event::Clock,
                action => Event::Action(action.parse().map_err(|error| at_fault(&error))?),
            };
            save.record(Duration::from_millis(milliseconds), event)
                .map_err(|error| at_fault(&error))?;
        }
        Ok(save)
    }

    /// Plays an event and logs it, unless the rules refuse it.
    pub fn record(&mut self, played: Duration, event: Event) -> Result<(), Refusal> {
        match &event {
            Event::Action(action) => self.game.apply(action)?,
            Event::Hint => self.hints += 1,
            Event::Clock => {}
        }
        self.log.push((played.as_millis().try_into().unwrap_or(u64::MAX), event));
        Ok(())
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

    /// The save as JSON, which [`Save::read`] reads back.
    pub fn to_json(&self) -> String {
        let json = Json {
            version: VERSION,
            puzzle: self.game.position().puzzle().to_string(),
            source: self.source.clone(),
            level: self.level.map(|level| level.to_string()),
            log: self.log.iter().map(|(time, event)| (*time, event.to_string())).collect(),
        };
        serde_json::to_string(&json).expect("numbers and strings always have a JSON form")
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
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::tests::{PUZZLE, actions, seeded};

    fn with_log(log: &str) -> String {
        format!(r#"{{"version":1,"puzzle":"{PUZZLE}","source":"","level":null,"log":[{log}]}}"#)
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_save_reads_back_with_its_notes_time_and_history(actions in actions(), source in any::<String>()) {
            let mut save = Save::new(PUZZLE.parse().unwrap(), &source, Some(Level::Hard));
            let events = actions.into_iter().map(Event::Action).chain([Event::Hint, Event::Clock]);
            for (turn, event) in (0..).zip(events) {
                _ = save.record(Duration::from_millis(700 * turn), event);
            }
            prop_assert_eq!(save.hints(), 1);
            prop_assert_eq!(Save::read(save.to_json().as_bytes()), Ok(save));
        }
    }

    #[test]
    fn the_log_gives_the_time_and_the_hints() {
        let json = with_log(r#"[1,"hint"],[2,"hint"],[2500,"clock"]"#).replace("null", r#""hard""#);
        let save = Save::read(json.as_bytes()).unwrap();
        assert_eq!((save.played().as_millis(), save.hints(), save.events()), (2500, 2, 3));
        assert_eq!(save.level(), Some(Level::Hard));
    }

    #[test]
    #[expect(deprecated)]
    fn a_save_written_in_pieces_reads_back() {
        let whole = Save::read(with_log(r#"[1,"A1 7"],[2,"undo"]"#).as_bytes()).unwrap();
        for log in ["", r#"[1,"A1 7"]"#] {
            let (start, mut json) = (Save::read(with_log(log).as_bytes()).unwrap(), Vec::new());
            start.write_start(&mut json).unwrap();
            whole.write_events(start.events(), &mut json).unwrap();
            json.extend(Save::END.as_bytes());
            assert_eq!(Save::read(&json).unwrap(), whole);
        }
    }

    #[test]
    fn a_save_cut_anywhere_is_damaged() {
        let json = with_log(r#"[1,"A1 7"],[2,"undo"]"#);
        assert!(Save::read(format!("\u{feff}{json}").as_bytes()).is_ok());
        for length in 0..json.len() {
            assert!(matches!(Save::read(&json.as_bytes()[..length]), Err(ReadError::Damaged(_))));
        }
    }

    #[test]
    fn what_is_wrong_with_a_save_is_named() {
        for (json, told) in [
            (with_log(r#"[1,"hint"],[1,"A7 1"]"#), "event 2: You cannot edit the preset value!"),
            (with_log(r#"[1,"undo"]"#), "event 1: There is nothing to undo."),
            (with_log(r#"[1,"J1 1"]"#), "event 1: `J1` is not a cell."),
            (with_log(r#"[-1,"A1 7"]"#), "damaged: invalid value"),
            (with_log("").replace("000", ""), "a grid is 81 characters"),
            (with_log("").replace("null", r#""tricky""#), "damaged"),
            (r#"{"version":0}"#.into(), "there is no format 0"),
            (r#"{"version":2,"log":"other"}"#.into(), "format 2, and needs a newer sudoku-game"),
        ] {
            let error = Save::read(json.as_bytes()).unwrap_err().to_string();
            assert!(error.contains(told), "{json}: {error}");
        }
    }

    #[test]
    fn a_source_cannot_command_the_terminal() {
        assert_eq!(Save::new(Grid::EMPTY, "a\x1b[2J", None).source(), "a\u{fffd}[2J");
    }
}
