//! Why a puzzle is broken, in words and on the board, and how to mend it.

use batch_io::Report;
use sudoku_core::grid::{Cell, Digit, Grid};
use sudoku_core::solve::{Ambiguity, Conflict, Diagnosis};
use sudoku_formats::write::Board;

pub(super) fn explain(puzzle: &Grid, diagnosis: &Diagnosis, has_colour: bool, report: &mut Report) {
    match diagnosis {
        Diagnosis::Unique(_) => {}
        Diagnosis::None(conflict) => explain_none(puzzle, conflict, has_colour, report),
        Diagnosis::Multiple(ambiguity) => explain_multiple(ambiguity, has_colour, report),
    }
}

fn explain_none(puzzle: &Grid, conflict: &Conflict, has_colour: bool, report: &mut Report) {
    let Conflict { givens, slips, .. } = conflict;
    let marked = || puzzle.digits().filter(|&(cell, _)| givens.contains(cell));
    let cannot = match givens.len() {
        2 => "these givens cannot both".to_owned(),
        count => format!("these {count} givens cannot all"),
    };
    say(report, &format!("{cannot} be right: {}", list(marked())));
    match slips.len() {
        0 => say(report, "no change to a single given leaves exactly one solution"),
        1 => say(report, "one change leaves exactly one solution:"),
        _ => say(report, "any one of these changes leaves exactly one solution:"),
    }
    for (cell, given) in marked() {
        for slip in slips.iter().filter(|slip| slip.cell == cell) {
            let or_erase = if slip.removable { ", or erase it" } else { "" };
            writeln!(report, "    change the {given} in {cell} to {}{or_erase}", slip.digit);
        }
    }
    writeln!(report, "\n{}", Board::new(puzzle).mark(*givens).colour(has_colour));
}

fn explain_multiple(ambiguity: &Ambiguity, has_colour: bool, report: &mut Report) {
    let (differences, clues) = (ambiguity.differences(), &ambiguity.clues);
    let size = differences.len();
    say(report, &format!("here are two solutions, which differ in the {size} marked cells"));
    let these = match clues.len() {
        1 => "this clue".to_owned(),
        count => format!("these {count} clues"),
    };
    say(report, &format!("add {these} to leave only the first: {}", list(clues.iter().copied())));

    let [left, right] = (ambiguity.solutions.each_ref())
        .map(|solution| Board::new(solution).mark(differences).colour(has_colour).to_string());
    writeln!(report);
    // The heading is the one line that is shorter than the rest.
    for (left, right) in left.lines().zip(right.lines()) {
        writeln!(report, "{left:33}    {right}");
    }
    writeln!(report);
}

fn list(clues: impl Iterator<Item = (Cell, Digit)>) -> String {
    clues.map(|(cell, digit)| format!("{cell}={digit}")).collect::<Vec<_>>().join(" ")
}

fn say(report: &mut Report, text: &str) {
    let layout = textwrap::Options::new(80).initial_indent("  ").subsequent_indent("    ");
    writeln!(report, "{}", textwrap::fill(text, layout));
}
