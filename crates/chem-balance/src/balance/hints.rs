//! What may have gone wrong in the typing. A hint is only ever shown, never acted on.

use super::solve::solve;
use crate::exact::Budget;
use crate::note::list;
use crate::parse::look_alike::{self, LookAlike};
use crate::{Equation, Medium, Note, NoteKind, Reading};

/// How many look-alikes are tried.
const MOST_TRIES: usize = 24;

/// A term's index, and what it may have been meant as.
type Suspect = (usize, LookAlike);

/// The look-alikes to note although the equation balances.
pub(crate) fn likely_typos(reading: &Reading) -> impl Iterator<Item = Note> {
    likely(reading).map(|suspect| typo(reading, &[&suspect]))
}

/// The likely mend for an equation that does not balance.
pub(super) fn mend(reading: &Reading, medium: Option<Medium>) -> Option<Note> {
    let mut budget = Budget::EXTRA;
    let mut balances = |equation: &Equation, medium: Option<Medium>| {
        let [_, added] = medium.map(|medium| medium.additions(equation)).unwrap_or_default();
        matches!(solve(equation, &added, &mut budget), Ok(Some(_)))
    };
    let terms = reading.equation.terms.iter().enumerate();
    let suspects = terms.flat_map(|(index, term)| {
        look_alike::all(&term.species.formula).map(move |each| (index, each))
    });
    let suspects: Vec<_> = suspects.take(MOST_TRIES).collect();
    // One slip alone, or else the same slip wherever it could have been made.
    let alone = suspects.iter().map(|suspect| vec![suspect]);
    let alike = suspects
        .iter()
        .map(|(_, first)| suspects.iter().filter(|(_, each)| each.slip == first.slip).collect());
    let probable: Vec<_> = suspects.iter().filter(|(_, each)| each.is_likely).collect();
    let mut tries = [probable.clone()]
        .into_iter()
        .chain(alone)
        .chain(alike)
        .filter(|chosen| !chosen.is_empty());
    if let Some(chosen) =
        tries.find(|chosen| balances(&respelled(&reading.equation, chosen), medium))
    {
        return Some(typo(reading, &chosen));
    }
    (!probable.is_empty()).then(|| typo(reading, &probable))
}

fn likely(reading: &Reading) -> impl Iterator<Item = Suspect> {
    let terms = reading.equation.terms.iter().enumerate();
    terms.filter_map(|(index, term)| Some((index, look_alike::likely(&term.species.formula)?)))
}

fn respelled(equation: &Equation, chosen: &[&Suspect]) -> Equation {
    let mut equation = equation.clone();
    for (index, look_alike) in chosen {
        equation.terms[*index].species.formula = crate::parse::tree(&look_alike.spelling);
    }
    equation
}

fn typo(reading: &Reading, chosen: &[&Suspect]) -> Note {
    let (index, first) = chosen[0];
    let typed = &reading.equation.terms[*index].species.formula;
    let meant = list(chosen.iter().map(|(_, each)| &each.spelling));
    Note::new(NoteKind::Typo, format!("{typed} may have {}; did you mean {meant}?", first.slip))
        .at(reading.spans[*index].clone())
}
