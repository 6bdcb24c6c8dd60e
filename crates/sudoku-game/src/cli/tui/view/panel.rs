//! The panel beside the board: the clock, the digits left, the cursor's cell, hints and messages.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use sudoku_core::grid::Digit;
use sudoku_game::game::{Hint, Stage, cell_name, counted};

use super::canvas::{Canvas, wrapped};
use crate::clock::reading;
use crate::tui::input::Input;
use crate::tui::playing::{Playing, Showing, Tone};
use crate::tui::theme::Theme;
use crate::words::{capitalised, hints, level_of, spaced};

const HEADER_HEIGHT: u16 = 3;
const KEYPAD_HEIGHT: u16 = 9;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, play: &mut Playing) {
    header(canvas, area, play);
    let mut rest = below(area, HEADER_HEIGHT);
    let lines = text(play, area.width, canvas.theme);
    // A long text needs the room more than the digits do.
    if lines.len() + usize::from(KEYPAD_HEIGHT) <= rest.height.into()
        && !matches!(play.showing, Showing::Won(_))
    {
        keypad(canvas, rest, play);
        rest = below(rest, KEYPAD_HEIGHT);
    }
    let overflow = lines.len().saturating_sub(rest.height.into());
    play.scroll = play.scroll.min(overflow);
    let height = rest.height - u16::from(play.scroll < overflow);
    for (row, line) in (0..height).zip(lines.into_iter().skip(play.scroll)) {
        canvas.line(rest, row, line);
    }
    if play.scroll < overflow {
        canvas.line(rest, height, Line::styled("↓ PgDn for more", canvas.theme.accent));
        canvas.button(below(rest, height), Input::Scroll(8));
    }
}

fn below(area: Rect, rows: u16) -> Rect {
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

fn header(canvas: &mut Canvas, area: Rect, play: &Playing) {
    let (theme, session) = (canvas.theme, &play.session);
    canvas.line(area, 0, Span::styled(capitalised(&level_of(session.save())), Style::new().bold()));
    canvas.line(area, 0, Line::raw(reading(session.clock().played())).right_aligned());
    canvas.button(Rect { height: 1, ..area }, Input::Pause);
    let source = match session.is_unsaved() {
        true => Span::styled("! Not saved", theme.alarm),
        false => Span::styled(session.save().source(), theme.faint),
    };
    canvas.line(area, 1, source);
    canvas.line(area, 2, Span::styled("─".repeat(area.width.into()), theme.thin_line));
}

/// The digits as buttons, with how many of each are left; the mode; the cursor's cell in words.
fn keypad(canvas: &mut Canvas, area: Rect, play: &Playing) {
    let (theme, position) = (canvas.theme, play.session.position());
    let ink = if play.pencil { theme.pencil } else { theme.accent };
    canvas.line(
        area,
        0,
        Span::styled(format!("{} left", counted(position.blanks(), "digit")), theme.faint),
    );
    for (index, digit) in (0..).zip(Digit::all()) {
        let button = Rect::new(area.x + index % 3 * 7, area.y + 1 + index / 3, 7, 1);
        let (style, left) = match position.remaining(digit) {
            0 => (theme.faint, Span::styled(" ✓", theme.good)),
            left => (ink.bold(), Span::styled(format!(" ×{left}"), theme.faint)),
        };
        canvas.line(button, 0, vec![Span::styled(format!(" {digit}"), style), left]);
        canvas.button(button, Input::Digit(digit));
    }
    let mode = |name, on| Span::styled(name, if on { ink.reversed() } else { theme.faint });
    let (digits, notes) =
        if play.pencil { ("  Digits ", " ▸Notes ") } else { (" ▸Digits ", "  Notes ") };
    canvas.line(area, 5, vec![mode(digits, !play.pencil), " ".into(), mode(notes, play.pencil)]);
    canvas.button(Rect { y: area.y + 5, height: 1, ..area }, Input::Pencil);

    let content = match position.digit(play.cursor) {
        Some(digit) if position.is_given(play.cursor) => format!("{digit}, preset"),
        Some(digit) if position.clashes(play.cursor) => format!("{digit}, clashes"),
        Some(digit) => digit.to_string(),
        None if position.notes(play.cursor).is_empty() => "empty".into(),
        None => spaced(position.notes(play.cursor)),
    };
    let name = Span::styled(format!("{}  ", cell_name(play.cursor)), Style::new().bold());
    canvas.line(area, 7, vec![name, Span::styled(content, theme.faint)]);
}

fn text(play: &Playing, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if let Showing::Won(rank) = play.showing {
        lines.extend(victory(play, rank, width, theme));
    }
    if let Some((tone, message)) = &play.message {
        let style = match tone {
            Tone::Plain => Style::new(),
            Tone::Good => theme.good,
            Tone::Bad => theme.alarm,
        };
        lines.extend(wrapped(message, width, style));
    } else if let Some((hint, stage)) = play.session.hint() {
        lines.extend(hint_text(hint, stage, width, theme));
    }
    lines
}

fn victory(play: &Playing, rank: Option<usize>, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let save = play.session.save();
    let standing = match rank {
        Some(1) => format!("\n\nThat is your best {} time.", level_of(save)),
        Some(rank) => format!("\n\nThat ranks {rank} among your {} wins.", level_of(save)),
        None => String::new(),
    };
    let told = format!(
        "\nSolved in {}, with {}.{standing}\n",
        reading(save.played()),
        hints(save.hints())
    );
    [vec![Line::styled("You are WIN~", theme.good.bold())], wrapped(&told, width, Style::new())]
        .concat()
}

fn hint_text(hint: &Hint, stage: Stage, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let mut lines =
        vec![Line::styled(format!("Hint {} of 3", stage.number()), theme.pencil.bold())];
    if stage == Stage::Technique {
        lines.extend(wrapped(hint.text(Stage::Where), width, theme.faint));
    }
    lines.extend(wrapped(hint.text(stage), width, Style::new()));
    lines
}
