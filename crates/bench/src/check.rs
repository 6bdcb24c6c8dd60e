//! The checker beside `wc -l`, which does no more than read the same file.

use std::fs::File;
use std::io::Write;

use anyhow::{Result, ensure};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::timing::{command, program, race};

const DIFFERENT: usize = 10_000;
const COPIES: usize = 100;

struct Layout {
    name: &'static str,
    header: &'static str,
    spell: fn(&str) -> String,
}

const LAYOUTS: [Layout; 3] = [
    Layout { name: "a grid a line", header: "", spell: |grid| format!("{grid}\n") },
    Layout { name: "nine rows", header: "", spell: nine_rows },
    Layout {
        name: "two-column CSV",
        header: "quizzes,solutions\n",
        spell: |grid| format!("{:0>81},{grid}\n", &grid[41..]),
    },
];

pub fn run() -> Result<()> {
    let (cli, folder) = (program("sudoku-cli")?, tempfile::tempdir()?);
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let (grids, answers): (Vec<_>, String) = (0..DIFFERENT).map(|_| grid(&mut random)).unzip();
    println!("| layout | million grids a CPU second | CPU time over `wc -l` |");
    println!("|---|--:|--:|");
    for Layout { name, header, spell } in LAYOUTS {
        let path = folder.path().join("grids.txt");
        let (mut file, body) =
            (File::create(&path)?, String::from_iter(grids.iter().map(|grid| spell(grid))));
        file.write_all(header.as_bytes())?;
        (0..COPIES).try_for_each(|_| file.write_all(body.as_bytes()))?;

        let check = || command(&cli, &["check", "--threads", "1"], &path);
        let [ours, wc] = race(15, [check(), command("wc", &["-l"], &path)])?;
        ensure!(check().output()?.stdout == answers.repeat(COPIES).as_bytes(), "wrong answers");
        let rate = (DIFFERENT * COPIES) as f64 / 1e6 / ours.cpu;
        println!("| {name} | {rate:.1} | {:.1} |", ours.cpu / wc.cpu);
    }
    Ok(())
}

/// A full grid and the answer to it. Half are spoilt, so that no answer can be predicted.
fn grid(random: &mut ChaCha8Rng) -> (String, &'static str) {
    let mut digits = *b"123456789";
    digits.shuffle(random);
    let mut cells: Vec<_> = (0..81).map(|at| digits[(at + at / 9 * 3 + at / 27) % 9]).collect();
    let is_valid = random.random_bool(0.5);
    if !is_valid {
        let cell = &mut cells[random.random_range(0..81)];
        *cell = b'1' + (*cell - b'0') % 9;
    }
    (cells.into_iter().map(char::from).collect(), if is_valid { "yes\n" } else { "no\n" })
}

fn nine_rows(grid: &str) -> String {
    let ends = "        \n".chars().cycle();
    grid.chars().zip(ends).flat_map(<[char; 2]>::from).chain(['\n']).collect()
}
