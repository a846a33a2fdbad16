//! The tools beside the board, each in a ring that fills with charge.

use macroquad::math::{Rect, vec2};

use super::controller::TakeTool;
use super::modes::Showing;
use crate::logic::gems::{Counter, Game, Rivets, Tool};
use crate::scenes::Target;
use crate::text::Text;
use crate::ui::art::tools;
use crate::ui::canvas::Canvas;
use crate::ui::target::{Look, button};
use crate::ui::theme::*;

fn cost(tool: Tool, game: &Game) -> u32 {
    tool.cost(game.rules.rivets(tool))
}

/// Says what a tool does, and how much charge it still lacks.
pub(super) fn describe(tool: Tool, Showing { game, playback, context, .. }: Showing) -> String {
    let words = context.words;
    let about =
        words.format(Text::NamedValue, &[&words.tool(tool), &words.tool_use(tool, game.rules.rivets(tool))]);
    match cost(tool, game).saturating_sub(playback.counter(Counter::Charge)) {
        0 => about,
        lacking => format!("{about}\n{}", words.format(Text::ChargeLacking, &[&lacking])),
    }
}

/// A button for each tool. The number keys choose the tools in order.
pub(super) fn targets(tools: &[Tool], places: &[Rect], showing: Showing) -> Vec<Target> {
    let charge = showing.playback.readout.rolling(Counter::Charge, &showing.context.clock) as f32;
    let mut targets = Vec::new();
    for ((&tool, &place), key) in tools.iter().zip(places).zip('1'..='9') {
        let is_in_hand = showing.tool == Some(tool);
        let name = showing.context.words.tool(tool);
        let rivets = showing.game.rules.rivets(tool);
        let share = charge / tool.cost(rivets) as f32;
        let target = button(TakeTool(tool), describe(tool, showing))
            .picture(move |canvas, rect| draw(tool, rivets, name, share, is_in_hand, rect, canvas))
            .look(Look::Bare)
            .chosen(is_in_hand)
            .key(key);
        targets.push(target.at(place));
    }
    targets
}

/// Draws a tool in its ring. `share` is the charge as a fraction of the tool's cost.
pub fn draw(
    tool: Tool,
    rivets: Rivets,
    name: &str,
    share: f32,
    is_in_hand: bool,
    rect: Rect,
    canvas: &mut Canvas,
) {
    let is_named = rect.h > 70.0;
    let radius = (rect.size().min_element() / 2.0 - 1.0).min(31.0);
    let centre = vec2(rect.center().x, if is_named { rect.y + radius } else { rect.center().y });
    let is_ready = share >= 1.0;
    if is_ready {
        canvas.glow(centre, radius * if is_in_hand { 2.3 } else { 1.8 }, ACCENT);
    }
    canvas.dial(centre, radius, share, if is_ready { ACCENT } else { BLUE });
    if is_in_hand {
        canvas.disc(centre, 0.8 * radius, shade(ACCENT, -0.45));
    }
    tools::draw(canvas, tool, centre, 1.15 * radius);
    if !is_ready {
        canvas.disc(centre, 0.8 * radius, faded(WELL, 0.45));
    }
    tools::draw_rivets(canvas, rivets, centre, radius);
    if is_named {
        let line = Rect { y: rect.bottom() - 19.0, h: 18.0, ..rect };
        let colour = if is_ready { ACCENT } else { INK };
        canvas.text(name, line, LABEL.sized(SMALLEST_TEXT).coloured(colour).edged());
    }
}
