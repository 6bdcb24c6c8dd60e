//! Highlights, colours, wrong notes, and the marks of a hint.

use super::*;

impl Player {
    /// The symbols that have a modifier, in reading order.
    fn symbols_with(&self, modifier: Modifier) -> String {
        let cells = self.frame.content.iter().filter(|cell| cell.modifier.contains(modifier));
        cells.map(|cell| cell.symbol()).collect()
    }

    /// A built-in puzzle, with hints followed until some text shows.
    fn hinted_until(puzzle: &str, text: &str) -> Self {
        let mut player = Self::with(None, Theme::MONO);
        player.click_on("Built-in").click_on(puzzle);
        assert!((0..400).any(|_| player.press("i").shows(text)), "{text}");
        player
    }
}

#[test]
fn any_digit_can_be_highlighted_in_the_entries_and_the_notes() {
    let mut player = Player::new();
    assert_eq!(player.press("s2").symbols_with(Modifier::UNDERLINED), "2");
    assert!(player.shows("▸2 ×8") && player.shows("A1  empty"));
    assert_eq!(player.press("ln2h").symbols_with(Modifier::UNDERLINED), "₂2");
    assert_eq!(player.press("[").symbols_with(Modifier::UNDERLINED), "111");
    assert_eq!(player.press("\x1b").symbols_with(Modifier::UNDERLINED), "");
    assert!(player.shows("A1  empty"), "Esc ends the highlight before it opens the menu");
}

#[test]
fn a_colour_shades_its_cell_and_shows_its_initial() {
    let mut player = Player::with(Some(PUZZLE), Theme::on(0));
    assert!(player.press("oloojj").shows("┏g━━━━┯p━━━━┯"));
    let (x, y) = player.find("g━");
    assert_eq!(player.frame[(x + 2, y + 1)].bg, Color::Indexed(22));
    assert!(player.press("O").shows("┏━━━━━┯━━━━━┯"));
}

#[test]
fn a_check_marks_notes_that_leave_out_the_true_digit() {
    let mut player = Player::new();
    assert!(player.press("fn7c").shows("┏!━━━━┯") && player.shows("notes of A1"));
    assert!(player.press("f").shows("A1  6") && !player.shows("A1  6 7"));
    assert!(player.press("F").shows("A1  6 7"));
}

#[test]
fn a_hint_shows_the_candidates_it_removes_even_in_a_crowded_cell() {
    let mut player = Player::hinted_until("Puzzle 7", "Naked triple");
    let removed = player.press("i").symbols_with(Modifier::CROSSED_OUT);
    insta::assert_snapshot!(
        "crowded",
        format!("{}\ncrossed out: {removed}", player.resize(62, 21).screen())
    );
}

#[test]
fn a_chain_is_shown_in_order_with_true_and_false_told_apart() {
    let mut player = Player::hinted_until("Puzzle 10", "The chain, in order");
    insta::assert_snapshot!("chain_80x24", player.screen());
    insta::assert_snapshot!("chain_120x40", player.resize(120, 40).screen());
}

#[test]
fn a_long_hint_scrolls_to_its_end() {
    let hard = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let mut player = Player::with(Some(hard), Theme::MONO);
    assert!((0..100).any(|_| player.press("i").shows("PgDn for more")));
    assert!(player.shows("Hint 3 of 3"));
    assert!((0..100).any(|_| !player.press("⇟").shows("PgDn")) && !player.shows("Hint 3"));
}
