//! Other sizes and variants in the line game.

use super::*;

const FOUR: &str = "1 . . .\n. . 2 .\n. 3 . .\n. . . 4\n";

#[test]
fn a_small_grid_has_the_assignments_board_and_refuses_what_it_lacks() {
    let script = "A2 2\nA5 1\nA3 5\nnote A3 15\nread E1\nread box 2\nfill\nA3 1\ncheck\nline\n";
    let run = Home::with(FOUR).play(script);
    insta::assert_snapshot!(run.echoing(script));
}

#[test]
fn hints_alone_win_each_kind_from_its_save() {
    for kind in ["4x4", "6x6", "x", "6x6,x", "jigsaw"] {
        let home = Home::new();
        home.run(&["--kind", kind, "--seed", "1"], "fill\n");
        let run = home.resume(&format!("quiet\n{}", "hint\n".repeat(1000)));
        assert!(
            run.out.ends_with("You are WIN~\nBYE!!\n") && !run.out.contains("wrong"),
            "{kind}: {}",
            run.err
        );
    }
}

#[test]
fn a_repeat_on_a_diagonal_is_a_clash_only_in_an_x_sudoku() {
    let check =
        |args: &[&str]| Home::with(&".".repeat(81)).run(args, "quiet\nA1 5\nI9 5\ncheck\n").out;
    assert!(check(&["puzzle.txt", "--kind", "x"]).contains("the main diagonal has two 5s: A1, I9"));
    assert!(check(&["puzzle.txt"]).contains("No mistakes so far"));
}

#[test]
fn a_kind_that_cannot_be_played_is_refused_with_the_reason() {
    let told = [
        &["--kind", "16x16"][..],
        &["--kind", "killer"],
        &["--kind", "4x4", "--level", "diabolical"],
    ]
    .map(|args| {
        let run = Home::new().run(args, "");
        assert_eq!((run.out.as_str(), run.code), ("", Some(2)));
        run.err
    });
    insta::assert_snapshot!(told.concat());
}

#[test]
fn a_version_2_save_keeps_its_kind() {
    let run = Home::with_save(include_str!("version-2-kind.json")).resume("line\nD4 1\ncheck\n");
    assert!(run.out.starts_with("Game 1. Puzzle.txt, easy 4x4 X: 0:09 played"), "{}", run.out);
    assert!(
        run.out.contains("\n1234..........") && run.out.contains("the main diagonal has two 1s")
    );
}
