//! Random cages over a full grid.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::kind::{Cage, Square};

/// The sizes that cages are grown to, each as often as it is listed. Many large cages seldom leave
/// one solution.
const SIZES: [usize; 8] = [2, 2, 2, 3, 3, 3, 4, 4];

/// Cages of two squares or more that cover the grid, each in one piece and with no value twice.
/// There are none if a square is left over.
pub(super) fn random_cages(
    solution: &[u8],
    size: usize,
    random: &mut impl Rng,
) -> Option<Vec<Cage>> {
    let value = |square: Square| solution[square.index(size)];
    let can_join =
        |square: Square, cage: &[Square]| cage.iter().all(|&at| value(at) != value(square));
    let mut starts: Vec<_> = (0..size * size).map(|cell| Square::from_index(cell, size)).collect();
    starts.shuffle(random);
    let mut cages: Vec<Vec<Square>> = Vec::new();
    let mut cage_of = vec![None; size * size];
    for start in starts {
        if cage_of[start.index(size)].is_some() {
            continue;
        }
        let mut cage = vec![start];
        for _ in 1..*SIZES.choose(random)? {
            let around = cage.iter().flat_map(|square| square.neighbours(size));
            let is_free =
                |&next: &Square| cage_of[next.index(size)].is_none() && can_join(next, &cage);
            let free: Vec<_> = around.filter(is_free).collect();
            cage.extend(free.choose(random));
        }
        if cage.len() > 1 {
            cage.iter().for_each(|square| cage_of[square.index(size)] = Some(cages.len()));
            cages.push(cage);
        } else {
            // Hemmed in, it joins the smallest cage beside it that can take it.
            let beside = start.neighbours(size).filter_map(|next| cage_of[next.index(size)]);
            let hosts = beside.filter(|&host: &usize| can_join(start, &cages[host]));
            let host = hosts.min_by_key(|&host| cages[host].len())?;
            cages[host].push(start);
            cage_of[start.index(size)] = Some(host);
        }
    }
    let with_sum = |squares: Vec<Square>| {
        let sum = squares.iter().map(|&square| u32::from(value(square))).sum();
        Cage::new(squares, Some(sum))
    };
    Some(cages.into_iter().map(with_sum).collect())
}
