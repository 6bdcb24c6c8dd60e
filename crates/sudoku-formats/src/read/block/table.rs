//! A block of rows to the tables in it, without their rules, labels and margins.

use super::{labels, margins, rules};
use crate::read::model::{FEWEST_CELLS, Field, Found, Layout, NARROWEST, Record, Row, content};

/// `is_in_list` says that the rows touch a grid on one line.
pub(super) fn read(mut rows: Vec<Row>, title: Option<&str>, is_in_list: bool) -> Vec<Found> {
    rules::drop_rules(&mut rows);
    let parts = if is_in_list && rows.len() < NARROWEST {
        // Each line of a list is a record, so that the answers stay in step with it.
        rows.into_iter().map(|row| vec![row]).collect()
    } else {
        margins::partition(rows)
    };
    let mut tables: Vec<_> = parts.into_iter().filter_map(table).collect();
    if let Some(title) = title {
        // Grids side by side have their titles side by side.
        let titles: Vec<_> = title.split(['\t', ',', ';']).flat_map(|it| it.split("  ")).collect();
        let mut titles: Vec<_> = titles.into_iter().filter(|it| !it.trim().is_empty()).collect();
        let grids: Vec<_> = tables.iter_mut().filter(|found| found.stray.is_none()).collect();
        if grids.len() < 2 || titles.len() != grids.len() {
            titles = vec![title];
        }
        for (found, title) in grids.into_iter().zip(titles) {
            found.record.details().title = Some(title.into());
        }
    }
    tables
}

fn table(mut rows: Vec<Row>) -> Option<Found> {
    labels::strip(&mut rows);
    let placed = margins::trim(&mut rows);
    let line = rows.first()?.line;
    let record = match placed {
        Ok(()) => content::of_rows(line, rows.iter().map(|row| &row.fields[..])),
        Err(error) => Record::unreadable(line, error).laid_out(Layout::Rows),
    };
    let fields = || rows.iter().flat_map(|row| &row.fields);
    if fields().all(Field::is_void) {
        return record.grid().is_ok().then(|| Found::stray(record, String::new()));
    }
    // A template only shows where givens are to go.
    let is_template = fields().all(|field| matches!(field, Field::Blank(_)))
        && fields().any(|field| ![Field::BLANK, Field::SPACE].contains(field));
    if is_template {
        return None;
    }
    Some(if is_stray(&rows) {
        Found::stray(record, rows.iter().map(Row::to_string).collect::<Vec<_>>().join(" "))
    } else {
        record.into()
    })
}

/// Whether it has too few cells for any puzzle, and is not a small square either.
fn is_stray(rows: &[Row]) -> bool {
    let cells = |row: &Row| {
        let written = row.count(|field| !field.is_void() && !field.is_word());
        // In a sheet, a row with one digit may be all there is of a puzzle's row.
        if row.is_sheet_row() { written.max(row.fields.len().min(9)) } else { written }
    };
    let wide_rows = rows.iter().filter(|row| cells(row) >= NARROWEST).count();
    // A title may have cut a sheet's grid in two.
    let is_piece = |row: &Row| {
        row.is_sheet_row() && row.count(Field::is_plain_cell) > 1 && row.count(Field::is_text) == 0
    };
    rows.iter().map(cells).sum::<usize>() < FEWEST_CELLS
        && wide_rows < NARROWEST
        && !rows.iter().any(is_piece)
}
