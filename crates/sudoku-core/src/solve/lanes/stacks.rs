//! The guesses that each lane has yet to try.

use super::buffer::{Buffer, Packed};
use super::plane::LANES;
use super::set::LaneSet;

/// For each lane, a stack of the grids it was stuck on, each noting the digits not yet tried.
pub(super) struct Stacks {
    /// By depth, then lane.
    grids: Vec<[Packed; LANES]>,
    depths: [u8; LANES],
}

impl Stacks {
    pub(super) fn new() -> Self {
        Self { grids: Vec::with_capacity(16), depths: [0; LANES] }
    }

    /// The lanes that have a guess left.
    pub(super) fn pending(&self) -> LaneSet {
        LaneSet::nonzero(&self.depths)
    }

    /// Has each of these stuck lanes make its first guess, and keeps the others.
    pub(super) fn push(&mut self, buffer: &mut Buffer, lanes: LaneSet) {
        let deepest = self.depths.iter().fold(0, |deepest, &depth| depth.max(deepest));
        if self.grids.len() == deepest.into() && lanes.len() > 0 {
            self.grids.resize(self.grids.len() + 1, [Packed::EMPTY; LANES]);
        }
        let grids = &mut self.grids[..];
        lanes.for_each(|lane| {
            let top = &mut grids[usize::from(self.depths[lane])][lane];
            buffer.get(lane, top);
            buffer.guess(lane, top);
            self.depths[lane] += 1;
        });
    }

    /// Moves each of these lanes on to its latest untried guess.
    pub(super) fn pop(&mut self, buffer: &mut Buffer, lanes: LaneSet) {
        let grids = &mut self.grids[..];
        lanes.for_each(|lane| {
            let top = &mut grids[usize::from(self.depths[lane] - 1)][lane];
            buffer.set(lane, top);
            self.depths[lane] -= u8::from(buffer.guess(lane, top));
        });
    }

    /// Gives an idle lane the oldest guess of a busy one, which is likely to hold the most work.
    pub(super) fn hand_over(&mut self, buffer: &mut Buffer, lane: usize, helper: usize) {
        let oldest = &mut self.grids[0][lane];
        buffer.set(helper, oldest);
        if buffer.guess(helper, oldest) {
            self.depths[lane] -= 1;
            for depth in 0..self.depths[lane].into() {
                self.grids[depth][lane] = self.grids[depth + 1][lane];
            }
        }
    }

    pub(super) fn clear(&mut self, lane: usize) {
        self.depths[lane] = 0;
    }
}
