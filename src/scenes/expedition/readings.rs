//! The gauges and notes that several screens of a run share.

use macroquad::math::Rect;

use super::core_art;
use crate::logic::expedition::{Kit, Relic, Run, TEMPER_DAMAGE};
use crate::scenes::Page;
use crate::text::{Text, Words};
use crate::ui::art::signs::Sign;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

/// Draws a heart, a bar and the figures, in one line.
pub fn draw_health(health: u32, full_health: u32, mut rect: Rect, canvas: &mut Canvas) {
    let share = health as f32 / full_health as f32;
    let colour = if share < 0.3 { RED } else { GREEN };
    Sign::Heart.draw(canvas, rect.cut_left(16.0).center(), 17.0, colour);
    canvas.bar(rect.resized(rect.w - 2.0, 16.0), &[(share, shade(colour, -0.25))]);
    canvas.text(
        &format!("{health} / {full_health}"),
        rect.resized(rect.w + 20.0, 20.0),
        LABEL.sized(14.0).edged(),
    );
}

/// Draws the run's health and its ore, in one line.
pub fn draw_health_and_ore(run: &Run, mut rect: Rect, words: Words, canvas: &mut Canvas) {
    let mut ore = rect.cut_right(88.0);
    draw_health(run.health, run.full_health, rect, canvas);
    Sign::Gem.draw(canvas, ore.cut_left(16.0).center(), 17.0, ACCENT);
    let text = words.format(Text::OreCount, &[&run.ore]);
    canvas.text(&text, ore.resized(ore.w + 6.0, 20.0), LABEL.sized(14.0).edged().left());
}

/// Adds a heading and a few lines, on a panel. A screen reader speaks them too.
pub fn add_note(page: &mut Page, rect: Rect, heading: &str, text: &str) {
    let mut inside = rect.resized(rect.w - 24.0, rect.h - if rect.h > 85.0 { 14.0 } else { 8.0 });
    page.panels.push(rect);
    page.label(heading, Rect { h: 21.0, ..inside }, LABEL.coloured(ACCENT).left());
    inside.cut_top(21.0 - GAP);
    page.label(text, inside, BODY.sized(15.0).left());
    page.status = format!("{heading}\n{text}");
}

/// Adds a note on a relic. If it lies in `slot` of the kit, the note also names the relics that it works with.
pub fn add_relic_note(
    page: &mut Page,
    rect: Rect,
    relic: &Relic,
    kit: &Kit,
    slot: Option<usize>,
    words: Words,
) {
    let mut heading = format!("{} · {}", words.name(relic.name), words.relic_kind(relic));
    let mut text = words.relic(relic);
    if let Some(striker) = kit.strikers.iter().find(|striker| Some(striker.slot) == slot) {
        heading += &format!(" · {}", words.format(Text::ChargeOf, &[&striker.cost]));
    }
    if let Some(laid) = slot.map(|slot| kit.laid[slot]).filter(|laid| laid.tempers > 0 && relic.is_striker())
    {
        text += &format!(" {}", words.format(Text::TemperedBy, &[&(TEMPER_DAMAGE * laid.tempers)]));
    }
    let partners = slot.map(|slot| core_art::partners(kit, slot)).unwrap_or_default();
    if !partners.is_empty() {
        let names: Vec<&str> =
            partners.into_iter().map(|slot| words.name(kit.laid[slot].relic.name)).collect();
        text += &format!(" {}", words.format(Text::Touches, &[&names.join(" · ")]));
    }
    add_note(page, rect, &heading, &text);
}

/// Says how far the core is from being full, and what that would give.
pub fn fullness(kit: &Kit, words: Words) -> String {
    match kit.empty_sockets().count() {
        0 => words.get(Text::CoreIsFull).into(),
        empty => words.format(Text::SocketsToFill, &[&empty]),
    }
}
