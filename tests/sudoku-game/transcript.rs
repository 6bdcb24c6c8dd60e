//! What the line game prints.

use super::*;

const BOARD: &str = "    1 2 3   4 5 6   7 8 9
  + + + + + + + + + + + + +
A + 0 0 0 + 0 0 0 + 9 2 0 + A
B + 5 4 0 + 0 3 0 + 1 0 0 + B
C + 0 0 8 + 0 5 7 + 0 0 4 + C
  + + + + + + + + + + + + +
D + 0 5 0 + 0 8 0 + 0 0 3 + D
E + 9 0 3 + 0 4 6 + 8 0 0 + E
F + 1 0 0 + 3 0 0 + 0 4 0 + F
  + + + + + + + + + + + + +
G + 0 7 0 + 4 0 0 + 0 0 0 + G
H + 3 6 1 + 0 7 9 + 0 8 0 + H
I + 0 0 0 + 0 6 0 + 0 3 7 + I
  + + + + + + + + + + + + +
    1 2 3   4 5 6   7 8 9
";

#[test]
fn the_board_the_prompt_and_the_farewell_are_the_assignments() {
    let after = BOARD.replace("A + 0 0 0", "A + 0 0 6");
    for script in ["A3 6\nq\nA1 7\n", "a3=6\nQ\n", "r1c3 6", "\u{feff}Ａ３　６\r\n"] {
        let run = Home::new().play(script);
        assert_eq!(run.out, format!("{BOARD}{PROMPT}\n{after}{PROMPT}\nBYE!!\n"), "{script}");
        assert_eq!((run.err.as_str(), run.code), ("", Some(0)));
    }
}

#[test]
fn a_bad_line_gets_a_message_and_changes_nothing() {
    let script = "A7 1\nA10 5\nA3x 1\nA1 x\nJ1 1\nA1 12\nA1\nsolve\nexclude A1 7\nread row Z\nundo\n# fine\n";
    let home = Home::new();
    insta::assert_snapshot!(home.play(script).echoing(script).strip_prefix(BOARD).unwrap());
    assert!(!home.path("saves").exists());
}

#[test]
fn only_a_full_correct_grid_wins() {
    let (home, mut moves) = (Home::new(), solving_moves());
    assert!(home.play(&moves.concat()).out.ends_with("7 8 9\nYou are WIN~\nBYE!!\n"));
    let last = moves.pop().unwrap();
    assert!(!home.play(&moves.concat()).out.contains("WIN"));
    let wrong = home.resume("I7 1\n").out;
    assert!(
        wrong.contains("The grid is full, but not right. Digits clash: row I has two 1s: I4, I7")
    );
    assert!(!wrong.contains("WIN"));
    assert!(home.resume(&last).out.contains("WIN"));
}

#[test]
fn the_whole_game_can_be_played_without_seeing_the_board() {
    let script = "quiet\nA1 6\ncheck\nA1 0\nnote A1 67\nread row a\nread r2c1\nA2 3\nundo\nredo\n\
                  notes\nfill\nread box 1\nrestart\nnotes\nline\nhelp\n";
    insta::assert_snapshot!(Home::new().play(script).echoing(script).strip_prefix(BOARD).unwrap());
}

#[test]
fn a_line_that_is_not_text_is_passed_over() {
    let run = Home::new().run(&["puzzle.txt"], b"A1 7\nA2 \x001\n\xff\xfe\nA3 6\n");
    assert!(run.out.contains("That line is not text."));
    assert_eq!((run.board(), run.code), (starting("706"), Some(0)));
}

#[test]
fn input_with_no_line_in_sight_ends_the_game_with_its_moves_kept() {
    for (endless, told) in [("\0", "this is binary data"), ("x", "the line is longer than")] {
        let home = Home::new();
        let run = home.play(&format!("A1 7\n{}", endless.repeat((1 << 20) + 1)));
        assert!(run.err.starts_with(&format!("error: stdin:2: {told}")) && run.code == Some(2));
        assert_eq!(home.resume("").board(), starting("7"));
    }
}

#[test]
fn a_closed_pipe_ends_the_game_quietly_with_its_moves_kept() {
    let home = Home::new();
    let mut child = home.leave_running("A1 7\n");
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"A2 3\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert_eq!(home.resume("").board(), starting("73"));
}
