//! The two built-in weights of Noto Sans, and the room that text takes in them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ttf_parser::Face;

/// Both weights measure in thousandths of an em, as PDF does.
const UNITS_PER_EM: f32 = 1000.0;
/// The height of digits and capitals, in ems.
const CAP_HEIGHT: f32 = 0.714;
/// Only an SVG can hold a character that the fonts lack. This is as wide as a Chinese one.
const UNKNOWN_ADVANCE: f32 = UNITS_PER_EM;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub(crate) fn typeface(self) -> &'static Typeface {
        static REGULAR: LazyLock<Typeface> = LazyLock::new(|| {
            Typeface::new("NotoSans-Regular", include_bytes!("../fonts/NotoSans-Regular.ttf"))
        });
        static BOLD: LazyLock<Typeface> = LazyLock::new(|| {
            Typeface::new("NotoSans-Bold", include_bytes!("../fonts/NotoSans-Bold.ttf"))
        });
        match self {
            Self::Regular => &REGULAR,
            Self::Bold => &BOLD,
        }
    }
}

/// A font file.
pub(crate) struct Typeface {
    pub(crate) name: &'static str,
    pub(crate) file: &'static [u8],
    pub(crate) face: Face<'static>,
    glyphs: BTreeMap<char, Glyph>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Glyph {
    pub(crate) id: u16,
    pub(crate) advance: f32,
}

impl Typeface {
    fn new(name: &'static str, file: &'static [u8]) -> Self {
        let face = Face::parse(file, 0).expect("the built-in font is whole");
        let mut glyphs = BTreeMap::new();
        for table in face.tables().cmap.expect("the built-in font maps characters").subtables {
            table.codepoints(|code| {
                if let Some(character) = char::from_u32(code)
                    && let Some(id) = table.glyph_index(code)
                    && let Some(advance) = face.glyph_hor_advance(id)
                {
                    glyphs.insert(character, Glyph { id: id.0, advance: advance.into() });
                }
            });
        }
        Self { name, file, face, glyphs }
    }

    pub(crate) fn glyph(&self, character: char) -> Option<Glyph> {
        self.glyphs.get(&character).copied()
    }
}

/// A weight at a size in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Font {
    pub(crate) weight: Weight,
    pub(crate) size: f32,
}

impl Font {
    pub(crate) fn regular(size: f32) -> Self {
        Self { weight: Weight::Regular, size }
    }

    pub(crate) fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, size }
    }

    pub(crate) fn cap_height(self) -> f32 {
        CAP_HEIGHT * self.size
    }

    /// From one baseline to the next.
    pub(crate) fn line_height(self) -> f32 {
        1.35 * self.size
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        let typeface = self.weight.typeface();
        let advance = |c| typeface.glyph(c).map_or(UNKNOWN_ADVANCE, |glyph| glyph.advance);
        text.chars().map(advance).sum::<f32>() * self.size / UNITS_PER_EM
    }

    /// Breaks text at its spaces. Only a line of one word can be wider than `room`.
    pub(crate) fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= room => {
                    line.push(' ');
                    line.push_str(word);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_weights_have_latin_greek_and_cyrillic() {
        let ranges = [' '..='~', '¡'..='ſ', 'Α'..='Ρ', 'Σ'..='ώ', 'Ѐ'..='џ', 'Ạ'..='ỹ'];
        let others = "€‚ƒ„…†‡ˆ‰‹‘’“”•–—˜™›№ȘțҐґΆ".chars();
        for character in ranges.into_iter().flatten().chain(others) {
            for weight in [Weight::Regular, Weight::Bold] {
                assert!(weight.typeface().glyph(character).is_some(), "{character}");
            }
        }
    }

    #[test]
    fn the_stated_measures_are_those_of_the_files() {
        for weight in [Weight::Regular, Weight::Bold] {
            let face = &weight.typeface().face;
            assert_eq!(f32::from(face.units_per_em()), UNITS_PER_EM);
            assert_eq!(f32::from(face.capital_height().unwrap()) / UNITS_PER_EM, CAP_HEIGHT);
        }
    }

    #[test]
    fn text_wraps_by_its_real_width() {
        let font = Font::regular(10.0);
        assert_eq!(font.wrap("ill ill ill", 40.0), ["ill ill ill"]);
        assert_eq!(font.wrap("mum mum mum", 40.0), ["mum"; 3]);
    }
}
