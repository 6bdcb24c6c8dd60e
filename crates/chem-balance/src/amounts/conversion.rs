//! The same moles in other terms: a conversion, a molarity, a dilution, a gas under other
//! conditions, or the amount of a compound's part.

use super::given::{Name, named_sample};
use super::links::particle_of;
use super::problem::{Problem, Ratio};
use super::sample::Sample;
use super::unit::{GRAM, Kind, MOLE};
use super::{AmountError, Question, Worksheet};
use crate::facts::Salt;
use crate::formula::Part;
use crate::{Number, Species};

impl Worksheet {
    /// Answers questions about a sample. With none, finds its moles, mass and particles.
    pub(crate) fn convert(
        &mut self,
        whole: Option<&Species>,
        sample: &str,
        questions: &[Question],
    ) -> Result<(), AmountError> {
        let (part, sample) = named_sample(sample)?;
        if sample.asked.is_some() {
            return Err(AmountError::QuestionInSample);
        }
        self.add_notes(whole.into_iter().flat_map(Species::weight_notes));
        let (species, given) = self.part(whole, part.as_ref())?;
        let usual;
        let questions = if questions.is_empty() {
            usual = usual_questions(whole, &sample);
            &usual
        } else {
            questions
        };
        for Question { name, sample: question } in questions {
            let (asked_species, asked) = self.part(whole, name.as_ref())?;
            let ratio = match asked_species {
                Some(other) if asked_species != species => Some(Ratio {
                    species: other,
                    given: given.clone(),
                    asked,
                    is_reaction: false,
                    share_obtained: None,
                }),
                _ => None,
            };
            self.answer(Problem { species, sample: &sample, question, ratio: ratio.as_ref() })?;
        }
        self.note_unused(&sample);
        Ok(())
    }

    /// The part that is named, or else the whole, and how many of it the formula holds.
    fn part<'a>(
        &mut self,
        whole: Option<&'a Species>,
        name: Option<&'a Name>,
    ) -> Result<(Option<&'a Species>, Number), AmountError> {
        let Some(name) = name else { return Ok((whole, Number::ONE)) };
        let whole = whole.ok_or_else(|| AmountError::NoWhole(name.species().to_string()))?;
        self.add_notes(name.plain_notes());
        for part in &name.readings {
            if part.is_same_matter(whole) {
                return Ok((Some(whole), Number::ONE));
            }
            let count = count_in(whole, part);
            if count != Number::ZERO {
                return Ok((Some(part), count));
            }
        }
        Err(AmountError::NotAPart { part: name.species().to_string(), whole: whole.to_string() })
    }
}

fn usual_questions(species: Option<&Species>, sample: &Sample) -> Vec<Question> {
    let has_mass =
        species.is_some_and(|each| !each.is_electron()) || sample.mentions(Kind::MolarMass);
    let mut units = vec![MOLE, GRAM, particle_of(species)];
    units.retain(|unit| has_mass || *unit != GRAM);
    units.into_iter().map(|unit| Question { name: None, sample: Sample::asking(unit) }).collect()
}

/// How many of an ion, an element or a group one formula holds.
fn count_in(whole: &Species, part: &Species) -> Number {
    let atoms: Vec<_> = part.formula.atoms().collect();
    if (part.charge != 0 || atoms.len() > 1)
        && let Some(salt) = Salt::of(whole)
    {
        for (ion, count) in [(salt.cation, salt.cations), (salt.anion.species(), salt.anions)] {
            if ion.formula.has_same_atoms(&part.formula) {
                let fits = part.charge == 0 || part.charge == ion.charge;
                return if fits { i64::from(count).into() } else { Number::ZERO };
            }
        }
    }
    match atoms[..] {
        [] => Number::ZERO,
        [(element, each)] => {
            let share = each.to_i64().and_then(|each| Number::fraction(1, each.unsigned_abs()));
            let count = whole.formula.count(element).zip(share);
            count.map_or(Number::ZERO, |(count, share)| count.times(&share))
        }
        _ => count_written(whole.formula.parts(), part.formula.parts()),
    }
}

/// How many times the group is written in these parts, with their multipliers.
fn count_written(parts: &[Part], group: &[Part]) -> Number {
    let (mut total, mut multiplier) = (Number::ZERO, Number::ONE);
    for (index, part) in parts.iter().enumerate() {
        match part {
            _ if parts[index..].starts_with(group) => total = total.plus(&multiplier),
            Part::Group { parts, count, .. } => {
                total = total.plus(&count.times(&multiplier).times(&count_written(parts, group)));
            }
            Part::Dot { count } => multiplier = count.times(&Number::ONE),
            Part::Atom { .. } => {}
        }
    }
    total
}
