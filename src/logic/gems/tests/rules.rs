//! Tests of single rules of Gems, on small boards with known answers.

use super::*;
use crate::logic::gems::cascade::Cascade;
use crate::logic::gems::clear::Trigger;
use crate::logic::gems::modes::zen::Zen;
use crate::logic::grid::Bounds;
use crate::logic::rng::seeded;

fn swapped(board: Board, swap: Swap, rules: &mut dyn Rules) -> Cascade {
    assert!(board.is_legal(swap));
    let mut cascade = Cascade::new(&Snapshot { board, score: 0, turn: 0 }, seeded(1, 1), 0);
    cascade.swap(swap, Source::Swap, rules);
    assert!(cascade.board.find(|cell| cell == Cell::Empty).is_empty());
    cascade
}

fn clears(cascade: Cascade) -> Vec<Clear> {
    let as_clear = |event| if let Event::Cleared(clear) = event { Some(clear) } else { None };
    cascade.events.into_iter().filter_map(as_clear).collect()
}

fn first_clear(board: Board, from: Pos, to: Pos) -> Clear {
    clears(swapped(board, Swap { from, to }, &mut Zen)).remove(0)
}

#[test]
fn a_gem_may_slide_along_its_own_line() {
    assert_eq!(board("aaba").legal_swaps().collect::<Vec<_>>(), [Swap { from: pos(2, 0), to: pos(3, 0) }]);
}

#[test]
fn long_and_bent_matches_leave_a_special_gem_where_the_player_swapped() {
    let made = |picture, from, to| {
        let clear = first_clear(board(picture), from, to);
        clear
            .hits
            .iter()
            .filter(|hit| hit.now != Cell::Empty)
            .map(|hit| (hit.at, hit.now))
            .collect::<Vec<_>>()
    };
    let special = |special| Cell::Gem(Colour(0), Some(special));
    assert_eq!(made("aab/cda", pos(2, 1), pos(2, 0)), []);
    assert_eq!(made("aaba/cdac", pos(2, 1), pos(2, 0)), [(pos(2, 0), special(Special::Row))]);
    assert_eq!(made("ac/ba/ad/ac", pos(1, 1), pos(0, 1)), [(pos(0, 1), special(Special::Column))]);
    assert_eq!(made("aabaa/cdacd", pos(2, 1), pos(2, 0)), [(pos(2, 0), Cell::Prism)]);
    assert_eq!(made("abaa/cacd/dadc", pos(0, 0), pos(1, 0)), [(pos(1, 0), special(Special::Bomb))]);
    assert_eq!(made("cad/aba/cad/dac", pos(1, 0), pos(1, 1)), [(pos(1, 1), special(Special::Bomb))]);
}

/// A board with no line and no legal swap, on which each of the seven colours appears seven times.
fn quiet_board() -> Board {
    Board::new(Grid::from_fn(7, 7, |at| Cell::plain(((at.x + 2 * at.y) % 7) as u8)), COLOURS)
}

#[test]
fn all_six_pairs_of_specials_do_something_distinct() {
    let line = Cell::Gem(Colour(2), Some(Special::Row));
    let bomb = Cell::Gem(Colour(2), Some(Special::Bomb));
    let cleared = |(first, second)| {
        let mut board = quiet_board();
        board.cells[pos(2, 3)] = first;
        board.cells[pos(3, 3)] = second;
        first_clear(board, pos(2, 3), pos(3, 3)).hits.iter().map(|hit| hit.at).collect::<Vec<_>>()
    };
    let pairs = [
        (line, line),
        (bomb, bomb),
        (line, bomb),
        (Cell::Prism, Cell::Prism),
        (Cell::Prism, line),
        (Cell::Prism, bomb),
    ]
    .map(cleared);
    assert_eq!([0, 1, 2, 3].map(|pair| pairs[pair].len()), [13, 25, 33, 49]);
    assert_eq!(cleared((Cell::Prism, Cell::plain(2))).len(), 8);
    assert!(
        pairs[4].len() > 20 && pairs[5].len() > 20 && (0..6).all(|a| (0..a).all(|b| pairs[a] != pairs[b]))
    );
}

#[test]
fn specials_caught_in_a_blast_fire_in_turn() {
    let mut board = quiet_board();
    for (at, special) in [
        (pos(0, 0), Special::Row),
        (pos(1, 0), Special::Row),
        (pos(5, 0), Special::Column),
        (pos(5, 5), Special::Bomb),
    ] {
        board.cells[at] = Cell::Gem(board.at(at).colour().unwrap(), Some(special));
    }
    let clear = first_clear(board, pos(0, 0), pos(1, 0));
    let wave_at = |at| clear.hits.iter().find(|hit| hit.at == at).map(|hit| hit.wave);
    assert_eq!([pos(5, 0), pos(5, 5), pos(6, 6), pos(3, 3)].map(wave_at), [Some(1), Some(2), Some(3), None]);
}

#[test]
fn a_match_above_a_hole_settles_and_cracks_the_crates_beside_it() {
    let clear = first_clear(board("aaba/2.1c/bcdb"), pos(3, 0), pos(2, 0));
    let crates: Vec<_> =
        clear.hits.iter().filter(|hit| matches!(hit.was, Cell::Crate(_))).map(|hit| hit.now).collect();
    assert_eq!(crates, [Cell::Crate(1), Cell::Empty]);
}

#[test]
fn a_key_is_collected_at_the_foot_of_its_column() {
    let cascade = swapped(board("!bcd/aaba/.cdc"), Swap { from: pos(3, 1), to: pos(2, 1) }, &mut Zen);
    assert_eq!(cascade.board.find(|cell| cell == Cell::Key), []);
}

#[test]
fn dealing_gives_a_live_board_with_no_line_or_refuses() {
    for corner in Bounds::sized(9, 9).cells() {
        let size = corner + pos(1, 1);
        for colours in 1..=COLOURS {
            let blank = Board::new(Grid::from_fn(size.x, size.y, |_| Cell::Empty), colours);
            match deal::deal(&blank, &mut seeded(3, 0)) {
                Some(board) => assert!(!has_line(&board) && !swaps_by_trial(&board).is_empty()),
                None => assert!(size.x.min(size.y) < 3 || colours < 3, "{size:?} {colours}"),
            }
        }
    }
}

#[test]
fn a_shuffle_revives_a_dead_board_with_the_same_gems() {
    let before = quiet_board();
    let mut after = quiet_board();
    assert!(before.is_dead());
    let movements = deal::shuffle(&mut after, &mut seeded(1, 1)).unwrap();
    assert!(
        !has_line(&after)
            && !after.is_dead()
            && movements.iter().all(|movement| before.at(movement.from) == after.at(movement.to))
    );
}

#[test]
fn a_match_breaks_the_slag_beside_it_and_the_chain_in_it() {
    let mut start = board("aabc/bcad/cdee/dedc");
    start.cells[pos(0, 0)] = Cell::Chained(Colour(0));
    start.cells[pos(1, 1)] = Cell::Slag;
    start.cells[pos(3, 3)] = Cell::Slag;
    assert!(!start.can_move(Swap { from: pos(0, 0), to: pos(0, 1) }));
    let hits = first_clear(start, pos(2, 1), pos(2, 0)).hits;
    let left: Vec<(Pos, Cell)> = hits.iter().map(|hit| (hit.at, hit.now)).collect();
    let empty = [pos(1, 0), pos(2, 0), pos(1, 1)].map(|at| (at, Cell::Empty));
    assert_eq!(left, [&[(pos(0, 0), Cell::plain(0))], &empty[..]].concat());
}

#[test]
fn slag_spreads_by_one_and_a_fuse_burns_for_four_moves() {
    let mut start = board("abc/bca/cab");
    start.cells[pos(0, 0)] = Cell::Slag;
    start.cells[pos(0, 1)] = Hazard::Fuse.on(Colour(1));
    let mut cascade = Cascade::new(&Snapshot { board: start, score: 0, turn: 0 }, seeded(1, 1), 0);
    cascade.spread_slag();
    assert_eq!(cascade.board.find(|cell| cell == Cell::Slag), [pos(0, 0), pos(1, 0)]);
    let burnt_out_each_move: Vec<u32> = (0..5).map(|_| cascade.burn_fuses()).collect();
    assert_eq!(burnt_out_each_move, [0, 0, 0, 1, 0]);
    assert_eq!(cascade.board.at(pos(0, 1)), Cell::plain(1));
}

fn cells_of(clear: &Clear) -> Vec<Pos> {
    clear.hits.iter().map(|hit| hit.at).collect()
}

fn with_squares(picture: &str) -> Board {
    Board { quirks: Quirks { squares_match: true, ..Quirks::default() }, ..board(picture) }
}

#[test]
fn a_square_is_a_match_only_with_its_quirk_and_makes_no_special_gem() {
    // aac      aac
    // aba  ->  aab
    let swap = Swap { from: pos(2, 1), to: pos(1, 1) };
    assert!(!board("aac/aba").is_legal(swap));
    let clear = first_clear(with_squares("aac/aba"), swap.from, swap.to);
    assert_eq!(cells_of(&clear), [pos(0, 0), pos(1, 0), pos(0, 1), pos(1, 1)]);
    assert!(clear.hits.iter().all(|hit| hit.now == Cell::Empty));
}

#[test]
fn a_gem_does_not_complete_the_square_that_it_leaves() {
    assert!(with_squares("aa/ab").is_dead());
}

#[test]
fn a_square_and_a_line_that_share_gems_clear_each_gem_once() {
    // aad      aad
    // aba  ->  aaa
    // cae      cbe
    let clear = first_clear(with_squares("aad/aba/cae"), pos(1, 2), pos(1, 1));
    assert_eq!(cells_of(&clear), [pos(0, 0), pos(1, 0), pos(0, 1), pos(1, 1), pos(2, 1)]);
}

#[test]
fn a_board_on_which_squares_match_is_dealt_with_none() {
    let blank = Board { cells: Grid::from_fn(7, 7, |_| Cell::Empty), colours: 4, ..with_squares("a") };
    for seed in 0..20 {
        let board = deal::deal(&blank, &mut seeded(seed, 0)).unwrap();
        for corner in Bounds::sized(6, 6).cells() {
            let others = [pos(1, 0), pos(0, 1), pos(1, 1)].map(|step| board.at(corner + step));
            assert_ne!(others, [board.at(corner); 3]);
        }
    }
}

fn struck(board: Board, cells: &[Pos]) -> Option<Clear> {
    let trigger = Trigger { struck: cells.into(), ..Trigger::default() };
    Cascade::on(board, seeded(1, 1)).clear_round(trigger, Source::Tool, 1)
}

#[test]
fn a_struck_cell_is_hit_without_the_crates_beside_it() {
    // The gem goes and the struck crate cracks. The crate between them and the key are left alone.
    let clear = struck(board("a12/!bc/cdb"), &[pos(0, 0), pos(2, 0), pos(0, 1)]).unwrap();
    let left: Vec<(Pos, Cell)> = clear.hits.iter().map(|hit| (hit.at, hit.now)).collect();
    assert_eq!(left, [(pos(0, 0), Cell::Empty), (pos(2, 0), Cell::Crate(1))]);
    assert_eq!(struck(board("a.b"), &[pos(1, 0), pos(5, 5)]), None);
}

#[test]
fn a_struck_special_gem_fires() {
    let mut start = board("abc/bca/cab");
    start.cells[pos(1, 1)] = Cell::Gem(Colour(2), Some(Special::Row));
    assert_eq!(cells_of(&struck(start, &[pos(1, 1)]).unwrap()), [pos(0, 1), pos(1, 1), pos(2, 1)]);
}
