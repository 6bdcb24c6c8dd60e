//! The checker exactly as it was set.

use crate::{Run, run, tests_folder};

#[expect(dead_code, reason = "its `main` is not called here")]
#[path = "../../crates/sudoku-core/examples/checker.rs"]
mod example;

#[test]
fn example_files_get_their_answer_and_nothing_else() {
    for (name, count, answer) in [("sudoku", 4, "yes\n"), ("pseudoku", 8, "no\n")] {
        for file in (1..=count).map(|number| format!("{name}_{number}.txt")) {
            let expected = Run { code: 0, stdout: answer.into(), stderr: String::new() };
            assert_eq!(run(&[&file], ""), expected, "{file}");
        }
    }
}

#[test]
fn the_short_example_answers_as_the_program_does() {
    // The second of each is MATLAB text, which the first assignment does not ask for.
    for (name, numbers) in [("sudoku", &[1, 3, 4][..]), ("pseudoku", &[1, 3, 4, 5, 6, 7, 8])] {
        for file in numbers.iter().map(|number| format!("{name}_{number}.txt")) {
            let text =
                std::fs::read_to_string(tests_folder().join("examples").join(&file)).unwrap();
            assert_eq!(example::answer(&text), run(&[&file], "").stdout.trim(), "{file}");
        }
    }
}

#[test]
fn check_exits_1_on_a_no() {
    assert_eq!(run(&["check", "sudoku_1.txt"], "").code, 0);
    assert_eq!(run(&["check", "pseudoku_1.txt"], "").code, 1);
}

#[test]
fn an_unusable_file_is_an_error_that_names_it() {
    let empty = tempfile::NamedTempFile::new().unwrap();
    for file in ["missing.txt", empty.path().to_str().unwrap()] {
        let Run { code, stdout, stderr } = run(&[file], "");
        assert_eq!((code, stdout.as_str()), (2, ""));
        assert!(stderr.contains(file), "{stderr}");
    }
}
