//! One board of any kind: shaded diagonals, cell lines, walls, cages and symbols.

use sudoku_core::kind::{self, House, HouseKind, Square};

use crate::cage;
use crate::font::Font;
use crate::page::{Align, Mark, Point, Rect, Segment};
use crate::pieces::{letters, piece_starts, regions};

const DIAGONAL_GREY: f32 = 0.87;
/// Printers ask for no line thinner than about a third of a point.
pub(crate) const MIN_LINE_WIDTH: f32 = 0.35;

/// A board in its place on a page.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    /// The outer edge of its border.
    pub(crate) area: Rect,
    pub(crate) givens: kind::Puzzle,
    /// Only a board of the key has one.
    pub(crate) solution: Option<kind::Puzzle>,
}

impl Board {
    /// The width of the border, and of the walls between boxes.
    fn wall_width(&self) -> f32 {
        let rough_cell = self.area.width / self.givens.size() as f32;
        (0.5 + rough_cell / 17.0).min(3.5)
    }

    /// The side of a cell.
    pub(crate) fn cell(&self) -> f32 {
        (self.area.width - self.wall_width()) / self.givens.size() as f32
    }

    /// The point that is so many cells right of and below the top left corner.
    pub(crate) fn point(&self, across: f32, down: f32) -> Point {
        let (inset, cell) = (self.wall_width() / 2.0, self.cell());
        Point { x: self.area.left + inset + across * cell, y: self.area.top + inset + down * cell }
    }

    /// The same, from the top left corner of a square.
    pub(crate) fn point_in(&self, square: Square, across: f32, down: f32) -> Point {
        self.point(square.column() as f32 + across, square.row() as f32 + down)
    }

    /// A key leaves the cages out: their sums would be too small to read.
    pub(crate) fn shows_cages(&self) -> bool {
        self.solution.is_none() && self.givens.kind().is_killer()
    }

    pub(crate) fn draw(&self) -> Vec<Mark> {
        let mut marks = self.diagonals();
        let thin = (self.wall_width() / 4.5).max(MIN_LINE_WIDTH);
        marks.push(Mark::Lines { width: thin, segments: self.edges(|_, _| true) });
        marks.push(Mark::Lines { width: self.wall_width(), segments: self.walls() });
        marks.extend(self.region_letters());
        if self.shows_cages() {
            marks.extend(cage::draw(self));
        }
        marks.extend(self.symbols());
        marks
    }

    fn diagonals(&self) -> Vec<Mark> {
        let houses = self.givens.layout().houses().iter();
        let diagonals = houses.filter(|house| house.kind() == HouseKind::Diagonal);
        let shade = |&square: &Square| {
            let corner = self.point_in(square, 0.0, 0.0);
            Mark::Shade { area: Rect::square(corner.x, corner.y, self.cell()), grey: DIAGONAL_GREY }
        };
        diagonals.flat_map(House::squares).map(shade).collect()
    }

    /// The border, and the edges between regions.
    fn walls(&self) -> Vec<Segment> {
        let (size, regions) = (self.givens.size(), self.givens.layout().regions());
        let mut walls = self.edges(|a, b| regions[a.index(size)] != regions[b.index(size)]);
        let end = size as f32;
        for side in [0.0, end] {
            walls.push([self.point(side, 0.0), self.point(side, end)]);
            walls.push([self.point(0.0, side), self.point(end, side)]);
        }
        walls
    }

    /// The edges between those neighbours that are to be parted, joined into straight runs.
    fn edges(&self, are_parted: impl Fn(Square, Square) -> bool) -> Vec<Segment> {
        let size = self.givens.size();
        let mut segments = Vec::new();
        for line in 1..size {
            let at = line as f32;
            let upright = |row| are_parted(Square::new(row, line - 1), Square::new(row, line));
            for run in runs(size, upright) {
                segments.push(run.map(|down| self.point(at, down)));
            }
            let level =
                |column| are_parted(Square::new(line - 1, column), Square::new(line, column));
            for run in runs(size, level) {
                segments.push(run.map(|across| self.point(across, at)));
            }
        }
        segments
    }

    /// Walls cannot show that separate pieces are one region, so those pieces share a letter.
    fn region_letters(&self) -> Vec<Mark> {
        let font = Font::bold(0.22 * self.cell());
        let regions = regions(self.givens.layout()).map(piece_starts);
        let mut marks = Vec::new();
        for (index, starts) in regions.filter(|starts| starts.len() > 1).enumerate() {
            for square in starts {
                let Point { x, y } = self.point_in(square, 0.86, 0.86);
                marks.push(Mark::text(x, y, Align::Right, font, letters(index).to_uppercase()));
            }
        }
        marks
    }

    /// The givens; or the whole solution, with the givens in bold.
    fn symbols(&self) -> Vec<Mark> {
        let symbols = self.givens.symbols();
        let is_crowded = self.shows_cages() || symbols.width(self.givens.size()) > 1;
        let size = self.cell() * if is_crowded { 0.54 } else { 0.64 };
        let mark = |(square, value)| {
            let is_bold = self.solution.is_some() && self.givens.get(square).is_some();
            let font = if is_bold { Font::bold(size) } else { Font::regular(size) };
            let Point { x, y } = self.point_in(square, 0.5, 0.5);
            Mark::text(x, y + font.cap_height() / 2.0, Align::Centre, font, symbols.spell(value))
        };
        self.solution.as_ref().unwrap_or(&self.givens).clues().map(mark).collect()
    }
}

/// The start and end of each run of places below `size` for which a test holds.
fn runs(size: usize, holds: impl Fn(usize) -> bool) -> Vec<[f32; 2]> {
    let places: Vec<_> = (0..size).filter(|&place| holds(place)).collect();
    let runs = places.chunk_by(|a, b| a + 1 == *b);
    runs.map(|run| [run[0] as f32, (run[0] + run.len()) as f32]).collect()
}
