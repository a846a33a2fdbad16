//! A fight: what is on screen, and how it moves on.

mod controls;
mod draw;
mod layout;
mod page;
mod reasons;
mod spectacle;

use std::collections::VecDeque;

use macroquad::math::Vec2;

use super::{handle_in_run, move_on, run, run_dialog};
use crate::logic::commands::RunFight;
use crate::logic::expedition::{self, Battle, Cause, Deed, Fight, Report};
use crate::logic::gems::{Command, Refusal};
use crate::scenes::gems::controller::{Controller, Style};
use crate::scenes::gems::lesson::Lesson;
use crate::scenes::gems::playback::Playback;
use crate::scenes::{AnyMessage, Context, Dialog, Input, Page, Scene};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::clock::Span;
use crate::ui::sound::Sound;
pub use draw::draw_sabotage;
use layout::Layout;
pub use reasons::Topic;

/// One for each of a player's first fights, with the id under which the save remembers it.
const LESSONS: [(&str, Text); 5] = [
    ("fight-damage", Text::TeachDamage),
    ("fight-shield", Text::TeachShield),
    ("fight-charge", Text::TeachCharge),
    ("fight-delay", Text::TeachDelay),
    ("fight-reasons", Text::TeachReasons),
];

pub struct Fighting {
    shown: Playback,
    /// Those that the playback has yet to reach.
    deeds: VecDeque<Deed>,
    /// What the enemy has announced as far as the picture has got, and the hit that it comes to.
    seen: Battle,
    seen_blow: u32,
    controller: Controller,
    news: Option<String>,
    lesson: Option<Text>,
    gem_lesson: Option<Lesson>,
    /// What did the damage of the last move.
    last_move: Vec<(Cause, u32)>,
    motions: Motions,
}

#[derive(Default)]
struct Motions {
    flinch: Span,
    lunge: Span,
    /// From when the fight is seen to be over.
    farewell: Option<Span>,
    /// The slots that have fired of late, the last one last.
    glows: Vec<(usize, Span)>,
    /// The middle of the last clear, in cells.
    last_clear: Vec2,
}

fn fight(context: &Context) -> Option<&Fight> {
    run(context)?.fight()
}

impl Fighting {
    pub fn new(context: &mut Context) -> Option<Fighting> {
        let fight = context.player.save().profile.expedition.run.as_ref()?.fight()?;
        let is_new = fight.game().now().turn == 0;
        let mut fighting = Fighting {
            shown: if is_new {
                Playback::dealing(fight.game(), &mut context.clock)
            } else {
                Playback::of(fight.game())
            },
            deeds: VecDeque::new(),
            seen: fight.battle().clone(),
            seen_blow: 0,
            controller: Controller::new(Style::Aimed),
            news: None,
            lesson: None,
            gem_lesson: None,
            last_move: Vec::new(),
            motions: Motions::default(),
        };
        fighting.catch_up(context);
        let untaught = LESSONS.into_iter().find(|(id, _)| is_new && context.player.mark_taught(id));
        fighting.lesson = untaught.map(|(_, text)| text);
        Some(fighting)
    }

    fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.viewport, self.shown.ground.cells.bounds(), self.seen.tools.len())
    }

    fn catch_up(&mut self, context: &Context) {
        if let Some(fight) = fight(context) {
            self.seen = fight.battle().clone();
            self.seen_blow = self.seen.felt(self.seen.enemy.blow(fight.game().board()));
        }
    }

    /// The move is made and saved at once. Only the picture lags, and a new move never waits for it.
    fn send(&mut self, command: Command, context: &mut Context) -> Result<(), Refusal> {
        self.shown.skip(&mut context.clock);
        self.deeds.clear();
        self.catch_up(context);
        let reports = context.player.send(RunFight, command)?;
        let fight = context
            .player
            .save()
            .profile
            .expedition
            .run
            .as_ref()
            .and_then(|run| run.fight())
            .ok_or(Refusal::NoGame)?;
        for Report { events, deeds } in reports {
            self.deeds.extend(deeds);
            self.shown.add(events, fight.game(), &mut context.clock);
        }
        if context.player.settings().quick_fights {
            self.shown.quicken(&context.clock);
        }
        let before = |cause: Cause| {
            self.seen.damage_by_cause().find(|&(other, _)| other == cause).map_or(0, |(_, damage)| damage)
        };
        let added = fight
            .battle()
            .damage_by_cause()
            .map(|(cause, damage)| (cause, damage.saturating_sub(before(cause))));
        self.last_move = added.filter(|&(_, damage)| damage > 0).collect();
        let board = fight.game().board().clone();
        self.gem_lesson = self.gem_lesson.take().or_else(|| Lesson::find(&board, &self.shown, context));
        Ok(())
    }

    /// Once the last move has been seen, the enemy breaks or the fire goes out, and then the run goes on.
    fn see_out(&mut self, context: &mut Context) {
        let Some(is_won) = fight(context).filter(|fight| fight.is_over()).map(Fight::is_won) else { return };
        match self.motions.farewell {
            None => {
                self.motions.farewell = Some(context.clock.start(1.1));
                self.bid_farewell(is_won, context);
                context.feedback.play(if is_won { Sound::Win } else { Sound::Lose });
            }
            Some(span) if context.clock.is_over(span) && !context.stack.has_popup() => {
                move_on(expedition::Command::Leave, context)
            }
            Some(_) => {}
        }
    }
}

impl Scene for Fighting {
    fn page(&self, context: &Context) -> Page {
        run(context).map_or_else(|| Page::new("", ""), |run| self.lay_out(run, context))
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        run_dialog(prompt, context)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        self.gem_lesson.take_if(|lesson| lesson.is_dismissed_by(input, &self.shown));
        self.control(input, context) || handle_in_run(input, context)
    }

    fn tick(&mut self, context: &mut Context) {
        let was_busy = !self.shown.is_idle();
        let cues = self.shown.advance(&mut context.clock);
        cues.into_iter().for_each(|cue| self.stage(cue, context));
        self.controller.drop_stale_pick(&self.shown, context);
        if self.shown.is_idle() {
            if was_busy {
                self.catch_up(context);
            }
            self.see_out(context);
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        if let Some(run) = run(context) {
            self.draw_all(run, context, canvas);
        }
    }
}
