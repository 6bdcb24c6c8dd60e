//! Formulas that can be read, but that a chemist may not have meant: `H20`, `CUSO4`, `THF`.

use super::respell::{Respelling, is_exotic, recharged, respellings, strangeness};
use crate::element::symbols::{C, H, O};
use crate::facts::Standing;
use crate::formula::{Count, Part};
use crate::note::list;
use crate::parse::error::question;
use crate::parse::normalise::Plain;
use crate::parse::read;
use crate::parse::reading::Reading;
use crate::{Element, Equation, Note, NoteKind, Species};

/// How many respellings are tried on an equation that does not balance.
const MOST_TRIES: usize = 24;

/// The fewest capitals that look like an abbreviation.
const SHORTEST_ABBREVIATION: usize = 3;

/// Symbols that also stand for an organic group.
const GROUPS: [(&str, &str); 4] =
    [("Ac", "acetyl or acetate"), ("Ts", "tosyl"), ("Pr", "propyl"), ("Ar", "aryl")];

#[derive(Clone)]
pub(super) struct Suspect {
    term: usize,
    pub(super) meant: Respelling,
}

/// Notes on the formulas that are in doubt, whether or not the equation balances.
pub(crate) fn likely_typos(reading: &Reading) -> Vec<Note> {
    let suspects = suspects(reading);
    let mut notes = Vec::new();
    if let Some(note) = reading.typo(&suspects) {
        notes.push(note);
    }
    for (term, species) in reading.typed_species() {
        if !species.formula.atoms().all(|(element, _)| element.is_everyday())
            && let Some(text) = other_meaning(species)
            && suspects.iter().all(|suspect| suspect.term != term)
        {
            notes.push(Note::new(NoteKind::Typo, text).at(reading.drafts[term].span.clone()));
        }
    }
    notes
}

/// The likely typo in an equation that does not balance, given a way to tell whether one does.
pub(crate) fn likely_mend(
    reading: &Reading,
    mut balances: impl FnMut(&Equation) -> bool,
) -> Option<Note> {
    let is_ionic = reading.equation.is_ionic();
    let possible = reading.typed_species().flat_map(|(term, species)| {
        candidates(species, is_ionic).into_iter().map(move |meant| Suspect { term, meant })
    });
    let mut possible: Vec<_> = possible.take(MOST_TRIES).collect();
    possible.sort_by_key(|suspect| suspect.meant.cost);
    // The likely slips, or else one slip alone, or else the same slip wherever it may have been made.
    let likely = suspects(reading);
    let alone = possible.iter().map(|suspect| vec![suspect.clone()]);
    let alike = possible.iter().map(|first| {
        let mut same: Vec<_> =
            possible.iter().filter(|each| each.meant.slip == first.meant.slip).cloned().collect();
        same.sort_by_key(|suspect| suspect.term);
        same.dedup_by_key(|suspect| suspect.term);
        same
    });
    let mut tries = [likely.clone()].into_iter().chain(alone).chain(alike);
    let chosen = tries.find(|chosen| {
        let mut equation = reading.equation.clone();
        for Suspect { term, meant } in chosen {
            equation.terms[*term].species = meant.species.clone();
        }
        !chosen.is_empty() && balances(&equation)
    });
    reading.typo(&chosen.unwrap_or(likely))
}

/// The terms that are likelier to be typos than not, in order.
pub(super) fn suspects(reading: &Reading) -> Vec<Suspect> {
    let is_ionic = reading.equation.is_ionic();
    let mut suspects = Vec::new();
    for (term, species) in reading.typed_species() {
        if catches_the_eye(species, is_ionic)
            && let Some(meant) = candidates(species, is_ionic).into_iter().next()
            && meant.cost < strangeness(species)
        {
            suspects.push(Suspect { term, meant });
        }
    }
    suspects
}

/// Whether a chemist would look twice at it. Only such a species is noted in spite of a balance.
fn catches_the_eye(species: &Species, is_ionic: bool) -> bool {
    let formula = &species.formula;
    let (mut has_metal, mut hydrogens, mut is_suspect) = (false, 0, is_ionic);
    let (mut long_counts, mut has_run) = (0, false);
    for (index, (element, count)) in formula.atoms().enumerate() {
        let count = count.to_i64().unwrap_or(1);
        if !element.is_everyday() && is_two_symbols(element) {
            if is_exotic(element) {
                return true;
            }
            // The `Co3` of a carbonate.
            is_suspect |= (2..=3).contains(&count) && index + 1 == formula.atoms().len();
        }
        if count >= 10 {
            long_counts += 1;
            has_run |= count >= 20 && (element == O || count.to_string().contains('0'));
        }
        has_metal = has_metal || element.is_metal();
        hydrogens = if element == H { count } else { hydrogens };
    }
    // Digits that have run together or hold an O, unless long counts are the rule, as in an alloy.
    is_suspect |= hydrogens >= 20 || (has_run && long_counts == 1);
    if formula.parts().windows(2).any(looks_like_symbol) {
        return species.standing() != Standing::Known;
    }
    // Without these signs, a formula whose charges do not cancel is more likely a radical or an alloy.
    (is_suspect || (has_metal && hydrogens > 1))
        && !species.has_usual_states()
        && species.standing() == Standing::Unlikely
}

/// Whether two parts look like the symbol of an everyday element: `CU`, `CI`, the `C1` of `MgC12`.
fn looks_like_symbol(pair: &[Part]) -> bool {
    match *pair {
        [_, Part::Atom { element: C, count: Count::Whole(1 | 12..=16) }] => true,
        [Part::Atom { element: first, count: Count::Implied }, Part::Atom { element, .. }]
            if !element.is_everyday() =>
        {
            let (&[capital], &[second]) = (first.symbol().as_bytes(), element.symbol().as_bytes())
            else {
                return false;
            };
            is_everyday(&[capital, second.to_ascii_lowercase()])
                || (second == b'I' && is_everyday(&[capital, b'l']))
        }
        _ => false,
    }
}

/// Whether its symbol in capitals would be two everyday elements, as that of cobalt would.
fn is_two_symbols(element: Element) -> bool {
    !element.is_everyday()
        && element.symbol().bytes().all(|letter| is_everyday(&[letter.to_ascii_uppercase()]))
}

fn is_everyday(symbol: &[u8]) -> bool {
    Element::from_letters(symbol).is_some_and(Element::is_everyday)
}

fn candidates(species: &Species, is_ionic: bool) -> Vec<Respelling> {
    let mut found = respellings(&species.formula.to_string(), species.charge);
    found.retain(|each| is_sound(&each.species));
    for each in &mut found {
        (each.species.prefix, each.species.state) = (species.prefix, species.state.clone());
    }
    if is_ionic && species.charge == 0 && species.standing() == Standing::Unlikely {
        found.splice(..0, recharged(species));
    }
    found
}

fn is_sound(species: &Species) -> bool {
    species.standing() != Standing::Unlikely
        && !species.formula.atoms().any(|(element, _)| is_exotic(element))
}

/// What to say of letters that may be an abbreviation, or a symbol that may be an organic group.
fn other_meaning(species: &Species) -> Option<String> {
    let formula = &species.formula;
    // A solid solution is typed with care, and its charges seldom cancel.
    if formula.atoms().any(|(_, count)| count.to_i64().is_none()) {
        return None;
    }
    let is_capital = |part: &Part| matches!(part, Part::Atom { element, count: Count::Implied } if element.symbol().len() == 1 && element.label().is_none());
    let parts = formula.parts();
    let is_water = formula.atoms().all(|(element, _)| [H, O].contains(&element.natural()));
    if parts.len() >= SHORTEST_ABBREVIATION
        && parts.iter().all(is_capital)
        && !is_water
        && species.charge == 0
        && species.standing() != Standing::Known
    {
        let names = list(formula.atoms().map(|(element, _)| element.name()));
        return Some(format!(
            "{formula} is read as {names}; if it is an abbreviation, type the formula"
        ));
    }
    formula.atoms().find_map(|(element, _)| {
        if element.is_everyday() {
            return None;
        }
        let (symbol, group) = GROUPS.iter().find(|(symbol, _)| *symbol == element.symbol())?;
        let is_organic = formula.count(C).is_some() && parts.len() > 1;
        (species.standing() == Standing::Unlikely
            || (is_organic && species.standing() != Standing::Known))
            .then(|| format!("in {formula}, {symbol} is read as {}, not {group}", element.name()))
    })
}

impl Reading {
    /// The species that were typed as formulas, with their terms' indices.
    fn typed_species(&self) -> impl Iterator<Item = (usize, &Species)> {
        let species = self.equation.terms.iter().map(|term| &term.species).enumerate();
        species.filter(|(term, _)| self.drafts[*term].is_formula)
    }

    /// The source with these terms mended, unless that would cut through its markup.
    pub(super) fn mended_line(&self, suspects: &[Suspect]) -> Option<String> {
        let mut edits: Vec<_> = suspects
            .iter()
            .map(|each| (self.drafts[each.term].span.clone(), &each.meant))
            .collect();
        edits.sort_by_key(|(span, _)| span.start);
        let (mut line, mut done) = (String::new(), 0);
        for (span, meant) in edits {
            line += &self.source[done.min(span.start)..span.start];
            line += &meant.species.to_string();
            done = span.end;
        }
        line += &self.source[done..];
        let read = if self.drafts.len() == 1 { read::lone } else { read::equation };
        let is_readable = Plain::new(&line).is_ok_and(|plain| read(&plain).is_ok());
        is_readable.then_some(line)
    }

    fn typo(&self, suspects: &[Suspect]) -> Option<Note> {
        let span = self.drafts[suspects.first()?.term].span.clone();
        let typed = |suspect: &Suspect| &self.equation.terms[suspect.term].species.formula;
        let mut slips: Vec<_> = suspects
            .iter()
            .map(|each| format!("{} may have {}", typed(each), each.meant.slip.words()))
            .collect();
        slips.dedup();
        let (meant, line) =
            (list(suspects.iter().map(|each| &each.meant.species)), self.mended_line(suspects));
        let text = format!("{}; {}", list(slips), question(&meant, line.as_deref()));
        Some(Note::new(NoteKind::Typo, text).at(span).with_mended_line(line))
    }
}
