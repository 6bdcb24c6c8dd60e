//! The generator beside the crate `sudoku`, and how long each level takes.

use std::env;
use std::io::{self, BufWriter, Write};
use std::process::Command;

use anyhow::Result;
use sudoku::Sudoku;
use sudoku_core::generate::{Generator, Request, Symmetry};
use sudoku_core::logic::Level;
use sudoku_core::solve::Backend;

use crate::solve::backend;
use crate::timing::{program, race};

const MINIMAL: usize = 5000;

pub fn run() -> Result<()> {
    let (cli, this) = (program("sudoku-cli")?, env::current_exe()?);
    let generate = |args: String| {
        let mut command = Command::new(&cli);
        command.args(["generate", "--threads", "1"]).args(args.split(' '));
        command
    };
    let library = |maker: &str| {
        let mut command = Command::new(&this);
        command.args(["generate-with", maker]);
        command
    };
    println!("| minimal puzzles from | µs each | peer, µs | ratio |\n|---|--:|--:|--:|");
    let whole = ("`generate`", generate(format!("-n {MINIMAL} --symmetry none")));
    let backends = Backend::available().into_iter().map(|each| (each.name(), library(each.name())));
    for (name, command) in [whole].into_iter().chain(backends) {
        let [ours, peer] =
            race(5, [command, library("peer")])?.map(|cost| cost.cpu * 1e6 / MINIMAL as f64);
        println!("| {name} | {ours:.1} | {peer:.0} | {:.1} |", peer / ours);
    }

    println!(
        "\n| level | ms for one puzzle, slowest of 20 seeds | ms each, of 500 |\n|---|--:|--:|"
    );
    for level in Level::ALL {
        let mut slowest = 0.0_f64;
        for seed in 0..20 {
            slowest =
                slowest.max(race(1, [generate(format!("--level {level} --seed {seed}"))])?[0].cpu);
        }
        let [many] = race(3, [generate(format!("--level {level} --seed 0 -n 500"))])?;
        println!("| {level} | {:.0} | {:.2} |", slowest * 1e3, many.cpu * 1e3 / 500.0);
    }
    Ok(())
}

/// Prints minimal puzzles from the `peer`, or from the library on a back end.
pub fn generate_with(maker: &str) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if maker == "peer" {
        for _ in 0..MINIMAL {
            writeln!(
                out,
                "{}",
                Sudoku::generate_with_symmetry(sudoku::Symmetry::None).to_str_line()
            )?;
        }
    } else {
        let generator = Generator::new(Request::default().symmetry(Symmetry::None), 0)?;
        for puzzle in generator.on(backend(maker)?).puzzles().take(MINIMAL) {
            writeln!(out, "{puzzle}")?;
        }
    }
    Ok(out.flush()?)
}
