//! Leniency never turns a `no` into a `yes`.

use super::*;

const SEPARATORS: [&str; 6] = [" ", "", ",", ";", "\t", " | "];

fn in_every_layout(grid: &str) -> [String; 6] {
    SEPARATORS.map(|separator| joined(grid, "0", separator))
}

#[test]
fn rows_with_no_gap_are_one_table() {
    for count in [1, 3, 8, 10, 11, 18] {
        let reason =
            format!("the table has {count} row{}, not 9", if count == 1 { "" } else { "s" });
        assert_all_read(&[&reason], in_every_layout(&SOLUTION.repeat(2)[..9 * count]));
    }
}

#[test]
fn a_bare_count_is_no_label() {
    assert_all_read(
        &["the table has 10 rows, not 9"],
        in_every_layout(&format!("123456789{SOLUTION}")),
    );
    assert_all_read(
        &["the table has 10 rows, not 9"],
        in_every_layout(&format!("{SOLUTION}123456789")),
    );
    let numbered = SEPARATORS
        .map(|between| rows(SOLUTION, "0", &format!("§{between}{}", ["@"; 9].join(between))));
    assert_all_read(&["row 1 has 10 entries, not 9"], numbered);
    assert_eq!(
        read(rows(SOLUTION, "0", &format!("§.{}", " @.".repeat(9)))),
        ["row 1 has 10 entries, not 9"]
    );
    let counts_up = format!("123456789{}", &SOLUTION[9..]);
    assert_all_read(&[&counts_up], in_every_layout(&counts_up));
}

#[test]
fn a_stray_number_next_to_the_rows_is_a_row() {
    let texts = in_every_layout(SOLUTION).map(|rows| [format!("{rows}42\n"), format!("9\n{rows}")]);
    assert_all_read(&["the table has 10 rows, not 9"], texts.concat());
}

#[test]
fn a_short_or_long_row_is_never_padded_or_cut() {
    for (row, between) in (0..9).flat_map(|row| SEPARATORS.map(|between| (row, between))) {
        for count in [8, 10] {
            let mut lines: Vec<_> =
                joined(SOLUTION, "0", between).lines().map(String::from).collect();
            lines[row] = vec!["4"; count].join(between);
            let reason = format!("row {} has {count} entries, not 9", row + 1);
            assert_all_read(&[&reason], [lines.join("\n")]);
        }
    }
}

#[test]
fn a_bad_entry_is_named_wherever_it_is() {
    for (cell, entry) in [0, 8, 40, 72, 80].into_iter().flat_map(|cell| {
        ["10", "12", "-1", "-3", "4.5", "e", "A", "x", "five"].map(|entry| (cell, entry))
    }) {
        let mut grid = SOLUTION.to_owned();
        grid.replace_range(cell..=cell, ".");
        let (row, column) = (cell / 9 + 1, cell % 9 + 1);
        let reason = format!("r{row}c{column} holds `{entry}`, which is not a digit from 1 to 9");
        let separators =
            SEPARATORS.iter().filter(|between| !between.is_empty() || entry.len() == 1);
        assert_all_read(&[&reason], separators.map(|between| joined(&grid, entry, between)));
    }
}

#[test]
fn a_number_too_long_for_any_integer_stays_in_its_row() {
    let (entry, mut grid) = ("9".repeat(30), SOLUTION.to_owned());
    grid.replace_range(40..=40, ".");
    for between in [" ", ",", "\t"] {
        let [reason] = &read(joined(&grid, &entry, between))[..] else { panic!("{between:?}") };
        assert!(reason.starts_with("r5c5 holds"), "{reason}");
    }
}

#[test]
fn a_spreadsheet_error_does_not_make_its_row_a_comment() {
    let text = joined(&SOLUTION.replacen('7', ".", 1), "#N/A", ",");
    assert_eq!(read(text), ["r1c1 holds `#N/A`, which is not a digit from 1 to 9"]);
}

#[test]
fn a_tenth_row_with_a_typo_is_not_taken_for_a_title() {
    for row in ["l72549683", "17254968e", "1725O9b83"] {
        let texts = [format!("{row}{SOLUTION}"), format!("{SOLUTION}{row}")];
        assert_all_read(
            &["the table has 10 rows, not 9"],
            texts.map(|grid| in_every_layout(&grid)).concat(),
        );
    }
}

#[test]
fn a_sparse_row_is_not_lost_above_a_title() {
    let text = joined(PUZZLE, "", ";").replacen('\n', "\nReport;;;;;;;;\n;;;;;;;;\n", 1);
    assert_eq!(read(text)[0], "the table has 1 row, not 9");
}

#[test]
fn a_literal_keeps_its_shape() {
    let matrix = |grid: &str| format!("m = [{}];", rows(grid, "0", "@ @ @ @ @ @ @ @ @; ..."));
    assert_eq!(read(matrix(SOLUTION)), [SOLUTION]);
    assert_eq!(read(matrix(&SOLUTION[..72])), ["the table has 8 rows, not 9"]);
    assert_eq!(
        read(matrix(SOLUTION).replacen("5; ...\n5", "5 5; ...\n", 1)),
        ["row 1 has 10 entries, not 9"]
    );
    let unbracketed = spaced(SOLUTION).replace('\n', "; ").replacen("5; 5", "5 5;", 1);
    assert_eq!(read(unbracketed), ["row 1 has 10 entries, not 9"]);
    assert_eq!(read("[[1, 2], [2, 1]]"), ["the table has 2 rows, not 9"]);
}

#[test]
fn no_table_is_an_error_and_no_wrong_answer() {
    assert_eq!(read(""), ["the file is empty"]);
    let template =
        format!("% template\n{}", joined(&PUZZLE.replace(char::is_numeric, "*"), ".", ""));
    let texts =
        [" \n\n", "I did 3 of the 5 puzzles on page 12.", "{}", "<a><b>12</b></a>", &template];
    assert_all_read(&["no grid or table of numbers was found"], texts.map(String::from));
}

#[test]
fn a_sign_is_a_blank_only_in_nine_cells_or_more() {
    let with = |count: usize, sign| joined(&format!("{:.<81}", &SOLUTION[..81 - count]), sign, " ");
    for sign in ["x", "-1", "12"] {
        assert_eq!(read(with(9, sign)), [format!("{:.<81}", &SOLUTION[..72])], "{sign}");
        assert!(read(with(8, sign))[0].starts_with(&format!("r9c2 holds `{sign}`")), "{sign}");
    }
    for sign in ["21", "11", "-2"] {
        assert!(read(with(9, sign))[0].starts_with("r9c1 holds"), "{sign}");
    }
    assert!(read(with(9, "12").replacen('7', "0", 1))[0].starts_with("r9c1 holds `12`"));
}

#[test]
fn a_tenth_row_is_a_row_whatever_is_in_it() {
    let rows =
        ["1 2 3 4 5 six", "1.5 1.5 1.5", "Row 1: 1234567", "1 2 3 % four", ". . . . . . . . ."];
    assert_all_read(&["the table has 10 rows, not 9"], rows.map(|row| spaced(SOLUTION) + row));
    let (top, bottom) = (spaced(&SOLUTION[..27]), spaced(&SOLUTION[27..]));
    let blanks = [".........", "_________", "_ _ _ _ _ _ _ _ _"];
    assert_all_read(
        &["the table has 10 rows, not 9"],
        blanks.map(|row| format!("{top}{row}\n{bottom}")),
    );
}

#[test]
fn letters_after_the_last_cell_are_cells() {
    assert_eq!(read(format!("{SOLUTION}ab")), ["the line has 83 cells, not 81"]);
}
