//! A page as an SVG file.

use quick_xml::escape::partial_escape;

use crate::page::{Mark, Page, Point, Weight};

pub(crate) fn document(page: &Page) -> String {
    let Point { x: width, y: height } = page.size;
    let marks: String = page.marks.iter().map(|mark| element(mark) + "\n").collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}"
 font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" stroke-linecap="square">
<rect width="100%" height="100%" fill="white"/>
{marks}</svg>
"#
    )
}

fn element(mark: &Mark) -> String {
    match mark {
        Mark::Lines { width, ends } => {
            let line =
                |[from, to]: &[Point; 2]| format!("M{} {} {} {}", from.x, from.y, to.x, to.y);
            let path: String = ends.iter().map(line).collect();
            format!(r#"<path stroke="black" stroke-width="{width}" d="{path}"/>"#)
        }
        Mark::Text { at: Point { x, y }, size, weight, text } => {
            let weight = match weight {
                Weight::Regular => "",
                Weight::Bold => r#" font-weight="bold""#,
            };
            // Isolated, a title from right to left keeps its digits and punctuation in their places.
            let (open, close) =
                if text.contains(is_right_to_left) { ("\u{2068}", "\u{2069}") } else { ("", "") };
            let text = partial_escape(text.as_str());
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}"{weight}>{open}{text}{close}</text>"#
            )
        }
    }
}

/// Hebrew, Arabic and their neighbours.
fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
