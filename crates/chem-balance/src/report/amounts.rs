//! The reports on a sample, and on an analysis.

use std::fmt;

use super::{Body, Command, Options, Remarks, Report};
use crate::amounts::{Name, Worksheet};
use crate::layout::{labelled, prose};
use crate::{Analysis, Found, Species, Style};

/// The same moles in other terms: answers the options' questions about a sample of a formula.
///
/// ```
/// use chem_balance::report::{self, Options};
///
/// let mut options = Options::default();
/// options.questions.push("? L, 0.20 M".parse()?);
/// let report = report::amount(Some("K2SO4"), "57 g", &options);
/// assert_eq!(report.found()[0].rounded, "1.6");
/// # Ok::<(), chem_balance::Error>(())
/// ```
pub fn amount(formula: Option<&str>, sample: &str, options: &Options) -> Report {
    let input = formula.map_or(sample.into(), |formula| format!("{formula} {sample}"));
    Report::new(Command::Amount, input.trim_end(), options, |remarks| {
        let name = formula.map(Name::read).transpose()?;
        let mut sheet = Worksheet::new(options.style);
        sheet.convert(name.as_ref().map(Name::species), sample, &options.questions)?;
        remarks.notes.extend(name.into_iter().flat_map(|name| name.notes));
        Ok(Body::Amount(remarks.take_from(sheet)))
    })
}

/// The empirical formula from parts such as `C=40.0%`, `CO2=1.2g` and `O=rest`, and with a molar
/// mass the molecular formula.
///
/// ```
/// use chem_balance::report::{self, Options};
///
/// let report = report::formula(&["C=92.3%", "H=rest"], None, Some("78.1"), &Options::default());
/// assert_eq!(report.to_string(), "Empirical formula: CH\nMolecular formula: C6H6\n");
/// ```
pub fn formula(
    parts: &[&str],
    sample_mass: Option<&str>,
    molar_mass: Option<&str>,
    options: &Options,
) -> Report {
    Report::new(Command::Formula, &parts.join(" "), options, |remarks| {
        let mut sheet = Worksheet::new(options.style);
        let analysis = sheet.analyse(parts, sample_mass, molar_mass)?;
        remarks.take_from(sheet);
        Ok(Body::Formula(analysis))
    })
}

pub(super) fn write_found(
    found: &[Found],
    style: Style,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    found.iter().try_for_each(|found| writeln!(f, "{}", found.line(style)))
}

/// A line for each formula that was found.
pub(super) fn formulas(analysis: &Analysis, style: Style) -> Vec<String> {
    let both =
        [("Empirical formula", &analysis.empirical), ("Molecular formula", &analysis.molecular)];
    let line = |(label, species): (_, &Option<Species>)| {
        Some(labelled(label, species.as_ref()?.display(style), style))
    };
    both.into_iter().filter_map(line).collect()
}

pub(super) fn write_analysis(
    analysis: &Analysis,
    style: Style,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    formulas(analysis, style).iter().try_for_each(|line| writeln!(f, "{line}"))?;
    if !analysis.message.is_empty() {
        write!(f, "impossible: {}", prose(&analysis.message, style))?;
    }
    Ok(())
}

impl Remarks {
    /// Takes a worksheet's notes and steps, and gives its answers.
    pub(super) fn take_from(&mut self, sheet: Worksheet) -> Vec<Found> {
        for note in sheet.notes {
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
        self.steps.extend(sheet.steps);
        sheet.found
    }
}
