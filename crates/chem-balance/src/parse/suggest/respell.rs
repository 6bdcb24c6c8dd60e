//! The formulas that a word may have been meant as: `NaCl` for `nacl`, `Ca(OH)2` for `CaOH2`.
//!
//! Each has one cost, for the slips that it supposes and for how strange a species it is.

use crate::facts::{Ion, Standing};
use crate::parse::normalise::Plain;
use crate::parse::read;
use crate::{Element, Formula, Species, Weight};

/// No longer word is respelled.
const LONGEST_WORD: usize = 80;

/// How many spellings of each beginning of a word are followed up.
const BEAM: usize = 8;

const POSSIBLE_COST: u32 = 12;
const UNLIKELY_COST: u32 = 15;
const UNCOMMON_ELEMENT_COST: u32 = 4;
const RADIOACTIVE_ELEMENT_COST: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Slip {
    ZeroForO,
    IForL,
    OneForL,
    LForI,
    Alphabet,
    Brackets,
    Charge,
    Case,
}

/// The characters that are typed, those that they may each stand for, and the slip. Any letter
/// may also be in the wrong case.
const CONFUSIONS: [(&str, &str, Slip); 5] = [
    ("0", "O", Slip::ZeroForO),
    ("I", "l", Slip::IForL),
    ("1", "l", Slip::OneForL),
    ("l", "I", Slip::LForI),
    ("АВСЕНКМОРТаеосрІіΑΒΕΖΗΙΚΜΝΟΡΤο", "ABCEHKMOPTaeocpIiABEZHIKMNOPTo", Slip::Alphabet),
];

impl Slip {
    /// It is paid once however often it is made, since the same hand repeats it.
    fn cost(self) -> u32 {
        if self == Self::Case { 7 } else { 2 }
    }

    /// What a formula "may have".
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::ZeroForO => "a zero for the letter O",
            Self::IForL => "a capital I for the letter l",
            Self::OneForL => "a one for the letter l",
            Self::LForI => "a small l for the letter I",
            Self::Alphabet => "a letter of another alphabet",
            Self::Brackets => "lost its brackets",
            Self::Charge => "lost its charge",
            Self::Case => "a letter in the wrong case",
        }
    }
}

#[derive(Clone)]
pub(super) struct Respelling {
    pub(super) text: String,
    pub(super) species: Species,
    pub(super) slip: Slip,
    pub(super) cost: u32,
}

/// A spelling of some of a word.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Partial {
    /// A guess at its final cost.
    rank: u32,
    text: String,
    slips: Vec<Slip>,
}

/// The other formulas that the word may be, given their charge, the cheapest first.
pub(super) fn respellings(word: &str, charge: i64) -> Vec<Respelling> {
    if word.len() > LONGEST_WORD {
        return Vec::new();
    }
    let mut spellings = spellings(word);
    spellings.extend(regrouped(word));
    let priced = spellings.into_iter().filter_map(|Partial { text, slips, .. }| {
        let slip = *slips.iter().min()?;
        let mut species = read::lone(&Plain::unchanged(&text)).ok()?.into_species();
        species.charge = charge;
        if slip == Slip::Brackets && species.standing() != Standing::Known {
            return None;
        }
        let cost = strangeness(&species) + slips.iter().map(|slip| slip.cost()).sum::<u32>();
        Some(Respelling { text, species, slip, cost })
    });
    let mut found: Vec<_> = priced.collect();
    found.sort_by_key(|each| each.cost);
    found
}

/// The ion that a species with no charge may be.
pub(super) fn recharged(species: &Species) -> Option<Respelling> {
    let ion = Ion::all().find(|ion| ion.has_atoms_of(&species.formula))?;
    let species = Species { charge: ion.charge.into(), ..species.clone() };
    let cost = strangeness(&species) + Slip::Charge.cost();
    Some(Respelling { text: species.to_string(), species, slip: Slip::Charge, cost })
}

/// Low for the species of everyday chemistry, so that `co2` is not cobalt and `sio2` is silica.
pub(super) fn strangeness(species: &Species) -> u32 {
    let standing = match species.standing() {
        Standing::Known => 0,
        Standing::Possible => POSSIBLE_COST,
        Standing::Unlikely => UNLIKELY_COST,
    };
    standing + species.formula.atoms().map(|(element, _)| rarity(element)).sum::<u32>()
}

fn rarity(element: Element) -> u32 {
    match element {
        _ if element.is_everyday() => 0,
        _ if is_exotic(element) => RADIOACTIVE_ELEMENT_COST,
        _ => UNCOMMON_ELEMENT_COST,
    }
}

/// With D, T and the radioactive elements, any word spells something.
pub(super) fn is_exotic(element: Element) -> bool {
    !element.is_everyday()
        && element.label().is_none()
        && (element.is_isotope() || matches!(element.weight(), Weight::MassNumber(_)))
}

/// The likeliest ways to cut a word into symbols, with a character for each of its own.
fn spellings(word: &str) -> Vec<Partial> {
    let typed: Vec<char> = word.chars().collect();
    let mut beginnings = vec![Vec::new(); typed.len() + 1];
    beginnings[0].push(Partial::default());
    for at in 0..typed.len() {
        let mut best = std::mem::take(&mut beginnings[at]);
        best.sort();
        best.truncate(BEAM);
        for step in steps(&typed, at) {
            let longer = best.iter().map(|start| start.then(&step));
            beginnings[at + step.text.chars().count()].extend(longer);
        }
    }
    let mut whole = beginnings.pop().unwrap_or_default();
    whole.sort();
    whole.truncate(2 * BEAM);
    whole
}

/// Each way to read one or two characters from this place.
fn steps(typed: &[char], at: usize) -> Vec<Partial> {
    let mut steps = Vec::new();
    let first = typed[at];
    let is_letter = |each: &&char| !each.is_ascii_digit();
    let neighbours = [typed[..at].iter().rfind(is_letter), typed[at..].iter().find(is_letter)];
    if first.is_ascii_digit() && neighbours.contains(&Some(&'.')) {
        // Whoever types a decimal means its digits.
        return vec![Partial { text: first.into(), ..Partial::default() }];
    }
    let follows_digit = at > 0 && typed[at - 1].is_ascii_digit();
    if !first.is_alphabetic() && (first != '0' || follows_digit) {
        steps.push(Partial { text: first.into(), ..Partial::default() });
    }
    for capital in letters(first, char::to_ascii_uppercase) {
        let smalls = typed.get(at + 1).map(|&next| letters(next, char::to_ascii_lowercase));
        let pairs = smalls.unwrap_or_default().into_iter().map(|small| capital.then(&small));
        for mut symbol in pairs.chain([capital.clone()]) {
            if let Some(element) = Element::from_symbol(&symbol.text) {
                symbol.rank += rarity(element);
                steps.push(symbol);
            }
        }
    }
    steps
}

/// The letters of one case that a character may stand for.
fn letters(typed: char, to_case: fn(&char) -> char) -> Vec<Partial> {
    let mut meant = vec![(typed, vec![])];
    for (confused, intended, slip) in CONFUSIONS {
        let pair = confused.chars().zip(intended.chars()).find(|(each, _)| *each == typed);
        if let Some((_, letter)) =
            pair.filter(|(_, letter)| slip == Slip::Alphabet || to_case(letter) == *letter)
        {
            meant.push((letter, vec![slip]));
        }
    }
    let in_case = |(letter, mut slips): (char, Vec<Slip>)| {
        if to_case(&letter) != letter {
            slips.push(Slip::Case);
        }
        Partial { rank: slips.len() as u32, text: to_case(&letter).into(), slips }
    };
    meant.into_iter().map(in_case).collect()
}

impl Partial {
    fn then(&self, next: &Self) -> Self {
        let mut slips = self.slips.clone();
        slips.extend(next.slips.iter().filter(|slip| !self.slips.contains(slip)));
        Self { rank: self.rank + next.rank, text: [&*self.text, &next.text].concat(), slips }
    }
}

/// The word with brackets round each common ion that a digit follows: `Al2(SO4)3` for `Al2SO43`.
fn regrouped(word: &str) -> Vec<Partial> {
    let mut spellings = Vec::new();
    for ion in Ion::all().filter(|ion| ion.atoms.len() > 1) {
        let ion = Formula::of(ion.atoms).to_string();
        if let Some((before, after)) = word.split_once(&ion)
            && after.starts_with(|next| matches!(next, '2'..='9'))
        {
            let text = format!("{before}({ion}){after}");
            spellings.push(Partial { rank: 0, text, slips: vec![Slip::Brackets] });
        }
    }
    spellings
}
