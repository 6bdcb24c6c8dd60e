//! `oxidation`, `ionic` and the half-reaction method.

use serde_json::json;

use crate::run;

#[test]
fn oxidation_takes_formulas_and_equations() {
    let run = run(&["oxidation", "--json", "Na2S4O6", "Zn + Ag^+ -> Zn^2+ + Ag", "CuFeS2"]);
    let [formula, equation, undecided] = &run.objects()[..] else { panic!("{run:?}") };
    assert_eq!(formula["numbers"], json!({"Na": "1", "S": "5/2", "O": "-2"}));
    let keys = ["oxidised", "reduced", "reducing_agents", "oxidising_agents", "electrons"];
    assert_eq!(
        json!(keys.map(|key| &equation[key])),
        json!([["Zn"], ["Ag"], ["Zn"], ["Ag^+"], "2"])
    );
    assert_eq!((run.code, &undecided["status"]), (1, &json!("undecided")));
}

#[test]
fn oxidation_joins_the_words_of_an_unquoted_equation() {
    assert_eq!(run(&["oxidation", "K", "+", "F2", "=", "KF"]), run(&["oxidation", "K + F2 = KF"]));
}

#[test]
fn ionic_gives_the_net_equation_and_the_spectators() {
    let object = &run(&["ionic", "--json", "AgNO3 + KI -> AgI + KNO3"]).objects()[0];
    assert_eq!(object["products"], json!([{"formula": "AgI(s)", "coefficient": "1"}]));
    assert_eq!(object["spectators"], json!(["NO3^-", "K^+"]));
    assert_eq!(object["notes"][1], "AgI is insoluble, by the school rules");
}

#[test]
fn amounts_follow_the_rule_that_chose_the_balance() {
    let equation = "MnO4^- + H2O2 -> Mn^2+ + O2";
    let run = run(&["--json", "--acidic", equation, "-g", "MnO4^-=2mol", "--find", "O2=? mol"]);
    let object = &run.objects()[0];
    assert_eq!(
        json!([run.code, object["rules"], object["found"][0]["value"]]),
        json!([1, ["redox"], 5.0])
    );
}

#[test]
fn steps_in_base_end_with_hydroxide() {
    insta::assert_snapshot!(run(&["--basic", "--steps", "Cl2 -> Cl^- + ClO3^-"]).stdout);
}

#[test]
fn the_matrix_method_is_there_on_request() {
    let steps = |flag| run(&["--acidic", flag, "NO3^- -> NO"]).stdout;
    assert!(steps("--steps").starts_with("1. Write the half-reaction, a reduction."));
    assert!(steps("--matrix").starts_with("1. Give each species an unknown"));
}

#[test]
fn in_latex_every_line_is_a_formula_or_a_comment() {
    for args in [
        &["S + O2 -> SO2 + SO3"][..],
        &["Tl^+ -> Tl^3+"],
        &["--acidic", "NO3^- -> NO", "-g", "NO=3.0 g", "--find", "NO3^-=10 g, ? %"],
        &["O2 -> O3", "-g", "O2=3 g", "-g", "O3=1 g"],
        &["check", "O2 -> O3"],
        &["mass", "H2O"],
        &["formula", "C=92.3%", "H=rest"],
        &["oxidation", "MnO4^-", "Zn + Ag^+ -> Zn^2+ + Ag"],
        &["ionic", "AgNO3 + KI -> AgI + KNO3"],
    ] {
        let output = run(&[args, &["--to", "latex", "--steps"]].concat()).stdout;
        assert!(!output.is_empty(), "{args:?}");
        for line in output.lines() {
            let line = line.replace(r"\%", "");
            let typeset = line.split('%').next().unwrap().trim();
            let is_answer_word = typeset.ends_with(':') && !typeset.contains(' ');
            let is_formula = typeset.contains(r"\mathrm{") && !typeset.contains(['#', '>']);
            assert!(typeset.is_empty() || is_answer_word || is_formula, "{line}");
        }
    }
}
