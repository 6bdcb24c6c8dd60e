//! Styles for dark and light terminals, and for those with few colours or none.
//!
//! The terminal's own background is kept. Colour only repeats what a mark, bold or reverse video says.

use std::env;

use ratatui::style::{Color, Style};
use sudoku_game::game::Colour;
use terminal_colorsaurus::{QueryOptions, background_color};

/// What `--theme` may ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum ThemeChoice {
    /// Ask the terminal for its background, and obey NO_COLOR
    #[default]
    Auto,
    /// For a dark background
    Dark,
    /// For a light background
    Light,
    /// No colour
    Mono,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Theme {
    pub(super) thin_line: Style,
    pub(super) thick_line: Style,
    pub(super) faint: Style,
    pub(super) note: Style,
    /// Entries, keys and the cursor.
    pub(super) accent: Style,
    /// The cursor while it writes notes, and hints.
    pub(super) pencil: Style,
    pub(super) alarm: Style,
    pub(super) good: Style,
    /// The cursor's row, column and box.
    pub(super) peer: Style,
    /// Cells with the cursor's digit.
    pub(super) same_digit: Style,
    /// Cells that a hint points to, and those that it changes.
    pub(super) reason: Style,
    pub(super) target: Style,
    /// The player's colours, in the order of `Colour::ALL`.
    colours: [Style; 4],
}

const fn ink(index: u8) -> Style {
    Style::new().fg(Color::Indexed(index))
}

const fn shade(index: u8) -> Style {
    Style::new().bg(Color::Indexed(index))
}

/// The nearest of the 24 greys in the 256-colour palette.
fn grey(lightness: u8) -> u8 {
    232 + (lightness.saturating_sub(3) / 10).min(23)
}

impl Theme {
    pub(super) const MONO: Self = Self {
        thin_line: Style::new().dim(),
        thick_line: Style::new(),
        faint: Style::new(),
        note: Style::new().dim(),
        accent: Style::new(),
        pencil: Style::new(),
        alarm: Style::new(),
        good: Style::new(),
        peer: Style::new(),
        same_digit: Style::new().underlined(),
        reason: Style::new(),
        target: Style::new(),
        colours: [Style::new(); 4],
    };

    /// For an unknown background: the terminal's own colours, which it keeps legible, and no shades.
    const BASIC: Self = Self {
        accent: Style::new().cyan(),
        pencil: Style::new().magenta(),
        alarm: Style::new().red(),
        good: Style::new().green(),
        colours: [
            Style::new().black().on_green(),
            Style::new().black().on_magenta(),
            Style::new().black().on_yellow(),
            Style::new().white().on_blue(),
        ],
        ..Self::MONO
    };

    /// Must be called before anything else reads the terminal, since it may ask it a question.
    pub(super) fn choose(choice: ThemeChoice) -> Self {
        match choice {
            ThemeChoice::Dark => Self::on(20),
            ThemeChoice::Light => Self::on(255),
            ThemeChoice::Mono => Self::MONO,
            ThemeChoice::Auto if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) => {
                Self::MONO
            }
            ThemeChoice::Auto => {
                background_color(QueryOptions::default()).map_or(Self::BASIC, |colour| {
                    let (red, green, blue) = colour.scale_to_8bit();
                    Self::on(
                        ((3 * u16::from(red) + 6 * u16::from(green) + u16::from(blue)) / 10) as u8,
                    )
                })
            }
        }
    }

    /// For a background of this lightness. The greys keep their distance from it, whatever it is.
    pub(super) fn on(background: u8) -> Self {
        if background < 128 {
            let lighter = |by| grey(background.saturating_add(by));
            Self {
                thin_line: ink(lighter(50)),
                thick_line: ink(lighter(110)),
                faint: ink(lighter(140)),
                note: ink(lighter(125)),
                accent: ink(75),
                pencil: ink(179),
                alarm: ink(203),
                good: ink(114),
                peer: shade(lighter(22)),
                same_digit: shade(24).fg(Color::Indexed(195)),
                reason: shade(lighter(34)),
                target: shade(52),
                colours: [22, 54, 58, 18].map(shade),
            }
        } else {
            let darker = |by| grey(background.saturating_sub(by));
            Self {
                thin_line: ink(darker(65)),
                thick_line: ink(darker(160)),
                faint: ink(darker(155)),
                note: ink(darker(140)),
                accent: ink(26),
                pencil: ink(130),
                alarm: ink(160),
                good: ink(28),
                peer: shade(darker(18)),
                same_digit: shade(153),
                reason: shade(229),
                target: shade(224),
                colours: [157, 183, 228, 159].map(shade),
            }
        }
    }

    pub(super) fn colour(&self, colour: Colour) -> Style {
        let place = Colour::ALL.iter().position(|&other| other == colour);
        place.and_then(|place| self.colours.get(place)).copied().unwrap_or_default()
    }

    /// Whether cells can be shaded. If not, dots show the cursor's row, column and box.
    pub(super) fn has_shades(&self) -> bool {
        self.peer.bg.is_some()
    }
}
