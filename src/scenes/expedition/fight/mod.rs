//! A fight, and the digging that follows a win. The first fight and the daily forge are played here too.
//!
//! A move is made and saved at once. The scene then plays its events back: the gems' events become motions, and
//! each of the others is applied to the scene's own copy of the battle when the picture reaches it.

mod board;
mod controls;
mod enemy_side;
mod first;
mod floor_art;
mod forge;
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

use super::demo::Demo;
use super::venue::{handle_at, move_on_at};
use super::{Prompt, run_dialog};
use crate::logic::commands::Venue;
use crate::logic::expedition::fight::{Battle, Event, Move};
use crate::logic::expedition::{self, Command, Fight, Mask, Refusal, first_fight};
use crate::logic::gems::{self, Board, Swap};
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
    venue: Venue,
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
    /// The cells of the last move. The pointer is left on one, which is not a request to read the relic there.
    last_played: Mask,
    /// What the last move did, as far as it has been shown.
    tally: Tally,
    /// The answer to the last input, such as why it was refused.
    news: Option<String>,
    gem_lesson: Option<Lesson>,
    /// The swap that the first fight points out.
    best_dig: Option<Swap>,
    demo: Option<Demo>,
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

impl Fighting {
    pub fn new(venue: Venue, context: &mut Context) -> Option<Fighting> {
        let Fight { board, battle, .. } = venue.fight(context.profile())?.clone();
        let mut gems = Playback::new(&board, Vec::new(), 0);
        if battle.swaps == 0 && battle.strikes == 0 {
            gems.drop_in(&mut context.clock);
        }
        let mut scene = Fighting {
            venue,
            gems,
            pending: VecDeque::new(),
            controller: Controller::new(Style::Aimed),
            hand: None,
            tally: Tally::default(),
            last_played: Mask::NONE,
            news: None,
            gem_lesson: None,
            best_dig: None,
            demo: Demo::at(venue, context),
            prize: Prize::default(),
            motions: Motions { farewell: battle.is_won().then(Span::default), ..Motions::default() },
            seen: battle,
            seen_board: board,
        };
        scene.see_the_board(context);
        Some(scene)
    }

    /// The fight as the rules have it, which may be ahead of the picture. There is none once it has ended a run.
    fn fight<'a>(&self, context: &'a Context) -> Option<&'a Fight> {
        self.venue.fight(context.profile())
    }

    fn layout(&self, context: &Context) -> Layout {
        let style = match self.venue {
            Venue::FirstFight => layout::Style::Bare,
            Venue::Forge(_) if self.has_floor() => layout::Style::RelicList,
            _ => layout::Style::Full,
        };
        Layout::new(context.viewport, style, self.seen.charges.len())
    }

    /// Whether the enemy has been seen to fall, so that the player is spending picks.
    fn is_picking(&self) -> bool {
        self.seen.is_won()
            && self.motions.farewell.is_some()
            && (self.venue == Venue::Run || self.has_floor())
    }

    /// Whether the last swap or strike has been seen. A bout's digging also ends when no rock is left.
    fn is_decided(&self) -> bool {
        let is_dug_out = self.venue != Venue::Run && self.has_floor() && self.seen.floor.covered().is_empty();
        self.seen.is_over() || is_dug_out
    }

    /// Whether any relic is buried. A bout has none after its digging phase.
    fn has_floor(&self) -> bool {
        !self.seen.floor.buried.is_empty()
    }

    fn cells_of(&self, step: Move) -> Mask {
        match step {
            Move::Swap(swap) => Mask::of([swap.from, swap.to]),
            Move::Strike { striker, pip } => self.seen.cells_under(striker, pip).unwrap_or_default(),
            Move::Pick(cell) => Mask::one(cell),
        }
    }

    /// Plays a move. If the last one is still being shown, the picture jumps to its end, so nobody waits.
    fn play(&mut self, step: Move, context: &mut Context) -> Result<(), Refusal> {
        let before_the_fall = self.fight(context).ok_or(Refusal::NotNow)?.preview(step)?.board;
        self.gems.skip(&mut context.clock);
        while let Some(event) = self.pending.pop_front() {
            self.reach(&event, context);
        }
        let mut script = Vec::new();
        for event in context.player.send(self.venue, Command::Move(step))? {
            match event {
                expedition::Event::Fight(Event::Gems(event)) => script.push(event),
                expedition::Event::Fight(event) => {
                    if self.venue == Venue::Run {
                        lessons::note_what_is_learnt(&event, &self.seen, context);
                    }
                    script.push(gems::Event::Beat(spectacle::pause_after(&event)));
                    self.pending.push_back(event);
                }
                _ => {}
            }
        }
        self.last_played = self.cells_of(step);
        self.tally = Tally::default();
        self.seen_board = before_the_fall;
        // If the move has ended the run, there is no fight left to take the board from.
        let board = self.fight(context).map_or(&self.seen_board, |fight| &fight.board).clone();
        self.gems.add(script, &board, &mut context.clock);
        if context.player.settings().quick_fights {
            self.gems.quicken(&context.clock);
        }
        // A tip covers gems, so it lasts only until the next move.
        let has_room_for_a_tip = self.gem_lesson.take().is_none() && self.venue != Venue::FirstFight;
        if has_room_for_a_tip && self.fight(context).is_some_and(|fight| !fight.battle.is_over()) {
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
        let Some(fight) = self.fight(context) else { return };
        self.seen_board = fight.board.clone();
        if self.venue == Venue::FirstFight {
            self.best_dig = first_fight::best_dig(fight);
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
        if self.fight(context).is_none() {
            context.stack.switch(Route::Run);
        } else if self.venue == Venue::Run && self.prize.collect(context) > 0 {
            self.prize.enter(context);
            context.stack.show(Prompt::Prize);
        } else if !self.seen.can_pick() {
            let leaving = *self.motions.leaving.get_or_insert_with(|| context.clock.start(0.7));
            if context.clock.is_over(leaving) {
                move_on_at(self.venue, Command::GoOn, context);
            }
        }
    }

    /// Plays the bot's next move when it is due, if the player is watching the bot.
    fn follow_demo(&mut self, context: &mut Context) {
        let has_a_move = !self.is_decided() || (self.is_picking() && self.seen.can_pick());
        if has_a_move && let Some(demo) = &mut self.demo {
            match demo.tick(self.venue, context) {
                Some(Command::Move(step)) => self.try_move(step, context),
                Some(command) => move_on_at(self.venue, command, context),
                None => {}
            }
        }
    }
}

impl Scene for Fighting {
    fn page(&self, context: &Context) -> Page {
        self.lay_out(context)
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
        handle_at(self.venue, input, context) || self.control(input, context)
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
        if self.gems.is_idle() {
            self.follow_demo(context);
        }
        if self.gems.is_idle() && self.is_decided() {
            self.see_out(context);
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let layout = self.layout(context);
        let aim = self.aim(context);
        let preview = aim.as_ref().map(|aim| &aim.preview);
        self.draw_figure(layout.figure, context, canvas);
        match self.venue {
            Venue::Run => {
                self.draw_enemy_side(&layout, preview, context, canvas);
                self.draw_player_side(&layout, preview, context, canvas);
            }
            Venue::FirstFight => self.draw_enemy_health(layout.enemy_health, preview, canvas),
            Venue::Forge(forge) => self.draw_forge(forge, &layout, preview, context, canvas),
        }
        self.draw_tally(&layout, preview, context, canvas);
        self.draw_board(layout.board, aim.as_ref(), context, canvas);
        if self.venue == Venue::FirstFight {
            self.draw_first_fight_arrow(&layout, canvas);
        }
    }
}
