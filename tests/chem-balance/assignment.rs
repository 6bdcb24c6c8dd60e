//! The methane assignment.

use serde_json::json;

use crate::{Run, run};

#[path = "../../crates/chem-balance/examples/methane.rs"]
#[expect(dead_code, reason = "its `main` is not called here")]
mod example;

#[test]
fn the_assignment_prints_methane_and_oxygen() {
    let lines = "Methane (CH4) required: 2.5 mol\nOxygen (O2) required: 5 mol\n";
    assert_eq!(run(&[]), Run::printing(lines));
    assert_eq!(
        run(&["--json"]).objects(),
        [json!({"status": "balanced", "methane": 2.5, "oxygen": 5.0})]
    );
}

#[test]
fn the_example_prints_what_the_program_does() {
    let mut printed = Vec::new();
    example::write_answer(&mut printed).unwrap();
    assert_eq!(run(&[]), Run::printing(str::from_utf8(&printed).unwrap()));
}

#[test]
fn amounts_have_no_float_noise() {
    let lines = "Methane (CH4) required: 0.15 mol\nOxygen (O2) required: 0.3 mol\n";
    assert_eq!(run(&["--water", "0.3"]), Run::printing(lines));
}

#[test]
fn a_bad_amount_is_a_clear_error() {
    let Run { code, stdout, stderr } = run(&["--water", "-1"]);
    assert_eq!((code, stdout.as_str()), (2, ""));
    assert!(stderr.contains("cannot be negative"));
}

#[test]
fn steps_show_the_working() {
    insta::assert_snapshot!(run(&["--steps"]).stdout);
}
