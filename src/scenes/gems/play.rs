//! The scene of a game of Gems. It sends commands to the rules, and plays back the events that they return.

use macroquad::math::{Rect, Vec2};

use super::board;
use super::controller::{Controller, Style, TakeTool};
use super::controls::Prompt;
use super::fanfare::Fanfare;
use super::layout::Layout;
use super::lesson::Lesson;
use super::modes::{ModePage, Showing, page_of};
use super::playback::{BEAT_TIME, Cue, Playback};
use super::scoreboard::Scoreboard;
use crate::logic::commands::ModeCommand;
use crate::logic::gems::{Command, Counter, Ending, Game, GoalKind, Level, Mode, Refusal, Swap};
use crate::scenes::origin::MaybeOrigin;
use crate::scenes::prize::Prize;
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Scene};
use crate::text::Text;
use crate::ui::art::figures;
use crate::ui::canvas::Canvas;
use crate::ui::clock::Span;
use crate::ui::sound::Sound;

pub struct Play {
    pub(super) mode: Mode,
    pub(super) origin: MaybeOrigin,
    pub(super) mode_page: &'static dyn ModePage,
    /// The English name of the Quest level, if this is one.
    pub(super) name: Option<String>,
    pub(super) playback: Playback,
    pub(super) controller: Controller,
    pub(super) hint: Option<Swap>,
    /// A message that replaces the status line until the player's next action.
    pub(super) notice: Option<String>,
    pub(super) lesson: Option<Lesson>,
    pub(super) prize: Prize,
    pub(super) has_shown_ending: bool,
    /// The best score, including the score on screen so far. An undo does not lower it.
    pub(super) best: u32,
    /// The fraction of a millisecond that has passed but has not been sent to the rules yet.
    spare_ms: f32,
    was_clock_running: bool,
    /// The animation of a guardian's attack.
    lunge: Span,
}

impl Play {
    pub fn new(mode: Mode, origin: MaybeOrigin, context: &mut Context) -> Option<Play> {
        context.player.send(mode, ModeCommand::Open).ok()?;
        let game = context.player.save().profile.gems.game(mode)?;
        let is_new = game.now().turn == 0 && game.ending().is_none();
        let mut playback = Playback::of(game);
        if is_new {
            playback.drop_in(&mut context.clock);
        }
        let mut play = Play {
            mode,
            origin,
            mode_page: page_of(mode)?,
            name: mode.stage.map(|stage| Level::of_stage(stage).name),
            playback,
            controller: Controller::new(Style::Instant),
            hint: None,
            notice: None,
            lesson: None,
            prize: Prize::default(),
            has_shown_ending: false,
            best: context.player.save().profile.gems.best(mode),
            spare_ms: 0.0,
            was_clock_running: false,
            lunge: Span::default(),
        };
        play.pause(context);
        play.show_ending(context);
        Some(play)
    }

    pub(super) fn game<'a>(&self, context: &'a Context) -> Option<&'a Game> {
        context.profile().gems.game(self.mode)
    }

    pub(super) fn showing<'a>(&'a self, context: &'a Context) -> Option<Showing<'a>> {
        Some(Showing {
            mode: self.mode,
            game: self.game(context)?,
            playback: &self.playback,
            tool: self.controller.tool(),
            context,
        })
    }

    pub(super) fn ending(&self, context: &Context) -> Option<Ending> {
        self.game(context)?.ending()
    }

    pub(super) fn layout(&self, context: &Context) -> Layout {
        let tools = self.game(context).map_or(0, |game| self.mode_page.tools(game).len());
        let has_guardian = self.game(context).is_some_and(|game| self.mode_page.guardian(game).is_some());
        Layout::new(context.viewport, self.playback.ground.cells.bounds(), tools, has_guardian)
    }

    pub(super) fn board_rect(&self, context: &Context) -> Rect {
        self.layout(context).board.span(self.playback.ground.cells.bounds())
    }

    /// Sends a command to the rules. The move is saved, scored and paid at once, and only its animation lags.
    pub(super) fn send(&mut self, command: Command, context: &mut Context) -> Result<(), Refusal> {
        let events = context.player.send(self.mode, ModeCommand::Play(command))?;
        let is_a_move = events.iter().any(|event| event.changes_the_board());
        if is_a_move {
            self.hint = None;
            if self.ending(context).is_none() && self.prize.collect(context) > 0 {
                context.toast(context.words.get(Text::ScoreMarkReached));
            }
        }
        let game = context.player.save().profile.gems.game(self.mode).ok_or(Refusal::NoGame)?;
        self.playback.add(events, game.board(), &mut context.clock);
        if is_a_move && self.lesson.is_none() && game.ending().is_none() {
            let board = game.board().clone();
            self.lesson = Lesson::find(&board, &self.playback, context);
        }
        Ok(())
    }

    fn is_timed(&self, context: &Context) -> bool {
        self.mode_page.has_clock() && self.ending(context).is_none()
    }

    fn pause(&self, context: &mut Context) {
        if self.is_timed(context) {
            context.stack.show(Prompt::Pause);
        }
    }

    fn run_clock(&mut self, context: &mut Context) {
        let elapsed_ms = self.spare_ms + 1000.0 * context.clock.frame_seconds;
        self.spare_ms = elapsed_ms.fract();
        self.send(Command::PassTime(elapsed_ms as u32), context).ok();
        context.clock.request_frame();
    }

    /// The result waits until the last cascade has been seen.
    fn show_ending(&mut self, context: &mut Context) {
        if self.has_shown_ending || !self.playback.is_idle() {
            return;
        }
        let Some(ending) = self.ending(context) else { return };
        self.has_shown_ending = true;
        context.stack.show(Prompt::Result);
        if let Ending::Won { stars } = ending {
            self.prize.stars = Some(stars);
        }
        self.prize.enter(context);
        if self.prize.stars.is_some() || self.is_record(context) {
            context.celebrate(context.viewport.body());
        } else {
            context.feedback.play(Sound::Lose);
        }
    }

    /// If the game is over but its result has not been shown, skips the animation and shows the result, so that
    /// the player cannot leave without seeing it. Returns whether it did.
    pub(super) fn skip_to_ending(&mut self, context: &mut Context) -> bool {
        if self.has_shown_ending || self.ending(context).is_none() {
            return false;
        }
        self.playback.skip(&mut context.clock);
        self.show_ending(context);
        true
    }

    /// The best score of any other game in this mode.
    pub(super) fn best_before(&self, context: &Context) -> u32 {
        self.game(context).map_or(0, |game| context.profile().gems.best_besides(self.mode, game.seed))
    }

    pub(super) fn is_record(&self, context: &Context) -> bool {
        self.mode.stage.is_none()
            && self.mode.day.is_none()
            && self.playback.counter(Counter::Score) > self.best_before(context)
    }

    fn guardian_pose(&self, showing: Showing) -> figures::Pose {
        let clock = &showing.context.clock;
        let health = Counter::Goal(GoalKind::Guardian);
        let wound = self.playback.readout.progress(health, clock);
        figures::Pose {
            flinch: wound,
            lunge: clock.progress(self.lunge),
            breaking: if self.playback.counter(health) == 0 { wound } else { 0.0 },
            tension: if self.playback.counter(Counter::Countdown) <= 1 { 1.0 } else { 0.0 },
            time: clock.ambience.time,
            is_enraged: false,
        }
    }

    /// The goals that are not yet met, each with the point that its collected pieces fly to.
    fn unmet_goals(&self, layout: &Layout, showing: Showing) -> Vec<(GoalKind, Vec2)> {
        let mut goals = Vec::new();
        for place in Scoreboard::new(layout.scoreboard).goal_places(showing) {
            if self.playback.counter(Counter::Goal(place.kind)) > 0 {
                let target = if place.kind == GoalKind::Guardian { layout.guardian } else { place.picture };
                goals.push((place.kind, target.center()));
            }
        }
        goals
    }

    /// Advances the playback by one frame, and plays the effects for the cues that it has reached.
    fn play_back(&mut self, context: &mut Context) {
        let cues = self.playback.advance(&mut context.clock);
        self.best = self.best.max(self.playback.counter(Counter::Score));
        self.controller.drop_stale_pick(&self.playback, context);
        if cues.is_empty() {
            return;
        }
        let Some(showing) = self.showing(context) else { return };
        let layout = self.layout(context);
        let board = self.board_rect(context);
        let dial = Scoreboard::new(layout.scoreboard).dial.center();
        let goals = self.unmet_goals(&layout, showing);
        let mut fanfare = Fanfare { context, lattice: layout.board, board, dial, goals };
        for cue in cues {
            if let Cue::Beat = cue {
                self.lunge = fanfare.context.clock.start_decorative(1.25 * BEAT_TIME);
            }
            let notice = match cue {
                Cue::Shuffle if self.notice.is_none() => {
                    Some(fanfare.context.words.get(Text::Shuffling).into())
                }
                Cue::Counted(change) => self.mode_page.react(change, board, fanfare.context),
                _ => None,
            };
            if notice.is_some() {
                self.notice = notice;
            }
            fanfare.play(cue);
        }
    }
}

impl Scene for Play {
    fn page(&self, context: &Context) -> Page {
        match self.showing(context) {
            Some(showing) => self.lay_out(showing),
            None => Page::new("", ""),
        }
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        self.dialog_for(prompt.get()?, self.showing(context)?)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        self.lesson.take_if(|lesson| lesson.is_dismissed_by(input, &self.playback));
        if let Some(message) = input.message() {
            self.handle_message(message, context);
            return true;
        }
        if let Some(TakeTool(tool)) = input.message() {
            self.take_tool(tool, context);
            return true;
        }
        match input {
            Input::Chosen(Action::Back) => return self.skip_to_ending(context),
            Input::Chosen(Action::Cell(_)) | Input::Drag(..) | Input::Key(_) => {
                return self.touch_board(input, context);
            }
            Input::Interrupted => self.pause(context),
            Input::Left => {
                context.player.send(self.mode, ModeCommand::Leave).ok();
            }
            _ => return false,
        }
        true
    }

    fn tick(&mut self, context: &mut Context) {
        let is_clock_running = self.is_timed(context) && !context.stack.has_popup();
        if is_clock_running {
            self.run_clock(context);
        }
        // The clock is saved once a second, and as soon as it stops.
        if self.was_clock_running && !is_clock_running {
            context.player.needs_saving = true;
        }
        self.was_clock_running = is_clock_running;
        self.play_back(context);
        self.show_ending(context);
        self.prize.tick(context);
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let Some(showing) = self.showing(context) else { return };
        let layout = self.layout(context);
        let heat = self.mode_page.draw_heat(showing, self.board_rect(context), canvas);
        Scoreboard::new(layout.scoreboard).draw(self.mode_page, showing, canvas);
        if let Some(id) = self.mode_page.guardian(showing.game) {
            figures::draw(canvas, id, layout.guardian, self.guardian_pose(showing));
        }
        board::draw_ground(canvas, &self.playback.ground, layout.board, heat);
        // The gems are hidden during a pause, so that the player cannot look for swaps while the clock is
        // stopped.
        let is_paused = self.is_timed(context) && context.stack.has_popup();
        if !is_paused {
            self.draw_gems(showing, layout.board, canvas);
        }
        if context.stack.shows(Prompt::Result) {
            self.prize.draw_backdrop(self.board_rect(context).center(), context, canvas);
        } else if let Some(lesson) = &self.lesson
            && self.playback.is_idle()
            && !context.stack.has_popup()
        {
            lesson.draw(&self.playback, layout.board, context, canvas);
        }
    }
}
