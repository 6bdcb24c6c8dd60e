//! A title that is known to fit on one line.

use std::fmt;
use std::str::FromStr;

use anyhow::ensure;

/// The width between the margins of the narrower paper.
const ROOM: f32 = 505.0;
const LARGEST: f32 = 20.0;
const SMALLEST: f32 = 8.0;

#[derive(Clone)]
pub(crate) struct Title(String);

impl Title {
    /// The largest type in which it fits.
    pub(super) fn size(&self) -> f32 {
        (ROOM / self.0.chars().map(widest).sum::<f32>().max(1.0)).min(LARGEST)
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

/// About the most room that a bold character takes, in ems. The viewer chooses the very font.
fn widest(character: char) -> f32 {
    match character {
        _ if " fijltI.,:;!'’()-/".contains(character) => 0.34,
        _ if "mwMW@%æœÆŒЖШЩЫЮжшщыю".contains(character) => 1.0,
        '0'..='9' => 0.56,
        '\u{1100}'.. => 1.2,
        _ if character.is_lowercase() => 0.62,
        _ => 0.78,
    }
}

impl FromStr for Title {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let title = Self(text.split_whitespace().collect::<Vec<_>>().join(" "));
        // Not even XML can hold these.
        let is_unprintable = |c: &char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        if let Some(character) = title.0.chars().find(is_unprintable) {
            anyhow::bail!("U+{:04X} cannot be printed", u32::from(character));
        }
        ensure!(title.size() >= SMALLEST, "it is too long for one line; about 100 letters fit");
        Ok(title)
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
