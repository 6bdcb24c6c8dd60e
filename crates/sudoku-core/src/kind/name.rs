//! A family of puzzles by name, and its rules in words.

use std::fmt;
use std::str::FromStr;

use super::layout::check_size;
use super::{BoxShape, KindError, Layout, MAX_KILLER_SIZE, Symbols};

/// A family of puzzles: a size, and which of the variants hold.
///
/// It parses from, and is displayed as, words with commas between them: a size such as `6x6`, and
/// `x`, `jigsaw` or `killer`. With no size it is 9x9.
///
/// ```
/// use sudoku_core::kind::Kind;
///
/// let kind: Kind = "killer, 6x6".parse()?;
/// assert_eq!((kind.size(), kind.is_killer()), (6, true));
/// assert_eq!(kind.to_string(), "6x6,killer");
/// # Ok::<(), sudoku_core::kind::ParseKindError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kind {
    pub(super) size: usize,
    pub(super) has_diagonals: bool,
    pub(super) is_jigsaw: bool,
    pub(super) is_killer: bool,
}

impl Kind {
    /// The ordinary 9x9.
    pub const CLASSIC: Self =
        Self { size: 9, has_diagonals: false, is_jigsaw: false, is_killer: false };

    /// The side of the grid.
    pub const fn size(self) -> usize {
        self.size
    }

    /// Whether both diagonals hold every value once.
    pub const fn has_diagonals(self) -> bool {
        self.has_diagonals
    }

    /// Whether irregular regions take the place of boxes.
    pub const fn is_jigsaw(self) -> bool {
        self.is_jigsaw
    }

    /// Whether there are cages.
    pub const fn is_killer(self) -> bool {
        self.is_killer
    }

    /// Whether it is the ordinary 9x9.
    pub fn is_classic(self) -> bool {
        self == Self::CLASSIC
    }

    /// The layout that all its puzzles share; `None` if each has its own regions or cages.
    pub fn layout(self) -> Option<Layout> {
        if self.is_jigsaw || self.is_killer {
            return None;
        }
        let layout = Layout::boxed(self.size).ok()?;
        Some(if self.has_diagonals { layout.with_diagonals() } else { layout })
    }

    /// The rules in a sentence or two, for someone who is about to solve one.
    pub fn rules(self, symbols: Symbols) -> String {
        let region = if self.is_jigsaw { "outlined region" } else { "box" };
        let houses = if self.has_diagonals {
            format!("row, column, {region} and long diagonal")
        } else {
            format!("row, column and {region}")
        };
        let mut rules = format!("Every {houses} holds {} once each.", symbols.range(self.size));
        if self.is_killer {
            rules += " The numbers in a dashed cage add up to its sum, and none repeats.";
        }
        rules
    }

    fn checked(self) -> Result<Self, KindError> {
        let size = self.size;
        check_size(size)?;
        if !self.is_jigsaw && BoxShape::usual(size).is_none() {
            return Err(KindError::NoBoxes { size });
        }
        if self.is_killer && size > MAX_KILLER_SIZE {
            return Err(KindError::KillerSize { size });
        }
        Ok(self)
    }
}

impl Default for Kind {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = format!("{0}x{0}", self.size);
        let words = [
            (self.size != 9 || self.is_classic(), size.as_str()),
            (self.has_diagonals, "x"),
            (self.is_jigsaw, "jigsaw"),
            (self.is_killer, "killer"),
        ];
        let words: Vec<_> =
            words.iter().filter(|(holds, _)| *holds).map(|(_, word)| *word).collect();
        f.pad(&words.join(","))
    }
}

/// The text names no kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseKindError {
    /// A word is neither a size nor a variant.
    #[error(
        "`{0}` is not a known kind; give a size such as 4x4, 6x6 or 16x16, or x, jigsaw or killer, or several with commas"
    )]
    Unknown(String),
    /// There are two different sizes.
    #[error("a kind has one size, not both {0}x{0} and {1}x{1}")]
    TwoSizes(usize, usize),
    /// The words are known, but no such grid is.
    #[error(transparent)]
    Malformed(#[from] KindError),
}

impl FromStr for Kind {
    type Err = ParseKindError;

    /// Reads the words in any order and either case. `diagonal` is `x`, and `classic` is no variant.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (mut kind, mut stated_size) = (Self::CLASSIC, None);
        for word in text.split([',', '+']).map(|word| word.trim().to_lowercase()) {
            match word.as_str() {
                "classic" => {}
                "x" | "diagonal" => kind.has_diagonals = true,
                "jigsaw" => kind.is_jigsaw = true,
                "killer" => kind.is_killer = true,
                _ => {
                    kind.size = side(&word).ok_or(ParseKindError::Unknown(word))?;
                    let first = *stated_size.get_or_insert(kind.size);
                    if first != kind.size {
                        return Err(ParseKindError::TwoSizes(first, kind.size));
                    }
                }
            }
        }
        Ok(kind.checked()?)
    }
}

/// The 6 of `6x6`.
fn side(word: &str) -> Option<usize> {
    let (rows, columns) = word.split_once(['x', '×'])?;
    if rows == columns { rows.parse().ok() } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_reads_back_from_its_name() {
        for name in ["9x9", "4x4", "x", "7x7,jigsaw", "x,jigsaw,killer", "16x16,x", "6x6,killer"] {
            assert_eq!(name.parse::<Kind>().unwrap().to_string(), name);
        }
        assert_eq!("Diagonal + 9×9".parse::<Kind>(), "x".parse());
        assert_eq!("classic".parse(), Ok(Kind::CLASSIC));
    }

    #[test]
    fn an_unknown_or_impossible_kind_is_refused_by_name() {
        let cases = [
            ("killer,thermo", "`thermo` is not a known kind"),
            ("2x3", "`2x3` is not a known kind"),
            ("4x4,6x6", "not both 4x4 and 6x6"),
            ("7x7", "must be a jigsaw"),
            ("36x36", "not 36x36"),
            ("25x25,killer", "at most 16x16"),
        ];
        for (name, reason) in cases {
            let message = name.parse::<Kind>().unwrap_err().to_string();
            assert!(message.contains(reason), "{message}");
        }
    }

    #[test]
    fn the_rules_name_each_variant_and_the_symbols() {
        let rules = |name: &str| name.parse::<Kind>().unwrap().rules(Symbols::DIGITS);
        assert_eq!(rules("16x16"), "Every row, column and box holds 1 to 9 and A to G once each.");
        assert_eq!(
            rules("6x6,x,jigsaw,killer"),
            "Every row, column, outlined region and long diagonal holds 1 to 6 once each. \
             The numbers in a dashed cage add up to its sum, and none repeats."
        );
    }
}
