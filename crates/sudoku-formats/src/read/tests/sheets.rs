//! xlsx and ods workbooks, made here from their XML.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const TOO_LARGE: &str = "the document, unpacked, is larger than the limit of 32 MiB";

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, text) in files {
        archive.start_file(*name, stored).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook of one sheet, whose cells are given as CSV. `#` is an empty cell with borders.
fn xlsx(csv: &str) -> Vec<u8> {
    let row = |(row, line): (usize, &str)| {
        let cell = |(column, value): (char, &str)| match value {
            "" => String::new(),
            "#" => format!(r#"<c r="{column}{row}" s="1"/>"#),
            _ if value.len() == 1 && value != "." && value < ":" => {
                format!(r#"<c r="{column}{row}"><v>{value}</v></c>"#)
            }
            _ => format!(r#"<c r="{column}{row}" t="inlineStr"><is><t>{value}</t></is></c>"#),
        };
        let cells: String = ('A'..).zip(line.split(',')).map(cell).collect();
        format!(r#"<row r="{row}">{cells}</row>"#)
    };
    xlsx_of_rows(&(1..).zip(csv.lines()).map(row).collect::<String>())
}

fn xlsx_of_rows(rows: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let styles = r#"<styleSheet><borders><border><left/></border><border><left style="thin"/>
        <right style="thin"/><top style="thin"/><bottom style="thin"/></border></borders>
        <cellXfs><xf borderId="0"/><xf borderId="1" applyBorder="1"/></cellXfs></styleSheet>"#;
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="S" r:id="a"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml")),
        ("xl/styles.xml", styles),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ])
}

fn ods(sheets: &[&str]) -> Vec<u8> {
    let table = |(name, rows)| format!(r#"<table:table table:name="{name}">{rows}</table:table>"#);
    let tables: String = ('A'..).zip(sheets).map(table).collect();
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<office:spreadsheet>{tables}</office:spreadsheet>")),
    ])
}

/// Rows that each begin with a run of `indent` empty cells.
fn ods_rows(grid: &str, indent: usize) -> String {
    let cell = r#"<table:table-cell office:value-type="float" office:value="@"/>"#;
    let margin = format!(r#"<table:table-cell table:number-columns-repeated="{indent}"/>"#);
    let pattern = format!("<table:table-row>{margin}{}</table:table-row>", cell.repeat(9));
    rows(grid, "", &pattern)
        .replace(&cell.replace('@', ""), "<table:table-cell/>")
        .replace('\n', "")
}

#[test]
fn a_grid_may_lie_anywhere_on_a_sheet() {
    let offset = format!("Week 3\n\n\n{}", rows(PUZZLE, "", ",,@,@,@,@,@,@,@,@,@"));
    let labelled = format!(",,1,2,3,4,5,6,7,8,9\n{}", rows(PUZZLE, "", ",¶,@,@,@,@,@,@,@,@,@"));
    let as_text = rows(PUZZLE, "", &[" @"; 9].join(","));
    assert_eq!(lines_of(xlsx(&offset)), [4]);
    for csv in [joined(PUZZLE, "", ","), offset, labelled, as_text] {
        assert_eq!(read(xlsx(&csv)), [PUZZLE], "{csv}");
    }
}

#[test]
fn an_empty_edge_is_placed_by_borders_or_else_refused() {
    let grid = format!("{:.>81}", &PUZZLE[9..]);
    let sheet = |blank| xlsx(&format!("\n\n{}", rows(&grid, blank, ",@,@,@,@,@,@,@,@,@")));
    assert_eq!(read(sheet("#")), [grid.as_str()]);
    assert!(read(sheet(""))[0].starts_with("an edge of the grid is empty"));
}

#[test]
fn a_sheet_may_hold_a_grid_a_row() {
    let book = xlsx(&format!("puzzle,solution\n{PUZZLE},{SOLUTION}\n{PUZZLE},{SOLUTION}"));
    assert_eq!(read(book.clone()), [PUZZLE; 2]);
    assert_eq!(read_solutions(book), [SOLUTION; 2]);
}

#[test]
fn a_number_is_shown_as_typed_unless_it_has_lost_digits() {
    let cell = |value: &str| format!(r#"<row><c r="A1"><v>{value}</v></c></row>"#);
    assert_eq!(read(xlsx_of_rows(&cell(SOLUTION))), ["no grid or table of numbers was found"]);
    let row = ods_rows(SOLUTION, 1).replacen(r#"value="7""#, r#"value="7.5""#, 1);
    assert_eq!(read(ods(&[&row])), ["r1c1 holds `7.5`, which is not a digit from 1 to 9"]);
}

#[test]
fn a_full_grid_of_the_wrong_shape_is_a_table() {
    assert_eq!(
        read(xlsx(&rows(SOLUTION, "", "§,@,@,@,@,@,@,@,@,@"))),
        ["row 1 has 10 entries, not 9"]
    );
    assert_eq!(read(xlsx(&joined(&SOLUTION[..72], "", ","))), ["the table has 8 rows, not 9"]);
}

#[test]
fn every_sheet_of_an_ods_file_is_read_with_its_repeats() {
    let empty = r#"<table:table-row table:number-rows-repeated="1000000">
        <table:table-cell table:number-columns-repeated="1024"/></table:table-row>"#;
    let empty = empty.replace(['\n'], "").replace("        ", "");
    let book = ods(&[&(ods_rows(PUZZLE, 2) + &empty), "", &ods_rows(SOLUTION, 30)]);
    assert_eq!(read(book), [PUZZLE, SOLUTION]);
}

#[test]
fn a_small_file_that_stands_for_too_much_is_refused() {
    let repeated = ods_rows(&SOLUTION[..9], 1)
        .replace("<table:table-row>", r#"<table:table-row table:number-rows-repeated="1000000">"#);
    assert_eq!(read(ods(&[&repeated])), [TOO_LARGE]);
    let corners = r#"<row><c r="A1"><v>1</v></c></row><row><c r="XFD1048576"><v>1</v></c></row>"#;
    assert_eq!(read(xlsx_of_rows(corners)), [TOO_LARGE]);
}

#[test]
fn a_grid_may_lie_far_down_a_sheet() {
    let cells = "<c><v>@</v></c>".repeat(9);
    let far = xlsx_of_rows(&rows(SOLUTION, "", &format!(r#"<row r="90000§">{cells}</row>"#)));
    assert_eq!(lines_of(far), [900_001]);
}

#[test]
fn another_kind_of_archive_is_named() {
    for bytes in [zipped(&[("notes.txt", PUZZLE)]), xlsx("1")[..100].to_vec()] {
        assert!(read(bytes)[0].starts_with("this is no xlsx or ods file that can be read"));
    }
}
