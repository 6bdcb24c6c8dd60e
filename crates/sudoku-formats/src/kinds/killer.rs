//! The three codes in which forums pass 9x9 killers around.

use std::collections::BTreeMap;

use sudoku_core::kind::{Cage, KindError, Layout, Puzzle, Square};

use super::FormatError;

const CELLS: usize = 81;
/// A line with so many arrows is a killer, and not a grid with slips in it.
const FEWEST_ARROWS: usize = 17;

/// Cages as they are gathered cell by cell, each under a key. A sum of 0 is no sum.
#[derive(Default)]
struct Cages(BTreeMap<usize, (u32, Vec<Square>)>);

impl Cages {
    fn add(&mut self, key: usize, sum: u32, cell: usize) {
        self.0.entry(key).or_insert((sum, Vec::new())).1.push(Square::from_index(cell, 9));
    }

    /// These codes have no place for givens, so cages of one cell stand for them.
    fn into_puzzle(self, layout: Layout, has_diagonals: bool) -> Result<Puzzle, FormatError> {
        let layout = if has_diagonals { layout.with_diagonals() } else { layout };
        let (mut givens, mut cages) = (vec![0; CELLS], Vec::new());
        for (sum, squares) in self.0.into_values() {
            match squares[..] {
                [square] if sum <= 9 => givens[square.index(9)] = sum as u8,
                _ => cages.push(Cage::new(squares, (sum > 0).then_some(sum))),
            }
        }
        Ok(Puzzle::new(layout.with_cages(cages)?, givens)?)
    }
}

fn check_count(count: usize) -> Result<(), KindError> {
    if count == CELLS { Ok(()) } else { Err(KindError::CellCount { size: 9, count }) }
}

/// A killer in the `3x3::k:` or the SumoCue code, if the text starts as one does.
pub(crate) fn read_code(text: &str) -> Option<Result<Puzzle, FormatError>> {
    if let Some(entries) = text.strip_prefix("SumoCueV1") {
        return Some(sumocue(entries));
    }
    let (diagonals, numbers) = text.strip_prefix("3x3:")?.split_once(":k:")?;
    Some(match diagonals {
        "" | "d" => colon_code(numbers, diagonals == "d"),
        _ => Err(FormatError::UnknownRules(vec![format!("`{diagonals:.20}`")])),
    })
}

/// A number for each cell: 256 times the sum, plus a number that tells the cage from others.
fn colon_code(numbers: &str, has_diagonals: bool) -> Result<Puzzle, FormatError> {
    const PER_SUM: u32 = 256;
    let numbers: Vec<_> = numbers.split_terminator(':').collect();
    check_count(numbers.len())?;
    let mut cages = Cages::default();
    for (cell, text) in numbers.into_iter().enumerate() {
        let number: u32 = text.parse().map_err(|_| bad_entry("killer code", cell, text))?;
        if number >= PER_SUM {
            cages.add(number as usize, number / PER_SUM, cell);
        }
    }
    cages.into_puzzle(Layout::classic(), has_diagonals)
}

fn bad_entry(format: &'static str, cell: usize, text: &str) -> FormatError {
    FormatError::damaged(format, format!("{} has `{text:.20}`", Square::from_index(cell, 9)))
}

/// For each cell, `=sum` starts a cage or `+n` joins the one that was started nth, from 0.
/// In a jigsaw, `J` and the cell's region follow.
fn sumocue(text: &str) -> Result<Puzzle, FormatError> {
    let entries = text.strip_prefix('D').unwrap_or(text);
    let mut bodies = entries.split(['=', '+']);
    if let Some(unknown) = bodies.next().filter(|before| !before.is_empty()) {
        return Err(FormatError::UnknownRules(vec![format!("`{unknown:.20}`")]));
    }
    check_count(bodies.clone().count())?;
    let (mut cages, mut regions) = (Cages::default(), Vec::new());
    for (cell, (sign, body)) in entries.matches(['=', '+']).zip(bodies).enumerate() {
        let bad = || bad_entry("SumoCue code", cell, &format!("{sign}{body}"));
        let mut numbers = body.splitn(2, 'J').map(|number| number.parse::<u8>().map_err(|_| bad()));
        let number = numbers.next().ok_or_else(bad)??;
        regions.extend(numbers.next().transpose()?.map(usize::from));
        match sign {
            "=" => cages.add(cages.0.len(), number.into(), cell),
            _ if usize::from(number) < cages.0.len() => cages.add(number.into(), 0, cell),
            _ => return Err(bad()),
        }
    }
    let layout = if regions.is_empty() { Layout::classic() } else { Layout::jigsaw(9, &regions)? };
    cages.into_puzzle(layout, text.starts_with('D'))
}

/// Whether a word is meant as an arrow killer. Where a killer is expected, one arrow is enough.
/// The two arrows that are also a blank and a separator count for nothing.
pub(crate) fn has_arrows(word: &str, is_expected: bool) -> bool {
    let is_within_a_row = word.len().abs_diff(CELLS) <= 9;
    if !is_within_a_row {
        return false;
    }
    let is_arrow = |sign: &u8| matches!(sign, b'<' | b'>' | b'^' | b'v' | b'`' | b'\'');
    let arrows = word.bytes().filter(is_arrow).count();
    // A row of carets under a line of code has no sums.
    let has_sums =
        || word.contains(|sign: char| sign.is_ascii_digit() || sign.is_ascii_uppercase());
    (is_expected && word.len() == CELLS && arrows > 0) || (arrows >= FEWEST_ARROWS && has_sums())
}

/// One cell of each cage holds its sum, and each of the others points to a neighbour in the cage.
pub(crate) fn read_arrows(word: &str) -> Result<Puzzle, FormatError> {
    const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    let signs: Vec<_> = word.chars().collect();
    check_count(signs.len())?;
    let mut cages = Cages::default();
    for start in 0..CELLS {
        let mut path = vec![Square::from_index(start, 9)];
        while let Some(&square) = path.last() {
            let sign = signs[square.index(9)];
            if let Some(sum) = SUMS.find(sign) {
                cages.add(square.index(9), sum as u32, start);
                break;
            }
            let next = follow(square, sign)?;
            if let Some(first) = path.iter().position(|&seen| seen == next) {
                return Err(FormatError::ArrowLoop(path.split_off(first)));
            }
            path.push(next);
        }
    }
    cages.into_puzzle(Layout::classic(), false)
}

fn follow(from: Square, arrow: char) -> Result<Square, FormatError> {
    let (down, right) = match arrow {
        '<' => (0, -1),
        '>' => (0, 1),
        '^' => (-1, 0),
        'v' => (1, 0),
        '`' => (-1, -1),
        '\'' => (-1, 1),
        ',' => (1, -1),
        '.' => (1, 1),
        _ => return Err(bad_entry("arrow killer", from.index(9), &arrow.to_string())),
    };
    let next =
        Square::new(from.row().wrapping_add_signed(down), from.column().wrapping_add_signed(right));
    next.cell().map(Square::from).ok_or(FormatError::ArrowOffGrid(from))
}
