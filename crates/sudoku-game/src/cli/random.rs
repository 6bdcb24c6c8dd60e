//! Fresh seeds, from the operating system.

use anyhow::Context;
use rand::TryRng;
use rand::rngs::SysRng;
use sudoku_game::puzzles::{self, BUILT_IN};
use sudoku_game::save::Save;

/// A seed is shown to the player, so it is kept short enough to pass on.
const SEEDS: u64 = 1_000_000_000;

pub(crate) fn seed() -> anyhow::Result<u64> {
    Ok(SysRng.try_next_u64()? % SEEDS)
}

/// Any of the built-in puzzles.
pub(crate) fn built_in() -> anyhow::Result<Save> {
    puzzles::built_in(1 + seed()? as usize % BUILT_IN).context("a built-in puzzle is damaged")
}
