//! A hint's text in the panel, and the labels that tie a chain's lines to its cells.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use sudoku_game::game::{ChainNode, Hint, Stage, cell_name};

use super::canvas::wrapped;
use crate::tui::theme::Theme;

pub(super) fn text(hint: &Hint, stage: Stage, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let mut lines =
        vec![Line::styled(format!("Hint {} of 3", stage.number()), theme.pencil.bold())];
    if stage == Stage::Technique {
        lines.extend(wrapped(hint.text(Stage::Where), width, theme.faint));
    }
    lines.extend(wrapped(hint.text(stage), width, Style::new()));
    let chain = hint.chain();
    if stage == Stage::Step && !chain.is_empty() {
        lines.extend([Line::default(), Line::styled("The chain, in order:", theme.faint)]);
        for (place, node) in chain.iter().enumerate() {
            let verb = if node.is_true { "is" } else { "is not" };
            let label = Span::styled(node_label(place, node), node_style(theme, node));
            let claim = format!(" {} {verb} {}", cell_name(node.cell), node.digit);
            lines.push(Line::from(vec![label, claim.into()]));
        }
    }
    lines
}

/// A letter for its place in the chain, then `+` if it is true and `-` if it is false.
pub(super) fn node_label(place: usize, node: &ChainNode) -> String {
    let letter = ('a'..='z').chain('α'..='ω').nth(place).unwrap_or('…');
    format!("{letter}{}", if node.is_true { '+' } else { '-' })
}

pub(super) fn node_style(theme: Theme, node: &ChainNode) -> Style {
    if node.is_true { theme.good.bold() } else { theme.accent.underlined() }
}
