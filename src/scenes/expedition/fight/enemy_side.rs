//! Draws the enemy, its health, the card with what it has announced, and the tally of damage under that.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::Fighting;
use super::layout::Layout;
use super::tally::Tally;
use crate::logic::expedition::fight::{Battle, Enemy, Preview};
use crate::logic::gems::Board;
use crate::scenes::Context;
use crate::scenes::expedition::core_art;
use crate::text::{Text, Words};
use crate::ui::art::figures::{self, Pose};
use crate::ui::art::relics;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

impl Fighting {
    pub(super) fn draw_enemy_side(
        &self,
        layout: &Layout,
        preview: Option<&Preview>,
        context: &Context,
        canvas: &mut Canvas,
    ) {
        let words = context.words;
        let (battle, board) =
            preview.map_or((&self.seen, &self.seen_board), |preview| (&preview.battle, &preview.board));
        if self.is_picking() && layout.extras.is_none() {
            // The player is choosing which shapes to dig, and needs to see the room that the core has for them.
            core_art::draw(&battle.kit, core_art::lattice_in(battle.kit.sockets, layout.figure), canvas);
        }

        self.draw_enemy_health(layout.enemy_health, preview, canvas);
        if self.is_picking() && self.fight(context).is_some() {
            draw_picks(battle.picks, layout.intent, words, canvas);
        } else if battle.is_won() {
            let text = if preview.is_some() { Text::LastBlow } else { Text::Beaten };
            canvas.text(words.get(text), layout.intent, HEADING.coloured(ACCENT));
        } else {
            draw_intent(battle, board, layout.intent, words, canvas);
        }
    }

    pub(super) fn draw_enemy_health(&self, rect: Rect, preview: Option<&Preview>, canvas: &mut Canvas) {
        let enemy = &self.seen.enemy;
        let left = preview.map_or(enemy.health, |preview| preview.battle.enemy.health);
        let share = |health: u32| health as f32 / enemy.full_health as f32;
        canvas.bar(rect.inset(2.0), &[(share(enemy.health), GILT[0]), (share(left), shade(RED, -0.15))]);
        canvas.text(&format!("{} / {}", enemy.health, enemy.full_health), rect, LABEL.sized(14.0).edged());
    }

    pub(super) fn draw_tally(
        &self,
        layout: &Layout,
        preview: Option<&Preview>,
        context: &Context,
        canvas: &mut Canvas,
    ) {
        if let Some(extras) = layout.extras {
            let tally = preview.map_or_else(|| self.tally.clone(), |preview| Tally::of(&preview.events));
            tally.draw(extras.tally, &self.seen.kit, context.words, canvas);
        }
    }

    pub(super) fn draw_figure(&self, rect: Rect, context: &Context, canvas: &mut Canvas) {
        let clock = &context.clock;
        let farewell = self.motions.farewell.filter(|_| self.seen.is_won());
        let pose = Pose {
            flinch: clock.progress(self.motions.flinch),
            lunge: clock.progress(self.motions.lunge),
            breaking: farewell.map_or(0.0, |span| (1.4 * clock.progress(span)).min(1.0)),
            tension: f32::from(self.seen.harm_due(&self.seen_board) > 0),
            time: clock.ambience.time,
            is_enraged: self.seen.enemy.is_enraged,
        };
        figures::draw(canvas, self.seen.enemy.foe.id, rect, pose);
    }
}

/// Splits a card into a square for its dial, and the room for its words.
fn split_card(card: Rect) -> (Rect, Rect) {
    let mut rest = card.inset(if card.w < 250.0 { 4.0 } else { 10.0 });
    let dial = rest.cut_left(rest.h.min(0.19 * rest.w).min(56.0)).square();
    (dial, rest)
}

/// Draws the swaps that are left until `enemy` acts. Returns the room that is left on the card for words.
pub fn draw_dial(enemy: &Enemy, colour: Color, card: Rect, canvas: &mut Canvas) -> Rect {
    let (dial, rest) = split_card(card);
    let share = enemy.countdown as f32 / enemy.intent().swaps as f32;
    canvas.dial(dial.center(), dial.w / 2.0, share.min(1.0), colour);
    canvas.text(&enemy.countdown.to_string(), dial, HEADING.sized((0.55 * dial.w).floor()));
    rest
}

fn draw_intent(battle: &Battle, board: &Board, card: Rect, words: Words, canvas: &mut Canvas) {
    let hit = battle.hit(board).unwrap_or(0);
    let mut rest = draw_dial(&battle.enemy, if hit > battle.shield { RED } else { ACCENT }, card, canvas);

    let harm = battle.harm_due(board);
    if harm > 0 {
        let line = Rect { y: rest.bottom() - 18.0, h: 18.0, ..rest };
        rest.h -= line.h;
        let (text, colour) = match harm.saturating_sub(battle.shield) {
            0 => (words.get(Text::AllShielded).into(), GREEN),
            loss => (words.format(Text::YouWillLose, &[&loss]), mix(RED, INK, 0.3)),
        };
        canvas.text(&text, line, LABEL.sized(14.0).coloured(colour).left());
    }
    let lines = words.announcement(battle, board);
    let has_a_row_for_each = rest.h >= 18.0 * lines.len() as f32;
    canvas.text(&lines.join(if has_a_row_for_each { "\n" } else { " · " }), rest, LABEL.sized(17.0).left());
}

pub fn draw_picks(picks: u32, card: Rect, words: Words, canvas: &mut Canvas) {
    let (dial, mut rest) = split_card(card);
    relics::picture(canvas, "spade", dial.center(), dial.w);
    canvas.text(words.get(Text::AboutPicks), rest.cut_bottom(0.5 * rest.h), NOTE.left());
    canvas.text(&words.format(Text::PicksLeft, &[&picks]), rest, HEADING.coloured(ACCENT).left());
}
