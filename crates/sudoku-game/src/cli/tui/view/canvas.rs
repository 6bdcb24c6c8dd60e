//! Text at a place, cut to the screen, and the areas that answer a click.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};
use textwrap::{Options, WordSplitter};

use crate::tui::input::Input;
use crate::tui::theme::Theme;

pub(in crate::tui) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub(super) theme: Theme,
    buttons: Vec<(Rect, Input)>,
}

impl<'a> Canvas<'a> {
    pub(in crate::tui) fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        Self { buffer, theme, buttons: Vec::new() }
    }

    /// The areas that answer a click, the topmost last.
    pub(in crate::tui) fn into_buttons(self) -> Vec<(Rect, Input)> {
        self.buttons
    }

    pub(super) fn area(&self) -> Rect {
        self.buffer.area
    }

    pub(super) fn button(&mut self, area: Rect, input: Input) {
        self.buttons.push((area, input));
    }

    /// Lays a style over what is there.
    pub(super) fn tint(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub(super) fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Writes on one row of an area, if the area has that row.
    pub(super) fn line<'t>(&mut self, area: Rect, row: u16, line: impl Into<Line<'t>>) {
        if row < area.height {
            line.into().render(Rect { y: area.y + row, height: 1, ..area }, self.buffer);
        }
    }

    /// Lines in a frame, centred on `over`.
    pub(super) fn card(&mut self, over: Rect, lines: Vec<Line>) {
        let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
        let area = centred(over, width + 6, lines.len() as u16 + 4);
        let frame =
            Block::bordered().border_type(BorderType::Rounded).border_style(self.theme.accent);
        let frame = frame.padding(Padding::symmetric(2, 1));
        let inside = frame.inner(area);
        Clear.render(area, self.buffer);
        frame.render(area, self.buffer);
        (0..).zip(lines).for_each(|(row, line)| self.line(inside, row, line));
    }

    /// A centred row of keys with their meanings, each a button. Those last in order may not fit.
    pub(super) fn keys(&mut self, y: u16, keys: &[(&str, &str, Input)]) {
        const GAP: u16 = 2;
        let theme = self.theme;
        let (mut shown, mut width) = (Vec::new(), 0);
        for &(key, meaning, input) in keys {
            let spans = [
                Span::styled(key, theme.accent.bold()),
                " ".into(),
                Span::styled(meaning, theme.faint),
            ];
            let line = Line::from_iter(spans);
            let own = line.width() as u16;
            if width + own <= self.area().width {
                shown.push((Rect::new(width, y, own, 1), line, input));
                width += own + GAP;
            }
        }
        let left = (self.area().width + GAP).saturating_sub(width) / 2;
        for (area, line, input) in shown {
            let area = Rect { x: left + area.x, ..area };
            self.line(area, 0, line);
            self.button(area, input);
        }
    }
}

/// An area of this size in the middle of another, cut to fit.
pub(super) fn centred(outer: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(outer.width), height.min(outer.height));
    Rect::new(
        outer.x + (outer.width - width) / 2,
        outer.y + (outer.height - height) / 2,
        width,
        height,
    )
}

/// Text broken into lines of at most this width. An indented line hangs, so that the next one shows.
pub(super) fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let mut options = Options::new(width.into()).word_splitter(WordSplitter::NoHyphenation);
        if paragraph.starts_with(' ') {
            options = options.initial_indent("• ").subsequent_indent("  ");
        }
        let pieces = textwrap::wrap(paragraph.trim_start(), options);
        lines.extend(pieces.into_iter().map(|piece| Line::styled(piece.into_owned(), style)));
    }
    lines
}
