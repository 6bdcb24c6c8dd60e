//! Equal places for boards on a page, in the rows and columns that make them largest.

use crate::page::Rect;

/// The room for a caption above a board, in ems of its type.
const CAPTION_HEIGHT: f32 = 1.5;
/// A caption parts two rows already, so they need only this share of the gap between columns.
const ROW_GAP: f32 = 0.7;

/// Where the boards of a page go.
#[derive(Clone, Copy)]
pub(crate) struct Slots {
    area: Rect,
    columns: usize,
    rows: usize,
    /// The least space between two boards.
    gap: f32,
    side: f32,
    pub(crate) caption_size: f32,
}

impl Slots {
    /// Places for `count` boards, none wider than `max_side`. With no room, their side is 0.
    pub(crate) fn new(area: Rect, count: usize, max_side: f32) -> Self {
        let mut best = Self::in_columns(area, count, 1);
        for columns in 2..=count {
            let slots = Self::in_columns(area, count, columns);
            if slots.side > best.side {
                best = slots;
            }
        }
        Self { side: best.side.min(max_side), ..best }
    }

    fn in_columns(area: Rect, count: usize, columns: usize) -> Self {
        let rows = count.div_ceil(columns);
        let share = (area.width / columns as f32).min(area.height / rows as f32);
        let gap = (share / 11.0).clamp(8.0, 26.0);
        let caption_size = (5.5 + share / 45.0).min(14.0);
        let width = (area.width + gap) / columns as f32 - gap;
        let height = (area.height + ROW_GAP * gap) / rows as f32 - ROW_GAP * gap;
        let side = width.min(height - CAPTION_HEIGHT * caption_size).max(0.0);
        Self { area, columns, rows, gap, side, caption_size }
    }

    /// The square of a board, by its place in reading order. Its caption goes above that.
    pub(crate) fn board(&self, index: usize) -> Rect {
        let caption = CAPTION_HEIGHT * self.caption_size;
        let across = Spacing::new(self.area.width, self.columns, self.side, self.gap);
        let down =
            Spacing::new(self.area.height, self.rows, caption + self.side, ROW_GAP * self.gap);
        let left = across.spare / 2.0 + (index % self.columns) as f32 * across.step;
        // The eye takes a little above the middle for the middle.
        let top = 0.4 * down.spare + (index / self.columns) as f32 * down.step;
        Rect::square(self.area.left + left, self.area.top + top + caption, self.side)
    }
}

/// Things in a line, with some of the free room added to the gaps between them.
struct Spacing {
    step: f32,
    /// The room that is left for the two ends.
    spare: f32,
}

impl Spacing {
    fn new(room: f32, count: usize, size: f32, min_gap: f32) -> Self {
        let count = count as f32;
        let free = room - count * size - (count - 1.0) * min_gap;
        let extra = free / (count + 0.5);
        Self { step: size + min_gap + extra, spare: free - (count - 1.0) * extra }
    }
}
