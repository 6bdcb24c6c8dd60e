//! A save as JSON, in both versions. The manual describes the format.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_core::grid::{Digit, Grid, InPlay};
use sudoku_core::kind::{Cage, Layout, Square};

use super::{Event, ReadError, Save};
use crate::game::{Action, Move, Rules, cell_name, parse_cell};

const NEWEST_VERSION: u64 = 2;

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Deserialize, Serialize)]
struct Json {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<KindJson>,
    puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<StartJson>,
    source: String,
    level: Option<String>,
    log: Vec<(u64, String)>,
}

/// Cells and regions count from 0, in reading order. A rule that is not known is never ignored.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct KindJson {
    size: usize,
    regions: Vec<usize>,
    diagonal: bool,
    /// Each is its sum, or 0 for none, and its cells.
    cages: Vec<(u32, Vec<usize>)>,
}

#[derive(Deserialize, Serialize)]
struct StartJson {
    /// The givens and the entries.
    grid: String,
    /// By the cell's name.
    ruled_out: BTreeMap<String, Vec<u8>>,
}

impl Save {
    /// Reads a save, and replays it.
    pub fn read(json: &[u8]) -> Result<Self, ReadError> {
        // An editor may have added a byte order mark.
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        match serde_json::from_slice::<Versioned>(json).map_err(damaged)?.version {
            0 => return Err(damaged("there is no format 0")),
            1..=NEWEST_VERSION => {}
            newer => return Err(ReadError::Newer(newer)),
        }
        let json: Json = serde_json::from_slice(json).map_err(damaged)?;
        let rules = json.kind.map(KindJson::into_rules).transpose()?.unwrap_or_default();
        let puzzle = read_grid(&rules, &json.puzzle)?;
        let start = match json.start {
            Some(start) => start.into_position(&rules, puzzle)?,
            None => InPlay::new(puzzle),
        };
        let level = json.level.map(|level| level.parse()).transpose().map_err(damaged)?;
        let mut save = Self::begun(rules, start, &json.source, level);
        for (number, (milliseconds, text)) in (1..).zip(json.log) {
            let at_fault = |cause: &dyn Display| damaged(format!("event {number}: {cause}"));
            let event = match text.as_str() {
                "hint" => Event::Hint,
                "clock" => Event::Clock,
                "fill" if json.version == 1 && save.has_crossed_out() => {
                    Event::Action(Action::Play(Move::FillAllNotes))
                }
                action => Event::Action(action.parse().map_err(|error| at_fault(&error))?),
            };
            save.record(Duration::from_millis(milliseconds), event)
                .map_err(|error| at_fault(&error))?;
        }
        Ok(save)
    }

    /// The save as JSON, in the oldest version of the format that can hold it.
    pub fn to_json(&self) -> String {
        let rules = self.game.position().rules();
        let json = Json {
            version: self.version,
            kind: (!rules.kind().is_classic()).then(|| KindJson::of(rules.layout())),
            puzzle: rules.puzzle(self.start.givens()).to_string(),
            start: self.start.is_begun().then(|| StartJson::of(rules, &self.start)),
            source: self.source.clone(),
            level: self.level.map(|level| level.to_string()),
            log: self.log.iter().map(|(time, event)| (*time, event.to_string())).collect(),
        };
        serde_json::to_string(&json).expect("numbers and strings always have a JSON form")
    }
}

impl KindJson {
    fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let cage = |cage: &Cage| {
            let cells = cage.squares().iter().map(|square| square.index(size));
            (cage.sum().unwrap_or(0), cells.collect())
        };
        Self {
            size,
            regions: layout.regions().to_vec(),
            diagonal: layout.has_diagonals(),
            cages: layout.cages().iter().map(cage).collect(),
        }
    }

    fn into_rules(self) -> Result<Rules, ReadError> {
        let mut layout = Layout::jigsaw(self.size, &self.regions).map_err(damaged)?;
        if self.diagonal {
            layout = layout.with_diagonals();
        }
        let cages = self.cages.into_iter().map(|(sum, cells)| {
            let squares = cells.into_iter().map(|index| Square::from_index(index, self.size));
            Cage::new(squares.collect(), (sum > 0).then_some(sum))
        });
        Rules::new(layout.with_cages(cages.collect()).map_err(damaged)?).map_err(damaged)
    }
}

impl StartJson {
    fn of(rules: &Rules, start: &InPlay) -> Self {
        let mut ruled_out = BTreeMap::new();
        for cell in rules.cells() {
            let digits: Vec<_> = start.ruled_out(cell).iter().map(Digit::get).collect();
            if !digits.is_empty() {
                ruled_out.insert(cell_name(cell).to_string(), digits);
            }
        }
        Self { grid: rules.puzzle(start.grid()).to_string(), ruled_out }
    }

    fn into_position(self, rules: &Rules, puzzle: Grid) -> Result<InPlay, ReadError> {
        let start = InPlay::new(read_grid(rules, &self.grid)?).with_givens(puzzle);
        let mut start = start.map_err(|_| damaged("its start changes a given"))?;
        for (name, digits) in self.ruled_out {
            let cell = parse_cell(&name).map_err(damaged)?;
            if !rules.cells().contains(cell) {
                return Err(damaged(format!("{name} is not on the board")));
            }
            for value in digits {
                let digit =
                    Digit::new(value).ok_or_else(|| damaged(format!("{value} is not a digit")))?;
                start.rule_out(cell, digit);
            }
        }
        Ok(start)
    }
}

fn read_grid(rules: &Rules, line: &str) -> Result<Grid, ReadError> {
    rules.read_line(line).ok_or_else(|| {
        let (cells, size) = (rules.cells().len(), rules.size());
        damaged(format!("a grid is {cells} characters, each a digit up to {size} or `.`"))
    })
}

fn damaged(cause: impl Display) -> ReadError {
    ReadError::Damaged(cause.to_string())
}
