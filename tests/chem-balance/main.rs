//! `chem-balance`, end to end.

use assert_cmd::Command;
use assert_cmd::assert::Assert;

fn run(args: &[&str]) -> Assert {
    Command::new(env!("CARGO_BIN_EXE_chem-balance")).args(args).assert()
}

#[test]
fn the_assignment_prints_methane_and_oxygen() {
    run(&[])
        .success()
        .stdout("Methane (CH4) required: 2.5 mol\nOxygen (O2) required: 5 mol\n")
        .stderr("");
}

#[test]
fn amounts_have_no_float_noise() {
    run(&["--water", "0.3"])
        .stdout("Methane (CH4) required: 0.15 mol\nOxygen (O2) required: 0.3 mol\n");
}

#[test]
fn a_bad_amount_is_a_clear_error() {
    let refused = run(&["--water", "-1"]).code(2).stdout("");
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("cannot be negative"));
}

#[test]
fn steps_show_the_working() {
    insta::assert_snapshot!(String::from_utf8_lossy(
        &run(&["--steps"]).success().get_output().stdout
    ));
}
