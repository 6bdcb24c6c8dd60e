//! `sudoku-cli`, end to end: a file for each command.

mod assignment;

use std::path::{Path, PathBuf};

/// What a run of the program left behind.
#[derive(Debug, PartialEq, Eq)]
struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

fn tests_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests")
}

/// Runs the program in the folder of example files, with `input` on stdin.
fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_sudoku-cli"));
    command.current_dir(tests_folder().join("examples")).args(args).write_stdin(input.as_ref());
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}
