//! Nine dashes, underscores or stars may be a ruled line or a row of blanks. Their place decides.

use crate::read::model::{Row, Style};

pub(super) fn drop_rules(rows: &mut Vec<Row>) {
    let is_cells = |row: &Row| row.ruled_with().is_none();
    if rows.iter().all(is_cells) {
        return;
    }
    let is_blank_sign = is_sign_of_blanks(rows);
    let first = rows.iter().position(is_cells).unwrap_or(rows.len());
    let last = rows.iter().rposition(is_cells).unwrap_or(0);
    let inside = (first..last).filter(|&at| !is_cells(&rows[at])).count();
    let is_place_of_rule = |at: usize| match rows.len() {
        // Markdown rules off its first row.
        10.. if at == 1 && rows[at].style == Style::Framed && inside == 1 => true,
        // Between the bands, or round them too.
        11 if is_blank_sign => at % 4 == 3,
        13 if is_blank_sign => at.is_multiple_of(4),
        _ if is_blank_sign => false,
        // Rules inside a grid come in twos at least, unless one underlines a header.
        _ => !(first..last).contains(&at) || inside > 1 || (at == 1 && rows.len() > 10),
    };
    let is_rule: Vec<_> =
        (0..rows.len()).map(|at| !is_cells(&rows[at]) && is_place_of_rule(at)).collect();
    for (row, &next_is_rule) in rows.iter_mut().zip(&is_rule[1..]) {
        row.is_underlined |= next_is_rule;
    }
    let mut is_rule = is_rule.into_iter();
    rows.retain(|_| is_rule.next() == Some(false));
}

/// Whether the sign that fills such a row also stands for blanks in other rows.
pub(super) fn is_sign_of_blanks(rows: &[Row]) -> bool {
    let Some(sign) = rows.iter().find_map(Row::ruled_with) else { return false };
    rows.iter().any(|row| row.ruled_with().is_none() && row.fields.contains(sign))
}
