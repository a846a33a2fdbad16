//! Nothing in a run is lost unasked: not by leaving, by reloading, or by a press too many.

use super::plays::Manner;
use super::runs::*;
use crate::app::tests::prelude::*;
use crate::logic::expedition::fight::Move;
use crate::logic::expedition::{Command, DEPTHS, Mask, RoomKind, Run, STEPS, Stage};
use crate::ui::input::{Event, Key, Pointer};

const G: Key = Key::Character('g');

fn open(run: Run) -> Driver {
    Driver::with_save(&save_with(run), PHONE)
}

/// Deals the last blow to the guardian of `depth`, and returns before that has been shown.
fn in_the_last_blow(depth: u32, is_shared: bool) -> Driver {
    let mut run = Run { is_shared, ..facing(guardian_of(depth), well_armed()) };
    let blow = set_up_last_blow(&mut run);
    let mut game = open(run);
    game.flick(game.stroke_of(blow, game.pointer).unwrap());
    assert!(game.app.needs_frame() && !game.has_dialog());
    game
}

fn fragments_paid(game: &Driver) -> u32 {
    game.profile().workshop.ledger.get("expedition/guardians").copied().unwrap_or(0)
}

#[test]
fn a_piece_can_be_read_before_it_is_spent_on_tempering() {
    let (_, run) = every_stage().into_iter().find(|(name, _)| *name == "haul").unwrap();
    let first_loose = run.core.pieces[run.core.loose().next().unwrap()].relic;
    let on = run.core.placed()[0].at;
    let mut game = open(run);
    let sentence = game.app.context.words.relic(first_loose);
    assert!(game.tap(Route::Temper).tap(TemperMessage::SpendAnother).says(&sentence));
    assert!(!game.tap(on).says(&sentence));
}

#[test]
fn going_back_abandoning_or_reloading_during_the_last_blow_keeps_the_win() {
    let ways_out: [fn(&mut Driver); 3] = [
        |game| _ = game.tap_briskly(Back),
        |game| _ = game.tap_briskly(Text::More).tap_briskly(Text::Abandon).tap_briskly(Confirm),
        Driver::restart,
    ];
    for leave in ways_out {
        for depth in [0, DEPTHS - 1] {
            let mut game = in_the_last_blow(depth, false);
            leave(&mut game);
            game.settle();
            game.reload();
            let progress = &game.profile().expedition;
            assert_eq!((progress.guardians, progress.deepest, fragments_paid(&game)), (1, depth + 1, 1));
            if depth + 1 == DEPTHS {
                assert_eq!((&game.run().stage, progress.rank_won), (&Stage::Ended { is_won: true }, 1));
            }
        }
    }
}

#[test]
fn a_shared_run_shows_no_prize_and_pays_none() {
    let mut game = in_the_last_blow(0, true);
    game.settle();
    assert!(!game.has_dialog() && fragments_paid(&game) == 0);
}

/// Presses G twice, with `seconds` between the presses.
fn press_g_twice(game: &mut Driver, seconds: f32) {
    game.send([Event::Key(G)]);
    game.wait(seconds);
    game.send([Event::Key(G)]);
    game.settle();
}

#[test]
fn a_second_press_of_g_does_not_leave_the_smithy() {
    for seconds in [0.1, 0.5, 2.0] {
        let mut game = open(before_a(RoomKind::Smithy, Run { ore: 99, ..well_armed() }));
        game.tap(ChooseRoom(0, 1));
        press_g_twice(&mut game, seconds);
        assert_eq!(game.run().stage, Stage::Smithy);
        press_g_twice(&mut game, seconds);
        assert_eq!((&game.run().stage, game.run().ore), (&Stage::Smithy, 99));
    }
}

#[test]
fn a_second_press_of_g_does_not_enter_the_guardian() {
    for seconds in [0.1, 0.5, 2.0] {
        for stage in [Stage::Packing { haul: 0 }, Stage::Smithy] {
            let mut game = open(Run { stage, path: well_armed().map.first_path(STEPS), ..well_armed() });
            press_g_twice(&mut game, seconds);
            assert_eq!((&game.run().stage, game.run().path.len()), (&Stage::Choosing, STEPS));
        }
    }
}

#[test]
fn a_reload_does_not_use_up_a_lesson_but_following_it_does() {
    let run = in_a_fight();
    let pip = run.fight().unwrap().battle.aim(0, pos(3, 3)).unwrap();
    let mut save = save_with(run);
    save.taught = Default::default();
    let mut game = Driver::with_save(&save, PHONE);
    for _ in 0..3 {
        assert!(game.shows(Text::TeachStrike));
        game.reload();
    }
    game.make_move(Move::Strike { striker: 0, pip }, Manner::Dragging);
    // After a swap, the other strikers may strike again.
    let swap = game.fight().board.legal_swaps().next().unwrap();
    game.make_move(Move::Swap(swap), Manner::Dragging);
    game.reload();
    assert!(game.fight().battle.check_striker(1).is_ok() && !game.shows(Text::TeachStrike));
}

#[test]
fn a_mouse_that_rests_where_it_has_played_does_not_hide_the_lesson() {
    let run = in_a_fight();
    let fight = run.fight().unwrap();
    let buried_at = |cell| fight.battle.floor.buried_at(cell).copied();
    let swap = fight.board.legal_swaps().find(|swap| buried_at(swap.to).is_some()).unwrap();
    let relic = buried_at(swap.to).unwrap().relic;
    let mut save = save_with(run);
    save.taught = Default::default();
    let mut game = Driver::with_save(&save, WIDE);
    game.make_move(Move::Swap(swap), Manner::Dragging);
    assert!(game.shows(Text::TeachStrike) && !game.says(&game.app.context.words.buried_line(relic)));
}

#[test]
fn the_book_keeps_the_lobbys_choices() {
    let mut save = save_with(Run { stage: Stage::Ended { is_won: true }, ..well_armed() });
    earn_everything(&mut save);
    let mut game = Driver::at(Route::Expedition, save, PHONE);
    let last = game.run().setup;
    for choice in 0..3 {
        game.tap(LobbyMessage::Change(choice));
    }
    game.tap(Route::Book).tap(Back).tap(Text::GoDown);
    let chosen = game.run().setup;
    assert!(chosen.design != last.design && chosen.rank != last.rank && chosen.tool != last.tool);
}

#[test]
fn an_ended_runs_code_can_be_had_again_and_the_run_played_again() {
    let mut game = open(in_a_fight());
    let code = game.run().setup.to_code();
    game.give(&Command::Abandon, Manner::Choosing);
    game.tap(Text::GoDownAgain).reload();
    assert_eq!(game.tap(Text::PastRuns).tap(RecordMessage::Open(0)).tap(Text::CopyCode).copied(), code);
    game.tap(RecordMessage::Open(0)).tap(Text::PlayAgain).tap(Text::GoDown);
    assert_eq!((game.run().setup.to_code(), game.run().is_shared, game.route()), (code, true, Route::Run));
}

#[test]
fn the_smithy_warns_before_the_core_stops_being_full() {
    let roomy = in_a(RoomKind::Smithy, well_armed());
    let mut full = roomy.clone();
    let covered = full.core.kit().laid.iter().fold(Mask::NONE, |cells, laid| cells | laid.cells);
    full.core.sockets = covered.cells().collect();
    for (run, is_full) in [(roomy, false), (full, true)] {
        let mut game = open(run);
        assert_eq!(game.tap(Job::Socket).shows(Text::NoLongerFull), is_full);
        assert_eq!(game.tap(Job::Cut).shows(Text::NoLongerFull), is_full);
        assert!(!game.tap(Job::Heal).shows(Text::NoLongerFull));
    }
}

#[test]
fn melting_a_relic_that_the_player_held_asks_first() {
    let mut game = open(well_armed());
    let held = game.run().core.pieces.clone();
    let lifted = game.run().core.placed()[0];
    game.tap(Text::Repack).lift(lifted);
    game.press_go_on();
    assert!(game.shows(Text::MeltThese) && game.says(held[lifted.entry].relic.name));
    game.key(G);
    game.key(Key::Enter);
    assert!(game.run().core.pieces == held && !game.has_dialog());

    game.go_on();
    assert_eq!((game.run().core.pieces.len(), game.run().ore), (held.len() - 1, held[lifted.entry].ore()));
}

#[test]
fn a_double_tap_only_aims_a_strike() {
    for seconds in [0.05, 0.2, 0.35] {
        let mut game = open(in_a_fight());
        let pip = game.fight().battle.aim(0, pos(3, 3)).unwrap();
        let at = game.tap(TakeStriker(0)).cell(pip).center();
        game.tap_now(at);
        game.wait(seconds);
        game.tap_now(at + 3.0);
        game.settle();
        assert!(game.fight().battle.strikes == 0 && game.shows(Text::TapToStrike));
        game.pause();
        assert_eq!(game.tap(pip).fight().battle.strikes, 1);
    }
}

#[test]
fn a_held_move_is_previewed_and_can_be_dragged_back() {
    let run = in_a_fight();
    let fight = run.fight().unwrap();
    let swap = Move::Swap(fight.board.legal_swaps().next().unwrap());
    let strike = Move::Strike { striker: 0, pip: fight.battle.aim(0, pos(3, 3)).unwrap() };
    for step in [swap, strike] {
        let mut game = Driver::with_save(&save_with(run.clone()), WIDE);
        let [from, to] = game.stroke_of(step, Pointer::Mouse).unwrap();
        game.hold(from, to);
        assert!(game.says(&fight.preview(step).unwrap().damage().to_string()));
        game.release(from);
        assert_eq!(*game.run(), run);
    }
}
