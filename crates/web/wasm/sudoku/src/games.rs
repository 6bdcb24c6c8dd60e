//! New games, saved games and best times.

use serde::Serialize;
use sudoku_core::generate::levels_of;
use sudoku_core::kind::Kind;
use sudoku_core::kind::Symbols;
use sudoku_core::logic::Level;
use sudoku_game::save::{Event, Save};
use sudoku_game::{puzzles, wins, words};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_bridge::{Answer, answer};

use crate::puzzle;

const SIZES: [&str; 4] = ["4x4", "6x6", "8x8", "9x9"];
const VARIANTS: [&str; 3] = ["killer", "jigsaw", "x"];

/// What can be chosen for a new game, starting from one kind.
#[derive(Serialize, Tsify)]
pub struct Choices {
    kind: String,
    rules: String,
    sizes: Vec<Choice>,
    variants: Vec<Choice>,
    levels: Vec<LevelChoice>,
}

/// A size or a variant.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    name: &'static str,
    is_chosen: bool,
    /// The kind that pressing it leads to, if that can be made.
    kind: Option<String>,
}

/// A level, and whether the kind has it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LevelChoice {
    name: &'static str,
    is_offered: bool,
}

/// The choices that are one press away from a kind.
#[wasm_bindgen]
pub fn choices(kind: &str) -> Answer<Choices> {
    let kind: Kind = kind.parse()?;
    let (spelled, size) = (kind.to_string(), format!("{0}x{0}", kind.size()));
    let has = |variant: &str| spelled.split(',').any(|word| word == variant);
    let joined = |size: &str, toggled: &str| {
        let variants = VARIANTS.into_iter().filter(|&variant| has(variant) != (variant == toggled));
        let words: Vec<_> = [size].into_iter().chain(variants).collect();
        let kind = words.join(",").parse().ok().filter(|&kind| !levels_of(kind).is_empty());
        kind.map(|kind| kind.to_string())
    };
    let level = |level: Level| LevelChoice {
        name: level.name(),
        is_offered: levels_of(kind).contains(&level),
    };
    answer(Choices {
        kind: spelled.clone(),
        rules: kind.rules(Symbols::default()),
        sizes: SIZES
            .map(|name| Choice { name, is_chosen: name == size, kind: joined(name, "") })
            .into(),
        variants: VARIANTS
            .map(|name| Choice { name, is_chosen: has(name), kind: joined(&size, name) })
            .into(),
        levels: Level::ALL.map(level).into(),
    })
}

/// The save of a game on a new puzzle.
#[wasm_bindgen(js_name = newGame)]
pub fn new_game(kind: &str, level: &str, seed: &str) -> Result<String, JsError> {
    Ok(puzzles::generated(kind.parse()?, level.parse()?, crate::seed(seed)?)?.to_json())
}

/// The save of a game on the player's own puzzle. A game that has moves already goes on.
#[wasm_bindgen(js_name = ownGame)]
pub fn own_game(puzzle: &str) -> Result<String, JsError> {
    let save = puzzle::read(puzzle)?;
    if save.events() > 0 {
        return Ok(save.to_json());
    }
    let rules = save.game().position().rules().clone();
    Ok(puzzles::own(rules, save.start().clone(), "your own puzzle")?.to_json())
}

/// Whether `later` is the same game as `earlier`, with all its moves and perhaps more.
#[wasm_bindgen]
pub fn continues(later: &str, earlier: &str) -> bool {
    let (Ok(later), Ok(earlier)) = (Save::read(later.as_bytes()), Save::read(earlier.as_bytes()))
    else {
        return false;
    };
    let moves = |save: &Save| -> Vec<Event> {
        let events = save.log().map(|(_, event)| event.clone());
        events.filter(|event| matches!(event, Event::Action(_))).collect()
    };
    later.start() == earlier.start()
        && later.game().position().rules() == earlier.game().position().rules()
        && moves(&later).starts_with(&moves(&earlier))
}

/// A saved game, as a list shows it.
#[derive(Default, Serialize, Tsify)]
pub struct Summary {
    title: String,
    blanks: usize,
    /// In milliseconds.
    played: u128,
    /// Why it cannot be opened, if it cannot.
    fault: Option<String>,
}

/// Sums up a save.
#[wasm_bindgen]
pub fn summary(save: &str) -> Answer<Summary> {
    answer(match Save::read(save.as_bytes()) {
        Ok(save) => Summary {
            title: words::level_of(&save),
            blanks: save.game().position().blanks(),
            played: save.played().as_millis(),
            fault: None,
        },
        Err(error) => Summary { fault: Some(error.to_string()), ..Summary::default() },
    })
}

/// Wins, best first.
#[derive(Serialize, Tsify)]
pub struct Ranking(Vec<RankedWin>);

/// One win.
#[derive(Serialize, Tsify)]
pub struct RankedWin {
    line: String,
    time: String,
    hints: usize,
}

/// The wins of a kind and level among stored lines.
#[wasm_bindgen(js_name = bestTimes)]
pub fn best_times(lines: &str, kind: &str, level: &str) -> Answer<Ranking> {
    let wins = wins::ranking(lines, kind.parse()?, level.parse()?);
    let ranked = |win: &wins::Win| RankedWin {
        line: win.to_line(),
        time: words::time(win.time),
        hints: win.hints,
    };
    answer(Ranking(wins.iter().map(ranked).collect()))
}
