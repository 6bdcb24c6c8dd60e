//! Literals of programming languages, JSON, XML and HTML.

use super::*;

/// The rows in `pattern`, between `open` and `close`.
fn nested(open: &str, blank: &str, pattern: &str, close: &str) -> String {
    format!("{open}{}{close}", rows(PUZZLE, blank, pattern).trim_end_matches([',', ';', '\n']))
}

fn json(grid: &str) -> String {
    format!("[{}]", rows(grid, "0", "[@,@,@,@,@,@,@,@,@],").replace('\n', "").trim_end_matches(','))
}

#[test]
fn array_literals_of_any_language_are_read() {
    let (listed, braced) = ("  [@, @, @, @, @, @, @, @, @],", "  {@, @, @, @, @, @, @, @, @},");
    assert_all_read(
        &[PUZZLE],
        [
            nested("% 9 by 9\nm2 = [", "0", "@ @ @ @ @ @ @ @ @; ...", "];").replace("; ...]", "]"),
            nested("A = [", "0", "@,@,@,@,@,@,@,@,@;", "];").replace('\n', " "),
            nested("A = [\n", "NaN", "@ @ @ @ @ @ @ @ @ % row §", "\n]"),
            nested("[", "0", " [@ @ @ @ @ @ @ @ @]", "]"),
            nested("[", "0", " [@. @. @. @. @. @. @. @. @.]", "]"),
            nested("array([", "0", listed, "], dtype=int8)"),
            nested("import numpy as np\nb = np.array([\n", "0", listed, ",\n])\nprint(b[0][1])"),
            nested("moves = [(0, 1), (1, 0)]\nboard9 = [  # 81 cells\n", "None", listed, ",\n]"),
            nested("board = [", ".", r#"["@","@","@","@","@","@","@","@","@"],"#, "]"),
            nested("board = [", "", "['@','@','@','@','@','@','@','@','@'],", "]"),
            nested("board = [", " ", "['@','@','@','@','@','@','@','@','@'],", "]"),
            nested("board = (", "-1", "(@, @, @, @, @, @, @, @, @),", ")"),
            nested("m = [", "0", "@ @ @ @ @ @ @ @ @;", "];\nx = m(1:3, [1 2 3]);"),
            nested("text = \"\"\"", ".", "@@@@@@@@@", "\"\"\""),
            nested("rows = [\n", ".", "  \"@@@@@@@@@\",", "\n]"),
            nested("int grid[9][9] = {\n", "0", braced, "\n};"),
            nested("int[][] grid = new int[][] {\n", "0", braced, "\n};"),
            nested("let grid: [[u8; 9]; 9] = [\n", "0", listed, ",\n];"),
            nested("const grid = [ // easy\n", "null", listed, "\n];"),
            nested("", "0", "[@, @, @, @, @, @, @, @, @]", ""),
            nested("puzzle:\n", "0", "  - [@, @, @, @, @, @, @, @, @]", ""),
        ],
    );
}

#[test]
fn json_is_read_however_it_is_laid_out() {
    let array = json(PUZZLE);
    assert_all_read(
        &[PUZZLE],
        [
            array.replace(',', ",\n    ").replace('[', "[\n").replace(']', "\n]"),
            array.replace('0', "null"),
            format!("[{}]", array.replace(['[', ']'], "")),
            format!(r#"{{"id": 7, "size": [9, 9], "board": {array}, "rating": 2.5}}"#),
            format!(r#"{{"a": {{"grids": [{{"value": {array}, "level": "1 [of] \"5\""}}]}}}}"#),
            format!(r#"{{"name": "No. 1", "clues": "{PUZZLE}"}}"#),
            format!(r#"["{PUZZLE}"]"#),
        ],
    );
}

#[test]
fn keys_that_name_cells_place_them_in_any_order() {
    let givens = PUZZLE.char_indices().filter(|&(_, digit)| digit != '.').rev();
    let pair = |(at, digit): (usize, char)| format!(r#""r{}c{}": {digit}"#, at / 9 + 1, at % 9 + 1);
    let by_cell = format!("{{{}}}", givens.map(pair).collect::<Vec<_>>().join(", "));
    let pattern = (1..=9).map(|column| format!("c{column}: @, ")).collect::<String>();
    assert_all_read(&[PUZZLE], [by_cell, nested("[", "0", &format!("{{{pattern}}},"), "]")]);
}

#[test]
fn a_key_tells_the_puzzle_from_its_solution() {
    for text in [
        format!(r#"{{"solution": {}, "puzzle": {}}}"#, json(SOLUTION), json(PUZZLE)),
        format!(r#"[{{"board": "{PUZZLE}", "answer": "{SOLUTION}"}}]"#),
        format!("puzzle = {}\nsolution = {}\n", json(PUZZLE), json(SOLUTION)),
        format!("<a>\n<puzzle>{PUZZLE}</puzzle>\n<solution>{SOLUTION}</solution></a>"),
    ] {
        assert_eq!(read(text.as_str()), [PUZZLE], "{text}");
        assert_eq!(read_solutions(text.as_str()), [SOLUTION], "{text}");
    }
}

#[test]
fn a_document_may_hold_many_grids() {
    let (first, second) = (json(PUZZLE), json(SOLUTION));
    let games = format!(
        "<?xml version=\"1.0\"?>\n<opensudoku><name>Set 12</name><created>2009-03-16</created>\n\
         <folder created=\"1234567890123\">\n<game data=\"{}\"/>\n<game data=\"{SOLUTION}\"/>\n\
         </folder></opensudoku>",
        PUZZLE.replace('.', "0")
    );
    assert_eq!(lines_of(games.as_str()), [4, 5]);
    assert_all_read(
        &[PUZZLE, SOLUTION],
        [
            format!("{first}\n{second}\n"),
            format!("[{first},\n{second}]"),
            format!("a = {first}; b = {second};"),
            format!("{{\"grid\": {first}}}\n{{\"grid\": {second}}}\n"),
            games,
        ],
    );
}

#[test]
fn a_damaged_string_among_grids_keeps_its_place() {
    let text = format!("[\n\"{PUZZLE}\",\n\"{}\",\n\"{SOLUTION}\"\n]", &SOLUTION[..20]);
    assert_eq!(read(text), [PUZZLE, "the line has 20 cells, not 81", SOLUTION]);
}

#[test]
fn a_page_is_read_for_its_tables_and_text() {
    let page = |body: String| {
        let head = "<title>Sudoku 12</title><meta charset=utf-8><style>td { width: 2em }</style>";
        format!(
            "<!DOCTYPE html>\n<html><head>{head}</head><body><h1>No. 12</h1>\n{body}</body></html>"
        )
    };
    let table = |blank, cell: &str| {
        page(format!("<table>{}</table>", rows(PUZZLE, blank, &format!("<tr>{}", cell.repeat(9)))))
    };
    assert_all_read(
        &[PUZZLE],
        [
            table("&nbsp;", "<td class=\"c1\">@</td>"),
            table("", "\n<TD><b>@</b>"),
            table("", "<td><input size=1 value=\"@\"></td>"),
            page(format!("<pre>\n{}</pre>", spaced(PUZZLE))),
            format!("<grid><![CDATA[\n{}]]></grid>", spaced(PUZZLE)),
            page(rows(PUZZLE, "0", "@ @ @ @ @ @ @ @ @<br>")),
            format!("<sudoku>\n{}</sudoku>", rows(PUZZLE, "0", "  <row>@@@@@@@@@</row>")),
        ],
    );
}

#[test]
fn a_literal_that_is_cut_short_is_an_error() {
    let error =
        read_all(format!("\nm = {}", &json(SOLUTION)[..170]), Options::default()).unwrap_err();
    assert_eq!(error.to_string(), "the bracket that opens here is never closed");
    assert_eq!(error.line(), Some(2));
}
