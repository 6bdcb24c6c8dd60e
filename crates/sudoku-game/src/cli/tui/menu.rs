//! The menu's pages, and what choosing a line does.

use sudoku_core::generate::levels_of;
use sudoku_core::kind::Kind;
use sudoku_core::logic::Level;
use sudoku_game::game::counted;
use sudoku_game::puzzles::{self, BUILT_IN};
use sudoku_game::save::Save;
use sudoku_game::wins::Win;
use sudoku_game::words::{hints, kind_name, level_of, time};

use super::input::Input;
use crate::phrases::{ago, capitalised};
use crate::session::Session;
use crate::store::{Saved, Store};

/// The kinds that the menu offers.
const KINDS: [&str; 4] = ["9x9", "6x6", "4x4", "x"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Main,
    Games,
    BuiltIn,
    BestTimes,
}

#[derive(Clone, Debug)]
pub(super) enum Choice {
    Resume(Saved),
    /// Go back to the game that is open behind the menu.
    Return,
    Generate(Level),
    /// The kind of new games, typed puzzles and best times.
    SetKind(Kind),
    TypeIn,
    AnyBuiltIn,
    Start(Box<Save>),
    Open(Page),
    Quit,
}

/// A line of a page. One with no choice is only there to be read.
#[derive(Default)]
pub(super) struct Item {
    pub(super) label: String,
    pub(super) detail: String,
    pub(super) choice: Option<Choice>,
}

pub(super) struct Menu {
    pub(super) page: Page,
    pub(super) kind: Kind,
    pub(super) items: Vec<Item>,
    pub(super) selected: usize,
    pub(super) error: Option<String>,
}

impl Menu {
    /// A page, in front of the game that is `open`, if any.
    pub(super) fn new(page: Page, kind: Kind, store: &Store, open: Option<&Session>) -> Self {
        let (games, error) = match store.games() {
            Ok(games) => (games, None),
            Err(error) => (Vec::new(), Some(format!("{error:#}"))),
        };
        let mut items = match page {
            Page::Main => main_items(kind, &games, store, open),
            Page::Games => games.iter().map(|game| game_item(game, open)).collect(),
            Page::BuiltIn => built_in_items(),
            Page::BestTimes => {
                levels_of(kind).iter().flat_map(|&level| best_items(kind, level, store)).collect()
            }
        };
        if page != Page::Main {
            items.extend([Item::default(), item("Back", "", Choice::Open(Page::Main))]);
        }
        let is_action = |item: &Item| !matches!(item.choice, None | Some(Choice::SetKind(_)));
        let selected = items.iter().position(is_action).unwrap_or(0);
        Self { page, kind, items, selected, error }
    }

    pub(super) fn obey(&mut self, input: Input) -> Option<Choice> {
        self.error = None;
        match input {
            Input::Step(down, 0) | Input::Scroll(down) => self.step(down > 0),
            Input::Step(0, across) if self.page == Page::Main => {
                return Some(Choice::SetKind(next_kind(self.kind, across > 0)));
            }
            Input::NextEmpty { forward } => self.step(forward),
            Input::Accept | Input::SwitchMode => return self.items[self.selected].choice.clone(),
            Input::Pick(index) => return self.items.get(index)?.choice.clone(),
            Input::Back | Input::Menu if self.page == Page::Main => return Some(Choice::Return),
            Input::Back | Input::Menu => return Some(Choice::Open(Page::Main)),
            _ => {}
        }
        None
    }

    fn step(&mut self, down: bool) {
        let count = self.items.len();
        let others =
            (1..count).map(|by| (self.selected + if down { by } else { count - by }) % count);
        let mut choices = others.filter(|&index| self.items[index].choice.is_some());
        self.selected = choices.next().unwrap_or(self.selected);
    }
}

fn next_kind(kind: Kind, forward: bool) -> Kind {
    let mut kinds: Vec<Kind> = KINDS.iter().filter_map(|name| name.parse().ok()).collect();
    if !forward {
        kinds.reverse();
    }
    let next = kinds.iter().position(|&other| other == kind).map_or(0, |place| place + 1);
    kinds[next % kinds.len()]
}

fn item(label: &str, detail: &str, choice: Choice) -> Item {
    Item { label: label.into(), detail: detail.into(), choice: Some(choice) }
}

fn main_items(kind: Kind, games: &[Saved], store: &Store, open: Option<&Session>) -> Vec<Item> {
    let current = match open {
        Some(session) => Some(item("", &progress(session.save()), Choice::Return)),
        None => games.first().map(|game| game_item(game, None)),
    };
    let mut items = Vec::from_iter(current.map(|item| Item { label: "Continue".into(), ..item }));
    if !games.is_empty() {
        items.push(item("Unfinished games", &games.len().to_string(), Choice::Open(Page::Games)));
    }
    if !items.is_empty() {
        items.push(Item::default());
    }
    let choice = Choice::SetKind(next_kind(kind, true));
    items.push(item("Kind", &format!("◂ {} ▸", kind_name(kind)), choice));
    items.extend(levels_of(kind).iter().map(|&level| {
        let best = store.wins(kind, level).first().map(|win| format!("best {}", time(win.time)));
        item(&format!("New {level} game"), &best.unwrap_or_default(), Choice::Generate(level))
    }));
    items.extend([
        Item::default(),
        item("Type in or paste a puzzle", "", Choice::TypeIn),
        item("Built-in puzzles", "", Choice::Open(Page::BuiltIn)),
        item("Best times", "", Choice::Open(Page::BestTimes)),
        item("Quit", "", Choice::Quit),
    ]);
    items
}

fn game_item(game: &Saved, open: Option<&Session>) -> Item {
    let is_open = open.and_then(Session::id).is_some_and(|id| id == game.id());
    let detail = game.read().map_or_else(|_| "cannot be read".into(), |save| progress(&save));
    let choice = if is_open { Choice::Return } else { Choice::Resume(game.clone()) };
    item(&format!("Game {}, {}", game.id(), ago(game.last_played)), &detail, choice)
}

fn progress(save: &Save) -> String {
    let left = counted(save.game().position().blanks(), "blank");
    format!("{} · {left} · {}", level_of(save), time(save.played()))
}

fn built_in_items() -> Vec<Item> {
    let mut items = vec![item("Any of them", "", Choice::AnyBuiltIn)];
    for save in (1..=BUILT_IN).filter_map(puzzles::built_in) {
        let (name, level) = (capitalised(save.source()), level_of(&save));
        items.push(item(&name, &level, Choice::Start(Box::new(save))));
    }
    items
}

fn best_items(kind: Kind, level: Level, store: &Store) -> Vec<Item> {
    let told = |win: &Win| format!("{} {:>8}", hints(win.hints), time(win.time));
    let mut details: Vec<_> = store.wins(kind, level).iter().take(3).map(told).collect();
    if details.is_empty() {
        details.push("no wins yet".into());
    }
    let mut label = capitalised(&level.to_string());
    details
        .into_iter()
        .map(|detail| Item { label: std::mem::take(&mut label), detail, choice: None })
        .collect()
}
