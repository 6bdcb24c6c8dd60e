//! Exercises as a student types them. The expected values were worked out apart from this code.

use proptest::prelude::*;

use crate::report::{self, Options, Report};
use crate::testing::{check, seeded};
use crate::{Block, Chain, Error};

/// The rounded answers, or the message.
fn answers(report: Result<Report, Error>) -> String {
    match report {
        Ok(report) if report.is_good() => {
            let found = report.found().iter().map(|each| format!("{} {}", each.rounded, each.unit));
            found.collect::<Vec<_>>().join("; ")
        }
        Ok(report) => report.message(),
        Err(error) => error.to_string(),
    }
}

/// `formula | sample | question...`, where `-` is no formula.
fn convert(row: &str) -> Result<Report, Error> {
    let cells: Vec<_> = row.split('|').map(str::trim).collect();
    let questions = cells[2..].iter().map(|text| text.parse()).collect::<Result<_, _>>()?;
    let options = Options { questions, steps: true, ..Options::default() };
    Ok(report::amount((cells[0] != "-").then_some(cells[0]), cells[1], &options))
}

/// `equation | given, question or yield...`
fn react(row: &str) -> Result<Report, Error> {
    let (mut cells, mut options) = (row.split('|'), Options { steps: true, ..Options::default() });
    let equation = cells.next().unwrap();
    for cell in cells {
        if cell.contains('?') {
            options.questions.push(cell.parse()?);
        } else if cell.contains('=') {
            options.givens.push(cell.parse()?);
        } else {
            options.percent_yield = Some(cell.parse()?);
        }
    }
    Ok(report::balance(equation, &options))
}

const SAMPLES: &str = "H2O | 36.03 g ⊢ 2.000 mol; 36.03 g; 1.204e24 molecules
    O2 | 0.500 mol | ? atoms | ? kg ⊢ 6.02e23 atoms; 0.0160 kg
    CaCl2 | 1.00 mmol | ? ions | Cl^-=? mol ⊢ 1.81e21 ions; 0.00200 mol
    NaOH | 4.00 g | 250. mL, ? M | ? L, 2.0 M ⊢ 0.400 M; 0.050 L
    NaOH | 4.00 g, 250 mL | ? M | ? g/L | ? %, 1.02 g/mL ⊢ 0.400 M; 16.0 g/L; 1.57 %
    - | 25.0 mL, 12.0 M | ? L, 0.500 M | 100 mL, ? mM ⊢ 0.600 L; 3.00e3 mM
    - | 200 g, 10.0% | ? g, 40.0% | ? g ⊢ 50.0 g; 20.0 g
    HCl | 36.0%, 1.18 g/mL | ? M ⊢ 11.7 M
    HCl | 11.65 M, 36.0% | ? g/mL ⊢ 1.18 g/mL
    HCl | 100 g, 36.0% | ? M, 1.18 g/mL ⊢ 11.7 M
    C2H5OH | 10.0 mL, 0.789 g/mL | ? g, 5.00% ⊢ 158 g
    Pb | 2.0 L, 1.00 g/mL, 15 ppb | ? ug ⊢ 30 ug
    C6H12O6 | 90 mg/dL | ? mM ⊢ 5.0 mM
    N2 | 1.000 mol | ? L, STP | 10.0 L, 300 K, ? atm | 22.414 L, 2.000 atm, ? C ⊢ 22.41 L; 2.46 atm; 273.2 C
    CO2 | STP | ? g/L ⊢ 1.96346 g/L
    - | 1.250 g/L, STP | ? g/mol ⊢ 28.02 g/mol
    - | 2.0 L, 3.0 atm | ? L, 1.5 atm ⊢ 4.0 L
    - | 300 K, 1.00 bar | 600 K, ? kPa ⊢ 200 kPa
    - | 5.0 g, 50 g/mol | ? mol ⊢ 0.10 mol
    - | 98.6 F | ? C ⊢ 37.0 C
    Al2(SO4)3 | 2.0 L, 0.10 M | SO4^2-=? M | O=? mol ⊢ 0.30 M; 2.4 mol
    CuSO4*5H2O | 1.00 mol | H2O=? mol | SO4=? mol ⊢ 5.00 mol; 1.00 mol
    Fe2O3 | Fe=11.17 g | ? mol ⊢ 0.1000 mol";

const REACTIONS: &str =
    "H2SO4 + KOH -> K2SO4 + H2O | KOH=20.00 mL, 0.1000 M | H2SO4=10.00 mL, ? M ⊢ 0.1000 M
    CaCO3 -> CaO + CO2 | CaCO3=125 g, 80.0% | CO2=? L, STP ⊢ 22.4 L
    N2 + H2 -> NH3 | N2=2.0 mol | H2=3.0 mol | NH3=? mol | N2=? mol ⊢ 2.0 mol; 1.0 mol
    N2 + H2 -> NH3 | N2=1.00 mol | 25.0% | NH3=? mol | H2=? mol ⊢ 0.500 mol; 3.00 mol
    N2 + H2 -> NH3 | NH3=1.00 mol | 25.0% | N2=? mol ⊢ 2.00 mol
    N2 + H2 -> NH3 | H2=6.0 L | NH3=? L ⊢ 4.0 L
    N2 + H2 -> NH3 | H2=6.0 L | N2=1.0 L | NH3=? mL ⊢ 2.0e3 mL
    N2 + H2 -> NH3 | H2=6.0 L, 2.0 atm | NH3=? L, 1.0 atm ⊢ 8.0 L
    AgNO3 + KCl -> AgCl + KNO3 | AgCl=1.433 g | KCl=1.000 g, ? % ⊢ 74.54 %
    CH4 + O2 -> CO2 + H2O | H2O=5mol | CH4=? mol | O2=? mol ⊢ 2.5 mol; 5 mol";

#[test]
fn a_sample_is_given_in_any_other_terms() {
    check(SAMPLES, |row| answers(convert(row)));
}

#[test]
fn a_reaction_answers_its_questions() {
    check(REACTIONS, |row| answers(react(row)));
}

#[test]
fn quantities_are_read_as_books_spell_them() {
    for sample in [
        "25.0 mL, 0.100 M",
        "0.100M 25.0ml",
        "25.0 cm³ of 0.100 mol dm⁻³",
        "0.0250 litres; 100 mmol/L",
        "2.50 x 10^-2 L 0.100 mol L-1",
        "2.50 × 10⁻³ moles",
        "2.50E3 µmol",
        "1.506e21 formula units",
        "61.2 mL at 25 °C and 760 mm Hg",
        "0.0612 dm^3, 77 degrees F, 14.7 psi",
    ] {
        let found = convert(&format!("- | {sample} | ? mol")).unwrap().found()[0].value;
        assert!((found / 0.0025 - 1.0).abs() < 1e-3, "{sample}: {found}");
    }
}

#[test]
fn a_missing_spare_or_impossible_quantity_is_named() {
    let table = "NaCl | 25 mL ⊢ `25 mL` of NaCl does not fix an amount; add a concentration or a density
        N2 | 25 mL, 25 C ⊢ `25 mL, 25 C` of N2 does not fix an amount; add a concentration, a density or a pressure
        - | 5 g | ? mol ⊢ `5 g` does not fix an amount; add a formula or a molar mass
        NaCl | 5 g | ? L ⊢ `? L` of NaCl cannot be answered from the data; add a concentration or a density
        HCl | 100 g, 10%, 1.1 g/mL | ? mL, 5% ⊢ `? mL, 5%` of HCl cannot be answered from the data; add a concentration, a density or a gas's temperature and pressure
        NaCl | 175 ppm | ? M ⊢ `? M` of NaCl cannot be answered from the data; add a density
        NaCl | 5 g, 2 mol ⊢ 2 mol is spare: that is already fixed by 5 g and the molar mass of NaCl; leave one out
        N2 | 1 L, STP, 300 K ⊢ 300 K is spare: that is already fixed by 273.15 K; leave one out
        N2 | 1 L, -273.15 C, 1 atm ⊢ -273.15 C is impossible: a temperature must be above absolute zero
        N2 | 1 L, 0 M ⊢ 0 M is impossible: it must be above zero
        N2 | -1 g ⊢ an amount, a mass or a volume cannot be negative
        N2 | 1 g, 100.1% ⊢ 100.1% is impossible: a share cannot be over 100%
        N2 | 5 g | 2 g, ? % ⊢ the answer, 250%, is impossible: a share cannot be over 100%
        N2 | 1 g | 0 L, ? M ⊢ the amounts are too large or too small to work out, or a divisor is zero
        H2O | 1 g | N=? g ⊢ N is not an element, ion or group of H2O";
    check(table, |row| answers(convert(row)));
    assert!(answers(convert(&format!("N2 | 1{}g", " ".repeat(1023)))).contains("limit of 1024"));
    let table = "KOH + HF -> KF + H2O | KOH=5 mL | HF=? mL ⊢ `5 mL` of KOH does not fix an amount; add a concentration or a density
        O2 -> O3 | O2=1 g | N2=? g ⊢ N2 is asked for, but is not in the equation
        O2 -> O3 | O2=1 g | O3=1 g | 50% ⊢ the yield is spare: it is already fixed by the product and the reactants given
        O2 -> O3 | O2=1 g | 0.5 ⊢ a yield is a percentage above 0, such as 85%";
    check(table, |row| answers(react(row)));
}

#[test]
fn what_is_assumed_or_not_needed_is_noted() {
    let table = "N2 | 5 g, 25 C | ? mol ⊢ 25 C is not needed
        N2 | 5 g | ? L, STP ⊢ STP is taken as 273.15 K and 1 atm
        N2 | 2 L, 1 atm | ? L, 2 atm ⊢ the sample is taken to be a gas that keeps its temperature
        N2 | 2 L, 1 atm, 300 K | ? g ⊢ none";
    check(table, |row| {
        convert(row).unwrap().notes().first().map_or("none".into(), ToString::to_string)
    });
}

/// The check that a teacher makes: the numbers multiply to the result, and the units cancel.
fn assert_sound(Chain { factors, result }: &Chain) {
    let (mut product, mut struck) = (1.0, [Vec::new(), Vec::new()]);
    for factor in factors {
        for (line, operand) in [Some(&factor.above), factor.below.as_ref()].into_iter().enumerate()
        {
            let Some(operand) = operand else { continue };
            let number: f64 = operand.number.parse().unwrap();
            product *= if line == 0 { number } else { 1.0 / number };
            let cancelled = operand.units.iter().filter(|label| label.cancels);
            struck[line].extend(cancelled.map(|label| label.unit.clone()));
        }
    }
    struck.iter_mut().for_each(|units| units.sort());
    assert_eq!(struck[0], struck[1], "{factors:?}");
    assert!((product / result.number.parse::<f64>().unwrap() - 1.0).abs() < 1e-4, "{factors:?}");
}

#[test]
fn every_chain_multiplies_out_and_its_units_cancel() {
    let question = |row: &'static str| row.split_once(" ⊢ ").unwrap().0.trim();
    let reports = SAMPLES
        .lines()
        .map(question)
        .map(convert)
        .chain(REACTIONS.lines().map(question).map(react));
    for report in reports.map(Result::unwrap) {
        let blocks = report.steps().iter().flat_map(|step| &step.blocks);
        let chains: Vec<_> = blocks
            .filter_map(|block| if let Block::Chain(chain) = block { Some(chain) } else { None })
            .collect();
        assert!(chains.len() >= report.found().len());
        chains.into_iter().for_each(assert_sound);
    }
}

#[test]
fn an_analysis_gives_its_formulas_or_says_what_does_not_fit() {
    // The parts, the mass of the sample and the molar mass.
    let table = "C=40.0% H=6.7% O=rest | | 180 ⊢ Empirical formula: CH2O; Molecular formula: C6H12O6
        O=51.4% H=6.48% C=42.1% | | ⊢ Empirical formula: C12H22O11
        C=91.25% H=8.75% | | ⊢ Empirical formula: C7H8
        Fe=1.675g O=0.640g | | ⊢ Empirical formula: Fe3O4
        Al=0.540g O=rest | 1.020 g | ⊢ Empirical formula: Al2O3
        CO2=1.911g H2O=1.173g | 1.000g | 46 g/mol ⊢ Empirical formula: C2H6O; Molecular formula: C2H6O
        CO2=3.00g H2O=1.63g | 1.00g | ⊢ Empirical formula: C3H8
        H2O=rest MgSO4=1.204g | 2.465g | ⊢ Empirical formula: MgSO4*7H2O
        Fe=55.8g O=18.3g | | ⊢ impossible: the mole ratio 1.000 : 1.145 fits no small whole numbers
        C=92.3% H=7.7% | | 46 ⊢ Empirical formula: CH; impossible: 46 g/mol is 3.533 times the molar mass of CH, which is not a whole number
        C=40% H=6.7% | | ⊢ the parts add up to only 46.7% of the sample; name what is missing, as in O=rest
        C=90% H=20% | | ⊢ the parts add up to 110% of the sample, which is impossible
        C=100% H=rest | | ⊢ there is no H: leave it out
        C=1g H=rest | | ⊢ the mass of the sample is needed, to find the rest or to mix percentages with masses
        C=50% C=50% | | ⊢ C is given twice";
    check(table, |row| {
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        let [sample, molar_mass] =
            [cells[1], cells[2]].map(|cell| (!cell.is_empty()).then_some(cell));
        let parts: Vec<_> = cells[0].split(' ').collect();
        let report = report::formula(&parts, sample, molar_mass, &Options::default());
        if report.body().is_ok() {
            report.to_string().trim().replace('\n', "; ")
        } else {
            report.message()
        }
    });
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_list_of_quantities_is_answered_soundly_or_refused(
        formula in prop::sample::select(&["-", "N2", "NaCl", "e-"][..]),
        known in prop::sample::subsequence(&UNITS[..], 0..=4),
        stated in prop::sample::subsequence(&UNITS[..], 0..=2),
        asked in prop::sample::select(&UNITS[..]),
    ) {
        let list = |units: &[&str], number| units.iter().map(|unit| format!("{number} {unit},")).collect::<String>();
        let row = format!("{formula} | {} | {} ? {asked}", list(&known, "2.5"), list(&stated, "4.0"));
        let report = convert(&row).unwrap();
        prop_assert_eq!(report.found().is_empty(), !report.message().is_empty());
        for block in report.steps().iter().flat_map(|step| &step.blocks) {
            if let Block::Chain(chain) = block {
                assert_sound(chain);
            }
        }
    }
}

const UNITS: [&str; 11] =
    ["mmol", "molecules", "kg", "mL", "C", "bar", "M", "mg/L", "g/mL", "%", "g/mol"];
