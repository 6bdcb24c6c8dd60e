//! A grid's problems in words, with their cells marked on the board.

use batch_io::{Report, printable};
use sudoku_core::check::{Problem, mend, problems};
use sudoku_core::grid::{Cell, CellSet, Entry, Misfit, Table};
use sudoku_formats::write::Board;

pub(super) fn explain(table: &Table, has_colour: bool, report: &mut Report) {
    let problems = problems(table);
    let mut marked = CellSet::EMPTY;
    for problem in &problems {
        write!(report, "  {}", printable(&problem.to_string()));
        match *problem {
            Problem::Repeat(repeat) => marked |= repeat.cells,
            Problem::Misfit(Misfit::Range { row, column, .. }) => {
                marked |= Cell::new(row, column).into_iter().collect()
            }
            Problem::Empty(_) if problems.len() == 1 => write!(report, "; nothing clashes so far"),
            Problem::Empty(_) | Problem::Misfit(_) => {}
        }
        writeln!(report);
    }
    if let Some(mend) = mend(table) {
        writeln!(report, "  {mend} would make the grid valid");
    }
    if let Some(line) = unmarked_labels(table) {
        writeln!(
            report,
            "  the first {line} counts like labels, but nothing marks it so; if it is labels, delete it"
        );
    }
    if let Some(board) = Board::of_table(table) {
        writeln!(report, "\n{}", board.mark(marked).colour(has_colour));
    }
}

/// `row` or `column`, if there are ten of them and the first counts up.
fn unmarked_labels(table: &Table) -> Option<&'static str> {
    let counts_up = |entries: Vec<Entry<'_>>| {
        let number = |number| if number == 0 { Entry::Blank } else { Entry::Number(number) };
        [0..9, 1..10].into_iter().any(|numbers| numbers.map(number).eq(entries.iter().copied()))
    };
    if table.rows().len() == 10 && counts_up(table.rows().next()?.collect()) {
        return Some("row");
    }
    let first_column = table.rows().filter(|row| row.len() == 10).filter_map(|mut row| row.next());
    counts_up(first_column.collect()).then_some("column")
}
