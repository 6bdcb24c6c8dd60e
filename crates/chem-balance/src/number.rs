//! Exact numbers of any size. They live in machine words until they outgrow them.

use std::fmt;

use dashu_int::ops::Gcd;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

/// An exact fraction: a coefficient, or a count of atoms.
///
/// It is displayed as `3`, `0.95` or `1/3`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(pub(crate) RBig);

impl Number {
    pub(crate) const ZERO: Self = Self(RBig::ZERO);
    pub(crate) const ONE: Self = Self(RBig::ONE);

    /// Reads `12`, `0.95`, `.5` or `1/3`.
    pub(crate) fn read(text: &str) -> Option<Self> {
        if let Ok(small) = text.parse::<u64>() {
            return Some(Self(small.into()));
        }
        let (above, below): (IBig, UBig) = if let Some((above, below)) = text.split_once('/') {
            (above.parse().ok()?, below.parse().ok()?)
        } else {
            let (whole, places) = text.split_once('.').unwrap_or((text, ""));
            ([whole, places].concat().parse().ok()?, UBig::from(10u8).pow(places.len()))
        };
        (!below.is_zero()).then(|| Self(RBig::from_parts(above, below)))
    }

    pub(crate) fn whole(value: impl Into<IBig>) -> Self {
        Self(value.into().into())
    }

    /// The value, if it is whole, not negative, and small enough.
    pub fn to_u64(&self) -> Option<u64> {
        self.0.is_int().then(|| self.0.numerator().try_into().ok())?
    }

    /// The nearest float.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }

    // Nearly every number is whole, and then has no common factor to look for.
    pub(crate) fn plus(&self, other: &Self) -> Self {
        if self.0.is_int() && other.0.is_int() {
            return Self::whole(self.0.numerator() + other.0.numerator());
        }
        Self(&self.0 + &other.0)
    }

    pub(crate) fn times(&self, other: &Self) -> Self {
        if self.0.is_int() && other.0.is_int() {
            return Self::whole(self.0.numerator() * other.0.numerator());
        }
        Self(&self.0 * &other.0)
    }
}

/// The least number that makes all of these whole.
pub(crate) fn common_denominator<'a>(numbers: impl IntoIterator<Item = &'a Number>) -> UBig {
    let denominators = numbers.into_iter().map(|number| number.0.denominator());
    denominators.filter(|next| !next.is_one()).fold(UBig::ONE, |so_far, next| {
        let shared = (&so_far).gcd(next);
        so_far / shared * next
    })
}

/// Divides out the greatest common factor.
pub(crate) fn reduce(numbers: &mut [IBig]) {
    let mut shared = UBig::ZERO;
    for number in numbers.iter().filter(|number| !number.is_zero()) {
        shared = number.gcd(&shared);
        if shared.is_one() {
            return;
        }
    }
    if !shared.is_zero() {
        numbers.iter_mut().for_each(|number| *number /= &shared);
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(small) = self.to_u64() {
            return small.fmt(f);
        }
        let shifted = |places| &self.0 * UBig::from(10u8).pow(places);
        let Some(places) = (0..=40).find(|&places| shifted(places).is_int()).filter(|&n| n > 0)
        else {
            return self.0.fmt(f);
        };
        let digits = shifted(places).numerator().to_string();
        let (sign, digits) = digits.split_at(digits.starts_with('-').into());
        let digits = format!("{digits:0>0$}", places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        write!(f, "{sign}{whole}.{fraction}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_and_written_exactly() {
        let long = "123456789012345678901234567890";
        let cases = [("12", "12"), (".05", "0.05"), ("2.50", "2.5"), ("2/6", "1/3"), (long, long)];
        for (text, written) in cases {
            assert_eq!(Number::read(text).unwrap().to_string(), written);
        }
        assert_eq!(Number::read("1/4").unwrap().times(&Number::whole(-1)).to_string(), "-0.25");
        assert_eq!(["1/0", "", "1.2.3"].map(Number::read), [None, None, None]);
    }

    #[test]
    fn only_whole_numbers_become_machine_integers() {
        let machine = ["7", "3.5", "18446744073709551616"].map(|text| Number::read(text)?.to_u64());
        assert_eq!(machine, [Some(7), None, None]);
    }
}
