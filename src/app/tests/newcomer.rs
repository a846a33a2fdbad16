//! What is shown to someone who is new to the game, or to this release.

use macroquad::math::vec2;

use super::prelude::*;
use crate::logic::gems::Tool;
use crate::logic::workshop::Blueprint;
use crate::platform::Effect;
use crate::save::tests::Memory;
use crate::ui::input::Key;
use crate::ui::target::Look;

#[test]
fn an_empty_save_sees_only_the_games_and_is_two_taps_from_a_board() {
    for size in [WIDE, PHONE] {
        let game = Driver::new(size);
        assert_eq!(game.targets().count(), 4 * 2 + 2);
        assert_eq!(game.targets().filter(|target| target.look == Look::Primary).count(), 1);
        assert!(!game.shows(Text::NextToCraft));
        let ways = [
            (Route::ChipsLevels, None),
            (Route::GemsModes, None),
            (Route::TicTacToeSetup, Some(Text::Start)),
            (Route::Expedition, None),
        ];
        for (home, second_tap) in ways {
            let mut game = Driver::new(size);
            game.tap(Continue(home));
            if let Some(button) = second_tap {
                game.tap(button);
            }
            assert!(game.targets().any(|target| is_cell(&target.action)), "{home:?}");
        }
    }
}

#[test]
fn three_levels_lead_to_a_tool_that_is_used_at_once() {
    let mut game = Driver::new(PHONE);
    game.tap(Continue(Route::ChipsLevels)).solve_chips();
    assert!(
        game.shows_with(Text::WinMoreToCraft, &[&2, &english(Text::Hammer)])
            && game.find(Text::CraftIt).is_none()
    );
    for _ in 0..2 {
        game.tap(Text::NextLevel).solve_chips();
    }
    game.tap(Text::CraftIt);
    game.fill(&game.profile().workshop.level(Blueprint(Tool::Hammer)));
    game.tap(Text::TryInQuest);
    assert!(game.shows(Text::TeachTool));
    game.tap(TakeTool(Tool::Hammer)).tap(pos(3, 3));
    assert_eq!(game.gems().now().turn, 1);
    game.tap(Back);
    assert!(game.find(Route::Workshop).is_some() && game.find(Route::Today).is_some());
}

#[test]
fn a_player_from_the_first_release_hears_the_news_once() {
    for size in [WIDE, SMALLEST, vec2(568.0, 320.0)] {
        let mut game =
            Driver::on(Memory::holding(include_str!("../../../tests/fixtures/save-v1-late.json")), size);
        while game.route() != Route::Menu {
            game.key(Key::Escape);
        }
        game.reload();
        game.look("news");
        assert!(game.shows(Text::News));
        game.key(Key::Escape);
        game.reload();
        assert!(!game.shows(Text::News));
    }
}

#[test]
fn what_happens_behind_a_dialog_is_spoken_once_it_has_closed() {
    let late = Save::from_json(include_str!("../../../tests/fixtures/save-v1-late.json")).unwrap();
    let mut game = Driver::at(Route::Menu, late, WIDE);
    game.restart_slowly();
    let last_words = |game: &Driver| {
        game.effects.iter().rev().find_map(|effect| match effect {
            Effect::Announce { text, .. } => Some(text.clone()),
            _ => None,
        })
    };
    assert!(last_words(&game).unwrap().contains(english(Text::News)), "{:?}", last_words(&game));
    game.key(Key::Escape);
    assert!(
        last_words(&game).unwrap().contains(&english_with(Text::CanCraft, &[&english(Text::Magnet)])),
        "{:?}",
        last_words(&game)
    );
}
