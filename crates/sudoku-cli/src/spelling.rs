//! `--to FORMAT`: grids written one after another.

use batch_io::Report;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudoku_core::grid::Grid;
use sudoku_formats::write::Format;

/// The value parser of `--to`.
pub(crate) fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse())
}

/// Writes a grid that `earlier` others came before. A format that holds one grid ends the run at the second.
#[inline]
pub(crate) fn write_grid(report: &mut Report, format: Format, grid: &Grid, earlier: u64) {
    if format == Format::Line {
        report.push(&grid.to_line());
        return report.push(b"\n");
    }
    write_text(report, format, &format.spell(grid), earlier);
}

/// The same for a grid that is spelled already.
pub(crate) fn write_text(report: &mut Report, format: Format, text: &str, earlier: u64) {
    match format.separator() {
        _ if earlier == 0 => {}
        Some(separator) => report.push(separator.as_bytes()),
        None => {
            return report.fail(format_args!(
                "`{format}` holds one grid, and there are more; try `--to line`"
            ));
        }
    }
    report.push(text.as_bytes());
}
