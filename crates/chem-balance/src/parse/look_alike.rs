//! Sound formulas that may be typos for others: `H20` for `H2O`, `HCI` for `HCl`, `Co2` for `CO2`.

use crate::{Element, Formula};

/// A spelling that may have been meant.
pub(crate) struct LookAlike {
    pub(crate) spelling: String,
    /// What was typed, for what.
    pub(crate) slip: &'static str,
    /// It is worth a note even where the equation balances as typed.
    pub(crate) is_likely: bool,
}

const ZERO: &str = "a zero for the letter O";
const CASE: &str = "a letter in the wrong case";

/// What is typed, what is meant, and the slip.
const SWAPS: [(&str, &str, &str); 14] = [
    ("CI", "Cl", "a capital I for the letter l"),
    ("TI", "Tl", "a capital I for the letter l"),
    ("C1", "Cl", "a one for the letter l"),
    ("Co", "CO", CASE),
    ("CO", "Co", CASE),
    ("No", "NO", CASE),
    ("Nh", "NH", CASE),
    ("Hf", "HF", CASE),
    ("Po", "PO", CASE),
    ("Cn", "CN", CASE),
    ("SI", "Si", CASE),
    ("CU", "Cu", CASE),
    ("NI", "Ni", CASE),
    ("PB", "Pb", CASE),
];

/// The look-alikes that are worth a note whatever the outcome. Most formulas have none.
pub(crate) fn likely(formula: &Formula) -> Option<LookAlike> {
    let spelling = formula.to_string();
    let is_suspect =
        |pair: &[u8]| matches!(pair, [b'2'..=b'9', b'0'] | b"CI" | b"C1" | b"No" | b"Nh");
    let is_suspect = spelling == "Co2" || spelling.as_bytes().windows(2).any(is_suspect);
    is_suspect.then(|| all(formula).find(|each| each.is_likely))?
}

pub(crate) fn all(formula: &Formula) -> impl Iterator<Item = LookAlike> {
    let spelling = formula.to_string();
    let swaps = SWAPS.into_iter().filter_map(move |(typed, meant, slip)| {
        let at = spelling.find(typed)?;
        let after = &spelling[at + typed.len()..];
        // The swap must leave symbols and numbers whole: not `CIr`, `C10` or `C1.5`.
        if after.starts_with(|next: char| next.is_lowercase() || matches!(next, '.' | '/' | '0')) {
            return None;
        }
        let is_likely = match typed {
            "CI" | "Nh" | "No" => true,
            "C1" => at > 0 && after.is_empty(),
            _ => spelling == "Co2",
        };
        Some(LookAlike { spelling: [&spelling[..at], meant, after].concat(), slip, is_likely })
    });
    zero_for_oxygen(formula).into_iter().chain(swaps)
}

/// `H20`, `Fe203`, `C2H50H`: the last zero that follows a whole count.
fn zero_for_oxygen(formula: &Formula) -> Option<LookAlike> {
    let spelling = formula.to_string();
    let (before, after) = spelling.rsplit_once('0')?;
    let body = before.trim_end_matches(|last: char| last.is_ascii_digit());
    if matches!(&before[body.len()..], "" | "1")
        || body.ends_with(['.', '/', '*', '['])
        || after.starts_with(['.', '/'])
    {
        return None;
    }
    let count = |symbol| formula.count(Element::from_symbol(symbol)?).map(|count| count.to_f64());
    // C60 and C9H20 are real.
    let is_organic =
        count("C").is_some_and(|carbon| count("H").unwrap_or(0.0) <= 2.0 * carbon + 4.0);
    let ends_formula = after.len() <= 1;
    // So are alloys in parts of a hundred: Fe70Ni30.
    let is_alloy = formula.atoms().map(|(_, count)| count.to_f64()).sum::<f64>() == 100.0;
    let is_likely = ends_formula
        && !is_organic
        && !is_alloy
        && (count("O").is_none() || before.ends_with("H2"));
    Some(LookAlike { spelling: [before, "O", after].concat(), slip: ZERO, is_likely })
}
