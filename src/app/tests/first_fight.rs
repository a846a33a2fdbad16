//! The first fight, through its real screens.

use super::expedition::plays::Manner;
use super::prelude::*;
use super::tours::{everywhere, record};
use crate::logic::expedition::fight::Move;
use crate::logic::expedition::{Phase, Setup, first_fight};
use crate::logic::forge::tests::{careful_command, numbered};
use crate::save::tests::Memory;
use crate::text::Language;
use crate::ui::input::Key;

/// Follows the arrows to the first run, and reloads in each phase.
fn win_the_first_fight(game: &mut Driver) {
    let manner = if game.has_only_keys { Manner::Choosing } else { Manner::Dragging };
    game.look("menu");
    game.tap(Continue(Route::Expedition));
    for (name, line) in [("dig", Text::FirstDig), ("dig-on", Text::FirstDigOn)] {
        game.reload();
        game.look(name);
        assert!(game.shows(line));
        game.make_move(Move::Swap(first_fight::best_dig(game.fight()).unwrap()), manner);
    }

    game.reload();
    game.look("pack");
    assert!(game.shows(Text::FirstPack) && game.find(Text::GoOn).is_none());
    game.give(&careful_command(game.bout()), manner);
    game.look("packed");
    game.go_on();

    game.reload();
    game.look("strike");
    assert!(game.shows(Text::FirstStrike) && game.bout().phase == Phase::Striking);
    game.give(&careful_command(game.bout()), manner);
    game.look("run");
    assert_eq!((game.route(), game.run().core.placed().len()), (Route::Run, 1));
}

#[test]
fn a_newcomer_digs_packs_and_strikes_and_is_then_in_a_run() {
    everywhere("newcomer", Save::new(7), win_the_first_fight);
    record("newcomer-keys", Save::new(7), Language::ENGLISH, WIDE, |game| {
        game.has_only_keys = true;
        win_the_first_fight(game);
    });
    let mut calm = Save::new(7);
    calm.settings.reduced_motion = true;
    record("newcomer-calm", calm, Language::ENGLISH, PHONE, win_the_first_fight);
}

#[test]
fn going_back_keeps_the_fight_and_skipping_it_starts_a_run() {
    let mut game = Driver::new(PHONE);
    game.key(Key::Enter);
    game.make_move(Move::Swap(first_fight::best_dig(game.fight()).unwrap()), Manner::Dragging);
    let bout = game.bout().clone();
    game.tap(Back).tap(Continue(Route::Expedition));
    assert_eq!(*game.bout(), bout);

    game.tap(Text::Skip).reload();
    assert_eq!((game.route(), &game.profile().expedition.first_fight), (Route::Run, &None));
    while game.route() != Route::Menu {
        game.tap(Back);
    }
    assert_eq!(game.tap(Continue(Route::Expedition)).route(), Route::Run);
}

#[test]
fn a_player_with_a_save_is_not_made_to_play_it() {
    let saves = [
        include_str!("../../../tests/fixtures/save-v1-early.json"),
        include_str!("../../../tests/fixtures/save-v4.json"),
    ];
    for text in saves {
        let save = Save { behind: Vec::new(), ..Save::from_json(text).unwrap() };
        let mut game = Driver::at(Route::Menu, save, WIDE);
        game.key(Key::Escape);
        assert_ne!(game.tap(Continue(Route::Expedition)).route(), Route::FirstFight);
    }
}

#[test]
fn a_link_leads_straight_to_what_it_holds() {
    let forge = numbered(1);
    let links = [
        (forge.to_code(), Route::Forge(forge)),
        (Setup::plain(3).to_code(), Route::Expedition),
        ("h8h7".into(), Route::TicTacToe),
    ];
    for (link, route) in links {
        let mut game = Driver::on_date(forge.day(), Memory::default(), PHONE);
        game.receive(link);
        assert_eq!((game.route(), &game.profile().expedition.first_fight), (route, &None));
    }
}
