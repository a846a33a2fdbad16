//! Whole runs, by mouse, by touch and by keys alone. A bot chooses each command, and the screens must bring
//! the run to where the rules alone bring it.

use super::plays::Manner;
use super::runs::{hardy, save_with};
use crate::app::tests::prelude::*;
use crate::logic::expedition::bots::Bot;
use crate::logic::expedition::{Command, DEPTHS, Run, Stage};
use crate::logic::rng::seeded;

/// The run as the screens should leave it after `command`.
fn outcome_of(command: &Command, run: &Run) -> Run {
    let mut run = run.clone();
    run.apply(command.clone()).unwrap();
    // A won fight is left without asking once there is nothing more to dig.
    if run.fight().is_some_and(|fight| fight.battle.is_won() && !fight.battle.can_pick()) {
        run.apply(Command::GoOn).unwrap();
    }
    run
}

fn play_to_the_end(game: &mut Driver, bot: Bot, manner: Manner) {
    let rng = &mut seeded(1, 0);
    while !game.run().is_over() {
        for command in bot.next_commands(game.run(), rng) {
            let expected = outcome_of(&command, game.run());
            game.give(&command, manner);
            if let Command::Pack(_) = command {
                // Packing by hand takes more steps than the bot's one command, so the undo history differs.
                assert_eq!(game.run().core.kit(), expected.core.kit());
            } else {
                assert_eq!(*game.run(), expected, "{command:?}");
            }
        }
    }
}

fn win_a_run(mut game: Driver, manner: Manner) {
    let fragments = game.profile().workshop.stock.len();
    play_to_the_end(&mut game, Bot::PLANNER, manner);
    assert_eq!(game.run().stage, Stage::Ended { is_won: true });
    assert!(game.run().damage.keys().any(|id| id != Run::GEMS), "no strike was made");
    assert!(game.shows(Text::WonAtRank));

    let progress = &game.profile().expedition;
    assert_eq!((progress.guardians, progress.deepest, progress.rank_won), (DEPTHS, DEPTHS, 1));
    assert_eq!(game.profile().workshop.stock.len(), fragments + DEPTHS as usize);
}

#[test]
fn a_run_is_won_by_mouse() {
    win_a_run(Driver::with_save(&save_with(hardy(1)), WIDE), Manner::Dragging);
}

#[test]
fn a_run_is_won_by_dragging_a_finger() {
    win_a_run(Driver::with_save(&save_with(hardy(2)), PHONE), Manner::Dragging);
}

#[test]
fn a_run_is_won_by_taps_alone() {
    win_a_run(Driver::with_save(&save_with(hardy(3)), SMALLEST), Manner::Choosing);
}

#[test]
fn a_run_is_won_by_keys_alone() {
    let mut game = Driver::with_save(&save_with(hardy(4)), WIDE);
    game.has_only_keys = true;
    win_a_run(game, Manner::Choosing);
}

#[test]
fn a_new_player_clicks_from_the_menu_through_a_run_and_into_the_next() {
    let mut game = Driver::new(WIDE);
    game.tap(Continue(Route::Expedition)).tap(Text::Skip);
    let first = game.run().setup;
    play_to_the_end(&mut game, Bot::Random, Manner::Choosing);
    game.tap(Text::GoDownAgain).tap(Text::GoDown);
    assert!(!game.run().is_over() && game.run().setup.seed != first.seed);
}

#[test]
fn a_code_gives_a_friend_the_same_run() {
    let ended = Run { stage: Stage::Ended { is_won: false }, ..hardy(5) };
    let code = Driver::with_save(&save_with(ended.clone()), WIDE).tap(Text::CopyCode).copied();

    let mut friend = Driver::new(PHONE);
    friend.receive(format!("Beat this: {}!", code.to_lowercase()));
    friend.tap(Text::GoDown);
    assert_eq!(*friend.run(), Run { is_shared: true, ..Run::new(ended.setup) });
    friend.receive(&code[..code.len() - 1]);
    assert!(friend.shows(Text::BadRunCode));
}
