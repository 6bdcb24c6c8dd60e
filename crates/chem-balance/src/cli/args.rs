//! The command line: the assignment's bare form, equations, and `mass`.

use std::iter::once;
use std::path::PathBuf;

use batch_io::{Batch, Manual, Progress, Report, Source, Status};
use chem_balance::methane::{System, Water};
use chem_balance::{Given, Medium, Style};
use clap::{ArgGroup, Parser, Subcommand, ValueEnum};

use crate::equations::{Balancer, is_whole_equation};
use crate::record::Record;
use crate::{file, json, mass};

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
    #[arg(long, conflicts_with = "json")]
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
            return output.answer_once(|report| {
                for formula in formulas {
                    mass::answer(&Record::argument(formula), output.style(), output.json, report);
                }
            });
        }
        let balancer = Balancer {
            medium: self.acidic.then_some(Medium::Acidic).or(self.basic.then_some(Medium::Basic)),
            givens: &self.given,
            shows_steps: self.steps,
            style: self.output.style(),
            is_json: self.output.json,
        };
        if !self.file.is_empty() {
            let sources: Vec<_> = self.file.iter().map(Source::new).collect();
            return file::run(&sources, &self.output.batch, |record, report| {
                balancer.answer(record, report)
            });
        }
        self.output.answer_once(|report| match &self.equation[..] {
            [] => self.assignment(report),
            words if words.iter().all(|word| is_whole_equation(word)) => {
                words.iter().for_each(|word| balancer.answer(&Record::argument(word), report));
            }
            words => balancer.answer(&Record::argument(&words.join(" ")), report),
        })
    }

    fn assignment(&self, report: &mut Report) {
        let system = System::new(self.water);
        if self.output.json {
            return report.json(&json::Methane::from(system.solve()));
        }
        if self.steps {
            writeln!(report, "{}\n", system.steps());
        }
        writeln!(report, "{}", system.solve());
    }
}

impl Output {
    fn style(&self) -> Style {
        match self.to {
            Spelling::Text => Style::Text,
            Spelling::Unicode => Style::Unicode,
            Spelling::Latex => Style::Latex,
        }
    }

    fn answer_once(&self, answer: impl Fn(&mut Report) + Sync) -> anyhow::Result<Status> {
        Ok(self.batch.run(&[], Progress::hidden(), once(()), |(), report| answer(report))?)
    }
}
