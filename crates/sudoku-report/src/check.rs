//! Is it a true Sudoku square, and if not, why not?

use std::fmt;

use batch_io::printable;
use serde::Serialize;
use sudoku_core::check::{Mend, Problem, are_valid, is_valid_table, mend, problems};
use sudoku_core::grid::{Cell, CellSet, Digit, Entry, Grid, Misfit, Table};
use sudoku_formats::read::{Content, Record, RecordError};
use sudoku_formats::write::Board;

use crate::{TextStyle, givens};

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
    /// The answer for each record, in order, without the reasons; as [`Check::of_record`] gives it.
    ///
    /// Grids of one line are checked together, with vectors; any other table by the assignment's function.
    pub fn all(records: &[Record], puzzle: Option<&Grid>) -> Vec<Self> {
        let lines = records.iter().filter_map(|record| {
            if let Content::Line(grid) = record.content() { Some(grid) } else { None }
        });
        let mut line_verdicts = are_valid(lines).into_iter();
        let answers = records.iter().map(|record| {
            let is_valid = match record.content() {
                Content::Line(_) => line_verdicts.next() == Some(true),
                Content::Table(table) => is_valid_table(table),
                Content::Unreadable(_) => return Self::Error,
            };
            let fits = |puzzle: &Grid| record.grid().is_ok_and(|grid| grid.extends(puzzle));
            Self::of(
                is_valid && puzzle.is_none_or(fits) && record.puzzle().as_ref().is_none_or(fits),
            )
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
    mend: Option<Correction>,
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

/// The one change or swap that would make the grid valid.
#[derive(Clone, Debug, Serialize)]
struct Correction {
    kind: &'static str,
    cells: Vec<Cell>,
    digit: Option<Digit>,
    message: String,
}

impl Check {
    /// Checks a table of any shape.
    pub fn new(table: &Table) -> Self {
        Self::against(table, &[])
    }

    /// Checks a record, which must also keep the givens of `puzzle`, and of any puzzle saved beside it.
    pub fn of_record(record: &Record, puzzle: Option<&Grid>) -> Result<Self, RecordError> {
        let table = record.table().map_err(Clone::clone)?;
        let mut puzzles: Vec<_> =
            [puzzle.copied(), record.puzzle()].into_iter().flatten().collect();
        puzzles.dedup();
        Ok(Self::against(&table, &puzzles))
    }

    /// Checks a table, which must also keep the givens of these puzzles.
    pub fn against(table: &Table, puzzles: &[Grid]) -> Self {
        let grid = table.digits().unwrap_or(Grid::EMPTY);
        let changes = puzzles.iter().filter_map(|puzzle| Finding::changed_givens(&grid, puzzle));
        let problems: Vec<_> = changes.chain(problems(table).iter().map(Finding::new)).collect();
        let keeps_givens =
            |mend: &Mend| puzzles.iter().all(|puzzle| mend.apply(grid).extends(puzzle));
        Self {
            status: Answer::of(problems.is_empty()),
            problems,
            mend: mend(table).filter(keeps_givens).map(Correction::new),
            table: table.clone(),
        }
    }

    /// What was checked.
    pub fn table(&self) -> &Table {
        &self.table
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
        let lines = self.faults(usize::MAX);
        let mut text: String =
            lines.iter().map(|line| format!("  {}\n", printable(line))).collect();
        if let Some(board) = Board::of_table(&self.table) {
            text += &format!("\n{}\n", board.mark(self.marked()).colour(style.has_colour));
        }
        text
    }

    /// The first broken rules in words, and then what may put them right.
    pub fn faults(&self, most: usize) -> Vec<String> {
        let told = self.problems.iter().take(most);
        let mut lines: Vec<_> = told.map(|finding| finding.message.clone()).collect();
        match self.problems.len() - lines.len() {
            0 => {}
            1 => lines.push("one more rule is broken".into()),
            more => lines.push(format!("{more} more rules are broken")),
        }
        if let ([Finding { kind: "empty", .. }], [line]) = (&self.problems[..], &mut lines[..]) {
            *line += "; nothing clashes so far";
        }
        if let Some(mend) = &self.mend {
            lines.push(mend.message.clone());
        }
        if let Some(line) = unmarked_labels(&self.table) {
            lines.push(format!(
                "the first {line} counts like labels, but nothing marks it so; if it is labels, delete it"
            ));
        }
        lines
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

impl Correction {
    fn new(mend: Mend) -> Self {
        let message = format!("{mend} would make the grid valid");
        match mend {
            Mend::Change(cell, digit) => {
                Self { kind: "change", cells: vec![cell], digit: Some(digit), message }
            }
            Mend::Swap(one, other) => {
                Self { kind: "swap", cells: vec![one, other], digit: None, message }
            }
        }
    }
}

fn names(cells: CellSet) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

impl Finding {
    fn changed_givens(grid: &Grid, puzzle: &Grid) -> Option<Self> {
        let changed = grid.changes_to(puzzle);
        if changed.is_empty() {
            return None;
        }
        let message = givens::changes(puzzle, changed);
        Some(Self { kind: "given", cells: names(changed), message, ..Self::default() })
    }

    fn new(problem: &Problem) -> Self {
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
