//! The words of names: their other spellings, Greek prefixes and Roman numerals.

use crate::Element;
use crate::element::{DEUTERIUM, TRITIUM};
use crate::facts::{Ion, MOLECULES};

pub(super) const NUMERALS: [&str; 8] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII"];

const PREFIXES: [&str; 12] = [
    "mono", "di", "tri", "tetra", "penta", "hexa", "hepta", "octa", "nona", "deca", "undeca",
    "dodeca",
];

/// Other words, and the standard ones for them.
const SYNONYMS: [(&str, &str); 33] = [
    ("aluminum", "aluminium"),
    ("cesium", "caesium"),
    ("ferrous", "iron (ii)"),
    ("ferric", "iron (iii)"),
    ("cuprous", "copper (i)"),
    ("cupric", "copper (ii)"),
    ("stannous", "tin (ii)"),
    ("stannic", "tin (iv)"),
    ("plumbous", "lead (ii)"),
    ("plumbic", "lead (iv)"),
    ("mercurous", "mercury (i)"),
    ("mercuric", "mercury (ii)"),
    ("bicarbonate", "hydrogen carbonate"),
    ("bisulfate", "hydrogen sulfate"),
    ("bisulfite", "hydrogen sulfite"),
    ("hydrosulfide", "hydrogen sulfide"),
    ("monohydrogen", "hydrogen"),
    ("persulfate", "peroxydisulfate"),
    ("diphosphate", "pyrophosphate"),
    ("methanoate", "formate"),
    ("methanoic", "formic"),
    ("ethanoate", "acetate"),
    ("ethanoic", "acetic"),
    ("ethanedioate", "oxalate"),
    ("ethanedioic", "oxalic"),
    ("quicklime", "calcium oxide"),
    ("limestone", "calcium carbonate"),
    ("alumina", "aluminium oxide"),
    ("hematite", "iron (iii) oxide"),
    ("haematite", "iron (iii) oxide"),
    ("baking soda", "sodium hydrogen carbonate"),
    ("table salt", "sodium chloride"),
    ("gypsum", "calcium sulfate dihydrate"),
];

/// A mistyped word must have this many letters before another is offered for it.
const SHORTEST_TYPO: usize = 5;

/// The name in lower case and standard spelling, with one space between words and numerals.
pub(super) fn standard_words(name: &str) -> String {
    let name = name.to_lowercase().replace("sulph", "sulf").replace('(', " (").replace(')', ") ");
    let words: Vec<_> = name.split([' ', '\t', '-']).filter(|word| !word.is_empty()).collect();
    let standard = |typed: &str| {
        SYNONYMS.iter().find(|(other, _)| *other == typed).map(|(_, standard)| *standard)
    };
    match standard(&words.join(" ")) {
        Some(whole) => whole.into(),
        None => {
            words.iter().map(|word| standard(word).unwrap_or(word)).collect::<Vec<_>>().join(" ")
        }
    }
}

pub(super) fn element(name: &str) -> Option<Element> {
    Element::all().chain([DEUTERIUM, TRITIUM]).find(|element| element.name() == name)
}

/// The value of `(iii)`.
pub(super) fn numeral(word: &str) -> Option<i32> {
    let inside = word.strip_prefix('(')?.strip_suffix(')')?;
    NUMERALS
        .iter()
        .zip(1..)
        .find(|(known, _)| known.eq_ignore_ascii_case(inside))
        .map(|(_, value)| value)
}

/// Reads a word that may have a Greek prefix, which may drop its last vowel: `tetroxide`.
pub(super) fn prefixed<T>(
    word: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Option<(Option<u32>, T)> {
    if let Some(found) = read(word) {
        return Some((None, found));
    }
    PREFIXES.iter().zip(1..).find_map(|(prefix, count)| {
        let shortened = word
            .strip_prefix(prefix.trim_end_matches(['a', 'o']))
            .filter(|rest| rest.starts_with(['a', 'o']));
        let found = word.strip_prefix(prefix).and_then(&read).or_else(|| read(shortened?))?;
        Some((Some(count), found))
    })
}

/// The name with a mistyped word mended, if one known word is a letter away from it.
pub(crate) fn respelled(name: &str) -> Option<String> {
    let ions = Ion::all().map(|ion| ion.name);
    let molecules = MOLECULES.iter().flat_map(|(names, _)| names.iter().copied());
    let synonyms = SYNONYMS.iter().map(|(other, _)| *other);
    let known: Vec<_> = Element::all()
        .map(Element::name)
        .chain(ions)
        .chain(molecules)
        .chain(synonyms)
        .flat_map(|name| name.split(' '))
        .collect();
    name.split(|each: char| !each.is_alphabetic()).find_map(|typed| {
        let word = typed.to_lowercase().replace("sulph", "sulf");
        if word.len() < SHORTEST_TYPO || known.contains(&word.as_str()) {
            return None;
        }
        let mut near: Vec<_> = known
            .iter()
            .filter(|known| {
                known.len().abs_diff(word.len()) <= 1 && strsim::osa_distance(known, &word) == 1
            })
            .collect();
        near.sort_unstable();
        near.dedup();
        if let [only] = near[..] { Some(name.replacen(typed, only, 1)) } else { None }
    })
}
