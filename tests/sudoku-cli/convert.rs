//! `convert`, and `-o` as every command has it.

use std::fs;

use crate::{PUZZLE, Run, SOLUTION, run};

#[test]
fn each_format_has_its_spelling() {
    let formats = ["line", "grid", "pretty", "csv", "json", "coordinates", "sdk", "markdown"];
    let spell = |format| format!("{format}:\n{}", run(&["convert", "--to", format], PUZZLE).stdout);
    insta::assert_snapshot!(formats.map(spell).join("\n"));
}

#[test]
fn several_grids_read_back_or_are_refused() {
    let both = format!("{PUZZLE}\n{SOLUTION}\n");
    let as_csv = run(&["convert", "--to", "csv"], &both).stdout;
    assert_eq!(run(&["convert", "--to", "line"], as_csv).stdout, both);
    let stderr = "error: `sdk` holds one grid, and there are more; try `--to line`\n".into();
    assert_eq!(
        run(&["convert", "--to", "sdk"], both),
        Run { code: 2, stdout: String::new(), stderr }
    );
}

#[test]
fn a_table_that_is_no_grid_is_an_error() {
    let stderr = "error: pseudoku_3.txt:1: the table has 8 rows, not 9\n".into();
    let expected = Run { code: 2, stdout: String::new(), stderr };
    assert_eq!(run(&["convert", "--to", "line", "pseudoku_3.txt"], ""), expected);
}

#[test]
fn a_file_is_converted_in_place_only_if_nothing_would_be_lost() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grids.txt");
    let in_place = |text: &str| {
        fs::write(&path, text).unwrap();
        let name = path.to_str().unwrap();
        let code = run(&["convert", "--to", "line", "-o", name, name], "").code;
        (code, fs::read_to_string(&path).unwrap())
    };
    assert_eq!(in_place(&PUZZLE.replace('.', "0")), (0, format!("{PUZZLE}\n")));
    let damaged = format!("{PUZZLE}\n{PUZZLE}1\n");
    assert_eq!(in_place(&damaged), (2, damaged));
}
