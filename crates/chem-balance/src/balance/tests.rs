use proptest::prelude::*;

use crate::testing::{check, seeded};
use crate::{Answer, Equation, Medium, Outcome, Side, balance, parse};

fn answer(text: &str, medium: Option<Medium>) -> Answer {
    balance(parse(text).unwrap(), medium).unwrap()
}

/// The balance if it is unique, and otherwise the status and message.
fn outcomes(medium: Option<Medium>, table: &str) {
    check(table, |text| {
        let answer = answer(text, medium);
        match answer.outcome() {
            Outcome::Balanced(equation) => equation.to_string(),
            Outcome::Multiple(multiple) => format!("multiple: {}", multiple.equation()),
            outcome => format!("{}: {}", outcome.status(), answer.message()),
        }
    });
}

fn last_note(text: &str) -> String {
    answer(text, None).notes().last().map_or("none".into(), ToString::to_string)
}

#[test]
fn a_unique_balance_is_in_its_smallest_whole_numbers() {
    outcomes(
        None,
        "C5H12 + O2 -> CO2 + H2O ⊢ C5H12 + 8 O2 -> 5 CO2 + 6 H2O
        Cr^2+ + Tl^3+ -> Cr^3+ + Tl^+ ⊢ 2 Cr^2+ + Tl^3+ -> 2 Cr^3+ + Tl^+
        Ni0.97O + H2 -> Ni + H2O ⊢ 100 Ni0.97O + 100 H2 -> 97 Ni + 100 H2O
        Ni + Co -> Ni1/3Co2/3 ⊢ Ni + 2 Co -> 3 Ni1/3Co2/3
        H2 + T2 -> HT ⊢ H2 + T2 -> 2 HT
        S99999999999999999999999 -> S8 ⊢ 8 S99999999999999999999999 -> 99999999999999999999999 S8",
    );
}

#[test]
fn several_reactions_are_never_passed_off_as_one() {
    let answer = answer("S + O2 -> SO2 + SO3", None);
    let Outcome::Multiple(multiple) = answer.outcome() else { panic!("{answer:?}") };
    assert_eq!(multiple.equation().to_string(), "3 S + 4 O2 -> SO2 + 2 SO3");
    assert!(multiple.is_smallest() && !multiple.is_as_typed());
    assert!(
        multiple
            .reactions()
            .iter()
            .map(Equation::to_string)
            .eq(["S + O2 -> SO2", "2 S + 3 O2 -> 2 SO3"])
    );
    assert!(answer.message().contains("2 independent reactions"));
}

#[test]
fn independent_reactions_keep_species_on_their_sides() {
    let answer = answer("NH3 + O2 -> NO + NO2 + H2O", None);
    let Outcome::Multiple(multiple) = answer.outcome() else { panic!("{answer:?}") };
    let expected = ["4 NH3 + 5 O2 -> 4 NO + 6 H2O", "4 NH3 + 7 O2 -> 4 NO2 + 6 H2O"];
    assert_eq!(multiple.reactions().iter().map(Equation::to_string).collect::<Vec<_>>(), expected);
}

#[test]
fn a_search_past_its_budget_says_so() {
    let answer =
        answer("C1000003H7 + C999983H11 + C2H1000033 -> C1000039H999979 + C13H999961", None);
    let Outcome::Multiple(multiple) = answer.outcome() else { panic!("{answer:?}") };
    assert!(!multiple.is_smallest() && multiple.equation().is_balanced());
    assert!(answer.message().ends_with("may not be the smallest"));
}

#[test]
fn typed_coefficients_are_judged_and_right_ones_kept() {
    let table = "3 O2 -> 2 O3 ⊢ the typed coefficients are right
        1.5 O2 -> O3 ⊢ the typed coefficients are right, but not the smallest whole numbers
        2 K + F2 -> KF ⊢ the typed coefficients do not conserve K (2 on the left, 1 on the right) and F (2 on the left, 1 on the right)
        Tl^+ -> Tl^3+ + 1 e ⊢ the typed coefficients do not conserve charge (1 on the left, 2 on the right)
        O2 -> O3 ⊢ none";
    check(table, last_note);
    outcomes(
        None,
        "8 S + 10 O2 -> 4 SO2 + 4 SO3 ⊢ multiple: 8 S + 10 O2 -> 4 SO2 + 4 SO3
        2 S + 5/2 O2 -> SO2 + SO3 ⊢ multiple: 4 S + 5 O2 -> 2 SO2 + 2 SO3
        9 S + O2 -> SO2 + SO3 ⊢ multiple: 3 S + 4 O2 -> SO2 + 2 SO3",
    );
}

#[test]
fn among_many_balances_the_chemists_is_shown_with_its_rule() {
    let table = "0.8 C3H8 + 0.2 C4H10 + O2 -> CO2 + H2O ⊢ held: 0.8 C3H8 + 0.2 C4H10 + 5.3 O2 -> 3.2 CO2 + 4.2 H2O
        1 H2 + 2 O2 -> H2O + O2 ⊢ held: H2 + 2 O2 -> H2O + 1.5 O2
        4 S + 5 O2 -> SO2 + SO3 ⊢ held: 4 S + 5 O2 -> 2 SO2 + 2 SO3
        1 S + 5 O2 -> SO2 + SO3 ⊢ smallest: 3 S + 4 O2 -> SO2 + 2 SO3
        H2O2 + KI -> H2O + O2 + KI ⊢ spectator: 2 H2O2 + KI -> 2 H2O + O2 + KI
        H2 + O2 + 3.76 N2 -> H2O + N2 ⊢ spectator: 2 H2 + O2 + 3.76 N2 -> 2 H2O + 3.76 N2
        Pb^2+ + NO3^- + K^+ + I^- -> PbI2 + K^+ + NO3^- ⊢ spectator: Pb^2+ + 2 NO3^- + 2 K^+ + 2 I^- -> PbI2 + 2 K^+ + 2 NO3^-
        S + O2 + N2 -> SO2 + SO3 + N2 ⊢ spectator smallest: 3 S + 4 O2 + N2 -> SO2 + 2 SO3 + N2
        Cr2O7^2- + H2O2 -> Cr^3+ + O2 (acid) ⊢ redox: Cr2O7^2- + 3 H2O2 + 8 H^+ -> 2 Cr^3+ + 3 O2 + 7 H2O
        NaOCl + H2O2 -> NaCl + H2O + O2 ⊢ redox: NaOCl + H2O2 -> NaCl + H2O + O2
        H2S + H2SO4 -> S + SO2 + H2O ⊢ redox: H2S + H2SO4 -> S + SO2 + 2 H2O
        Ag2O + H2O2 + Pt -> Ag + H2O + O2 + Pt ⊢ spectator redox: Ag2O + H2O2 + Pt -> 2 Ag + H2O + O2 + Pt
        NH3 + O2 -> NO + NO2 + H2O ⊢ smallest: 2 NH3 + 3 O2 -> NO + NO2 + 3 H2O";
    check(table, |text| {
        let answer = answer(text, None);
        let Outcome::Multiple(multiple) = answer.outcome() else { panic!("{answer:?}") };
        let rules: Vec<_> = multiple.rules().iter().map(|rule| rule.name()).collect();
        assert!(
            multiple.equation().terms().iter().all(|term| term.coefficient().to_i64().is_some())
        );
        assert_eq!(multiple.is_decided(), !rules.contains(&"smallest"));
        format!("{}: {}", rules.join(" "), multiple.held_equation())
    });
    assert_eq!(last_note("4 S + 5 O2 -> SO2 + SO3"), "none");
}

#[test]
fn a_redox_equation_in_a_medium_splits_into_its_halves() {
    let table = "Sn^2+ + BrO3^- -> Sn^4+ + Br^- (acid) ⊢ Sn^2+ -> Sn^4+ | BrO3^- -> Br^-
        Br2 -> Br^- + BrO3^- (basic) ⊢ Br2 -> BrO3^- | Br2 -> Br^-
        IO3^- + I^- -> I2 (acid) ⊢ I^- -> I2 | IO3^- -> I2
        Zn + H2O -> Zn(OH)4^2- + H2 (basic) ⊢ Zn -> Zn(OH)4^2- | H^+ -> H2
        Ag + CN^- + O2 -> Ag(CN)2^- (basic) ⊢ Ag + CN^- -> Ag(CN)2^- | O2 -> H2O
        ZnS + NO3^- -> Zn^2+ + S + NO (acid) ⊢ ZnS -> Zn^2+ + S | NO3^- -> NO
        ClO2 + H2O2 -> ClO2^- + O2 (basic) ⊢ H2O2 -> O2 | ClO2 -> ClO2^-
        SeO4^2- + H3O^+ -> Se (acid) ⊢ SeO4^2- -> Se
        CO3^2- -> CO2 (acid) ⊢ none
        Zn + Cu^2+ -> Zn^2+ + Cu ⊢ none";
    check(table, |text| match answer(text, None).half_reaction_method(crate::Style::Text) {
        Some(steps) => match &steps[0].blocks[..] {
            [crate::Block::Equations(halves)] => halves.join(" | "),
            blocks => panic!("{blocks:?}"),
        },
        None => "none".into(),
    });
}

#[test]
fn wrong_side_names_the_species_to_move_or_drop() {
    outcomes(
        None,
        "KF + K -> F2 ⊢ wrong-side: it balances only if K moves to the right: 2 KF -> 2 K + F2
        K -> F2 + KF ⊢ wrong-side: it balances only if F2 moves to the left: 2 K + F2 -> 2 KF
        Ar + Ne + O2 -> O3 ⊢ wrong-side: it balances only if Ar and Ne are dropped: 3 O2 -> 2 O3
        KOH + KF -> HF + H2O + Ar ⊢ wrong-side: it balances only if HF moves to the left, and KF moves to the right, and Ar is dropped: KOH + HF -> KF + H2O
        S + O2 -> SO2 + SO3 + Ar ⊢ wrong-side: it balances if, for example, Ar is dropped: 3 S + 4 O2 -> SO2 + 2 SO3
        S -> O2 + SO2 + SO3 ⊢ wrong-side: it balances if, for example, SO3 moves to the left: S + 4 SO3 -> O2 + 5 SO2",
    );
}

#[test]
fn impossible_names_the_element_or_charge() {
    outcomes(
        None,
        "KF -> K ⊢ impossible: F is only on the left
        KF -> LiF + Ar ⊢ impossible: K is only on the left; Li and Ar are only on the right
        K2SO3 -> K2SO4 ⊢ impossible: no coefficients conserve K and O at once
        Tl^+ -> Tl^3+ ⊢ impossible: no coefficients conserve Tl and charge at once; it would balance in acidic or basic solution
        KF -> KF^+ ⊢ impossible: no coefficients conserve charge; it would balance in acidic or basic solution",
    );
}

#[test]
fn another_reading_is_taken_only_if_the_default_fails() {
    let table = "NaN3 -> Na+ + N3- ⊢ `N3-` is read as N3^-, since N^3- does not balance
        O2 + e -> O2- ⊢ `O2-` is read as O^2-, not O2^-
        VO2+ + H+ -> V^4+ + H2O ⊢ `VO2+` is read as VO^2+, since VO2^+ does not balance
        - 2 H+ + H2O + Cu+2 = CuO ⊢ the typed coefficients are right
        - H+ + H2O + Cu+2 = CuO ⊢ `H+` is subtracted, so it stands on the other side
        - H2 + O2 -> H2O ⊢ none";
    check(table, last_note);
    outcomes(
        None,
        "NH 4+ + N3- -> NH4N3 ⊢ NH4^+ + N3^- -> NH4N3
        Sr+++CO3--->SrCO3 ⊢ Sr^2+ + CO3^2- -> SrCO3
        Cr3+ -> Cr2+ + e- ⊢ wrong-side: it balances only if e^- moves to the left: Cr^3+ + e^- -> Cr^2+",
    );
}

#[test]
fn a_look_alike_is_suggested_or_noted_but_never_taken() {
    let table = "K + H20 -> KOH + H2 ⊢ H20 may have a zero for the letter O; did you mean K + H2O -> KOH + H2?
        Cr + O2 -> Cr203 ⊢ Cr203 may have a zero for the letter O; did you mean Cr + O2 -> Cr2O3?
        K + Cl2 -> KCI ⊢ KCI may have a capital I for the letter l; did you mean K + Cl2 -> KCl?
        Mg + Cl2 -> MgC12 ⊢ MgC12 may have a one for the letter l; did you mean Mg + Cl2 -> MgCl2?
        MgCo3 -> MgO + CO2 ⊢ MgCo3 may have a letter in the wrong case; did you mean MgCO3 -> MgO + CO2?
        KF + H20 -> Ar ⊢ H20 may have a zero for the letter O; did you mean KF + H2O -> Ar?
        CO -> Ar ⊢ none";
    check(table, |text| answer(text, None).hint().map_or("none".into(), ToString::to_string));
    let table = "H2 -> H20 ⊢ H20 may have a zero for the letter O; did you mean H2 -> H2O?
        K + C + I2 -> KCI ⊢ KCI may have a capital I for the letter l; did you mean K + C + I2 -> KCl?
        K + C -> KC1 ⊢ KC1 may have a one for the letter l; did you mean K + C -> KCl?
        Co -> Co2 ⊢ Co2 may have a letter in the wrong case; did you mean Co -> CO2?
        Fe + Ni -> Fe70Ni30 ⊢ none
        C60 + H2 -> C9H20 ⊢ none
        Co + O2 -> Co2O3 ⊢ none
        P + O2 -> P4O10 ⊢ none";
    check(table, last_note);
}

#[test]
fn a_medium_adds_water_its_ion_and_only_then_electrons() {
    outcomes(
        Some(Medium::Acidic),
        "BrO3^- + Sn^2+ -> Br^- + Sn^4+ ⊢ BrO3^- + 3 Sn^2+ + 6 H^+ -> Br^- + 3 Sn^4+ + 3 H2O
        SeO4^2- -> Se ⊢ SeO4^2- + 8 H^+ + 6 e^- -> Se + 4 H2O
        SeO4^2- + H3O^+ -> Se ⊢ SeO4^2- + 8 H3O^+ + 6 e^- -> Se + 12 H2O
        Tl^+ -> Tl^3+ ⊢ Tl^+ -> Tl^3+ + 2 e^-
        H2Se + Br3- -> SeO4^2- + Br- ⊢ H2Se + 4 Br3^- + 4 H2O -> SeO4^2- + 12 Br^- + 10 H^+
        O2 -> O3 ⊢ 3 O2 -> 2 O3
        Zn + NO3^- -> Zn^2+ + NO + NO2 ⊢ multiple: 2 Zn + 2 NO3^- + 6 H^+ -> 2 Zn^2+ + NO + NO2 + 3 H2O
        SeO4^2- -> Te ⊢ impossible: Se is only on the left; Te is only on the right
        SeO4^2- -> Se + e^- ⊢ wrong-side: it balances only if e^- moves to the left: SeO4^2- + 6 e^- + 8 H^+ -> Se + 4 H2O",
    );
    outcomes(
        Some(Medium::Basic),
        "Br2 -> Br^- + BrO^- ⊢ Br2 + 2 OH^- -> Br^- + BrO^- + H2O
        H2O -> H2 ⊢ 2 H2O + 2 e^- -> H2 + 2 OH^-",
    );
}

#[test]
fn a_medium_that_the_text_names_comes_first() {
    let table = "Br2 -> BrO^- (acidic) ⊢ Br2 + 2 H2O -> 2 BrO^- + 4 H^+ + 2 e^-
        Br2 -> BrO^- in basic solution ⊢ Br2 + 4 OH^- -> 2 BrO^- + 2 H2O + 2 e^-
        In acid: Br2 -> BrO^- ⊢ Br2 + 2 H2O -> 2 BrO^- + 4 H^+ + 2 e^-";
    outcomes(None, table);
    outcomes(Some(Medium::Basic), table);
    outcomes(None, "Br2 -> HBrO (an acid) ⊢ impossible: H and O are only on the right");
}

#[test]
fn a_hundred_species_are_balanced() {
    let alkenes: Vec<_> = (2..99).map(|n| format!("C{n}H{}", 2 * n)).collect();
    let answer = answer(&format!("{} + O2 -> CO2 + H2O", alkenes.join(" + ")), None);
    let Outcome::Multiple(multiple) = answer.outcome() else { panic!("{answer:?}") };
    assert!(multiple.is_smallest());
    assert_eq!(multiple.reactions().len(), 97);
}

#[test]
fn size_decides_how_much_arithmetic_is_begun() {
    use crate::exact::Budget;

    let budget = |species: usize, digits: usize| {
        let elements: Vec<_> = crate::Element::all().take(90).collect();
        let count = "7".repeat(digits);
        let names: Vec<_> = (0..species).map(|n| format!("{}{count}", elements[n % 90])).collect();
        let reading = parse(&format!("{} -> H2", names.join(" + "))).unwrap();
        Budget::for_matrix(&super::solve::matrix(reading.equation()))
    };
    assert_eq!([budget(90, 2), budget(200, 1)], [Budget::ANSWER; 2]);
    assert_eq!([budget(90, 40), budget(499, 3)], [Budget::ATTEMPT; 2]);
}

/// Counts of C, H and O, and a charge.
type Made = [i64; 4];

fn spelled([carbon, hydrogen, oxygen, charge]: Made) -> String {
    let atoms = [("C", carbon), ("H", hydrogen + 1), ("O", oxygen)]
        .into_iter()
        .filter(|(_, count)| *count > 0);
    atoms.map(|(symbol, count)| format!("{symbol}{count}")).collect::<String>()
        + ["^-", "", "^+"][charge as usize]
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The count is made here from the generator's own numbers, not by the library.
    #[test]
    fn every_answer_conserves_atoms_and_charge(
        made in prop::collection::vec(prop::array::uniform4(0..3_i64), 3..8),
        reactants in 1..3_usize,
    ) {
        let names: Vec<_> = made.iter().copied().map(spelled).collect();
        let answer = answer(&format!("{} -> {}", names[..reactants].join(" + "), names[reactants..].join(" + ")), None);
        let equations = match answer.outcome() {
            Outcome::Balanced(equation) => vec![equation],
            Outcome::Multiple(multiple) => multiple.reactions().iter().chain([multiple.equation()]).collect(),
            Outcome::WrongSide(mend) => {
                prop_assert!(mend.moved().chain(mend.dropped()).next().is_some());
                vec![mend.equation()]
            }
            Outcome::Impossible(fault) => {
                prop_assert!(!fault.quantities().is_empty());
                Vec::new()
            }
        };
        prop_assert!(answer.equation().is_none_or(|equation| equation.terms().len() == made.len()));
        for (equation, (quantity, offset)) in equations.iter().flat_map(|each| [0, 1, 0, -1].into_iter().enumerate().map(move |row| (each, row))) {
            let total = |side| equation.side(side).map(|term| {
                let index = names.iter().position(|name| *name == term.species().to_string()).unwrap();
                (made[index][quantity] + offset) * term.coefficient().to_i64().unwrap()
            }).sum::<i64>();
            prop_assert_eq!(total(Side::Left), total(Side::Right));
        }
    }
}
