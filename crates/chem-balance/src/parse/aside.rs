//! Text among the species that is none of them: heat and light, blanks, and words of explanation.
//!
//! Each function gives what follows such a thing, if the text begins with one.

use super::cursor::{enclosed, split_number, starts_with_digit, unspaced};
use super::formula;

const ENERGIES: [&str; 10] =
    ["heat", "energy", "light", "sunlight", "electricity", "hν", "h ν", "ΔH", "Δ", "Q"];
const ENERGY_UNITS: [&str; 3] = ["kJ", "kcal", "J"];
const ENERGY_ENDINGS: [&str; 7] = ["", "energy", "/mol", "/mole", "mol-1", "mol^-1", "mol^{-1}"];

const QUALIFIERS: [&str; 13] = [
    "conc",
    "concentrated",
    "dil",
    "dilute",
    "excess",
    "hot",
    "cold",
    "molten",
    "mol",
    "mole",
    "moles",
    "of",
    "x",
];

/// No gloss is longer, and looking no further keeps deep brackets cheap.
const LONGEST_GLOSS: usize = 80;

/// A whole term such as `heat` or `890 kJ/mol`.
pub(super) fn after_energy(text: &str) -> Option<&str> {
    let (number, rest) = split_number(text);
    let rest = unspaced(rest);
    // Most terms are formulas, and their first letters say so.
    let may_be_word = match rest.as_bytes() {
        [b'J' | b'Q', ..] | [b'K', b'J', ..] => true,
        [b'A'..=b'Z', _, third, ..] => b"aegnAEGN".contains(third),
        _ => !rest.starts_with(|first: char| first.is_ascii_uppercase()),
    };
    if !may_be_word {
        return None;
    }
    let after_word = |word: &str| {
        let (start, tail) = rest.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(tail)
    };
    let units = ENERGY_UNITS.iter().filter(|_| !number.is_empty());
    let tails = ENERGIES.iter().chain(units).filter_map(|word| after_word(word));
    tails
        .chain(rest.strip_prefix("hv"))
        .flat_map(|tail| ENERGY_ENDINGS.iter().filter_map(|end| unspaced(tail).strip_prefix(end)))
        .find(|tail| matches!(unspaced(tail).bytes().next(), None | Some(b'+')))
}

/// The blank that a worksheet leaves for a coefficient, and any spaces. There need be none.
pub(super) fn after_blank(text: &str) -> &str {
    let text = unspaced(text);
    let rest = match text.as_bytes() {
        [b'A'..=b'Z' | b'0'..=b'9', ..] => return text,
        [b'.', b'.', ..] => text.trim_start_matches('.'),
        [b'(' | b'[', ..] => {
            text[1..].trim_start_matches([' ', '_']).strip_prefix([')', ']']).unwrap_or(text)
        }
        _ => text.trim_start_matches(['_', '?', '□', '…']),
    };
    if rest.starts_with('{') && rest.len() < text.len() { text } else { unspaced(rest) }
}

/// The name of an unknown coefficient: `b`, `x2` or `xm`.
pub(super) fn after_unknown(text: &str) -> Option<&str> {
    let is_index = |each: char| each.is_ascii_lowercase() || each.is_ascii_digit();
    let rest = text.strip_prefix(|first: char| first.is_ascii_lowercase())?;
    let indexed = Some(rest.trim_start_matches(is_index))
        .filter(|tail| text.starts_with('x') && tail.starts_with(' '));
    Some(unspaced(indexed.unwrap_or(rest))).filter(|tail| formula::begins(tail))
}

/// A word before a formula: the `conc.` of `conc. HNO3`, or the `mol` of `2 mol H2`.
pub(super) fn after_qualifier(text: &str) -> Option<&str> {
    let tail = text.trim_start_matches(|each: char| each.is_ascii_lowercase());
    let word = &text[..text.len() - tail.len()];
    let tail = tail.strip_prefix(['.', ' ']).filter(|_| QUALIFIERS.contains(&word))?;
    Some(unspaced(tail))
}

/// The sign for heating.
pub(super) fn after_heating(text: &str) -> Option<&str> {
    ["Δ", "(Δ)", "t°"].iter().find_map(|sign| text.strip_prefix(sign))
}

/// Words in brackets that can be no group of atoms: `(ethanol)`, `(450 °C)`, `(浓)`.
pub(super) fn after_gloss(text: &str) -> Option<&str> {
    let (inside, _) = enclosed(&text[..text.floor_char_boundary(LONGEST_GLOSS)])?;
    let tail = &text[inside.len() + 2..];
    // `(cooh)` is a typo, and `(acac)3` a ligand.
    let is_word = |run: &str| run.len() > 3 && run.contains(|letter| !"chnosp".contains(letter));
    let is_foreign = |each: char| matches!(each, '°' | '%') || each > 'ÿ' && each.is_alphabetic();
    let has_words = inside.split(|each: char| !each.is_ascii_lowercase()).any(is_word)
        || inside.contains(" mol")
        || inside.contains(|each| is_foreign(each) && !each.is_uppercase());
    let is_in_formula = starts_with_digit(tail) || tail.starts_with(['_', ')', ']', '}']);
    (has_words && !is_in_formula && !text.starts_with('{')).then_some(tail)
}
