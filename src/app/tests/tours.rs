//! Tours of the game. A tour plays through some screens and checks how each one looks.
//!
//! It also writes a script to target/tours, with the saves from before and after. tests/e2e repeats that
//! script with real input, in a real window and a real browser, and must end with the same save.

use std::path::Path;

use macroquad::math::{Vec2, vec2};
use nanoserde::SerJson;

use super::prelude::*;
use crate::logic::campaign::Stage;
use crate::logic::chips::tests::{filling, monster};
use crate::logic::chips::{Edge, Level, Puzzle, Tier, tracks};
use crate::logic::gems::modes::quest::Quest;
use crate::logic::gems::{QUESTS, Tool, best_swap};
use crate::logic::tictactoe::{Arena, Problem};
use crate::logic::workshop::Blueprint;
use crate::save::tests::veteran;
use crate::text::Language;
use crate::ui::input::Key;

/// Runs `tour` in one language at one size, and writes its script.
pub fn record(name: &str, mut save: Save, language: Language, size: Vec2, tour: fn(&mut Driver)) {
    save.settings.language = Some(language);
    let mut driver = Driver::with_save(&save, size);
    if size != WIDE {
        driver.use_browser();
    }
    tour(&mut driver);
    let script = format!(
        "{{\"width\": {}, \"height\": {}, \"day\": {}, \"before\": {}, \"after\": {}, \"steps\": [\n{}\n]}}\n",
        size.x,
        size.y,
        driver.device.today.0,
        save.to_json().serialize_json(),
        driver.storage.save_text().serialize_json(),
        driver.script.join(",\n")
    );
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/tours");
    std::fs::create_dir_all(&folder).unwrap();
    let file = format!("{name}-{}x{}-{}.json", size.x, size.y, &language.tag()[..2]);
    std::fs::write(folder.join(file), script).unwrap();
}

/// Records `tour` in every language, at sizes from the smallest phone to a 4K display.
pub fn everywhere(name: &str, save: Save, tour: fn(&mut Driver)) {
    let phones = [SMALLEST, vec2(360.0, 640.0), PHONE, vec2(568.0, 320.0), SIDEWAYS];
    let larger = [vec2(768.0, 1024.0), WIDE, vec2(1920.0, 1080.0), vec2(3840.0, 2160.0)];
    for size in phones.into_iter().chain(larger) {
        for &language in Language::ALL {
            record(name, save.clone(), language, size, tour);
        }
    }
}

#[test]
fn a_new_player_crafts_an_item_and_tries_every_game() {
    everywhere("first", Save::new(7), |game| {
        win_three_levels_and_craft(game);
        try_quest(game);
        try_tictactoe(game);
    });
}

fn win_three_levels_and_craft(game: &mut Driver) {
    game.look("menu");
    game.tap(Continue(Route::ChipsLevels));
    game.look("level");
    let level = game.chips().level.clone();
    let placements = filling(&level).unwrap();
    let socket = game.cell(placements[0].at);
    // A dragged fragment rides above a finger, so the finger has to end below the socket.
    let lift = if game.viewport.size == WIDE { 0.0 } else { 30.0 + socket.h / 2.0 };
    let drop = game.finger_under(socket.center() + Vec2::X * 0.2 * socket.w, lift);
    game.hold(game.rect(Pick(placements[0].entry)).center() - 3.0, drop);
    game.look("drag");
    game.release(drop);
    assert_eq!(game.chips().placed(), &placements[..1]);
    game.reload();
    for &placement in &placements[1..] {
        game.place(placement);
    }
    game.look("filled");
    for _ in 0..2 {
        game.tap(Text::NextLevel);
        game.solve_chips();
    }
    game.look("third");
    game.tap(Text::CraftIt);
    game.look("blueprint");
    game.fill(&game.profile().workshop.level(Blueprint::all().next().unwrap()));
    game.look("crafted");
    assert_eq!(game.profile().workshop.loadout().tools.len(), 1);
}

fn try_quest(game: &mut Driver) {
    game.tap(Text::TryInQuest);
    game.look("quest");
    game.swipe_best();
    game.reload();
    let swap = best_swap(game.gems()).unwrap();
    game.tap(swap.from);
    game.tap(swap.to);
    assert!(game.gems().now().turn == 2 && game.gems().now().score >= 120);
    game.tap(Back).look("home");
    game.tap(Route::Workshop).look("workshop");
    game.tap(Back).tap(Route::GemsModes).look("modes");
    game.tap(Route::QuestLevels).look("quests");
    game.tap(Back).tap(Back);
}

fn try_tictactoe(game: &mut Driver) {
    game.tap(Continue(Route::TicTacToeSetup));
    game.look("setup");
    game.tap(Text::Start);
    game.finish_tictactoe();
    game.look("tictactoe");
    assert_eq!(game.profile().tictactoe.record.len(), 1);
}

/// Plays Chips levels, and goes to the Workshop whenever the next blueprint can be filled.
fn craft_three_items(game: &mut Driver) {
    for blueprint in Blueprint::all().take(3) {
        let words = game.app.context.words;
        let good_news = words.format(Text::Completes, &[&words.tool(blueprint.0)]);
        game.tap(Continue(Route::ChipsLevels));
        game.solve_chips();
        while filling(&game.profile().workshop.level(blueprint)).is_none() {
            assert!(!game.says(&good_news));
            game.look("won");
            game.tap(Text::NextLevel);
            game.look("level");
            game.solve_chips();
        }
        assert!(game.says(&good_news));
        game.look("enough");
        if blueprint.index() == 0 {
            game.tap(Text::CraftIt);
        } else {
            game.tap(Route::Workshop).look("workshop");
            game.tap(Route::Blueprint(blueprint)).tap(Text::OpenIt);
        }
        game.look("blueprint");
        game.fill(&game.profile().workshop.level(blueprint));
        game.look("crafted");
        game.tap(Close);
        while game.route() != Route::Menu {
            game.tap(Back);
        }
        game.look("menu");
    }
    assert_eq!(game.profile().workshop.loadout().tools.len(), 3);
}

#[test]
fn from_an_empty_save_to_the_third_item() {
    for (language, size) in
        [(Language::ENGLISH, WIDE), (Language::ALL[1], PHONE), (Language::ENGLISH, SIDEWAYS)]
    {
        record("third", Save::new(7), language, size, craft_three_items);
    }
    record("third-keys", Save::new(7), Language::ENGLISH, WIDE, |game| {
        game.has_only_keys = true;
        craft_three_items(game);
    });
}

#[test]
fn chips_and_the_editor() {
    everywhere("chips", veteran(), |game| {
        play_endless_and_stats(game);
        make_a_puzzle(game);
    });
}

fn play_endless_and_stats(game: &mut Driver) {
    game.look("menu");
    game.tap(Route::ChipsLevels);
    game.look("levels");
    game.tap(Text::Endless);
    game.look("endless");
    game.tap(Route::Chips(Puzzle::Endless(Tier::Expert)));
    game.tap(Hint).tap(Hint).tap(Hint);
    game.look("reason");
    game.tap(Hint);
    game.look("hint");
    game.tap(game.focus()).tap(BenchMessage::Pencil);
    let [from, to] = Edge::all_within(game.chips().position().free()).next().unwrap().ends();
    game.drag(game.cell(from).center(), game.cell(to).center());
    game.look("pencil");
    game.tap(Text::More);
    game.look("more");
    game.tap(Close);
    game.tap(Action::Help);
    game.look("help");
    game.tap(Close);
    game.tap(Back);
    game.tap(Text::Stats);
    game.tap(ChooseLevel(tracks()[1][0]));
    assert_eq!(game.route(), Route::Chips(Puzzle::Campaign(tracks()[1][0])));
    game.solve_chips();
    game.look("stats");
    game.tap(Back);
}

fn make_a_puzzle(game: &mut Driver) {
    game.tap(Route::MyPuzzles);
    game.tap(Text::NewPuzzle);
    game.look("editor-empty");
    for y in 2..6 {
        game.drag(game.cell(pos(1, y)).center(), game.cell(pos(4 + y % 3, y)).center());
    }
    game.tap(Text::CutUp);
    game.look("editor");
    game.tap(Text::Palette);
    game.tap(Pick(2));
    game.look("palette");
    game.tap(EditorMessage::Tab(Tab::Stock));
    game.look("editor-stock");
    game.tap(Text::More);
    game.look("editor-more");
    game.tap(Close);
    game.tap(Text::Play);
    game.tap(Back);
    game.tap(Back);
    game.look("library");
    assert_eq!(game.profile().chips.own.last().unwrap().level.board.len(), 21);
}

#[test]
fn the_workshop_and_settings() {
    everywhere("workshop", veteran(), |game| {
        craft_and_carry_a_tool(game);
        fuse_three_fragments(game);
        visit_settings(game);
    });
}

fn craft_and_carry_a_tool(game: &mut Driver) {
    game.tap(Route::Workshop);
    game.look("overview");
    game.tap(Route::Blueprint(Blueprint(Tool::Keg)));
    game.tap(Text::More);
    game.look("more");
    game.tap(Close);
    game.fill(&game.profile().workshop.level(Blueprint(Tool::Keg)));
    game.look("crafted");
    game.tap(Close);
    game.tap(pos(2, 2));
    game.tap(FirstCard);
    game.look("bench");
    game.tap(Action::show(FilterPrompt));
    game.tap(FilterChoice::NextStat);
    game.look("filter");
    game.tap(Close);
    game.tap(Back);
    game.look("restore");
    game.tap(Text::Restore);
    game.look("offers");
    game.tap(Text::ToolsToCarry).tap(Carry(Tool::Hammer));
    game.look("carry");
    assert_eq!(game.profile().workshop.loadout().tools, [Tool::Hammer, Tool::Chisel, Tool::Keg]);
    game.tap(Close).tap(Route::Blueprint(Blueprint(Tool::Hourglass)));
    game.look("open");
    game.tap(Text::OpenIt).tap(Back);
    assert_eq!(game.profile().workshop.next_to_craft(), Some(Blueprint(Tool::Hourglass)));
}

fn fuse_three_fragments(game: &mut Driver) {
    let owned = game.profile().workshop.stock.len();
    game.tap(Route::Fuse);
    game.tap(FirstCard);
    game.look("fuse");
    game.tap(FirstCard).tap(FirstCard);
    game.look("shapes");
    game.tap(Pick(2));
    game.look("confirm");
    game.tap(Confirm);
    assert_eq!(game.profile().workshop.stock.len(), owned - 2);
    game.tap(Back).tap(Back);
}

fn visit_settings(game: &mut Driver) {
    game.tap(Route::Settings);
    game.look("settings");
    for (name, button) in [("export", Text::Export), ("import", Text::Import), ("reset", Text::Reset)] {
        game.tap(button);
        game.look(name);
        game.tap(Close);
    }
}

#[test]
fn gems_and_gomoku() {
    let mut save = veteran();
    save.screen = Route::Gems(quest::MODE.on(Stage::find(QUESTS, "vault").unwrap())).id();
    save.profile.workshop.toggle(Tool::Hammer);
    everywhere("gems", save, |game| {
        play_the_modes_of_gems(game);
        play_gomoku_and_tictactoe(game);
    });
}

fn play_the_modes_of_gems(game: &mut Driver) {
    while game.gems().rules_of::<Quest>().unwrap().charge < 50 {
        game.swipe_best();
    }
    game.look("quest");
    game.tap(TakeTool(Tool::Hammer));
    game.look("tool");
    game.tap(pos(3, 6));
    while game.gems().ending().is_none() {
        game.swipe_best();
    }
    game.look("result");
    game.key(Key::Escape);
    game.tap(Back).tap(Back);
    game.tap(Text::Blitz);
    game.look("blitz");
    game.tap(Back);
    game.tap(Text::Zen);
    game.tap(Hint);
    game.look("zen");
    game.tap(Back).tap(Back);
}

fn play_gomoku_and_tictactoe(game: &mut Driver) {
    game.tap(Route::TicTacToeSetup);
    game.tap(Text::More).tap(Text::Record);
    game.look("record");
    game.tap(Close);
    game.choose_opponent(6).tap(Text::Start).tap(Hint);
    game.look("warning");
    game.tap(Confirm);
    for at in [pos(7, 7), pos(2, 3), pos(12, 11)] {
        let marks = game.marks();
        game.tap(at);
        if game.marks() == marks {
            game.look("aim");
            game.tap(at);
        }
    }
    assert_eq!(game.marks(), 6);
    game.look("gomoku");
    game.tap(Route::TicTacToeSetup)
        .tap(SetupChoice::Arena(Arena::Small))
        .tap(Text::Start)
        .tap(Hint)
        .tap(Confirm);
    game.tap(pos(1, 0));
    game.look("coach");
    game.finish_tictactoe();
    game.tap(Text::EarlierMove);
    game.look("review");
}

#[test]
fn five_in_a_row_has_a_ladder_problems_and_a_review() {
    let mut save = Save { screen: Route::TicTacToeSetup.id(), ..Save::new(7) };
    save.profile.tictactoe.milestones = vec!["15x15/1".into(), "15x15/2".into()];
    save.profile.tictactoe.solved = [(0, true), (1, false)].into();
    save.profile.pay_rewards();
    everywhere("five", save, |game| {
        game.tap(SetupChoice::Arena(Arena::Large));
        game.look("lobby");
        game.tap(Route::Ladder);
        game.look("ladder");
        game.tap(Back).tap(Route::Problems);
        game.look("problems");
        game.tap(Route::Problem(2));
        game.look("problem");
        let board = Problem::numbered(2).unwrap().board();
        game.put_stone(board.legal_moves().next().unwrap());
        game.look("refuted");
        game.tap(Text::TryAgain).tap(Hint);
        game.look("hinted");
        game.tap(Back).tap(Back).choose_opponent(4).tap(Text::Start);
        while game.profile().tictactoe.game().unwrap().ending().is_none() {
            let board = game.profile().tictactoe.game().unwrap().board();
            game.put_stone(
                board.legal_moves().min_by_key(|&at| (at - board.middle()).length_squared()).unwrap(),
            );
        }
        game.look("lost");
        game.tap(Text::More);
        game.look("send");
        game.tap(Close).tap(Route::Review);
        game.look("review");
        game.tap(Text::ShowWhy);
        game.look("win");
        game.key(Key::Character('t'));
        game.look("retry");
        game.receive("h8h7g8a1i8a3f6h6g7i6e5d4c3g6");
        game.tap(Text::More).tap(Text::Analysis);
        game.look("analysis");
        game.tap(Back).tap(Back).tap(Route::GameList);
        game.look("games");
        game.tap(Back).tap(Route::Problems).tap(Route::MissedWins);
        game.look("missed-wins");
    });
}

#[test]
fn every_game_by_keyboard_alone() {
    record("keys", Save::new(7), Language::ENGLISH, WIDE, |game| {
        game.choose(Continue(Route::ChipsLevels));
        for placement in filling(&game.chips().level).unwrap() {
            game.choose(Pick(placement.entry));
            game.look("focus");
            game.choose(placement.at);
        }
        assert!(game.shows(Text::BoardFilled));
        for _ in 0..3 {
            game.key(Key::Escape);
        }
        game.choose(Route::GemsModes);
        game.choose(Text::Classic);
        let swap = best_swap(game.gems()).unwrap();
        game.key(Key::Character('h'));
        game.key(Key::Enter);
        game.key(Key::Arrow(swap.to - swap.from));
        assert_eq!(game.gems().now().turn, 1);
        game.look("gems");
        for _ in 0..2 {
            game.key(Key::Escape);
        }
        game.choose(Continue(Route::TicTacToeSetup));
        game.key(Key::Enter);
        game.key(Key::Enter);
        assert!(game.marks() == 2 && game.shows_with(Text::CellAt, &[&2, &2, &"X"]));
    });
}

#[test]
fn the_outer_corners_of_the_smallest_cells() {
    let save = Save { screen: Route::TicTacToeSetup.id(), ..Save::new(7) };
    record("corners", save, Language::ENGLISH, PHONE, |game| {
        game.tap(SetupChoice::Arena(Arena::Large)).tap(Text::TwoPlayers).tap(Text::Start);
        let corners = [pos(0, 0), pos(14, 0), pos(0, 14), pos(14, 14)];
        for at in corners {
            let outward = vec2(at.x as f32 - 7.0, at.y as f32 - 7.0).signum() * 9.0;
            // The first tap aims, and the second confirms.
            for _ in 0..2 {
                game.tap_at(game.cell(at).center() + outward);
            }
        }
        game.look("corners");
        assert_eq!(game.profile().tictactoe.game().unwrap().moves, corners);
    });
}

/// A short tour, for the browsers and systems that are slow to drive.
#[test]
fn a_few_moves_of_every_game() {
    record("short", Save::new(7), Language::ENGLISH, WIDE, |game| {
        game.tap(Continue(Route::ChipsLevels));
        let placements = filling(&game.chips().level).unwrap();
        game.drag(game.rect(Pick(placements[0].entry)).center() - 3.0, game.cell(placements[0].at).center());
        for &placement in &placements[1..] {
            game.place(placement);
        }
        game.look("chips");
        game.tap(Back).tap(Route::GemsModes).tap(Text::Zen).swipe_best();
        game.look("gems");
        game.tap(Back).tap(Back).tap(Route::TicTacToeSetup).tap(Text::Start).tap(pos(1, 1));
        assert_eq!((game.profile().chips.stars.total(), game.marks()), (3, 2));
    });
}

#[test]
fn small_cells_and_names_in_other_scripts() {
    let mut save = Save::new(7);
    let mut level = Level { name: "Привет 生日快乐".into(), ..monster() };
    level.stock.truncate(140);
    save.screen = Route::Chips(Puzzle::shared(&level)).id();
    save.profile.chips.open(Puzzle::shared(&level), level);
    everywhere("zoom", save, |game| {
        game.look("whole");
        game.tap(Action::Zoom).tap(Pick(0)).tap(pos(15, 15));
        game.look("zoomed");
        assert_eq!(game.chips().placed().len(), 1);
        game.tap(Text::More).tap(Text::EditCopy).tap(Action::Zoom);
        game.look("editor");
    });
}
