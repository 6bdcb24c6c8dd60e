//! The command line: the assignment's bare form, equations, and `mass`.

use std::iter::once;
use std::path::PathBuf;

use batch_io::{Batch, Manual, Progress, Source, Status};
use chem_balance::methane::{System, Water};
use chem_balance::report::{self, Options};
use chem_balance::{Given, Medium, Style};
use clap::{ArgGroup, Parser, Subcommand, ValueEnum};

use crate::file::{self, is_whole_equation};
use crate::print::{Out, print};

const EXAMPLES: &str = r#"Examples:
  chem-balance                                      the methane and oxygen for 5 mol of water
  chem-balance "Al + O2 -> Al2O3"                   4 Al + 3 O2 -> 2 Al2O3
  chem-balance --steps "Al + O2 -> Al2O3"           the same, with the working
  chem-balance --acidic "NO3- -> NH4+"              add H2O, H^+ and e^- as needed
  chem-balance "Al + O2 -> Al2O3" --given Al=5.4g   moles and grams of every species
  chem-balance --file homework.txt                  a line of answer for each equation
  chem-balance mass "BaCl2.2H2O"                    molar mass and composition

Exit status: 0 if every equation has one balance, 1 if some has several or none, 2 if some input
could not be used."#;

const MASS_EXAMPLES: &str = r#"Examples:
  chem-balance mass H2SO4 "Ca(OH)2"       the molar mass of each, and its share by element
  chem-balance mass --json "BaCl2*2H2O"   the same, for a program to read"#;

/// Balance chemical equations exactly, as people type them, and work out the amounts.
///
/// With no equation, print the methane and oxygen that burn to make 5 mol of water.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
#[command(group(ArgGroup::new("input").args(["equation", "file"])))]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// Equations, each in quotes, as a shell would take the > of an arrow for itself
    equation: Vec<String>,
    /// Read an equation a line from this file; `-` is stdin
    #[arg(short, long, value_name = "FILE")]
    file: Vec<PathBuf>,
    /// Add H2O, H^+ and e^- as needed
    #[arg(long, requires = "input", conflicts_with = "basic")]
    acidic: bool,
    /// Add H2O, OH^- and e^- as needed
    #[arg(long, requires = "input")]
    basic: bool,
    /// An amount in mol, mmol, g, mg or kg, such as N2=28g; repeat it to find the limiting reagent
    #[arg(short, long, value_name = "SPECIES=AMOUNT", requires = "input")]
    given: Vec<Given>,
    /// Show the working
    #[arg(long)]
    steps: bool,
    /// With no equation: the moles of water to make
    #[arg(long, value_name = "MOL", default_value = "5", allow_hyphen_values = true)]
    #[arg(conflicts_with = "input")]
    water: Water,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    manual: Manual,
}

#[derive(Subcommand)]
enum Command {
    /// Print the molar mass and composition of formulas
    #[command(after_help = MASS_EXAMPLES)]
    Mass {
        /// Formulas, such as H2SO4 or "Ca(OH)2"
        #[arg(value_name = "FORMULA", required = true)]
        formulas: Vec<String>,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
struct Output {
    /// How to spell formulas
    #[arg(long, value_name = "STYLE", default_value = "text", ignore_case = true)]
    to: Spelling,
    /// Print a line of JSON for each answer
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Clone, Copy, ValueEnum)]
enum Spelling {
    Text,
    Unicode,
    Latex,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        if let Some(printed) = self.manual.print::<Self>() {
            return Ok(printed?);
        }
        if let Some(Command::Mass { formulas, output }) = &self.command {
            return output.answer_once(|out| {
                for formula in formulas {
                    print(&report::mass(formula, &output.options()), None, output.json, out);
                }
            });
        }
        let (options, is_json) = (self.options(), self.output.json);
        if !self.file.is_empty() {
            let sources: Vec<_> = self.file.iter().map(Source::new).collect();
            return file::run(&sources, &self.output.batch, |text, place, out| {
                print(&report::balance(text, &options), Some(place), is_json, out);
            });
        }
        self.output.answer_once(|out| {
            if self.equation.is_empty() {
                return self.assignment(out);
            }
            for text in equations(&self.equation) {
                print(&report::balance(&text, &options), None, is_json, out);
            }
        })
    }

    fn options(&self) -> Options {
        let mut options = self.output.options();
        options.steps = self.steps;
        options.brief = !self.file.is_empty();
        options.givens = self.given.clone();
        if self.acidic || self.basic {
            options.medium = Some(if self.acidic { Medium::Acidic } else { Medium::Basic });
        }
        options
    }

    fn assignment(&self, out: &mut Out) {
        let system = System::new(self.water);
        if self.output.json {
            return out.json(&system.solve());
        }
        if self.steps {
            writeln!(out, "{}\n", system.steps());
        }
        writeln!(out, "{}", system.solve());
    }
}

/// The arguments are several equations, or else the words of one.
fn equations(arguments: &[String]) -> Vec<String> {
    if arguments.iter().all(|argument| is_whole_equation(argument)) {
        arguments.to_vec()
    } else {
        vec![arguments.join(" ")]
    }
}

impl Output {
    fn options(&self) -> Options {
        let mut options = Options::default();
        options.style = match self.to {
            Spelling::Text => Style::Text,
            Spelling::Unicode => Style::Unicode,
            Spelling::Latex => Style::Latex,
        };
        options
    }

    fn answer_once(&self, answer: impl Fn(&mut Out) + Sync) -> anyhow::Result<Status> {
        Ok(self.batch.run(&[], Progress::hidden(), once(()), |(), out| answer(out))?)
    }
}
