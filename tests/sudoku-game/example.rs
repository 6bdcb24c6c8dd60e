//! The short example plays the assignment as the program does.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../crates/sudoku-game/examples/line_game.rs"]
mod line_game;

use std::path::Path;

use super::*;

fn example(puzzle: &Path, status: &Path, script: &str) -> String {
    let mut out = Vec::new();
    line_game::play(puzzle, status, script.as_bytes(), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn the_example_prints_what_the_program_prints_on_each_of_the_ten_files() {
    let script = "A1 1\nA7 1\nA10 5\nA1 x\nE5 3\nE5 0\nq\n";
    for number in 1..=10 {
        let (home, file) =
            (Home::new(), format!("{}/puzzles/{number}.txt", env!("CARGO_MANIFEST_DIR")));
        assert_eq!(
            example(file.as_ref(), &home.path("status.json"), script),
            home.run(&[&file], script).out
        );
    }
}

#[test]
fn the_example_saves_resumes_and_wins() {
    let (home, moves) = (Home::with_save(""), solving_moves());
    let (puzzle, status) = (home.path("puzzle.txt"), home.path("saves/1.json"));
    fs::remove_file(&status).unwrap();
    example(&puzzle, &status, &moves[..2].concat());
    assert_eq!(home.resume("").board(), starting("73"));
    let won = example(&puzzle, &status, &moves[2..].concat());
    assert!(
        won.ends_with("You are WIN~\nBYE!!\n") && home.play(&moves.concat()).out.ends_with(&won)
    );
    assert!(!status.exists());
}
