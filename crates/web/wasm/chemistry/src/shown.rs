//! A report, as the page shows it.

use chem_balance::report::{Body, Options, Report};
use chem_balance::{Block, Step, Style};
use serde::Serialize;
use tsify::Tsify;

/// An answer in Unicode, with what goes around it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    /// The text that was asked about, so that a late answer is not drawn over newer text.
    input: String,
    status: &'static str,
    is_good: bool,
    /// Why there is no answer, if the input could not be used.
    error: Option<String>,
    blocks: Vec<Block>,
    steps: Vec<Step>,
    notes: Vec<String>,
    /// Whether an acidic or a basic solution would complete the equation.
    needs_medium: bool,
    /// The input before, at and after a likely slip.
    slip: Option<[String; 3]>,
    mended: Option<String>,
    text: String,
    latex: String,
}

impl Shown {
    /// Asks for the report in each spelling that the page offers.
    pub fn new(mut options: Options, ask: impl Fn(&Options) -> Report) -> Self {
        let mut in_style = |style| {
            options.style = style;
            ask(&options)
        };
        let [text, latex] = [Style::Text, Style::Latex].map(|style| in_style(style).to_string());
        let report = in_style(Style::Unicode);
        let input = report.input();
        let slip = report.span().and_then(|span| {
            Some([input.get(..span.start)?, input.get(span.clone())?, input.get(span.end..)?])
        });
        Self {
            input: input.into(),
            status: report.status(),
            is_good: report.is_good(),
            error: report.body().err().map(ToString::to_string),
            blocks: report.blocks(),
            steps: report.steps().into(),
            notes: report.notes().iter().map(ToString::to_string).collect(),
            needs_medium: matches!(report.body(), Ok(Body::Balance(balance)) if !balance.answer().suggested_media().is_empty()),
            slip: slip.map(|parts| parts.map(String::from)),
            mended: report.mended_line().map(String::from),
            text: text.trim_end().into(),
            latex: latex.trim_end().into(),
        }
    }
}
