//! A fight, and the digging that follows a win.
//!
//! A move is made and saved at once. The scene then plays its events back: the gems' events become motions, and
//! each of the others is applied to the scene's own copy of the battle when the picture reaches it.

mod board;
mod controls;
mod enemy_side;
mod floor_art;
mod hand;
mod layout;
mod lessons;
mod page;
mod player_side;
mod spectacle;
mod tally;
mod topics;

use std::collections::VecDeque;

use macroquad::math::Vec2;

use super::{Prompt, handle_in_run, move_on, run, run_dialog, send};
use crate::logic::expedition::fight::{Battle, Event, Move};
use crate::logic::expedition::{self, Command, Fight, Mask, Refusal};
use crate::logic::gems::{self, Board};
use crate::logic::grid::Pos;
use crate::scenes::gems::controller::{Controller, Style};
use crate::scenes::gems::lesson::Lesson;
use crate::scenes::gems::playback::Playback;
use crate::scenes::prize::Prize;
use crate::scenes::{AnyMessage, Context, Dialog, Input, Page, Route, Scene};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::clock::Span;
use hand::Hand;
#[cfg(any(test, feature = "internals"))]
pub use hand::TakeStriker;
use layout::Layout;
use tally::Tally;
pub use topics::Topic;

pub struct Fighting {
    gems: Playback,
    /// The events that the playback has yet to reach, one for each of its beats.
    pending: VecDeque<Event>,
    /// The battle as far as the picture has got.
    seen: Battle,
    /// The board on which the enemy's card counts its hazards.
    seen_board: Board,
    controller: Controller,
    /// The striker that the player has taken up.
    hand: Option<Hand>,
    /// What the last move did, as far as it has been shown.
    tally: Tally,
    /// The answer to the last input, such as why it was refused.
    news: Option<String>,
    gem_lesson: Option<Lesson>,
    prize: Prize,
    motions: Motions,
}

#[derive(Default)]
struct Motions {
    flinch: Span,
    lunge: Span,
    /// The enemy breaking apart, or the player's fire going out.
    farewell: Option<Span>,
    /// The pause before the scene moves on by itself.
    leaving: Option<Span>,
    slam: Option<Slam>,
    /// The slots of the relics that have just acted.
    glows: Vec<(usize, Span)>,
    /// The middle of the last clear, in cells.
    last_clear: Vec2,
}

/// A striker coming down on the board.
#[derive(Clone, Copy)]
struct Slam {
    striker: usize,
    cells: Mask,
    pip: Pos,
    span: Span,
}

fn fight(context: &Context) -> Option<&Fight> {
    run(context)?.fight()
}

impl Fighting {
    pub fn new(context: &mut Context) -> Option<Fighting> {
        let Fight { board, battle, .. } = fight(context)?.clone();
        let mut gems = Playback::new(&board, Vec::new(), 0);
        if battle.swaps == 0 && battle.strikes == 0 {
            gems.drop_in(&mut context.clock);
        }
        Some(Fighting {
            gems,
            pending: VecDeque::new(),
            controller: Controller::new(Style::Aimed),
            hand: None,
            tally: Tally::default(),
            news: None,
            gem_lesson: None,
            prize: Prize::default(),
            motions: Motions { farewell: battle.is_won().then(Span::default), ..Motions::default() },
            seen: battle,
            seen_board: board,
        })
    }

    fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.viewport, self.seen.charges.len())
    }

    /// Whether the enemy has been seen to fall, so that only the digging is left.
    fn is_digging(&self) -> bool {
        self.seen.is_won() && self.motions.farewell.is_some()
    }

    /// Plays a move. If the last one is still being shown, the picture jumps to its end, so nobody waits.
    fn play(&mut self, step: Move, context: &mut Context) -> Result<(), Refusal> {
        let before_the_fall = fight(context).ok_or(Refusal::NotNow)?.preview(step)?.board;
        self.gems.skip(&mut context.clock);
        while let Some(event) = self.pending.pop_front() {
            self.reach(&event, context);
        }
        let mut script = Vec::new();
        for event in send(Command::Move(step), context)? {
            match event {
                expedition::Event::Fight(Event::Gems(event)) => script.push(event),
                expedition::Event::Fight(event) => {
                    lessons::note_what_is_learnt(&event, &self.seen, context);
                    script.push(gems::Event::Beat(spectacle::pause_after(&event)));
                    self.pending.push_back(event);
                }
                _ => {}
            }
        }
        self.tally = Tally::default();
        self.seen_board = before_the_fall;
        // If the move has ended the run, there is no fight left to take the board from.
        let board = fight(context).map_or(&self.seen_board, |fight| &fight.board).clone();
        self.gems.add(script, &board, &mut context.clock);
        if context.player.settings().quick_fights {
            self.gems.quicken(&context.clock);
        }
        // A tip covers gems, so it lasts only until the next move.
        if self.gem_lesson.take().is_none() && fight(context).is_some_and(|fight| !fight.battle.is_over()) {
            self.gem_lesson = Lesson::find(&board, &self.gems, context);
        }
        Ok(())
    }

    /// The picture has reached `event`.
    fn reach(&mut self, event: &Event, context: &Context) {
        self.seen.apply(event);
        self.tally.add(event);
        if matches!(event, Event::Announced { .. }) {
            self.see_the_board(context);
        }
    }

    fn see_the_board(&mut self, context: &Context) {
        if let Some(fight) = fight(context) {
            self.seen_board = fight.board.clone();
        }
    }

    /// Once the last blow has been shown, the enemy breaks or the fire goes out. The scene then moves on by
    /// itself, as soon as there is nothing left to dig.
    fn see_out(&mut self, context: &mut Context) {
        let Some(farewell) = self.motions.farewell else {
            self.motions.farewell = Some(context.clock.start(1.0));
            return self.bid_farewell(context);
        };
        if !context.clock.is_over(farewell) || context.stack.has_popup() {
            return;
        }
        if fight(context).is_none() {
            context.stack.switch(Route::Run);
        } else if self.prize.collect(context) > 0 {
            self.prize.enter(context);
            context.stack.show(Prompt::Prize);
        } else if !self.seen.can_pick() {
            let leaving = *self.motions.leaving.get_or_insert_with(|| context.clock.start(0.7));
            if context.clock.is_over(leaving) {
                move_on(Command::GoOn, context);
            }
        }
    }
}

impl Scene for Fighting {
    fn page(&self, context: &Context) -> Page {
        run(context).map_or_else(|| Page::new("", ""), |run| self.lay_out(run, context))
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        match prompt.get()? {
            Prompt::Prize => {
                let buttons = vec![words.close_button().primary(true)];
                Some(self.prize.dialog(words.get(Text::GuardianBeaten), Vec::new(), buttons, context))
            }
            Prompt::ConfirmGoOn => {
                let warning = words.format(Text::PicksUnused, &[&self.seen.picks]);
                Some(words.question(
                    Text::StopDigging,
                    &warning,
                    words.button(super::Message::GoOn, Text::Stop),
                ))
            }
            _ => run_dialog(prompt, context),
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        self.gem_lesson.take_if(|lesson| lesson.is_dismissed_by(input, &self.gems));
        handle_in_run(input, context) || self.control(input, context)
    }

    fn tick(&mut self, context: &mut Context) {
        let was_busy = !self.gems.is_idle();
        for cue in self.gems.advance(&mut context.clock) {
            self.show_cue(cue, context);
        }
        self.controller.drop_stale_pick(&self.gems, context);
        self.prize.tick(context);
        if self.gems.is_idle() && was_busy {
            self.see_the_board(context);
        }
        if self.gems.is_idle() && self.seen.is_over() {
            self.see_out(context);
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let layout = self.layout(context);
        let aim = self.aim(context);
        let preview = aim.as_ref().map(|aim| &aim.preview);
        self.draw_enemy_side(&layout, preview, context, canvas);
        self.draw_player_side(&layout, preview, context, canvas);
        self.draw_board(layout.board, aim.as_ref(), context, canvas);
    }
}
