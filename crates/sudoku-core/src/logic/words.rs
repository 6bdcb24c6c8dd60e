//! The phrases that all explanations share: cells, units and digits, alone and in lists.

use super::candidates::Candidates;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Notation, Unit, UnitKind};
pub(super) use crate::prose::{all_of, any_of, spelled};

/// Spells things in one notation.
#[derive(Clone, Copy)]
pub(super) struct Words(pub(super) Notation);

impl Words {
    pub(super) fn cell(self, cell: Cell) -> String {
        cell.named(self.0).to_string()
    }

    /// `r1c1, r1c2 and r1c3`.
    pub(super) fn cells(self, cells: CellSet) -> String {
        all_of(cells.iter().map(|cell| self.cell(cell)))
    }

    /// `r1c1, r1c2 or r1c3`.
    pub(super) fn any_cell(self, cells: CellSet) -> String {
        any_of(cells.iter().map(|cell| self.cell(cell)))
    }

    /// `r1c1 (2 or 5)`.
    pub(super) fn cell_with(self, cell: Cell, digits: DigitSet) -> String {
        format!("{} ({})", self.cell(cell), any_of(digits))
    }

    /// `r1c1 (2 or 5) and r1c2 (2 or 7)`.
    pub(super) fn cells_with(self, candidates: &Candidates) -> String {
        let cells = candidates.all_cells().iter();
        all_of(cells.map(|cell| self.cell_with(cell, candidates.digits(cell))))
    }

    /// `r1c1 and r1c2 see both of them`, of cells that have just been named.
    pub(super) fn seeing(self, targets: CellSet, them: CellSet) -> String {
        let (see, each) = (plural(targets, "sees", "see"), all(them.len()));
        format!("{} {see} {each} of them", self.cells(targets))
    }

    /// `r1c1 or r2c2 is 7, and r1c2 sees both of them`.
    pub(super) fn pincer(self, digit: Digit, holders: CellSet, targets: CellSet) -> String {
        format!("{} is {digit}, and {}", self.any_cell(holders), self.seeing(targets, holders))
    }

    pub(super) fn unit(self, unit: Unit) -> String {
        unit.named(self.0).to_string()
    }

    /// `rows 2 and 5`, or `row 2 and box 7`.
    pub(super) fn units(self, units: impl IntoIterator<Item = Unit>) -> String {
        let mut units: Vec<_> = units.into_iter().collect();
        units.sort_unstable();
        units.dedup();
        let plural = match units[..] {
            [first, .., last] if first.kind() == last.kind() => match first.kind() {
                UnitKind::Row => "rows",
                UnitKind::Column => "columns",
                UnitKind::Box => "boxes",
            },
            _ => return all_of(units.iter().map(|&unit| self.unit(unit))),
        };
        let label = |&unit: &Unit| self.unit(unit).split_off(unit.kind().name().len() + 1);
        format!("{plural} {}", all_of(units.iter().map(label)))
    }

    /// `3 from r1c1 and r1c2, and 4 and 5 from r2c2`: by cell or by digit, whichever is shorter.
    pub(super) fn removals(self, removals: &Candidates) -> String {
        let by_cell = removals.all_cells().iter().map(|cell| removals.digits(cell));
        let mut by_cell: Vec<(DigitSet, CellSet)> = distinct(by_cell)
            .map(|digits| {
                let cells = removals.all_cells().iter();
                (digits, cells.filter(|&cell| removals.digits(cell) == digits).collect())
            })
            .collect();
        let by_digit = removals.all_digits().iter().map(|digit| removals.cells(digit));
        let by_digit: Vec<(DigitSet, CellSet)> = distinct(by_digit)
            .map(|cells| (Digit::all().filter(|&d| removals.cells(d) == cells).collect(), cells))
            .collect();
        if by_digit.len() < by_cell.len() {
            by_cell = by_digit;
        }
        let group = |(digits, cells)| format!("{} from {}", all_of(digits), self.cells(cells));
        // The groups have "and" within them, so a comma marks where each ends.
        let mut groups: Vec<_> = by_cell.into_iter().map(group).collect();
        if let [_, .., last] = &mut groups[..] {
            last.insert_str(0, "and ");
        }
        groups.join(", ")
    }
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen.into_iter()
}

/// `both`, or `all three`.
pub(super) fn all(count: usize) -> String {
    if count == 2 { "both".to_owned() } else { format!("all {}", spelled(count)) }
}

/// The first wording for one cell, the second for several.
pub(super) fn plural<'a>(cells: CellSet, one: &'a str, several: &'a str) -> &'a str {
    if cells.len() == 1 { one } else { several }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::fixtures::{cells, digits};

    #[test]
    fn units_of_one_kind_share_their_noun() {
        let [row, column, block] = Cell::at(80).units();
        let [top, _, corner] = Cell::at(0).units();
        assert_eq!(Words(Notation::Lettered).units([row, top]), "rows A and I");
        assert_eq!(Words(Notation::RowColumn).units([block, corner, block]), "boxes 1 and 9");
        assert_eq!(Words(Notation::RowColumn).units([column, row]), "row 9 and column 9");
    }

    #[test]
    fn removals_are_grouped_the_shorter_way() {
        let removals = Candidates::across(cells("A1 A2"), digits("34"))
            | Candidates::across(cells("B1"), digits("5"));
        let told = Words(Notation::Lettered).removals(&removals);
        assert_eq!(told, "3 and 4 from A1 and A2, and 5 from B1");
    }
}
