//! The marks of one board.

use sudoku_core::grid::Grid;

use crate::page::{Mark, Point, Weight, rounded};

/// The lines of a board with this top left corner and side, and its digits; those of `bold` in bold.
pub(crate) fn draw(corner: Point, side: f32, digits: &Grid, bold: &Grid) -> Vec<Mark> {
    let cell_side = side / 9.0;
    let at = |column: f32, row: f32| {
        Point::new(corner.x + column * cell_side, corner.y + row * cell_side)
    };
    let lines = |width: f32, places: &[f32]| {
        let both_ways = |&n: &f32| [[at(n, 0.0), at(n, 9.0)], [at(0.0, n), at(9.0, n)]];
        Mark::Lines { width: rounded(width), ends: places.iter().flat_map(both_ways).collect() }
    };
    let mut marks = vec![
        lines(0.2 + side / 900.0, &[1.0, 2.0, 4.0, 5.0, 7.0, 8.0]),
        lines(1.0 + side / 180.0, &[0.0, 3.0, 6.0, 9.0]),
    ];
    marks.extend(digits.digits().map(|(cell, digit)| {
        let weight = if bold.get(cell).is_some() { Weight::Bold } else { Weight::Regular };
        let centre = at(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5);
        Mark::number(centre, 0.62 * cell_side, weight, digit)
    }));
    marks
}
