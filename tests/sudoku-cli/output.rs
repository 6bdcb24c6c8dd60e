//! Nothing is lost on the way out.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::{PUZZLE, SOLUTION};

fn program(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-cli"));
    command.current_dir(folder).args(args);
    command
}

#[test]
fn the_file_that_is_stdin_is_replaced_only_if_all_of_it_was_read() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("list.txt");
    let damaged = format!("{PUZZLE}\n{}\n", &PUZZLE[1..]);
    let sound = format!("{PUZZLE}\n");
    for (before, after, code) in
        [(&damaged, damaged.clone(), 2), (&sound, format!("{SOLUTION}\n"), 0)]
    {
        fs::write(&path, before).unwrap();
        let mut solve = program(folder.path(), &["solve", "-o", "list.txt"]);
        let done = solve.stdin(File::open(&path).unwrap()).output().unwrap();
        assert_eq!((done.status.code(), fs::read_to_string(&path).unwrap()), (Some(code), after));
    }
}

#[test]
fn output_is_never_appended_to_its_own_input() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("list.txt");
    fs::write(&path, PUZZLE).unwrap();
    for input in ["list.txt", ".", "-"] {
        let mut solve = program(folder.path(), &["solve", input]);
        solve.stdin(File::open(&path).unwrap());
        let done =
            solve.stdout(File::options().append(true).open(&path).unwrap()).output().unwrap();
        assert!(String::from_utf8(done.stderr).unwrap().contains("also an input"), "{input}");
        assert_eq!(
            (done.status.code(), fs::read_to_string(&path).unwrap()),
            (Some(2), PUZZLE.into())
        );
    }
}

#[test]
fn a_folder_may_hold_the_new_file_that_takes_its_answers() {
    let folder = TempDir::new().unwrap();
    let answers = folder.path().join("answers.txt");
    fs::write(folder.path().join("a.txt"), PUZZLE).unwrap();
    let mut solve = program(folder.path(), &["solve", "."]);
    assert!(solve.stdout(File::create(&answers).unwrap()).status().unwrap().success());
    assert_eq!(fs::read_to_string(answers).unwrap(), format!("{SOLUTION}\n"));
}

#[test]
fn a_run_that_is_killed_leaves_no_file_behind() {
    let folder = TempDir::new().unwrap();
    let mut solve = program(folder.path(), &["solve", "-o", "out.txt"]);
    let mut child = solve.stdin(Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the program is at work by the time that this returns.
    let puzzles = format!("{PUZZLE}\n").repeat(5000);
    child.stdin.as_mut().unwrap().write_all(puzzles.as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
