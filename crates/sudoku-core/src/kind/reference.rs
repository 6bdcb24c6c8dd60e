//! A plain solver to test the real one against: it tries every value, and asks the checker.

use super::{Puzzle, Square};

/// The first `limit` solutions.
pub(crate) fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Puzzle> {
    let peers: Vec<_> = puzzle.layout().squares().map(|at| puzzle.layout().peers(at)).collect();
    let mut found = Vec::new();
    search(&mut puzzle.clone(), &peers, limit, &mut found);
    found
}

fn search(puzzle: &mut Puzzle, peers: &[Vec<Square>], limit: usize, found: &mut Vec<Puzzle>) {
    if found.len() == limit || !puzzle.clashes().is_empty() {
        return;
    }
    let candidates = |square: Square| {
        let is_free = |&value: &u8| {
            peers[square.index(puzzle.size())].iter().all(|&peer| puzzle.get(peer) != Some(value))
        };
        (square, (1..=puzzle.size() as u8).filter(is_free).collect::<Vec<_>>())
    };
    let blanks = puzzle.layout().squares().filter(|&square| puzzle.get(square).is_none());
    let Some((square, values)) = blanks.map(candidates).min_by_key(|(_, values)| values.len())
    else {
        return found.push(puzzle.clone());
    };
    for value in values {
        puzzle.set(square, Some(value));
        search(puzzle, peers, limit, found);
    }
    puzzle.set(square, None);
}
