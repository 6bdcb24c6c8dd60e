//! Each judgement of the readers, on both sides of the point where it turns.

use super::*;

const NOTHING: &str = "no grid or table of numbers was found";
const TEN_ROWS: &str = "the table has 10 rows, not 9";

fn below_grid(line: &str) -> String {
    format!("{}{line}\n", spaced(SOLUTION))
}

fn apart_from_grid(text: &str) -> String {
    format!("{text}\n\n{}", spaced(SOLUTION))
}

#[test]
fn a_line_under_a_grid_is_a_row_unless_it_is_words() {
    let rows = [
        "1 2 a",
        "1 2 3 4 5 6 seven",
        "1 2 3 4 5 6 7 eight a b",
        "1234",
        "12345ab89",
        "1.234567",
        "12 345 678",
        "1234 56a89",
        "12.5",
        "1,2,3,four,,,,",
        "a,,,,,,,,1",
        "a,,,,,,,,",
        "a,b,1,2,,,,",
        "1,two,2,,,,,,",
        "r1: 1 2 3 4 5 6 a",
        "grid: 1 2 3 4 5 6 7",
        "Row 1: 1234567",
        "1) 1 2 3 4 5 6 7 8 a",
        "1 2 3 % four five six",
        "0 0 0 0 0 0 0 0 0 0 0",
        ". . . . . . . .",
        "1/2/345",
        "1 /2/34",
    ];
    assert_all_read(&[TEN_ROWS], rows.map(below_grid));
    let prose = [
        "1 a",
        "1 2 3 4 5 six",
        "1 2 3 4 5 6 seven a b",
        "1234abc89",
        "1234ab78",
        "1234a67",
        "123456789ab",
        "12a4 56a89",
        "1 数独 2",
        "a,b,,,,,,",
        "1,two,,,,,,,",
        "no,,,,,,",
        "best: 1 2 3 4 5 a b",
        "best: 1 2 3 4 5",
        "1) 1 2 3 4 5 six and eight",
        "2024/03/05",
        "05.03.2024",
        "5/3/24",
        "one two three four five six seven eight nine",
        ". . . . . . .",
        "~ ~ ~ ~ ~ ~ ~ ~ ~",
        ". . . . - . . . .",
        "- - - - - - - - - -",
        "...... ...... ......",
        r"\hline",
    ];
    assert_all_read(&[SOLUTION], prose.map(below_grid));
}

#[test]
fn a_few_numbers_apart_from_a_grid_are_a_table_only_from_five() {
    let few = ["9", "9 9", "1 2\n3 4", "[1, 2, 3, 4, 5, 6, 7, 8, 9]", "[[1, 2, 3], [4, 5, 6]]"];
    assert_all_read(&[SOLUTION], few.map(apart_from_grid));
    assert_all_read(&["the table has 2 rows, not 9", SOLUTION], [apart_from_grid("1 2\n3 4 5")]);
    assert_eq!(read("9"), [NOTHING]);
    assert_eq!(read("9 9"), ["the table has 1 row, not 9"]);
    assert_eq!(read("1\n".repeat(9)), ["row 1 has 1 entry, not 9"]);
    let matrix = |width| format!("[{}]", format!("{};", " 1".repeat(width)).repeat(4));
    assert_eq!(read(apart_from_grid(&matrix(9))), [SOLUTION]);
    assert_eq!(read(apart_from_grid(&matrix(10))), ["the table has 4 rows, not 9", SOLUTION]);
}

#[test]
fn a_few_cells_beside_a_grid_are_remarks_and_four_are_a_list() {
    let (three, four) = ("A1 1\nA2 2\nA3 3", "A1 1\nA2 2\nA3 3\nA4 4");
    assert_eq!(read(apart_from_grid(three)), [SOLUTION]);
    assert_eq!(read(apart_from_grid(four)), [&format!("{:.<81}", "1234"), SOLUTION]);
    assert_eq!(read(three), [format!("{:.<81}", "123")]);
    assert_eq!(lines_of(format!("\n{four}\n{PUZZLE}\n{four}")), [2, 6, 7]);
    for remark in ["Set 12", "a b c d1", "No 12345", "--", "1 2 3"] {
        let found = read(format!("{remark}\n\n{four}"));
        assert_eq!(found[0].contains("is not a cell"), remark == "1 2 3", "{remark}: {found:?}");
    }
    assert!(read(format!("{four}\nA5 is hard to find"))[0].starts_with("`A5 is hard"));
}

#[test]
fn bands_are_joined_only_up_to_nine_wide_rows() {
    let part = |rows: std::ops::Range<usize>| spaced(&SOLUTION[9 * rows.start..9 * rows.end]);
    let shape = |count| format!("the table has {count} rows, not 9");
    assert_eq!(read([part(0..5), part(5..9)].join("\n")), [SOLUTION]);
    assert_eq!(read([part(0..5), part(4..9)].join("\n")), [shape(5), shape(5)]);
    assert_eq!(read([part(0..7), "1 2 3 4 5 6\n".repeat(2)].join("\n")), [shape(7), shape(2)]);
    assert_eq!(
        read([part(0..7), "1 2 3 4 5 6 7\n".repeat(2)].join("\n")),
        ["row 8 has 7 entries, not 9"]
    );
    assert_eq!(read([part(0..4), part(5..9)].join("no idea\n")), ["row 5 has 1 entry, not 9"]);
    assert_eq!(read([part(0..4), part(4..9)].join("no idea\n\n")), [shape(4), shape(5)]);
    assert_eq!(read([part(0..4), part(4..9)].join("\nno idea\n")), [shape(4), shape(5)]);
    assert_eq!(read([part(0..8), part(0..9), part(0..1)].join("====\n")), [shape(18)]);
}

#[test]
fn among_grids_a_line_up_to_three_rows_are_each_a_record() {
    let after_line = |count| read(format!("{PUZZLE}\n{}", "1 2 3\n".repeat(count)));
    assert_eq!(after_line(3)[1..], ["the table has 1 row, not 9"; 3]);
    assert_eq!(after_line(4)[1..], ["the table has 4 rows, not 9"]);
    assert_eq!(read(format!("{PUZZLE}\n,,,,,,,,\n{PUZZLE}")), [PUZZLE; 2]);
}

#[test]
fn a_long_word_is_a_grid_if_it_is_nearly_all_cells() {
    let named = |word: &str| read(format!("name {word}")).concat();
    assert_eq!(named(&SOLUTION[..44]), NOTHING);
    assert_eq!(named(&SOLUTION[..45]), "the line has 45 cells, not 81");
    assert!(named(&format!("{:a>81}", &SOLUTION[8..])).starts_with("r1c1 holds `a`"));
    assert_eq!(named(&format!("{:a>81}", &SOLUTION[9..])), NOTHING);
    assert_eq!(named(&".".repeat(81)), ".".repeat(81));
    assert_eq!(named(&".".repeat(80)), NOTHING);
    assert_eq!(named(&format!("{:-^71}", "12")), NOTHING);
    assert_eq!(named(&format!("{:-^72}", "12")), "the line has 72 cells, not 81");
    assert_eq!(named(&format!("{SOLUTION}a")), "the line has 82 cells, not 81");
    assert_eq!(named(&format!("{SOLUTION}ab")), SOLUTION);
    assert_eq!(named(&format!("{SOLUTION}a1")), "the line has 83 cells, not 81");
    assert_eq!(named(&format!("a{}ab", &SOLUTION[1..])), "the line has 83 cells, not 81");
    assert_eq!(named(&SOLUTION.repeat(9)), "the line has 729 cells, not 81");
    assert_eq!(read(format!("{}\n{}", "1 ".repeat(41), "1 ".repeat(41))).len(), 2);
    assert_eq!(read(format!("{}\n{}", "1 ".repeat(40), "1 ".repeat(40))).len(), 1);
}

#[test]
fn a_sign_is_a_blank_only_in_nine_cells_or_more() {
    let with = |count: usize, sign| joined(&format!("{:.<81}", &SOLUTION[..81 - count]), sign, " ");
    for sign in ["x", "-1", "12"] {
        assert_eq!(read(with(9, sign)), [format!("{:.<81}", &SOLUTION[..72])], "{sign}");
        assert!(read(with(8, sign))[0].starts_with(&format!("r9c2 holds `{sign}`")), "{sign}");
    }
    for sign in ["21", "11", "-2"] {
        assert!(read(with(9, sign))[0].starts_with("r9c1 holds"), "{sign}");
    }
    assert!(read(with(9, "12").replacen('7', "0", 1))[0].starts_with("r9c1 holds `12`"));
}

#[test]
fn labels_must_count_in_order_and_be_marked() {
    let pandas = format!(",0,1,2,3,4,5,6,7,8\n{}", rows(SOLUTION, "", "°,@,@,@,@,@,@,@,@,@"));
    assert_eq!(read(pandas.replace("\n4,", "\n5,")), ["row 1 has 10 entries, not 9"]);
    assert_eq!(read(pandas.replacen(",8\n", ",9\n", 1)), [TEN_ROWS]);
    assert_eq!(read(pandas.replacen(",8\n", ",8,1\n", 1)), [TEN_ROWS]);
    assert_eq!(read(format!("{pandas},0,1,2,3,4,5,6,7,8\n")), [SOLUTION]);
    let lettered = rows(SOLUTION, "", "¶ @ @ @ @ @ @ @ @ @");
    assert_eq!(read(lettered.replace('E', "F")), ["row 1 has 10 entries, not 9"]);
    let nine_wide = rows(SOLUTION, "", "§,@,@,@,@,@,@,@,@\n").replace("\n\n", "\n");
    assert!(read(format!(",a,b,c,d,e,f,g,h,i\n{nine_wide}"))[0].starts_with("1736"));
    let (count, boxed) = ("1 2 3 4 5 6 7 8 9\n", rows(SOLUTION, "", "| @ @ @ | @ @ @ | @ @ @ |"));
    assert_eq!(read([count, &boxed, count].concat()), [SOLUTION]);
    let ends_in_count = format!("{}123456789", &SOLUTION[..72]);
    assert_eq!(read(format!("{count}-----\n{}", spaced(&ends_in_count))), [ends_in_count]);
    let sparse = format!("{:.<81}", "1");
    assert_eq!(read(rows(&sparse, "", "Row §,@,@,@,@,@,@,@,@,@")), [sparse]);
    let letters = "a b c d e f g h i\n";
    assert_eq!(read([letters, &spaced(SOLUTION), letters].concat()), [SOLUTION]);
    assert_eq!(read([letters, &spaced(SOLUTION)].concat().repeat(2)), [SOLUTION; 2]);
    assert_eq!(read([letters, letters, &spaced(SOLUTION)].concat()), [SOLUTION]);
    assert_all_read(
        &[SOLUTION],
        [
            rows(SOLUTION, "", "§ | @ @ @ | @ @ @ | @ @ @ | §"),
            format!("one,two,three,four,five,six,seven,eight,nine\n{}", joined(SOLUTION, "", ",")),
            rows(SOLUTION, "", "Row §,@,@,@,@,@,@,@,@,@"),
            format!("1 2 3 4 5 6 7 8 9\n{}", rows(SOLUTION, "", "§ @ @ @ @ @ @ @ @ @")),
            format!("1 2 3 4 5 6 7 8 9\n-----\n{}", spaced(SOLUTION)),
            rows(SOLUTION, "", "menu item | @ @ @ | @ @ @ | @ @ @ | quit now"),
        ],
    );
    let tenth =
        ["| @ @ @ | @ @ @ | @ @ @ | 5", "55 | @ @ @ | @ @ @ | @ @ @ |", "§ @ @ @ @ @ @ @ @ @ "];
    assert_all_read(
        &["row 1 has 10 entries, not 9"],
        tenth.map(|pattern| rows(SOLUTION, "", pattern)),
    );
}

#[test]
fn a_header_places_a_grid_whose_edges_are_empty() {
    let cells = PUZZLE.char_indices().map(|(at, c)| if matches!(at % 9, 0 | 8) { '.' } else { c });
    let grid: String = cells.collect();
    let body = rows(&grid, "", ",@,@,@,@,@,@,@,@,@,,");
    assert_eq!(read(format!(",A,B,C,D,E,F,G,H,I,,\n{body}")), [grid.as_str()]);
    assert!(read(body)[0].starts_with("an edge of the grid is empty"));
}

#[test]
fn the_edge_of_the_sheet_places_a_grid_that_touches_it() {
    let without = |column| -> String {
        PUZZLE.char_indices().map(|(at, c)| if at % 9 == column { '.' } else { c }).collect()
    };
    for (column, pattern) in [(8, "@,@,@,@,@,@,@,@,@,,"), (0, ",,@,@,@,@,@,@,@,@,@")] {
        assert_eq!(read(rows(&without(column), "", pattern)), [without(column)]);
    }
    assert_eq!(read(",,1,2,3,,,,,,\n".repeat(9)), ["row 1 has 3 entries, not 9"]);
    let sparse = format!("{:.<81}", "1.2.....34");
    assert_eq!(read(rows(&sparse, "", "@,@,@,@,@,@,@,@,@,")), [sparse]);
    let shifted = joined(PUZZLE, "", ",").replacen("\n5,4,", "\n5,4,,", 1);
    assert_eq!(read(shifted), ["row 2 has 10 entries, not 9"]);
}

#[test]
fn a_solution_belongs_to_a_puzzle_if_it_keeps_most_of_its_givens() {
    let puzzle = format!("{:.<81}", &SOLUTION[..4]);
    let count = |start: &str| read(format!("{puzzle}\nSolution\n{start}{}", &SOLUTION[4..])).len();
    assert_eq!([count("7361"), count("7311")], [1, 2]);
    assert_eq!(read_solutions(format!("{PUZZLE}\nSolution\n{SOLUTION}")), [PUZZLE, SOLUTION]);
    assert_eq!(read(format!("{SOLUTION}\nSolution\n{SOLUTION}")), [SOLUTION; 2]);
    let with_remark = format!("{}\nSolution\nas promised\n{}", spaced(PUZZLE), spaced(SOLUTION));
    assert_eq!(read(with_remark), [PUZZLE]);
}

#[test]
fn only_sections_after_a_puzzle_are_skipped() {
    let under = |heading: &str| format!("{heading}\n{}", spaced(SOLUTION));
    assert_eq!(read(under("[Notes]")), [SOLUTION]);
    assert_eq!(
        read(under("[Puzzle]") + "[Notes]\n" + &format!("{PUZZLE}\n").repeat(3)),
        [SOLUTION]
    );
    assert_eq!(read(under("[Puzzle]") + &under("[My notes]") + SOLUTION), [SOLUTION]);
    for heading in ["[abc]", "[No. 2]", "[Puzzle]"] {
        assert_eq!(read(under("[Puzzle]") + &under(heading)), [SOLUTION; 2], "{heading}");
    }
}

#[test]
fn a_header_outlasts_remarks_and_gives_way_to_another() {
    let row = format!("{PUZZLE},{SOLUTION}\n");
    assert_eq!(read(format!("solution,puzzle\nunits,none\n{row}")), [SOLUTION]);
    assert_eq!(read(format!("some,title\nsolution,puzzle\n{row}")), [SOLUTION]);
    assert_eq!(read(format!("solution,puzzle\n{row}solution,puzzle\n{row}")), [SOLUTION; 2]);
    assert_eq!(read(format!("solution puzzle\n{PUZZLE} {SOLUTION}\nthe end\n")), [SOLUTION]);
    assert_eq!(read(format!("a long solution title\n{PUZZLE} {SOLUTION}\n")), [PUZZLE]);
    assert_eq!(read(format!("puzzle,grid\n12,{SOLUTION}\n")), [SOLUTION]);
    assert_eq!(
        read(format!("puzzle,grid\n,{SOLUTION}\n")),
        ["there is no grid in column `puzzle`"]
    );
    assert_eq!(
        read(format!("puzzle,solution\n1,2\n{row}"))[0],
        "there is no grid in column `puzzle`"
    );
    assert_eq!(read(format!("puzzle,solution\n1,2,3\n\n{row}")), [PUZZLE]);
    assert_eq!(read(format!("Sudoku, week 3\n{}", joined(PUZZLE, "", ","))), [PUZZLE]);
    let cells = spaced(PUZZLE).replace('\n', " ");
    for field in [cells, format!("https://example.org/?s={PUZZLE}")] {
        assert_eq!(read(format!("id;puzzle\n1;{field}\n")), [PUZZLE], "{field}");
    }
}

#[test]
fn a_bracket_in_prose_starts_no_literal() {
    let prose = ["see (1", "a[0", "[see below", "[/code", "x {1", "(1 of", "Time: {1"];
    assert_all_read(&[SOLUTION], prose.map(apart_from_grid));
    let literals = [
        "x = (1",
        "((1",
        "f([1",
        "x <- [1",
        "return [1",
        "x: [1",
        "vec![1",
        "a[] {1",
        "{id: 1",
        "[None",
        "[null",
        "[",
    ];
    assert_all_read(
        &["the bracket that opens here is never closed"],
        literals.map(apart_from_grid),
    );
}

#[test]
fn line_ends_in_a_literal_mark_rows_only_if_they_can() {
    let wrapped = |width: usize| {
        let cell =
            |(at, digit)| format!("{digit},{}", if at % width == width - 1 { "\n" } else { "" });
        format!("[{}]", SOLUTION.char_indices().map(cell).collect::<String>())
    };
    assert_all_read(&[SOLUTION], [1, 9, 12, 27, 81].map(wrapped));
    assert_eq!(read(wrapped(11)), ["the table has 8 rows, not 9"]);
    assert_eq!(read(format!("[{}]", spaced(&SOLUTION[..36]))), ["the table has 4 rows, not 9"]);
    assert_eq!(read(format!("[{}]", spaced(&SOLUTION[..27]))), ["the line has 27 cells, not 81"]);
    let continued = rows(SOLUTION, "", "@ @ @ @...\n@ @ @ @ @ // a comment");
    let keyed = rows(SOLUTION, "", "row§: [@,@,@,@,@,@,@,@,@],");
    let escaped = spaced(SOLUTION).replace('\n', r"\r\n");
    let texts =
        [format!("[{continued}]"), format!("{{{keyed}}}"), format!(r#"["a\\", "{escaped}"]"#)];
    assert_all_read(&[SOLUTION], texts);
}

#[test]
fn lists_and_objects_are_rows_only_if_they_are_wide_enough() {
    assert_eq!(read(below_grid("[1, 2, 3]")), [SOLUTION]);
    assert_eq!(read(below_grid("[1, 2, 3, 4]")), [TEN_ROWS]);
    assert_eq!(read(below_grid("{a: 1, b: 2, c: 3, d: 4}")), [SOLUTION]);
    assert_eq!(read(below_grid(r#"["a", "b", "c", "d"]"#)), [SOLUTION]);
    let across = rows(
        SOLUTION,
        "",
        &format!("{{{}}}", ('A'..='I').map(|c| format!("{c}§: @, ")).collect::<String>()),
    );
    assert_eq!(read(format!("[{across}]")), [SOLUTION]);
    let with_empty_row = format!("{:.>81}", &PUZZLE[9..]);
    let quoted = rows(&with_empty_row, "", "['@','@','@','@','@','@','@','@','@']");
    assert_eq!(read(format!("[{quoted}]")), [with_empty_row]);
}

#[test]
fn only_a_tag_starts_markup_and_scripts_are_not_read() {
    assert_all_read(
        &[SOLUTION],
        ["<3 this", "<me@example.org> wrote", "< a >"].map(apart_from_grid),
    );
    let page = |body: &str| format!(" <p>{body}</p><pre>\n{}</pre>", spaced(SOLUTION));
    let script = format!("<script>\n{}</script>", spaced(PUZZLE));
    assert_all_read(&[SOLUTION], [page(&script), page("123456"), page(&"<br>".repeat(99))]);
    let table =
        format!("<table>{}</table>", rows(SOLUTION, "", &format!("<tr>{}", "<td>@".repeat(9))));
    assert_eq!(read(table.replace('7', "&#55;").repeat(2)), [SOLUTION; 2]);
    assert_eq!(lines_of(format!("<html>\n\n{table}")), [3]);
    assert!(read("<a><!-- never closed")[0].starts_with("the markup is damaged"));
}

#[test]
fn a_solo_id_may_be_a_link_but_not_prose() {
    let id = "3x3db:a1_2z";
    let expected = read(id);
    assert_eq!(expected, ["the line has 29 cells, not 81"]);
    assert_eq!(read(format!("https://example.org/solo.html#{id}")), expected);
    assert_all_read(
        &[NOTHING],
        ["x3:a1", "3y3:a1", "3x3 game:a1", "3x3:", "3x3:two words"].map(String::from),
    );
}

#[test]
fn typography_is_made_plain() {
    let quoted = rows(PUZZLE, "", &["“@”"; 9].join("、"));
    let others = [rows(PUZZLE, "", &["‘@’"; 9].join("\t")), joined(PUZZLE, "–", "\u{200b} ")];
    assert_all_read(&[PUZZLE], [quoted].into_iter().chain(others));
}

#[test]
fn a_document_is_handed_out_in_batches_of_any_size() {
    let text = format!("[{}]", format!("\"{PUZZLE}\",\n").repeat(20));
    for most in [1, 3, 7, 12, 20] {
        let lines = batch_io::Lines::new(std::io::Cursor::new(text.clone()));
        let mut reader = crate::read::Reader::new(lines, Options::default());
        let next = || Some(reader.next_batch(most).unwrap()).filter(|batch| !batch.is_empty());
        let found: Vec<Vec<_>> = std::iter::from_fn(next)
            .take(99)
            .map(|batch| batch.iter().map(|record| record.line()).collect())
            .collect();
        assert_eq!(found, (1..=20).collect::<Vec<u64>>().chunks(most).collect::<Vec<_>>());
    }
}
