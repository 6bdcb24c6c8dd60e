//! `--given` and `mass`

use serde_json::json;

use crate::{Run, run};

#[test]
fn json_gives_the_amounts_the_limiting_reagent_and_the_yield() {
    let args = ["--json", "C + S -> CS2", "-g", "C=3mol", "-g", "S=2mol", "-g", "CS2=0.5mol"];
    let object = &run(&args).objects()[0];
    let carbon = json!({
        "formula": "C", "coefficient": "1", "moles": 1.0, "grams": 12.011,
        "left_over": {"moles": 2.0, "grams": 24.022},
    });
    assert_eq!(object["reactants"][0], carbon);
    assert_eq!((&object["limiting"], &object["percent_yield"]), (&json!(["S"]), &json!(50.0)));
}

#[test]
fn amounts_that_cannot_be_worked_out_say_why() {
    let Run { code, stdout, stderr } = run(&["O2 -> O3", "--given", "N2=1g"]);
    assert_eq!((code, stdout.as_str()), (2, ""));
    assert!(stderr.contains("N2 is given, but is not in the equation"));

    let multiple = run(&["S + O2 -> SO2 + SO3", "--given", "S=1g"]);
    assert!(multiple.code == 1 && multiple.stderr.contains("type the coefficients"));
    let impossible = run(&["S -> O2", "--given", "S=1g"]);
    assert_eq!((impossible.code, impossible.stderr.as_str()), (1, ""));
}

#[test]
fn mass_answers_each_formula_and_goes_on_after_a_bad_one() {
    let Run { code, stdout, stderr } = run(&["mass", "rn2", "Rn2"]);
    assert!(code == 2 && stdout.starts_with("Rn2: 444 g/mol\n") && stdout.contains("[222]"));
    assert!(stderr.contains("did you mean Rn2?") && stderr.contains("no standard atomic weight"));

    let json = run(&["mass", "--json", "Qq", "S2"]);
    let sulfur = json!({
        "element": "S", "count": "2", "weight": 32.06, "is_standard": true,
        "grams": 64.12, "percent": 100.0,
    });
    let [bad, good] = &json.objects()[..] else { panic!("{json:?}") };
    assert_eq!((json.code, &bad["status"], &good["status"]), (2, &json!("error"), &json!("ok")));
    assert!(bad["input"] == "Qq" && bad["message"] == "`Qq` is not an element");
    assert_eq!((&good["molar_mass"], &good["elements"]), (&json!(64.12), &json!([sulfur])));
}
