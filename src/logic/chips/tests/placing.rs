//! Tests of shapes, of turning them, and of where a click or a drop puts a fragment.

use super::*;
use crate::logic::grid::{Pos, pos};

#[test]
fn a_click_tries_the_origin_and_then_the_nearest_cells() {
    let covered = |board: &str| {
        let level = level(board, Turns::Fixed, &["#@/.#"]);
        let placement = Position::empty(&level).aim(0, Orientation::default(), pos(1, 1)).unwrap();
        level.cells(placement).map(|cell| (cell.x, cell.y)).collect::<Vec<_>>()
    };
    assert_eq!(covered("###/###/###"), [(0, 1), (1, 1), (1, 2)]);
    assert_eq!(covered("###/.##/###"), [(1, 1), (2, 1), (2, 2)]);
    assert_eq!(covered("###/.##/##."), [(0, 0), (1, 0), (1, 1)]);
}

#[test]
fn a_click_agrees_with_trying_every_placement() {
    for seed in 0..400 {
        let level = random_level(seed);
        let placed = random_position(&level, seed as usize % 3, seed);
        let position = Position::new(&level, &placed).unwrap();
        let legal = naive::placements(&level, &placed);
        assert_eq!(position.has_move(), !legal.is_empty());
        for entry in 0..level.stock.len() {
            for orientation in level.turns.orientations() {
                for socket in Bounds::sized(5, 5).cells() {
                    check_click(&position, &legal, entry, orientation, socket, seed);
                }
            }
        }
    }
}

/// Checks one click against `legal`, the list of every legal placement in `position`.
fn check_click(
    position: &Position,
    legal: &[Placement],
    entry: usize,
    orientation: Orientation,
    socket: Pos,
    seed: u32,
) {
    let level = position.level;
    let outline = |turn| level.stock[entry].shape.turned(turn).outline();
    // A symmetric fragment may be turned on the spot to suit a pin, so any orientation with this
    // outline will do.
    let mut acceptable = legal.to_vec();
    acceptable.retain(|&placement| {
        placement.entry == entry
            && outline(placement.orientation) == outline(orientation)
            && level.cells(placement).any(|cell| cell == socket)
    });
    let aimed = position.aim(entry, orientation, socket).ok();
    assert_eq!(aimed.is_some(), !acceptable.is_empty(), "seed {seed}");
    let Some(aimed) = aimed else { return };
    assert!(acceptable.contains(&aimed), "seed {seed}");

    // If the fragment fits without being turned, its origin must be as near the click as possible.
    let unturned = acceptable.iter().filter(|placement| placement.orientation == orientation);
    let nearest = unturned.min_by_key(|placement| {
        let offset = socket - placement.at;
        (offset.length_squared(), offset)
    });
    if let Some(&nearest) = nearest {
        assert_eq!(aimed, nearest, "seed {seed}");
    }
}

#[test]
fn a_drop_snaps_from_most_of_a_cell_away() {
    let level = level("##", Turns::Fixed, &["@#"]);
    let snap = |x, y| {
        Position::empty(&level).snap(0, Orientation::default(), x, y).ok().map(|placement| placement.at)
    };
    assert_eq!(
        [snap(0.6, 0.0), snap(-0.55, 0.55), snap(0.95, 0.0), snap(f32::NAN, 1e30)],
        [Some(pos(0, 0)), Some(pos(0, 0)), None, None]
    );
}

#[test]
fn turning_acts_on_the_fragment_as_it_lies() {
    let cell = pos(2, 1);
    for orientation in Turns::Flip.orientations() {
        let Pos { x, y } = orientation.apply(cell);
        assert_eq!(
            (orientation.rotated().apply(cell), orientation.flipped().apply(cell)),
            (pos(-y, x), pos(-x, y))
        );
    }
}

#[test]
fn shapes_match_the_published_polyomino_counts() {
    let counts = |turns| [1, 2, 3, 4, 5, 6].map(|size| Shape::all(size, turns).len());
    assert_eq!(Turns::ALL.map(counts), [[1, 2, 6, 19, 63, 216], [1, 1, 2, 7, 18, 60], [1, 1, 2, 5, 12, 35]]);
}

#[test]
fn the_default_origin_is_nearest_the_middle_with_ties_in_reading_order() {
    let picture = |shape| Shape::from_picture(shape).unwrap().picture().join("/");
    assert_eq!(["####", "#./##", "#.#/###"].map(picture), ["#@##", "@./##", "#.#/#@#"]);
}
