//! Files with a grid in one column of each line, and the choice among several such columns.
//!
//! Any line of prose may be a header. It proves to be one when a line under it holds a grid.

use std::borrow::Cow;

use super::csv;
use super::line::{SEPARATORS, in_field};
use crate::read::model::{
    Cause, FEWEST_CELLS, Found, Note, Options, Record, RecordError, Role, Subject, choice, quote,
};

/// More names than this are the words of a paragraph.
const MOST_COLUMNS: usize = 256;

pub(super) struct Header {
    pub(super) separator: char,
    names: Vec<String>,
    /// Whether one name is just a word for a grid, as in no title.
    names_a_grid: bool,
    names_both: bool,
    plan: Option<Plan>,
    /// The lines since the header that have its fields and no grid: records, if grids follow.
    without_grid: Vec<u64>,
}

/// The columns that hold grids.
struct Plan {
    /// The puzzle, or the only grid.
    main: usize,
    solution: Option<usize>,
    others: Vec<usize>,
}

impl Header {
    pub(super) fn of_prose(text: &str) -> Option<Self> {
        let separator = SEPARATORS.into_iter().find(|&separator| text.contains(separator))?;
        Self::new(separator, &csv::split(text, separator).values)
    }

    pub(super) fn new(separator: char, names: &[Cow<'_, str>]) -> Option<Self> {
        let names = without_padding(names);
        if names.len() > MOST_COLUMNS {
            return None;
        }
        let may_be_names = separator != ' ' && names.len() > 1;
        let roles: Vec<_> = if may_be_names {
            names.iter().map(|it| Role::of_word(it)).collect()
        } else {
            Vec::new()
        };
        Some(Self {
            separator,
            names: names.iter().map(|name| name.to_string()).collect(),
            names_a_grid: roles.iter().any(|role| role.names_a_grid()),
            names_both: roles.contains(&Role::Puzzle) && roles.contains(&Role::Solution),
            plan: None,
            without_grid: Vec::new(),
        })
    }

    /// Whether it is known to be a header, or very likely one.
    pub(super) fn is_likely(&self) -> bool {
        self.names_a_grid || (self.plan.is_some() && self.separator != ' ')
    }

    /// After an empty line or a table, a line must again hold a grid to be one of these records.
    pub(super) fn pause(&mut self) {
        self.plan = None;
        self.without_grid.clear();
    }

    /// Adds the records that a line settles, and tells whether the line was one of them.
    #[inline]
    pub(super) fn read(
        &mut self,
        line: u64,
        fields: &[Cow<'_, str>],
        options: &Options,
        mut add: impl FnMut(Found),
    ) -> Result<bool, Cause> {
        let has_grid = |at: usize| {
            let is_long = |field: &&Cow<'_, str>| field.len() >= FEWEST_CELLS;
            fields.get(at).filter(is_long).is_some_and(|it| in_field(line, it, options).is_some())
        };
        let has_any_grid = || (0..fields.len()).any(has_grid);
        let fits = without_padding(fields).len() == self.names.len();
        let is_in_columns = match self.separator {
            // Under a title in words, a line must match it word for word.
            ' ' => fits && has_any_grid(),
            // A line that is cut short is still a record, and its one grid may be the wrong one.
            _ if fields.len() == 1 => (self.names_both || self.plan.is_some()) && has_any_grid(),
            _ if self.plan.is_some() => is_record(fields),
            _ => has_any_grid(),
        };
        if !is_in_columns {
            if self.names_a_grid && fields.len() >= self.names.len() && is_record(fields) {
                self.without_grid.push(line);
            }
            return Ok(false);
        }
        if self.plan.is_none() {
            self.plan = self.choose(fields, has_grid, options)?;
        }
        let Some(plan) = &self.plan else { return Ok(false) };
        for earlier in std::mem::take(&mut self.without_grid) {
            add(Found::paired(self.record(plan, earlier, &[], options)));
        }
        add(Found::paired(self.record(plan, line, fields, options)));
        Ok(true)
    }

    #[inline]
    fn record(&self, plan: &Plan, line: u64, fields: &[Cow<'_, str>], options: &Options) -> Record {
        let grid = |column: usize| {
            let record = fields.get(column).and_then(|field| in_field(line, field, options));
            record.unwrap_or_else(|| {
                Record::unreadable(line, RecordError::NoGridInColumn(self.names[column].clone()))
            })
        };
        let mut record = grid(plan.main);
        if let Some(solution) = plan.solution {
            record = choice::pair(record, grid(solution), options.prefer);
        }
        for &other in &plan.others {
            record.details().notes.push(Note::new(line, Subject::Named(quote(&self.names[other]))));
        }
        record
    }

    /// The columns to read, unless nothing tells which of several is meant.
    fn choose(
        &self,
        fields: &[Cow<'_, str>],
        has_grid: impl Fn(usize) -> bool,
        options: &Options,
    ) -> Result<Option<Plan>, Cause> {
        if let Some(wanted) = &options.column {
            let named = self.names.iter().position(|name| name.eq_ignore_ascii_case(wanted.trim()));
            let numbered = options.column_index().filter(|&at| at < self.names.len());
            let Some(main) = named.or(numbered) else {
                let present = self.names.join(", ");
                return Err(Cause::NoSuchColumn { wanted: wanted.clone(), present });
            };
            return Ok(Some(Plan { main, solution: None, others: Vec::new() }));
        }
        // A damaged first record must not turn the choice to another column; a count or an ID may.
        let is_damaged = |at: usize| {
            let field = fields.get(at).map_or("", |field| &**field);
            let is_id =
                field.parse::<u64>().is_ok() || (!self.names_both && (1..9).contains(&field.len()));
            self.names_a_grid
                && !is_id
                && matches!(Role::of_word(&self.names[at]), Role::Puzzle | Role::Solution)
        };
        let role = |at: usize| Role::of_name(&self.names[at]);
        let (mut others, damaged): (Vec<_>, Vec<_>) =
            (0..self.names.len()).partition(|&at| has_grid(at));
        for at in damaged.into_iter().filter(|&at| is_damaged(at)) {
            if others.iter().all(|&other| role(other) != role(at)) {
                others.push(at);
            }
        }
        let mut take = |wanted: Role| match others.iter().filter(|&&at| role(at) == wanted).count()
        {
            0 => Ok(None),
            1 => Ok(others.extract_if(.., |at| role(*at) == wanted).next()),
            _ => Err(()),
        };
        let Ok(mut solution) = take(Role::Solution) else { return Ok(None) };
        for wanted in [Role::Puzzle, Role::Grid, Role::Unknown, Role::State] {
            match take(wanted) {
                Ok(Some(main)) => return Ok(Some(Plan { main, solution, others })),
                Ok(None) => {}
                Err(()) => return Ok(None),
            }
        }
        Ok(solution.take().map(|main| Plan { main, solution: None, others }))
    }
}

/// Whether the fields are neither empty, nor a rule, nor another header.
#[inline]
fn is_record(fields: &[Cow<'_, str>]) -> bool {
    let has_any = |kind: fn(char) -> bool| fields.iter().any(|field| field.contains(kind));
    has_any(char::is_numeric)
        || (has_any(char::is_alphabetic)
            && !fields.iter().any(|field| Role::of_word(field).names_a_grid()))
}

/// A sheet pads its rows with empty cells.
#[inline]
fn without_padding<'a, 'b>(fields: &'a [Cow<'b, str>]) -> &'a [Cow<'b, str>] {
    &fields[..fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)]
}
