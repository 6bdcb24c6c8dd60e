//! Reads a PDF's pages back, as a viewer would.

use sudoku_sheet::{Options, Puzzle, Sheet};

const PUZZLE: &str =
    "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
const SOLUTION: &str =
    "736814925549632178218957364654281793923746851187395246875423619361579482492168537";

/// The digits that stand inside the lines on a page of one board, cell by cell.
fn cells(page: &str) -> String {
    let (mut xs, mut ys, mut texts) = (Vec::new(), Vec::new(), Vec::new());
    let mut at = [0.0; 2];
    for line in page.lines() {
        let numbers: Vec<f32> = line.split(' ').flat_map(str::parse).collect();
        match line.rsplit_once(' ') {
            Some((_, "m" | "l")) => {
                xs.push(numbers[0]);
                ys.push(numbers[1]);
            }
            Some((_, "Tm")) => at = [numbers[4], numbers[5]],
            Some((text, "Tj")) => texts.push((at, text.trim_matches(['(', ')']))),
            _ => {}
        }
    }
    for lines in [&mut xs, &mut ys] {
        lines.sort_by(f32::total_cmp);
        lines.dedup();
        assert_eq!(lines.len(), 10);
    }
    let mut cells = ["."; 81];
    for ([x, y], text) in texts {
        let column = xs.partition_point(|&line| line < x);
        let row = ys.partition_point(|&line| line < y);
        if (1..=9).contains(&row) && (1..=9).contains(&column) {
            cells[(row - 1) * 9 + column - 1] = text;
        }
    }
    cells.concat()
}

#[test]
fn a_pdf_has_the_right_digits_in_the_right_cells() {
    let puzzles = [Puzzle::new(PUZZLE.parse().unwrap())];
    let pdf = Sheet::new(&puzzles, &Options::default()).unwrap().pdf().unwrap();
    let pdf = String::from_utf8_lossy(&pdf);
    let pages: Vec<_> = pdf.split("\nstream\n").skip(1).map(cells).collect();
    assert_eq!(pages, [PUZZLE, SOLUTION]);
}
