//! The rater in each band of difficulty, beside the crate `sudoku`'s solver by strategies.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sudoku::Sudoku;
use sudoku::strategy::{Strategy, StrategySolver};

use crate::timing::{command, program, race};

/// The ratings below which each band lies, and how many puzzles are timed in it.
const BANDS: [(f64, usize); 5] =
    [(2.5, 40_000), (5.0, 10_000), (7.0, 2_000), (8.0, 1_000), (f64::INFINITY, 200)];

/// All that the peer knows of the scale's techniques, in the scale's order.
const STRATEGIES: &[Strategy] = {
    use Strategy::*;
    &[
        HiddenSingles,
        NakedSingles,
        LockedCandidates,
        NakedPairs,
        XWing,
        HiddenPairs,
        NakedTriples,
        Swordfish,
        HiddenTriples,
        XyWing,
        XyzWing,
    ]
};

pub fn run() -> Result<()> {
    let (cli, folder) = (program("sudoku-cli")?, tempfile::tempdir()?);
    let path = folder.path().join("puzzles.txt");
    let generate = ["generate", "-n", "20000", "--symmetry", "none", "--seed", "0", "-o"];
    ensure!(command(&cli, &generate, &path).status()?.success(), "no puzzles were made");
    let rated = String::from_utf8(command(&cli, &["rate"], &path).output()?.stdout)?;
    let mut bands = BANDS.map(|_| Vec::new());
    for line in rated.lines() {
        let rating = line.split('\t').nth(1).context("a line has no rating")?;
        let rating: f64 = rating.trim_end_matches('+').parse()?;
        bands[BANDS.partition_point(|&(below, _)| below <= rating)].push(&line[..81]);
    }

    println!("| rating below | puzzles a CPU second | times as fast as the peer | it finishes |");
    println!("|---|--:|--:|--:|");
    for ((below, count), band) in BANDS.into_iter().zip(bands) {
        let lines = band.iter().cycle().take(count).flat_map(|puzzle| [puzzle, "\n"]);
        fs::write(&path, String::from_iter(lines))?;
        let peer = || -> Result<Command> {
            Ok(command(std::env::current_exe()?, &["peer-strategies"], &path))
        };
        let [ours, theirs] = race(5, [command(&cli, &["rate", "--threads", "1"], &path), peer()?])?;
        let finished = String::from_utf8(peer()?.output()?.stdout)?.matches("solved").count();
        // A time says nothing where the peer gives up.
        let ratio =
            if finished == 0 { "-".into() } else { format!("{:.1}", theirs.cpu / ours.cpu) };
        let (pace, share) = (count as f64 / ours.cpu, 100 * finished / count);
        println!("| {below} | {pace:.0} | {ratio} | {share}% |");
    }
    Ok(())
}

pub fn peer(path: &Path) -> Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for line in fs::read_to_string(path)?.lines() {
        let puzzle = Sudoku::from_str_line(line).ok().context("a line is no puzzle")?;
        let is_solved = StrategySolver::from_sudoku(puzzle).solve(STRATEGIES).is_ok();
        writeln!(out, "{}", if is_solved { "solved" } else { "stuck" })?;
    }
    Ok(out.flush()?)
}
