//! The command line: the assignment's bare form, equations, and the subcommands.

use std::path::PathBuf;

use batch_io::{Batch, Manual};
use chem_balance::methane::Water;
use chem_balance::{Given, Question, Yield};
use clap::{ArgGroup, Parser, Subcommand, ValueEnum};

const EXAMPLES: &str = r#"Examples:
  chem-balance                                      the methane and oxygen for 5 mol of water
  chem-balance "Al + O2 -> Al2O3"                   4 Al + 3 O2 -> 2 Al2O3
  chem-balance --steps "Al + O2 -> Al2O3"           the same, with the working
  chem-balance --acidic "NO3- -> NH4+"              add H2O, H^+ and e^- as needed
  chem-balance "Al + O2 -> Al2O3" --given Al=5.4g   moles and grams of every species
  chem-balance "Al + O2 -> Al2O3" --given Al=5.4g --find "O2=? L, STP"
                                                    the answer to one question
  chem-balance --file homework.txt                  a line of answer for each equation
  chem-balance check "2 H2 + O2 -> 2 H2O"           yes or no
  chem-balance mass "BaCl2.2H2O"                    molar mass and composition

Exit status: 0 if every answer is the good one, 1 if some is not (no, or not just one balance), 2 if
some input could not be used."#;

const CHECK_EXAMPLES: &str = r#"Examples:
  chem-balance check "2 H2 + O2 -> 2 H2O"                yes
  chem-balance check --file class.csv --column Answer    a line for each student"#;

const MASS_EXAMPLES: &str = r#"Examples:
  chem-balance mass H2SO4 "Ca(OH)2"       the molar mass of each, and its share by element
  chem-balance mass --json "BaCl2*2H2O"   the same, for a program to read"#;

const AMOUNT_EXAMPLES: &str = r#"Examples:
  chem-balance amount NaCl "5.00 g"                              moles and formula units
  chem-balance amount NaCl "5.00 g" --find "250 mL, ? M"         a molarity
  chem-balance amount "25.0 mL, 12 M" --find "? L, 0.50 M"       a dilution
  chem-balance amount CO2 "10.0 g" --find "? L, 25 C, 1.00 atm"  the volume of a gas
  chem-balance amount Fe2O3 "10.0 g" --find "Fe=? g"             the mass of one element

Units: mol mmol umol kmol; molecules atoms ions units; g mg ug kg t lb oz; L dL mL uL cm3 dm3 m3 gal
qt; M mM mol/L mg/L mg/dL; % ppm ppb; g/mL g/L; g/mol; K C F; atm Pa kPa bar torr mmHg psi; STP"#;

const FORMULA_EXAMPLES: &str = r#"Examples:
  chem-balance formula C=40.0% H=6.7% O=rest --molar-mass 180   CH2O and C6H12O6
  chem-balance formula Fe=34.97g O=15.03g                       Fe2O3
  chem-balance formula CO2=3.94mg H2O=1.61mg --sample 1.26mg    CH2, by combustion
  chem-balance formula CuSO4=3.20g H2O=rest --sample 5.00g      CuSO4*5H2O"#;

const OXIDATION_EXAMPLES: &str = r#"Examples:
  chem-balance oxidation KMnO4 "Cr2O7^2-"            each element's number, and its rule
  chem-balance oxidation "Zn + HCl -> ZnCl2 + H2"    what is oxidised and reduced"#;

const IONIC_EXAMPLES: &str = r#"Examples:
  chem-balance ionic "AgNO3 + NaCl -> AgCl + NaNO3"   states by the school rules
  chem-balance ionic "BaCl2(aq) + Na2SO4(aq) -> ?"    the products too"#;

/// Balance chemical equations exactly, as people type them, and work out the amounts.
///
/// With no equation, print the methane and oxygen that burn to make 5 mol of water.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) input: Input,
    #[command(flatten)]
    pub(crate) solution: Solution,
    /// A sample, such as N2=28g or "HCl=25.0 mL, 0.100 M"; repeat it to find the limiting reagent
    #[arg(short, long, value_name = "SPECIES=SAMPLE", requires = "input")]
    pub(crate) given: Vec<Given>,
    /// A sample with ? for the number wanted, such as "NH3=? g" or "NaOH=? mL, 0.250 M"
    #[arg(long, value_name = "SPECIES=QUESTION", requires = "given")]
    pub(crate) find: Vec<Question>,
    /// The share of the product that is obtained, such as 85%
    #[arg(long = "yield", value_name = "PERCENT", requires = "given", allow_hyphen_values = true)]
    pub(crate) percent_yield: Option<Yield>,
    /// Show the working of the balance by the matrix method, where --steps would use another
    #[arg(long, requires = "input")]
    pub(crate) matrix: bool,
    /// With no equation: the moles of water to make
    #[arg(long, value_name = "MOL", default_value = "5", allow_hyphen_values = true)]
    #[arg(conflicts_with = "input")]
    pub(crate) water: Water,
    #[command(flatten)]
    pub(crate) output: Output,
    #[command(flatten)]
    pub(crate) manual: Manual,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Say whether equations are balanced as written, and if not, what is off
    #[command(after_help = CHECK_EXAMPLES, mut_group("input", |group| group.required(true)))]
    Check {
        #[command(flatten)]
        input: Input,
        /// Forgive rounding: each number that is not whole may be off by this much
        #[arg(long, value_name = "NUMBER", default_value = "0", value_parser = tolerance)]
        tolerance: f64,
        #[command(flatten)]
        output: Output,
    },
    /// Print the molar mass and composition of formulas
    #[command(after_help = MASS_EXAMPLES)]
    Mass {
        /// Formulas or names, such as H2SO4, "Ca(OH)2" or "sodium chloride"
        #[arg(value_name = "FORMULA", required = true)]
        formulas: Vec<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Give a sample in other terms: a conversion, a molarity, a dilution, a gas law
    #[command(after_help = AMOUNT_EXAMPLES)]
    #[command(override_usage = "chem-balance amount [FORMULA] <SAMPLE> [OPTIONS]")]
    Amount {
        /// The formula or name; it may be left out where no mass depends on it
        #[arg(value_name = "FORMULA", allow_hyphen_values = true)]
        first: String,
        /// Quantities that fix an amount, such as "10.0 g" or "25.0 mL, 0.100 M"
        #[arg(value_name = "SAMPLE", allow_hyphen_values = true)]
        second: Option<String>,
        #[arg(hide = true)]
        others: Vec<String>,
        /// A sample with ? for the number wanted, after any element, ion or group and =
        #[arg(long, value_name = "[PART=]QUESTION", allow_hyphen_values = true)]
        find: Vec<Question>,
        #[command(flatten)]
        output: Output,
    },
    /// Find an empirical and a molecular formula from percentages, masses or a combustion analysis
    #[command(after_help = FORMULA_EXAMPLES)]
    Formula {
        /// Such as C=40.0%, Fe=34.97g, CO2=1.2g or O=rest
        #[arg(value_name = "PART", required = true)]
        parts: Vec<String>,
        /// The mass of the sample that was analysed
        #[arg(long, value_name = "MASS", allow_hyphen_values = true)]
        sample: Option<String>,
        /// The compound's molar mass, in g/mol
        #[arg(long, value_name = "NUMBER", allow_hyphen_values = true)]
        molar_mass: Option<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Give the oxidation numbers in formulas, or say what equations oxidise and reduce
    #[command(after_help = OXIDATION_EXAMPLES)]
    Oxidation {
        /// Formulas, or equations in quotes
        #[arg(value_name = "FORMULA|EQUATION", required = true)]
        input: Vec<String>,
        #[command(flatten)]
        solution: Solution,
        #[command(flatten)]
        output: Output,
    },
    /// Write the complete and the net ionic equation, and name the spectators
    #[command(after_help = IONIC_EXAMPLES, mut_group("input", |group| group.required(true)))]
    Ionic {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub(crate) struct Solution {
    /// Add H2O, H^+ and e^- as needed
    #[arg(long, requires = "input", conflicts_with = "basic")]
    pub(crate) acidic: bool,
    /// Add H2O, OH^- and e^- as needed
    #[arg(long, requires = "input")]
    pub(crate) basic: bool,
}

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
#[command(group(ArgGroup::new("input").args(["equation", "file"])))]
pub(crate) struct Input {
    /// Equations, each in quotes, as a shell would take the > of an arrow for itself
    pub(crate) equation: Vec<String>,
    /// Read an equation a line, or a spreadsheet saved as CSV; `-` is stdin
    #[arg(short, long, value_name = "FILE")]
    pub(crate) file: Vec<PathBuf>,
    /// The spreadsheet's column of equations, by heading or number [default: all that hold any]
    #[arg(long, value_name = "NAME", requires = "file", conflicts_with = "equation")]
    pub(crate) column: Option<String>,
}

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub(crate) struct Output {
    /// Show the working
    #[arg(long)]
    pub(crate) steps: bool,
    /// How to spell formulas
    #[arg(long, value_name = "STYLE", default_value = "text", ignore_case = true)]
    pub(crate) to: Spelling,
    /// Print a line of JSON for each answer
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) batch: Batch,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Spelling {
    Text,
    Unicode,
    Latex,
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(tolerance @ 0.0..1.0) => Ok(tolerance),
        _ => Err("the tolerance must be a number from 0 to below 1, such as 0.01"),
    }
}
