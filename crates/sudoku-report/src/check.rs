//! Is it a true Sudoku square, and if not, why not?

use std::fmt;

use batch_io::printable;
use serde::Serialize;
use sudoku_core::check::{Problem, are_valid, is_valid_table, mend, problems};
use sudoku_core::grid::{Cell, CellSet, Digit, Entry, Misfit, Table};
use sudoku_formats::read::{Content, Record};
use sudoku_formats::write::Board;

use crate::TextStyle;

/// The checker's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    /// A true Sudoku square.
    Yes,
    /// Any other table.
    No,
    /// Something that is not a table.
    Error,
}

impl Answer {
    /// The answer for each record, in order, without the reasons.
    ///
    /// Grids of one line are checked together, with vectors; any other table by the assignment's function.
    pub fn all(records: &[Record]) -> Vec<Self> {
        let lines = records.iter().filter_map(|record| {
            if let Content::Line(grid) = record.content() { Some(grid) } else { None }
        });
        let mut line_verdicts = are_valid(lines).into_iter();
        let answers = records.iter().map(|record| match record.content() {
            Content::Line(_) => Self::of(line_verdicts.next() == Some(true)),
            Content::Table(table) => Self::of(is_valid_table(table)),
            Content::Unreadable(_) => Self::Error,
        });
        answers.collect()
    }

    fn of(is_valid: bool) -> Self {
        if is_valid { Self::Yes } else { Self::No }
    }

    /// `yes`, `no` or `error`.
    #[inline]
    pub const fn word(self) -> &'static str {
        match self {
            Self::Yes => "yes",
            Self::No => "no",
            Self::Error => "error",
        }
    }
}

/// The answer for one table, with every rule that it breaks. It is displayed as `yes` or `no`.
///
/// ```
/// use sudoku_core::grid::Table;
/// use sudoku_report::{Check, TextStyle};
///
/// let check = Check::new(&Table::from_rows(&[[1, 2, 3, 4, 5, 6, 7, 8, 9]; 8]));
/// assert_eq!(check.to_string(), "no");
/// assert_eq!(check.why(TextStyle::default()), "  the table has 8 rows, not 9\n");
/// assert_eq!(serde_json::to_value(&check)?["problems"][0]["kind"], "shape");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct Check {
    status: Answer,
    problems: Vec<Finding>,
    #[serde(skip)]
    table: Table,
}

/// A broken rule. Every key is always there, with `null` where it does not apply.
#[derive(Clone, Debug, Default, Serialize)]
struct Finding {
    kind: &'static str,
    unit: Option<&'static str>,
    index: Option<usize>,
    digit: Option<Digit>,
    /// Names, since a table of the wrong shape has cells off the board.
    cells: Vec<String>,
    message: String,
}

impl Check {
    /// Checks a table of any shape.
    pub fn new(table: &Table) -> Self {
        let problems: Vec<_> = problems(table).iter().map(Finding::new).collect();
        Self { status: Answer::of(problems.is_empty()), problems, table: table.clone() }
    }

    /// `Yes` or `No`.
    pub fn answer(&self) -> Answer {
        self.status
    }

    /// Every broken rule, a line each, and the board with their cells marked. It is empty after `yes`.
    pub fn why(&self, style: TextStyle) -> String {
        if self.status == Answer::Yes {
            return String::new();
        }
        let mut lines: Vec<_> = self.problems.iter().map(|found| found.message.clone()).collect();
        if let [Finding { kind: "empty", .. }] = self.problems[..] {
            lines[0] += "; nothing clashes so far";
        }
        if let Some(mend) = mend(&self.table) {
            lines.push(format!("{mend} would make the grid valid"));
        }
        if let Some(line) = unmarked_labels(&self.table) {
            lines.push(format!(
                "the first {line} counts like labels, but nothing marks it so; if it is labels, delete it"
            ));
        }
        let mut text: String =
            lines.iter().map(|line| format!("  {}\n", printable(line))).collect();
        if let Some(board) = Board::of_table(&self.table) {
            text += &format!("\n{}\n", board.mark(self.marked()).colour(style.has_colour));
        }
        text
    }

    /// The cells at fault. Blanks show without a mark.
    fn marked(&self) -> CellSet {
        let findings = self.problems.iter().filter(|finding| finding.kind != "empty");
        findings
            .flat_map(|finding| &finding.cells)
            .filter_map(|name| name.parse::<Cell>().ok())
            .collect()
    }
}

impl Finding {
    fn new(problem: &Problem) -> Self {
        let names = |cells: CellSet| cells.iter().map(|cell| cell.to_string()).collect();
        let base = Self { message: problem.to_string(), ..Self::default() };
        match problem {
            Problem::Misfit(Misfit::Range { row, column, .. }) => {
                Self { kind: "range", cells: vec![format!("r{}c{}", row + 1, column + 1)], ..base }
            }
            Problem::Misfit(Misfit::Length { row, .. }) => {
                Self { kind: "shape", unit: Some("row"), index: Some(row + 1), ..base }
            }
            Problem::Misfit(_) => Self { kind: "shape", ..base },
            Problem::Empty(cells) => Self { kind: "empty", cells: names(*cells), ..base },
            Problem::Repeat(repeat) => Self {
                kind: "repeat",
                unit: Some(repeat.unit.kind().name()),
                index: Some(repeat.unit.index() + 1),
                digit: Some(repeat.digit),
                cells: names(repeat.cells),
                ..base
            },
        }
    }
}

/// `row` or `column`, if there are ten of them and the first counts up.
fn unmarked_labels(table: &Table) -> Option<&'static str> {
    let counts_up = |entries: Vec<Entry<'_>>| {
        let number = |number| if number == 0 { Entry::Blank } else { Entry::Number(number) };
        [0..9, 1..10].into_iter().any(|numbers| numbers.map(number).eq(entries.iter().copied()))
    };
    if table.rows().len() == 10 && counts_up(table.rows().next()?.collect()) {
        return Some("row");
    }
    let first_column = table.rows().filter(|row| row.len() == 10).filter_map(|mut row| row.next());
    counts_up(first_column.collect()).then_some("column")
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.status.word())
    }
}
