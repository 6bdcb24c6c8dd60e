//! Other sizes and variants on the full screen.

use super::*;

/// An open game of a kind, on a puzzle that states its rules.
fn playing(solo_id: &str) -> Player {
    let mut player = Player::with(None, Theme::MONO);
    player.send(&Event::Paste(solo_id.into())).press("\n");
    if player.shows("anyway") {
        player.press("\n");
    }
    player
}

#[test]
fn each_kind_is_drawn_with_its_own_walls_and_digits() {
    for (name, id) in
        [("4x4", "2x2:1e2b3e4"), ("6x6", "2x3:1a3b6c1b2f6e3b5f4"), ("x", "3x3x:1i2i3i4zx")]
    {
        let mut player = playing(id);
        insta::assert_snapshot!(name, player.press("f").screen());
        for (width, height) in [(62, 21), (250, 70)] {
            assert!(player.resize(width, height).shows("digits left"));
        }
    }
}

#[test]
fn the_cursor_and_the_digits_keep_to_a_small_board() {
    let mut player = playing("2x2:1e2b3e4");
    assert!(player.press("hhk").shows("D4  4, preset"));
    assert!(player.press("\t5").shows("A2  empty") && player.shows("rows A"));
}

#[test]
fn the_menu_sets_the_kind_of_new_games_and_best_times() {
    let mut player = Player::with(None, Theme::MONO);
    assert!(player.press("→→").shows("◂ 4x4 ▸") && player.press("\n").shows("Easy 4x4"));
    assert!((0..100).any(|_| player.press("i").shows("You are WIN~")));
    assert!(player.press("\n").shows("best 0:00") && !player.press("←").shows("best 0:00"));
    assert!(player.click_on("Type in").press("123456").shows("B1  empty"));
}
