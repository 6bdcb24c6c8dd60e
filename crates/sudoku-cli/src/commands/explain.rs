//! `explain`: the steps that solve each puzzle, each with its reason.

use batch_io::Status;
use sudoku_core::solve::Outcome;
use sudoku_report::{ExplainOptions, Extent, TextStyle};

use crate::positions::{Advice, Positions};

/// Solve each puzzle step by step, from where it stands, and give the reason for every step
#[derive(clap::Args)]
pub(crate) struct Explain {
    /// Prefer the short patterns that learners know by name, such as the W-Wing and the XY-Chain
    #[arg(long)]
    teach: bool,
    /// Give only the next step
    #[arg(long)]
    next: bool,
    /// Give only the steps that it takes to fill one more cell
    #[arg(long, conflicts_with = "next")]
    next_digit: bool,
    #[command(flatten)]
    positions: Positions,
}

impl Explain {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let extent = match (self.next, self.next_digit) {
            (true, _) => Extent::NextStep,
            (_, true) => Extent::NextDigit,
            _ => Extent::Whole,
        };
        let options = ExplainOptions::default()
            .extent(extent)
            .teach(self.teach)
            .logic(self.positions.logic())
            .notation(self.positions.notation());
        self.positions.run(|start, budget| sudoku_report::Explain::on(start, options, budget))
    }
}

impl Advice for sudoku_report::Explain {
    fn is_good(&self) -> bool {
        self.is_sound()
    }

    fn words(&self, style: TextStyle) -> String {
        let next = match self.outcome() {
            Outcome::Unique(_) => "",
            Outcome::None => "; `solve --why` finds the digits at fault",
            Outcome::Multiple => "; `solve --why` finds clues to add",
        };
        format!("{}{next}\n", self.text(style).trim_end())
    }
}
