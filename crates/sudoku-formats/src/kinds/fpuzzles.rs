//! Links to f-puzzles, and SudokuPad links that carry the same data: JSON packed by lz-string.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Deserialize;
use serde_json::Value;
use sudoku_core::kind::{Cage, Layout, Puzzle, Square};

use super::FormatError;

/// Packed data can unpack to the square of its length. A full 16x16 needs less than half of this.
const LONGEST_PACKED: usize = 8 << 10;
/// How packed JSON starts.
const START: &str = "N4Ig";
/// Keys that say nothing of the rules.
const HARMLESS: [&str; 6] =
    ["title", "author", "solution", "disabledlogic", "truecandidatesoptions", "highlightConflicts"];
/// The words in which setters restate the rules that are known here. Free text with any other word
/// may hold a further rule.
const KNOWN_WORDS: &str = "a add all also along and any appear appears applies apply are as be blue \
    both box boxes cage cages can cannot cell cells classic column columns contain contains corner \
    dashed diagonal diagonals digit digits do each every exactly fill from given grid if in indicated \
    inside into irregular is it its jigsaw killer left main marked may must no normal not number numbers \
    of on once or place region regions regular repeat repeats row rows rule rules s shown small so standard \
    sudoku sum that the their to top total up upper within x";

#[derive(Deserialize)]
struct Board {
    size: usize,
    grid: Vec<Vec<Cell>>,
    #[serde(default, rename = "killercage")]
    cages: Vec<KillerCage>,
    #[serde(default, rename = "diagonal+")]
    has_rising_diagonal: bool,
    #[serde(default, rename = "diagonal-")]
    has_falling_diagonal: bool,
    #[serde(default)]
    ruleset: String,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
struct Cell {
    #[serde(default)]
    value: u8,
    #[serde(default)]
    given: bool,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
struct KillerCage {
    cells: Vec<String>,
    #[serde(default)]
    value: Value,
}

fn damaged(detail: impl Display) -> FormatError {
    FormatError::damaged("f-puzzles link", detail)
}

/// The puzzle in a link, if the text is one.
pub(crate) fn read_link(text: &str) -> Option<Result<Puzzle, FormatError>> {
    if !text.contains("f-puzzles.com/") && !text.contains("sudokupad.app/") {
        return None;
    }
    // A link among other words may only say where the grid beside it came from.
    if text.contains(char::is_whitespace) {
        return None;
    }
    Some(match text.find(START) {
        Some(start) if text[..start].ends_with("load=") || text[..start].contains("/fpuz") => {
            unpack(&text[start..])
        }
        _ => Err(FormatError::Link),
    })
}

fn unpack(query: &str) -> Result<Puzzle, FormatError> {
    let packed = query.split(['&', '?', '#']).next().unwrap_or(query);
    let packed = percent_encoding::percent_decode_str(packed).decode_utf8_lossy();
    if packed.len() > LONGEST_PACKED {
        return Err(damaged("it is longer than the limit of 8 KiB"));
    }
    let json =
        lz_str::decompress_from_base64(&packed).and_then(|units| String::from_utf16(&units).ok());
    let json = json.ok_or_else(|| damaged("it cannot be unpacked; was it cut short?"))?;
    serde_json::from_str::<Board>(&json).map_err(damaged)?.puzzle()
}

impl Board {
    fn puzzle(&self) -> Result<Puzzle, FormatError> {
        let unknown = self.unknown_rules();
        if !unknown.is_empty() {
            return Err(FormatError::UnknownRules(unknown));
        }
        let size = self.size;
        if self.grid.len() != size || self.grid.iter().any(|row| row.len() != size) {
            return Err(damaged(format!("its grid is not {size}x{size}")));
        }
        let mut layout = Layout::jigsaw(size, &self.regions())?;
        if self.has_rising_diagonal {
            layout = layout.with_diagonals();
        }
        let cages = self.cages.iter().map(KillerCage::cage).collect::<Result<_, _>>()?;
        let givens = self.grid.iter().flatten().map(|cell| if cell.given { cell.value } else { 0 });
        Ok(Puzzle::new(layout.with_cages(cages)?, givens.collect())?)
    }

    /// A cell names its region only if that is not its usual box, or its row where there are no boxes.
    fn regions(&self) -> Vec<usize> {
        let boxes = Layout::boxed(self.size);
        let region = |(index, cell): (usize, &Cell)| match cell.others.get("region") {
            Some(region) => region.as_u64().map_or(usize::MAX, |region| region as usize),
            None => boxes.as_ref().map_or(index / self.size, |boxes| boxes.regions()[index]),
        };
        self.grid.iter().flatten().enumerate().map(region).collect()
    }

    fn unknown_rules(&self) -> Vec<String> {
        let is_set = |value: &Value| match value {
            Value::Null | Value::Bool(false) => false,
            Value::Array(items) => !items.is_empty(),
            _ => true,
        };
        let keys = self
            .others
            .iter()
            .filter(|(key, value)| is_set(value) && !HARMLESS.contains(&key.as_str()));
        let mut unknown: Vec<_> = keys.map(|(key, _)| format!("`{key:.40}`")).collect();
        if self
            .grid
            .iter()
            .flatten()
            .any(|cell| cell.others.get("givenPencilMarks").is_some_and(is_set))
        {
            unknown.push("given pencil marks".into());
        }
        if self.has_rising_diagonal != self.has_falling_diagonal {
            unknown.push("one diagonal without the other".into());
        }
        let is_known = |word: &str| {
            word.is_empty() || KNOWN_WORDS.split(' ').any(|known| known.eq_ignore_ascii_case(word))
        };
        let is_new =
            |sentence: &&str| !sentence.split(|sign: char| !sign.is_alphabetic()).all(is_known);
        if let Some(sentence) = self.ruleset.split(['.', '\n']).find(is_new) {
            unknown.push(format!("\"{:.80}\"", sentence.trim()));
        }
        unknown
    }
}

impl KillerCage {
    fn cage(&self) -> Result<Cage, FormatError> {
        let square = |name: &String| {
            let (row, column) = name.strip_prefix('R')?.split_once('C')?;
            let [row, column] =
                [row, column].map(|number| number.parse::<u8>().ok()?.checked_sub(1));
            Some(Square::new(row?.into(), column?.into()))
        };
        let squares = self
            .cells
            .iter()
            .map(|name| square(name).ok_or_else(|| damaged(format!("`{name:.20}` is not a cell"))));
        let sum = match &self.value {
            Value::Null => String::new(),
            Value::String(text) => text.trim().to_owned(),
            other => other.to_string(),
        };
        let sum = match sum.parse() {
            _ if sum.is_empty() => None,
            Ok(sum) => (sum > 0).then_some(sum),
            Err(_) => {
                return Err(FormatError::UnknownRules(vec![format!("a cage marked `{sum:.20}`")]));
            }
        };
        Ok(Cage::new(squares.collect::<Result<_, _>>()?, sum))
    }
}
