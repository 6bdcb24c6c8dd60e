//! Random jigsaw regions, made by trading squares between regions that touch.

use rand::{Rng, RngExt};

use crate::kind::Square;

/// Trades tried for each square. Most are refused, and far fewer leave the boxes plain to see.
const TRADES_PER_SQUARE: usize = 60;

/// Reshapes the regions, keeping each in one piece and of the same size.
///
/// Only squares with equal `values` are traded, so a solution that is passed in stays a solution.
pub(super) fn reshape(regions: &mut [usize], values: &[u8], size: usize, random: &mut impl Rng) {
    let neighbours: Vec<Vec<_>> = (0..regions.len())
        .map(|cell| {
            Square::from_index(cell, size).neighbours(size).map(|at| at.index(size)).collect()
        })
        .collect();
    let mut pick = |count: usize| random.random_range(0..count as u32) as usize;
    for _ in 0..TRADES_PER_SQUARE * regions.len() {
        let one = pick(regions.len());
        let (from, to) = (regions[one], regions[neighbours[one][pick(neighbours[one].len())]]);
        if from == to {
            continue;
        }
        let can_trade = |&other: &usize| {
            regions[other] == to
                && values[other] == values[one]
                && neighbours[other].iter().any(|&next| regions[next] == from)
        };
        let offers: Vec<_> = (0..regions.len()).filter(can_trade).collect();
        if offers.is_empty() {
            continue;
        }
        let other = offers[pick(offers.len())];
        regions.swap(one, other);
        if [one, other].iter().any(|&cell| piece_size(regions, &neighbours, cell) < size) {
            regions.swap(one, other);
        }
    }
}

/// How many squares of its region can be reached from this one.
fn piece_size(regions: &[usize], neighbours: &[Vec<usize>], start: usize) -> usize {
    let (mut piece, mut visited) = (vec![start], 0);
    while let Some(&cell) = piece.get(visited) {
        visited += 1;
        for &next in &neighbours[cell] {
            if regions[next] == regions[start] && !piece.contains(&next) {
                piece.push(next);
            }
        }
    }
    piece.len()
}
