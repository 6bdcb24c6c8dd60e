//! Pages as a PDF, in the two Helveticas that every viewer has.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::Title;
use crate::page::{Mark, Page, Weight};

/// Whether those fonts can show a character.
pub(crate) fn can_show(character: char) -> bool {
    let (_, _, has_errors) = WINDOWS_1252.encode(character.encode_utf8(&mut [0; 4]));
    !has_errors
}

pub(crate) fn document(title: &Title, pages: impl Iterator<Item = Page>) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, info) = (next.bump(), next.bump(), next.bump());
    let fonts = [Weight::Regular, Weight::Bold].map(|weight| (font(weight), next.bump()));
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title.as_str()));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut ids = Vec::new();
    for page in pages {
        let (id, stream) = (next.bump(), next.bump());
        pdf.stream(stream, &content(&page).finish());
        let area = Rect::new(0.0, 0.0, page.size.x, page.size.y);
        pdf.page(id).parent(tree).media_box(area).contents(stream).resources().fonts().pairs(fonts);
        ids.push(id);
    }
    pdf.pages(tree).count(ids.len() as i32).kids(ids);
    pdf.finish()
}

fn content(page: &Page) -> Content {
    let mut content = Content::new();
    // A PDF's y runs upwards, so the page is turned over, and then each text back again.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page.size.y]);
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for mark in &page.marks {
        match mark {
            Mark::Lines { width, ends } => {
                content.set_line_width(*width);
                for [from, to] in ends {
                    content.move_to(from.x, from.y).line_to(to.x, to.y);
                }
                content.stroke();
            }
            Mark::Text { at, size, weight, text } => {
                content.begin_text().set_font(font(*weight), *size);
                content.set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x, at.y]);
                content.show(Str(&WINDOWS_1252.encode(text).0)).end_text();
            }
        }
    }
    content
}

fn font(weight: Weight) -> Name<'static> {
    match weight {
        Weight::Regular => Name(b"Helvetica"),
        Weight::Bold => Name(b"Helvetica-Bold"),
    }
}
