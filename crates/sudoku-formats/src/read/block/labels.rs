//! Row and column labels, which are dropped only when something marks them as labels: an empty
//! corner, letters, a frame or a header word. A bare 1 to 9 is a row or column like any other.

use crate::read::model::{Field, Row, Style};

/// Drops the labels. The cells that they point at are no longer taken for margin.
pub(super) fn strip(rows: &mut Vec<Row>) {
    let is_bare =
        |row: &Row| row.fields.len() == 9 && row.style == rows[0].style && !row.is_heading();
    if rows.len() == 9 && rows.iter().all(is_bare) {
        return;
    }
    let Some(top) = rows.iter().position(|row| !row.is_void()) else { return };
    let mut header = None;
    if is_header(&rows[top], &rows[top + 1..]) {
        header = rows.drain(..=top).next_back();
    }
    if let (Some(header), [.., above, last]) = (&header, &rows[..])
        && is_footer(last, header, above)
    {
        rows.pop();
    }
    let label_column = label_column(rows, header.as_ref());
    // The header's last nine names stand over the cells, if both are cut alike.
    let columns = header.filter(|header| header.style == Style::Delimited).and_then(|header| {
        let end = header.fields.iter().rposition(|field| !field.is_void())? + 1;
        Some(end.checked_sub(9)?..end)
            .filter(|columns| label_column.is_none_or(|label| label < columns.start))
    });
    for row in rows.iter_mut().filter(|row| !row.is_void()) {
        if let Some(cells) = columns.clone().and_then(|columns| row.fields.get_mut(columns)) {
            for cell in cells.iter_mut().filter(|cell| cell.is_void()) {
                *cell = Field::BLANK;
            }
        }
        if let Some(column) = label_column {
            drop_label(row, column);
        }
    }
}

fn drop_label(row: &mut Row, column: usize) {
    let label = row.fields.drain(..=column).next_back();
    if row.fields.len() == 10 && row.fields.last() == label.as_ref() && row.style == Style::Framed {
        row.fields.pop();
    }
    if let Some(first @ Field::Void) = row.fields.first_mut() {
        *first = Field::BLANK;
    }
}

fn is_header(row: &Row, below: &[Row]) -> bool {
    let mut body = below.iter().filter(|row| !row.is_void());
    let Some(next) = body.next() else { return row.is_heading() };
    let is_empty = row.fields.iter().all(|field| *field == Field::SPACE);
    // Markdown rules off its first row, whatever that is; a board rules off rows 3 and 6 too.
    let is_ruled_off = row.is_underlined && below.len() >= 9 && (counts_columns(row) || is_empty);
    row.is_heading()
        || is_surely_header(row, next)
        || is_ruled_off
        || is_empty && next.has_named_label()
}

/// Whether a row counts the columns, and the row below it has a frame or a label that it lacks.
pub(super) fn is_surely_header(row: &Row, next: &Row) -> bool {
    let lacks_frame =
        next.style == Style::Framed && matches!(row.style, Style::Spaced | Style::Compact);
    let corner = row.fields.iter().position(|field| matches!(field, Field::Number(_)));
    let has_label_under_corner = || match corner {
        Some(corner @ 1..) => {
            next.fields.get(corner - 1).and_then(Field::ordinal).is_some_and(|first| first <= 1)
        }
        _ => {
            next.fields.len() > row.fields.len()
                && next.fields[0].ordinal().is_some_and(|first| first <= 1)
        }
    };
    // A row of digits with a stray tenth entry below it must not pass for labels.
    counts_columns(row) && (lacks_frame || has_label_under_corner())
}

fn is_footer(row: &Row, header: &Row, above: &Row) -> bool {
    row.fields == header.fields
        && (row.style != above.style
            || row.fields.len() != above.fields.len()
            || row.fields.len() > 9)
}

/// Whether the row is 1 to 9 or 0 to 8, with at most a corner before it.
fn counts_columns(row: &Row) -> bool {
    let mut numbers = row.fields.iter().skip_while(|field| !matches!(field, Field::Number(_)));
    let Some(&Field::Number(first @ (0 | 1))) = numbers.next() else { return false };
    (first + 1..first + 9).all(|number| numbers.next() == Some(&Field::Number(number)))
        && numbers.all(|field| field.is_void() || *field == Field::SPACE)
}

/// The column that numbers or letters the rows in order, if something marks it as labels.
fn label_column(rows: &[Row], header: Option<&Row>) -> Option<usize> {
    let mut body = rows.iter().filter(|row| !row.is_void()).peekable();
    let first = *body.peek()?;
    let column = first.fields.iter().position(|field| !field.is_void())?;
    let start = first.fields[column].ordinal().filter(|&start| start <= 1)?;
    let is_in_order = |(row, number): (&Row, i64)| {
        row.fields.get(column).and_then(Field::ordinal) == Some(number)
            && row.fields[..column].iter().all(Field::is_void)
    };
    let has_room = first.fields.len() - column > 9;
    let has_corner = header.is_some_and(|header| {
        let names = header.fields.iter().filter(|field| !field.is_void()).count();
        names > 9
            || header.fields.get(column).is_some_and(Field::is_void)
            || header.fields.len() < first.fields.len()
    });
    let is_marked =
        first.has_named_label() || has_room && (has_corner || first.is_label_framed_off);
    (is_marked && body.zip(start..).all(is_in_order)).then_some(column)
}
