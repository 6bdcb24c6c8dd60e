//! The balancer beside the crate chem-eq, on school equations that both can balance.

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

    let equations = school_equations();
    fs::write(&path, equations.concat())?;
    let answers = |bytes| String::from_utf8(bytes).map(|text| text.replace(' ', ""));
    let (mine, theirs) =
        (answers(balance().output()?.stdout)?, answers(chem_eq().output()?.stdout)?);
    ensure!(balance().output()?.status.success(), "some equation is not balanced");
    let agreed =
        equations.iter().zip(mine.lines().zip(theirs.lines())).filter(|(_, (a, b))| a == b);
    let agreed: Vec<_> = agreed.map(|(equation, _)| equation.as_str()).collect();
    println!("chem-eq gives the same balance for {} of {}.\n", agreed.len(), equations.len());

    fs::write(&path, String::from_iter(agreed.into_iter().cycle().take(LINES)))?;
    let [ours, theirs] = race(9, [balance(), chem_eq()])?;
    println!("| program | equations a CPU second | ratio |\n|---|--:|--:|");
    for (name, cost) in [("chem-balance", ours), ("chem-eq 0.3.2", theirs)] {
        println!("| {name} | {:.0} | {:.1} |", LINES as f64 / cost.cpu, theirs.cpu / cost.cpu);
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
