//! The ways to spell the values of a grid.

/// How values are spelled: each by one character of an alphabet, or as numbers.
///
/// ```
/// use sudoku_core::kind::Symbols;
///
/// let spellings = [Symbols::DIGITS, Symbols::HEX, Symbols::LETTERS, Symbols::NUMBERS];
/// assert_eq!(spellings.map(|symbols| symbols.spell(11)), ["B", "A", "K", "11"]);
/// assert_eq!(Symbols::HEX.value('0'), Some(1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbols {
    /// The characters of 1, 2, 3 and so on, in capitals. It is empty for numbers.
    alphabet: &'static str,
    is_lower_case: bool,
}

impl Symbols {
    /// `1` to `9`, and then letters from `A`.
    pub const DIGITS: Self = Self::new("123456789ABCDEFGHIJKLMNOP");
    /// `0` to `9`, and then letters from `A`.
    pub const HEX: Self = Self::new("0123456789ABCDEFGHIJKLMNO");
    /// Letters from `A`.
    pub const LETTERS: Self = Self::new("ABCDEFGHIJKLMNOPQRSTUVWXY");
    /// `1` to `25`.
    pub const NUMBERS: Self = Self::new("");

    const fn new(alphabet: &'static str) -> Self {
        Self { alphabet, is_lower_case: false }
    }

    /// The same symbols, with small letters.
    #[must_use]
    pub const fn lower_case(self) -> Self {
        Self { is_lower_case: true, ..self }
    }

    /// The symbol of a value; `.` for 0, a blank.
    pub fn spell(self, value: u8) -> String {
        let Some(index) = value.checked_sub(1) else { return ".".to_owned() };
        match self.alphabet.chars().nth(index.into()) {
            Some(symbol) if self.is_lower_case => symbol.to_ascii_lowercase().to_string(),
            Some(symbol) => symbol.to_string(),
            None => value.to_string(),
        }
    }

    /// The value of a character of the alphabet, in either case.
    pub fn value(self, symbol: char) -> Option<u8> {
        self.alphabet.find(symbol.to_ascii_uppercase()).map(|index| index as u8 + 1)
    }

    /// The characters in the longest symbol of a grid with this side.
    pub fn width(self, size: usize) -> usize {
        self.spell(size as u8).len()
    }

    /// All the symbols of a grid with this side, in words: `1 to 9 and A to G`.
    pub fn range(self, size: usize) -> String {
        let [first, last] = [1, size as u8].map(|value| self.spell(value));
        match self.value('A') {
            Some(a) if a > 1 && usize::from(a) == size => format!("{first} to 9 and {last}"),
            Some(a) if a > 1 && usize::from(a) < size => {
                format!("{first} to 9 and {} to {last}", self.spell(a))
            }
            _ => format!("{first} to {last}"),
        }
    }
}

impl Default for Symbols {
    fn default() -> Self {
        Self::DIGITS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_names_both_runs_of_symbols() {
        assert_eq!(Symbols::DIGITS.range(9), "1 to 9");
        assert_eq!(Symbols::DIGITS.range(10), "1 to 9 and A");
        assert_eq!(Symbols::HEX.lower_case().range(16), "0 to 9 and a to f");
        assert_eq!(Symbols::LETTERS.range(25), "A to Y");
        assert_eq!(Symbols::NUMBERS.range(12), "1 to 12");
    }
}
