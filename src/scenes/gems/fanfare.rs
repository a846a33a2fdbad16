//! The sounds, sparks and praise for what is being cleared.

use macroquad::math::Vec2;

use crate::logic::gems::Clear;
use crate::scenes::Context;
use crate::text::Text;
use crate::ui::art::gems::colour_of;
use crate::ui::geometry::Lattice;
use crate::ui::sound::Sound;
use crate::ui::theme::{ACCENT, FIGURE, HEADING};

pub fn wave(clear: &Clear, wave: u32, lattice: Lattice, middle: Vec2, context: &mut Context) {
    if wave == 0 {
        context.feedback.play(Sound::Match(clear.chain));
    }
    if clear.blasts.iter().any(|blast| blast.wave == wave) {
        context.feedback.play(Sound::Blast);
    }
    let praise = match clear.chain {
        3 => Some(Text::PraiseGood),
        5 => Some(Text::PraiseGreat),
        7 => Some(Text::PraiseBest),
        _ => None,
    };
    let Context { words, feedback, clock, .. } = context;
    let sparks = &mut feedback.sparks;
    for hit in clear.hits.iter().filter(|hit| hit.wave == wave) {
        sparks.burst(
            lattice.centre(hit.at),
            1.1 * lattice.pitch,
            if clear.hits.len() > 20 { 3 } else { 6 },
            colour_of(hit.was),
            clock,
        );
    }
    if wave == 0 {
        let centre =
            clear.hits.iter().map(|hit| lattice.centre(hit.at)).sum::<Vec2>() / clear.hits.len() as f32;
        sparks.float(format!("+{}", words.number(clear.points)), centre, HEADING, clock);
        if let Some(praise) = praise {
            sparks.float(words.get(praise).into(), middle, FIGURE.coloured(ACCENT), clock);
        }
    }
}
