//! Other sizes and variants, through every command.

use serde_json::{Value, json};

use crate::{PUZZLE, Run, run};

const SMALL: &str = "3 . . .\n. . . 2\n1 . . .\n. . . 1\n";
const SMALL_SOLUTION: &str = "3 2 1 4\n4 1 3 2\n1 4 2 3\n2 3 4 1\n";

fn cli(args: &str, input: &str) -> Run {
    run(&Vec::from_iter(args.split_whitespace()), input)
}

fn objects(args: &str, input: &str) -> Vec<Value> {
    cli(args, input).stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn whatever_generate_prints_is_solved_with_no_flag() {
    for kind in ["4x4", "6x6", "8x8", "x", "jigsaw", "killer", "6x6,killer", "12x12", "16x16"] {
        let ask = format!("generate --kind {kind} --level easy -n 2 --seed 1");
        let made = objects(&format!("{ask} --json"), "");
        assert!(made.len() == 2 && made.iter().all(|puzzle| puzzle["level"] == "easy"), "{kind}");
        for spelling in ["", "--to solo", "--to json", "--json"] {
            let solved = objects("solve --json", &cli(&format!("{ask} {spelling}"), "").stdout);
            for key in ["status", "size", "givens", "regions", "diagonal", "cages", "cells"] {
                let values =
                    |all: &[Value]| all.iter().map(|it| it[key].clone()).collect::<Vec<_>>();
                assert!(
                    !made[0][key].is_null() && values(&solved) == values(&made),
                    "{kind} {spelling} {key}"
                );
            }
        }
    }
}

#[test]
fn check_needs_the_flag_and_the_other_commands_give_a_note() {
    let unflagged = cli("check --why", SMALL_SOLUTION).stdout;
    assert!(unflagged.starts_with("no\n") && unflagged.contains("add --kind 4x4"), "{unflagged}");
    assert_eq!(cli("check --kind 4x4", SMALL_SOLUTION).stdout, "yes\n");
    let Run { code, stdout, stderr } = cli("solve --to grid", &format!("{SMALL}\n{SMALL}"));
    assert_eq!((code, stdout), (0, format!("{SMALL_SOLUTION}\n{SMALL_SOLUTION}")));
    assert_eq!(stderr.matches("read as 4x4").count(), 1, "{stderr}");
    assert_eq!(cli("solve --kind 4x4", SMALL).stderr, "");
}

#[test]
fn check_gives_the_reasons_of_any_kind() {
    let first = |args, input: &str| objects(args, input)[0]["problems"][0].clone();
    let diagonal = first("check --json --kind 4x4,x", SMALL_SOLUTION);
    assert_eq!(
        (&diagonal["unit"], &diagonal["cells"]),
        (&json!("diagonal"), &json!(["r2c2", "r4c4"]))
    );
    assert_eq!(
        first("check --json --kind 4x4", &SMALL_SOLUTION.replace('4', "5"))["kind"],
        "range"
    );
    assert_eq!(first("check --json --kind 6x6", SMALL_SOLUTION)["kind"], "shape");
    assert_eq!(cli("check --kind 6x6", SMALL_SOLUTION).stdout, "no\n");
}

#[test]
fn a_bare_answer_is_checked_by_its_puzzles_rules() {
    let killer = cli("generate --kind 4x4,killer --seed 1", "").stdout;
    let check = format!("check --json --puzzle {killer}");
    let answer = cli("solve --to grid", &killer).stdout;
    assert_eq!(objects(&check, &answer)[0]["status"], "yes");
    let renamed = answer.replace('1', "x").replace('4', "1").replace('x', "4");
    assert_eq!(objects(&check, &renamed)[0]["problems"][0]["kind"], "sum");
}

#[test]
fn an_answer_is_in_the_symbols_of_its_puzzle() {
    let letters = |text: &str| -> String {
        let letter =
            |sign: char| sign.to_digit(17).map_or(sign, |value| (b'@' + value as u8).into());
        text.chars().map(letter).collect()
    };
    let puzzle = cli("generate --kind 16x16 --level easy --seed 1", "").stdout;
    let solution = cli("solve", &puzzle).stdout;
    assert_eq!(solution.matches('G').count(), 16);
    assert_eq!(cli("solve", &letters(&puzzle)).stdout, letters(&solution));
}

#[test]
fn kinds_keep_their_places_among_classic_puzzles() {
    let Run { code, stdout, .. } =
        cli("count", &format!("{PUZZLE}\n2x2:p\n2x2:a\n2x2x:p\n{PUZZLE}\n"));
    assert_eq!((code, stdout.as_str()), (2, "1\n288\nerror\n48\n1\n"));
}

#[test]
fn a_search_stops_at_its_bound_and_names_the_flag() {
    let Run { code, stdout, stderr } = cli("count --max-steps 100", "2x2:p\n2x2x:p\n");
    assert_eq!((code, stdout.as_str()), (2, "error\n48\n"));
    assert!(stderr.contains("stopped after 100 steps; raise --max-steps"), "{stderr}");
}

#[test]
fn solve_says_why_a_kind_has_no_solution_or_several() {
    let none = &objects("solve --why --json --kind 4x4,x", SMALL)[0];
    assert_eq!((&none["status"], &none["cells"]), (&json!("none"), &Value::Null));
    assert!(none["conflict"].as_array().is_some_and(|givens| givens.len() > 1));
    let several = &objects("solve --why --json", "2x2:3f2_1g")[0];
    assert_eq!(
        (&several["status"], several["add"].as_array().unwrap().is_empty()),
        (&json!("multiple"), false)
    );
}

#[test]
fn no_rule_is_lost_in_silence() {
    let killer = cli("generate --kind 4x4,killer --seed 1", "").stdout;
    let refusals = [
        ("convert --to csv", killer.as_str(), "cannot hold cages"),
        ("convert --to line --canonical", &killer, "only an ordinary 9x9"),
        ("generate --kind jigsaw --to grid", "", "cannot hold regions"),
        ("solve --kind killer", PUZZLE, "cages need a Solo ID"),
        ("solve --kind thermo", PUZZLE, "`thermo` is not a known kind"),
    ];
    for (args, input, reason) in refusals {
        let Run { code, stdout, stderr } = cli(args, input);
        assert!(
            code == 2 && ["", "error\n"].contains(&&*stdout) && stderr.contains(reason),
            "{args}: {stderr}"
        );
    }
}
