//! What holds for all grids, and for all bytes.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sudoku_core::check::is_valid_table;
use sudoku_core::grid::Grid;

use super::*;
use crate::write::Format;

/// From empty to full, and not bound by the rules.
fn grids() -> impl Strategy<Value = String> {
    prop_oneof![
        "[1-9]{81}",
        "[1-9.]{81}",
        r"([1-9]|\.|\.\.{0,8}){81}".prop_map(|cells| cells[..81].into()),
        r"\.{81}"
    ]
}

/// Puzzles with rows that could pass for something else: empty, a count, a date, a decimal.
fn awkward_puzzles() -> impl Strategy<Value = String> {
    let row = prop_oneof![
        3 => r"([1-9]|\.|\.|\.){9}",
        1 => r"\.{9}|123456789|\.12345678|\.{8}[1-9]|[1-9]\.{8}|[1-9]{2}\.[1-9]{6}|1\.2\.3\.4\.5",
    ];
    let rows = prop::collection::vec(row, 9).prop_map(|rows| rows.concat());
    rows.prop_filter("too few blanks for `x`", |cells| cells.matches('.').count() > 9)
}

/// A blank, the pattern of a row, and the rule between bands, if any.
const LAYOUTS: [(&str, &str, Option<&str>); 22] = [
    (".", "@@@@@@@@@", None),
    ("0", "@@@@@@@@@", None),
    ("-", "@@@@@@@@@", None),
    ("x", "@@@@@@@@@", None),
    (".", "@ @ @ @ @ @ @ @ @", None),
    ("_", "@ @ @ @ @ @ @ @ @", None),
    (".", "@@@ @@@ @@@", Some("")),
    (".", "@@@|@@@|@@@", Some("-----------")),
    (".", " |@@@|@@@|@@@|", Some(" |---+---+---|")),
    (".", " @ @ @ | @ @ @ | @ @ @", Some("-------|-------|-------")),
    ("-", "| @ @ @ | @ @ @ | @ @ @ |", Some("+-------+-------+-------+")),
    ("*", "| @ @ @ | @ @ @ | @ @ @ |", Some("+-------+-------+-------+")),
    (" ", "║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║", Some("╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣")),
    ("0", "¶ + @ @ @ + @ @ @ + @ @ @ + ¶", Some("  + + + + + + + + + + + + +")),
    ("1358", "| @ @ @ | @ @ @ | @ @ @ |", Some(":------+------+------:")),
    ("", "@,@,@,@,@,@,@,@,@", None),
    ("", "@;@;@;@;@;@;@;@;@", None),
    ("", "@\t@\t@\t@\t@\t@\t@\t@\t@", None),
    (" ", "| @ | @ | @ | @ | @ | @ | @ | @ | @ |", None),
    ("0", "[@, @, @, @, @, @, @, @, @]", None),
    (".", "§: @@@@@@@@@", None),
    (".", "§. @ @ @ @ @ @ @ @ @", None),
];

/// Pieces that the readers give meaning to.
fn pieces() -> impl Strategy<Value = String> {
    let signs = r#"[ \t\n\n,;:|+=#%&"'.0-9A-Cx(){}\[\]<>/*é│-]{1,6}"#;
    let words =
        ["Solution", "puzzle,solution\n", "[State]\n", "3x3:", "<tr><td>", "A1 ", "...", "m = ["];
    let wholes =
        vec![PUZZLE.into(), spaced(SOLUTION), joined(PUZZLE, "", ","), spaced(&PUZZLE[..27])];
    prop_oneof![4 => signs, 1 => select(words.to_vec()).prop_map(String::from), 1 => select(wholes)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn everything_written_reads_back(grids in prop::collection::vec(grids(), 1..4)) {
        for format in Format::ALL {
            let grids = if format.separator().is_some() { &grids[..] } else { &grids[..1] };
            let spell = |grid: &String| format.spell(&grid.parse::<Grid>().unwrap());
            let text = grids.iter().map(spell).collect::<Vec<_>>().join(format.separator().unwrap_or(""));
            prop_assert_eq!(read(text.as_str()), grids, "{}", text);
        }
    }

    #[test]
    fn no_digits_change_how_a_layout_is_read(
        first in awkward_puzzles(),
        second in awkward_puzzles(),
        (blank, pattern, rule) in select(&LAYOUTS),
        between in select(&["\n", "No. 2\n", "\n% 2\n"]),
    ) {
        let spell = |grid| {
            let rows = rows(grid, blank, pattern);
            rule.map_or(rows.clone(), |rule| banded(&rows, rule))
        };
        let text = [&spell(&first), between, &spell(&second)].concat();
        prop_assert_eq!(read(text.as_str()), [first.as_str(), &second], "{}", text);
    }

    /// A space at the end of each line keeps it from both fast paths.
    #[test]
    fn the_fast_paths_agree_with_the_general_reader(pieces in prop::collection::vec(
        prop_oneof![
            4 => "([0-9] ){8}[0-9]\n".prop_map(|row| row.repeat(3)),
            1 => "([0-9],){8}[0-9]\n".prop_map(|row| row.repeat(9)),
            2 => "[0-9.]{81}\r?\n",
            1 => "([0-9a][ ,]){8}[0-9]\n|[0-9.a]{80,82}\n",
            3 => "(|Solution|Puzzle|-----|# 1|A1 2)\n",
        ],
        1..12,
    )) {
        let text = pieces.concat();
        let found = |text: String| {
            let records = read_all(text, Options::default().prefer(Prefer::Solution));
            records.map_err(|error| error.to_string())
        };
        prop_assert_eq!(found(text.clone()), found(text.replace('\r', "").replace('\n', " \n")));
    }

    #[test]
    fn no_text_makes_the_readers_panic(pieces in prop::collection::vec(pieces(), 0..30)) {
        prop_assert!(!read(pieces.concat()).is_empty());
    }

    #[test]
    fn no_bytes_make_the_readers_panic(bytes: Vec<u8>) {
        prop_assert!(!read(bytes).is_empty());
    }

    #[test]
    fn no_slip_in_a_digit_leaves_a_true_square(
        format in select(Format::ALL[..5].to_vec()),
        place: Index,
        slip in "[0-9a-zA-Z.,;|?-]{0,2}",
    ) {
        let mut text = format.spell(&SOLUTION.parse().unwrap());
        let (at, digit) = text.match_indices(char::is_numeric).nth(place.index(81)).unwrap();
        prop_assume!(!slip.contains(digit));
        text.replace_range(at..=at, &slip);
        for record in read_all(text.as_str(), Options::default()).unwrap_or_default() {
            prop_assert!(!record.table().is_ok_and(|table| is_valid_table(&table)), "{}", text);
        }
    }
}
