//! The sparks, sounds and words for each event of a fight.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::forge::par_of;
use super::layout::Layout;
use super::tally::in_signs;
use super::{Fighting, Slam};
use crate::logic::commands::Venue;
use crate::logic::expedition::fight::{BOARD, Cause, Event, Side, Term};
use crate::logic::expedition::{Effect, Mask, Per};
use crate::logic::gems::Pause;
use crate::logic::grid::Pos;
use crate::scenes::Context;
use crate::scenes::expedition::core_art::{self, colour_of};
use crate::scenes::gems::fanfare::Fanfare;
use crate::scenes::gems::playback::{BEAT_TIME, Cue};
use crate::text::Text;
use crate::ui::art::figures::Figure;
use crate::ui::geometry::vector;
use crate::ui::paragraph::Style;
use crate::ui::sound::Sound;
use crate::ui::sparks::Spark;
use crate::ui::theme::*;

/// How long the picture dwells on an event before it shows the next.
pub fn pause_after(event: &Event) -> Pause {
    match event {
        Event::Acted | Event::Seized { .. } => Pause::Long,
        Event::Struck { .. }
        | Event::Tallied { cause: Cause::Relic(_), .. }
        | Event::Claimed { .. }
        | Event::Dealt { cause: Cause::Squares, .. }
        | Event::Hurt { .. } => Pause::Short,
        _ => Pause::None,
    }
}

fn add(at: Vec2, spark: Spark, seconds: f32, context: &mut Context) {
    context.feedback.sparks.add(at, spark, seconds, &mut context.clock);
}

/// Floats a word up from `at`, moved sideways if it would leave the screen.
fn float(text: String, at: Vec2, style: Style, scale: f32, context: &mut Context) {
    let half = style.width(&text) * scale / 2.0;
    let at = Vec2::new(at.x.min(context.viewport.size.x - half).max(half), at.y);
    add(at, Spark::Word { text, style, scale }, 1.0, context);
}

fn say(text: String, at: Vec2, colour: Color, context: &mut Context) {
    float(text, at, HEADING.edged().coloured(colour), 0.9, context);
}

fn banner(text: Text, layout: &Layout, context: &mut Context) {
    let board = layout.board.span(BOARD);
    add(board.center(), Spark::Banner { text: context.words.get(text).into(), width: board.w }, 1.1, context);
}

impl Fighting {
    pub(super) fn show_cue(&mut self, cue: Cue, context: &mut Context) {
        let layout = self.layout(context);
        let board = layout.board.span(BOARD);
        match cue {
            Cue::Scored { at, .. } => self.motions.last_clear = at,
            Cue::Shuffle => self.news = Some(context.words.get(Text::Shuffling).into()),
            Cue::Beat => {
                let Some(event) = self.pending.pop_front() else { return };
                let was_enraged = self.seen.enemy.is_enraged;
                self.reach(&event, context);
                self.show_move(&event, &layout, context);
                self.show_enemy(&event, &layout, context);
                if self.seen.enemy.is_enraged && !was_enraged {
                    context.feedback.play(Sound::Quake);
                    banner(Text::ItChanges, &layout, context);
                }
            }
            _ => Fanfare { context, lattice: layout.board, board, dial: board.center(), goals: Vec::new() }
                .play(cue),
        }
    }

    fn last_clear(&self, layout: &Layout) -> Vec2 {
        layout.board.origin + self.motions.last_clear * layout.board.pitch
    }

    /// Shows an event that the player's move has caused.
    fn show_move(&mut self, event: &Event, layout: &Layout, context: &mut Context) {
        let words = context.words;
        let (pitch, clear) = (layout.board.pitch, self.last_clear(layout));
        match *event {
            Event::Struck { striker, cells, pip } => self.show_strike(striker, cells, pip, layout, context),
            Event::Tallied { term, cause: Cause::Relic(slot) } => {
                self.show_relic(slot, term, layout, context)
            }
            Event::Dealt { damage, cause } => self.show_blow(damage, cause, layout, context),
            Event::Shielded { amount, .. } => {
                let way = layout.gauges.center() - clear;
                add(clear, Spark::Comet { way, size: 8.0, colour: GREEN }, 0.3, context);
                say(format!("+{amount}"), layout.gauges.center(), GREEN, context);
            }
            Event::Charged { striker, .. } => {
                let button = layout.strikers[striker].center();
                let colour = colour_of(self.seen.kit.laid_striker(striker).relic);
                add(clear, Spark::Comet { way: button - clear, size: 7.0, colour }, 0.3, context);
                if self.seen.missing_charge(striker) == 0 {
                    add(button, Spark::Shock { radius: 60.0, width: 5.0, colour }, 0.45, context);
                    context.feedback.play(Sound::Special);
                }
            }
            Event::Healed { amount, .. } => {
                say(words.format(Text::GainHealth, &[&amount]), layout.gauges.point(), GREEN, context)
            }
            Event::EarnedFreeStrike => {
                say(words.get(Text::GainFreeStrike).into(), layout.belt.center(), ACCENT, context)
            }
            Event::Delayed { .. } => {
                say(words.get(Text::Delayed).into(), layout.intent.center(), BLUE, context)
            }
            Event::Dug { at, .. } => {
                context.feedback.sparks.shatter(layout.board.centre(at), pitch, 6, IRON, &mut context.clock);
                context.feedback.play(Sound::Stone);
            }
            Event::Unearthed(index) => {
                let buried = self.seen.floor.buried[index];
                let pip = layout.board.centre(buried.pip);
                add(pip, Spark::Flash { radius: 2.2 * pitch, colour: colour_of(buried.relic) }, 0.5, context);
                say(words.format(Text::DugOutWhole, &[&words.name(buried.relic.name)]), pip, ACCENT, context);
                context.feedback.play(Sound::Star(2));
            }
            Event::Freed => say(words.get(Text::Freed).into(), layout.belt.center(), ACCENT, context),
            Event::Claimed { at, side } => {
                let colour = if side == Side::Player { BLUE } else { RED };
                add(
                    layout.board.centre(at),
                    Spark::Shock { radius: pitch, width: 4.0, colour },
                    0.3,
                    context,
                );
                context.feedback.play(Sound::Stroke);
            }
            Event::SquaresCleared { winner } => banner(
                if winner == Side::Player { Text::SquaresWon } else { Text::SquaresLost },
                layout,
                context,
            ),
            _ => {}
        }
    }

    /// The shape slams down, and each of its effects adds a look of its own.
    fn show_strike(&mut self, striker: usize, cells: Mask, pip: Pos, layout: &Layout, context: &mut Context) {
        let board = layout.board;
        let (pitch, centre) = (board.pitch, board.centre(pip));
        self.motions.slam = Some(Slam { striker, cells, pip, span: context.clock.start_decorative(0.5) });
        self.motions.last_clear = vector(pip);
        context.feedback.play(Sound::Strike);
        context.feedback.sparks.shake(5.0, &mut context.clock);

        let colour = colour_of(self.seen.kit.laid_striker(striker).relic);
        for link in &self.seen.kit.strikers[striker].links {
            let whole = match link.effect {
                Effect::Pull => Some(Spark::Breath { radius: 2.4 * pitch, colour }),
                Effect::Leave(_) => Some(Spark::Fireball { radius: 0.7 * pitch }),
                Effect::Delay(_) | Effect::Reverse => {
                    Some(Spark::Shock { radius: 2.4 * pitch, width: 3.0, colour })
                }
                Effect::Bash(_) => {
                    Some(Spark::Beam { way: layout.gauges.center() - centre, width: 0.4 * pitch, colour })
                }
                _ => None,
            };
            if let Some(spark) = whole {
                add(centre, spark, 0.45, context);
            }
            for cell in cells.cells().map(|cell| board.centre(cell)) {
                let sparks = &mut context.feedback.sparks;
                match link.effect {
                    Effect::Paint => sparks.embers(cell, pitch, 5, colour, &mut context.clock),
                    Effect::Ignite => sparks.embers(cell, pitch, 6, FIRE, &mut context.clock),
                    Effect::Dig(_) => sparks.shatter(cell, 1.5 * pitch, 6, IRON, &mut context.clock),
                    Effect::Damage(_, Per::Fire) if self.seen.fire.meets(cells) => {
                        add(cell, Spark::Fireball { radius: 0.5 * pitch }, 0.35, context)
                    }
                    Effect::Damage(_, Per::Special | Per::Strike) => {
                        add(cell, Spark::Shock { radius: 1.3 * pitch, width: 2.0, colour }, 0.4, context)
                    }
                    Effect::Shield(..) | Effect::Heal(..) => add(
                        cell,
                        Spark::Shock { radius: 0.8 * pitch, width: 4.0, colour: GREEN },
                        0.4,
                        context,
                    ),
                    Effect::Damage(_, Per::Colour) | Effect::Charge(_) => add(
                        cell,
                        Spark::Bolt { way: -Vec2::Y * 2.5 * pitch, width: 3.0, colour },
                        0.35,
                        context,
                    ),
                    _ => {}
                }
            }
        }
    }

    /// A relic lights up on the core as its line joins the tally. Each one sounds a note higher than the last.
    fn show_relic(&mut self, slot: usize, term: Term, layout: &Layout, context: &mut Context) {
        let laid = self.seen.kit.laid[slot];
        let (colour, clear) = (colour_of(laid.relic), self.last_clear(layout));
        if let Some(extras) = layout.extras {
            let from = core_art::lattice_in(self.seen.kit.sockets, extras.core).centre(laid.pip);
            add(from, Spark::Bolt { way: clear - from, width: 2.5, colour }, 0.3, context);
        }
        self.motions.glows.retain(|&(other, _)| other != slot);
        self.motions.glows.push((slot, context.clock.start(0.7)));
        say(format!("{} {}", context.words.name(laid.relic.name), in_signs(term)), clear, colour, context);
        context.feedback.play(Sound::Bolt(self.tally.slots().count() as u32));
    }

    fn show_blow(&mut self, damage: u32, cause: Cause, layout: &Layout, context: &mut Context) {
        let (from, to) = (self.last_clear(layout), layout.figure.center());
        // This runs from 0 for a scratch to 1 for a third of the enemy's health.
        // The forge's anvil has more health than anyone can take, so there the par stands in for it.
        let health = match self.venue {
            Venue::Forge(forge) => par_of(forge, context).max(1),
            _ => self.seen.enemy.full_health,
        };
        let greatness = (3.0 * damage as f32 / health as f32).min(1.0);
        let colour = cause.relic(&self.seen.kit).map_or(ACCENT, colour_of);
        add(from, Spark::Comet { way: to - from, size: 8.0 + 14.0 * greatness, colour }, 0.22, context);
        let number =
            Spark::Word { text: format!("-{damage}"), style: FIGURE.edged(), scale: 0.7 + 0.9 * greatness };
        context.feedback.sparks.add_in(0.2, to, number, 0.9, &mut context.clock);
        context.feedback.sparks.shake(9.0 * greatness, &mut context.clock);
        self.motions.flinch = context.clock.start_decorative_after(0.18, 0.35);
    }

    /// Shows an event that the enemy has caused.
    fn show_enemy(&mut self, event: &Event, layout: &Layout, context: &mut Context) {
        let mut bolt_to = |to: Vec2| {
            let from = layout.figure.center();
            add(from, Spark::Bolt { way: to - from, width: 4.0, colour: RED }, 0.45, context);
        };
        match *event {
            Event::Drained => bolt_to(layout.belt.center()),
            Event::Seized { striker, buried } => {
                bolt_to(layout.strikers[striker].center());
                bolt_to(layout.board.centre(buried.pip));
            }
            Event::Marked(cells) | Event::CavedIn(cells) => {
                for cell in cells.cells() {
                    let shock = Spark::Shock { radius: 0.8 * layout.board.pitch, width: 3.0, colour: PEARL };
                    add(layout.board.centre(cell), shock, 0.35, context);
                }
            }
            Event::Acted => {
                context.feedback.play(Sound::Breath);
                self.motions.lunge = context.clock.start_decorative(1.25 * BEAT_TIME);
            }
            Event::Hurt { damage, blocked, cause } => show_hurt(damage, blocked, cause, layout, context),
            _ => {}
        }
    }

    pub(super) fn bid_farewell(&self, context: &mut Context) {
        let layout = self.layout(context);
        if self.seen.health == 0 {
            context.feedback.play(Sound::Lose);
            return banner(Text::RunLost, &layout, context);
        }
        // The first fight's digging ends with the enemy unhurt.
        if !self.seen.is_won() {
            return;
        }
        context.feedback.play(Sound::Win);
        match self.venue {
            Venue::Run => banner(Text::Beaten, &layout, context),
            Venue::Forge(_) if self.has_floor() => banner(Text::NowPicks, &layout, context),
            Venue::Forge(_) | Venue::FirstFight => {}
        }
        let colour = Figure::find(self.seen.enemy.foe.id).map_or(FIRE, |figure| figure.fire);
        let (centre, reach) = (layout.figure.center(), layout.figure.w);
        add(centre, Spark::Flash { radius: reach, colour }, 0.5, context);
        context.feedback.sparks.shatter(centre, reach, 36, colour, &mut context.clock);
        context.feedback.sparks.shake(10.0, &mut context.clock);
    }
}

fn show_hurt(damage: u32, blocked: u32, cause: Cause, layout: &Layout, context: &mut Context) {
    let at = layout.gauges.center();
    let (text, colour, sound) = match damage {
        0 => (context.words.get(Text::Blocked).into(), GREEN, Sound::Strike),
        _ => (format!("-{damage}"), RED, Sound::Blast),
    };
    let from = match cause {
        Cause::Enemy => layout.figure.center(),
        Cause::Relic(_) => layout.belt.center(),
        _ => layout.board.span(BOARD).center(),
    };
    add(from, Spark::Beam { way: at - from, width: 26.0, colour: RED }, 0.3, context);
    if blocked > 0 {
        add(at, Spark::Shock { radius: 70.0, width: 5.0, colour: GREEN }, 0.4, context);
    }
    float(text, at - Vec2::Y * 20.0, FIGURE.edged().coloured(colour), 1.0, context);
    context.feedback.sparks.shake((2.0 + 0.7 * damage as f32).min(16.0), &mut context.clock);
    context.feedback.play(sound);
}
