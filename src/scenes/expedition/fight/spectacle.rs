//! The sparks, sounds and words for what happens in a fight.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use super::Fighting;
use crate::logic::expedition::{Deed, Effect, Wire};
use crate::logic::gems::Counter;
use crate::scenes::Context;
use crate::scenes::expedition::{core_art, run};
use crate::scenes::gems::fanfare::Fanfare;
use crate::scenes::gems::playback::{BEAT_TIME, Change, Cue};
use crate::text::Text;
use crate::ui::art::figures::Figure;
use crate::ui::paragraph::Style;
use crate::ui::sound::Sound;
use crate::ui::sparks::Spark;
use crate::ui::theme::*;

fn add(at: Vec2, spark: Spark, seconds: f32, context: &mut Context) {
    context.feedback.sparks.add(at, spark, seconds, &mut context.clock);
}

fn word(text: String, at: Vec2, style: Style, scale: f32, context: &mut Context) {
    let half = style.width(&text) * scale / 2.0;
    let at = Vec2::new(at.x.min(context.viewport.size.x - half).max(half), at.y);
    add(at, Spark::Word { text, style, scale }, 1.0, context);
}

fn banner(text: Text, board: Rect, context: &mut Context) {
    add(board.center(), Spark::Banner { text: context.words.get(text).into(), width: board.w }, 1.2, context);
}

impl Fighting {
    pub(super) fn stage(&mut self, cue: Cue, context: &mut Context) {
        let lattice = self.layout(context).board;
        let board = lattice.span(self.shown.ground.cells.bounds());
        match cue {
            Cue::Scored { at, .. } => self.motions.last_clear = at,
            Cue::Counted(change) => self.show_gain(change, context),
            Cue::Shuffle => self.news = Some(context.words.get(Text::Shuffling).into()),
            Cue::Beat => {
                if let Some(deed) = self.deeds.pop_front() {
                    self.stage_deed(deed, board, context);
                }
            }
            _ => Fanfare { context, lattice, board, dial: board.center(), goals: Vec::new() }.play(cue),
        }
    }

    /// Green and blue gems deal nothing, so they show what they give.
    fn show_gain(&self, Change { counter, before, now }: Change, context: &mut Context) {
        let (text, colour, drop) = match counter {
            Counter::Shield if now > before => (Text::DoShield, GREEN, 38.0),
            Counter::Charge if now > before => (Text::DoCharge, BLUE, 62.0),
            _ => return,
        };
        let board = self.layout(context).board;
        let at = board.origin + self.motions.last_clear * board.pitch + Vec2::Y * drop;
        let text = format!("+{}", context.words.format(text, &[&(now - before)]));
        word(text, at, HEADING.edged().coloured(colour), 0.9, context);
    }

    fn stage_deed(&mut self, deed: Deed, board: Rect, context: &mut Context) {
        let layout = self.layout(context);
        let words = context.words;
        match deed {
            Deed::Fired(wire) => self.light_relic(wire, context),
            Deed::Dealt { damage } => self.wound(damage, context),
            Deed::Delayed => word(
                words.get(Text::Delayed).into(),
                layout.intent.center(),
                HEADING.edged().coloured(BLUE),
                1.0,
                context,
            ),
            Deed::Stopped => {
                context.feedback.play(Sound::Fanfare);
                banner(Text::Stopped, board, context);
            }
            Deed::Changed => {
                context.feedback.play(Sound::Quake);
                context.feedback.sparks.shake(12.0, &mut context.clock);
                banner(Text::ItChanges, board, context);
                self.catch_up(context);
            }
            Deed::WindsUp => {
                context.feedback.play(Sound::Breath);
                self.motions.lunge = context.clock.start_decorative(1.25 * BEAT_TIME);
            }
            Deed::Hurt { damage, blocked } => self.hurt(damage, blocked, context),
            Deed::Sabotaged => {
                let way = layout.core.center() - layout.figure.center();
                add(layout.figure.center(), Spark::Bolt { way, width: 4.0, colour: RED }, 0.5, context);
                context.feedback.play(Sound::Bolt(0));
            }
            Deed::Announced => self.catch_up(context),
        }
    }

    /// It lights on the core, and its effect travels to where it acts.
    fn light_relic(&mut self, wire: Wire, context: &mut Context) {
        let layout = self.layout(context);
        let (Some(run), Some(laid)) = (run(context), self.seen.layout.laid.get(wire.slot)) else { return };
        let from = core_art::middle_of(laid.cells, core_art::lattice_in(&run.core, layout.core));
        let to = match wire.effect {
            Effect::Shield | Effect::Heal | Effect::Hurt => layout.gauges.center(),
            Effect::Charge => layout.belt.first().unwrap_or(&layout.gauges).center(),
            _ => layout.board.origin + self.motions.last_clear * layout.board.pitch,
        };
        let colour = PIECES[usize::from(laid.relic.colour.0)];
        add(from, Spark::Bolt { way: to - from, width: 2.5, colour }, 0.35, context);
        self.motions.glows.retain(|&(slot, _)| slot != wire.slot);
        self.motions.glows.push((wire.slot, context.clock.start(0.7)));
    }

    fn wound(&mut self, damage: u32, context: &mut Context) {
        let layout = self.layout(context);
        let from = layout.board.origin + self.motions.last_clear * layout.board.pitch;
        // From 0 for a scratch, to 1 for a third of its health.
        let greatness = (3.0 * damage as f32 / self.seen.enemy.full_health as f32).min(1.0);
        let way = layout.figure.center() - from;
        add(from, Spark::Comet { way, size: 8.0 + 12.0 * greatness, colour: ACCENT }, 0.22, context);
        let scale = (0.6 + 0.9 * greatness) * layout.board.pitch.clamp(44.0, 64.0) / 64.0;
        word(context.words.number(damage), from, BANNER, scale, context);
        let number =
            Spark::Word { text: format!("-{damage}"), style: FIGURE.edged(), scale: 0.9 + 0.7 * greatness };
        context.feedback.sparks.add_in(0.2, layout.figure.center(), number, 0.9, &mut context.clock);
        context.feedback.sparks.shake(8.0 * greatness, &mut context.clock);
        self.motions.flinch = context.clock.start_decorative_after(0.18, 0.35);
    }

    fn hurt(&self, damage: u32, blocked: u32, context: &mut Context) {
        let layout = self.layout(context);
        let at = layout.gauges.center();
        let (text, colour, sound): (String, Color, Sound) = if damage > 0 {
            (format!("-{damage}"), RED, Sound::Blast)
        } else {
            (context.words.get(Text::Blocked).into(), GREEN, Sound::Strike)
        };
        let from = layout.figure.center();
        add(from, Spark::Beam { way: at - from, width: 26.0, colour: RED }, 0.3, context);
        if blocked > 0 {
            add(at, Spark::Shock { radius: 70.0, width: 5.0, colour: GREEN }, 0.4, context);
        }
        word(text, at - Vec2::Y * 20.0, FIGURE.edged().coloured(colour), 1.0, context);
        context.feedback.sparks.shake((2.0 + 0.7 * damage as f32).min(16.0), &mut context.clock);
        context.feedback.play(sound);
    }

    pub(super) fn bid_farewell(&self, is_won: bool, context: &mut Context) {
        let layout = self.layout(context);
        if !is_won {
            return banner(Text::RunLost, layout.board.span(self.shown.ground.cells.bounds()), context);
        }
        banner(Text::Beaten, layout.board.span(self.shown.ground.cells.bounds()), context);
        let colour = Figure::find(&self.seen.enemy.foe.id).map_or(FIRE, |figure| figure.fire);
        let (centre, reach) = (layout.figure.center(), layout.figure.w);
        add(centre, Spark::Flash { radius: reach, colour }, 0.5, context);
        context.feedback.sparks.shatter(centre, reach, 36, colour, &mut context.clock);
        context.feedback.sparks.shake(10.0, &mut context.clock);
    }
}
