//! Texts that are refused.

use super::check;
use crate::{ParseErrorKind, Species, parse};

#[test]
fn an_error_names_its_cause_and_underlines_it() {
    let table = r#""" ⊢ Empty `""`
        N2 + H2 NH3          ⊢ MissingArrow `N2 + H2 NH3`
        S → SO2 → SO3        ⊢ SecondArrow `→`
        S=SO2=SO3            ⊢ SecondArrow `=`
        S = SO2 -> SO3       ⊢ SecondArrow `->`
        S -> SO2; C -> CO    ⊢ SecondArrow `->`
        N2 + H2 ⟶            ⊢ EmptySide(Right) `⟶`
        = NH3                ⊢ EmptySide(Left) `=`
        heat -> NH3          ⊢ EmptySide(Left) `->`
        N2 + + H2 -> NH3     ⊢ MissingSpecies `+`
        N2 + H2 + -> NH3     ⊢ MissingSpecies `+`
        N2 + 3 -> NH3        ⊢ MissingFormula `3`
        N₂ H₂ -> NH3         ⊢ MissingPlus `H`
        KF 2H2O -> KF        ⊢ MissingPlus `2`
        KF-2H2O -> KF        ⊢ MissingPlus `H`
        CH3 - OH -> CO       ⊢ UnclearDash `-`
        N₂ → Qq₂             ⊢ UnknownElement("Qq") `Qq`
        methane -> C         ⊢ Name("methane") `methane`
        C -> Zinc oxide + O2 ⊢ Name("Zinc oxide") `Zinc oxide`
        nacl -> Na           ⊢ LowerCase("nacl") `nacl`
        H2 + cO2 -> H2O      ⊢ LowerCase("cO2") `cO2`
        CH3(cooh) -> C       ⊢ LowerCase("cooh") `cooh`
        Cr(acac)3 -> Cr      ⊢ LowerCase("acac") `acac`
        H2 + O2 -> ?         ⊢ EmptySide(Right) `->`
        H²O -> H             ⊢ Raised `²O`
        2(3CaO*SiO2) -> Ca   ⊢ Coefficient `3`
        U + n -> Ba          ⊢ Isotope `n`
        1,5O2 -> O3          ⊢ Comma `,`
        S = SO2 | C = CO     ⊢ SecondArrow `=`
        2 Oxygen -> O        ⊢ Name("Oxygen") `Oxygen`
        (CF2)n -> C          ⊢ Variable('n') `n`
        CxHy -> C            ⊢ Variable('x') `Cx`
        CeO2-δ -> Ce         ⊢ Variable('δ') `δ`
        KF*xH2O -> KF        ⊢ Variable('x') `x`
        Cr(III) -> Cr        ⊢ OxidationState("(III)") `(III)`
        Cu(I)Cl -> Cu        ⊢ OxidationState("(I)") `(I)`
        Cr^{III} -> Cr       ⊢ Charge `^{III}`
        KBr(S) -> K          ⊢ MistypedState("(S)") `(S)`
        Br2 (I) -> Br        ⊢ MistypedState("(I)") `(I)`
        Co-60 -> Ni          ⊢ Isotope `Co-60`
        [99H] -> H           ⊢ Isotope `[99H]`
        ^{4}_{2}He -> H      ⊢ Isotope `^`
        Mg(NO3 + H -> Mg     ⊢ Unclosed('(') `(`
        \ce{H2 -> H          ⊢ Unclosed('{') `{`
        Mg(NO3]2 -> Mg       ⊢ Mismatched { open: '(', close: ']' } `]`
        MgNO3)2 -> Mg        ⊢ Unopened(')') `)`
        Mg() -> Mg           ⊢ Unopened(')') `)`
        0 H2 -> H            ⊢ Zero `0`
        1/0 H2 -> H          ⊢ Zero `1/0`
        H0.0 -> H            ⊢ Zero `0.0`
        Cr^3 -> Cr           ⊢ Raised `^3`
        H -> e+              ⊢ Charge `e+`
        Ni0,97O -> Ni        ⊢ Comma `,`
        H2, O2 -> H          ⊢ Comma `,`
        H2 \foo H            ⊢ UnknownCommand("\\foo") `\foo`
        $C{H_2}_3 = C$       ⊢ Unexpected('_') `_`
        H₂ → H☃              ⊢ Unexpected('☃') `☃`"#;
    check(table, |text| match parse(text) {
        Ok(reading) => reading.equation().to_string(),
        Err(error) => format!("{:?} `{}`", error.kind(), &text[error.span()]),
    });
}

#[test]
fn a_typo_gets_its_likely_mend() {
    let table = "n2 + 3h2 -> nh3 ⊢ N2, H2 and NH3\n co2 = C ⊢ CO2\n sio2 = C ⊢ SiO2\n cuso4 = C ⊢ CuSO4
        hno3(aq) = C ⊢ HNO3(aq)\n KBR = C ⊢ KBr\n Mg(oh)2 = C ⊢ Mg(OH)2\n Hbr = C ⊢ HBr\n h20 = C ⊢ H2O
        S02 = C ⊢ SO2\n 02 = C ⊢ O2\n K0H = C ⊢ KOH\n AIF3 = C ⊢ AlF3\n A1F3 = C ⊢ AlF3\n Kl = C ⊢ KI
        СО2 = C ⊢ CO2\n h₂s = C ⊢ H2S\n nitrogen = C ⊢ N2\n Iron = C ⊢ Fe\n water = C ⊢ H2O
        EtOH = C ⊢ (C2H5) for Et\n Br2(1) = C ⊢ (l)\n K[CN) = C ⊢ `]`\n K+ + E- = K ⊢ e
        C + 202 = C ⊢ 2 O2\n C02 = H20 ⊢ CO2 and H2O\n carbon dioxide = C ⊢ CO2\n d2o = C ⊢ D2O
        CoCL2 = C ⊢ CoCl2\n COCL2 = C ⊢ COCl2\n Nh4cl = C ⊢ NH4Cl\n Caco3 = C ⊢ CaCO3\n co2 ⊢ none
        ATP = C ⊢ none\n sodium chloride = C ⊢ none\n propane = C ⊢ none\n Qq = C ⊢ none";
    check(table, |text| parse(text).unwrap_err().mend().unwrap_or("none").into());
}

#[test]
fn each_limit_is_exact() {
    type Text = fn(usize) -> String;
    let limits: [(Text, usize, ParseErrorKind); 5] = [
        (|n| format!("H = H2{}", " ".repeat(n - 6)), 65_536, ParseErrorKind::TooLong),
        (|n| format!("{}H -> H2", "H + ".repeat(n - 2)), 500, ParseErrorKind::TooManySpecies),
        (|n| format!("{}H{} -> H2", "(".repeat(n), ")".repeat(n)), 64, ParseErrorKind::TooDeep),
        (|n| format!("H{} -> H2", "7".repeat(n)), 40, ParseErrorKind::TooManyDigits),
        (|n| format!("0.{} H -> H2", "7".repeat(n - 1)), 40, ParseErrorKind::TooManyDigits),
    ];
    for (text, limit, kind) in limits {
        assert!(parse(&text(limit)).is_ok(), "{kind:?}");
        assert_eq!(parse(&text(limit + 1)).unwrap_err().kind(), &kind);
    }
}

#[test]
fn a_digit_after_a_fraction_is_not_part_of_it() {
    for text in ["½6 O2 -> O3", r"\frac{1}{2}6 O2 -> O3"] {
        assert!(parse(text).is_err(), "{text}");
    }
}

#[test]
fn a_lone_formula_takes_no_coefficient_or_partner() {
    let table =
        "2 KF ⊢ Coefficient\n KF + H2O ⊢ OneFormula\n KF H2O ⊢ OneFormula\n KF) ⊢ Unopened(')')";
    check(table, |text| format!("{:?}", text.parse::<Species>().unwrap_err().kind()));
}
