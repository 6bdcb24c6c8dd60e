//! `solve`, with and without `--why`, and `count`.

use serde_json::{Value, json};

use crate::{PUZZLE, Run, SOLUTION, run};

/// A puzzle with one solution, one with none, a line that is no puzzle, and one with several.
fn mixed() -> String {
    let (none, several) = (PUZZLE.replacen('.', "6", 1), PUZZLE.replace(['1', '2'], "."));
    format!("{PUZZLE}\n{none}\n{}\n{several}\n", &PUZZLE[1..])
}

fn objects(stdout: &str) -> Vec<Value> {
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_exit_code_follows_the_worst_answer() {
    let answer = |code, answer| Run { code, stdout: format!("{answer}\n"), stderr: String::new() };
    assert_eq!(run(&["solve"], PUZZLE), answer(0, SOLUTION));
    assert_eq!(run(&["solve", "--why"], SOLUTION), answer(0, SOLUTION));
    assert_eq!(run(&["solve"], "1".repeat(81)), answer(1, "none"));
    assert_eq!(run(&["solve"], ".".repeat(81)), answer(1, "multiple"));
}

#[test]
fn a_bad_record_keeps_its_place_among_the_answers() {
    let Run { code, stdout, stderr } = run(&["solve"], mixed());
    assert_eq!((code, stdout), (2, format!("{SOLUTION}\nnone\nerror\nmultiple\n")));
    assert!(stderr.contains(":3: "), "{stderr}");
}

#[test]
fn a_long_batch_keeps_its_order_on_any_number_of_threads() {
    let expected = format!("{SOLUTION}\nnone\nerror\nmultiple\n").repeat(700);
    for threads in ["1", "3"] {
        assert!(run(&["solve", "--threads", threads], mixed().repeat(700)).stdout == expected);
    }
}

#[test]
fn solutions_are_written_in_any_format() {
    let csv = run(&["convert", "--to", "csv"], SOLUTION).stdout;
    let input = format!("{0}\n{PUZZLE}\n{0}\n", ".".repeat(81));
    assert_eq!(
        run(&["solve", "--to", "csv"], input).stdout,
        format!("multiple\n\n{csv}\nmultiple\n")
    );
}

#[test]
fn json_has_each_status_and_the_reasons_only_on_request() {
    let plain = objects(&run(&["solve", "--json"], mixed()).stdout);
    assert_eq!(plain[0], json!({"file": "-", "line": 1, "status": "unique", "solution": SOLUTION}));
    assert_eq!(plain[1], json!({"file": "-", "line": 2, "status": "none", "solution": null}));
    assert_eq!([&plain[2]["status"], &plain[3]["status"]], ["error", "multiple"]);
    insta::assert_snapshot!(run(&["solve", "--json", "--why"], mixed()).stdout);
}

#[test]
fn why_shows_the_cause_and_the_mend() {
    let hopeless = PUZZLE.replacen("..", "99", 1);
    insta::assert_snapshot!(run(&["solve", "--why"], mixed() + &hopeless).stdout);
}

#[test]
fn sparse_grids_are_explained() {
    let sparse = "\
.....6....59.....82....8....45........3........6..3.54...325..6..................
.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    let told = objects(&run(&["solve", "--why", "--json"], sparse).stdout);
    assert_eq!([&told[0]["status"], &told[1]["status"]], ["multiple", "none"]);
    assert!(told[0]["add"] != json!([]) && told[1]["conflict"] != json!([]));
}

#[test]
fn count_marks_a_number_that_reached_the_limit() {
    let two = include_str!("../examples/ambiguous.txt");
    for (limit, expected) in [("1", "1+\n"), ("2", "2+\n"), ("3", "2\n"), ("5000", "2\n")] {
        let expected = Run { code: 0, stdout: expected.into(), stderr: String::new() };
        assert_eq!(run(&["count", "--limit", limit], two), expected);
    }
    assert_eq!(run(&["count", "--limit", "2000"], ".".repeat(81)).stdout, "2000+\n");
    assert_eq!(run(&["count", "--limit", "2"], mixed()).stdout, "1\n0\nerror\n2+\n");
    assert_eq!(run(&["count", "--limit", "0"], PUZZLE).code, 2);
}

#[test]
fn count_calls_a_puzzle_unique_only_once_that_is_proved() {
    let told = |limit| {
        let told = objects(&run(&["count", "--json", "--limit", limit], mixed()).stdout);
        json!([0, 1, 3].map(|at| [&told[at]["status"], &told[at]["count"], &told[at]["complete"]]))
    };
    assert_eq!(told("2"), json!([["unique", 1, true], ["none", 0, true], ["multiple", 2, false]]));
    assert_eq!(
        told("1"),
        json!([["solvable", 1, false], ["none", 0, true], ["solvable", 1, false]])
    );
}
