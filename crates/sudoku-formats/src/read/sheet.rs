//! xlsx and ods workbooks, turned into lines of tab-separated cells, sheet by sheet.
//!
//! Sizes are measured before calamine is given the file, as a small archive can stand for gigabytes.

use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetVisible, Style, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::error::Cause;
use super::text::Text;
use super::{DOCUMENT_LIMIT, ReadError};

/// The most cells, empty ones included, between a workbook's first cells and its last.
const CELL_LIMIT: u64 = 4 << 20;
/// More empty rows or columns than this, together, say nothing new.
const MARGIN: u32 = 10;

/// The cells that hold something, in reading order, with their rows and columns.
type Sheet = Vec<((u32, u32), String)>;
type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) fn read(bytes: &[u8], text: &mut Text) -> Result<(), ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    let sheets = if archive.index_for_name("content.xml").is_some() {
        check_repeats(&mut archive)?;
        ods_sheets(bytes).map_err(damaged)?
    } else {
        xlsx_sheets(bytes)?
    };
    sheets.iter().try_for_each(|sheet| write_lines(sheet, text))
}

fn damaged(error: impl Display) -> Cause {
    Cause::Workbook(error.to_string())
}

/// Unpacks everything, since the sizes that an archive declares can be false.
fn check_unpacked_size(archive: &mut Archive<'_>) -> Result<(), Cause> {
    let mut room = DOCUMENT_LIMIT as u64;
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut file, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Cause::DocumentTooLarge)?;
    }
    Ok(())
}

/// Adds up the areas that the repeat counts of an ods file stand for.
fn check_repeats(archive: &mut Archive<'_>) -> Result<(), Cause> {
    let attribute = |tag: &BytesStart<'_>, name: &str| {
        let found = tag
            .attributes()
            .with_checks(false)
            .flatten()
            .find(|found| found.key.local_name().as_ref() == name);
        found.map(|found| found.value.parse::<u32>().map_or(1, u64::from))
    };
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(
        archive.by_name("content.xml").map_err(damaged)?,
    ));
    let (mut buffer, mut earlier, mut rows, mut columns, mut height, mut width) =
        (Vec::new(), 0, 0, 0, 0u64, 0);
    loop {
        match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) | Event::Empty(tag) => match tag.local_name().as_ref() {
                "table" => (earlier, rows, height, width) = (earlier + height * width, 0, 0, 0),
                "table-row" => {
                    (rows, columns) =
                        (rows + attribute(&tag, "number-rows-repeated").unwrap_or(1), 0)
                }
                "table-cell" | "covered-table-cell" => {
                    columns += attribute(&tag, "number-columns-repeated").unwrap_or(1);
                    if ["value-type", "value", "formula"]
                        .iter()
                        .any(|name| attribute(&tag, name).is_some())
                    {
                        (height, width) = (rows, columns.max(width));
                    }
                }
                _ => {}
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
        if height.saturating_mul(width) > CELL_LIMIT - earlier {
            return Err(Cause::DocumentTooLarge);
        }
        buffer.clear();
    }
}

fn visible_names<R: Read + io::Seek>(book: &impl Reader<R>) -> Vec<String> {
    let visible =
        book.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    visible
        .filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet)
        .map(|sheet| sheet.name.clone())
        .collect()
}

fn ods_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, calamine::OdsError> {
    let mut book = Ods::new(Cursor::new(bytes))?;
    let names = visible_names(&book);
    let sheet = |name: String| {
        let range = book.worksheet_range(&name)?;
        let (top, left) = range.start().unwrap_or_default();
        let place = |row: usize, column: usize| (top + row as u32, left + column as u32);
        Ok(range
            .used_cells()
            .map(|(row, column, data)| (place(row, column), spell(data)))
            .collect())
    };
    names.into_iter().map(sheet).collect()
}

fn xlsx_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Cause> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut room) = (Vec::new(), DOCUMENT_LIMIT);
    for name in visible_names(&book) {
        let (mut cells, mut sheet) =
            (book.worksheet_cells_reader(&name).map_err(damaged)?, Sheet::new());
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let value = spell(&cell.get_value().clone().into());
            // One shared string can stand in any number of cells.
            room = room.checked_sub(value.len()).ok_or(Cause::DocumentTooLarge)?;
            if !value.is_empty() {
                sheet.push((cell.get_position(), value));
            } else if cells.styles().get(style).is_some_and(is_boxed) {
                sheet.push((cell.get_position(), ".".into()));
            }
        }
        sheet.sort_by_key(|&(place, _)| place);
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// Whether an empty cell is part of a drawn grid. One beside the grid shares a single border with it.
fn is_boxed(style: &Style) -> bool {
    let sides = style
        .borders
        .iter()
        .flat_map(|borders| [&borders.left, &borders.right, &borders.top, &borders.bottom]);
    sides.filter(|side| side.is_visible()).count() > 1
}

fn spell(data: &Data) -> String {
    match data {
        // Such a number has lost its later digits, and must not pass for 81 cells.
        Data::Float(number) if number.abs() >= 1e15 => format!("{number:e}"),
        _ => data.to_string().replace(['\t', '\n', '\r', '"'], " ").trim().into(),
    }
}

fn write_lines(sheet: &Sheet, text: &mut Text) -> Result<(), ReadError> {
    let (Some(((top, _), _)), Some(((bottom, _), _))) = (sheet.first(), sheet.last()) else {
        return Ok(());
    };
    let columns = || sheet.iter().map(|&((_, column), _)| u64::from(column));
    // A sheet goes on to the right and below, so there is room for an empty edge there too.
    let width = columns().max().unwrap_or(0) + u64::from(MARGIN);
    if width.saturating_mul(u64::from(bottom - top) + 1) > CELL_LIMIT {
        return Err(Cause::DocumentTooLarge.into());
    }
    let mut cells = sheet.iter().peekable();
    for row in top.saturating_sub(MARGIN)..=bottom.saturating_add(1) {
        let mut values = vec![""; width as usize];
        while let Some(((_, column), value)) = cells.next_if(|((at, _), _)| *at == row) {
            values[*column as usize] = value;
        }
        text.push(u64::from(row) + 1, &values.join("\t"))?;
    }
    text.divide();
    Ok(())
}
