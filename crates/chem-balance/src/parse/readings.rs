//! What the digits before a bare sign are: the charge (`Fe3+`), a count (`NH4+`), or one of each
//! (`SO42-`). The spelling gives the candidates their order, and chemistry may overrule it.

use crate::facts::Standing;
use crate::formula::{Bracket, Count, Part};
use crate::{Formula, Species};

/// No more of a long arrow's dashes than this are tried as a charge.
const MOST_DASHES: usize = 4;

/// How a charge was spelled, as far as that bears on the digits before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Charge {
    /// `^3+`, `{3+}`, `+++`
    Clear(i64),
    /// `+3`
    SignFirst(i64),
    /// ` 3+`
    Spaced(i64),
    /// A lone sign, 1 or -1, to which a digit before it may belong.
    Sign(i64),
    /// So many of the first dashes of `--->`, which may be no charge at all.
    Dashes(usize),
}

impl Charge {
    /// Its face value.
    pub(super) fn value(self) -> i64 {
        match self {
            Self::Clear(value) | Self::SignFirst(value) => value,
            Self::Spaced(value) | Self::Sign(value) => value,
            Self::Dashes(_) => 0,
        }
    }
}

pub(super) struct Candidate {
    pub(super) species: Species,
    pub(super) standing: Standing,
    /// The spelling alone would choose it.
    pub(super) is_literal: bool,
}

/// What a species that was read at face value may be, the likeliest first. There is at least one.
pub(super) fn readings(typed: &Species, charge: Charge, ends_in_digits: bool) -> Vec<Candidate> {
    let before_sign =
        |sign| if ends_in_digits { with_sign(typed, sign) } else { vec![charged(typed, sign)] };
    let all = match charge {
        Charge::Sign(sign) => before_sign(sign),
        // `NO 3-` may be nitrate from a web page.
        Charge::Spaced(value)
            if value.abs() > 1 && typed.state.is_none() && may_take_count(typed) =>
        {
            vec![typed.clone(), recounted(typed, value.unsigned_abs() as u32, value.signum())]
        }
        Charge::Dashes(dashes) => {
            let doubled = (2..=dashes.min(MOST_DASHES)).map(|size| charged(typed, -(size as i64)));
            [typed.clone()].into_iter().chain(before_sign(-1)).chain(doubled).collect()
        }
        _ => vec![typed.clone()],
    };
    let candidate = |(index, species): (usize, Species)| Candidate {
        standing: species.standing(),
        species,
        is_literal: index == 0,
    };
    let mut candidates: Vec<_> = all.into_iter().enumerate().map(candidate).collect();
    candidates.sort_by_key(|candidate| candidate.standing);
    candidates
}

/// Whether a chemist could doubt the first of these.
pub(super) fn is_in_doubt(candidates: &[Candidate]) -> bool {
    match candidates {
        [best, ..] if best.standing == Standing::Unlikely => true,
        [best, next, ..] if next.standing != Standing::Unlikely => {
            best.standing == next.standing || (next.is_literal && next.species.charge != 0)
        }
        _ => false,
    }
}

/// The readings of a formula that ends in digits, before a lone sign.
fn with_sign(typed: &Species, sign: i64) -> Vec<Species> {
    let as_count = charged(typed, sign);
    let Some((last, &Count::Whole(digits))) =
        typed.formula.parts().last().map(|last| (last, last.count()))
    else {
        return vec![as_count];
    };
    let as_charge = recounted(typed, 1, sign * i64::from(digits));
    // Nobody writes a count of 1 or a charge of 0, so that `C6H13+` is hexyl.
    let as_both = (digits >= 20 && digits % 10 > 0)
        .then(|| recounted(typed, digits / 10, sign * i64::from(digits % 10)));
    let is_lone = matches!(
        typed.formula.parts(),
        [Part::Atom { .. }] | [.., Part::Dot { .. }, Part::Atom { .. }]
    );
    let if_likely = |species: Species, worst| (species.standing() <= worst).then_some(species);
    let [first, second] = match (last, as_both) {
        (Part::Group { bracket: Bracket::Square, .. }, as_both) if digits < 100 => {
            [Some(as_charge), as_both.or(if_likely(as_count, Standing::Known))]
        }
        (_, Some(as_both)) => [Some(as_both), if_likely(as_count, Standing::Possible)],
        _ if digits == 1 && is_lone => [Some(as_charge), None],
        _ if digits < 10 && is_lone => [Some(as_charge), if_likely(as_count, Standing::Possible)],
        _ if digits < 10 => [Some(as_count), if_likely(as_charge, Standing::Known)],
        _ => [Some(as_count), (is_lone && digits < 100).then_some(as_charge)],
    };
    first.into_iter().chain(second).collect()
}

fn may_take_count(typed: &Species) -> bool {
    match typed.formula.parts() {
        [Part::Atom { element, .. }] if element.is_metal() => false,
        [] | [.., Part::Group { bracket: Bracket::Square, .. }] => false,
        [.., last] => *last.count() == Count::Implied,
    }
}

fn charged(typed: &Species, charge: i64) -> Species {
    Species { charge, ..typed.clone() }
}

/// The same with another last count, and this charge.
fn recounted(typed: &Species, count: u32, charge: i64) -> Species {
    let mut parts = typed.formula.parts().to_vec();
    if let Some(last) = parts.last_mut() {
        *last.count_mut() = Count::of(count);
    }
    let (prefix, state) = (typed.prefix, typed.state.clone());
    Species { prefix, formula: Formula::from_parts(parts), charge, state }
}
