//! What the player's input does in a game of Gems. It acts on the pieces that are seen, wherever the
//! game has them by now.

use super::belt;
use super::play::Play;
use super::playback::{PieceId, Pose};
use crate::logic::commands::ModeCommand;
use crate::logic::gems::{Blast, Cell, Command, Refusal, Swap, Tool, best_swap};
use crate::logic::grid::{Pos, pos};
use crate::scenes::{Action, Context, Question, Route};
use crate::text::Text;
use crate::ui::geometry::vector;
use crate::ui::gesture::Gesture;
use crate::ui::input::Key;
use crate::ui::sound::Sound;

/// How far, in cells, a drag must go to be a swap: when it is let go, and while it is still held.
const FLICK: f32 = 0.3;
const PULL: f32 = 0.65;

impl Play {
    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> bool {
        self.news = None;
        match action {
            Action::Cell(_) | Action::Take(_) if self.skip_to_ending(context) => {}
            Action::Cell(at) => self.click(at, context),
            Action::Hint => {
                self.hint = self.game(context).and_then(best_swap);
                context.controls.next_focus = self.hint.map(|swap| Action::Cell(swap.from));
            }
            Action::Undo => _ = self.send(Command::Undo, context),
            Action::Redo => _ = self.send(Command::Redo, context),
            Action::Take(tool) if self.tool == Some(tool) => {
                self.tool = None;
                self.selected = None;
            }
            Action::Take(tool) if !self.game(context).is_some_and(|game| game.rules.can_use(tool)) => {
                self.news = self.showing(context).map(|showing| belt::describe(tool, showing));
                context.feedback.play(Sound::Refuse);
            }
            Action::Take(tool) if tool.aims() == 0 => {
                self.use_tool(tool, Vec::new(), context);
                self.news = Some(context.words.tool_use(tool).into());
            }
            Action::Take(tool) => {
                self.tool = Some(tool);
                self.selected = None;
                context.controls.next_focus = self.middle_cell().map(Action::Cell);
            }
            Action::NewGame | Action::Confirm(Question::NewGame) => {
                context.player.send(self.mode, ModeCommand::Restart).ok();
                context.stack.switch(Route::Gems(self.mode));
            }
            _ => return false,
        }
        true
    }

    pub(super) fn key(&mut self, key: Key, context: &mut Context) -> bool {
        match (key, self.selected) {
            (Key::Escape, _) => self.selected.take().is_some() || self.tool.take().is_some(),
            (Key::Arrow(step), Some(id)) => {
                // The focus moves on with the gem.
                let from = self.shown.pose(id, &context.clock);
                context.controls.next_focus = from.map(|pose| Action::Cell(pose.heading + step));
                self.push(id, step, context);
                true
            }
            _ => false,
        }
    }

    fn click(&mut self, at: Pos, context: &mut Context) {
        let Some(clicked) = self.shown.piece_at(at, &context.clock) else {
            self.selected = None;
            return;
        };
        let selected = self.selected.and_then(|id| self.shown.pose(id, &context.clock));
        if let Some(tool) = self.tool.filter(|tool| tool.aims() == 1) {
            return match self.shown.cell_of(clicked.id) {
                Some(at) => self.use_tool(tool, vec![at], context),
                None => self.refuse(Text::BadAim, context),
            };
        }
        if let Some(selected) = selected
            && let Some(step) = step_between(selected, clicked)
        {
            return self.swap(selected.id, Some(clicked.id), step, context);
        }
        let can_pick = clicked.cell.is_loose() && self.ending(context).is_none();
        self.selected = Some(clicked.id).filter(|&id| can_pick && self.selected != Some(id));
        context.feedback.play(Sound::PickUp);
    }

    pub(super) fn swipe(&mut self, from: Pos, gesture: Gesture, context: &mut Context) {
        if let Gesture::Press { .. } = gesture {
            self.pressed = self.shown.piece_at(from, &context.clock).map(|pose| pose.id);
        }
        let (Gesture::Drag(drag) | Gesture::Drop(drag), Some(id)) = (gesture, self.pressed) else {
            return self.shown.let_go(&mut context.clock);
        };
        let travel = (drag.at - drag.from) / self.layout(context).board.pitch;
        let is_across = travel.x.abs() > travel.y.abs();
        let step =
            if is_across { pos(travel.x.signum() as i32, 0) } else { pos(0, travel.y.signum() as i32) };
        let can_swap = self.tool.is_none_or(|tool| tool.aims() == 2) && self.ending(context).is_none();
        let distance = if can_swap { travel.abs().max_element() } else { 0.0 };
        let is_dropped = matches!(gesture, Gesture::Drop(_));
        if !is_dropped && distance < PULL {
            return self.lean(id, step, distance, context);
        }
        self.pressed = None;
        self.shown.let_go(&mut context.clock);
        if distance >= FLICK {
            self.push(id, step, context);
        } else {
            self.act(Action::Cell(from), context);
        }
    }

    fn lean(&mut self, id: PieceId, step: Pos, distance: f32, context: &Context) {
        let Some(pose) = self.shown.pose(id, &context.clock).filter(|pose| pose.cell.is_loose()) else {
            return;
        };
        let other = self.shown.piece_heading_for(pose.heading + step, &context.clock);
        let other = other.filter(|other| other.cell.is_loose()).map(|other| other.id);
        self.shown.lean(id, other, vector(step) * distance);
    }

    /// Swaps a piece with whichever lies one `step` from where it is heading.
    fn push(&mut self, id: PieceId, step: Pos, context: &mut Context) {
        let pose = self.shown.pose(id, &context.clock);
        let other = pose.and_then(|pose| self.shown.piece_heading_for(pose.heading + step, &context.clock));
        self.swap(id, other.map(|other| other.id), step, context);
    }

    /// It is played if the two come through the cascade side by side, and else they spring back.
    fn swap(&mut self, id: PieceId, other: Option<PieceId>, step: Pos, context: &mut Context) {
        self.selected = None;
        self.news = None;
        let ends = self.shown.cell_of(id).zip(other.and_then(|other| self.shown.cell_of(other)));
        let swap = ends.map(|(from, to)| Swap { from, to }).filter(|swap| swap.from.touches(swap.to));
        let played = match (swap, self.tool) {
            (Some(swap), Some(tool)) => self.send(Command::UseTool(tool, vec![swap.from, swap.to]), context),
            (Some(swap), None) => self.send(Command::Swap(swap), context),
            (None, _) => Err(Refusal::CannotMove),
        };
        let reason = match played {
            Ok(()) => {
                self.tool = None;
                return;
            }
            Err(_) if self.ending(context).is_some() => return,
            Err(Refusal::NoLine) => Text::NoLine,
            Err(Refusal::BadAim) => Text::BadAim,
            Err(Refusal::SameGems) => Text::SameGems,
            Err(_) if swap.is_none() && !self.shown.is_idle() => Text::GemsParted,
            Err(_) => Text::CannotMove,
        };
        let is_loose =
            |id: &PieceId| self.shown.pose(*id, &context.clock).is_some_and(|pose| pose.cell.is_loose());
        if is_loose(&id) {
            let other = other.filter(is_loose);
            self.shown.spring_back(id, other, step, &mut context.clock);
        }
        self.refuse(reason, context);
    }

    fn use_tool(&mut self, tool: Tool, aim: Vec<Pos>, context: &mut Context) {
        match self.send(Command::UseTool(tool, aim), context) {
            Ok(()) => self.tool = None,
            Err(_) => self.refuse(Text::BadAim, context),
        }
    }

    fn refuse(&mut self, reason: Text, context: &mut Context) {
        self.news = Some(context.words.get(reason).into());
        context.feedback.play(Sound::Refuse);
    }

    pub(super) fn middle_cell(&self) -> Option<Pos> {
        let bounds = self.shown.ground.cells.bounds();
        let middle = pos(bounds.width / 2, bounds.height / 2);
        self.shown.ground.find(Cell::is_loose).into_iter().min_by_key(|&at| (at - middle).length_squared())
    }

    /// What a click on `at` would touch.
    pub(super) fn aimed_cells(&self, at: Pos, context: &Context) -> Vec<Pos> {
        let Some(board) = self.game(context).map(|game| game.board()) else { return Vec::new() };
        let Some(reach) = self.tool.and_then(|tool| tool.reach(board.at(at))) else { return vec![at] };
        let blast = Blast { at, reach, wave: 0 };
        let taken = board.cells.iter().filter(|&(at, cell)| cell != Cell::Hole && blast.takes(at, cell));
        taken.map(|(at, _)| at).collect()
    }
}

/// The way from one piece to another, if they look like neighbours or are about to land as such.
fn step_between(from: Pose, to: Pose) -> Option<Pos> {
    let seen = (to.at - from.at).round();
    let steps = [to.heading - from.heading, pos(seen.x as i32, seen.y as i32)];
    steps.into_iter().find(|step| step.length_squared() == 1)
}
