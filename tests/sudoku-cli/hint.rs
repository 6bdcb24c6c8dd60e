//! Help with a position: `hint`, and `explain` and `solve --why` from where the player is.

use serde_json::{Value, json};

use crate::{PUZZLE, SOLUTION, run};

/// `PUZZLE` as a HoDoKu line, with this in its first cell and these candidates removed.
fn position(first: &str, removed: &str) -> String {
    format!(":0000:x:{first}{}:{removed}::", &PUZZLE[1..])
}

fn object(args: &[&str]) -> Value {
    let done = run(&[args, &["--json"]].concat(), "");
    serde_json::from_str(&done.stdout).unwrap_or_else(|_| panic!("{done:?}"))
}

#[test]
fn each_stage_adds_to_the_one_before() {
    let [one, two, three] =
        ["1", "2", "3"].map(|stage| run(&["hint", "--stage", stage, PUZZLE], "").stdout);
    assert!(one.starts_with("Look at") && one.lines().count() == 1, "{one}");
    assert!(
        two.starts_with(&one) && two.contains("Hidden single") && !two.contains("So r"),
        "{two}"
    );
    assert!(three.starts_with(&two) && three.contains("So r"), "{three}");
    assert_eq!(run(&["hint", PUZZLE], "").stdout, three);
}

#[test]
fn a_mistake_comes_before_any_step() {
    for (line, kind, digit) in [(position("+6", ""), "entry", 6), (position(".", "711"), "note", 7)]
    {
        for command in [&["hint"][..], &["explain"], &["solve", "--why"]] {
            let args = [command, &[&line]].concat();
            assert_eq!(
                object(&args)["mistakes"],
                json!([{"kind": kind, "cell": "r1c1", "digit": digit}])
            );
            let text = run(&args, "").stdout;
            assert!(text.contains("r1c1") && !text.contains("given"), "{text}");
        }
        assert_eq!(
            (run(&["hint", &line], "").code, &object(&["hint", &line])["step"]),
            (1, &Value::Null)
        );
    }
}

#[test]
fn a_saved_game_is_read_with_its_entries() {
    let save = "../sudoku-game/version-1.json";
    let (steps, all) = (
        object(&["explain", save]),
        object(&["explain", run(&["convert", "--to", "line", save], "").stdout.trim()]),
    );
    assert_eq!(steps["puzzle"], all["puzzle"]);
    assert!(steps["steps"].as_array().unwrap().len() < all["steps"].as_array().unwrap().len());
}

#[test]
fn each_status_has_its_exit_code() {
    let (none, multiple) = (PUZZLE.replacen('.', "9", 1), ".".repeat(81));
    for (line, status, code) in [
        (PUZZLE, "step", 0),
        (SOLUTION, "solved", 0),
        (&none, "none", 1),
        (&multiple, "multiple", 1),
    ] {
        assert_eq!(
            (&object(&["hint", line])["status"], run(&["hint", line], "").code),
            (&json!(status), code)
        );
    }
}

#[test]
fn naming_the_puzzle_tells_entries_from_givens() {
    assert_eq!(object(&["hint", "so-far.txt"])["status"], "none");
    assert_eq!(object(&["hint", "--puzzle", PUZZLE, "so-far.txt"])["mistakes"][0]["cell"], "r1c1");
    let done = run(&["hint", "--puzzle", "puzzle.txt", "so-far.txt"], "");
    assert!(done.code == 2 && done.stderr.contains("another puzzle"), "{done:?}");
}

#[test]
fn a_step_already_made_in_the_marks_is_not_given_again() {
    let boards = run(&["explain", "--next-digit", "--boards", "stuck.txt"], "").stdout;
    let after_the_x_wing = &boards[boards.find("2. Hidden single").unwrap()..];
    let next = run(&["explain", "--next"], after_the_x_wing).stdout;
    assert!(next.starts_with("1. Hidden single") && next.contains("r2c4 is 8"), "{next}");
}

#[test]
fn all_lists_every_step_and_a_technique_only_its_own() {
    let steps = |args: &[&str]| {
        object(&[&["hint", "chain.txt"], args].concat())["steps"].as_array().unwrap().clone()
    };
    let (all, chains) = (steps(&["--all"]), steps(&["--technique", "w-wing"]));
    assert!(!chains.is_empty() && all.len() > chains.len());
    for step in &chains {
        assert!(step["technique"] == "W-Wing" && all.contains(step), "{step}");
        assert!(step["eureka"].is_string() && step["links"][0]["strong"] == true, "{step}");
    }
    assert_eq!(
        run(&["hint", "--technique", "jellyfish", SOLUTION.replacen('7', ".", 1).as_str()], "")
            .stdout,
        "Jellyfish does not apply now.\n"
    );
}

#[test]
fn teaching_changes_the_steps_and_not_the_rating() {
    let (scale, taught) =
        (object(&["explain", "chain.txt"]), object(&["explain", "--teach", "chain.txt"]));
    assert_ne!(scale["steps"][0]["technique"], taught["steps"][0]["technique"]);
    assert_eq!((&scale["rating"], &json!(true)), (&taught["rating"], &taught["complete"]));
}
