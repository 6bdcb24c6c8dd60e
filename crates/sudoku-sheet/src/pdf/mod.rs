//! Pages as a PDF that a printer accepts: black and grey only, with its fonts embedded.

mod subset;

use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Pdf, Rect, Ref, Str, TextStr};

use self::subset::Subset;
use crate::Title;
use crate::font::Weight;
use crate::page::{Mark, Page, Segment, rounded};

/// The fonts that the pages have used so far.
type Subsets = BTreeMap<Weight, Subset>;

pub(crate) fn document(title: &Title, pages: &[Page]) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, info, resources) = (next.bump(), next.bump(), next.bump(), next.bump());
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title.as_str()));

    let (mut page_ids, mut subsets) = (Vec::new(), Subsets::new());
    for page in pages {
        let (id, stream) = (next.bump(), next.bump());
        pdf.stream(stream, &deflate(&content(page, &mut subsets))).filter(Filter::FlateDecode);
        let area = Rect::new(0.0, 0.0, rounded(page.paper.width), rounded(page.paper.height));
        let mut writer = pdf.page(id);
        writer.parent(tree).media_box(area).contents(stream);
        writer.pair(pdf_writer::Name(b"Resources"), resources);
        page_ids.push(id);
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);

    let embed = |subset: &Subset| (subset.name(), subset.embed(&mut pdf, &mut next));
    let fonts: Vec<_> = subsets.values().map(embed).collect();
    pdf.indirect(resources).start::<pdf_writer::writers::Resources<'_>>().fonts().pairs(fonts);
    pdf.finish()
}

fn content(page: &Page, subsets: &mut Subsets) -> Vec<u8> {
    let mut content = Content::new();
    // A PDF's y runs upwards, so the page is turned over, and then each text back again.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, rounded(page.paper.height)]);
    for mark in page.all_marks() {
        match mark {
            Mark::Shade { area, grey } => {
                let [x, y, width, height] =
                    [area.left, area.top, area.width, area.height].map(rounded);
                content.set_fill_gray(grey).rect(x, y, width, height).fill_nonzero();
                content.set_fill_gray(0.0);
            }
            Mark::Lines { width, segments } => {
                content.set_line_cap(LineCapStyle::ProjectingSquareCap).set_dash_pattern([], 0.0);
                stroke(&mut content, width, &segments);
            }
            Mark::Dashes { width, dash, gap, segments } => {
                content.set_line_cap(LineCapStyle::ButtCap);
                content.set_dash_pattern([dash, gap].map(rounded), rounded(dash / 2.0));
                stroke(&mut content, width, &segments);
            }
            Mark::Text { at, align, font, text } => {
                let subset = subsets.entry(font.weight).or_insert_with(|| Subset::new(font.weight));
                let left = align.left_end(at.x, font.width(&text));
                content.begin_text().set_font(subset.name(), rounded(font.size));
                content.set_text_matrix([1.0, 0.0, 0.0, -1.0, rounded(left), rounded(at.y)]);
                content.show(Str(&subset.encode(&text))).end_text();
            }
        }
    }
    content.finish().into_vec()
}

fn stroke(content: &mut Content, width: f32, segments: &[Segment]) {
    content.set_line_width(rounded(width));
    for [from, to] in segments {
        content.move_to(rounded(from.x), rounded(from.y)).line_to(rounded(to.x), rounded(to.y));
    }
    content.stroke();
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(2));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory succeeds")
}
