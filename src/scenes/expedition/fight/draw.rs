//! Drawing a fight at one moment of its playback.

use macroquad::math::{Rect, Vec2};

use super::Fighting;
use super::layout::Layout;
use crate::logic::expedition::{Battle, Preview, Run};
use crate::logic::gems::{Cell, Counter, Swap};
use crate::scenes::Context;
use crate::scenes::expedition::core_art;
use crate::scenes::expedition::readings::draw_health;
use crate::scenes::gems::board;
use crate::text::Text;
use crate::ui::art::figures::{self, Pose};
use crate::ui::art::signs::Sign;
use crate::ui::art::{chips, hazards};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice, around};
use crate::ui::theme::*;
use crate::ui::view::View;

const RELIC_ROW: f32 = 26.0;
const RULES_HEIGHT: f32 = 54.0;

/// Dims the relics that have been stopped, and marks the sockets that the enemy is aiming at.
pub fn draw_sabotage(battle: &Battle, lattice: Lattice, canvas: &mut Canvas) {
    let stopped = battle.jammed | battle.cracked;
    for laid in battle.layout.laid.iter().filter(|laid| laid.cells.meets(stopped)) {
        chips::body(canvas, &laid.cells.cells().collect::<Vec<_>>(), lattice, faded(SHADOW, 0.7));
    }
    battle.jammed.cells().for_each(|at| hazards::chain(canvas, lattice.centre(at), lattice.pitch));
    battle.cracked.cells().for_each(|at| hazards::slag(canvas, lattice.centre(at), lattice.pitch));
    for at in battle.threatened().cells() {
        canvas.outline(lattice.rect(at), 0.15 * lattice.pitch, (0.14 * lattice.pitch).max(2.5), SHADOW);
        canvas.outline(lattice.rect(at), 0.15 * lattice.pitch, (0.08 * lattice.pitch).max(1.5), RED);
    }
}

impl Fighting {
    pub(super) fn draw_all(&self, run: &Run, context: &Context, canvas: &mut Canvas) {
        let layout = self.layout(context);
        let aimed = self.aimed(context);
        let preview = aimed.as_ref().map(|(_, preview)| preview);
        self.draw_enemy(&layout, preview.map_or(0, Preview::damage), context, canvas);
        self.draw_intent(layout.intent, context, canvas);
        self.draw_gauges(layout.gauges, context, canvas);
        self.draw_core(run, &layout, &preview.map(Preview::fired).unwrap_or_default(), context, canvas);
        self.draw_board(layout.board, aimed.as_ref(), run, context, canvas);
    }

    fn rolling(&self, counter: Counter, context: &Context) -> u32 {
        self.shown.readout.rolling(counter, &context.clock).round() as u32
    }

    fn draw_board(
        &self,
        lattice: Lattice,
        aimed: Option<&(Swap, Preview)>,
        run: &Run,
        context: &Context,
        canvas: &mut Canvas,
    ) {
        let pitch = lattice.pitch;
        board::draw_ground(canvas, &self.shown.ground, lattice, 0.0, |canvas, rect, _| {
            hazards::fire(canvas, rect)
        });
        if let Some(at) = context.controls.pointed_cell() {
            canvas.rounded(lattice.rect(at).inset(1.0), 0.16 * pitch, faded(INK, 0.12));
        }
        if let (Some((_, preview)), Some(fight)) = (aimed, run.fight()) {
            let before = fight.game().board();
            let is_cleared = |cell: Cell| cell == Cell::Empty || cell.is_special();
            for (at, _) in
                preview.board.cells.iter().filter(|&(at, cell)| is_cleared(cell) && cell != before.at(at))
            {
                canvas.rounded(lattice.rect(at).inset(1.0), 0.16 * pitch, faded(ACCENT, 0.35));
            }
        }
        board::draw_pieces(&self.shown, lattice, &context.clock, canvas);
        if let Some(at) = self.picked_cell() {
            canvas.outline(lattice.rect(at), 0.2 * pitch, (0.05 * pitch).max(2.5), ACCENT);
        }
        if let Some((swap, preview)) = aimed.filter(|(_, preview)| preview.damage() > 0) {
            // Above the finger that holds the swap.
            let at =
                lattice.centre(swap.from).midpoint(lattice.centre(swap.to)) - Vec2::Y * (0.6 * pitch + 14.0);
            canvas.text(&context.words.number(preview.damage()), around(at, 200.0, 52.0), BANNER.sized(38.0));
        } else if let Some(lesson) =
            self.gem_lesson.as_ref().filter(|_| self.shown.is_idle() && aimed.is_none())
        {
            lesson.draw(&self.shown, lattice, context, canvas);
        }
    }

    fn draw_enemy(&self, layout: &Layout, previewed: u32, context: &Context, canvas: &mut Canvas) {
        let clock = &context.clock;
        let enemy = &self.seen.enemy;
        let is_beaten = self.shown.counter(Counter::EnemyHealth) == 0;
        let pose = Pose {
            flinch: clock.progress(self.motions.flinch),
            lunge: clock.progress(self.motions.lunge),
            breaking: self
                .motions
                .farewell
                .filter(|_| is_beaten)
                .map_or(0.0, |span| (1.4 * clock.progress(span)).min(1.0)),
            tension: f32::from(self.shown.counter(Counter::Countdown) <= 1 && self.seen_blow > 0),
            time: clock.ambience.time,
            is_enraged: enemy.is_enraged,
        };
        figures::draw(canvas, &enemy.foe.id, layout.figure, pose);
        if let Some(rect) = layout.name {
            canvas.text(context.words.name(enemy.foe.name), rect, HEADING.sized(28.0).edged());
        }
        let rect = layout.enemy_health;
        let (trailing, health) =
            (self.rolling(Counter::EnemyHealth, context), self.shown.counter(Counter::EnemyHealth));
        let share = |health: u32| health as f32 / enemy.full_health as f32;
        canvas.bar(
            rect.inset(2.0),
            &[(share(trailing), GILT[0]), (share(health.saturating_sub(previewed)), shade(RED, -0.15))],
        );
        canvas.text(&format!("{trailing} / {}", enemy.full_health), rect, LABEL.sized(14.0).edged());
    }

    fn draw_intent(&self, card: Rect, context: &Context, canvas: &mut Canvas) {
        if self.shown.counter(Counter::EnemyHealth) == 0 {
            return canvas.text(context.words.get(Text::Beaten), card, HEADING.coloured(ACCENT));
        }
        let mut rest = card.inset(if card.w < 230.0 { 5.0 } else { 10.0 });
        let dial = rest.cut_left(rest.h.min(0.22 * rest.w).min(60.0)).square();
        let moves = self.shown.counter(Counter::Countdown);
        let colour = if self.seen_blow > self.shown.counter(Counter::Shield) { RED } else { ACCENT };
        canvas.dial(
            dial.center(),
            dial.w / 2.0,
            moves as f32 / self.seen.enemy.intent().moves as f32,
            colour,
        );
        let swell = 1.0 + 0.3 * self.shown.readout.pulse(Counter::Countdown, &context.clock);
        canvas.within(View::scaled(swell, dial.center()), |canvas| {
            canvas.text(&moves.to_string(), dial, HEADING.sized((0.55 * dial.w).floor()))
        });
        if card.h > 100.0 {
            let has_deed = self.seen.enemy.acts().any(|act| !act.is_stance());
            let when = context.words.format(if has_deed { Text::InMoves } else { Text::ForMoves }, &[&moves]);
            canvas.text(&when, Rect { h: 18.0, ..rest }, NOTE.left());
            rest.cut_top(18.0 - GAP);
        }
        canvas.text(&self.announcement(context.words).join("\n"), rest, LABEL.sized(17.0).left());
    }

    fn draw_gauges(&self, rect: Rect, context: &Context, canvas: &mut Canvas) {
        draw_health(
            self.rolling(Counter::Health, context),
            self.seen.hero.full_health,
            rect.part(1, 2, 0),
            canvas,
        );
        let shield = self.rolling(Counter::Shield, context);
        let mut row = rect.part(1, 2, 1);
        let swell = 1.0 + 0.5 * self.shown.readout.pulse(Counter::Shield, &context.clock);
        Sign::Shield.draw(
            canvas,
            row.cut_left(16.0).center(),
            17.0 * swell,
            if shield > 0 { STEEL } else { IRON },
        );
        // Against the hit that is coming, if one is.
        let share = shield as f32 / self.seen_blow.max(shield).max(1) as f32;
        canvas.bar(row.resized(row.w - 2.0, 16.0), &[(share, shade(ICE, -0.2))]);
        let text = if self.seen_blow > 0 {
            context.words.format(Text::Against, &[&shield, &self.seen_blow])
        } else {
            shield.to_string()
        };
        canvas.text(&text, row.resized(row.w + 20.0, 20.0), LABEL.sized(14.0).edged());
    }

    fn draw_core(
        &self,
        run: &Run,
        layout: &Layout,
        previewed: &[usize],
        context: &Context,
        canvas: &mut Canvas,
    ) {
        let lattice = core_art::lattice_in(&run.core, layout.core);
        core_art::draw(&run.core, lattice, canvas);
        draw_sabotage(&self.seen, lattice, canvas);
        let brightness = |slot: usize| {
            let glow = self.motions.glows.iter().find(|&&(other, _)| other == slot);
            let fading = glow.map_or(0.0, |&(_, span)| 1.0 - context.clock.progress(span));
            if previewed.contains(&slot) { 1.0 } else { fading }
        };
        let mut list = layout.relics;
        let has_room_for_rules = list.h >= (RELIC_ROW + RULES_HEIGHT) * self.seen.layout.laid.len() as f32;
        for (slot, laid) in self.seen.layout.laid.iter().enumerate() {
            if brightness(slot) > 0.0 {
                core_art::light(laid.cells, brightness(slot), lattice, canvas);
            }
            if let Some(sign) = Sign::of_relic(laid.relic).filter(|_| list.h >= RELIC_ROW - GAP) {
                let mut row = Rect { h: RELIC_ROW - 2.0, ..list.cut_top(RELIC_ROW - GAP) };
                let colour = PIECES[usize::from(laid.relic.colour.0)];
                canvas.rounded(row, 8.0, faded(colour, 0.25 * brightness(slot)));
                sign.draw(canvas, row.cut_left(24.0).center(), 16.0, colour);
                canvas.text(context.words.name(laid.relic.name), row, LABEL.sized(15.0).left());
                let heat =
                    Some(self.seen.heat[slot]).filter(|&heat| heat > 0).map(|heat| format!("+{heat}%"));
                let dealt = self.seen.damage_by_cause().find(|&(cause, _)| cause.id() == laid.relic.id);
                let parts = [heat, dealt.map(|(_, damage)| context.words.number(damage))];
                let figures: Vec<String> = parts.into_iter().flatten().collect();
                canvas.text(&figures.join(" · "), Rect { w: row.w - 6.0, ..row }, NOTE.right());
                if has_room_for_rules {
                    let rules = Rect { h: RULES_HEIGHT, ..list.cut_top(RULES_HEIGHT - GAP) };
                    canvas.text(&context.words.relic(laid.relic), rules, NOTE.left());
                }
            }
        }
    }
}
