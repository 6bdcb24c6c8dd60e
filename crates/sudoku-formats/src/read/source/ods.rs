//! The visible sheets of an ods workbook. Its rows and cells carry repeat counts, by which a small
//! file can stand for billions of cells, so they are counted as they are spelled out.

use std::collections::BTreeMap;

use super::sheet::{Place, Sheet, unsaved_formula};
use super::tags::{Tag, tags};
use crate::read::model::{Cause, DOCUMENT_LIMIT, Field, plain};

type Attributes = BTreeMap<String, String>;

pub(super) fn read(content: &str) -> Result<Vec<Sheet>, Cause> {
    let (mut sheets, mut sheet, mut room) = (Vec::new(), Sheet::default(), DOCUMENT_LIMIT);
    let (mut hidden_styles, mut style) = (Vec::new(), None);
    let (mut place, mut rows): (Place, u32) = ([0, 0], 1);
    let (mut cell, mut text, mut is_in_remark) = (Attributes::new(), String::new(), false);
    for (_, tag) in tags(content) {
        match tag {
            Tag::Start { name, mut attributes } => match name.as_str() {
                "style" => style = attributes.remove("name"),
                "table-properties" if attributes.get("display").is_some_and(|it| it == "false") => {
                    hidden_styles.extend(style.take());
                }
                "table" => {
                    sheet.name = attributes.remove("name").unwrap_or_default();
                    (place, style) = ([0, 0], attributes.remove("style-name"));
                }
                "table-row" => rows = count(&attributes, "number-rows-repeated"),
                "table-cell" | "covered-table-cell" => (cell, text) = (attributes, String::new()),
                "annotation" => is_in_remark = true,
                "p" | "s" | "tab" | "line-break" => text.push(' '),
                _ => {}
            },
            Tag::Text(more) if !is_in_remark => text.push_str(&more),
            Tag::Text(_) => {}
            Tag::CutShort => return Err(Cause::damaged("ods file", "it ends inside a tag")),
            Tag::End(name) => match name.as_str() {
                "annotation" => is_in_remark = false,
                "table-cell" | "covered-table-cell" => {
                    let columns = count(&cell, "number-columns-repeated");
                    add_cells(&mut sheet, place, [rows, columns], &cell, &text, &mut room)?;
                    place[1] = place[1].saturating_add(columns);
                }
                "table-row" => place = [place[0].saturating_add(rows), 0],
                "table" if style.as_ref().is_some_and(|it| hidden_styles.contains(it)) => {
                    sheet = Sheet::default();
                }
                "table" => sheets.push(std::mem::take(&mut sheet)),
                _ => {}
            },
        }
    }
    Ok(sheets)
}

fn count(attributes: &Attributes, name: &str) -> u32 {
    attributes.get(name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}

/// Spells out one cell, repeated over so many rows and columns.
fn add_cells(
    sheet: &mut Sheet,
    [top, left]: Place,
    [rows, columns]: [u32; 2],
    cell: &Attributes,
    text: &str,
    room: &mut usize,
) -> Result<(), Cause> {
    let value = Field::parse(&plain(cell.get("value").map_or(text, String::as_str)));
    let is_unsaved = value.is_void()
        && cell.contains_key("formula")
        && !cell.contains_key("value-type")
        && text.is_empty();
    let [down, across] =
        ["number-rows-spanned", "number-columns-spanned"].map(|it| count(cell, it) - 1);
    if value.is_void() && !is_unsaved && down == 0 && across == 0 {
        return Ok(());
    }
    let weight = size_of::<(Place, Field)>() + value.to_string().len();
    let size = (rows as usize).saturating_mul(columns as usize).saturating_mul(weight);
    *room = room.checked_sub(size).ok_or(Cause::DocumentTooLarge)?;
    for row in top..top.saturating_add(rows) {
        for column in left..left.saturating_add(columns) {
            if is_unsaved {
                sheet.cells.insert([row, column], unsaved_formula([row, column]));
            } else if !value.is_void() {
                sheet.cells.insert([row, column], value.clone());
            }
            if down > 0 || across > 0 {
                sheet.merges.push([
                    [row, column],
                    [row.saturating_add(down), column.saturating_add(across)],
                ]);
            }
        }
    }
    Ok(())
}
