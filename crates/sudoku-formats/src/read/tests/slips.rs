//! Nothing that may be a record is dropped, moved or swapped: in every layout, after every slip.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

type Cells = Vec<Vec<String>>;

/// Where a slip falls: a row and a column.
type Place = (usize, usize);

/// What people do to a grid. The first two leave no doubt about the grid that was meant.
const SLIPS: [fn(&mut Cells, Place); 12] = [
    |cells, _| blanks_as(cells, "?"),
    |cells, _| blanks_as(cells, "O"),
    |cells, _| blanks_as(cells, "b"),
    |cells, (row, column)| cells[row][column] = "l".into(),
    |cells, (row, column)| cells[row][column] = "10".into(),
    |cells, (row, column)| drop(cells[row].remove(column)),
    |cells, (row, column)| cells[row].insert(column, "4".into()),
    |cells, (row, _)| drop(cells.remove(row)),
    |cells, (row, _)| cells.insert(row, cells[row].clone()),
    |cells, (row, _)| cells.truncate(2 + row % 7),
    |cells, (row, _)| cells[row] = vec!["B".into(); 9],
    |cells, _| cells.iter_mut().for_each(|row| row.truncate(8)),
];

fn blanks_as(cells: &mut Cells, sign: &str) {
    for cell in cells.iter_mut().flatten().filter(|cell| *cell == "0") {
        *cell = sign.into();
    }
}

/// What stands round and between the records, round and between the rows, and between the cells.
/// `#` is the record's number.
const LAYOUTS: [[&str; 7]; 21] = [
    ["", "\n", "", "", "", "", ""],
    ["", "\n", "", "", " ", "", " "],
    ["Set 7\n", " 2.3\nab12 ", " 1.2", "", "", "", ""],
    ["name,grid\nab,", "\ncd,", "", "", "", "", ""],
    ["puzzle;level\n\"", "\";2\n\"", "\";3", "", "", "", ""],
    ["", "\n\n", "", "", "\n", "", " "],
    ["", "\n\n", "", "", "\n", "", ""],
    ["", "\n\n", "", "", "\n", "", ","],
    ["", "\n\n\n", "", "", "\n\n", "", " "],
    ["Grid 1\n", "\nGrid #\n", "", "", "\n", "", ""],
    ["[Easy puzzle]\n", "\n[Hard]\n", "", "", "\n", "", ""],
    ["Puzzle\n", "\n\nHigh resolution\n", "", "", "\n", "", " "],
    ["", "\n\n", "", "| ", "\n", " |", " | "],
    ["[\"", "\", \"", "\"]", "", "", "", ""],
    ["[\n \"", "\",\n \"", "\"\n]", "", "", "", ""],
    ["{\"grid\": \"", "\"}\n{\"grid\": \"", "\"}", "", "", "", ""],
    ["[", "]\n[", "]", "[\"", ", ", "\"]", "\", \""],
    ["a = [", "];\nm# = [", "];", "", "; ...\n", "", " "],
    ["<games><game data=\"", "\"/>\n<game data=\"", "\"/></games>", "", "", "", ""],
    ["<table>", "</table><table>", "</table>", "<tr><td>", "\n", "</tr>", "<td>"],
    ["<pre>", "</pre><h2>No. #</h2><pre>", "</pre>", "", "\n", "", " "],
];

fn spell(layout: [&str; 7], grids: &[Cells]) -> String {
    let [start, between, end, before_row, between_rows, after_row, between_cells] = layout;
    let mut text = start.to_owned();
    for (index, cells) in grids.iter().enumerate() {
        if index > 0 {
            text += &between.replace('#', &(index + 1).to_string());
        }
        let row = |row: &Vec<String>| [before_row, &row.join(between_cells), after_row].concat();
        text += &cells.iter().map(row).collect::<Vec<_>>().join(between_rows);
    }
    text + end
}

fn cells_of(grid: &str) -> Cells {
    let row = |row: &[u8]| row.iter().map(|&it| char::from(it).to_string()).collect();
    grid.replace('.', "0").as_bytes().chunks(9).map(row).collect()
}

/// A third of the cells are given, and the first row has a blank.
fn puzzles() -> impl Strategy<Value = String> {
    r"\.([1-9]|\.|\.){79}[1-9]"
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 8,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_record_keeps_its_place(
        grids in [puzzles(), puzzles(), puzzles()],
        damaged in 0..3usize,
        place in (0..9usize, 0..9usize),
    ) {
        let mut faults = String::new();
        for layout in LAYOUTS {
            for (index, slip) in SLIPS.iter().enumerate() {
                let mut cells = grids.each_ref().map(|grid| cells_of(grid));
                slip(&mut cells[damaged], place);
                let text = spell(layout, &cells);
                let found: Vec<_> = records(text.as_str()).iter().map(|it| it.grid().ok()).collect();
                let mut expected = grids.each_ref().map(|grid| grid.parse().ok());
                if index >= 2 {
                    expected[damaged] = None;
                }
                if found != expected {
                    faults += &format!("slip {index} in {layout:?}: {:?}\n", read(text));
                }
            }
        }
        prop_assert!(faults.is_empty(), "{faults}");
    }

    #[test]
    fn a_slip_in_a_sheet_never_makes_another_puzzle(
        mut grid in r"[1-9]([1-9]|\.|\.){79}[1-9]",
        empty in 1..8usize,
        twice in 0..9usize,
    ) {
        grid.replace_range(9 * empty..9 * empty + 9, ".........");
        let sheet = joined(&grid, "", ",");
        let mut lines: Vec<_> = sheet.lines().collect();
        lines.insert(twice, lines[twice]);
        let beside = sheet.replace('\n', ",\n").replacen('\n', "3\n", 1);
        for text in [format!("7,,,,,,,,\n{sheet}"), format!("7,,,,,,,,\n,,,,,,,,\n{sheet}"), beside, lines.join("\n")] {
            let grids = records(text.as_str()).into_iter().filter_map(|record| record.grid().ok());
            prop_assert!(grids.map(|it| it.to_string()).all(|it| it == grid), "{}", text);
        }
    }
}
