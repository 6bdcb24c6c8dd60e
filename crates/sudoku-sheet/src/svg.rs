//! A page as an SVG file. Its text stays text, in Noto Sans or the nearest font that the viewer has.

use quick_xml::escape::partial_escape;

use crate::font::{Font, Weight};
use crate::page::{Align, Mark, Page, Point, Segment, rounded};

pub(crate) fn document(page: &Page) -> String {
    let [width, height] = [page.paper.width, page.paper.height].map(rounded);
    let marks: String = page.all_marks().map(|mark| element(&mark) + "\n").collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}"
 font-family="'Noto Sans', Helvetica, Arial, 'Liberation Sans', sans-serif">
<rect width="100%" height="100%" fill="white"/>
{marks}</svg>
"#
    )
}

fn element(mark: &Mark) -> String {
    match mark {
        Mark::Shade { area, grey } => {
            let [x, y, width, height] = [area.left, area.top, area.width, area.height].map(rounded);
            let fill = format!("{:02x}", (grey * 255.0) as u8).repeat(3);
            format!(r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#{fill}"/>"##)
        }
        Mark::Lines { width, segments } => path(*width, r#"stroke-linecap="square""#, segments),
        Mark::Dashes { width, dash, gap, segments } => {
            let [offset, dash, gap] = [dash / 2.0, *dash, *gap].map(rounded);
            let style = format!(r#"stroke-dasharray="{dash} {gap}" stroke-dashoffset="{offset}""#);
            path(*width, &style, segments)
        }
        Mark::Text { at, align, font, text } => text_element(*at, *align, *font, text),
    }
}

fn path(width: f32, style: &str, segments: &[Segment]) -> String {
    let line = |[from, to]: &Segment| {
        let [x1, y1, x2, y2] = [from.x, from.y, to.x, to.y].map(rounded);
        format!("M{x1} {y1} {x2} {y2}")
    };
    let (width, lines) = (rounded(width), segments.iter().map(line).collect::<String>());
    format!(r#"<path stroke="black" stroke-width="{width}" {style} d="{lines}"/>"#)
}

fn text_element(at: Point, align: Align, font: Font, text: &str) -> String {
    let [x, y, size] = [at.x, at.y, font.size].map(rounded);
    // The viewer aligns the text, as its font may have other widths than ours.
    let anchor = match align {
        Align::Left => "",
        Align::Centre => r#" text-anchor="middle""#,
        Align::Right => r#" text-anchor="end""#,
    };
    let weight = match font.weight {
        Weight::Regular => "",
        Weight::Bold => r#" font-weight="bold""#,
    };
    let mut text = partial_escape(text).into_owned();
    if text.contains(is_right_to_left) {
        // Isolated, such a title keeps its digits and punctuation in their places.
        text = format!("\u{2068}{text}\u{2069}");
    }
    format!(r#"<text x="{x}" y="{y}" font-size="{size}"{anchor}{weight}>{text}</text>"#)
}

/// Hebrew, Arabic and their neighbours.
fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
