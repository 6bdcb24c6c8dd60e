//! The examples in the manual are what the program really prints.

use crate::{run, tests_folder};

#[test]
fn the_examples_in_the_manual_are_true() {
    // No other test depends on the current folder.
    std::env::set_current_dir(tests_folder().join("examples")).unwrap();
    trycmd::TestCases::new()
        .register_bin("sudoku-cli", std::path::Path::new(env!("CARGO_BIN_EXE_sudoku-cli")))
        .case("../../README.md")
        .case("../../crates/sudoku-cli/README.md")
        .case("../../crates/sudoku-formats/docs/*.md")
        .case("../../crates/sudoku-cli/docs/*.md");
}

#[test]
fn the_program_describes_itself() {
    assert_eq!(
        run(&["--version"], "").stdout,
        format!("sudoku-cli {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(run(&["--help"], "").stdout.contains("Examples:"));
    for args in [&["--man"][..], &["--completions", "bash"], &["--completions", "powershell"]] {
        let text = run(args, "").stdout.replace('\\', "");
        assert!(text.contains("--per-page") && text.contains("--summary"), "{args:?}");
    }
}
