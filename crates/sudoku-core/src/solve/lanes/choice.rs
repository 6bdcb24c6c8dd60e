//! Choosing, in all lanes at once, the cell to guess at.
//!
//! A guess settles most where a cell has few candidates and many open peers. So a cell with at most
//! three candidates is preferred, and scores a point for each open peer and four for having only
//! two. A number here is a word for each binary place, lowest first.

use super::buffer::Buffer;
use super::plane::{
    Plane, Planes, Square, WORDS, Word, any, any_of_nine, binary, count, nine, three, unrolled,
};
use super::rules::{AllPlaces, Boards};

/// A score's five places, then whether the cell is preferred.
type Rank<T> = [T; 6];

/// The open cells in each row, or each column, of each box.
type Counts = [[[Plane; 2]; 3]; 9];

/// Whether each cell of a box has at most two, and at most three, candidates.
pub(super) type Few = Square<[Plane; 2]>;

/// A box's best cells, if it has an open one, and their rank.
#[derive(Default)]
struct Best {
    cells: [Plane; 9],
    rank: Rank<Plane>,
}

#[derive(Default)]
pub(super) struct Choice {
    across: Counts,
    down: Counts,
    /// By box.
    best: [Best; 9],
}

impl Choice {
    #[inline(always)]
    pub(super) fn count_open(&mut self, open: &[Square<Plane>; 9]) {
        for ((across, down), open) in self.across.iter_mut().zip(&mut self.down).zip(open) {
            count_lines(across, down, open);
        }
    }

    /// Finds the best cells of one box.
    #[inline(always)]
    pub(super) fn rank(&mut self, block: usize, open: &Square<Plane>, few: &Few) {
        rank_box(&mut self.best[block], block, &self.across, &self.down, open, few);
    }

    /// Notes in the buffer the best cell of all boxes, and its candidates. A box with no open cell
    /// ranks 0, below any other.
    #[inline(always)]
    pub(super) fn note(&self, boards: &Boards, buffer: &mut Buffer) {
        let (mut cell, mut chosen) = ([[Plane::default(); 4]; 2], Chosen::default());
        for word in WORDS {
            let mut blocks = [Word::MAX; 9];
            keep_highest(&mut blocks, nine!(|block| self.best[block].rank.word(word)));
            let blocks = first(blocks);
            let places = first(nine!(|place| any_of_nine(nine!(
                |block| blocks[block] & self.best[block].cells[place].word(word)
            ))));
            cell.set_word(word, [binary(blocks), binary(places)]);
            chosen.blocks.set_word(word, blocks);
            chosen.rows.set_word(word, three!(|row| any(three!(|at| places[3 * row + at]))));
            chosen.columns.set_word(word, three!(|at| any(three!(|row| places[3 * row + at]))));
        }
        buffer.note_guess(&cell, &chosen.candidates(&boards.places));
    }
}

/// The lanes that chose each box, and each row and column in it.
#[derive(Default)]
struct Chosen {
    blocks: [Plane; 9],
    rows: [Plane; 3],
    columns: [Plane; 3],
}

impl Chosen {
    /// The lanes whose cell may hold each digit.
    #[inline(always)]
    fn candidates(&self, places: &AllPlaces) -> [Plane; 9] {
        let mut candidates = [Plane::default(); 9];
        for (candidate, places) in candidates.iter_mut().zip(places) {
            for word in WORDS {
                let (rows, columns) = (self.rows.word(word), self.columns.word(word));
                let in_boxes = nine!(|block| {
                    let in_box = places[block].word(word);
                    self.blocks[block].word(word)
                        & any(three!(|row| in_box.rows[row] & rows[row]))
                        & any(three!(|at| in_box.columns[at] & columns[at]))
                });
                candidate.set_word(word, any_of_nine(in_boxes));
            }
        }
        candidates
    }
}

#[inline(always)]
fn count_lines(across: &mut [[Plane; 2]; 3], down: &mut [[Plane; 2]; 3], open: &Square<Plane>) {
    for word in WORDS {
        let open = open.word(word);
        across.set_word(word, three!(|row| count(open[row])));
        down.set_word(word, three!(|at| count(three!(|row| open[row][at]))));
    }
}

#[inline(always)]
fn rank_box(
    best: &mut Best,
    block: usize,
    across: &Counts,
    down: &Counts,
    open: &Square<Plane>,
    few: &Few,
) {
    let beside = three!(|step| &across[block / 3 * 3 + (block + step) % 3]);
    let below = three!(|step| &down[(block + 3 * step) % 9]);
    for word in WORDS {
        let (beside, below) =
            (three!(|step| beside[step].word(word)), three!(|step| below[step].word(word)));
        let in_row: [[_; 3]; 3] = three!(|row| add(beside[1][row], beside[2][row]));
        let in_column: [[_; 3]; 3] = three!(|at| add(below[1][at], below[2][at]));
        let ranks = nine!(|place| {
            let (row, at) = (place / 3, place % 3);
            let [pair, preferred] = few[row][at].word(word);
            let [one, two, four, eight] = add(in_row[row], in_column[at]);
            let [four, eight, sixteen] = add([four, eight], [pair]);
            [one, two, four, eight, sixteen, preferred]
        });
        let mut cells = nine!(|place| open[place / 3][place % 3].word(word));
        let [score @ .., preferred] = keep_highest(&mut cells, ranks);

        // The box's own open cells count alike for all of them.
        let two_rows: [_; 3] = add(beside[0][0], beside[0][1]);
        let in_box: [_; 4] = add(two_rows, beside[0][2]);
        let [one, two, four, eight, sixteen] = add(score, in_box);
        best.rank.set_word(word, [one, two, four, eight, sixteen, preferred]);
        best.cells.set_word(word, cells);
    }
}

/// Keeps, of nine rivals, those of the highest rank, and returns that rank.
#[inline(always)]
fn keep_highest(rivals: &mut [Word; 9], ranks: [Rank<Word>; 9]) -> Rank<Word> {
    let mut highest = [0; 6];
    unrolled!(|place| {
        highest[place] = any_of_nine(nine!(|rival| rivals[rival] & ranks[rival][place]));
        *rivals = nine!(|rival| rivals[rival] & (ranks[rival][place] | !highest[place]));
    }; 5 4 3 2 1 0);
    highest
}

/// Keeps the first of the rivals that hold.
#[inline(always)]
fn first(mut rivals: [Word; 9]) -> [Word; 9] {
    let mut taken = 0;
    for rival in &mut rivals {
        (*rival, taken) = (*rival & !taken, taken | *rival);
    }
    rivals
}

/// The lowest `N` places of a sum.
#[inline(always)]
fn add<const A: usize, const B: usize, const N: usize>(a: [Word; A], b: [Word; B]) -> [Word; N] {
    let (mut sum, mut carry) = ([0; N], 0);
    for (place, sum) in sum.iter_mut().enumerate() {
        [*sum, carry] = count([*a.get(place).unwrap_or(&0), *b.get(place).unwrap_or(&0), carry]);
    }
    sum
}
