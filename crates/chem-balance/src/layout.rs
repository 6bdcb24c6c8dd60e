//! Tables and figures in plain text.

/// Lines of cells, the first column set to the left and the others to the right.
pub(crate) fn columns(indent: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let width =
        |column: usize| rows.iter().filter_map(|row| Some(row.get(column)?.chars().count())).max();
    let widths: Vec<_> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.chars().count());
            if column == 0 { format!("{cell}{padding}") } else { format!("  {padding}{cell}") }
        });
        format!("{indent}{}\n", cells.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}

/// A value to so many significant figures, as a person would write it.
pub(crate) fn rounded(value: f64, figures: usize) -> String {
    let rounded = format!("{:.*e}", figures - 1, value.abs()).parse().unwrap_or(value);
    if rounded == 0.0 || (1e-6..1e15).contains(&rounded) {
        format!("{rounded}")
    } else {
        format!("{rounded:e}")
    }
}
