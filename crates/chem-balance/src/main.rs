//! Prints the methane and oxygen that make a given amount of water.

use std::io::{self, Write};

use chem_balance::methane::{System, Water};
use clap::Parser;

/// How much methane and oxygen make this much water?
#[derive(Parser)]
#[command(version)]
struct Args {
    /// The moles of water to make
    #[arg(long, value_name = "MOL", default_value = "5", allow_hyphen_values = true)]
    water: Water,
    /// Show the working
    #[arg(long)]
    steps: bool,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let (system, mut out) = (System::new(args.water), io::stdout());
    if args.steps {
        writeln!(out, "{}\n", system.steps())?;
    }
    Ok(writeln!(out, "{}", system.solve())?)
}
