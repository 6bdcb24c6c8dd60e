//! Notes on formulas that are read by the rules, where a chemist may have meant something else.

use super::cursor::split_digits;
use super::term::Draft;
use crate::{Note, Species};

/// Elements whose symbols also name a group, and the spellings that suggest the group.
const GROUPS: [(&str, [&str; 4]); 3] = [
    ("Ac is read as actinium, not acetyl or acetate", ["OAc", "AcO", "HAc", "NaAc"]),
    ("Ts is read as tennessine, not tosyl", ["OTs", "TsO", "TsCl", "NTs"]),
    ("Pr is read as praseodymium, not propyl", ["PrOH", "(OPr)", "PrNH", "PrMg"]),
];

/// Molecules that follow a full stop more often as an adduct than as part of a formula.
const ADDUCTS: [&str; 8] = ["H2O", "D2O", "NH3", "HCl", "H2O2", "SiO2", "Al2O3", "CO2"];

/// `after` is the plain text that follows the species.
pub(super) fn cautions(
    draft: &Draft,
    species: &Species,
    after: &str,
    has_ions: bool,
    notes: &mut Vec<Note>,
) {
    let spelling = &species.formula.to_string();
    if species.formula.atoms().any(|(element, _)| matches!(element.number(), 59 | 89 | 117)) {
        let suggested =
            GROUPS.iter().filter(|(_, signs)| signs.iter().any(|sign| spelling.contains(sign)));
        notes.extend(suggested.map(|(note, _)| {
            Note::new(crate::NoteKind::Reading, format!("in {spelling}, {note}"))
        }));
    }
    if has_ions && draft.charge.is_none() && after.starts_with("+ ") {
        notes.push(Note::new(
            crate::NoteKind::Reading,
            format!("the + after {spelling} is read as a plus, not as a charge"),
        ));
    }
    if !spelling.bytes().any(|byte| matches!(byte, b'.' | b'*')) {
        return;
    }
    if let Some(adduct) = decimal_before_adduct(spelling) {
        notes.push(Note::new(crate::NoteKind::Reading, format!(
            "in {spelling} the full stop before {adduct} is read as a decimal point; write * for a dot"
        )));
    }
    if let (Some(coefficient), Some((first, rest))) = (&draft.coefficient, spelling.split_once('*'))
        && !rest.trim_start_matches(|each| matches!(each, '.'..='9')).eq("H2O")
    {
        notes.push(Note::new(crate::NoteKind::Reading, format!(
            "{coefficient} multiplies all of {spelling}; for {first} alone, write ({first}){coefficient}*{rest}"
        )));
    }
}

fn decimal_before_adduct(spelling: &str) -> Option<&str> {
    spelling.match_indices('.').find_map(|(at, _)| {
        let (before, (_, after)) = (&spelling[..at], split_digits(&spelling[at + 1..]));
        let is_count = !before.trim_end_matches(|each: char| each.is_ascii_digit()).ends_with('*');
        let molecule = after.split(['*', '.']).next()?.trim_matches(['(', ')']);
        (is_count && !before.ends_with('0') && ADDUCTS.contains(&molecule)).then_some(molecule)
    })
}
