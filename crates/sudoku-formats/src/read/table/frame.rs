//! Frames: the upright lines that cut a row, and the ruled lines between rows.

use super::row::Row;
use super::split::words;
use crate::read::field::Field;

/// The cells of a row with upright lines in it.
pub(super) fn cells(text: &str) -> Option<Vec<Field>> {
    // The assignment's board is framed in plus signs.
    let text = text.trim_end().replace(" + ", " | ");
    let mut parts: Vec<_> = text.split('|').collect();
    if parts.len() > 11 && parts[1..parts.len() - 1].iter().all(|part| part.len() != 1) {
        // Doubled lines between boxes.
        let last = parts.len() - 1;
        parts = parts
            .into_iter()
            .enumerate()
            .filter(|&(at, part)| !part.is_empty() || at % last == 0)
            .map(|(_, part)| part)
            .collect();
    }
    let [left, ref inner @ .., right] = parts[..] else { return None };
    let is_closed =
        inner.len() == 3 && !inner.iter().any(|part| part.is_empty()) || inner.len() >= 9;
    // Outside a closed frame there may be a label or a menu; a number there is still an entry.
    let outside = |part: &str| {
        Some(words(part)).filter(|fields| fields.len() == 1 || fields.iter().all(Field::is_cell))
    };
    let right = if is_closed && !words(right).iter().all(Field::is_cell) { "" } else { right };
    if inner.len() >= 7 {
        let cell = |part: &&str| {
            Some(Field::parse(part)).filter(|field| !field.is_void()).unwrap_or(Field::Blank(b' '))
        };
        return Some(if is_closed {
            [outside(left).unwrap_or_default(), inner.iter().map(cell).collect(), words(right)]
                .concat()
        } else {
            parts.iter().map(|part| Field::parse(part)).collect()
        });
    }
    let left = if is_closed && outside(left).is_none() { "" } else { left };
    Some(match by_position(inner).filter(|_| is_closed) {
        Some(cells) => [words(left), cells, words(right)].concat(),
        None => words(&[left, &inner.join(" "), right].join(" ")),
    })
}

/// Whether one character stands alone before a frame that goes on in boxes, or closes.
pub(super) fn sets_off_label(text: &str) -> bool {
    let is_cut_into_cells = text.matches('|').count() == 9;
    text.split(['|', '+']).next().is_some_and(|label| label.trim().len() == 1) && !is_cut_into_cells
}

/// The cells of three boxes of one width, in which a blank may be only a space.
fn by_position(boxes: &[&str]) -> Option<Vec<Field>> {
    let width = boxes.first()?.len();
    let mut cells = vec![Field::Blank(b' '); 3 * boxes.len()];
    for (index, text) in boxes.iter().enumerate() {
        if text.len() != width || !matches!(width, 3 | 5..=11) {
            return None;
        }
        let mut last = None;
        for (at, sign) in text.char_indices().filter(|&(_, sign)| sign != ' ') {
            let column = 3 * at / width;
            let crowds =
                |(last_at, last_column)| last_column == column || width > 3 && last_at + 1 == at;
            if last.replace((at, column)).is_some_and(crowds) {
                return None;
            }
            cells[3 * index + column] = Field::from_char(sign);
        }
    }
    Some(cells)
}

/// Whether the line is a rule. Nine dashes are not, as yet: [`drop_rules`] decides about them.
pub(super) fn is_rule(text: &str, row: &Row) -> bool {
    let is_ruling = |c: char| "-=+*_~|!:.'/\\ \t".contains(c);
    let is_blank_row = row.fields.len() >= 8
        && row.fields.iter().all(|field| matches!(field, Field::Blank(_) | Field::Void))
        && !text.contains(['=', '~', '\'', ':'])
        && (!text.contains('-')
            || row.ruled_with().is_some() && row.fields.len() == 9 && !text.contains('+'))
        && (row.fields.len() <= 10 || row.ruled_with().is_none() && !text.contains("..."));
    let is_spacer = row.is_void() && !row.fields.is_empty();
    let is_latex = text.trim().starts_with("\\hline") && row.fields.len() == 1;
    let names_columns_in_r = text.starts_with("[,1] ");
    is_latex || names_columns_in_r || text.chars().all(is_ruling) && !is_blank_row && !is_spacer
}

/// Drops the rows of nine dashes that are rules, and keeps those that are rows of blanks.
pub(super) fn drop_rules(rows: &mut Vec<Row>) {
    let Some(sign) = rows.iter().find_map(Row::ruled_with) else { return };
    let is_blank_sign =
        rows.iter().any(|row| row.ruled_with().is_none() && row.fields.contains(sign));
    let is_rule: Vec<_> = (rows.iter().enumerate())
        .map(|(index, row)| {
            let place_of_rule = match rows.len() {
                _ if !is_blank_sign => true,
                11 => index % 4 == 3,
                13 => index % 4 == 0,
                _ => false,
            };
            place_of_rule && row.ruled_with().is_some()
        })
        .collect();
    for (row, &next_is_rule) in rows.iter_mut().zip(&is_rule[1..]) {
        row.is_underlined |= next_is_rule;
    }
    let mut is_rule = is_rule.into_iter();
    rows.retain(|_| is_rule.next() == Some(false));
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cells, each as its digit, `.` for a blank or `?`.
    fn signs(cells: Option<Vec<Field>>) -> Option<String> {
        let sign = |cell: &Field| match cell {
            Field::Number(number) => number.to_string(),
            Field::Blank(_) | Field::Void => ".".into(),
            Field::Text(_) => "?".into(),
        };
        cells.map(|cells| cells.iter().map(sign).collect())
    }

    #[test]
    fn position_counts_only_in_even_boxes_with_a_character_a_cell() {
        for (boxes, expected) in [
            (["1 3", " 5 "], Some("1.3.5.")),
            (["1   3", "  5  "], Some("1.3.5.")),
            (["1 3", " 5  "], None),
            (["1  3", " 5  "], None),
            (["1    2     3", "1    2     3"], None),
            ([" 12  ", "1 2 3"], None),
            (["1 2      ", "1   2   3"], None),
        ] {
            assert_eq!(signs(by_position(&boxes)).as_deref(), expected, "{boxes:?}");
        }
    }

    #[test]
    fn a_doubled_line_is_an_empty_cell_only_among_cells_with_no_padding() {
        for (text, expected) in [
            ("|| 1 | 2 | 3 || 4 | 5 | 6 || 7 | 8 | 9 ||", "123456789"),
            ("| 1 | 2 | 3 || 4 | 5 | 6 || 7 | 8 | 9 |", "123456789"),
            ("| 1 || 3 | 4 | 5 | 6 | 7 | 8 | 9 |", "1.3456789"),
            ("|1||3|4|5|6|7|8|9|1|", "1.34567891"),
            ("1|2||4|5|6|7|8|", "12.45678."),
        ] {
            assert_eq!(signs(cells(text)).as_deref(), Some(expected), "{text}");
        }
    }
}
