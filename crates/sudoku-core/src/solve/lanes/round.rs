//! One round of the rules: from a grid in each lane to a fuller grid, and a verdict on it.

use fearless_simd::{Level, dispatch};

use super::buffer::Buffer;
use super::choice::{Choice, Few};
use super::plane::{Plane, Planes, WORDS, any, three};
use super::rules::{Boards, candidates};
use super::set::LaneSet;

/// What a round found. A lane in none of these sets has more singles to place.
pub(super) struct Verdicts {
    pub solved: LaneSet,
    pub broken: LaneSet,
    /// These must guess, as their notes in the buffer say.
    pub stuck: LaneSet,
}

#[derive(Default)]
pub(super) struct Rounds {
    boards: Boards,
    choice: Choice,
}

impl Rounds {
    /// Plays a round. The `fresh` lanes hold another grid than the last round left there.
    pub(super) fn play(&mut self, level: Level, buffer: &mut Buffer, fresh: LaneSet) -> Verdicts {
        let Self { boards, choice } = self;
        transpose(level, buffer);
        dispatch!(level, _ => boards.read(buffer, &fresh.plane()));
        // Four lanes in five are stuck or ended after this much; more or less measures no faster.
        place_digits(level, boards);
        dispatch!(level, _ => boards.confine_naked_singles());
        place_digits(level, boards);
        place_digits(level, boards);
        dispatch!(level, _ => boards.write(buffer));
        let verdicts = dispatch!(level, _ => judge(boards, choice));
        dispatch!(level, _ => choice.note(boards, buffer));
        transpose(level, buffer);
        verdicts
    }
}

fn transpose(level: Level, buffer: &mut Buffer) {
    dispatch!(level, simd => buffer.transpose(simd));
}

fn place_digits(level: Level, boards: &mut Boards) {
    dispatch!(level, _ => boards.place_digits());
}

/// Counts every cell's candidates, for the verdicts and for the choice of a guess.
#[inline(always)]
fn judge(boards: &Boards, choice: &mut Choice) -> Verdicts {
    let [mut broken, mut unfinished, mut moving] = [Plane::default(); 3];
    for word in WORDS {
        broken.set_word(word, !boards.possible(word));
    }
    choice.count_open(&boards.open);
    for (block, open) in boards.open.iter().enumerate() {
        let mut few = Few::default();
        for (row, few) in few.iter_mut().enumerate() {
            for word in WORDS {
                let (open, counts) =
                    (open[row].word(word), candidates(&boards.places, block, row, word));
                let empty = any(three!(|at| open[at] & !counts[at].one));
                let single = any(three!(|at| open[at] & !counts[at].two));
                unfinished.set_word(word, unfinished.word(word) | any(open));
                broken.set_word(word, broken.word(word) | empty);
                moving.set_word(word, moving.word(word) | single);
                few.set_word(word, three!(|at| [!counts[at].three, !counts[at].four]));
            }
        }
        choice.rank(block, open, &few);
    }
    let [broken, unfinished, moving] = [&broken, &unfinished, &moving].map(LaneSet::of);
    Verdicts { solved: !(broken | unfinished), broken, stuck: unfinished & !(broken | moving) }
}
