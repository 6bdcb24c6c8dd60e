//! `generate`, judged by `rate`.

use std::fs;

use crate::{Run, run};

fn generate(args: &str) -> Run {
    run(&Vec::from_iter(["generate"].into_iter().chain(args.split_whitespace())), "")
}

#[test]
fn puzzles_are_rated_as_asked() {
    let asks = [
        ("--level Easy", "\teasy\t"),
        ("--level diabolical --rating ..6.5", "\tdiabolical\t"),
        ("--rating 2.6", "\t2.6\t"),
        ("--technique xy-wing --symmetry diagonal", "\tXY-Wing"),
    ];
    for (ask, rated) in asks {
        let Run { code, stdout, stderr } = generate(&format!("-n 3 --seed 1 {ask}"));
        assert_eq!((code, stderr.as_str()), (0, ""));
        assert_eq!(run(&["rate"], stdout).stdout.matches(rated).count(), 3, "{ask}");
    }
}

#[test]
fn the_clues_have_the_symmetry_asked_for() {
    let pattern = |ask| generate(ask).stdout.trim().replace(char::is_numeric, "x").into_bytes();
    let reads_back = |cells: &[u8]| cells.iter().eq(cells.iter().rev());
    assert!(reads_back(&pattern("--seed 1")));
    assert!(pattern("--seed 1 --symmetry mirror").chunks(9).all(reads_back));
    assert!(!reads_back(&pattern("--seed 1 --symmetry none")));
}

#[test]
fn a_seed_gives_the_same_puzzles_for_any_threads_and_count() {
    for ask in ["--seed 5", "--seed 5 --level medium"] {
        let many = generate(&format!("{ask} -n 70 --threads 4")).stdout;
        assert_eq!(many.lines().count(), 70);
        assert_eq!(generate(&format!("{ask} -n 70 --threads 1")).stdout, many);
        assert_eq!(generate(&format!("{ask} -n 5")).stdout, many[..5 * 82]);
        assert_eq!(generate(&format!("{ask} -n 0")).stdout, "");
    }
}

#[test]
fn without_a_seed_two_runs_differ() {
    assert_ne!(generate("").stdout, generate("").stdout);
}

#[test]
fn puzzles_are_written_in_any_format() {
    let lines = generate("-n 2 --seed 1").stdout;
    assert_eq!(generate("-n 2 --seed 1 --to pretty"), run(&["convert", "--to", "pretty"], lines));
    assert_eq!(generate("--to sdk").stdout.lines().count(), 9);
}

#[test]
fn what_cannot_be_made_is_refused() {
    let refusals = [
        ("--level easy --rating 7..8", "no puzzle is easy"),
        ("--rating 1.3", "try 1.2 or 1.5"),
        ("--technique exocet", "x-wing"),
        ("-n 2 --to sdk", "holds one grid"),
        ("--tries 0", "--tries"),
    ];
    for (ask, reason) in refusals {
        let Run { code, stdout, stderr } = generate(ask);
        assert_eq!((code, stdout.as_str()), (2, ""));
        assert!(stderr.contains(reason), "{stderr}");
    }
}

#[test]
fn giving_up_keeps_the_puzzles_found() {
    let all = generate("-n 50 --level medium --seed 1").stdout;
    let Run { code, stdout, stderr } = generate("-n 50 --level medium --seed 1 --tries 4");
    let found = stdout.lines().count();
    assert!(code == 2 && found > 0 && all.starts_with(&stdout));
    let message = format!("error: gave up on puzzle {} of 50 after 4 attempts;", found + 1);
    assert!(stderr.starts_with(&message), "{stderr}");
}

#[test]
fn giving_up_with_nothing_spares_an_older_file() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&file, "older").unwrap();
    let ask = ["generate", "--technique", "jellyfish", "--seed", "1", "--tries", "1", "-o"];
    let failed = run(&[&ask[..], &[file.to_str().unwrap()]].concat(), "");
    assert!(failed.code == 2 && failed.stderr.contains("after 1 attempt;"));
    assert_eq!(fs::read_to_string(file).unwrap(), "older");
}

#[test]
fn json_holds_the_puzzle_and_what_a_setter_wants_to_know() {
    let line = generate("--level easy --seed 1").stdout;
    let json: serde_json::Value =
        serde_json::from_str(&generate("--level easy --seed 1 --json").stdout).unwrap();
    assert_eq!(json["puzzle"], line.trim());
    assert_eq!(json["solution"], run(&["solve"], &line).stdout.trim());
    assert_eq!(json["clues"], line.matches(char::is_numeric).count());
    assert_eq!((json["level"].as_str(), json["rating"].as_f64()), (Some("easy"), Some(1.2)));
}

#[test]
fn the_givens_are_as_many_as_asked_and_where_the_pattern_has_them() {
    let pattern = |line: String| line.replace(char::is_numeric, "x");
    let model = generate("--clues 27 --seed 1").stdout;
    assert_eq!(model.matches(char::is_numeric).count(), 27);
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    for text in [pattern(model.clone()), run(&["convert", "--to", "json"], &model).stdout] {
        fs::write(&file, text).unwrap();
        let made =
            run(&["generate", "--seed", "2", "--pattern", file.to_str().unwrap()], "").stdout;
        assert!(made != model && pattern(made) == pattern(model.clone()));
    }
}

#[test]
fn twins_have_one_canonical_form() {
    let puzzle = generate("--seed 1").stdout;
    let twin: String = puzzle.trim().chars().rev().collect();
    let form = |text: &str| run(&["convert", "--to", "line", "--canonical"], text).stdout;
    assert!(form(&puzzle) == form(&twin) && form(&puzzle) < puzzle);
    assert_ne!(form(&puzzle), form(&generate("--seed 2").stdout));
}
