//! Why a single is one: the digits on the board that shut out every alternative.

use std::fmt;

use sudoku_core::grid::{Cell, CellSet, Digit, Grid};
use sudoku_core::logic::{Step, Technique};

use crate::game::{cell_name, listed};

/// It is displayed as sentences to go before the step's own, or as nothing if the step is no single.
pub(super) struct Blockers {
    /// None of them is spare.
    placed: Vec<(Cell, Digit)>,
    /// The alternatives that no placed digit accounts for.
    ruled_out: Vec<(Cell, Digit)>,
}

impl Blockers {
    pub(super) fn of(step: &Step, grid: &Grid) -> Self {
        let (mut placed, alternatives) = (Vec::from_iter(grid.digits()), alternatives(step, grid));
        let (blocked, ruled_out): (Vec<_>, _) =
            alternatives.iter().partition(|&&one| blocks(&placed, one));
        for index in (0..placed.len()).rev() {
            let blocker = placed.remove(index);
            if !blocked.iter().all(|&one| blocks(&placed, one)) {
                placed.insert(index, blocker);
            }
        }
        placed.sort_by_key(|&(_, digit)| digit);
        Self { placed, ruled_out }
    }

    pub(super) fn cells(&self) -> CellSet {
        self.placed.iter().map(|&(cell, _)| cell).collect()
    }
}

/// The other empty cells that a hidden single's digit might take, or a naked single's other digits.
fn alternatives(step: &Step, grid: &Grid) -> Vec<(Cell, Digit)> {
    match (step.technique(), step.placement()) {
        (Technique::HiddenSingle, Some((cell, digit))) => (step.pattern().without(cell)
            - grid.filled())
        .iter()
        .map(|other| (other, digit))
        .collect(),
        (Technique::NakedSingle, Some((cell, digit))) => {
            Digit::all().filter(|&other| other != digit).map(|other| (cell, other)).collect()
        }
        _ => Vec::new(),
    }
}

fn blocks(placed: &[(Cell, Digit)], (cell, digit): (Cell, Digit)) -> bool {
    placed.iter().any(|&(peer, held)| held == digit && peer.peers().contains(cell))
}

impl fmt::Display for Blockers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = |pairs: &[(Cell, Digit)]| {
            listed(pairs.iter().map(|&(cell, digit)| format!("the {digit} in {}", cell_name(cell))))
        };
        match self.placed[..] {
            [] => {}
            [(_, digit), .., (_, last)] if digit == last => {
                write!(f, "See the {digit}s in {}. ", listed(self.cells().iter().map(cell_name)))?;
            }
            _ => write!(f, "See {}. ", each(&self.placed))?,
        }
        if !self.ruled_out.is_empty() {
            write!(f, "Earlier steps ruled out {}. ", each(&self.ruled_out))?;
        }
        Ok(())
    }
}
