//! What an object comes to: its keys name cells, or rows, or a puzzle and what goes with it.

use super::value::{Bracket, Entry, Value};
use crate::kinds::FormatError;
use crate::read::model::{
    Cause, FEWEST_PAIRS, Field, Found, MOST_OF_A_ROW, NARROWEST, Options, Prefer, Record,
    RecordError, Role, choice, content,
};
use sudoku_core::grid::Cell;

/// The grids under one key.
struct Named {
    key: String,
    role: Role,
    grids: Vec<Found>,
}

/// Whether the keys only name the cells of a row, `{"c1": 5, ...}`, or the rows of a table.
pub(super) fn is_table(entries: &[Entry]) -> bool {
    let count = |kind: fn(&Value) -> bool| entries.iter().filter(|it| kind(&it.value)).count();
    let rows = count(|value| matches!(value, Value::Row(row) if row.fields.len() >= MOST_OF_A_ROW));
    let cells =
        count(|value| matches!(value, Value::Cell(it) if it.is_plain_cell() || it.is_void()));
    let is_row = cells >= MOST_OF_A_ROW && cells + 1 >= entries.len() && pairs(entries).is_none();
    !entries.iter().any(Entry::has_grid) && (rows >= NARROWEST - 1 || is_row)
}

/// The values whose keys are cells, unless all lie in one line, as the columns `c1` to `c9` do.
fn pairs(entries: &[Entry]) -> Option<Vec<(Cell, Field)>> {
    let pair = |entry: &Entry| match &entry.value {
        Value::Cell(field) => Some((entry.key.as_ref()?.parse::<Cell>().ok()?, field.clone())),
        _ => None,
    };
    let pairs: Vec<_> = entries.iter().filter_map(pair).collect();
    let differ = |by: fn(Cell) -> usize| pairs.iter().any(|(cell, _)| by(*cell) != by(pairs[0].0));
    (pairs.len() >= FEWEST_PAIRS && differ(Cell::row) && differ(Cell::column)).then_some(pairs)
}

pub(super) fn reduce(bracket: Bracket, options: &Options) -> Result<Vec<Found>, Cause> {
    let has_grid = bracket.entries.iter().any(Entry::has_grid);
    let is_rule =
        |entry: &Entry| matches!(entry.key.as_deref(), Some("regions" | "cages" | "killercage"));
    if bracket.entries.iter().any(is_rule) {
        let error = FormatError::damaged(
            "JSON",
            "regions and cages are read only from our own object, alone on its line",
        );
        return Ok(vec![Record::of_kind(bracket.line, Err(error)).into()]);
    }
    if let (false, Some(pairs)) = (has_grid, pairs(&bracket.entries)) {
        return Ok(vec![content::of_pairs(bracket.line, &pairs).into()]);
    }
    if !has_grid {
        // It is a record only among others that hold grids.
        let missing = Record::unreadable(bracket.line, RecordError::NotAGrid("{...}".into()));
        let inner = bracket.entries.into_iter().flat_map(Entry::into_grids).next();
        return Ok(vec![inner.unwrap_or_else(|| Found::stray(missing, String::new()))]);
    }
    let mut named = named_grids(bracket.entries);
    if let (Some(wanted), [_, _, ..]) = (&options.column, &named[..]) {
        let present = named.iter().map(|it| it.key.as_str()).collect::<Vec<_>>().join(", ");
        named.retain(|it| it.key.eq_ignore_ascii_case(wanted));
        if named.is_empty() {
            return Err(Cause::NoSuchColumn { wanted: wanted.clone(), present });
        }
    }
    Ok(tie_together(named, options.prefer))
}

/// The entries that hold grids, and a puzzle or solution that should and does not.
fn named_grids(entries: Vec<Entry>) -> Vec<Named> {
    let role = |entry: &Entry| Role::of_name(entry.key.as_deref().unwrap_or(""));
    let sound: Vec<_> = entries.iter().filter(|entry| entry.has_grid()).map(role).collect();
    let has_puzzle = sound.contains(&Role::Puzzle) || sound.contains(&Role::Grid);
    let has_solution = sound.contains(&Role::Solution);
    let mut named = Vec::new();
    for mut entry in entries {
        let role = role(&entry);
        let key = entry.key.take().unwrap_or_default();
        // A number or a word is more likely a count or a name: `"clues": 24`, `"solved": true`.
        let is_remark = match &entry.value {
            Value::Cell(Field::Text(text)) => text.contains(char::is_alphabetic),
            value => matches!(value, Value::Cell(Field::Number(_))),
        };
        let is_missing = !is_remark
            && match Role::of_word(&key) {
                Role::Puzzle | Role::Grid => !has_puzzle && has_solution,
                Role::Solution => !has_solution,
                _ => false,
            };
        if entry.has_grid() || is_missing {
            let mut grids =
                if entry.has_grid() { entry.into_grids() } else { entry.into_records() };
            for found in grids.iter_mut().filter(|found| found.record.title().is_none()) {
                found.record.details().title = Some(key.as_str().into());
            }
            named.push(Named { key, role, grids });
        }
    }
    named
}

/// Makes one record of a puzzle, its solution and its state. Any other grid stays a record.
fn tie_together(mut named: Vec<Named>, prefer: Prefer) -> Vec<Found> {
    let only = |named: &[Named], role: Role| {
        let mut places = (0..named.len()).filter(|&at| named[at].role == role);
        if let (Some(at), None) = (places.next(), places.next()) { Some(at) } else { None }
    };
    let main =
        [Role::Puzzle, Role::Grid, Role::Unknown].into_iter().find_map(|it| only(&named, it));
    let Some(main) = main else { return named.into_iter().flat_map(|it| it.grids).collect() };
    let mut puzzles = std::mem::take(&mut named[main].grids);
    let solution = only(&named, Role::Solution);
    if let [Found { record: puzzle, .. }] = &mut puzzles[..]
        && puzzle.has_blanks()
        && let Ok(givens) = puzzle.grid()
    {
        for other in named.iter_mut().filter(|other| other.role != Role::Solution) {
            let is_state = |it: &mut Found| {
                choice::keeps_most(&it.record, &givens)
                    || (other.role == Role::State && it.record.grid().is_err())
            };
            for state in other.grids.extract_if(.., is_state) {
                choice::add_state(puzzle, &state.record);
            }
        }
    }
    if let Some(solution) = solution.filter(|&at| named[at].grids.len() == puzzles.len()) {
        let pair = |(puzzle, solution): (Found, Found)| {
            Found::paired(choice::pair(puzzle.record, solution.record, prefer))
        };
        puzzles = puzzles.into_iter().zip(named[solution].grids.drain(..)).map(pair).collect();
    }
    named[main].grids = puzzles;
    named.into_iter().flat_map(|it| it.grids).collect()
}
