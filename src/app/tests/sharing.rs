//! The editor, codes, links and files.

use super::prelude::*;
use crate::logic::chips::tests::monster;
use crate::logic::chips::{Level, Puzzle, STAGES, stage_level};
use crate::platform::Arrival;
use crate::save::tests::veteran;
use crate::ui::input::Key;

#[test]
fn a_puzzle_is_drawn_named_shared_and_deleted() {
    let mut game = Driver::at(Route::MyPuzzles, Save::new(1), WIDE);
    game.tap(Text::NewPuzzle);
    game.drag(game.cell(pos(1, 1)).center(), game.cell(pos(4, 1)).center());
    game.tap(Text::Sketch);
    for at in [pos(0, 0), pos(2, 0)] {
        game.tap(at);
    }
    game.tap(Text::AddToStock);
    assert!(game.profile().chips.own[0].level.stock.is_empty());
    game.tap(pos(2, 0)).tap(pos(1, 0)).tap(Text::AddToStock).tap(EditorMessage::Tab(Tab::Stock));
    assert!(game.shows(Text::NoFilling));
    game.tap(Text::OneMore);
    assert!(game.shows(Text::OneFilling));

    game.tap(Text::More).tap(Text::Rename);
    for character in "My 芯🧩<b>x".chars() {
        game.key(Key::Character(character));
    }
    game.key(Key::Backspace);
    game.key(Key::Enter);
    game.tap(Text::More).tap(EditorMessage::Share);
    let mut friend = Driver::new(PHONE);
    friend.receive(format!("“{}”.", game.copied().to_lowercase()));
    assert_eq!((friend.chips().level.name.as_str(), friend.chips().level.stock_area()), ("My 芯🧩<b>", 4));

    game.tap(Text::More).tap(Text::Delete);
    assert_eq!(game.profile().chips.own.len(), 1);
    game.tap(Text::Delete);
    assert_eq!(game.profile().chips.own, []);
}

#[test]
fn a_browser_takes_the_name_from_its_own_field_and_a_cancel_keeps_the_old() {
    let mut game = Driver::at(Route::Editor(1), veteran(), PHONE);
    game.use_browser();
    for typed in ["小鱼", ""] {
        game.tap(Text::More).tap(Text::Rename);
        game.arrivals.push(Arrival::Typed(typed.into()));
        game.send([]);
        assert_eq!(game.profile().chips.own[0].level.name, "小鱼");
    }
}

#[test]
fn a_link_disturbs_no_game_and_a_bad_one_says_why() {
    let mut game = Driver::at(Route::Chips(Puzzle::Campaign(STAGES[48])), veteran(), WIDE);
    let before = game.profile().clone();
    let code = stage_level(STAGES[3]).to_code();
    game.receive(&code[..code.len() - 4]);
    assert!(game.shows(Text::CodeCut) && *game.profile() == before);
    game.receive(format!("https://example.org/#{code}"));
    assert_eq!(game.chips().level, stage_level(STAGES[3]));
    assert!(
        before.chips.games.iter().all(|kept| game.profile().chips.games.contains(kept))
            && game.profile().gems == before.gems
    );
}

#[test]
fn a_file_dropped_on_the_editor_joins_my_puzzles_and_exports_the_same() {
    let mut game = Driver::at(Route::MyPuzzles, Save::new(1), WIDE);
    game.receive(STAGES[65].file);
    game.tap(Text::More).tap(Text::SaveFile);
    let exported = Level::from_file(&game.exported()).ok();
    assert_eq!(exported, Some(stage_level(STAGES[65])));
}

#[test]
fn a_puzzle_too_hard_to_solve_leaves_the_game_responsive() {
    let mut game = Driver::new(PHONE);
    game.receive(monster().to_code());
    game.tap_now(game.rect(Hint).center());
    game.wait(0.1);
    assert!(game.shows(Text::Searching));
    game.tap_briskly(Pick(0)).tap_briskly(pos(9, 9));
    game.settle();
    assert_eq!((game.chips().placed().len(), game.chips().hints), (1, 0));
}

fn gift(number: u32) -> Level {
    Level { name: format!("Gift {number}"), ..stage_level(STAGES[0]) }
}

#[test]
fn received_puzzles_stay_until_they_are_deleted_and_at_the_limit_the_player_is_asked() {
    let mut game = Driver::new(PHONE);
    let kept = |game: &Driver, number| game.profile().chips.game(Puzzle::shared(&gift(number))).is_some();
    for number in 0..50 {
        game.receive(gift(number).to_code());
    }
    game.solve_chips();
    assert_eq!(game.tap(Back).route(), Route::Menu);
    game.receive(gift(50).to_code());
    assert!(game.shows_with(Text::MakeRoomWarning, &[&"Gift 49"]));
    game.tap(Close);
    assert!((0..50).all(|number| kept(&game, number)) && !kept(&game, 50));
    assert!(
        game.find(Route::Chips(Puzzle::shared(&gift(49)))).unwrap().label.contains(english(Text::Solved))
    );

    game.receive(gift(50).to_code());
    game.tap(Text::Delete);
    assert!(game.chips().level == gift(50) && !kept(&game, 49) && kept(&game, 0));
    game.tap(Text::More).tap(Text::Delete).tap(Text::Delete);
    assert!(!kept(&game, 50));
}

#[test]
fn copied_is_said_only_once_it_is_true() {
    let mut game = Driver::at(Route::Editor(1), veteran(), WIDE);
    for works in [false, true] {
        assert!(!game.tap(Text::More).tap_briskly(Text::CopyCode).shows(Text::Copied));
        game.arrivals.push(Arrival::Copied(works));
        game.wait(0.5);
        assert_eq!((game.shows(Text::Copied), game.shows(Text::NotCopied)), (works, !works));
        game.key(Key::Escape);
        game.app.context.stack.open(Route::Editor(1));
        game.settle();
    }
}

#[test]
fn a_file_dropped_while_a_name_is_typed_disturbs_nothing() {
    let mut game = Driver::at(Route::Editor(1), veteran(), WIDE);
    game.tap(Text::More).tap(Text::Rename).key(Key::Character('A'));
    game.arrivals.push(Arrival::File(Ok(STAGES[0].file.into())));
    game.settle();
    game.key(Key::Enter);
    assert_eq!(game.profile().chips.own.iter().map(|own| &own.level.name).collect::<Vec<_>>(), ["A"]);
}

#[test]
fn only_a_shipped_level_has_its_name_translated() {
    let mut game = Driver::new(WIDE);
    game.tap(NextLanguage).receive(stage_level(STAGES[0]).to_code());
    assert_eq!(game.app.host.subtitle(), "Square");
    game.tap(Back).tap(Continue(Route::ChipsLevels));
    assert_eq!(game.app.host.subtitle(), "方块");
}
