//! No bytes make the save reader panic, and whatever it reads can be played and written back.

#![no_main]

use sudoku_game::game::{Action, Hint};
use sudoku_game::save::{Event, Save};

const PUZZLE: &str =
    "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    play(bytes);
    // Mutation seldom finds the JSON around a log, so the lines are also tried as its events.
    let text = String::from_utf8_lossy(bytes);
    let log: Vec<_> = text.lines().map(|event| format!(r#"[1,"{event}"]"#)).collect();
    let log = log.join(",");
    play(format!(r#"{{"version":1,"puzzle":"{PUZZLE}","source":"","log":[{log}]}}"#).as_bytes());
});

fn play(json: &[u8]) {
    let Ok(mut save) = Save::read(json) else { return };
    assert!(!save.game().position().review().to_string().is_empty());
    if let Some(hint) = Hint::new(save.game().position()) {
        let event = Event::Action(Action::Play(hint.advice().clone()));
        save.record(save.played(), event).expect("a hint can be followed");
    }
    assert_eq!(Save::read(save.to_json().as_bytes()), Ok(save));
}
