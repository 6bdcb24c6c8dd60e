//! The candidates of all lanes, and the rules that thin them, with no branch on any lane's data.
//!
//! Candidates are not kept cell by cell. For each digit and box, three planes say which of the box's
//! rows may hold the digit, and three which of its columns. The digit is a candidate of an open
//! cell where such a row and column cross. Singles and locked candidates lose nothing by this.

use super::buffer::Buffer;
use super::plane::{
    Plane, Planes, Square, WORDS, Word, any, at_least_two, binary, count, nine, three,
};

/// Where one digit may stand in one box.
#[derive(Clone, Copy, Default)]
pub(super) struct Places<T> {
    pub rows: [T; 3],
    pub columns: [T; 3],
    /// The digit is written in the box, where its one row and one column cross.
    placed: T,
}

impl Planes for Places<Plane> {
    type Words = Places<Word>;

    #[inline(always)]
    fn word(&self, word: usize) -> Places<Word> {
        let Self { rows, columns, placed } = self;
        Places { rows: rows.word(word), columns: columns.word(word), placed: placed.word(word) }
    }

    #[inline(always)]
    fn set_word(&mut self, word: usize, in_box: Places<Word>) {
        self.rows.set_word(word, in_box.rows);
        self.columns.set_word(word, in_box.columns);
        self.placed.set_word(word, in_box.placed);
    }
}

impl Places<Word> {
    /// Narrows the places to a cell that must hold the digit. Two such cells leave none.
    /// Returns the lanes that have such a cell.
    #[inline(always)]
    fn confine(&mut self, cells: Square<Word>) -> Word {
        let rows = three!(|row| any(cells[row]));
        let columns = three!(|at| any(three!(|row| cells[row][at])));
        self.rows = three!(|row| self.rows[row] & !(rows[(row + 1) % 3] | rows[(row + 2) % 3]));
        self.columns =
            three!(|at| self.columns[at] & !(columns[(at + 1) % 3] | columns[(at + 2) % 3]));
        any(rows)
    }

    /// The rows that still cross one of the columns at an open cell.
    #[inline(always)]
    fn live_rows(&self, open: Square<Word>) -> [Word; 3] {
        three!(|row| self.rows[row]
            & (self.placed | any(three!(|at| self.columns[at] & open[row][at]))))
    }

    #[inline(always)]
    fn live_columns(&self, open: Square<Word>) -> [Word; 3] {
        three!(|at| self.columns[at]
            & (self.placed | any(three!(|row| self.rows[row] & open[row][at]))))
    }

    /// Writes the digit in, if one row and one column are left. Returns the cells still open.
    #[inline(always)]
    fn place(&mut self, open: Square<Word>) -> Square<Word> {
        self.placed = !(at_least_two(self.rows) | at_least_two(self.columns));
        three!(
            |row| three!(|at| open[row][at] & !(self.rows[row] & self.placed & self.columns[at]))
        )
    }
}

/// By digit, then box.
pub(super) type AllPlaces = [[Places<Plane>; 9]; 9];

#[derive(Default)]
pub(super) struct Boards {
    pub places: AllPlaces,
    /// The empty cells, by box.
    pub open: [Square<Plane>; 9],
}

impl Boards {
    /// Takes in the buffer's digits. A lane that is not `fresh` has only gained digits since it was
    /// written, so what was ruled out there stays so.
    #[inline(always)]
    pub(super) fn read(&mut self, buffer: &Buffer, fresh: &Plane) {
        for (block, open) in self.open.iter_mut().enumerate() {
            read_box(&mut self.places, block, open, buffer, fresh);
        }
        // The next rule starts from the columns, so let them know of their stacks.
        for places in &mut self.places {
            for word in WORDS {
                three!(|stack| {
                    let columns = three!(|band| places[3 * band + stack].columns.word(word));
                    let columns = on_a_permutation(columns);
                    three!(|band| places[3 * band + stack].columns.set_word(word, columns[band]));
                });
            }
        }
    }

    /// Puts the placed digits in the buffer.
    #[inline(always)]
    pub(super) fn write(&self, buffer: &mut Buffer) {
        for block in 0..9 {
            for row in 0..3 {
                let mut digits = [[Plane::default(); 4]; 3];
                for word in WORDS {
                    let places = nine!(|digit| self.places[digit][block].word(word));
                    let here = nine!(|digit| self.places[digit][block].rows[row].word(word)
                        & places[digit].placed);
                    let bits =
                        three!(|at| binary(nine!(|digit| here[digit] & places[digit].columns[at])));
                    digits.set_word(word, bits);
                }
                three!(|at| *buffer.digit_mut(block, 3 * row + at) = digits[at]);
            }
        }
    }

    /// Locked candidates and hidden singles. Each digit sees the cells that those before it took.
    #[inline(always)]
    pub(super) fn place_digits(&mut self) {
        for places in &mut self.places {
            for band in 0..3 {
                lock_band(places, &self.open, band);
            }
            for stack in 0..3 {
                lock_stack_and_place(places, &mut self.open, stack);
            }
        }
    }

    /// Confines each digit that is a cell's last candidate, for [`Self::place_digits`] to place.
    #[inline(always)]
    pub(super) fn confine_naked_singles(&mut self) {
        for (block, open) in self.open.iter().enumerate() {
            let mut singles = Square::<Plane>::default();
            for (row, singles) in singles.iter_mut().enumerate() {
                for word in WORDS {
                    let counts = candidates(&self.places, block, row, word);
                    singles.set_word(word, three!(|at| open[row][at].word(word) & !counts[at].two));
                }
            }
            for three_digits in self.places.as_chunks_mut().0 {
                confine(three_digits, block, &singles);
            }
        }
    }

    /// The lanes in which every digit still has a place in every band and stack. Right after
    /// [`Self::place_digits`], such a lane with no open cell holds a solution.
    #[inline(always)]
    pub(super) fn possible(&self, word: usize) -> Word {
        // Where no permutation is left all three boxes are empty, so the diagonal tells.
        let mut possible = Word::MAX;
        nine!(|digit| three!(|diagonal| {
            let in_box = self.places[digit][4 * diagonal].word(word);
            possible &= any(in_box.rows) & any(in_box.columns);
        }));
        possible
    }
}

/// Whether a cell has at least so many candidates.
#[derive(Clone, Copy)]
pub(super) struct AtLeast {
    pub one: Word,
    pub two: Word,
    pub three: Word,
    pub four: Word,
}

/// Counts the candidates of the three cells in a box's row, as if they were open.
#[inline(always)]
pub(super) fn candidates(
    places: &AllPlaces,
    block: usize,
    row: usize,
    word: usize,
) -> [AtLeast; 3] {
    let rows = nine!(|digit| places[digit][block].rows[row].word(word));
    three!(|at| {
        let digits = nine!(|digit| rows[digit] & places[digit][block].columns[at].word(word));
        let groups = three!(|group| count(three!(|digit| digits[3 * group + digit])));
        let [odd, carry] = count(three!(|group| groups[group][0]));
        let pairs = three!(|group| groups[group][1]);
        let (two, four) = (any(pairs) | carry, at_least_two(pairs) | any(pairs) & carry);
        AtLeast { one: two | odd, two, three: four | two & odd, four }
    })
}

#[inline(always)]
fn read_box(
    places: &mut AllPlaces,
    block: usize,
    open: &mut Square<Plane>,
    buffer: &Buffer,
    fresh: &Plane,
) {
    let digits = nine!(|place| *buffer.digit(block, place));
    for word in WORDS {
        let bits = three!(|row| three!(|at| digits[3 * row + at].word(word)));
        let fresh = fresh.word(word);
        open.set_word(word, holding(bits, 0));
        nine!(|digit| {
            let mut in_box = places[digit][block].word(word);
            in_box.rows = three!(|row| in_box.rows[row] | fresh);
            in_box.columns = three!(|at| in_box.columns[at] | fresh);
            in_box.placed = in_box.confine(holding(bits, digit + 1));
            places[digit][block].set_word(word, in_box);
        });
    }
}

/// The cells whose four bits spell a value from 0 to 9.
#[inline(always)]
fn holding(bits: Square<[Word; 4]>, value: usize) -> Square<Word> {
    three!(|row| three!(|at| {
        let [one, two, four, eight] = bits[row][at];
        let [one, two, four] =
            three!(|place| [!0, 0][value >> place & 1] ^ [one, two, four][place]);
        match value {
            0 | 1 => one & two & four & !eight,
            2..8 => one & two & four,
            _ => one & eight,
        }
    }))
}

#[inline(always)]
fn confine(places: &mut [[Places<Plane>; 9]; 3], block: usize, singles: &Square<Plane>) {
    for word in WORDS {
        let singles = singles.word(word);
        three!(|digit| {
            let mut in_box = places[digit][block].word(word);
            let Places { rows, columns, .. } = in_box;
            in_box.confine(three!(|row| three!(|at| rows[row] & columns[at] & singles[row][at])));
            places[digit][block].set_word(word, in_box);
        });
    }
}

#[inline(always)]
fn lock_band(places: &mut [Places<Plane>; 9], open: &[Square<Plane>; 9], band: usize) {
    let blocks = three!(|stack| 3 * band + stack);
    for word in WORDS {
        let live =
            three!(|at| places[blocks[at]].word(word).live_rows(open[blocks[at]].word(word)));
        let rows = on_a_permutation(live);
        three!(|at| places[blocks[at]].rows.set_word(word, rows[at]));
    }
}

#[inline(always)]
fn lock_stack_and_place(
    places: &mut [Places<Plane>; 9],
    open: &mut [Square<Plane>; 9],
    stack: usize,
) {
    let blocks = three!(|band| 3 * band + stack);
    for word in WORDS {
        let live =
            three!(|at| places[blocks[at]].word(word).live_columns(open[blocks[at]].word(word)));
        let columns = on_a_permutation(live);
        three!(|at| {
            let (in_box, open) = (&mut places[blocks[at]], &mut open[blocks[at]]);
            let mut narrowed = Places { columns: columns[at], ..in_box.word(word) };
            open.set_word(word, narrowed.place(open.word(word)));
            in_box.set_word(word, narrowed);
        });
    }
}

/// A digit pairs the three boxes of a band with its three rows, and those of a stack with its three
/// columns. Keeps the entries that one of the six possible pairings uses.
#[inline(always)]
fn on_a_permutation([a, b, c]: Square<Word>) -> Square<Word> {
    let rising = three!(|at| a[at] & b[(at + 1) % 3] & c[(at + 2) % 3]);
    let falling = three!(|at| a[at] & b[(at + 2) % 3] & c[(at + 1) % 3]);
    three!(|block| three!(|at| rising[(at + 2 * block) % 3] | falling[(at + block) % 3]))
}
