//! What one species is in water: its ions, or itself.

use crate::element::symbols::N;
use crate::facts::{ANIONS, Acid, Salt};
use crate::formula::{Bracket, Count, Part};
use crate::layout::clause;
use crate::{Formula, Note, NoteKind, Number, Side, Species, Term};

/// No common ion is spelled in more parts.
const LONGEST_ION: usize = 8;

/// The species whose state the rules supplied, for the notes.
#[derive(Default)]
pub(super) struct Decided {
    soluble: Vec<Species>,
    insoluble: Vec<Species>,
    strong: Vec<Species>,
    weak: Vec<Species>,
    assumed: Vec<Species>,
    unknown: Vec<Species>,
}

/// The ions of one formula, each with its count.
type Ions = Vec<(Species, Number)>;

impl Decided {
    /// What a term is in water: its ions, or itself.
    pub(super) fn in_water(&mut self, Term { species, side, .. }: &Term) -> Result<Ions, String> {
        let whole = |species: Species| Ok(vec![(species, Number::ONE)]);
        let is_typed = match species.state() {
            Some(state) if state.starts_with("aq") => true,
            Some(_) => return whole(species.clone()),
            None => false,
        };
        if species.charge != 0 {
            return whole(if species.is_electron() {
                species.clone()
            } else {
                in_state(species, "aq")
            });
        }
        let name = species.without_state();
        let Some(salt) = Salt::of(species) else {
            let is_compound_of_metal = species.formula.atoms().len() > 1
                && species.formula.atoms().any(|(each, _)| each.is_metal());
            let Some(ions) = complex_ions(species) else {
                if is_compound_of_metal {
                    self.unknown.push(name);
                }
                return whole(species.clone());
            };
            if !is_typed {
                self.assumed.push(name);
            }
            return Ok(ions);
        };
        let is_ammonia = salt.cation.formula.count(N).is_some() && salt.anion.name == "hydroxide";
        // Oxide, nitride and their like react with water; they are not ions in it.
        let has_ions = salt.anion.acid.is_some()
            || salt.anion.name.starts_with("hydro")
            || salt.anion.name == "triiodide";
        if is_ammonia || !has_ions {
            return whole(species.clone());
        }
        match salt.is_soluble() {
            _ if salt.is_acid() && salt.anion.acid != Some(Acid::Strong) => {
                self.weak.push(name);
                return whole(species.clone());
            }
            _ if salt.is_acid() => self.strong.push(name),
            _ if is_typed => {}
            Some(true) => self.soluble.push(name),
            Some(false) => {
                self.insoluble.push(name);
                return whole(in_state(species, "s"));
            }
            None if *side == Side::Left => self.assumed.push(name),
            None => {
                return Err(format!(
                    "the school rules do not say whether {name} dissolves; type {name}(aq) or {name}(s)"
                ));
            }
        }
        let mut anion = salt.anion.species();
        if let Some(typed) = as_typed(species.formula.dry_parts(), &anion.formula) {
            anion.formula = typed;
        }
        let ions = [(salt.cation, salt.cations), (anion, salt.anions)];
        let mut ions: Ions = ions
            .iter()
            .map(|(ion, count)| (in_state(ion, "aq"), i64::from(*count).into()))
            .collect();
        if let Some(dot) = species.formula.parts().get(species.formula.dry_parts().len()) {
            ions.push((in_state(&Species::water(), "l"), dot.count().times(&Number::ONE)));
        }
        Ok(ions)
    }

    pub(super) fn notes(self) -> Vec<Note> {
        let is = ["is", "are"];
        let sentences = [
            clause(self.soluble, is, "soluble, by the school rules"),
            clause(self.insoluble, is, "insoluble, by the school rules"),
            clause(self.strong, ["is a strong acid,", "are strong acids,"], "written as ions"),
            clause(self.weak, ["is a weak acid,", "are weak acids,"], "written whole"),
            clause(self.assumed, is, "taken to be dissolved; type (s) after a solid"),
            clause(
                self.unknown,
                is,
                "left whole, as the ions are not known; type them if it is dissolved",
            ),
        ];
        sentences.into_iter().flatten().map(|text| Note::new(NoteKind::Rule, text)).collect()
    }
}

/// The ions of a salt that no table lists: an alkali metal and the rest (`K4[Fe(CN)6]`,
/// `C3H7COONa`), or a complex in square brackets and a common anion (`[Ag(NH3)2]Cl`).
fn complex_ions(species: &Species) -> Option<Ions> {
    let ion = |parts: &[Part], charge: i64| Species {
        charge,
        ..in_state(&Species::new(Formula::from_parts(parts.to_vec()), 0), "aq")
    };
    let parts = species.formula.parts();
    if parts.iter().any(|part| matches!(part, Part::Dot { .. })) {
        return None;
    }
    match parts {
        [Part::Group { bracket: Bracket::Square, count, .. }, rest @ ..] if !rest.is_empty() => {
            let (anion, anions) = match rest {
                [Part::Group { parts, count, .. }] => {
                    (Formula::from_parts(parts.to_vec()), count.times(&Number::ONE))
                }
                [Part::Atom { element, count }] => {
                    (Formula::of(&[(*element, 1)]), count.times(&Number::ONE))
                }
                _ => (Formula::from_parts(rest.to_vec()), Number::ONE),
            };
            let anion = ANIONS.iter().find(|known| known.has_atoms_of(&anion))?;
            let cations = count.times(&Number::ONE);
            let charge = anions.times(&i64::from(-anion.charge).into()).over(&cations)?.to_i64()?;
            let mut complex = parts[0].clone();
            *complex.count_mut() = Count::Implied;
            Some(vec![
                (ion(&[complex], charge), cations),
                (in_state(&anion.species(), "aq"), anions),
            ])
        }
        [Part::Atom { element, count }, rest @ ..] | [rest @ .., Part::Atom { element, count }]
            if element.is_alkali_metal()
                && Formula::from_parts(rest.to_vec()).atoms().len() > 1 =>
        {
            let (cation, count) = (Species::of(&[(*element, 1)], 1), count.times(&Number::ONE));
            Some(vec![
                (in_state(&cation, "aq"), count.clone()),
                (ion(rest, -count.to_i64()?), Number::ONE),
            ])
        }
        _ => None,
    }
}

/// The ion as the formula spells it, in brackets or at either end: acetate may be C2H3O2.
fn as_typed(parts: &[Part], ion: &Formula) -> Option<Formula> {
    let groups = parts.iter().filter_map(|part| match part {
        Part::Group { parts, .. } => Some(&parts[..]),
        _ => None,
    });
    let sizes = 1..parts.len().min(LONGEST_ION + 1);
    let ends = sizes.flat_map(|size| [&parts[parts.len() - size..], &parts[..size]]);
    let mut spellings = groups.chain(ends).map(|parts| Formula::from_parts(parts.to_vec()));
    spellings.find(|spelling| spelling.has_same_atoms(ion))
}

fn in_state(species: &Species, state: &str) -> Species {
    Species { state: Some(state.into()), ..species.clone() }
}
