//! Balancing. Each conserved quantity is a row of a matrix and each species a column, so that the
//! balances are the positive vectors of its null space.

mod fault;
mod hints;
mod medium;
mod mend;
mod multiple;
mod outcome;
mod solve;
mod steps;
#[cfg(test)]
mod tests;

pub use fault::Fault;
pub(crate) use hints::likely_typos;
pub use mend::Mend;
pub use multiple::Multiple;
pub use outcome::{Answer, Outcome};

use crate::exact::{Budget, TooLarge};
use crate::{Equation, Medium, Note, NoteKind, Reading, Species};
use solve::{Solution, solve};

/// How many other readings are tried when the default does not balance.
const MOST_READINGS: usize = 48;

/// Balances an equation, or finds why it cannot be balanced.
///
/// In a medium, water, its ion and then electrons are added as they are needed. A medium that
/// the text names, as `(in acid)` does, comes before this one.
///
/// ```
/// use chem_balance::{Medium, balance, parse};
///
/// let answer = balance(parse("ClO- -> Cl-")?, Some(Medium::Basic))?;
/// let equation = answer.equation().unwrap();
/// assert_eq!(equation.to_string(), "ClO^- + H2O + 2 e^- -> Cl^- + 2 OH^-");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn balance(mut reading: Reading, medium: Option<Medium>) -> Result<Answer, TooLarge> {
    let (medium, mut budget) = (reading.medium.or(medium), Budget::ANSWER);
    let found = search(&mut reading, medium, &mut budget)?;
    let mut notes = reading.notes();
    let is_right = reading.has_coefficients() && reading.equation.is_balanced();
    if reading.has_coefficients() && !is_right {
        notes.push(hints::miscount(&reading.equation));
    }
    let Some((added, solution)) = found else {
        let (outcome, hint) =
            (failure(&reading.equation, medium, &mut budget)?, hints::mend(&reading, medium));
        return Ok(Answer { outcome, notes, hint });
    };
    notes.extend(likely_typos(&reading));
    let typed = is_right.then(|| reading.equation.clone());
    let outcome =
        success(reading.equation.with_added(&added), solution, typed.as_ref(), &mut budget)?;
    if let Some(typed) = typed {
        notes.push(Note::new(
            NoteKind::Coefficients,
            match &outcome {
                Outcome::Balanced(smallest) if *smallest != typed => {
                    "the typed coefficients are right, but not the smallest whole numbers"
                }
                _ => "the typed coefficients are right",
            },
        ));
    }
    Ok(Answer { outcome, notes, hint: None })
}

/// The species to add, and the solution with them. The reading is left at the one that balances.
fn search(
    reading: &mut Reading,
    medium: Option<Medium>,
    budget: &mut Budget,
) -> Result<Option<(Vec<Species>, Solution)>, TooLarge> {
    if let Some(solution) = solve(&reading.equation, &[], budget)? {
        return Ok(Some((Vec::new(), solution)));
    }
    // Electrons can balance nearly any reading, so they come last.
    let rounds =
        medium.map_or(vec![Vec::new()], |medium| medium.additions(&reading.equation).into());
    let mut extra = Budget::EXTRA;
    for added in rounds {
        if !added.is_empty()
            && let Some(solution) = solve(&reading.equation, &added, budget)?
        {
            return Ok(Some((added, solution)));
        }
        for choices in other_readings(reading) {
            let mut other = reading.clone();
            choices.iter().for_each(|&(doubt, alternative)| other.overrule(doubt, alternative));
            if let Ok(Some(solution)) = solve(&other.equation, &added, &mut extra) {
                *reading = other;
                return Ok(Some((added, solution)));
            }
        }
    }
    Ok(None)
}

/// Sets of (doubt, alternative) to take, those with the fewest changes first.
fn other_readings(reading: &Reading) -> Vec<Vec<(usize, usize)>> {
    let mut sets: Vec<Vec<(usize, usize)>> = vec![Vec::new()];
    let mut next = 0;
    while next < sets.len() && sets.len() <= MOST_READINGS {
        let first_open = sets[next].last().map_or(0, |(doubt, _)| doubt + 1);
        for (index, doubt) in reading.doubts.iter().enumerate().skip(first_open) {
            for alternative in 0..doubt.alternatives.len() {
                sets.push([&sets[next][..], &[(index, alternative)]].concat());
            }
        }
        next += 1;
    }
    sets.into_iter().skip(1).take(MOST_READINGS).collect()
}

/// `typed` is the equation as typed, if its coefficients are right.
fn success(
    equation: Equation,
    solution: Solution,
    typed: Option<&Equation>,
    budget: &mut Budget,
) -> Result<Outcome, TooLarge> {
    Ok(match solution {
        Solution::Unique(numbers) => Outcome::Balanced(equation.with_solution(numbers)),
        Solution::Many(programmes) => Outcome::Multiple(match typed {
            Some(typed) => Multiple::as_typed(typed.clone(), budget)?,
            None => Multiple::smallest(equation, programmes, budget)?,
        }),
    })
}

fn failure(
    equation: &Equation,
    medium: Option<Medium>,
    budget: &mut Budget,
) -> Result<Outcome, TooLarge> {
    let [added, _] = medium.map(|medium| medium.additions(equation)).unwrap_or_default();
    Ok(match Mend::find(equation, &added, budget)? {
        Some(mend) => Outcome::WrongSide(mend),
        None => Outcome::Impossible(Fault::find(equation, &added)),
    })
}
