//! `--file`

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, sync, thread};

use crate::{Run, run, run_with_input};

fn read(input: impl Into<Vec<u8>>) -> Run {
    run_with_input(&["--file", "-"], input)
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "# ozone\nO₂ → O₃\n\n,,\n  % hydrogen\n// atoms\n```\nH -> H2";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let saves = [
        text.into(),
        format!("\u{feff}{}\r\n\x1a", text.replace('\n', "\r\n")).into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for bytes in saves {
        assert_eq!(read(bytes), Run::printing("3 O2 -> 2 O3\n2 H -> H2\n"));
    }
}

#[test]
fn every_equation_gets_one_line_and_a_bad_one_stops_nothing() {
    let text = "S + O2 -> SO2 + SO3\n\nQq -> Q\nKF -> K\nO2 -> O3\n";
    let Run { code, stdout, stderr } = read(text);
    let first_words = stdout.lines().filter_map(|line| line.split([' ', ':']).next());
    assert!(first_words.eq(["multiple", "error", "impossible", "3"]), "{stdout}");
    assert!(code == 2 && stderr.starts_with("error: -:3: `Qq` is not"), "{stderr}");

    let objects = run_with_input(&["--json", "--file", "-"], text).objects();
    assert!(objects.iter().map(|object| &object["line"]).eq(&[1, 3, 4, 5]));
    assert!(objects.iter().all(|object| object["file"] == "-"));
}

#[test]
fn a_file_that_cannot_be_used_is_an_error_that_names_the_cause() {
    for (input, stdout, cause) in [
        (b"# nothing\n".to_vec(), "", "no equation"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0".to_vec(), "", "binary"),
        (b"H = H2\nH = H2\n\0\x01\x02\nH = H2".to_vec(), "2 H -> H2\n2 H -> H2\n", "binary"),
        (format!("H = H2\n{}\nH = H2", "H".repeat(1 << 21)).into(), "2 H -> H2\n", "1 MiB"),
        (format!("{}\nH = H2", "H".repeat(1 << 17)).into(), "error\n2 H -> H2\n", "64 KiB"),
    ] {
        let run = read(input);
        assert_eq!((run.code, run.stdout.as_str()), (2, stdout), "{cause}");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
    let missing = run_with_input(&["--file", "missing.txt", "--file", "-"], "H = H2");
    assert_eq!((missing.code, missing.stdout.as_str()), (2, "2 H -> H2\n"));
    assert!(missing.stderr.starts_with("error: missing.txt: "));
}

#[test]
fn a_long_file_keeps_its_order_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["in", "out"].map(|name| folder.path().join(name).display().to_string());
    let lines = |line: fn(u32) -> String| (2..6000).map(line).collect::<String>();
    fs::write(&input, lines(|n| format!("C -> C{n}\n"))).unwrap();
    for threads in ["1", "3"] {
        assert_eq!(run(&["-f", &input, "-o", &output, "--threads", threads]).code, 0);
        assert!(fs::read_to_string(&output).unwrap() == lines(|n| format!("{n} C -> C{n}\n")));
    }
}

#[test]
fn an_input_is_not_lost_to_the_output() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join("homework"), "O2 -> O3\nQq\n");
    fs::write(&path, text).unwrap();
    let program = || Command::new(env!("CARGO_BIN_EXE_chem-balance"));
    let (mut replacing, mut appending) = (program(), program());
    replacing.args(["--file", "-", "-o"]).arg(&path).stdin(fs::File::open(&path).unwrap());
    let end = fs::File::options().append(true).open(&path).unwrap();
    appending.args(["check", "--file"]).arg(&path).stdout(end);
    for mut command in [replacing, appending] {
        assert_eq!(command.output().unwrap().status.code(), Some(2));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_piped_line_is_answered_without_waiting_for_the_next() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chem-balance"));
    command.args(["--file", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = sync::mpsc::channel();
    thread::spawn(move || sender.send(BufReader::new(stdout).lines().next()));
    stdin.write_all(b"O2 -> O3\n").unwrap();
    let answer = answers.recv_timeout(Duration::from_secs(60));
    drop(stdin);
    assert!(child.wait().unwrap().success());
    assert_eq!(answer.unwrap().unwrap().unwrap(), "3 O2 -> 2 O3");
}
