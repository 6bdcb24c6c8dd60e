//! A sample: the quantities that fix an amount, such as `25.0 mL, 0.100 M`.

use std::fmt;
use std::str::FromStr;

use super::AmountError;
use super::figures::typed_figures;
use super::unit::{Kind, Unit, without_superscripts};

pub(super) const MOST_BYTES: usize = 1024;
/// Words that may stand between quantities, as in `2 L at STP`.
const JOINING_WORDS: [&str; 4] = ["at", "and", "of", "in"];

/// A list of quantities, at most one of each kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sample {
    pub(super) values: Vec<Value>,
    /// The unit of the `?`, in a question.
    pub(super) asked: Option<Unit>,
    pub(super) is_at_stp: bool,
}

/// A number and its unit.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Value {
    pub(crate) number: f64,
    /// The number as it was typed, with any power of ten after an `e`.
    pub(crate) digits: String,
    /// Its significant figures, unless it is exact.
    pub(crate) figures: Option<u32>,
    pub(crate) unit: Unit,
}

impl FromStr for Sample {
    type Err = AmountError;

    fn from_str(text: &str) -> Result<Self, AmountError> {
        if text.len() > MOST_BYTES {
            return Err(AmountError::TooLong);
        }
        let text = without_superscripts(text);
        let (mut sample, mut rest) = (Self::default(), text.trim());
        while !rest.is_empty() {
            rest = sample.take_quantity(rest)?.trim_start_matches(is_separator);
            for word in JOINING_WORDS {
                rest =
                    rest.strip_prefix(word).and_then(|rest| rest.strip_prefix(' ')).unwrap_or(rest);
            }
        }
        Ok(sample)
    }
}

impl Sample {
    /// Adds the quantity that the text begins with, and gives the rest of the text.
    fn take_quantity<'a>(&mut self, text: &'a str) -> Result<&'a str, AmountError> {
        if begins_with_stp(text) {
            self.is_at_stp = true;
            self.add(Value::exact(273.15, "K"))?;
            self.add(Value::exact(1.0, "atm"))?;
            return Ok(&text["STP".len()..]);
        }
        let (digits, rest) = match text.strip_prefix('?') {
            Some(rest) => (None, rest),
            None => take_number(text).map(|(digits, rest)| (Some(digits), rest))?,
        };
        let (name, rest) = take_unit(rest.trim_start());
        let unit = Unit::read(name).ok_or_else(|| AmountError::Unit(name.into()))?;
        match digits {
            Some(digits) => self.add(Value::new(digits, unit)?)?,
            None if self.asked.is_some() => return Err(AmountError::NotAQuestion),
            None => self.asked = Some(unit),
        }
        Ok(rest)
    }

    pub(super) fn add(&mut self, value: Value) -> Result<(), AmountError> {
        if let Some(first) = self.value(value.unit.kind) {
            return Err(AmountError::Spare { spare: value.to_string(), beside: first.to_string() });
        }
        self.values.push(value);
        Ok(())
    }

    pub(crate) fn value(&self, kind: Kind) -> Option<&Value> {
        self.values.iter().find(|value| value.unit.kind == kind)
    }

    /// Its one value, if it has no other and no `?`.
    pub(crate) fn only_value(&self) -> Option<&Value> {
        match &self.values[..] {
            [value] if self.asked.is_none() => Some(value),
            _ => None,
        }
    }

    /// Whether it states this quantity or asks for it.
    pub(super) fn mentions(&self, kind: Kind) -> bool {
        self.value(kind).is_some() || self.asked.as_ref().is_some_and(|unit| unit.kind == kind)
    }

    /// A question with nothing but its `?`.
    pub(super) fn asking(unit: impl Into<Unit>) -> Self {
        Self { asked: Some(unit.into()), ..Self::default() }
    }
}

impl Value {
    /// Refuses what no sample can have.
    pub(super) fn new(digits: String, unit: Unit) -> Result<Self, AmountError> {
        let number: f64 = digits.parse().map_err(|_| AmountError::NotAnAmount)?;
        // Adding zero takes the sign from a negative zero.
        let value = Self { number: number + 0.0, figures: typed_figures(&digits), digits, unit };
        let base = value.base();
        match value.unit.kind {
            Kind::Temperature if base <= 0.0 => Err(AmountError::TooCold(value.to_string())),
            kind if base < 0.0 && kind.is_size() => Err(AmountError::Negative),
            _ if !base.is_finite() => Err(AmountError::OutOfRange),
            kind if base <= 0.0 && !kind.is_size() => {
                Err(AmountError::NotPositive(value.to_string()))
            }
            Kind::Share if base > 1.0 => Err(AmountError::OverWhole(value.to_string())),
            _ => Ok(value),
        }
    }

    /// A value that the program supplies.
    pub(super) fn exact(number: f64, unit: &str) -> Self {
        let unit = Unit::read(unit).expect("the program knows its own units");
        Self { number, digits: number.to_string(), figures: None, unit }
    }

    /// In mol, g, L, kPa and K.
    pub(crate) fn base(&self) -> f64 {
        self.unit.to_base(self.number)
    }
}

fn is_separator(each: char) -> bool {
    matches!(each, ' ' | ',' | ';' | '@')
}

fn begins_with_stp(text: &str) -> bool {
    text.get(..3).is_some_and(|word| word.eq_ignore_ascii_case("STP"))
}

/// A number such as `2.5`, `3e23` or `3.0 x 10^23`, and the rest of the text.
fn take_number(text: &str) -> Result<(String, &str), AmountError> {
    let (mut mantissa, mut rest) = take_digits(text);
    let mut exponent = "";
    if let Some(power) =
        rest.strip_prefix('^').filter(|power| mantissa == "10" && !power.is_empty())
    {
        (mantissa, (exponent, rest)) = ("1", take_digits(power));
    } else if let Some(power) = rest.strip_prefix(['e', 'E']).or_else(|| after_times_ten(rest)) {
        let (digits, after) = take_digits(power.trim_start_matches(['(', '{']));
        if !digits.is_empty() {
            (exponent, rest) = (digits, after.trim_start_matches([')', '}']));
        }
    }
    // In `1,500 g` and `1 500 g` the number would be cut short.
    let is_cut =
        rest.trim_start_matches(is_separator).starts_with(|each: char| each.is_ascii_digit());
    if is_cut || !mantissa.contains(|each: char| each.is_ascii_digit()) {
        return Err(AmountError::NotAnAmount);
    }
    Ok((if exponent.is_empty() { mantissa.into() } else { format!("{mantissa}e{exponent}") }, rest))
}

fn take_digits(text: &str) -> (&str, &str) {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let rest = unsigned.trim_start_matches(|each: char| each.is_ascii_digit() || each == '.');
    text.split_at(text.len() - rest.len())
}

fn after_times_ten(text: &str) -> Option<&str> {
    let power = text.trim_start().strip_prefix(['x', 'X', '×', '*', '·'])?.trim_start();
    power.strip_prefix("10^").or_else(|| power.strip_prefix("10**"))
}

/// A unit runs to a comma, or to a space before the next quantity.
fn take_unit(text: &str) -> (&str, &str) {
    let ends_unit = |&(at, each): &(usize, char)| {
        let next = text[at..].trim_start();
        let begins_quantity = next.starts_with(|first: char| "0123456789.-+?".contains(first))
            || begins_with_stp(next)
            || JOINING_WORDS.iter().any(|word| next.split(' ').next() == Some(word));
        is_separator(each) && (each != ' ' || begins_quantity)
    };
    let end = text.char_indices().filter(|(_, each)| is_separator(*each)).find(ends_unit);
    text.split_at(end.map_or(text.len(), |(at, _)| at))
}

/// `25.0 mL`, or `85%`.
pub(super) fn with_unit(number: &str, symbol: &str) -> String {
    if symbol == "%" { format!("{number}%") } else { format!("{number} {symbol}") }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&with_unit(&self.digits, &self.unit.symbol))
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let asked = self.asked.iter().map(|unit| format!("? {}", unit.symbol));
        let all: Vec<_> = asked.chain(self.values.iter().map(Value::to_string)).collect();
        f.write_str(&all.join(", "))
    }
}
