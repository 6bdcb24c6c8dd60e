//! The unit of work: one yes-or-no fact about every lane.
//!
//! The rules are written for one [`Word`] of 64 lanes, inside a loop over a plane's [`WORDS`], and
//! the compiler turns that loop into one vector operation. It does so only if the loop has no loop
//! or call left in it, and its function takes what it changes as `&mut` arguments. Hence the many
//! small `inline(always)` functions here, and [`three!`] in place of inner loops. A loop should
//! also hold a hundred operations or so: a shorter one is unrolled first, and may come out badly.

use std::ops::Range;

/// How many grids are worked on at once.
pub(super) const LANES: usize = 256;

/// A bit for each of 64 lanes.
pub(super) type Word = u64;

/// The words of a plane.
pub(super) const WORDS: Range<usize> = 0..LANES / 64;

/// A bit for each lane.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Plane(pub [[u8; 8]; LANES / 64]);

/// Something for each row and column of a 3x3 square.
pub(super) type Square<T> = [[T; 3]; 3];

/// Anything made of planes, seen one word at a time.
pub(super) trait Planes {
    /// The same shape, with a word for each plane.
    type Words;

    fn word(&self, word: usize) -> Self::Words;
    fn set_word(&mut self, word: usize, words: Self::Words);
}

impl Planes for Plane {
    type Words = Word;

    #[inline(always)]
    fn word(&self, word: usize) -> Word {
        Word::from_le_bytes(self.0[word])
    }

    #[inline(always)]
    fn set_word(&mut self, word: usize, bits: Word) {
        self.0[word] = bits.to_le_bytes();
    }
}

impl<T: Planes<Words: Copy>, const N: usize> Planes for [T; N] {
    type Words = [T::Words; N];

    #[inline(always)]
    fn word(&self, word: usize) -> Self::Words {
        let mut words = [self[0].word(word); N];
        for (words, planes) in words.iter_mut().zip(self) {
            *words = planes.word(word);
        }
        words
    }

    #[inline(always)]
    fn set_word(&mut self, word: usize, words: Self::Words) {
        for (planes, words) in self.iter_mut().zip(&words) {
            planes.set_word(word, *words);
        }
    }
}

/// An array with an item for each of the listed indices, written out in full.
macro_rules! unrolled {
    (|$index:pat_param| $item:expr; $($value:literal)+) => {
        [$({
            let $index: usize = $value;
            $item
        }),+]
    };
}

/// `[f(0), f(1), f(2)]`, written out in full.
macro_rules! three {
    (|$index:pat_param| $item:expr) => {
        $crate::solve::lanes::plane::unrolled!(|$index| $item; 0 1 2)
    };
}

/// `[f(0), ..., f(8)]`, written out in full.
macro_rules! nine {
    (|$index:pat_param| $item:expr) => {
        $crate::solve::lanes::plane::unrolled!(|$index| $item; 0 1 2 3 4 5 6 7 8)
    };
}
pub(super) use {nine, three, unrolled};

#[inline(always)]
pub(super) fn any([a, b, c]: [Word; 3]) -> Word {
    a | b | c
}

#[inline(always)]
pub(super) fn any_of_nine([a, b, c, d, e, f, g, h, i]: [Word; 9]) -> Word {
    (a | b | c) | (d | e | f) | (g | h | i)
}

#[inline(always)]
pub(super) fn at_least_two([a, b, c]: [Word; 3]) -> Word {
    a & b | c & (a | b)
}

/// How many of three hold, in binary.
#[inline(always)]
pub(super) fn count([a, b, c]: [Word; 3]) -> [Word; 2] {
    [a ^ b ^ c, a & b | c & (a ^ b)]
}

/// The lanes' numbers in binary, given the lanes that have each of 1 to 9.
#[inline(always)]
pub(super) fn binary(numbers: [Word; 9]) -> [Word; 4] {
    let [one, two, three, four, five, six, seven, eight, nine] = numbers;
    [
        one | five | nine | (three | seven),
        two | six | (three | seven),
        four | five | six | seven,
        eight | nine,
    ]
}
