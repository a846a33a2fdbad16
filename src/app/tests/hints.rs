//! What a Chips hint says, shows and costs.

use super::chips::{origins, playing};
use super::prelude::*;
use crate::logic::chips::tests::{best, filling, naive};
use crate::logic::chips::{Cells, Edge, STAGES};
use crate::text::Language;
use crate::ui::input::Key;

#[test]
fn checking_is_free_and_each_cost_is_shown_beforehand() {
    let mut game = Driver::on_level("bowl", WIDE);
    game.tap(Text::Check);
    assert!(
        game.shows_with(Text::NextCostsAStar, &[&english(Text::HintFinishable)]) && game.chips().hints == 0
    );
    game.tap(Text::CostsAStar);
    assert!(game.shows(Text::LookAtSocket) && game.chips().stars(None) == 2);
    game.tap(Text::AskWhy);
    assert!(game.shows_with(Text::WhyTogether, &[&2, &1]));
    game.tap(Text::AskToShow);
    assert_eq!((game.chips().hints, game.chips().stars(None)), (3, 2));
    game.key(Key::Enter);
    game.tap(Text::Check).tap(Text::CostsAStar);
    assert_eq!((origins(&game).len(), game.chips().stars(None)), (1, 1));
}

#[test]
fn a_hint_that_was_paid_for_outlasts_a_reload_and_the_pencil() {
    let mut game = Driver::on_level("bowl", PHONE);
    game.tap(Hint).tap(Hint).reload();
    assert!(game.shows(Text::LookAtSocket) && game.chips().hints == 1);
    let [from, to] = Edge::all_within(game.chips().level.board).next().unwrap().ends();
    game.tap(BenchMessage::Pencil).tap(from).tap(to);
    assert!(game.shows(Text::LookAtSocket));
    game.tap(Undo).tap(Hint).reload();
    assert!(game.shows(Text::WhyTogether) && game.chips().hints == 2);
}

/// Asks for hints on one level after another, until a hint's reason rules out several placements.
fn hint_with_several_ways() -> Driver {
    for stage in &STAGES[10..] {
        let mut game = Driver::on_level(stage.id, SMALLEST);
        game.tap(Hint).tap(Hint).tap(Hint);
        if game.find(BenchMessage::NextRejected).is_some() {
            return game;
        }
    }
    panic!("no level's first hint rules out several ways");
}

#[test]
fn each_way_that_a_hint_rules_out_can_be_seen_for_no_more_cost() {
    let mut game = hint_with_several_ways();
    let label = |game: &Driver| game.find(BenchMessage::NextRejected).unwrap().label.clone();
    let count: usize = label(&game).strip_prefix("1/").unwrap().parse().unwrap();
    let board = game.cell(game.chips().level.board.iter().next().unwrap());
    let mut pictures = Vec::new();
    for way in 1..=count {
        assert_eq!(label(&game), format!("{way}/{count}"));
        game.look(&format!("way-{way}"));
        // Only the board is compared, because the words below it differ for each way in any case.
        let board_rows = board.y..game.rect(BenchMessage::NextRejected).y - 8.0;
        let mut picture = game.canvas.corners_drawn();
        picture.retain(|corner| board_rows.contains(&corner.y));
        assert!(!pictures.contains(&picture));
        pictures.push(picture);
        game.tap(BenchMessage::NextRejected);
    }
    assert!(label(&game) == format!("1/{count}") && game.chips().hints == 2);
}

#[test]
fn following_the_hints_fills_every_level_and_every_reason_fits_the_screen() {
    for (index, stage) in STAGES.iter().enumerate() {
        let size = [PHONE, WIDE, SMALLEST, SIDEWAYS][index % 4];
        let mut game = Driver::on_level(stage.id, size);
        game.app.context.player.edit_settings().language = Some(Language::ALL[index / 4 % 2]);
        while !game.chips().position().is_full() {
            let placed = origins(&game).len();
            while game.find(Hint).is_some() {
                game.tap(Hint);
                if placed < 2 {
                    game.look(&format!("{}-{}", stage.id, game.chips().hints));
                }
            }
            game.tap(game.focus());
            assert_eq!(origins(&game).len(), placed + 1, "{}", stage.id);
        }
        let level = &game.chips().level;
        if let Some(best) = best(level)
            && level.has_stats()
        {
            assert!(best.score == level.score(game.chips().placed()), "{}", stage.id);
        }
    }
}

#[test]
fn a_tap_on_any_socket_of_a_shown_placement_puts_it_there_whichever_card_was_tapped() {
    for id in ["cottage", "flag", "pebble", "cat"] {
        let shown = |id| {
            let mut game = Driver::on_level(id, WIDE);
            game.tap(Hint).tap(Hint).tap(Hint).tap(Hint);
            game
        };
        let mut game = shown(id);
        game.key(Key::Enter);
        let placement = game.chips().placed()[0];
        let cells: Cells = game.chips().level.cells(placement).collect();
        for socket in cells.iter() {
            let mut game = shown(id);
            game.tap(Pick((placement.entry + 1) % 3));
            assert!(
                game.find(Pick(placement.entry)).unwrap().label.contains(&english_with(Text::Marked, &[&""])),
                "{id}"
            );
            game.tap(Pick(placement.entry)).tap(socket);
            assert_eq!(game.chips().placed(), [placement], "{id} {socket:?}");
        }
    }
}

#[test]
fn a_hint_shows_the_walled_off_socket_and_takes_the_wall_back() {
    let mut game = playing("###/###/###", "rotate", &[".#/#@", "##/#.", "###"], WIDE);
    game.tap(Pick(0)).tap(pos(1, 1)).tap(Hint);
    assert!(!game.shows(Text::WrongPocket) && game.chips().hints == 0);
    game.tap(Hint);
    assert!(game.shows(Text::WrongPocket));
    game.tap(Text::TakeBack);
    assert_eq!(origins(&game), []);
}

#[test]
fn one_early_mistake_goes_back_alone() {
    for size in [WIDE, PHONE] {
        let mut game = Driver::on_level("elephant", size);
        let level = game.chips().level.clone();
        let right = filling(&level).unwrap();
        let cells = |placement| level.cells(placement).collect::<Cells>();
        let options = naive::placements(&level, &right[..4]);
        let wrong =
            options.into_iter().find(|&wrong| right.iter().all(|&other| cells(other) != cells(wrong)));
        game.place(wrong.expect("the level has a wrong placement that fits beside four right ones"));
        for &placement in &right[..4] {
            game.place(placement);
        }
        game.tap(Hint).tap(Hint).look("mistake");
        assert!(game.shows(Text::OneIsWrong));
        game.tap(Text::TakeBack);
        assert_eq!(game.chips().placed(), &right[..4]);
    }
}

#[test]
fn a_stats_result_always_offers_keep_trying() {
    for stage in STAGES.iter().filter(|stage| stage.chapter == "stats").take(3) {
        let mut game = Driver::on_level(stage.id, PHONE);
        game.solve_chips();
        game.tap(Text::KeepTrying).tap(Undo);
        assert!(!game.chips().position().is_full());
    }
}
