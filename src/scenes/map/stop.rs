//! A stop on the trail: a chapter's gate, a level or the finale.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::trail::Trail;
use crate::logic::campaign::Stage;
use crate::scenes::campaign::{Badge, Campaign};
use crate::scenes::{Action, Route, SceneMessage};
use crate::text::{Text, Words};
use crate::ui::art::Icon;
use crate::ui::art::pictures::Mosaic;
use crate::ui::canvas::{Canvas, Paint, spokes};
use crate::ui::geometry::{Area, Lattice, around};
use crate::ui::place::Place;
use crate::ui::theme::*;

/// A level on the map was chosen, whether or not it is open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChooseLevel(pub Stage);

impl SceneMessage for ChooseLevel {}

pub struct Stop {
    pub kind: Kind,
    pub campaign: Campaign,
    pub place: Place,
    pub is_open: bool,
}

pub enum Kind {
    /// The start of the chapter with this id.
    Gate(&'static str),
    Level(Box<Level>),
    Finale,
}

pub struct Level {
    pub stage: Stage,
    pub number: usize,
    /// The level's English name, which is translated when it is shown.
    pub name: String,
    /// The level's picture, which is shown only once the level has been solved.
    pub picture: Option<Mosaic>,
    pub stars: u32,
    pub badge: Option<Badge>,
    pub is_current: bool,
}

impl Stop {
    pub fn action(&self) -> Option<Action> {
        match &self.kind {
            Kind::Level(level) => Some(ChooseLevel(level.stage).into()),
            _ => self.route().map(Action::Open),
        }
    }

    pub fn route(&self) -> Option<Route> {
        match &self.kind {
            Kind::Gate(_) => None,
            Kind::Level(level) => Some(self.campaign.route(level.stage)),
            Kind::Finale => Some(Route::Finale(self.campaign)),
        }
    }

    pub fn in_words(&self, words: Words) -> String {
        let Kind::Level(level) = &self.kind else { return words.get(Text::Finale).into() };
        let state = if self.is_open {
            words.format(Text::StarCount, &[&level.stars])
        } else {
            words.get(Text::Locked).into()
        };
        let badge = match level.badge {
            Some(Badge::Reworked) => format!(" · {}", words.get(Text::New)),
            Some(Badge::Clean) => format!(" · {}", words.get(Text::Clean)),
            None => String::new(),
        };
        format!("{} · {} · {state}{badge}", level.number, words.name(&level.name))
    }

    pub fn rect(&self, trail: &Trail, index: usize) -> Rect {
        // The list scrolls only as far as the last stop's box, so the finale's is taller to leave a margin.
        around(trail.stops[index], 84.0, if matches!(self.kind, Kind::Finale) { 120.0 } else { 84.0 })
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, words: Words) {
        let centre = rect.center();
        let Kind::Level(level) = &self.kind else {
            let ink = hexagon(canvas, centre, 40.0, if self.is_open { GILT } else { STONE });
            Icon::Star.draw(canvas, centre, 38.0, ink);
            return;
        };
        let (radius, metal) = if level.is_current {
            (36.0, GILT)
        } else if !self.is_open {
            (26.0, STONE)
        } else if level.stars == 0 {
            (29.0, [STEEL, IRON])
        } else {
            (29.0, BRONZE)
        };
        match &level.picture {
            Some(picture) => {
                let area = around(centre - Vec2::Y * 3.0, 76.0, 62.0);
                picture.draw_thumbnail(canvas, Lattice::fit(picture.board.bounds(), area, 18.0));
            }
            None => {
                let ink = hexagon(canvas, centre, radius, metal);
                let style = HEADING.sized((0.8 * radius).floor()).coloured(ink);
                canvas.text(&level.number.to_string(), rect.resized(2.0 * radius, 2.0 * radius), style);
            }
        }
        if level.stars > 0 {
            canvas.stars(centre + Vec2::Y * 38.0, 9.5, level.stars);
        }
        if let Some(badge) = level.badge {
            draw_badge(canvas, badge, centre + vec2(26.0, -24.0), words);
        }
    }

    /// Draws the stop's name beside it, and a glow if it is the next thing to play.
    pub fn draw_sign(&self, canvas: &mut Canvas, at: Vec2, trail: &Trail, words: Words) {
        match &self.kind {
            Kind::Gate(chapter) => draw_gate(canvas, &words.chapter_name(chapter), at, self.place),
            Kind::Level(level) if self.is_open => draw_level_sign(canvas, level, at, trail, words),
            Kind::Finale if self.is_open => canvas.glow(at, 130.0, faded(ACCENT, 0.7)),
            _ => {}
        }
    }
}

fn draw_badge(canvas: &mut Canvas, badge: Badge, at: Vec2, words: Words) {
    match badge {
        Badge::Reworked => {
            let style = LABEL.sized(SMALLEST_TEXT).coloured(SHADOW);
            let tag = around(at, style.width(words.get(Text::New)) + 12.0, 19.0);
            canvas.rounded(tag.inset(-1.5), 11.0, SHADOW);
            canvas.rounded(tag, 9.5, GREEN);
            canvas.text(words.get(Text::New), tag, style);
        }
        Badge::Clean => {
            canvas.disc(at, 12.0, SHADOW);
            canvas.star(at, 11.0, 4, 0.42, Paint::downward(around(at, 20.0, 20.0), WHITE, BLUE));
        }
    }
}

/// The sign stands above its stop on a wide trail, and beside it on a narrow one.
fn draw_level_sign(canvas: &mut Canvas, level: &Level, at: Vec2, trail: &Trail, words: Words) {
    let mut name = words.name(&level.name).to_string();
    if level.picture.is_some() {
        name = format!("{} · {name}", level.number);
    }
    let style = LABEL.sized(if level.is_current { 16.0 } else { 14.0 });
    let one_line_width = style.width(&name) + 24.0;
    let width = one_line_width.min(trail.room_for_a_name());
    let height = if one_line_width > width { 46.0 } else { 28.0 };
    let offset = if trail.is_wide {
        vec2(0.0, -38.0 - height / 2.0)
    } else {
        vec2(trail.roomier_side(at) * (44.0 + width / 2.0), 0.0)
    };
    let sign = around(at + offset, width, height);
    if level.is_current {
        canvas.glow(at, 110.0, faded(ACCENT, 0.7));
        canvas.panel_in(sign, PANEL, ACCENT);
        canvas.text(&name, sign.resized(width - 12.0, height), style.coloured(ACCENT));
    } else {
        canvas.text(&name, sign, style.edged());
    }
}

// Each of these is a gradient: the colour at the lit top, and then the colour at the bottom.
const BRONZE: [Color; 2] = [Color::from_hex(0xeab65f), Color::from_hex(0xc98a3a)];
const STONE: [Color; 2] = [Color::from_hex(0x54476a), Color::from_hex(0x352b47)];

/// Draws a hexagonal medal. Returns a colour for text that can be read on it.
fn hexagon(canvas: &mut Canvas, centre: Vec2, radius: f32, metal: [Color; 2]) -> Color {
    let corners =
        |centre: Vec2, radius: f32| spokes(0.25, 1.0, 6).take(6).map(move |spoke| centre + spoke * radius);
    let span = around(centre, radius, 2.0 * radius);
    canvas.polygon(corners(centre + Vec2::Y * 2.5, radius + 3.5), faded(SHADOW, 0.7));
    canvas
        .polygon(corners(centre, radius), Paint::downward(span, shade(metal[0], 0.4), shade(metal[1], -0.2)));
    canvas.polygon(corners(centre, radius - 3.0), Paint::downward(span, metal[0], metal[1]));
    if metal == STONE { shade(QUIET, 0.3) } else { SHADOW }
}

fn draw_gate(canvas: &mut Canvas, name: &str, at: Vec2, place: Place) {
    let style = HEADING.sized(20.0).coloured(shade(place.light(), 0.35));
    let plate = around(at, (style.width(name) + 24.0).min(170.0), 38.0);
    canvas.panel_in(plate, shade(place.shadow(), 0.04), place.light());
    canvas.text(name, plate.resized(plate.w - 12.0, plate.h), style);
}
