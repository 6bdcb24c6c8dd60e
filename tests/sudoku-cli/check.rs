//! `check`: reasons, many files, and what every batch command does with pipes and threads.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{PUZZLE, Run, SOLUTION, run};

fn objects(args: &[&str], input: &str) -> Vec<Value> {
    run(args, input).stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn why_names_every_broken_rule_and_marks_its_cells() {
    let files = ["pseudoku_1.txt", "pseudoku_2.txt", "pseudoku_3.txt", "sudoku_1.txt"];
    insta::assert_snapshot!(run(&[&["check", "--why"], &files[..]].concat(), "").stdout);
}

#[test]
fn why_tells_of_empty_cells_swaps_strays_and_unmarked_labels() {
    let rows: String = (0..9).map(|row| format!("{}\n", &SOLUTION[9 * row..][..9])).collect();
    let inputs = [
        PUZZLE.to_owned(),
        PUZZLE.replacen('.', "9", 1),
        SOLUTION.replacen("73", "37", 1),
        SOLUTION.replacen('6', "b", 1),
        format!("123456789\n{rows}"),
    ];
    insta::assert_snapshot!(inputs.map(|input| run(&["check", "--why"], input).stdout).concat());
}

#[test]
fn json_has_an_object_for_each_record() {
    let wrong = SOLUTION.replacen('7', "3", 1);
    let input =
        format!("{SOLUTION}\n{wrong}\n{wrong} {wrong}\n{}\n", SOLUTION.replacen('7', ".", 1));
    let [yes, no, error, unfinished] = &objects(&["check", "--json"], &input)[..] else { panic!() };
    assert_eq!(
        *yes,
        json!({"file": "-", "line": 1, "status": "yes", "problems": [], "mend": null})
    );
    let keys = ["kind", "unit", "index", "digit", "cells"];
    let brief = |problem: &Value| json!(keys.map(|key| &problem[key]));
    assert_eq!(
        json!(no["problems"].as_array().unwrap().iter().map(brief).collect::<Vec<_>>()),
        json!([
            ["repeat", "row", 1, 3, ["r1c1", "r1c2"]],
            ["repeat", "column", 1, 3, ["r1c1", "r8c1"]],
            ["repeat", "box", 1, 3, ["r1c1", "r1c2"]],
        ])
    );
    assert_eq!(json!([error["status"], error["line"]]), json!(["error", 3]));
    assert_eq!(brief(&unfinished["problems"][0]), json!(["empty", null, null, null, ["r1c1"]]));
    for (file, kind) in [("pseudoku_3.txt", "shape"), ("pseudoku_4.txt", "range")] {
        assert_eq!(objects(&["check", "--json", file], "")[0]["problems"][0]["kind"], kind);
    }
}

#[test]
fn a_bad_file_does_not_stop_the_rest() {
    let done = run(&["check", "--summary", "sudoku_1.txt", "gone.txt", "pseudoku_1.txt"], "");
    assert_eq!((done.code, done.stdout.as_str()), (2, "sudoku_1.txt: yes\npseudoku_1.txt: no\n"));
    assert!(done.stderr.starts_with("error: gone.txt: "), "{}", done.stderr);
    assert!(done.stderr.ends_with("\n1 yes, 1 no, 1 error\n"), "{}", done.stderr);
}

#[test]
fn a_bad_record_keeps_the_answers_aligned() {
    let input = format!("puzzle,solution\n{PUZZLE},{SOLUTION}\n{PUZZLE},\n{PUZZLE},{PUZZLE}\n");
    let stderr = "error: -:3: there is no grid in column `solution`\n".into();
    assert_eq!(run(&["check"], &input), Run { code: 2, stdout: "yes\nerror\nno\n".into(), stderr });
    assert_eq!(run(&["check", "-H"], &input).stdout, "-: yes\n-:3: error\n-:4: no\n");
    assert_eq!(run(&["check", "--column", "puzzle"], &input).stdout, "no\nno\nno\n");
}

#[test]
fn a_folder_is_read_in_order_without_its_hidden_files() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("a")).unwrap();
    for (name, grid) in [("b.txt", PUZZLE), ("a/c.txt", SOLUTION), (".DS_Store", "\0")] {
        std::fs::write(folder.path().join(name), grid).unwrap();
    }
    let path = folder.path().to_str().unwrap();
    let done = run(&["check", path], "");
    assert_eq!(done.stdout.replace(path, "").replace('\\', "/"), "/a/c.txt: yes\n/b.txt: no\n");
    assert_eq!(done.code, 1);
    let empty = tempfile::tempdir().unwrap();
    let done = run(&["check", empty.path().to_str().unwrap()], "");
    assert!(done.code == 2 && done.stderr.contains("no file to read"), "{done:?}");
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    for (typed, meant) in [("chek", "check"), ("Convert", "convert"), ("expl", "explain")] {
        let done = run(&[typed, "sudoku_1.txt"], "");
        assert!(
            done.code == 2 && done.stderr.contains(&format!("`sudoku-cli {meant}`")),
            "{done:?}"
        );
    }
    assert!(!run(&["chek.t"], "").stderr.contains("did you mean"));
}

#[test]
fn any_number_of_threads_gives_the_same_answers() {
    let is_valid = |number: u32| number.count_ones().is_multiple_of(2);
    let spell = |yes, no| -> String {
        (0..9000).map(|number| format!("{}\n", if is_valid(number) { yes } else { no })).collect()
    };
    for threads in ["1", "5"] {
        let done = run(&["check", "--threads", threads], spell(SOLUTION, PUZZLE));
        assert!(done.stdout == spell("yes", "no"));
    }
}

#[test]
fn a_piped_line_is_answered_at_once_and_a_closed_pipe_is_quiet() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-cli"));
    command.args(["check", "--threads", "1"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{SOLUTION}").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(answer.unwrap().unwrap(), "yes");
    while writeln!(input, "{SOLUTION}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
