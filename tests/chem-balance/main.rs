//! `chem-balance`, end to end.

mod assignment;
mod check;
mod equations;
mod file;
mod manual;
mod quantities;
mod redox;

use serde_json::Value;

/// What a run of the program left behind.
#[derive(Debug, PartialEq, Eq)]
struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

fn run(args: &[&str]) -> Run {
    run_with_input(args, "")
}

fn run_with_input(args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_chem-balance"));
    let output = command.args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

impl Run {
    /// A run that printed this and nothing else, and succeeded.
    fn printing(stdout: &str) -> Self {
        Self { code: 0, stdout: stdout.into(), stderr: String::new() }
    }

    fn objects(&self) -> Vec<Value> {
        assert_eq!(self.stderr, "", "with --json, all is said on stdout");
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
