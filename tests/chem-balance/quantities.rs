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

#[test]
fn json_gives_each_answer_unrounded_in_the_order_asked() {
    let args = ["C + S -> CS2", "-g", "S=3.0 mol", "--find", "CS2=? mmol", "--find", "C=? mol"];
    let found = json!([
        {"species": "CS2", "value": 750.0, "unit": "mmol", "rounded": "7.5e2"},
        {"species": "C", "value": 1.5, "unit": "mol", "rounded": "1.5"},
    ]);
    assert_eq!(
        run(&[&args[..], &["--yield", "50%", "--json"]].concat()).objects()[0]["found"],
        found
    );
}

#[test]
fn amount_tells_a_formula_from_a_sample() {
    assert_eq!(
        run(&["amount", "S", "64.12", "g", "--find", "? mol"]),
        Run::printing("S: 2.000 mol\n")
    );
    assert_eq!(run(&["amount", "-73 C", "--find", "? K"]).stdout, "200 K (unrounded 200.15)\n");
    let bad = run(&["amount", "--json", "Qq", "1 g"]);
    assert_eq!((bad.code, &bad.objects()[0]["span"]), (2, &json!([0, 2])));
}

#[test]
fn formula_exits_with_1_when_the_data_fit_nothing() {
    let fit = run(&["formula", "--json", "C=92.3%", "H=rest", "--molar-mass", "78"]);
    let object = &fit.objects()[0];
    assert_eq!(
        json!([fit.code, object["empirical"], object["molecular"]]),
        json!([0, "CH", "C6H6"])
    );
    assert_eq!(run(&["formula", "Fe=55.8g", "O=18.3g"]).code, 1);
}

#[test]
fn steps_are_data_in_json() {
    let object =
        &run(&["amount", "S", "64.12 g", "--find", "? mol", "--steps", "--json"]).objects()[0];
    let operand = |number, unit, cancels| json!({"number": number, "units": [{"unit": unit, "of": "S", "cancels": cancels}]});
    let chain = json!({
        "factors": [
            {"above": operand("64.12", "g", true), "below": null},
            {"above": operand("1", "mol", false), "below": operand("32.06", "g", true)},
        ],
        "result": operand("2", "mol", false),
    });
    assert_eq!(object["steps"][0]["blocks"][0], json!({"chain": chain}));
}

#[test]
fn the_working_compares_the_reactants_and_finds_the_yield() {
    let givens = ["-g", "Al=5.4g", "-g", "Cl2=14.2g", "-g", "AlCl3=15g"];
    insta::assert_snapshot!(run(&[&["--steps", "Al + Cl2 -> AlCl3"][..], &givens].concat()).stdout);
}
