//! The manual tells the truth.

use super::*;

const README: &str = include_str!("../../crates/sudoku-game/README.md");

/// The manual's block of code that starts with this text.
fn block(language: &str, start: &str) -> String {
    let (_, rest) = README.split_once(&format!("```{language}\n{start}")).unwrap();
    format!("{start}{}", rest.split_once("```").unwrap().0)
}

#[test]
fn the_examples_in_the_manual_are_true() {
    trycmd::TestCases::new()
        .register_bin("sudoku-game", PathBuf::from(env!("CARGO_BIN_EXE_sudoku-game")))
        .case("README.md");
}

#[test]
fn the_game_in_the_manual_plays_as_shown() {
    let shown = block("text", PROMPT);
    let typed = shown.split_inclusive('\n').filter_map(|line| line.strip_prefix(PROMPT));
    let script: String = typed.collect();
    let played = Home::new().play(&script).echoing(&script);
    assert_eq!(played[played.find(PROMPT).unwrap()..], shown);
}

#[test]
fn the_save_in_the_manual_resumes() {
    let run = Home::with_save(&block("json", "{")).resume("redo\n");
    assert_eq!(run.board(), starting("706"));
}

#[test]
fn help_has_examples_and_there_are_completions_and_a_man_page() {
    for (args, expected) in [
        (&["--help"][..], "sudoku-game --level hard"),
        (&["--completions", "bash"], "--resume"),
        (&["--man"], ".TH sudoku-game"),
    ] {
        let output = Command::new(env!("CARGO_BIN_EXE_sudoku-game")).args(args).output().unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().contains(expected), "{args:?}");
    }
}
