//! Equations given as arguments.

use serde_json::json;

use crate::{Run, run};

#[test]
fn the_exit_code_follows_the_status() {
    let cases = [
        ("O2 -> O3", "balanced", 0),
        ("S + O2 -> SO2 + SO3", "multiple", 1),
        ("KF + K -> F2", "wrong-side", 1),
        ("KF -> K", "impossible", 1),
        ("KF -> Kq", "error", 2),
    ];
    for (equation, status, code) in cases {
        let json = run(&["--json", equation]);
        let object = &json.objects()[0];
        assert_eq!((run(&[equation]).code, json.code), (code, code), "{equation}");
        assert_eq!(object["status"], status);
        assert_eq!(object["message"] == "", status == "balanced");
    }
}

#[test]
fn json_has_the_species_in_order_with_added_ones_last() {
    let term = |coefficient, formula| json!({"formula": formula, "coefficient": coefficient});
    let expected = json!({
        "input": "IO3- = I2",
        "status": "balanced",
        "equation": "2 IO₃⁻ + 12 H⁺ + 10 e⁻ → I₂ + 6 H₂O",
        "reactants": [term("2", "IO3^-"), term("12", "H^+"), term("10", "e^-")],
        "products": [term("1", "I2"), term("6", "H2O")],
        "message": "",
        "notes": [],
    });
    assert_eq!(run(&["--json", "--acidic", "--to=unicode", "IO3- = I2"]).objects(), [expected]);
    let multiple = &run(&["--json", "S + O2 -> SO2 + SO3"]).objects()[0];
    assert_eq!(multiple["reactions"], json!(["S + O2 -> SO2", "2 S + 3 O2 -> 2 SO3"]));
}

#[test]
fn arguments_are_several_equations_or_the_words_of_one() {
    assert_eq!(run(&["O2=O3", "H -> H2"]), Run::printing("3 O2 -> 2 O3\n2 H -> H2\n"));
    assert_eq!(run(&["K", "+", "F2", "=", "KF"]), Run::printing("2 K + F2 -> 2 KF\n"));
    assert_eq!(run(&["O2=", "=O3"]).stdout, "");
}

#[test]
fn an_argument_with_no_arrow_suggests_the_command_that_was_meant() {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    for (argument, advice) in [("K + F2 -", "in quotes"), (manifest, "--file"), ("KF", "mass")] {
        assert!(run(&[argument]).stderr.contains(advice), "{argument}");
    }
    assert!(run(&["K + F2"]).stderr.contains("the products\n"));
}

#[test]
fn the_underline_stands_below_the_fault_however_long_or_wide_the_text() {
    let below = |text: &str| run(&[text]).stderr.lines().skip(1).collect::<Vec<_>>().join("\n");
    assert_eq!(below("Ｏ₂ → Qq\x1b"), "  Ｏ₂ → Qq\\u{1b}\n        ^^");
    let many = "H2 + ".repeat(12);
    assert_eq!(
        below(&format!("{many}{many}Qq + {many}H = H")),
        format!("  ...{many}Qq + {}H2...\n     {}^^", &many[5..], " ".repeat(60))
    );
    assert_eq!(below(""), "");
}

#[test]
fn steps_lead_to_every_outcome() {
    let equations =
        ["Ni0.5O + H+ + e- -> Ni + H2O", "S + O2 -> SO2 + SO3", "KF + K -> F2", "K = F"];
    insta::assert_snapshot!(run(&[&["--steps"][..], &equations].concat()).stdout);
}

#[test]
fn a_json_error_has_its_span_in_characters_and_the_mended_line() {
    let object = &run(&["--json", "H₂ + Cl₂ → HCL"]).objects()[0];
    assert_eq!(json!([object["span"], object["mended"]]), json!([[13, 14], "H₂ + Cl₂ → HCl"]));
}
