//! Tours of the game. Each checks its screens here, and leaves a script with the save that it must end
//! in, which tests/e2e repeats with real input in a real window and a real browser.

use std::path::Path;

use macroquad::math::{Vec2, vec2};
use nanoserde::SerJson;

use super::driver::*;
use crate::logic::chips::tests::filling;
use crate::logic::chips::{Puzzle, STAGES};
use crate::logic::gems::{Mode, QUESTS, best_swap};
use crate::logic::grid::pos;
use crate::logic::workshop::Blueprint;
use crate::save::Save;
use crate::save::tests::veteran;
use crate::scenes::Route;
use crate::text::{Language, Text};
use crate::ui::input::Key;

fn record(name: &str, mut save: Save, language: Language, size: Vec2, tour: fn(&mut Driver)) {
    save.settings.language = Some(language);
    let mut driver = Driver::with_save(&save, size);
    if size != WIDE {
        driver.device.address = Some("https://example.org/".into());
    }
    tour(&mut driver);
    let script = format!(
        "{{\"width\": {}, \"height\": {}, \"before\": {}, \"after\": {}, \"steps\": [\n{}\n]}}\n",
        size.x,
        size.y,
        save.to_json().serialize_json(),
        driver.storage.save_text().serialize_json(),
        driver.script.join(",\n")
    );
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/tours");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(
        folder.join(format!("{name}-{}x{}-{}.json", size.x, size.y, &language.tag()[..2])),
        script,
    )
    .unwrap();
}

fn everywhere(name: &str, save: Save, tour: fn(&mut Driver)) {
    for size in
        [WIDE, PHONE, SIDEWAYS, SMALLEST, vec2(568.0, 320.0), vec2(768.0, 1024.0), vec2(3840.0, 2160.0)]
    {
        Language::ALL.into_iter().for_each(|language| record(name, save.clone(), language, size, tour));
    }
}

#[test]
fn a_new_player_crafts_an_item_and_tries_every_game() {
    everywhere("first", Save::new(7), |game| {
        game.look("menu");
        game.tap("Play(0)");
        game.look("level");
        let level = game.chips().level.clone();
        let placements = filling(&level).unwrap();
        let socket = game.cell(placements[0].at);
        let lift = if game.viewport.size == WIDE { 0.0 } else { 30.0 + socket.h / 2.0 };
        let drop = socket.center() + vec2(0.2 * socket.w, lift);
        game.hold(game.rect(&format!("Card({})", placements[0].entry)).center() - 3.0, drop);
        game.look("drag");
        game.release(drop);
        assert_eq!(game.chips().history.now()[..], placements[..1]);
        game.reload();
        placements[1..].iter().for_each(|&placement| game.place(placement));
        game.look("filled");
        for _ in 0..2 {
            game.tap("Campaign");
            game.solve_chips();
        }
        game.look("third");
        game.tap("Workshop");
        game.look("workshop");
        game.tap("Hammer");
        game.look("blueprint");
        game.fill(&game.profile().workshop.level(Blueprint::all().next().unwrap()));
        game.look("crafted");
        assert_eq!(game.profile().workshop.loadout().tools.len(), 1);

        game.tap("QuestLevels");
        game.look("quests");
        game.tap("Level(0)");
        game.look("quest");
        game.swipe_best();
        game.reload();
        let swap = best_swap(game.gems()).unwrap();
        game.tap_cell(swap.from);
        game.tap_cell(swap.to);
        assert!(game.gems().table().turn == 2 && game.gems().table().score >= 120);
        (0..2).for_each(|_| game.tap("Back"));
        game.look("modes");
        game.tap("Back");

        game.tap("Play(2)");
        game.look("setup");
        game.tap("Start");
        game.finish_tictactoe();
        game.look("tictactoe");
        assert_eq!(game.profile().tictactoe.record.len(), 1);
    });
}

/// Plays Chips levels, and goes to the Workshop whenever the next blueprint can be filled.
fn craft_three_items(game: &mut Driver) {
    for blueprint in Blueprint::all().take(3) {
        let language = game.app.context.language();
        let good_news = language.format(Text::CanCraft, &[&language.tool(blueprint.0)]);
        game.tap("Play(0)");
        game.solve_chips();
        while filling(&game.profile().workshop.level(blueprint)).is_none() {
            assert!(!game.says(&good_news));
            game.look("won");
            game.tap("Campaign");
            game.look("level");
            game.solve_chips();
        }
        assert!(game.says(&good_news));
        game.look("enough");
        game.tap("Workshop");
        game.look("workshop");
        game.tap(&format!("{blueprint:?}"));
        game.look("blueprint");
        game.fill(&game.profile().workshop.level(blueprint));
        game.look("crafted");
        ["Close", "Back", "Back"].into_iter().for_each(|name| game.tap(name));
        game.look("menu");
    }
    assert_eq!(game.profile().workshop.loadout().tools.len(), 3);
}

#[test]
fn from_an_empty_save_to_the_third_item() {
    for (language, size) in
        [(Language::English, WIDE), (Language::Chinese, PHONE), (Language::English, SIDEWAYS)]
    {
        record("third", Save::new(7), language, size, craft_three_items);
    }
    record("third-keys", Save::new(7), Language::English, WIDE, |game| {
        game.has_only_keys = true;
        craft_three_items(game);
    });
}

#[test]
fn chips_and_the_editor() {
    everywhere("chips", veteran(), |game| {
        game.look("menu");
        game.tap("Card(0)");
        game.look("levels");
        game.tap("ChooseTier(true)");
        game.look("endless");
        game.tap("Expert");
        (0..3).for_each(|_| game.tap("Hint"));
        game.look("hint");
        game.tap_cell(game.chips().level.board.iter().nth(17).unwrap());
        game.tap("Hint");
        game.look("dead-end");
        game.tap("More");
        game.look("more");
        game.tap("Show(None)");
        game.tap("Help");
        game.look("help");
        game.tap("Close");
        game.tap("Back");
        game.tap("Turn(1)");
        game.tap("Turn(1)");
        game.tap("Level(0)");
        assert_eq!(game.route(), Route::Chips(Puzzle::Campaign(STAGES[60])));
        game.solve_chips();
        game.look("stats");
        game.tap("Back");

        game.tap("MyPuzzles");
        game.tap("New");
        game.look("editor-empty");
        (2..6).for_each(|y| game.drag(game.cell(pos(1, y)).center(), game.cell(pos(4 + y % 3, y)).center()));
        game.tap("Cut");
        game.look("editor");
        game.tap("Palette");
        game.tap("Palette(Card(2))");
        game.look("palette");
        game.tap("Tab(Stock)");
        game.look("editor-stock");
        game.tap("More");
        game.look("editor-more");
        game.tap("Show(None)");
        game.tap("Play");
        game.tap("Back");
        game.tap("Back");
        game.look("library");
        assert_eq!(game.profile().chips.own.last().unwrap().level.board.len(), 21);
    });
}

#[test]
fn the_workshop_and_settings() {
    everywhere("workshop", veteran(), |game| {
        game.tap("Workshop");
        game.look("overview");
        game.tap("Keg");
        game.tap("More");
        game.look("more");
        game.tap("ShowBest");
        game.look("best");
        game.tap("ApplyBest");
        game.look("crafted");
        game.tap("Close");
        game.tap_cell(pos(2, 2));
        game.tap("Card(");
        game.look("bench");
        game.tap("Sieve(Open)");
        game.tap("NextStat");
        game.look("filter");
        game.tap("Sieve(Close)");
        game.tap("Back");
        game.look("restore");
        game.tap("RestoreAndGo");
        assert_eq!(game.profile().workshop.loadout().tools.len(), 6);

        let owned = game.profile().workshop.stock.len();
        game.tap("Fuse");
        game.tap("Spare(Card(");
        game.look("fuse");
        (0..2).for_each(|_| game.tap("Spare(Card("));
        game.look("shapes");
        game.tap("Outcome(Card(2))");
        game.look("confirm");
        game.tap("Confirm");
        assert_eq!(game.profile().workshop.stock.len(), owned - 2);
        (0..2).for_each(|_| game.tap("Back"));
        game.tap("Settings");
        game.look("settings");
        for sheet in ["Export", "Import", "Reset"] {
            game.tap(sheet);
            game.look(&sheet.to_lowercase());
            game.tap("Show(None)");
        }
    });
}

#[test]
fn gems_and_gomoku() {
    let mut save = veteran();
    save.screen = Route::Gems(Mode::Quest(QUESTS[35])).id();
    everywhere("gems", save, |game| {
        while game.gems().run().unwrap().charge_points() < 50 {
            game.swipe_best();
        }
        game.look("quest");
        game.tap("Tools");
        game.look("tools");
        game.tap("Hammer");
        game.tap_cell(pos(3, 6));
        while game.gems().ending().is_none() {
            game.swipe_best();
        }
        game.look("result");
        game.key(Key::Escape);
        (0..2).for_each(|_| game.tap("Back"));
        game.tap("Card(2)");
        game.look("blitz");
        game.key(Key::Escape);
        game.tap("Card(3)");
        game.tap("Hint");
        game.look("zen");
        (0..2).for_each(|_| game.tap("Back"));

        game.tap("Card(2)");
        game.tap("Record");
        game.look("record");
        game.tap("Close");
        ["Large", "Hard", "Start", "Coach"].into_iter().for_each(|name| game.tap(name));
        game.look("warning");
        game.tap("ConfirmAid");
        for at in [pos(7, 7), pos(2, 3), pos(12, 11)] {
            let marks = game.marks();
            game.tap_cell(at);
            if game.marks() == marks {
                game.look("aim");
                game.tap_cell(at);
            }
        }
        assert_eq!(game.marks(), 6);
        game.look("gomoku");
        ["TicTacToeSetup", "Small", "Start", "Coach", "ConfirmAid"]
            .into_iter()
            .for_each(|name| game.tap(name));
        game.tap_cell(pos(1, 0));
        game.look("coach");
        game.finish_tictactoe();
        game.tap("Step(-1)");
        game.look("review");
    });
}

#[test]
fn every_game_by_keyboard_alone() {
    record("keys", Save::new(7), Language::English, WIDE, |game| {
        game.choose("Play(0)");
        for placement in filling(&game.chips().level).unwrap() {
            game.choose(&format!("Card({})", placement.entry));
            game.look("focus");
            game.choose(&format!("{:?}", placement.at));
        }
        assert!(game.says("Board filled!"));
        (0..3).for_each(|_| game.key(Key::Escape));
        game.choose("Play(1)");
        game.choose("Card(0)");
        let swap = best_swap(game.gems()).unwrap();
        game.key(Key::Character('h'));
        game.key(Key::Enter);
        game.key(Key::Arrow(swap.to - swap.from));
        assert_eq!(game.gems().table().turn, 1);
        game.look("gems");
        (0..2).for_each(|_| game.key(Key::Escape));
        game.choose("Play(2)");
        game.key(Key::Enter);
        game.key(Key::Enter);
        assert!(game.marks() == 2 && game.says("Row 2, column 2: X"));
    });
}

#[test]
fn the_outer_corners_of_the_smallest_cells() {
    record(
        "corners",
        Save { screen: Route::TicTacToeSetup.id(), ..Save::new(7) },
        Language::English,
        PHONE,
        |game| {
            ["Large", "AgainstComputer(false)", "Start"].into_iter().for_each(|name| game.tap(name));
            let corners = [pos(0, 0), pos(14, 0), pos(0, 14), pos(14, 14)];
            for at in corners {
                let outward = vec2(at.x as f32 - 7.0, at.y as f32 - 7.0).signum() * 9.0;
                (0..2).for_each(|_| game.tap_at(game.cell(at).center() + outward));
            }
            game.look("corners");
            assert_eq!(game.profile().tictactoe.game.as_ref().unwrap().moves, corners);
        },
    );
}
