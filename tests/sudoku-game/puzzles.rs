//! Where puzzles come from.

use std::collections::HashSet;

use super::*;

#[test]
fn with_no_arguments_a_built_in_puzzle_is_drawn_at_random() {
    let home = Home::new();
    let boards: HashSet<_> = (0..12).map(|_| home.run(&[], "q\n").board()).collect();
    assert!((2..=10).contains(&boards.len()));
}

#[test]
fn a_seed_fixes_the_generated_puzzle() {
    let board = |args: &[&str]| Home::new().run(args, "").board();
    assert_eq!(board(&["--seed", "5"]), board(&["--level", "medium", "--seed", "5"]));
    assert_ne!(board(&["--seed", "5"]), board(&["--seed", "6"]));
    assert!(Home::new().run(&["--level", "hard"], "status\n").out.contains(", hard: "));
}

#[test]
fn any_playable_puzzle_of_a_folder_may_be_drawn() {
    let home = Home::new();
    fs::create_dir(home.path("set")).unwrap();
    fs::write(home.path("set/a.txt"), [PUZZLE, &starting("6"), &starting("7")].join("\n")).unwrap();
    fs::write(home.path("set/b.txt"), starting("73")).unwrap();
    let draw = |seed: u8| home.run(&["set", "--seed", &seed.to_string()], "").board();
    assert_eq!((0..16).map(draw).collect::<HashSet<_>>(), ["", "7", "73"].map(starting).into());
    assert_eq!(draw(3), draw(3));
}

#[test]
fn a_puzzle_that_cannot_be_played_is_refused_with_the_reason() {
    let puzzles = [&starting("9"), &starting("6"), SOLUTION, "1 2 3\n4 5 6\n", ""];
    let told = puzzles.map(|puzzle| {
        let run = Home::with(puzzle).play("A2 3\n");
        assert_eq!((run.out.as_str(), run.code), ("", Some(2)));
        run.err
    });
    insta::assert_snapshot!(told.concat());
    assert!(Home::new().run(&["absent.txt"], "").err.starts_with("error: absent.txt: "));
}

#[test]
fn a_puzzle_with_several_solutions_warns_and_any_of_them_wins() {
    for script in ["E3 3\nE4 7\nF3 7\nF4 3\n", "E3 7\nE4 3\nF3 3\nF4 7\n"] {
        let run = Home::with(TWO_SOLUTIONS).play(script);
        assert!(run.out.ends_with("You are WIN~\nBYE!!\n"));
        assert!(run.err.starts_with("warning: this puzzle has several solutions"));
    }
}

#[test]
fn a_position_opens_with_its_entries_and_marks() {
    // HoDoKu's line: a 6 entered in A1, which is wrong, and the 1 crossed out of A4.
    let home = Home::with(&format!(":0000:x:+6{}:114::", PUZZLE[1..].replace('0', ".")));
    let run = home.play("quiet\nread A1\nread A4\ncheck\nA1 0\nfill\nread A4\n");
    let told: Vec<_> = run.out.split(PROMPT).skip(2).map(str::trim).collect();
    assert_eq!(told[..3], ["A1 holds 6.", "A4 notes 8.", "Nothing clashes yet, but A1 is wrong."]);
    assert_eq!(told[5], "A4 notes 6 8.");
}

#[test]
fn a_save_opens_as_a_position() {
    let home = Home::new();
    home.play("A1 7\n");
    assert!(home.run(&["saves/1.json"], "read A1\n").out.contains("A1 holds 7."));
}
