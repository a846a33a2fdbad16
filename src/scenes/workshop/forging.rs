//! The scene at the anvil: a filled blueprint is heated and struck three times, and becomes its tool.

use std::rc::Rc;

use macroquad::math::{Rect, Vec2, vec2};

use crate::logic::gems::Tool;
use crate::logic::workshop::Blueprint;
use crate::scenes::Context;
use crate::scenes::bench::Bench;
use crate::ui::art::forge::{self, ANVIL_HEIGHT};
use crate::ui::art::{cave, frame, tools};
use crate::ui::canvas::Canvas;
use crate::ui::clock::{Clock, Span};
use crate::ui::easing::{ease_in_out, overshoot, phase};
use crate::ui::geometry::Lattice;
use crate::ui::page::Scenery;
use crate::ui::sound::Sound;
use crate::ui::sparks::Spark;
use crate::ui::theme::*;
use crate::ui::view::View;

const BLOWS: u32 = 3;
const BLOW_SECONDS: f32 = 0.45;
/// The part of a blow's time that the hammer takes to rise.
const RISE: f32 = 0.75;

/// Where the anvil stands, and how large it is.
#[derive(Clone, Copy)]
pub struct Anvil {
    foot: Vec2,
    scale: f32,
}

impl Anvil {
    pub fn within(room: Rect) -> Anvil {
        let scale = (room.size() / vec2(430.0, 450.0)).min_element().min(1.25);
        Anvil { foot: room.center() + Vec2::Y * 220.0 * scale, scale }
    }

    fn face(self) -> Vec2 {
        self.foot - Vec2::Y * ANVIL_HEIGHT * self.scale
    }

    fn draw(self, canvas: &mut Canvas) {
        canvas.within(View::placed(self.foot, self.scale), forge::anvil);
    }

    pub fn scenery(self, screen: Vec2) -> Scenery {
        Rc::new(move |canvas, _, ambience| {
            forge::room(canvas, screen, self.foot - Vec2::Y * 70.0 * self.scale, self.scale, ambience);
            canvas.rect(Rect::new(-30.0, -30.0, screen.x + 60.0, screen.y + 60.0), faded(SHADOW, 0.3));
        })
    }
}

pub struct Forging {
    blueprint: Blueprint,
    /// The board glides from the bench to the anvil.
    glide: Span,
    hammering: Span,
    /// The finished tool rises from the anvil.
    reveal: Span,
    /// How many blows have had their sound and sparks.
    blows_heard: u32,
}

impl Forging {
    pub fn begin(blueprint: Blueprint, clock: &mut Clock) -> Forging {
        let hammering = BLOWS as f32 * BLOW_SECONDS;
        Forging {
            blueprint,
            glide: clock.start_decorative_after(0.12, 0.4),
            hammering: clock.start_decorative_after(0.6, hammering),
            reveal: clock.start_decorative_after(0.6 + hammering, 0.6),
            blows_heard: 0,
        }
    }

    pub fn is_hammering(&self, clock: &Clock) -> bool {
        !clock.is_over(self.hammering)
    }

    /// How many blows have been struck. The fraction is the progress of the current swing.
    fn blows(&self, clock: &Clock) -> f32 {
        BLOWS as f32 * clock.progress(self.hammering)
    }

    /// Where the board lies once it is on the anvil.
    fn workpiece(&self, anvil: Anvil) -> Lattice {
        let bounds = self.blueprint.board().bounds();
        let pitch = 110.0 * anvil.scale / bounds.width.max(bounds.height) as f32;
        let size = pitch * vec2(bounds.width as f32, bounds.height as f32);
        let corner = anvil.face() - vec2(size.x / 2.0, size.y + frame::width(pitch));
        Lattice::fit(bounds, Rect::new(corner.x, corner.y, size.x, size.y), pitch)
    }

    pub fn tick(&mut self, anvil: Anvil, context: &mut Context) {
        let struck = self.blows(&context.clock) as u32;
        if struck == self.blows_heard {
            return;
        }
        self.blows_heard = struck;
        let at = anvil.face() - Vec2::Y * 100.0 * anvil.scale;
        let reach = (110.0 + 60.0 * struck as f32) * anvil.scale;
        let (sparks, clock) = (&mut context.feedback.sparks, &mut context.clock);
        sparks.embers(at, reach, 14 * struck as usize, ACCENT, clock);
        sparks.add(at, Spark::Shock { radius: 0.7 * reach, width: 8.0, colour: GILT[0] }, 0.35, clock);
        sparks.shake(2.5 * struck as f32, clock);
        context.feedback.play(Sound::Strike);
        if struck == BLOWS {
            context.feedback.play(Sound::Fanfare);
        }
    }

    pub fn draw(&self, bench: &Bench, anvil: Anvil, context: &Context, canvas: &mut Canvas) {
        if context.clock.has_begun(self.reveal) {
            self.draw_tool(anvil, &context.clock, canvas);
        } else {
            self.draw_hammering(bench, anvil, context, canvas);
        }
    }

    fn draw_tool(&self, anvil: Anvil, clock: &Clock, canvas: &mut Canvas) {
        let scale = anvil.scale;
        let progress = clock.progress(self.reveal);
        let centre = anvil.face() - Vec2::Y * (60.0 + 55.0 * overshoot(progress)) * scale;
        let size = (110.0 + 90.0 * overshoot(progress)) * scale;
        cave::rays(canvas, centre, 420.0 * progress * scale, faded(ACCENT, 0.4), &clock.ambience);
        anvil.draw(canvas);
        canvas.haze(centre, size, faded(SHADOW, 0.9));
        tools::draw(canvas, self.blueprint.0, centre, size);
        // The tool cools from white heat to its own colours.
        canvas.glow(centre, 1.2 * size, faded(GILT[0], 1.0 - progress));
    }

    fn draw_hammering(&self, bench: &Bench, anvil: Anvil, context: &Context, canvas: &mut Canvas) {
        let clock = &context.clock;
        let scale = anvil.scale;
        let board = self.blueprint.board();
        let on_bench = bench.layout(context).board;
        let lattice = on_bench.towards(self.workpiece(anvil), ease_in_out(clock.progress(self.glide)));
        let heat = clock.progress(self.hammering);
        let span = lattice.span(board.bounds());
        anvil.draw(canvas);
        bench.draw_filling(lattice, context, canvas);
        frame::fill(canvas, board, lattice, faded(mix(FIRE, GILT[0], heat), 1.3 * heat));
        canvas.glow(span.center(), 170.0 * scale, faded(FIRE, heat));

        // The hammer rises slowly and then falls fast.
        let swing = self.blows(clock).fract();
        let raised = ease_in_out(swing / RISE) - phase(swing, RISE, 1.0).powi(2);
        let size = 170.0 * scale;
        let hand = vec2(span.center().x - 0.62 * size, span.y - 0.24 * size);
        let view = View::twisted(Vec2::ONE, 0.125 - 0.17 * raised, hand).with_opacity(12.0 * heat);
        canvas.within(view, |canvas| tools::draw(canvas, Tool::Hammer, hand + vec2(0.35, -0.4) * size, size));
    }
}
