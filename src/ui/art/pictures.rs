//! Draws the mosaic that a Chips board turns into when it is filled. The pictures are rows of
//! `assets/pictures.tsv`.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::frame;
use crate::logic::chips::Cells;
use crate::logic::grid::Pos;
use crate::logic::tsv;
use crate::ui::canvas::Canvas;
use crate::ui::easing::{overshoot, phase};
use crate::ui::geometry::{Lattice, corners_of, vector};
use crate::ui::theme::*;
use crate::ui::view::View;

const PICTURES: &str = include_str!(concat!(env!("OUT_DIR"), "/pictures.tsv"));

/// The colour that a letter stands for in the table.
fn colour_of(letter: char) -> Option<Color> {
    Some(match letter {
        'r' => Color::from_hex(0xf0484f),
        'R' => Color::from_hex(0xb23238),
        'o' => ORANGE,
        'y' => YELLOW,
        'Y' => Color::from_hex(0xf5b93d),
        'l' => Color::from_hex(0xbcdc52),
        'g' => Color::from_hex(0x45c774),
        'G' => Color::from_hex(0x238f58),
        'c' => Color::from_hex(0xa5e6f7),
        'b' => Color::from_hex(0x47a8f0),
        'B' => Color::from_hex(0x3450ad),
        'p' => Color::from_hex(0x9d6ff0),
        'k' => Color::from_hex(0xff93bd),
        'w' => INK,
        's' => Color::from_hex(0xaab2cc),
        'S' => Color::from_hex(0x656c8c),
        't' => Color::from_hex(0xebc795),
        'n' => Color::from_hex(0xb06f38),
        'N' => Color::from_hex(0x6e4128),
        'd' => SHADOW,
        _ => return None,
    })
}

/// A shape drawn over the tiles. Points and radii are measured in cells, from the board's top left corner.
#[derive(Clone)]
pub(super) enum Detail {
    Dot(Color, Vec2, f32),
    Ring(Color, Vec2, f32),
    Star(Color, Vec2, f32),
    Eye(Vec2, f32),
    Line(Color, Vec<Vec2>),
    Fill(Color, Vec<Vec2>),
}

impl Detail {
    /// Parses details that are separated by semicolons.
    pub(super) fn read_all(text: &str) -> Option<Vec<Detail>> {
        text.split(';').map(Detail::read).collect()
    }

    /// Parses a detail such as `dot w 1.5 2 .3`: its kind, its colour's letter, and then its numbers.
    fn read(text: &str) -> Option<Detail> {
        let mut words = text.split_whitespace();
        let kind = words.next()?;
        let colour = if kind == "eye" { WHITE } else { colour_of(words.next()?.parse().ok()?)? };
        let numbers: Vec<f32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let points = numbers.chunks_exact(2).map(Vec2::from_slice).collect();
        match (kind, &numbers[..]) {
            ("dot", &[x, y, radius]) => Some(Detail::Dot(colour, vec2(x, y), radius)),
            ("ring", &[x, y, radius]) => Some(Detail::Ring(colour, vec2(x, y), radius)),
            ("star", &[x, y, radius]) => Some(Detail::Star(colour, vec2(x, y), radius)),
            ("eye", &[x, y, radius]) => Some(Detail::Eye(vec2(x, y), radius)),
            ("line", _) => Some(Detail::Line(colour, points)),
            ("fill", _) => Some(Detail::Fill(colour, points)),
            _ => None,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, lattice: Lattice) {
        let pitch = lattice.pitch;
        let place = |point: &Vec2| lattice.origin + (*point - 0.5) * pitch;
        let width = 0.11 * pitch;
        match self {
            Detail::Dot(colour, at, radius) => canvas.disc(place(at), radius * pitch, *colour),
            Detail::Ring(colour, at, radius) => canvas.ring(place(at), radius * pitch, 1.4 * width, *colour),
            Detail::Star(colour, at, radius) => canvas.star(place(at), radius * pitch, 5, 0.45, *colour),
            Detail::Eye(at, radius) => {
                let radius = radius * pitch;
                canvas.disc(place(at), radius, WHITE);
                canvas.disc(place(at), 0.72 * radius, SHADOW);
                canvas.disc(place(at) + vec2(0.25, -0.3) * radius, 0.24 * radius, WHITE);
            }
            Detail::Line(colour, points) => {
                canvas.polyline(&points.iter().map(place).collect::<Vec<_>>(), width, *colour);
            }
            Detail::Fill(colour, points) => canvas.polygon(points.iter().map(place), *colour),
        }
    }
}

#[derive(Clone)]
pub struct Mosaic {
    pub board: Cells,
    tiles: Vec<(Pos, Color)>,
    details: Vec<Detail>,
}

impl Mosaic {
    /// The picture for the level with this `id`, if it has one.
    pub fn of_level(id: &str, board: Cells) -> Option<Mosaic> {
        let [_, colours, details] = tsv::find(PICTURES, id)?;
        let rows: Vec<&str> = colours.split('/').collect();
        let tile = |cell: Pos| {
            // The last row repeats downward, and a row of one letter colours its whole width.
            let row = rows.get(cell.y as usize).or(rows.last())?;
            let letter = row.chars().nth(if row.len() == 1 { 0 } else { cell.x as usize })?;
            Some((cell, colour_of(letter)?))
        };
        Some(Mosaic {
            board,
            tiles: board.iter().map(tile).collect::<Option<_>>()?,
            details: Detail::read_all(details)?,
        })
    }

    /// Draws the finished picture small, with flat tiles and no brass frame.
    pub fn draw_thumbnail(&self, canvas: &mut Canvas, lattice: Lattice) {
        frame::rim(canvas, self.board, lattice, 0.0..2.5, SHADOW);
        for &(cell, colour) in &self.tiles {
            canvas.rect(lattice.rect(cell), colour);
        }
        for detail in &self.details {
            detail.draw(canvas, lattice);
        }
    }

    /// Draws the picture being revealed. As `progress` goes from 0 to 1, the tiles pop up in a diagonal wave,
    /// and then the details fade in.
    pub fn draw(&self, canvas: &mut Canvas, lattice: Lattice, progress: f32) {
        let bounds = self.board.bounds();
        let arrival = |cell: Pos| {
            let start = 0.5 * vector(cell).element_sum() / (bounds.width + bounds.height) as f32;
            phase(progress, start, start + 0.3)
        };
        for &(cell, colour) in &self.tiles {
            canvas.rect(lattice.rect(cell), faded(shade(colour, -0.16), arrival(cell)));
        }
        for &(cell, colour) in self.tiles.iter().filter(|&&(cell, _)| arrival(cell) > 0.0) {
            let rect = lattice.rect(cell);
            let colour = shade(colour, 0.7 * (1.0 - arrival(cell)));
            let view = View::scaled(overshoot(arrival(cell)), rect.center());
            canvas.within(view, |canvas| facets(canvas, rect, colour));
        }
        canvas.within(View::faded(phase(progress, 0.7, 1.0)), |canvas| {
            for detail in &self.details {
                detail.draw(canvas, lattice);
            }
        });
    }
}

/// Draws a tile as a low pyramid, lit from the top left.
fn facets(canvas: &mut Canvas, rect: Rect, colour: Color) {
    let corners = corners_of(rect);
    for (side, light) in [0.16, -0.05, -0.12, 0.05].into_iter().enumerate() {
        canvas.polygon([rect.center(), corners[side], corners[(side + 1) % 4]], shade(colour, light));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::chips::{STAGES, stage_level};
    use crate::logic::grid::pos;

    #[test]
    fn every_level_has_a_picture_and_the_fir_tree_is_green() {
        for &stage in STAGES {
            let picture = Mosaic::of_level(stage.id, stage_level(stage).board).expect(stage.id);
            if stage.id == "fir-tree" {
                let (_, colour) = picture.tiles.iter().find(|(cell, _)| *cell == pos(3, 3)).unwrap();
                assert!(colour.g > 1.5 * colour.r.max(colour.b));
            }
        }
    }
}
