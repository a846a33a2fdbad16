//! The forge on the home screen: the name over the furnace, and the crafted tools on its wall.

use std::rc::Rc;

use macroquad::math::{Rect, Vec2, vec2};

use crate::logic::chips::Shape;
use crate::logic::workshop::Blueprint;
use crate::scenes::Context;
use crate::ui::art::forge::{self, ANVIL_HEIGHT};
use crate::ui::art::{chips, tools};
use crate::ui::canvas::Canvas;
use crate::ui::easing::wave;
use crate::ui::geometry::{Lattice, around};
use crate::ui::page::Scenery;
use crate::ui::theme::*;
use crate::ui::view::View;

/// The size of the forge with the title above it, before it is scaled to the screen.
const EXTENT: Vec2 = vec2(640.0, 600.0);
/// How far the anvil stands in front of the furnace, in the same units.
const ANVIL_AHEAD: f32 = 80.0;

/// The picture behind the menu. The room fills the screen, while the title, tools and anvil stay inside
/// `area`.
pub fn scenery(area: Rect, context: &Context) -> Scenery {
    let screen = context.viewport.size;
    let scale = (area.size() / EXTENT).min_element();
    let hearth = area.center() + Vec2::Y * (EXTENT.y / 2.0 - ANVIL_AHEAD) * scale;
    let title_size = (0.135 * area.w).min((76.0 * scale).max(30.0)).floor();
    let title = around(hearth - Vec2::Y * 450.0 * scale, area.w, 1.4 * title_size);
    let workshop = &context.profile().workshop;
    let crafted: Vec<bool> = Blueprint::all().map(|blueprint| workshop.packing(blueprint).crafted).collect();
    Rc::new(move |canvas, _, ambience| {
        forge::room(canvas, screen, hearth, scale, ambience);
        canvas.within(View::placed(hearth, scale), |canvas| {
            canvas.cached(("tool wall", &crafted), |canvas| draw_wall(canvas, &crafted));
            canvas.within(View::moved(Vec2::Y * ANVIL_AHEAD), |canvas| draw_anvil(canvas, ambience.time));
        });
        canvas.text("GRIDFORGE", title, BANNER.sized(title_size));
    })
}

/// Draws the tools on their pegs, four on each side. A tool that has not been crafted shows as a shadow.
fn draw_wall(canvas: &mut Canvas, crafted: &[bool]) {
    for (blueprint, &is_crafted) in Blueprint::all().zip(crafted) {
        let index = blueprint.index();
        let at = vec2(if index < 4 { -268.0 } else { 268.0 }, -335.0 + 92.0 * (index % 4) as f32);
        canvas.disc(at - Vec2::Y * 42.0, 4.5, BRASS);
        if is_crafted {
            canvas.glow(at, 64.0, faded(FIRE, 0.3));
            tools::draw(canvas, blueprint.0, at, 70.0);
        } else {
            tools::silhouette(canvas, blueprint.0, at, 70.0, mix(SHADOW, FIRE, 0.06));
        }
    }
}

fn draw_anvil(canvas: &mut Canvas, time: f32) {
    forge::anvil(canvas);
    let origin = vec2(-32.0, -ANVIL_HEIGHT - 58.0 + 4.0 * wave(0.3 * time));
    if let Some(shape) = Shape::from_picture("@#./.##") {
        chips::glowing_fragment(canvas, &shape, Lattice { origin, pitch: 32.0 }, BLUE);
    }
}
