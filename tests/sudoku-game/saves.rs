//! Nothing is ever lost.

use super::*;

const VERSION_1: &str = include_str!("version-1.json");

fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn a_version_1_save_keeps_its_grid_notes_time_and_history() {
    let run = Home::with_save(VERSION_1).resume("");
    assert_eq!(run.board(), starting("706"));
    assert!(run.out.starts_with("Game 1. Puzzle.txt, easy: 4:12 played, 1 hint,"), "{}", run.out);
    assert!(
        run.out.contains("A2 notes 1 3 9. A4 notes 8. A5 notes 1. A6 notes 4 8."),
        "{}",
        run.out
    );
    assert_eq!(Home::with_save(VERSION_1).resume("redo\n").board(), starting("736"));
    assert_eq!(Home::with_save(VERSION_1).resume("undo\nundo\n").board(), starting("709"));
}

#[test]
fn a_version_2_save_keeps_its_start_and_its_colours() {
    let home = Home::with_save(include_str!("version-2.json"));
    let run = home.resume("undo\nundo\nundo\nundo\n");
    assert!(
        run.out.contains("A3 notes 6, green. A4 notes 8. A5 notes 1. A6 notes 4 8."),
        "{}",
        run.out
    );
    assert!(run.out.contains("There is nothing to undo."));
    assert_eq!(run.board(), starting("7"));
}

#[test]
fn a_kill_after_any_prompt_loses_nothing() {
    let home = Home::new();
    kill(home.leave_running("A1 7\nnote A4 18\nA2 3\nA3 6\nundo\n"));
    let run = home.resume("");
    assert!(run.out.contains("A4 notes 1 8."));
    assert_eq!(run.board(), starting("73"));
    assert_eq!(home.resume("redo\n").board(), starting("736"));
    assert_eq!(home.resume(&"undo\n".repeat(4)).board(), PUZZLE);
}

#[test]
fn a_kill_in_the_middle_of_a_script_leaves_a_whole_save() {
    for prompts in [2, 40, 70, 200] {
        let home = Home::new();
        let mut child = home.leave_running(&"A1 1\nA1 2\n".repeat(prompts / 2));
        child.stdin.as_mut().unwrap().write_all("A1 3\nA1 4\n".repeat(500).as_bytes()).unwrap();
        std::thread::yield_now();
        kill(child);
        let run = home.resume("");
        assert!(["2", "3", "4"].map(starting).contains(&run.board()), "{}", run.err);
    }
}

#[test]
fn a_long_game_can_be_undone_to_its_start() {
    let home = Home::new();
    home.play(&format!("quiet\n{}", "A1 1\nA1 2\n".repeat(2500)));
    assert_eq!(
        home.resume(&format!("quiet\n{}board\n", "undo\n".repeat(4999))).board(),
        starting("1")
    );
}

#[test]
fn each_game_has_its_own_save_from_its_first_move_until_it_is_won() {
    let home = Home::new();
    home.play("hint\nq\n");
    assert!(home.run(&["--list"], "").err.contains("no unfinished game"));
    assert_eq!(home.resume("").code, Some(2));
    home.play("A1 1\n");
    home.play("A1 2\nA2 3\n");
    assert_eq!(home.resume("").board(), starting("23"));
    assert_eq!(home.run(&["--resume", "1"], "").board(), starting("1"));
    let listed = home.run(&["--list"], "").out;
    let words = |line: &str| line.split_whitespace().take(3).collect::<Vec<_>>().join(" ");
    assert!(
        listed.lines().map(words).eq(["game level blanks", "1 easy 48", "2 easy 47"]),
        "{listed}"
    );

    home.resume(&solving_moves().concat());
    let mut files: Vec<_> =
        fs::read_dir(home.path("saves")).unwrap().map(|file| file.unwrap().file_name()).collect();
    files.sort();
    assert_eq!(files, ["2.json", "2.lock"]);
    assert!(home.run(&["--resume", "1"], "").err.contains("there is no game `1`"));
}

#[test]
fn two_games_at_once_do_not_harm_each_other() {
    let home = Home::new();
    let running = ["A1 1\n", "A1 2\n"].map(|script| home.leave_running(script));
    let refused = home.resume("A1 3\n");
    assert_eq!(
        (refused.err.as_str(), refused.code),
        ("error: game 2 is open in another window\n", Some(2))
    );
    running.into_iter().for_each(kill);
    for id in ["1", "2"] {
        assert_eq!(home.run(&["--resume", id], "").board(), starting(id));
    }
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_left_untouched() {
    for (json, told) in [
        (&VERSION_1[..200], "1.json: the save is damaged: EOF"),
        ("", "1.json: the save is damaged"),
        (&VERSION_1.replace("\"version\": 1", "\"version\": 3"), "needs a newer sudoku-game"),
    ] {
        let home = Home::with_save(json);
        for run in [home.resume("A1 7\n"), home.run(&["--list"], "")] {
            assert!(run.err.contains(told) && run.code == Some(2), "{}", run.err);
        }
        home.play("A1 7\n");
        assert_eq!(home.resume("").board(), starting("7"));
        assert_eq!(fs::read_to_string(home.path("saves/1.json")).unwrap(), json);
    }
}

#[test]
fn a_folder_that_cannot_be_written_warns_once_and_play_goes_on() {
    let home = Home::new();
    fs::write(home.path("saves"), "a file in the folder's place").unwrap();
    let run = home.play(&solving_moves().concat());
    assert!(run.out.ends_with("You are WIN~\nBYE!!\n"));
    assert!(
        run.err.starts_with("warning: cannot save in saves: ") && run.err.lines().count() == 1,
        "{}",
        run.err
    );
}

#[test]
fn saving_catches_up_once_the_disk_works_again() {
    let home = Home::new();
    fs::write(home.path("saves"), "").unwrap();
    let mut child = home.leave_running("A1 7\n");
    fs::remove_file(home.path("saves")).unwrap();
    child.stdin.take().unwrap().write_all(b"A2 3\n").unwrap();
    child.wait().unwrap();
    assert_eq!(home.resume("").board(), starting("73"));
}

#[test]
fn a_save_deleted_during_play_is_written_again() {
    let home = Home::new();
    let mut child = home.leave_running("A1 7\n");
    fs::remove_dir_all(home.path("saves")).unwrap();
    child.stdin.take().unwrap().write_all(b"A2 3\n").unwrap();
    child.wait().unwrap();
    assert_eq!(home.resume("").board(), starting("73"));
}

#[test]
fn a_kill_while_a_script_runs_ahead_keeps_every_move_that_was_shown() {
    let home = Home::new();
    fs::write(home.path("script"), "A1 1\nA1 2\n".repeat(20_000)).unwrap();
    let script = fs::File::open(home.path("script")).unwrap();
    let mut child =
        home.command(&["puzzle.txt"]).stdin(script).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.by_ref().filter(|line| line.as_ref().unwrap() == PROMPT).nth(500).unwrap().unwrap();
    kill(child);
    let save = sudoku_game::save::Save::read(&fs::read(home.path("saves/1.json")).unwrap());
    assert!((500..40_000).contains(&save.unwrap().events()));
}
