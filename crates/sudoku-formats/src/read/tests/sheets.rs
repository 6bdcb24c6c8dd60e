//! xlsx and ods workbooks, made here from their XML.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

pub(super) const TOO_LARGE: &str = "the document, unpacked, is larger than the limit of 32 MiB";

pub(super) fn zipped<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, text) in files {
        archive.start_file(*name, stored).unwrap();
        archive.write_all(text.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook of one sheet, whose cells are given as CSV. `#` is an empty cell with borders.
pub(super) fn xlsx(csv: &str) -> Vec<u8> {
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
    xlsx_of_sheet(&format!("<sheetData>{rows}</sheetData>"))
}

fn xlsx_of_sheet(sheet: &str) -> Vec<u8> {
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
    zipped::<&str>(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="S" r:id="a"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml")),
        ("xl/styles.xml", styles),
        ("xl/worksheets/sheet1.xml", &format!("<worksheet>{sheet}</worksheet>")),
    ])
}

fn ods(sheets: &[&str]) -> Vec<u8> {
    let table = |(name, rows)| format!(r#"<table:table table:name="{name}">{rows}</table:table>"#);
    let tables: String = ["Puzzle", "Notes", "Solution"].iter().zip(sheets).map(table).collect();
    zipped::<&str>(&[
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
fn every_sheet_of_an_ods_file_is_read_under_its_name() {
    let empty = r#"<table:table-row table:number-rows-repeated="1000000">
        <table:table-cell table:number-columns-repeated="1024"/></table:table-row>"#;
    let empty = empty.replace(['\n'], "").replace("        ", "");
    let book = ods(&[&(ods_rows(PUZZLE, 2) + &empty), "", &ods_rows(SOLUTION, 30)]);
    let found = records(book.clone());
    assert_eq!((found.len(), found[0].title()), (1, Some("Puzzle")));
    assert_eq!(
        (read(book.clone()), read_solutions(book)),
        (vec![PUZZLE.into()], vec![SOLUTION.into()])
    );
}

#[test]
fn a_small_file_that_stands_for_too_much_is_refused() {
    let repeated = ods_rows(&SOLUTION[..9], 1)
        .replace("<table:table-row>", r#"<table:table-row table:number-rows-repeated="1000000">"#);
    assert_eq!(read(ods(&[&repeated])), [TOO_LARGE]);
    let corners = r#"<row><c r="A1"><v>1</v></c></row><row><c r="XFD1048576"><v>1</v></c></row>"#;
    assert_eq!(read(xlsx_of_rows(corners)), [NOTHING]);
}

#[test]
fn a_grid_may_lie_far_down_a_sheet() {
    let cells = "<c><v>@</v></c>".repeat(9);
    let far = xlsx_of_rows(&rows(SOLUTION, "", &format!(r#"<row r="90000§">{cells}</row>"#)));
    assert_eq!(lines_of(far), [900_001]);
}

#[test]
fn a_sheet_may_list_its_cells() {
    assert_eq!(read(xlsx("A1,1\nA2,2\nA3,3\nA4,4")), [format!("{:.<81}", "1234")]);
    assert!(read(xlsx("A1,1\nA2,2\nJ3,3\nA4,4\nA5,5"))[0].starts_with("`J3 3` is not a cell"));
}

#[test]
fn a_merged_cell_is_one_cell() {
    let (mut cells, mut merges) = (String::new(), String::new());
    for (row, digits) in (1..).step_by(2).zip(PUZZLE.as_bytes().chunks(9)) {
        cells += &format!(r#"<row r="{row}">"#);
        for (column, &digit) in (b'A'..).step_by(2).zip(digits) {
            let (left, right) = (char::from(column), char::from(column + 1));
            merges += &format!(r#"<mergeCell ref="{left}{row}:{right}{}"/>"#, row + 1);
            if digit != b'.' {
                cells += &format!(r#"<c r="{left}{row}"><v>{}</v></c>"#, char::from(digit));
            }
        }
        cells += "</row>";
    }
    let sheet = format!("<sheetData>{cells}</sheetData><mergeCells>{merges}</mergeCells>");
    assert_eq!(read(xlsx_of_sheet(&sheet)), [PUZZLE]);
}

#[test]
fn a_formula_with_no_saved_value_is_named() {
    let row = format!("<row>{}</row>", "<c><v>@</v></c>".repeat(9));
    let cells = rows(SOLUTION, "", &row);
    let with = |cell: &str| read(xlsx_of_rows(&cells.replacen("<v>5</v>", cell, 1)));
    assert_eq!(with("<f>2+3</f><v>5</v>"), [SOLUTION]);
    assert!(with("<f>2+3</f><v/>")[0].starts_with("cell I1 holds a formula with no saved value"));
    let formula = r#"table:formula="of:=2+3""#;
    let cells =
        ods_rows(SOLUTION, 1).replacen(r#"office:value-type="float" office:value="5""#, formula, 1);
    assert!(read(ods(&[&cells]))[0].starts_with("cell J1 holds a formula"));
}

#[test]
fn what_stands_apart_on_a_sheet_is_not_in_the_grid() {
    let grid = rows(SOLUTION, "", ",@,@,@,@,@,@,@,@,@");
    for sheet in [
        format!("20261234\n\n{grid}\n,,7"),
        format!("Name,Student 12,ID,20261234\n{grid}Week,3"),
        grid.replacen('\n', ",,Name:,A. Student\n", 1),
        rows(SOLUTION, "", "@ @ @ @ @ @ @ @ @"),
        rows(SOLUTION, "", "@@@@@@@@@"),
    ] {
        assert_eq!(read(xlsx(&sheet)), [SOLUTION], "{sheet}");
    }
}
