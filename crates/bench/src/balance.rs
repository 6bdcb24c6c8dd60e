//! The balancer beside the crate chem-eq, on school equations and on the short steps of a
//! combustion mechanism, as far as both balance them.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::{env, fs, panic};

use anyhow::{Result, ensure};

use crate::timing::{command, program, race};

const LINES: usize = 50_000;

/// Each with the size of its charge.
const METALS: [(&str, u32); 9] = [
    ("Li", 1),
    ("Na", 1),
    ("K", 1),
    ("Mg", 2),
    ("Ca", 2),
    ("Zn", 2),
    ("Al", 3),
    ("Fe", 3),
    ("Sn", 4),
];
const ANIONS: [(&str, u32); 6] =
    [("Cl", 1), ("Br", 1), ("NO3", 1), ("ClO4", 1), ("SO4", 2), ("PO4", 3)];

pub fn run() -> Result<()> {
    let (ours, peer) = (program("chem-balance")?, env::current_exe()?);
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("equations.txt");
    let balance = || command(&ours, &["--threads", "1", "--file"], &path);
    let chem_eq = || command(&peer, &["chem-eq"], &path);

    println!(
        "| equations | agreed | ours a CPU second | chem-eq 0.3.2 | ratio |\n|---|--:|--:|--:|--:|"
    );
    for (name, equations) in [("school", school_equations()), ("mechanism", mechanism_steps())] {
        fs::write(&path, equations.concat())?;
        let answers = |bytes| String::from_utf8(bytes).map(|text| text.replace(' ', ""));
        let (mine, theirs) =
            (answers(balance().output()?.stdout)?, answers(chem_eq().output()?.stdout)?);
        let agreed =
            equations.iter().zip(mine.lines().zip(theirs.lines())).filter(|(_, (a, b))| a == b);
        let agreed: Vec<_> = agreed.map(|(equation, _)| equation.as_str()).collect();
        ensure!(2 * agreed.len() > equations.len(), "the two agree on few {name} equations");

        fs::write(&path, String::from_iter(agreed.iter().copied().cycle().take(LINES)))?;
        let [ours, theirs] = race(9, [balance(), chem_eq()])?.map(|cost| LINES as f64 / cost.cpu);
        let share = format!("{} of {}", agreed.len(), equations.len());
        println!("| {name} | {share} | {ours:.0} | {theirs:.0} | {:.1} |", ours / theirs);
    }

    let alkanes: String = (1..=96).map(|n| format!("C{n}H{} + ", 2 * n + 2)).collect();
    fs::write(&path, alkanes + "O2 -> CO2 + CO + H2O\n")?;
    let [large] = race(9, [balance()])?;
    println!("\nOne equation of 100 species takes {:.0} ms.", large.cpu * 1e3);
    Ok(())
}

/// Does with chem-eq what `chem-balance --file` does. It panics on some equations.
pub fn peer(file: &Path) -> Result<()> {
    panic::set_hook(Box::new(|_| ()));
    let mut out = BufWriter::new(io::stdout().lock());
    for line in fs::read_to_string(file)?.lines() {
        let balance = || chem_eq::Equation::new(line).ok()?.to_balancer().balance().ok();
        match panic::catch_unwind(balance) {
            Ok(Some(equation)) => writeln!(out, "{}", equation.equation())?,
            _ => writeln!(out, "error")?,
        }
    }
    Ok(out.flush()?)
}

/// Fuels that burn, and acids with metals, their oxides, hydroxides and carbonates.
fn school_equations() -> Vec<String> {
    let mut equations = Vec::new();
    for carbon in 2..30 {
        for fuel in [format!("H{}", 2 * carbon + 2), format!("H{}OH", 2 * carbon + 1)] {
            equations.push(format!("C{carbon}{fuel} + O2 -> CO2 + H2O\n"));
        }
    }
    for (metal, anion) in METALS.into_iter().flat_map(|metal| ANIONS.map(|anion| (metal, anion))) {
        let (acid, product) = (salt(("H", 1), anion), salt(metal, anion));
        let reactants = [
            (metal.0.to_owned(), "H2"),
            (salt(metal, ("O", 2)), "H2O"),
            (salt(metal, ("OH", 1)), "H2O"),
            (salt(metal, ("CO3", 2)), "H2O + CO2"),
        ];
        equations.extend(
            reactants.map(|(base, rest)| format!("{base} + {acid} -> {product} + {rest}\n")),
        );
    }
    equations
}

/// Every way for two of a flame's small species to become two others.
fn mechanism_steps() -> Vec<String> {
    const SPECIES: &str = "H O OH H2 O2 H2O HO2 H2O2 CO CO2 HCO CH2O CH3 CH4 CH3O CH2 C2H2 C2H4 \
        C2H6 N N2 NO NO2 NH NH2 NH3 HCN";
    let species: Vec<_> = SPECIES.split(' ').collect();
    let mut pairs = Vec::new();
    for (index, first) in species.iter().enumerate() {
        pairs.extend(species[index + 1..].iter().map(|second| [*first, *second]));
    }
    let mut steps = Vec::new();
    for (index, left) in pairs.iter().enumerate() {
        for right in pairs[index + 1..].iter().filter(|right| atoms(&right[..]) == atoms(left)) {
            steps.push(format!("{} -> {}\n", left.join(" + "), right.join(" + ")));
        }
    }
    steps
}

/// A letter for each atom, sorted. No symbol here has two letters, and no count two digits.
fn atoms(formulas: &[&str]) -> Vec<u8> {
    let mut atoms = Vec::new();
    for byte in formulas.concat().bytes() {
        match (byte, atoms.last()) {
            (b'2'..=b'9', Some(&last)) => atoms.extend((b'1'..byte).map(|_| last)),
            _ => atoms.push(byte),
        }
    }
    atoms.sort_unstable();
    atoms
}

fn salt((cation, plus): (&str, u32), (anion, minus): (&str, u32)) -> String {
    let shared = (1..=plus).rfind(|factor| plus % factor == 0 && minus % factor == 0).unwrap_or(1);
    let times =
        |ion: &str, count: u32| match (count / shared, ion.matches(char::is_uppercase).count()) {
            (1, _) => ion.to_owned(),
            (count, 1) => format!("{ion}{count}"),
            (count, _) => format!("({ion}){count}"),
        };
    times(cation, minus) + &times(anion, plus)
}
