//! Items to tables, each under its title.
//!
//! Rows with nothing between them are one run, however many they are. `bands` joins short runs
//! across empty lines, and `table` takes off what is not a cell.

mod bands;
mod labels;
mod margins;
mod pair_list;
mod rules;
mod table;

use self::bands::{Bands, Run, height};
use self::pair_list::PairList;
use super::model::{
    Event, Field, Found, Item, Layout, NARROWEST, NEARLY_NINE, Note, Role, Row, Style,
    WIDEST_MARGIN, section,
};

#[derive(Default)]
pub(super) struct Blocks {
    /// The strongest title since the last grid, and of those the nearest.
    title: Option<(Role, String)>,
    /// The rows since the last gap, and the runs before it that are too short for a grid.
    run: Run,
    bands: Bands,
    pairs: PairList,
    /// The lines since the last row or record.
    gap: usize,
    /// The last record stood on one line.
    is_in_list: bool,
}

impl Blocks {
    /// Whether the next item will be judged by itself alone.
    pub(super) fn is_idle(&self) -> bool {
        self.title.is_none() && self.holds_nothing()
    }

    fn holds_nothing(&self) -> bool {
        self.run.rows.is_empty() && self.bands.is_empty() && self.pairs.is_empty()
    }

    #[inline]
    pub(super) fn push(&mut self, line: u64, item: Item, out: &mut Vec<Event>) {
        match item {
            Item::Row(row) => self.add_row(row, out),
            Item::Found(found) => self.add_found(found, out),
            Item::Gap => self.add_gap(out),
            Item::Rule => match self.run.rows.last_mut() {
                Some(row) if !row.is_underlined => row.is_underlined = true,
                // Two rules together close one frame and open the next.
                _ => self.add_gap(out),
            },
            Item::Break => {
                self.close(out);
                self.gap += 1;
            }
            Item::Comment(text) => {
                self.add_gap(out);
                self.add_text(line, text, out);
            }
            Item::Prose(text) => self.add_prose(line, text, out),
            Item::Name(name) => self.add_title(name),
            Item::Note(note) => out.push(Event::Note(note)),
            Item::Pairs(pairs) => {
                self.start_pairs(out);
                self.pairs.add(line, pairs);
            }
            Item::BadPair(text) => {
                self.start_pairs(out);
                self.pairs.add_slip(line, &text);
            }
        }
    }

    #[inline]
    fn add_found(&mut self, mut found: Found, out: &mut Vec<Event>) {
        let is_on_one_line = found.record.layout() != Layout::Rows;
        if !self.holds_nothing() {
            self.run.is_in_list |= is_on_one_line && self.gap == 0;
            self.close(out);
        }
        if let Some(title) = self.take_title()
            && !found.is_paired
            && Role::of_title(&title) >= Role::of_title(found.record.heading())
        {
            found.record.details().title = Some(title.into());
        }
        found.touches_previous = self.gap == 0;
        out.push(Event::Found(found));
        (self.gap, self.is_in_list) = (0, is_on_one_line);
    }

    fn add_row(&mut self, row: Row, out: &mut Vec<Event>) {
        if !self.pairs.is_empty() {
            if row.fields.len() < NARROWEST && self.pairs.has_sound_pair() {
                return self.pairs.add_slip(row.line, &row.to_string());
            }
            self.close(out);
        }
        let rows = &self.run.rows;
        let margin = rows.iter().rev().take_while(|row| row.is_void()).count();
        if row.is_void() && margin == WIDEST_MARGIN {
            return;
        }
        let (above, margin) = rows.split_at(rows.len() - margin);
        let ends_table = if margin.is_empty() {
            above.last().is_some_and(|last| {
                row.is_heading() || is_id_beside(last, &row) || is_id_beside(&row, last)
            })
        } else {
            !row.is_void() && margins::ends_table(above, &row)
        };
        if ends_table {
            // The empty rows between two grids are the margin of both.
            let margin = margin.to_vec();
            self.close(out);
            (self.run.rows, self.gap) = (margin, 1);
        }
        if self.run.rows.is_empty() {
            self.run.gap = self.gap;
            self.run.is_in_list = self.is_in_list && self.gap == 0;
        }
        if !row.is_void() {
            let title = self.take_title();
            if self.run.rows.iter().all(Row::is_void) {
                self.run.title = title;
            }
        }
        self.run.rows.push(row);
        (self.gap, self.is_in_list) = (0, false);
        self.part_at_rule(out);
    }

    /// A rule parts two tables if it comes after a ninth row, or if nearly a grid stands on each side.
    fn part_at_rule(&mut self, out: &mut Vec<Event>) {
        let Some(end) = self.run.rows.len().checked_sub(NEARLY_NINE) else { return };
        let [above @ .., last] = &self.run.rows[..end] else { return };
        let is_first_rule = || end >= NEARLY_NINE && !above.iter().any(|row| row.is_underlined);
        let is_narrow = last.fields.len() <= 10;
        if last.is_underlined
            && is_narrow
            && (height(&self.run.rows[..end]) == 9 || is_first_rule())
        {
            let rows = self.run.rows.split_off(end);
            self.close(out);
            self.run = Run { rows, gap: 1, ..Run::default() };
        }
    }

    #[inline]
    fn add_gap(&mut self, out: &mut Vec<Event>) {
        if !self.run.rows.is_empty() {
            self.bands.push(std::mem::take(&mut self.run), out);
        }
        self.gap += 1;
    }

    fn add_prose(&mut self, line: u64, text: String, out: &mut Vec<Event>) {
        if self.pairs.has_sound_pair() && pair_list::is_slip(&text) {
            return self.pairs.add_slip(line, &text);
        }
        let follows_rows = !self.run.rows.is_empty();
        let is_title = Role::of_title(&text) != Role::Unknown || section(&text).is_some();
        self.add_gap(out);
        if is_title || !self.pairs.has_sound_pair() {
            self.pairs.close(out);
        }
        if follows_rows && !is_title {
            self.bands.interrupt(Row::new(
                line,
                vec![Field::Text(text.as_str().into())],
                Style::Spaced,
            ));
        } else {
            self.bands.flush(out);
        }
        self.add_text(line, text, out);
    }

    fn add_text(&mut self, line: u64, text: String, out: &mut Vec<Event>) {
        out.extend(Note::on_text(line, &text).map(Event::Note));
        if text.contains(char::is_alphanumeric) && !text.starts_with("```") {
            self.add_title(text);
        }
    }

    fn add_title(&mut self, text: String) {
        let role = Role::of_title(&text);
        let is_next_section = |old: &str| section(old).is_some() && section(&text).is_some();
        if self
            .title
            .as_ref()
            .is_none_or(|(old_role, old)| role >= *old_role || is_next_section(old))
        {
            self.title = Some((role, text));
        }
    }

    /// A saved state may be several tables, so its heading holds until the next section's.
    #[inline]
    fn take_title(&mut self) -> Option<String> {
        match &self.title {
            Some((Role::State, title)) => Some(title.clone()),
            _ => self.title.take().map(|(_, title)| title),
        }
    }

    fn start_pairs(&mut self, out: &mut Vec<Event>) {
        if self.pairs.is_empty() {
            // A few numbers directly above the list are its first pair, mistyped.
            let is_slip = matches!(&self.run.rows[..], [row] if row.fields.len() < NARROWEST);
            let slip = if is_slip { self.run.rows.pop() } else { None };
            self.close(out);
            self.pairs.title = self.take_title();
            if let Some(row) = slip {
                self.pairs.add_slip(row.line, &row.to_string());
            }
        }
        (self.gap, self.is_in_list) = (1, false);
    }

    fn close(&mut self, out: &mut Vec<Event>) {
        if !self.run.rows.is_empty() {
            self.bands.push(std::mem::take(&mut self.run), out);
        }
        self.bands.flush(out);
        self.pairs.close(out);
    }
}

/// Whether a word such as `s1234567` stands next to a row whose cells are kept apart.
fn is_id_beside(word: &Row, row: &Row) -> bool {
    word.style == Style::Compact && row.style != Style::Compact && word.count(Field::is_text) > 0
}
