//! Settles what a digit before a sign is: the charge (`Fe3+`), a subscript (`NH4+`), or one of
//! each (`SO42-`). It gives the default first, then the other readings that a chemist might mean.

use super::charge::Charge;
use super::term::Draft;
use super::{ParseError, ParseErrorKind};
use crate::{Element, Species};

/// How the rest of the equation spells its charges.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    sign_first: bool,
    pub(super) has_ions: bool,
}

impl Habits {
    pub(super) fn of(drafts: &[Draft]) -> Self {
        let mut charges = drafts.iter().filter_map(|draft| draft.charge);
        Self {
            has_ions: charges.clone().any(|charge| !matches!(charge, Charge::ArrowDashes(_))),
            sign_first: charges.any(|charge| matches!(charge, Charge::SignFirst(_))),
        }
    }
}

/// A spelling and a charge.
type Guess = (String, i64);

pub(super) struct Settled {
    pub(super) species: Species,
    pub(super) alternatives: Vec<Species>,
    pub(super) is_doubtful: bool,
    /// The reading that it would have in an equation with no charge spelled as `Fe+3`, if another.
    pub(super) usual: Option<Species>,
}

/// Takes the species out of a draft.
pub(super) fn settle(draft: &mut Draft, habits: Habits) -> Result<Settled, ParseError> {
    let spelling = std::mem::take(&mut draft.formula.spelling);
    let guesses = guesses(&spelling, draft, habits).map_err(|kind| kind.at(draft.span.clone()))?;
    let usual = habits
        .sign_first
        .then(|| self::guesses(&spelling, draft, Habits { sign_first: false, ..habits }))
        .and_then(|usual| usual.ok()?.into_iter().next())
        .filter(|usual| Some(usual) != guesses.first());
    let is_doubtful = draft.formula.is_doubtful || !guesses.is_empty() && spelling != "e";
    let species = |(spelling, charge): Guess| Species {
        prefix: draft.prefix,
        formula: super::tree(&spelling),
        charge,
        state: draft.state.clone(),
    };
    let mut guesses = guesses.into_iter();
    let default = guesses.next().unwrap_or((spelling, face_value(draft.charge)));
    Ok(Settled {
        species: species(default),
        alternatives: guesses.map(species).collect(),
        is_doubtful,
        usual: usual.map(species),
    })
}

fn face_value(charge: Option<Charge>) -> i64 {
    match charge {
        None | Some(Charge::ArrowDashes(_)) => 0,
        Some(
            Charge::Clear(value)
            | Charge::SignFirst(value)
            | Charge::Spaced(value)
            | Charge::Sign(value),
        ) => value,
    }
}

/// The readings in order, or none if the draft means just what it says.
fn guesses(spelling: &str, draft: &Draft, habits: Habits) -> Result<Vec<Guess>, ParseErrorKind> {
    if spelling == "e" {
        let is_electron = matches!(face_value(draft.charge), 0 | -1);
        return if is_electron { Ok(vec![("e".into(), -1)]) } else { Err(ParseErrorKind::Charge) };
    }
    let Some(charge) = draft.charge else { return Ok(Vec::new()) };
    let signed = |sign| {
        if draft.formula.ends_loosely { with_sign(spelling, sign, habits) } else { Vec::new() }
    };
    Ok(match charge {
        // `U-235`
        Charge::SignFirst(..=-10) if Element::from_symbol(spelling).is_some() => {
            return Err(ParseErrorKind::Isotope);
        }
        Charge::Sign(1) if draft.formula.is_ion_pair && !draft.formula.ends_loosely => {
            vec![(spelling.into(), 0), (spelling.into(), 1)]
        }
        Charge::Sign(sign) => signed(sign),
        // `NO 3-` may be nitrate from a web page.
        Charge::Spaced(value)
            if value.abs() > 1 && draft.state.is_none() && may_take_count(spelling) =>
        {
            vec![(spelling.into(), value), (format!("{spelling}{}", value.abs()), value.signum())]
        }
        Charge::ArrowDashes(dashes) if habits.has_ions || looks_like_anion(spelling) => {
            let mut guesses = signed(-1);
            if guesses.is_empty() {
                guesses.push((spelling.into(), -1));
            }
            guesses.extend((2..=dashes.min(4)).map(|size| (spelling.into(), -(size as i64))));
            let place = usize::from(habits.has_ions && looks_like_anion(spelling));
            guesses.insert(place, (spelling.into(), 0));
            guesses
        }
        _ => Vec::new(),
    })
}

fn split_count(spelling: &str) -> (&str, &str) {
    spelling.split_at(spelling.trim_end_matches(|last: char| last.is_ascii_digit()).len())
}

/// Whether a count after this could make a known kind of ion, as `I3^-` is and `Fe3^+` is not.
fn may_take_count(spelling: &str) -> bool {
    split_count(spelling).1.is_empty()
        && !spelling.ends_with(']')
        && Element::from_symbol(spelling).is_none_or(|lone| !lone.is_metal())
}

/// The readings of a spelling that ends in digits, before a lone sign.
fn with_sign(spelling: &str, sign: i64, habits: Habits) -> Vec<Guess> {
    let (body, digits) = split_count(spelling);
    let is_lone = Element::from_symbol(body).is_some();
    let as_count = Some((spelling.to_owned(), sign));
    let as_charge = digits.parse::<u8>().ok().map(|size| (body.to_owned(), sign * i64::from(size)));
    let (start, last) = spelling.split_at(spelling.len() - 1);
    let as_both = last.parse::<i64>().ok().filter(|&size| size > 0 && digits.len() > 1);
    let as_both = as_both.map(|size| (start.to_owned(), sign * size));
    let is_organic = body.contains('C') && body.contains('H');

    let guesses = match digits.len() {
        _ if habits.sign_first => [as_count, None],
        _ if body.ends_with(']') && as_charge.is_some() => [as_charge, as_both.or(as_count)],
        1 if as_charge.as_ref().is_some_and(is_no_ion) => [as_count, None],
        1 if is_lone => [as_charge, as_count.filter(|_| may_take_count(body))],
        1 => [as_count, as_charge.filter(|_| may_be_charged(body, sign))],
        // Nobody writes a count of 1 or a charge of 0, so that `C6H13+` is hexyl.
        _ if as_both.is_none() || matches!(digits.as_bytes(), [b'1', _]) => {
            [as_count, if is_lone { as_charge } else { as_both }]
        }
        _ => [as_both, as_count.filter(|_| is_lone || is_organic)],
    };
    guesses.into_iter().flatten().collect()
}

/// Whether this is a lone atom with a charge that it cannot hold, as `H^2+` and `I^3-` are.
fn is_no_ion((symbol, charge): &Guess) -> bool {
    match symbol.as_str() {
        "H" => charge.abs() > 1,
        "F" | "Cl" | "Br" | "I" => *charge < -1,
        "O" | "S" | "Se" | "Te" => *charge < -2,
        _ => false,
    }
}

/// Whether the digit after this may be its charge: `VO2+` and `(SO4)2-`, but not `NO3-` or `NH4+`.
fn may_be_charged(body: &str, sign: i64) -> bool {
    if sign > 0 {
        !body.ends_with('H') || body.ends_with("OH")
    } else {
        body.ends_with(')') && !body.ends_with("(OH)")
    }
}

/// Whether this, if neutral, would be a radical like `OH` or nonsense like `SO42`.
fn looks_like_anion(spelling: &str) -> bool {
    let formula = super::tree(spelling);
    let odd_atoms = formula.atoms().filter(|(element, count)| {
        element.number() % 2 == 1 && count.to_i64().is_some_and(|count| count % 2 == 1)
    });
    let is_metal = Element::from_symbol(spelling).is_some_and(Element::is_metal);
    // An odd electron is nothing strange in `MnO2` or `FeCl3`.
    let has_transition_metal =
        formula.atoms().any(|(element, _)| element.number() > 20 && element.is_metal());
    odd_atoms.count() % 2 == 1 && !is_metal && (!has_transition_metal || spelling.ends_with("O4"))
        || matches!(split_count(spelling).1.as_bytes(), [b'2'..=b'9', _])
}
