//! Hints in the line game.

use super::*;

#[test]
fn a_hint_says_where_then_which_technique_then_the_step() {
    let script = "hint\nhint\nhint\nhint\n";
    insta::assert_snapshot!(Home::new().play(script).echoing(script));
}

#[test]
fn a_wrong_entry_is_named_first_though_it_clashes_with_nothing() {
    let run = Home::new().play("A1 6\nA2 3\nhint\n");
    assert!(run.out.contains("Hint 1 of 3: The 6 in A1 is wrong."), "{}", run.out);
}

#[test]
fn hints_alone_finish_a_puzzle_with_several_solutions() {
    for puzzle in [TWO_SOLUTIONS, &starting(&"0".repeat(27))] {
        let run = Home::with(puzzle).play(&format!("quiet\n{}", "hint\n".repeat(2000)));
        assert!(run.out.ends_with("You are WIN~\nBYE!!\n"));
    }
}

#[test]
fn following_only_the_hints_wins_a_puzzle_of_each_level() {
    for level in ["easy", "medium", "hard", "diabolical"] {
        let script = format!("quiet\n{}", "hint\n".repeat(2000));
        let run = Home::new().run(&["--level", level, "--seed", "1"], script);
        assert!(run.out.ends_with("You are WIN~\nBYE!!\n"), "{level}");
        assert!(!run.out.contains("No technique") && !run.out.contains("wrong"), "{level}");
    }
}

#[test]
fn check_and_hints_catch_a_true_digit_that_was_crossed_out() {
    let script = "quiet\nfill\nnote A1 6\ncheck\nhint\nhint\nhint\nhint\ncheck\n";
    let played = Home::new().play(script).echoing(script);
    insta::assert_snapshot!(played[played.find(PROMPT).unwrap()..]);
}
