//! An answer as blocks, for a front end that sets its own equations and tables.

use super::{Balance, Body, Report};
use crate::{Block, Outcome, Style};

impl Report {
    /// The answer without its working. An error has none: see [`Report::message`].
    ///
    /// ```
    /// use chem_balance::Block;
    /// use chem_balance::report::{self, Options};
    ///
    /// let blocks = report::mass("H2O", &Options::default()).blocks();
    /// let [Block::Equations(mass), Block::Table(rows)] = &blocks[..] else { panic!() };
    /// assert_eq!((mass[0].as_str(), rows[2][4].as_str()), ("H2O: 18.015 g/mol", "88.81%"));
    /// ```
    pub fn blocks(&self) -> Vec<Block> {
        let style = self.style;
        let message = Block::lines([self.message()]);
        let mut blocks = match &self.body {
            Ok(Body::Balance(balance)) => balance.blocks(style),
            Ok(Body::Check(check)) => {
                vec![
                    Block::Equations(vec![self.status().into()]),
                    Block::equations([check.equation()], style),
                    message,
                ]
            }
            Ok(Body::Mass(composition)) => {
                vec![
                    Block::Equations(vec![composition.heading(style)]),
                    Block::Table(composition.rows()),
                ]
            }
            Ok(Body::Amount(found)) => {
                vec![Block::Equations(found.iter().map(|found| found.line(style)).collect())]
            }
            Ok(Body::Formula(analysis)) => {
                vec![Block::Equations(super::amounts::formulas(analysis, style)), message]
            }
            Ok(Body::Oxidation(numbers)) => {
                vec![Block::table(
                    ["element", "number", "rule"],
                    numbers.rows(style).into_iter().map(Vec::from),
                )]
            }
            Ok(Body::Redox(redox)) => vec![Block::Lines(redox.lines(style.in_prose()))],
            Ok(Body::Ionic(ionic)) => {
                vec![
                    Block::Equations(super::reactions::ionic_lines(ionic, style)),
                    Block::lines([super::reactions::ionic_verdict(ionic, style)]),
                ]
            }
            Ok(Body::Undecided(_)) => vec![message],
            Err(_) => Vec::new(),
        };
        blocks.retain(|block| match block {
            Block::Lines(lines) | Block::Equations(lines) => {
                lines.iter().any(|line| !line.is_empty())
            }
            _ => true,
        });
        blocks
    }
}

impl Balance {
    fn blocks(&self, style: Style) -> Vec<Block> {
        let mut blocks = match self.answer().outcome() {
            Outcome::Balanced(equation) => vec![Block::equations([equation], style)],
            Outcome::Multiple(multiple) => vec![
                Block::equations([&multiple.held_equation()], style),
                Block::lines([multiple.to_string()]),
                Block::equations(multiple.reactions(), style),
            ],
            _ => vec![Block::lines([self.answer().message()])],
        };
        blocks.push(Block::Lines(self.amount_lines(style)));
        blocks
    }

    /// The limiting reagent, what is left over and the yield, and then the answers to the questions.
    pub fn amount_lines(&self, style: Style) -> Vec<String> {
        let summary = self.proportions().map(|amounts| amounts.summary(style)).unwrap_or_default();
        let found = self.found.iter().map(|found| found.line(style));
        summary.lines().map(String::from).chain(found).collect()
    }
}
