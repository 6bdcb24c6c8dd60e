//! Random cages over a full grid.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::kind::{Cage, Layout, Square};

/// The sizes that cages are grown to, each as often as it is listed. Many large cages seldom leave
/// one solution.
const SIZES: [usize; 8] = [2, 2, 2, 3, 3, 3, 4, 4];

/// Laying cages is so much quicker than solving that it pays to do it again.
const MOST_LAYINGS: usize = 100;

/// Cages of two squares or more that cover the grid, each in one piece and with no value twice.
/// They do not allow the simplest second solution, in which two values trade places.
pub(super) fn random_cages(
    layout: &Layout,
    solution: &[u8],
    random: &mut impl Rng,
) -> Option<Vec<Cage>> {
    let size = layout.size();
    let mut layings = (0..MOST_LAYINGS).filter_map(|_| lay(solution, size, random));
    layings.find(|cages| {
        let mut pairs = (1..=size as u8).flat_map(|one| (1..one).map(move |other| [one, other]));
        !pairs.any(|pair| can_trade(layout, cages, solution, pair))
    })
}

/// Whether two values can trade places somewhere, and keep every house whole and every sum true.
fn can_trade(layout: &Layout, cages: &[Cage], solution: &[u8], pair: [u8; 2]) -> bool {
    let size = layout.size();
    let holds_one = |square: &&Square| pair.contains(&solution[square.index(size)]);
    let mut is_fixed = vec![false; size * size];
    let mut links = Vec::new();
    for group in layout.groups().chain(cages.iter().map(Cage::squares)) {
        let mut cells = group.iter().filter(holds_one).map(|square| square.index(size));
        match (cells.next(), cells.next()) {
            (Some(one), Some(other)) => links.push([one, other]),
            // A cage with only one of the two would change its sum.
            (Some(only), None) => is_fixed[only] = true,
            _ => {}
        }
    }
    while let Some(&[one, other]) =
        links.iter().find(|[one, other]| is_fixed[*one] != is_fixed[*other])
    {
        is_fixed[one] = true;
        is_fixed[other] = true;
    }
    links.iter().any(|&[one, _]| !is_fixed[one])
}

/// Grows cages from random squares; `None` if a square is left over.
fn lay(solution: &[u8], size: usize, random: &mut impl Rng) -> Option<Vec<Cage>> {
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
