//! A formula: its spelling, and the atoms that the spelling adds up to.

use std::fmt;

use crate::{Element, Number};

/// A formula without charge or state, such as `CuSO4*5H2O`.
///
/// ```
/// let species: chem_balance::Species = "Ca(OH)₂".parse()?;
/// let atoms = species.formula().atoms().map(|(element, count)| format!("{count} {element}"));
/// assert!(atoms.eq(["1 Ca", "2 O", "2 H"]));
/// # Ok::<(), chem_balance::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    spelling: String,
    atoms: Atoms,
}

type Atoms = Vec<(Element, Number)>;

/// One piece of a spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece<'a> {
    Symbol(&'a str),
    /// `[13C]`
    Isotope {
        mass_number: &'a str,
        symbol: &'a str,
    },
    Count(&'a str),
    Open(char),
    Close(char),
    /// A hydrate dot, and the number after it, which may be empty.
    Dot(&'a str),
}

impl Formula {
    /// Adds up a spelling that the parser has found sound. The electron's, `e`, has no atoms.
    pub(crate) fn new(spelling: String) -> Self {
        let atoms = group(&mut spelling.as_str());
        Self { spelling, atoms }
    }

    /// Each element with its count, in order of first appearance.
    pub fn atoms(&self) -> impl ExactSizeIterator<Item = (Element, &Number)> {
        self.atoms.iter().map(|(element, count)| (*element, count))
    }

    pub(crate) fn count(&self, wanted: Element) -> Option<&Number> {
        self.atoms().find_map(|(element, count)| (element == wanted).then_some(count))
    }

    pub(crate) fn has_same_atoms(&self, other: &Self) -> bool {
        self.atoms.len() == other.atoms.len()
            && self.atoms().all(|(element, count)| other.count(element) == Some(count))
    }

    pub(crate) fn spelling(&self) -> &str {
        &self.spelling
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelling)
    }
}

/// Cuts a sound spelling into its pieces.
pub(crate) fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || take_piece(&mut rest))
}

fn number_length(text: &str) -> usize {
    text.bytes().take_while(|byte| matches!(byte, b'.'..=b'9')).count()
}

#[inline(always)]
fn take_piece<'a>(text: &mut &'a str) -> Option<Piece<'a>> {
    let rest = *text;
    let (length, piece) = match *rest.as_bytes() {
        [] => return None,
        [b'[', b'0'..=b'9', ..] => {
            let (digits, end) = (1 + number_length(&rest[1..]), rest.find(']')?);
            let (mass_number, symbol) = (&rest[1..digits], &rest[digits..end]);
            (end + 1, Piece::Isotope { mass_number, symbol })
        }
        [open @ (b'(' | b'[' | b'{'), ..] => (1, Piece::Open(open.into())),
        [close @ (b')' | b']' | b'}'), ..] => (1, Piece::Close(close.into())),
        [b'*', ..] => {
            let end = 1 + number_length(&rest[1..]);
            (end, Piece::Dot(&rest[1..end]))
        }
        [b'0'..=b'9', ..] => {
            let end = number_length(rest);
            (end, Piece::Count(&rest[..end]))
        }
        [_, b'a'..=b'z', ..] => (2, Piece::Symbol(&rest[..2])),
        _ => (1, Piece::Symbol(&rest[..1])),
    };
    *text = &rest[length..];
    Some(piece)
}

/// Takes the pieces up to the closing bracket, or the end, and gives their atoms.
fn group(rest: &mut &str) -> Atoms {
    let (mut atoms, mut multiplier) = (Atoms::with_capacity(4), Number::ONE);
    while let Some(piece) = take_piece(rest) {
        let element = match piece {
            Piece::Symbol(symbol) => Element::from_symbol(symbol),
            Piece::Isotope { mass_number, symbol } => isotope(mass_number, symbol),
            Piece::Open(_) => {
                let (inner, times) = (group(rest), take_count(rest).times(&multiplier));
                for (element, count) in inner {
                    add(&mut atoms, element, count.times(&times));
                }
                None
            }
            Piece::Dot(number) => {
                multiplier = Number::read(number).unwrap_or(Number::ONE);
                None
            }
            Piece::Close(_) | Piece::Count(_) => break,
        };
        if let Some(element) = element {
            add(&mut atoms, element, take_count(rest).times(&multiplier));
        }
    }
    atoms
}

#[inline]
fn take_count(rest: &mut &str) -> Number {
    let count;
    (count, *rest) = rest.split_at(number_length(rest));
    if count.is_empty() { Number::ONE } else { Number::read(count).unwrap_or(Number::ZERO) }
}

/// The isotope that these spell, if there can be one.
pub(crate) fn isotope(mass_number: &str, symbol: &str) -> Option<Element> {
    Element::from_symbol(symbol)?.isotope(mass_number.parse().ok()?)
}

fn add(atoms: &mut Atoms, element: Element, count: Number) {
    match atoms.iter_mut().find(|(known, _)| *known == element) {
        Some((_, total)) => *total = total.plus(&count),
        None => atoms.push((element, count)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_and_dots_multiply() {
        let cases = [
            ("CH3COOH", "C2 H4 O2"),
            ("K3[Fe(C2O4)3]*3H2O", "K3 Fe1 C6 O15 H6"),
            ("(NaCl*2H2O)3K", "Na3 Cl3 H12 O6 K1"),
            ("CaO*2SiO2*MgO", "Ca1 O6 Si2 Mg1"),
            ("(Ni1/3Co0.1)0.5Ni", "Ni7/6 Co0.05"),
            ("[13C]2CH[2H]D", "[13C]2 C1 H1 D2"),
            ("e", ""),
        ];
        for (spelling, expected) in cases {
            let formula = Formula::new(spelling.into());
            let atoms: Vec<_> =
                formula.atoms().map(|(atom, count)| format!("{atom}{count}")).collect();
            assert_eq!(atoms.join(" "), expected);
        }
    }
}
