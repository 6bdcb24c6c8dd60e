//! Marking: `check --puzzle`, and the gradebook.

use std::fs::{self, File};
use std::io::Write;

use serde_json::{Value, json};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::{PUZZLE, SOLUTION, run};

/// A true square that is not the solution of `PUZZLE`.
const OTHER: &str =
    "172549683645873219389261745496327851813456972257198436964715328731682594528934167";

fn rows(line: &str) -> String {
    let row = |row: &[u8]| row.iter().map(|&cell| format!("{} ", cell as char)).collect::<String>();
    line.replace('.', "0").as_bytes().chunks(9).map(|cells| row(cells) + "\n").collect()
}

fn class() -> Vec<(&'static str, String)> {
    vec![
        ("=sum(a1).txt", rows(&SOLUTION.replacen('7', ".", 1))),
        ("both.txt", format!("Given\n{}\nMine\n{}", rows(PUZZLE), rows(SOLUTION))),
        ("eight.txt", rows(&SOLUTION[..72])),
        ("empty.txt", String::new()),
        ("letter.txt", rows(&SOLUTION.replacen('7', "T", 1))),
        ("other.txt", rows(OTHER)),
        ("slip.txt", rows(&SOLUTION.replacen('7', "6", 1))),
        ("student.txt", format!("A. Student\n20261234\n\n{}", rows(SOLUTION))),
        ("twice.txt", format!("{}\n{}", rows(SOLUTION), rows(SOLUTION))),
        ("two.txt", format!("{}\n{}", rows(SOLUTION), rows(OTHER))),
        ("untouched.txt", rows(PUZZLE)),
    ]
}

/// The gradebook of a path, with that path taken out of its names.
fn gradebook(path: &std::path::Path, args: &[&str]) -> (i32, String) {
    let path = path.to_str().unwrap();
    let done = run(&[&["grade", path], args].concat(), "");
    (done.code, done.stdout.replace(&format!("{path}/"), "").replace(&format!("{path}\\"), ""))
}

#[test]
fn a_folder_and_its_archive_get_one_row_for_each_file() {
    let folder = TempDir::new().unwrap();
    let (files, archive) = (folder.path().join("class"), folder.path().join("class.zip"));
    fs::create_dir(&files).unwrap();
    let mut zip = zip::ZipWriter::new(File::create(&archive).unwrap());
    for (name, text) in class() {
        fs::write(files.join(name), &text).unwrap();
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let (code, marks) = gradebook(&files, &["--puzzle", PUZZLE]);
    assert_eq!((code, marks.clone()), gradebook(&archive, &["--puzzle", PUZZLE]));
    assert_eq!(code, 2);
    insta::assert_snapshot!("with_the_puzzle", marks);
    insta::assert_snapshot!("without_the_puzzle", gradebook(&files, &[]).1);
}

#[test]
fn a_name_never_becomes_a_formula() {
    let done = run(&["grade", "--", "=1+1", "@a", "-b", " +c", "a\u{202e}b"], "");
    let names: Vec<_> = done.stdout.lines().skip(1).map(|row| row.split(',').next()).collect();
    assert_eq!(names, ["'=1+1", "'@a", "'-b", "' +c", r"a\u{202e}b"].map(Some));
}

#[test]
fn an_earlier_gradebook_among_the_files_is_not_marked() {
    let folder = TempDir::new().unwrap();
    let marks = folder.path().join("marks.csv");
    fs::write(folder.path().join("a.txt"), SOLUTION).unwrap();
    for _ in 0..2 {
        assert_eq!(gradebook(folder.path(), &["-o", marks.to_str().unwrap()]).0, 0);
        assert_eq!(fs::read_to_string(&marks).unwrap().lines().count(), 2);
    }
}

#[test]
fn a_true_square_must_keep_the_givens() {
    let input = format!("{SOLUTION}\n{OTHER}\n");
    assert_eq!(run(&["check"], &input).stdout, "yes\nyes\n");
    assert_eq!(run(&["check", "--puzzle", "assignment.txt"], &input).stdout, "yes\nno\n");
    let labelled = format!("puzzle,solution\n{PUZZLE},{SOLUTION}\n{PUZZLE},{OTHER}\n");
    assert_eq!(run(&["check"], &labelled).stdout, "yes\nno\n");
}

#[test]
fn json_names_the_changed_givens_and_offers_no_mend_that_changes_one() {
    let json = |puzzle: &str, grid: &str| -> Value {
        serde_json::from_str(&run(&["check", "--json", "--puzzle", puzzle, grid], "").stdout)
            .unwrap()
    };
    let slip = SOLUTION.replacen('7', "6", 1);
    let mend = &json(PUZZLE, &slip)["mend"];
    assert_eq!(
        [&mend["kind"], &mend["cells"], &mend["digit"]],
        [&json!("change"), &json!(["r1c1"]), &json!(7)]
    );
    assert_eq!(json(&PUZZLE.replacen('.', "6", 1), &slip)["mend"], Value::Null);
    let changed = &json(&PUZZLE.replacen('.', "6", 1), SOLUTION)["problems"][0];
    assert_eq!([&changed["kind"], &changed["cells"]], [&json!("given"), &json!(["r1c1"])]);
}

#[test]
fn an_unreadable_file_has_its_json_object() {
    let done = run(&["check", "--json", "submissions/03.txt"], "");
    let object: Value = serde_json::from_str(&done.stdout).unwrap();
    assert_eq!(
        (done.code, &object["file"], &object["status"]),
        (2, &json!("submissions/03.txt"), &json!("error"))
    );
}

#[test]
fn the_puzzle_must_be_one_puzzle_with_a_solution() {
    for (puzzle, cause) in
        [("levels.txt", "one puzzle"), ("miscopied.txt", "no solution"), ("missing", "missing")]
    {
        let done = run(&["grade", "--puzzle", puzzle, "submissions"], "");
        assert!(
            done.code == 2 && done.stdout.is_empty() && done.stderr.contains(cause),
            "{done:?}"
        );
    }
}
