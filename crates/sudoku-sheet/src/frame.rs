//! What surrounds the boards on a page: margins, title, heading, name line, rules and page number.

use crate::font::Font;
use crate::page::{Align, Mark, Rect};
use crate::paper::{INCH, MILLIMETRE};
use crate::{Error, Options, Paper};

const USUAL_MARGIN: f32 = 16.0 * MILLIMETRE;
/// Inside less than this, a title and a board cannot both be read.
const MIN_ROOM: f32 = 1.5 * INCH;
const MIN_TITLE_SIZE: f32 = 6.0;
/// The title leaves room beside it for the widest heading.
const WIDEST_HEADING: &str = "Diabolical";
const HAIRLINE: f32 = 0.5;

/// The parts that all pages of a sheet share.
pub(crate) struct Frame {
    pub(crate) paper: Paper,
    /// The room inside the margins of an even page, which has its gutter on the right.
    area: Rect,
    gutter: Option<f32>,
    /// The size of ordinary text, from which the other sizes and spaces follow.
    em: f32,
    title: Vec<String>,
    title_font: Font,
}

/// The words that one page has above its boards.
pub(crate) struct Head<'a> {
    pub(crate) heading: Option<&'a str>,
    pub(crate) starts_section: bool,
    pub(crate) has_name_line: bool,
    pub(crate) rules: Vec<String>,
}

impl Frame {
    pub(crate) fn new(options: &Options) -> Result<Self, Error> {
        let paper = options.paper.unwrap_or(Paper::A4);
        let margin = match options.margin {
            Some(margin) => margin.points(),
            None => USUAL_MARGIN.min(paper.shorter_side() / 12.0),
        };
        let gutter = options.gutter.map(|gutter| gutter.points());
        let width = paper.width - 2.0 * margin - gutter.unwrap_or(0.0);
        let height = paper.height - 2.0 * margin;
        if width.min(height) < MIN_ROOM {
            let [width_mm, height_mm] = [width, height].map(|side| side.max(0.0) / MILLIMETRE);
            return Err(Error::NoRoom { width_mm, height_mm });
        }
        let area = Rect { left: margin, top: margin, width, height };
        let em = (width.min(height) / 36.0).clamp(6.5, 11.0);
        let mut frame =
            Self { paper, area, gutter, em, title: Vec::new(), title_font: Font::bold(em) };
        frame.fit_title(options.title.as_str())?;
        Ok(frame)
    }

    /// Sets the title in the largest type in which it fits the head, on one line or two.
    fn fit_title(&mut self, title: &str) -> Result<(), Error> {
        let room = self.area.width - self.heading_font().width(WIDEST_HEADING) - self.em;
        let mut font = Font::bold(self.head_height());
        while font.size >= MIN_TITLE_SIZE {
            let lines = font.wrap(title, room);
            let height = font.size + (lines.len() - 1) as f32 * font.line_height();
            if height <= self.head_height() && lines.iter().all(|line| font.width(line) <= room) {
                (self.title, self.title_font) = (lines, font);
                return Ok(());
            }
            font.size -= 0.25;
        }
        Err(Error::TitleTooLong)
    }

    /// From the top margin to the title's baseline.
    fn head_height(&self) -> f32 {
        1.8 * self.em
    }

    fn heading_font(&self) -> Font {
        Font::bold(1.6 * self.em)
    }

    /// Draws the frame of a page, and gives the room that is left for boards.
    pub(crate) fn draw(&self, page_number: usize, head: &Head<'_>, marks: &mut Vec<Mark>) -> Rect {
        let (em, mut area) = (self.em, self.area);
        let is_odd = page_number % 2 == 1;
        if is_odd {
            area.left += self.gutter.unwrap_or(0.0);
        }

        let mut y = area.top + self.head_height();
        marks.extend(self.head_line(page_number, head, area, y));
        y += 0.8 * em;
        marks.push(Mark::rule(area.left, area.right(), y, 2.0 * HAIRLINE));

        // A worksheet may be for a child.
        let font = Font::regular(if head.has_name_line { 1.15 * em } else { 0.95 * em });
        if head.has_name_line {
            y += 3.2 * em;
            let split = area.left + 0.64 * area.width;
            marks.extend(blank("Name", font, area.left, split - em, y));
            marks.extend(blank("Date", font, split, area.right(), y));
            y += 0.6 * em;
        }
        if !head.rules.is_empty() {
            y += 0.5 * em;
        }
        for line in head.rules.iter().flat_map(|rules| font.wrap(rules, area.width)) {
            y += font.line_height();
            marks.push(Mark::text(area.left, y, Align::Left, font, line));
        }

        let (x, align) = match self.gutter {
            None => (area.left + area.width / 2.0, Align::Centre),
            Some(_) if is_odd => (area.right(), Align::Right),
            Some(_) => (area.left, Align::Left),
        };
        let number_font = Font::regular(0.85 * em);
        marks.push(Mark::text(
            x,
            area.bottom() - 0.1 * em,
            align,
            number_font,
            page_number.to_string(),
        ));

        let (top, bottom) = (y + 1.5 * em, area.bottom() - 2.0 * em);
        Rect { top, height: bottom - top, ..area }
    }

    /// The title and the heading. Loose sheets have both in large type; a book, only where each
    /// first appears.
    fn head_line(&self, page_number: usize, head: &Head<'_>, area: Rect, y: f32) -> Vec<Mark> {
        let is_loose = self.gutter.is_none();
        let small = |font: Font| Font::regular(font.size.min(self.em));
        let font =
            if is_loose || page_number == 1 { self.title_font } else { small(self.title_font) };
        let mut marks = Vec::new();
        for (index, line) in self.title.iter().enumerate() {
            let rise = (self.title.len() - 1 - index) as f32 * font.line_height();
            marks.push(Mark::text(area.left, y - rise, Align::Left, font, line));
        }
        if let Some(heading) = head.heading {
            let large = self.heading_font();
            let font = if is_loose || head.starts_section { large } else { small(large) };
            marks.push(Mark::text(area.right(), y, Align::Right, font, heading));
        }
        marks
    }
}

/// A label, and a line to write on.
fn blank(label: &str, font: Font, left: f32, right: f32, y: f32) -> [Mark; 2] {
    let start = left + font.width(label) + 0.5 * font.size;
    [Mark::text(left, y, Align::Left, font, label), Mark::rule(start, right, y + 1.0, HAIRLINE)]
}
