//! The examples in the manual are what the program really prints.

use std::path::Path;

use crate::{Run, run};

#[test]
fn the_examples_in_the_manual_are_true() {
    let home = Path::new(env!("CARGO_MANIFEST_DIR"));
    // No other test depends on the current folder.
    std::env::set_current_dir(home.join("../../tests/chem-balance")).unwrap();
    trycmd::TestCases::new()
        .register_bin("chem-balance", Path::new(env!("CARGO_BIN_EXE_chem-balance")))
        .case(home.join("README.md"))
        .case(home.join("docs/*.md"));
}

#[test]
fn the_program_describes_itself() {
    let version = format!("chem-balance {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run(&["--version"]), Run::printing(&version));
    for command in ["check", "mass", "amount", "formula", "oxidation", "ionic", "--help"] {
        assert!(run(&[command, "--help"]).stdout.contains("Examples:"), "{command}");
    }
    for args in [&["--man"][..], &["--completions", "bash"], &["--completions", "powershell"]] {
        let text = run(args).stdout.replace('\\', "");
        assert!(text.contains("--acidic") && text.contains("mass"), "{args:?}");
    }
}
