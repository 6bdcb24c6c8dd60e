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
    assert_eq!(texts(sheet, false).concat(), format!("{title}1No. 1 · easy{givens}"));
    assert_eq!(texts(key, false).concat(), format!("{title}2AnswersNo. 1 · easy{SOLUTION}"));
    assert_eq!(texts(key, true).concat(), format!("{title}{givens}"));
}

#[test]
fn a_pdf_has_the_pages_and_paper_asked_for() {
    let seven = format!("{PUZZLE}\n").repeat(7);
    for (args, pages, size) in [
        (&[][..], 3, "595.28 841.89"),
        (&["--per-page", "1", "--no-key"], 7, "595.28 841.89"),
        (&["--per-page", "2", "--paper", "Letter"], 5, "612 792"),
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
    assert!(
        texts(&files[0].1, false).concat().ends_with(&format!("AnswersNo. 2 · easy{SOLUTION}"))
    );
}

#[test]
fn what_cannot_be_printed_is_refused_by_name_and_nothing_is_written() {
    let too_many = format!("{SOLUTION}\n").repeat(5001);
    for (name, title, input, cause) in [
        ("a.pdf", "Łódź", PUZZLE, "`Ł` (U+0141)"),
        ("a.svg", "a\u{7}b", PUZZLE, "U+0007"),
        ("a.svg", &"long ".repeat(40), PUZZLE, "too long"),
        ("a.png", "Sudoku", PUZZLE, ".pdf or .svg"),
        ("a.pdf", "Sudoku", "prose", "no puzzle to print"),
        ("a.pdf", "Sudoku", &too_many, "at most 5000"),
    ] {
        let (done, files) = print(name, &["--title", title], input);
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
