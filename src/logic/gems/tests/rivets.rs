//! What each rivet does to a tool, on the first Quest level's plain board.

use super::*;
use crate::logic::gems::modes::quest::{self, Quest};

const MIDDLE: Pos = pos(3, 3);

fn game_with(tool: Tool, rivets: &[Rivet]) -> Game {
    let rivets = [Rivets::of(rivets.iter().copied()); 8];
    let loadout = Loadout { tools: vec![tool], rivets, starts_charged: true };
    let mut game = quest::MODE.on(QUESTS[0]).deal(loadout, 1).unwrap();
    // A goal that is out of reach keeps the game from ending, which would set off every special gem.
    game.rules_of_mut::<Quest>().unwrap().goals[0].left = u32::MAX;
    game
}

fn use_in_the_middle(tool: Tool, game: &mut Game) -> Vec<Event> {
    game.play(Command::UseTool(tool, vec![MIDDLE; tool.target_count()])).unwrap()
}

fn first_clear(events: &[Event]) -> &Clear {
    events
        .iter()
        .find_map(|event| if let Event::Cleared(clear) = event { Some(clear) } else { None })
        .unwrap()
}

fn quest_of(game: &Game) -> &Quest {
    game.rules_of().unwrap()
}

#[test]
fn a_wide_tool_clears_more_cells() {
    let bounds = game_with(Tool::Hammer, &[]).board().cells.bounds();
    let (width, height) = (bounds.width as usize, bounds.height as usize);
    let cases = [
        (Tool::Hammer, 1, 5),
        (Tool::Drill, width, 3 * width),
        (Tool::Chisel, height, 3 * height),
        (Tool::Keg, 9, 25),
    ];
    for (tool, plain, wide) in cases {
        let cleared = |rivets| first_clear(&use_in_the_middle(tool, &mut game_with(tool, rivets))).hits.len();
        assert_eq!((cleared(&[]), cleared(&[Rivet::Wide])), (plain, wide), "{tool:?}");
    }
    let gust = use_in_the_middle(Tool::Bellows, &mut game_with(Tool::Bellows, &[Rivet::Wide]));
    assert_eq!(first_clear(&gust).hits.len(), 6);
}

#[test]
fn a_wide_magnet_also_clears_the_cells_around_its_aim() {
    let mut game = game_with(Tool::Magnet, &[Rivet::Wide]);
    let board = game.board().clone();
    let is_taken =
        |&(at, cell): &(Pos, Cell)| cell == board.at(MIDDLE) || (at - MIDDLE).length_squared() <= 2;
    let events = use_in_the_middle(Tool::Magnet, &mut game);
    assert_eq!(first_clear(&events).hits.len(), board.cells.iter().filter(is_taken).count());
}

#[test]
fn wide_tongs_break_the_gem_beyond_each_end_of_the_swap() {
    let mut game = game_with(Tool::Tongs, &[Rivet::Wide]);
    let is_changed = |&y: &i32| game.board().at(pos(2, y)) != game.board().at(pos(3, y));
    let y = (0..).find(is_changed).unwrap();
    let events = game.play(Command::UseTool(Tool::Tongs, vec![pos(2, y), pos(3, y)])).unwrap();
    let is_hit = |x| first_clear(&events).hits.iter().any(|hit| hit.at == pos(x, y));
    assert!(is_hit(1) && is_hit(4));
}

#[test]
fn a_wide_hourglass_adds_three_moves() {
    let mut game = game_with(Tool::Hourglass, &[Rivet::Wide]);
    let moves = quest_of(&game).moves_left;
    use_in_the_middle(Tool::Hourglass, &mut game);
    assert_eq!(quest_of(&game).moves_left, moves + 3);
}

#[test]
fn a_thrifty_tool_costs_two_thirds_and_each_use_can_add_a_move() {
    let rivets = [Rivet::ExtraMove, Rivet::Thrifty];
    let mut game = game_with(Tool::Drill, &rivets);
    let moves = quest_of(&game).moves_left;
    for (charge_left, moves_left) in [(60, moves + 1), (0, moves + 2)] {
        let events = use_in_the_middle(Tool::Drill, &mut game);
        assert!(rivets.iter().all(|&rivet| events.contains(&Event::RivetActed(Tool::Drill, rivet))));
        assert_eq!((quest_of(&game).charge, quest_of(&game).moves_left), (charge_left, moves_left));
    }
    assert!(!game.rules.can_use(Tool::Drill));
}

#[test]
fn an_arrow_is_left_where_the_tool_was_aimed_or_else_anywhere() {
    let mut game = game_with(Tool::Hammer, &[Rivet::Arrow]);
    use_in_the_middle(Tool::Hammer, &mut game);
    assert_eq!(game.board().at(MIDDLE).special(), Some(Special::Row));

    let mut game = game_with(Tool::Hourglass, &[Rivet::Arrow]);
    use_in_the_middle(Tool::Hourglass, &mut game);
    assert_eq!(game.board().find(Cell::is_special).len(), 1);
}
