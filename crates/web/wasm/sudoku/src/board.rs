//! A board as the page draws it.

use serde::Serialize;
use sudoku_core::grid::{Cell, CellSet, Digit, DigitSet, Notation};
use sudoku_core::kind::HouseKind;
use sudoku_game::game::{Colour, Position, Rules};
use tsify::Tsify;
use wasm_bindgen::JsError;

/// The page's numbers for the cells of one board.
#[derive(Clone, Copy)]
pub(crate) struct Numbering {
    size: usize,
}

impl Numbering {
    pub(crate) fn of(rules: &Rules) -> Self {
        Self { size: rules.size() }
    }

    pub(crate) fn number(self, cell: Cell) -> usize {
        cell.row() * self.size + cell.column()
    }

    pub(crate) fn numbers(self, cells: CellSet) -> Vec<usize> {
        cells.iter().map(|cell| self.number(cell)).collect()
    }

    pub(crate) fn cell(self, number: usize) -> Result<Cell, JsError> {
        let square = sudoku_core::kind::Square::from_index(number, self.size);
        square.cell().ok_or_else(|| JsError::new("there is no such cell"))
    }

    pub(crate) fn cells(self, numbers: &[usize]) -> Result<CellSet, JsError> {
        numbers.iter().map(|&number| self.cell(number)).collect()
    }
}

pub(crate) fn digit(value: u8) -> Result<Digit, JsError> {
    Digit::new(value).ok_or_else(|| JsError::new("there is no such digit"))
}

/// What stays the same through a game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Shape {
    size: usize,
    /// The rows' letters.
    rows: Vec<char>,
    regions: Vec<Vec<usize>>,
    has_diagonals: bool,
    cages: Vec<CageView>,
    peers: Vec<Vec<usize>>,
    /// For each cell, the regions, diagonals and cage that it lies in, for those who cannot see them.
    places: Vec<String>,
}

/// A cage of a killer.
#[derive(Serialize, Tsify)]
pub struct CageView {
    cells: Vec<usize>,
    sum: Option<u32>,
}

impl Shape {
    pub(crate) fn of(rules: &Rules) -> Self {
        let (layout, numbering) = (rules.layout(), Numbering::of(rules));
        let region = |index| {
            let cells = rules.cells().iter().filter(|&cell| rules.region(cell) == Some(index));
            numbering.numbers(cells.collect())
        };
        let cages = layout.cages().iter();
        Self {
            size: rules.size(),
            rows: ('A'..).take(rules.size()).collect(),
            regions: (0..rules.size()).map(region).collect(),
            has_diagonals: layout.has_diagonals(),
            cages: cages
                .map(|cage| CageView { cells: numbering.numbers(cage.cells()), sum: cage.sum() })
                .collect(),
            peers: rules.cells().iter().map(|cell| numbering.numbers(rules.peers(cell))).collect(),
            places: rules.cells().iter().map(|cell| places(rules, cell)).collect(),
        }
    }
}

fn places(rules: &Rules, cell: Cell) -> String {
    let mut names = Vec::new();
    for house in rules.layout().houses() {
        if house.cells().contains(cell)
            && !matches!(house.kind(), HouseKind::Row | HouseKind::Column)
        {
            names.push(house.named(Notation::Lettered).to_string());
        }
    }
    if let Some(cage) = rules.layout().cage_at(cell.into()) {
        names.push(cage.named(Notation::Lettered).to_string());
    }
    names.join(", ")
}

/// What one cell shows.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CellView {
    digit: Option<u8>,
    is_given: bool,
    /// Whether its digit is repeated, or its cage has the wrong sum.
    is_wrong: bool,
    notes: Vec<u8>,
    colour: Option<&'static str>,
}

impl CellView {
    pub(crate) fn all(position: &Position) -> Vec<Self> {
        let rules = position.rules();
        let problems = rules.puzzle(&position.grid()).clashes();
        let squares = problems.iter().flat_map(|problem| problem.squares());
        let wrong: CellSet = squares.filter_map(|square| square.cell()).collect();
        let view = |cell| Self {
            digit: position.digit(cell).map(Digit::get),
            is_given: position.is_given(cell),
            is_wrong: wrong.contains(cell) && position.digit(cell).is_some(),
            notes: values(position.notes(cell)),
            colour: position.colour(cell).map(Colour::name),
        };
        rules.cells().iter().map(view).collect()
    }
}

fn values(digits: DigitSet) -> Vec<u8> {
    digits.iter().map(Digit::get).collect()
}
