//! Embeds the glyphs that a PDF uses, with the table by which its text can be searched and copied.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::deflate;
use crate::font::{Typeface, Weight};

/// Text is written as the numbers of glyphs in the subset, not in any standard encoding.
const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A required guess at the width of upright strokes. Viewers use it only if the font is missing.
const STEM_WIDTH: f32 = 90.0;

pub(super) struct Subset {
    typeface: &'static Typeface,
    remapper: GlyphRemapper,
    /// By their numbers in the subset.
    used: BTreeMap<u16, UsedGlyph>,
}

struct UsedGlyph {
    character: char,
    advance: f32,
}

impl Subset {
    pub(super) fn new(weight: Weight) -> Self {
        Self { typeface: weight.typeface(), remapper: GlyphRemapper::new(), used: BTreeMap::new() }
    }

    /// What the pages call it.
    pub(super) fn name(&self) -> Name<'static> {
        Name(self.typeface.name.as_bytes())
    }

    /// Adds the text's glyphs to the subset, and gives their numbers, two bytes each.
    pub(super) fn encode(&mut self, text: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        for character in text.chars() {
            let glyph = self.typeface.glyph(character).unwrap_or_default();
            let number = self.remapper.remap(glyph.id);
            self.used.entry(number).or_insert(UsedGlyph { character, advance: glyph.advance });
            bytes.extend(number.to_be_bytes());
        }
        bytes
    }

    /// Writes the font's objects, and gives the one that pages refer to.
    pub(super) fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let [font, glyphs, descriptor, file, unicode] = [(); 5].map(|()| next.bump());
        let name = format!("{}+{}", self.tag(), self.typeface.name);
        let name = Name(name.as_bytes());
        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(unicode);
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            // Glyph 0 stands for a missing character; the rest follow it with no gap.
            .consecutive(1, self.used.values().map(|glyph| glyph.advance));

        let face = &self.typeface.face;
        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(f32::from);
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(face.ascender().into())
            .descent(face.descender().into())
            .cap_height(face.capital_height().unwrap_or_default().into())
            .stem_v(STEM_WIDTH)
            .font_file2(file);

        let bytes = subsetter::subset(self.typeface.file, 0, &self.remapper)
            .expect("the built-in font is whole");
        pdf.stream(file, &deflate(&bytes))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), bytes.len() as i32);

        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&number, glyph) in &self.used {
            characters.pair(number, glyph.character);
        }
        pdf.cmap(unicode, &characters.finish());
        font
    }

    /// Six capitals that tell this subset from others, so that PDFs can be merged.
    fn tag(&self) -> String {
        let mix = |hash: u32, id: u16| hash.wrapping_mul(31).wrapping_add(id.into());
        let hash = self.remapper.remapped_gids().fold(0, mix);
        (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8)).collect()
    }
}
