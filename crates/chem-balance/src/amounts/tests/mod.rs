mod exercises;

use approx::assert_relative_eq;

use crate::methane::System;
use crate::testing::check;
use crate::{AmountError, Amounts, Answer, Composition, Given, MassError, amounts, balance, parse};

fn answer(text: &str) -> Answer {
    balance(parse(text).unwrap(), None).unwrap()
}

/// The givens are parted by `;`.
fn work_out<'a>(answer: &'a Answer, givens: &str) -> Result<Amounts<'a>, AmountError> {
    amounts(answer, &givens.split(';').map(str::parse).collect::<Result<Vec<Given>, _>>()?)
}

#[test]
fn the_exact_path_agrees_with_lu_on_methane() {
    let answer = answer("CH4 + O2 -> CO2 + H2O");
    for water in ["5", "0.3", "0", "7e20"] {
        let by_lu = System::new(water.parse().unwrap()).solve();
        let amounts = work_out(&answer, &format!("H2O={water}mol")).unwrap();
        assert_relative_eq!(amounts.used()[0].moles, by_lu.methane());
        assert_relative_eq!(amounts.used()[1].moles, by_lu.oxygen());
    }
}

#[test]
fn every_unit_gives_the_same_amount() {
    let answer = answer("C -> C60");
    for amount in ["2mol", " 2000 mmol", "24.022 g", "24022mg", "0.024022kg", "2e6µmol", "2 moles"]
    {
        let used = work_out(&answer, &format!("C ={amount}")).unwrap().used()[0];
        assert_relative_eq!(used.moles, 2.0, max_relative = 1e-12);
        assert_relative_eq!(used.grams, 24.022, max_relative = 1e-12);
    }
}

#[test]
fn the_reactant_that_runs_out_first_limits() {
    let answer = answer("Li + N2 -> Li3N");
    let amounts = work_out(&answer, "Li=9mol;N2=2mol;Li3N=2.4mol").unwrap();
    assert!(amounts.used().iter().map(|used| used.moles).eq([9.0, 1.5, 3.0]));
    assert!(amounts.limiting().map(ToString::to_string).eq(["Li"]));
    assert!(amounts.left_over().iter().map(|left| left.map(|left| left.moles)).eq([
        Some(0.0),
        Some(0.5),
        None
    ]));
    assert_relative_eq!(amounts.percent_yield().unwrap(), 80.0);
    assert_eq!(amounts.notes(), []);

    assert_eq!(work_out(&answer, "Li=0.6mol;N2=0.1mol").unwrap().limiting().count(), 2);
    assert_eq!(work_out(&answer, "Li=1mol").unwrap().limiting().count(), 0);
    assert_eq!(work_out(&answer, "Li=3mol;Li3N=1mol").unwrap().notes(), []);
    assert_eq!(work_out(&answer, "Li=3mol;Li3N=1.01mol").unwrap().notes().len(), 1);
}

#[test]
fn a_given_finds_its_species_or_says_why_not() {
    let answer = answer("1 CH3OH(l) + Br3^- + 2 e^- -> CH3OH(g) + 3 Br^-");
    let table = "CH3OH(g)=2mol ⊢ 2\n CH4O(l)=2mol ⊢ 2\n Br3-=2mol ⊢ 2\n Br⁻(aq)=6mol ⊢ 2\n e=4mol ⊢ 2
        CH3OH=1mol ⊢ Ambiguous(\"CH3OH\")\n Br2=1g ⊢ Absent(\"Br2\")\n e-=1g ⊢ Massless
        e=1mol;e^-=2mol ⊢ Repeated(\"e^-\")\n Br-=1g;CH3OH(g)=1g ⊢ Unclear
        Br- ⊢ NotAnAmount\n Br-=lots ⊢ NotAnAmount\n Br-=1,5g ⊢ NotAnAmount\n Br-=5 ⊢ Unit(\"\")
        Br-=5Mg ⊢ Unit(\"Mg\")\n Br-=-1g ⊢ Negative\n Br-=1e999g ⊢ OutOfRange\n Br-=1e308mol ⊢ OutOfRange";
    check(table, |givens| match work_out(&answer, givens) {
        Ok(amounts) => amounts.used()[0].moles.to_string(),
        Err(error) => format!("{error:?}"),
    });
}

#[test]
fn several_reactions_need_typed_coefficients() {
    for text in ["S + O2 -> SO2 + SO3", "7 S + O2 -> SO2 + SO3"] {
        assert_eq!(work_out(&answer(text), "S=1mol"), Err(AmountError::NoSingleBalance));
    }
    let typed = answer("4 S + 5 O2 -> 2 SO2 + 2 SO3");
    assert_eq!(work_out(&typed, "S=1mol").unwrap().used()[1].moles, 1.25);
}

#[test]
fn a_molar_mass_is_the_sum_of_its_shares() {
    let borax: Composition = "Na2B4O7·10H2O".parse().unwrap();
    let by_hand = 2.0 * 22.98976928 + 4.0 * 10.81 + 17.0 * 15.999 + 20.0 * 1.008;
    assert_relative_eq!(borax.molar_mass(), by_hand);
    assert_relative_eq!(
        borax.shares().map(|share| share.percent).sum::<f64>(),
        100.0,
        epsilon = 1e-9
    );
    assert_eq!(borax.notes(), []);
    let vast = format!("{}H{}", "(".repeat(9), format!("){}", "9".repeat(40)).repeat(9));
    assert_eq!(vast.parse::<Composition>(), Err(MassError::OutOfRange));
}

#[test]
fn a_mass_number_is_flagged() {
    let flag = "Rn (radon) has no standard atomic weight; the mass number 222 is used";
    assert_eq!("RnF2".parse::<Composition>().unwrap().notes()[0].to_string(), flag);
    let answer = answer("Rn + F2 -> RnF2");
    assert!(work_out(&answer, "Rn=1g").unwrap().notes().iter().map(ToString::to_string).eq([flag]));
}
