//! The oxidation numbers of a species. Where the rules do not decide for the whole, it is taken
//! apart into the ions and ligands that a chemist would see.

use super::rules::{OxidationRule, Ruling, apply, divided, signed};
use crate::element::symbols::{C, H, N, O};
use crate::facts::{ANIONS, Salt};
use crate::formula::{Count, Part};
use crate::{Block, Element, Formula, Number, Species, Step, Style};

/// Molecules that bind to a metal without a charge.
const NEUTRAL_LIGANDS: [&[(Element, u32)]; 3] =
    [&[(H, 2), (O, 1)], &[(N, 1), (H, 3)], &[(C, 1), (O, 1)]];

/// The oxidation number of each element of a species.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OxidationNumbers {
    species: Species,
    assignments: Vec<Assignment>,
}

/// The oxidation number of some atoms of one element.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assignment {
    /// The element.
    pub element: Element,
    /// Their number, which is an average if it is not whole.
    pub number: Number,
    /// How many of them the species holds.
    pub atoms: Number,
    /// The species, or the ion or ligand in it, that they belong to.
    pub within: Species,
    /// Why they have that number.
    pub rule: OxidationRule,
}

/// The school rules do not fix the oxidation numbers of a species.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the school rules do not decide the oxidation numbers in {species}: {reason}")]
pub struct Undecided {
    species: String,
    reason: String,
}

/// A piece of a species, and how many of it there are.
type Piece = (Species, Number);

impl OxidationNumbers {
    /// Assigns the numbers by the school rules.
    ///
    /// ```
    /// use chem_balance::OxidationNumbers;
    ///
    /// let numbers = OxidationNumbers::of(&"MnO4^-".parse()?)?;
    /// assert_eq!(numbers.averages()[0].1, 7.into());
    /// assert!(OxidationNumbers::of(&"CuFeS2".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(species: &Species) -> Result<Self, Undecided> {
        let species = species.without_state();
        match assign(&species, &Number::ONE) {
            Ok(assignments) => Ok(Self { species, assignments }),
            Err(reason) => Err(Undecided { species: species.to_string(), reason }),
        }
    }

    /// The species.
    pub fn species(&self) -> &Species {
        &self.species
    }

    /// The numbers in the order that they were found. An element may have several, as in NH4NO3.
    pub fn assignments(&self) -> &[Assignment] {
        &self.assignments
    }

    /// Each element in order of appearance, with its average number.
    pub fn averages(&self) -> Vec<(Element, Number)> {
        let average = |(element, count): (Element, &Number)| {
            let own = self.assignments.iter().filter(|each| each.element == element);
            let total =
                own.fold(Number::ZERO, |sum, each| sum.plus(&each.number.times(&each.atoms)));
            Some((element, divided(&total, count).ok()?))
        };
        self.species.formula.atoms().filter_map(average).collect()
    }

    /// Each element, its number and its rule, in the formula's order.
    pub(crate) fn rows(&self, style: Style) -> Vec<[String; 3]> {
        let mut rows = Vec::new();
        for (element, _) in self.species.formula.atoms() {
            for each in self.assignments.iter().filter(|each| each.element == element) {
                let average =
                    if each.number.denominator() == Number::ONE { "" } else { " (an average)" };
                let reason = format!("{}{}{average}", self.place(each, style), each.rule);
                rows.push([element.to_string(), signed(&each.number), reason]);
            }
        }
        rows
    }

    /// The rows, in columns.
    pub(crate) fn lines(&self, style: Style) -> Vec<String> {
        let rows = self.rows(style);
        let [first, second] =
            [0, 1].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
        rows.iter()
            .map(|[element, number, reason]| {
                format!("  {element:first$}  {number:>second$}  {reason}")
            })
            .collect()
    }

    /// `H +1, S +6, O -2`
    pub(crate) fn summary(&self) -> String {
        let mut all = Vec::new();
        for (element, _) in self.species.formula.atoms() {
            let own = self.assignments.iter().filter(|each| each.element == element);
            all.extend(own.map(|each| format!("{element} {}", signed(&each.number))));
            all.dedup();
        }
        all.join(", ")
    }

    /// The rules in the order that they are applied.
    pub(crate) fn steps(&self, style: Style) -> Vec<Step> {
        let step = |each: &Assignment| {
            let mut text = format!("{}{}.", self.place(each, style), each.rule);
            text[..1].make_ascii_uppercase();
            let mut line = format!("{} = {}", each.element, signed(&each.number));
            if each.rule == OxidationRule::Sum {
                line = format!("{}, so {line}", self.sum(each));
            }
            Step::new(text, [Block::lines([line])])
        };
        self.assignments.iter().map(step).collect()
    }

    /// `2(+1) + S + 4(-2) = 0`
    fn sum(&self, unknown: &Assignment) -> String {
        let term = |(element, count): (Element, &Number)| {
            let count = if *count == Number::ONE { String::new() } else { count.to_string() };
            let own = self.assignments.iter().filter(|each| each.element == element);
            match own.min_by_key(|each| each.within != unknown.within) {
                Some(known) if element != unknown.element => {
                    format!("{count}({})", signed(&known.number))
                }
                _ => format!("{count} {element}").trim_start().to_owned(),
            }
        };
        let terms: Vec<_> = unknown.within.formula.atoms().map(term).collect();
        format!("{} = {}", terms.join(" + "), signed(&unknown.within.charge.into()))
    }

    fn place(&self, assignment: &Assignment, style: Style) -> String {
        if assignment.within == self.species {
            String::new()
        } else {
            format!("in {}, ", assignment.within.display(style.in_prose()))
        }
    }
}

fn assign(species: &Species, times: &Number) -> Result<Vec<Assignment>, String> {
    let by_rules = |is_last_resort| {
        let assignment = |Ruling { element, number, rule }| {
            let atoms = species.formula.count(element).unwrap_or(&Number::ZERO).times(times);
            Assignment { element, number, atoms, within: species.clone(), rule }
        };
        Ok(apply(species, is_last_resort)?.into_iter().map(assignment).collect())
    };
    let by_pieces = |pieces: Vec<Piece>| {
        let all = pieces.iter().map(|(piece, count)| assign(piece, &count.times(times)));
        Ok(all.collect::<Result<Vec<_>, String>>()?.concat())
    };
    if let Some(pieces) = between_dots(species) {
        return by_pieces(pieces);
    }
    let salt = Salt::of(species).filter(|salt| !salt.is_acid());
    // Taken whole, NH4NO3 would give one average for its two kinds of nitrogen.
    let is_ammonium_salt = salt.as_ref().is_some_and(|salt| salt.cation.formula.count(N).is_some());
    if !is_ammonium_salt && let Ok(assignments) = by_rules(false) {
        return Ok(assignments);
    }
    match (salt, ligands(species)) {
        (Some(Salt { cation, cations, anion, anions }), _) => by_pieces(vec![
            (cation, i64::from(cations).into()),
            (anion.species(), i64::from(anions).into()),
        ]),
        (None, Some(pieces)) => {
            // What the ligands leave, such as the K4Fe of K4[Fe(CN)6], is no species of its own.
            let rest = pieces[pieces.len() - 1].0.clone();
            let mut assignments = by_pieces(pieces)?;
            for each in &mut assignments {
                if each.within == rest && rest.formula.atoms().len() > 1 {
                    each.within = species.clone();
                }
            }
            Ok(assignments)
        }
        (None, None) => by_rules(true),
    }
}

/// The parts of a hydrate or another adduct. The first takes any charge.
fn between_dots(species: &Species) -> Option<Vec<Piece>> {
    let is_dot = |part: &Part| matches!(part, Part::Dot { .. });
    let parts = species.formula.parts();
    let dots =
        parts.iter().filter(|part| is_dot(part)).map(|dot| (0, dot.count().times(&Number::ONE)));
    let sizes = [(species.charge, Number::ONE)].into_iter().chain(dots);
    let pieces = parts
        .split(is_dot)
        .zip(sizes)
        .map(|(parts, (charge, count))| (piece(parts, charge), count));
    parts.iter().any(is_dot).then(|| pieces.collect())
}

/// A metal's ligands and anions that stand in brackets, and then what is left.
fn ligands(species: &Species) -> Option<Vec<Piece>> {
    let (mut pieces, mut rest) = (Vec::new(), Vec::new());
    take_ligands(species.formula.parts(), &Number::ONE, &mut pieces, &mut rest);
    let taken = pieces.iter().map(|(piece, count): &Piece| count.times(&(-piece.charge).into()));
    let charge = taken.fold(Number::from(species.charge), |sum, each| sum.plus(&each)).to_i64()?;
    let rest = piece(&rest, charge);
    if pieces.is_empty() || !rest.formula.atoms().any(|(element, _)| element.is_metal()) {
        return None;
    }
    pieces.push((rest, Number::ONE));
    Some(pieces)
}

fn take_ligands(parts: &[Part], times: &Number, pieces: &mut Vec<Piece>, rest: &mut Vec<Part>) {
    for part in parts {
        let count = part.count().times(times);
        match part {
            Part::Group { parts, .. } => {
                let formula = Formula::from_parts(parts.to_vec());
                let is_neutral =
                    NEUTRAL_LIGANDS.iter().any(|atoms| formula.has_same_atoms(&Formula::of(atoms)));
                match ANIONS.iter().find(|anion| anion.has_atoms_of(&formula)) {
                    _ if is_neutral => pieces.push((piece(parts, 0), count)),
                    Some(anion) => pieces.push((piece(parts, anion.charge.into()), count)),
                    None => take_ligands(parts, &count, pieces, rest),
                }
            }
            Part::Atom { element, .. } => {
                let whole = count.to_i64().and_then(|count| u32::try_from(count).ok());
                let count = whole
                    .map_or_else(|| Count::other(&count.to_string(), count.clone()), Count::of);
                rest.push(Part::Atom { element: *element, count });
            }
            Part::Dot { .. } => rest.push(part.clone()),
        }
    }
}

fn piece(parts: &[Part], charge: i64) -> Species {
    Species { charge, ..Species::new(Formula::from_parts(parts.to_vec()), 0) }
}
