//! What a title, column name or key says that a grid is, and the choice among grids so named.

/// Which grid to take, where a puzzle stands beside its labelled solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Prefer {
    /// The puzzle.
    #[default]
    Puzzle,
    /// The solution.
    Solution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Solution,
    /// A game in progress, or marks that go with it.
    State,
    Puzzle,
    /// A grid, of no stated kind.
    Grid,
    Unknown,
}

/// The first role with one of its words wins: "Answer to puzzle 9" is a solution.
const WORDS: [(Role, &[&str]); 4] = [
    (
        Role::Solution,
        &["solution", "solved", "answer", "lösung", "soluci", "soluzion", "oplossing"],
    ),
    (
        Role::State,
        &["state", "current", "progress", "notes", "marks", "candidates", "moves", "history"],
    ),
    (
        Role::Puzzle,
        &[
            "puzzle", "quiz", "question", "clues", "givens", "problem", "initial", "start",
            "mission",
        ],
    ),
    (Role::Grid, &["grid", "board", "sudoku", "cells", "value"]),
];

impl Role {
    pub(super) fn of(name: &str) -> Self {
        let name = name.to_lowercase().replace("unsolved", "puzzle");
        let found = WORDS.iter().find(|(_, words)| words.iter().any(|word| name.contains(word)));
        found.map_or(Self::Unknown, |&(role, _)| role)
    }

    /// The lower, the more wanted.
    pub(super) fn rank(self, prefer: Prefer) -> u8 {
        match (self, prefer) {
            (Self::Solution, Prefer::Solution) => 0,
            (Self::Puzzle, _) => 1,
            (Self::Grid, _) => 2,
            (Self::Unknown, _) => 3,
            (Self::Solution, Prefer::Puzzle) => 4,
            (Self::State, _) => 5,
        }
    }
}

/// Keeps the items that are first by `rank`.
pub(super) fn keep_best<T, R: Ord>(items: &mut Vec<T>, rank: impl Fn(&T) -> R) {
    if let Some(best) = items.iter().map(&rank).min() {
        items.retain(|item| rank(item) == best);
    }
}
