//! Sets of puzzles to solve: from a folder, or made here.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_core::generate::{Generator, Request, Symmetry};
use sudoku_core::grid::Grid;
use sudoku_core::solve::solutions;

/// By Arto Inkala, 2012.
const VERY_HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

pub struct Set {
    pub name: String,
    pub puzzles: Vec<Grid>,
}

/// A set for each `.txt` file in the folder, which holds a puzzle a line; or four made here.
pub fn sets(folder: Option<&Path>) -> Result<Vec<Set>> {
    let Some(folder) = folder else { return made() };
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {folder:?}"))?;
    let mut paths: Vec<_> = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    ensure!(!paths.is_empty(), "{folder:?} has no .txt file");
    paths.iter().map(|path| read(path).with_context(|| format!("cannot use {path:?}"))).collect()
}

fn read(path: &Path) -> Result<Set> {
    let text = fs::read_to_string(path)?;
    let lines = text.lines().filter(|line| !(line.is_empty() || line.starts_with('#')));
    let puzzles: Vec<Grid> = lines.map(str::parse).collect::<Result<_, _>>()?;
    ensure!(!puzzles.is_empty(), "it has no puzzles");
    Ok(Set { name: path.file_stem().unwrap_or_default().to_string_lossy().into(), puzzles })
}

fn made() -> Result<Vec<Set>> {
    let random = &mut ChaCha8Rng::seed_from_u64(0);
    let generator = Generator::new(Request::default().symmetry(Symmetry::None), 0)?;
    let minimal: Vec<_> = generator.puzzles().take(20_000).collect();
    let eased = |puzzle: &Grid| {
        let (solution, cells) = (solutions::<1>(puzzle)[0], (!puzzle.filled()).iter());
        let cells = cells.sample(random, 12).into_iter();
        cells.fold(*puzzle, |grid, cell| grid.with(cell, solution.get(cell)))
    };
    let easy = minimal.iter().map(eased).collect();
    let spoilt = |puzzle: &Grid| Some(puzzle.with(puzzle.filled().iter().choose(random)?, None));
    let multiple = minimal.iter().filter_map(spoilt).collect();
    let very_hard = VERY_HARD.parse()?;
    let hard = (0..2000).map(|_| rearranged(&very_hard, random)).collect();
    let sets = [("easy", easy), ("minimal", minimal), ("multiple", multiple), ("hard", hard)];
    Ok(sets.map(|(name, puzzles)| Set { name: name.into(), puzzles }).into())
}

/// The same puzzle with its rows, columns and digits in another order, and perhaps transposed.
pub fn rearranged(puzzle: &Grid, random: &mut ChaCha8Rng) -> Grid {
    let mut lines = || {
        let mut thirds = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        thirds.shuffle(random);
        thirds.iter_mut().for_each(|third| third.shuffle(random));
        thirds.concat()
    };
    let (rows, columns, mut digits) = (lines(), lines(), *b"123456789");
    digits.shuffle(random);
    let (down, across) = if random.random_bool(0.5) { (9, 1) } else { (1, 9) };
    let mut line = [b'.'; 81];
    for (cell, digit) in puzzle.digits() {
        line[down * rows[cell.row()] + across * columns[cell.column()]] = digits[digit.index()];
    }
    Grid::from_line(&line).expect("these are digits and blanks")
}
