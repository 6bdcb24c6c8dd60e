//! `print`, judged by the text in the files that it writes.

use std::fs;

use tempfile::TempDir;

use crate::{PUZZLE, Run, SOLUTION, run};

/// Prints into a new folder, and gives the files there in order of name.
fn print(name: &str, args: &[&str], input: &str) -> (Run, Vec<(String, Vec<u8>)>) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    let done = run(&[&["print", "-o", path.to_str().unwrap()], args].concat(), input);
    let file = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())
    };
    let mut files: Vec<_> = fs::read_dir(folder.path()).unwrap().flatten().map(file).collect();
    files.sort();
    (done, files)
}

/// The contents of an SVG page's text elements, of the bold ones or of all.
fn texts(page: &[u8], only_bold: bool) -> Vec<&str> {
    let elements = str::from_utf8(page).unwrap().lines().filter(|line| line.starts_with("<text"));
    let wanted = elements.filter(|element| !only_bold || element.contains("\"bold\""));
    wanted.map(|element| element.split(['<', '>']).nth(2).unwrap()).collect()
}

#[test]
fn the_key_is_on_its_own_page_with_the_givens_in_bold() {
    let (done, files) = print("week.svg", &["--title", "Zoë <b> & 数独"], PUZZLE);
    let [(second, key), (first, sheet)] = &files[..] else { panic!("{done:?}") };
    assert_eq!([first, second], ["week.svg", "week-2.svg"]);
    assert!(done.code == 0 && done.stderr.contains("week-2.svg"), "{done:?}");
    let (title, givens) = ("Zoë &lt;b&gt; &amp; 数独", PUZZLE.replace('.', ""));
    assert_eq!(texts(sheet, false).concat(), format!("{title}1No. 1easy{givens}"));
    assert_eq!(texts(key, false).concat(), format!("{title}Answers2No. 1{SOLUTION}"));
    assert_eq!(texts(key, true).concat(), format!("{title}AnswersNo. 1{givens}"));
}

#[test]
fn a_pdf_has_the_pages_and_paper_asked_for() {
    let seven = format!("{PUZZLE}\n").repeat(7);
    for (args, pages, size) in [
        (&[][..], 3, "595.28 841.89"),
        (&["--per-page", "1", "--no-key"], 7, "595.28 841.89"),
        (&["--per-page", "2", "--paper", "Letter"], 5, "612 792"),
        (&["--paper", "6x9", "--per-page", "1", "--key-per-page", "4"], 9, "432 648"),
        (&["--paper", "297x210mm", "--per-page", "3"], 4, "841.89 595.28"),
        (&["--bare", "--paper", "3x5in"], 7, "216 216"),
    ] {
        let (done, files) = print("week.PDF", args, &seven);
        let pdf = String::from_utf8_lossy(&files[0].1);
        assert!(done.code == 0 && files.len() == 1 && pdf.starts_with("%PDF-"));
        assert_eq!(pdf.matches(&format!("/MediaBox [0 0 {size}]")).count(), pages, "{args:?}");
    }
}

#[test]
fn a_puzzle_without_one_solution_is_named_and_gets_no_key() {
    let input = format!("{}\n{PUZZLE}\n{}\n", ".".repeat(81), PUZZLE.replacen('.', "9", 1));
    let (done, files) = print("a.svg", &[], &input);
    assert_eq!(done.code, 1);
    assert!(done.stderr.contains("-:1: No. 1 has several solutions, and gets no key"));
    assert!(done.stderr.contains("-:3: No. 3 has no solution, and gets no key"));
    assert!(texts(&files[0].1, false).concat().ends_with(&format!("Answers2No. 2{SOLUTION}")));
}

#[test]
fn a_sorted_book_goes_by_rating_with_a_heading_for_each_level() {
    let made = run(&["generate", "--rating", "4.0..4.9", "--seed", "1"], "").stdout;
    let easier = run(&["generate", "--rating", "2.5..3.0", "--seed", "1"], "").stdout;
    let input = format!("{made}{}\n{PUZZLE}\n{easier}", ".".repeat(81));
    let (done, files) = print("a.svg", &["--sort", "--start", "41", "--no-key"], &input);
    assert!(done.stderr.contains("-:2: No. 44 has several solutions"), "{done:?}");
    let givens = |puzzle: &str| puzzle.trim().replace('.', "");
    let pages: Vec<_> = files.iter().map(|(_, page)| texts(page, false).concat()).collect();
    let expected = [
        format!("SudokuHard2No. 42hardNo. 43hard{}{}", givens(&easier), givens(&made)),
        "Sudoku9×93No. 44several solutions".to_owned(),
        format!("SudokuEasy1No. 41easy{}", givens(PUZZLE)),
    ];
    assert_eq!(pages, expected);
}

#[test]
fn twins_and_repeats_are_named_and_still_printed() {
    let reversed: String = PUZZLE.chars().rev().collect();
    let twin = reversed.replace('1', "x").replace('2', "1").replace('x', "2");
    let one_more_given = PUZZLE.replacen('.', "7", 1);
    let (done, files) =
        print("a.pdf", &[], &format!("{PUZZLE}\n{one_more_given}\n{twin}\n{PUZZLE}\n"));
    assert_eq!((done.code, files.len()), (0, 1));
    assert_eq!(
        done.stderr,
        "note: -:3: No. 3 is a twin of No. 1: the same puzzle, rearranged\n\
         note: -:4: No. 4 is the same puzzle as No. 1\n"
    );
}

#[test]
fn other_kinds_are_printed_with_their_rules_and_keys() {
    let (done, files) = print("a.svg", &["--name-line"], "2x2:3f2_1f1\n");
    let [(_, key), (_, sheet)] = &files[..] else { panic!("{done:?}") };
    let sheet = texts(sheet, false).concat();
    assert!(sheet.contains("Name") && sheet.contains("holds 1 to 4"), "{sheet}");
    assert!(sheet.ends_with("No. 14×4 · easy3211"), "{sheet}");
    assert!(texts(key, false).concat().ends_with("3214413214232341"));
}

#[test]
fn a_size_that_was_inferred_is_told_and_a_search_can_be_bounded() {
    let (done, _) = print("a.pdf", &[], "3 0 0 0\n0 0 0 2\n1 0 0 0\n0 0 0 1\n");
    assert_eq!((done.code, done.stderr.as_str()), (0, "note: -:1: read as 4x4, by its shape\n"));
    let (done, files) = print("a.pdf", &["--max-steps", "1"], "2x2:p\n");
    assert!(done.code == 2 && done.stderr.contains("--max-steps") && files.is_empty(), "{done:?}");
}

#[test]
fn a_bare_board_is_one_file_with_only_its_givens() {
    let (done, files) = print("a.svg", &["--bare"], PUZZLE);
    let [(_, board)] = &files[..] else { panic!("{done:?}") };
    assert_eq!(texts(board, false).concat(), PUZZLE.replace('.', ""));
}

#[test]
fn what_cannot_be_printed_is_refused_by_name_and_nothing_is_written() {
    let too_many = format!("{:.<81}\n", 11).repeat(5001);
    let long = "long ".repeat(90);
    for (name, args, input, cause) in [
        ("a.pdf", &["--title", "数独"][..], PUZZLE, "`数` (U+6570)"),
        ("a.svg", &["--title", "a\u{7}b"], PUZZLE, "U+0007"),
        ("a.svg", &["--title", &long], PUZZLE, "too long"),
        ("a.png", &[], PUZZLE, ".pdf or .svg"),
        ("a.pdf", &[], "prose", "no puzzle to print"),
        ("a.pdf", &[], &too_many, "at most 5000"),
        ("a.pdf", &["--paper", "148x210"], PUZZLE, "as in 148x210mm"),
        ("a.pdf", &["--margin", "12"], PUZZLE, "with its unit"),
        ("a.pdf", &["--margin", "3in", "--gutter", "2in"], PUZZLE, "no room"),
        ("a.pdf", &["--paper", "a6", "--per-page", "30"], PUZZLE, "fewer to a page"),
        ("a.pdf", &["--bare", "--name-line"], PUZZLE, "cannot be used with"),
    ] {
        let (done, files) = print(name, args, input);
        assert!(done.code == 2 && done.stderr.contains(cause) && files.is_empty(), "{done:?}");
    }
}

#[test]
fn pages_left_from_a_longer_run_are_named_and_kept() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a\u{202e}.svg");
    let print = |count: usize| {
        let args = ["print", "--per-page", "1", "--no-key", "-o", path.to_str().unwrap()];
        run(&args, format!("{PUZZLE}\n").repeat(count)).stderr
    };
    fs::write(folder.path().join("another-9.svg"), "").unwrap();
    assert!(!print(5).contains("left from before"));
    assert!(print(4).contains(r"a\u{202e}-5.svg is left from before"));
    fs::remove_file(folder.path().join("a\u{202e}-3.svg")).unwrap();
    let notes = print(1);
    assert!(notes.contains("3 files from") && notes.contains("-2.svg to "), "{notes}");
    assert!(notes.contains("-5.svg are left from before") && !notes.contains('\u{202e}'));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5);
}
