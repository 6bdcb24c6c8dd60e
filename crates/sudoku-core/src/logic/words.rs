//! The phrases that all explanations share: cells, houses and digits, alone and in lists.

use super::Geometry;
use super::board::Board;
use super::candidates::Candidates;
use super::houses::{House, Houses};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Notation};
use crate::kind::HouseKind;
pub(super) use crate::prose::{all_of, any_of, spelled};

/// Spells things in one notation, for one geometry.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    pub(super) notation: Notation,
    pub(super) geometry: &'a Geometry,
}

impl<'a> Words<'a> {
    pub(super) fn board(self) -> &'a Board {
        self.geometry.board()
    }

    pub(super) fn cell(self, cell: Cell) -> String {
        cell.named(self.notation).to_string()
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

    /// `row`, `column`, `diagonal`, and `box` or a jigsaw's `region`.
    pub(super) fn kind(self, kind: HouseKind) -> &'static str {
        if kind == HouseKind::Box && self.geometry.is_jigsaw() { "region" } else { kind.name() }
    }

    pub(super) fn house(self, house: House) -> String {
        match (house.kind(), house.index()) {
            (HouseKind::Diagonal, 0) => "the main diagonal".to_owned(),
            (HouseKind::Diagonal, _) => "the anti-diagonal".to_owned(),
            (kind, _) => format!("{} {}", self.kind(kind), self.label(house)),
        }
    }

    fn label(self, house: House) -> char {
        let is_lettered = house.kind() == HouseKind::Row && self.notation == Notation::Lettered;
        char::from(if is_lettered { b'A' } else { b'1' } + house.index() as u8)
    }

    /// `rows 2 and 5`, or `row 2 and box 7`.
    pub(super) fn houses(self, houses: impl IntoIterator<Item = House>) -> String {
        let houses = houses.into_iter().fold(Houses::EMPTY, |all, house| all | Houses::of(house));
        let mut houses: Vec<_> = houses.collect();
        houses.sort_by_key(|house| house.kind());
        match houses[..] {
            [first, .., last]
                if first.kind() == last.kind() && first.kind() != HouseKind::Diagonal =>
            {
                let noun = self.kind(first.kind());
                let ending = if noun.ends_with('x') { "es" } else { "s" };
                format!("{noun}{ending} {}", all_of(houses.iter().map(|&house| self.label(house))))
            }
            _ => all_of(houses.iter().map(|&house| self.house(house))),
        }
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

    fn words(notation: Notation) -> Words<'static> {
        static CLASSIC: Geometry = Geometry::CLASSIC;
        Words { notation, geometry: &CLASSIC }
    }

    #[test]
    fn houses_of_one_kind_share_their_noun() {
        let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
        let [row, column, block] = kinds.map(|kind| House::at(kind, 8));
        let [top, _, corner] = kinds.map(|kind| House::at(kind, 0));
        assert_eq!(words(Notation::Lettered).houses([row, top]), "rows A and I");
        assert_eq!(words(Notation::RowColumn).houses([block, corner, block]), "boxes 1 and 9");
        assert_eq!(words(Notation::RowColumn).houses([column, row]), "row 9 and column 9");
    }

    #[test]
    fn removals_are_grouped_the_shorter_way() {
        let removals = Candidates::across(cells("A1 A2"), digits("34"))
            | Candidates::across(cells("B1"), digits("5"));
        let told = words(Notation::Lettered).removals(&removals);
        assert_eq!(told, "3 and 4 from A1 and A2, and 5 from B1");
    }
}
