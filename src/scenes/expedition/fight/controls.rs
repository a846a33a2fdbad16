//! What the player's input does in a fight. A swap is aimed first, so that it can be previewed and taken back.

use macroquad::math::Vec2;

use super::{Fighting, fight};
use crate::logic::expedition::Preview;
use crate::logic::gems::{Board, Command, Hazard, Refusal, Rules, Swap, Tool};
use crate::logic::grid::{Pos, pos};
use crate::scenes::{Action, Context, Input};
use crate::text::Text;
use crate::ui::geometry::vector;
use crate::ui::gesture::{Drag, Gesture};
use crate::ui::input::Key;
use crate::ui::sound::Sound;

/// How far, in cells, a drag must have gone for its release to be a swap.
const PULL: f32 = 0.4;

/// The neighbour that a drag of `travel` cells is heading for.
fn step_of(travel: Vec2, board: &Board) -> Pos {
    let size = travel.abs();
    let sign = pos(travel.x.signum() as i32, travel.y.signum() as i32);
    if board.quirks.allows_diagonals && size.min_element() > 0.5 * size.max_element() {
        sign
    } else if size.x > size.y {
        pos(sign.x, 0)
    } else {
        pos(0, sign.y)
    }
}

impl Fighting {
    pub(super) fn control(&mut self, input: Input, context: &mut Context) -> bool {
        match input {
            Input::Chosen(Action::Cell(at)) => self.click(at, context),
            Input::Chosen(Action::Take(tool)) => self.take(tool, context),
            Input::Chosen(Action::Explain(topic)) => self.explain(topic, context),
            Input::Drag(Action::Cell(_), Gesture::Press { .. }) => self.shown.hurry(&context.clock),
            Input::Drag(Action::Cell(from), Gesture::Drag(drag)) => self.drag(from, drag, context),
            Input::Drag(Action::Cell(from), gesture) => {
                let is_dropped = matches!(gesture, Gesture::Drop(_));
                if let Gesture::Drop(drag) = gesture {
                    self.drag(from, drag, context);
                }
                self.shown.let_go(&mut context.clock);
                if let Some(swap) = self.dragged.take().filter(|_| is_dropped) {
                    self.swap(swap, context);
                }
            }
            Input::Key(Key::Escape) => return self.selected.take().is_some() || self.tool.take().is_some(),
            Input::Returned => {}
            _ => return false,
        }
        true
    }

    fn command_for(&self, swap: Swap) -> Command {
        self.tool.map_or(Command::Swap(swap), |tool| Command::UseTool(tool, vec![swap.from, swap.to]))
    }

    /// The move that the next click, release or Enter would make, with the cells that it is aimed at.
    pub(super) fn aimed(&self, context: &Context) -> Option<(Swap, Preview)> {
        let fight = fight(context).filter(|fight| self.shown.is_idle() && !fight.is_over())?;
        let pointed = context.controls.pointed_cell();
        if let Some(tool) = self.tool.filter(|tool| tool.aims() == 1) {
            let at = self.dragged.map(|swap| swap.to).or(pointed)?;
            return Some((Swap { from: at, to: at }, fight.preview(&Command::UseTool(tool, vec![at]))?));
        }
        let swap = self.dragged.or(self.selected.zip(pointed).map(|(from, to)| Swap { from, to }))?;
        Some((swap, fight.preview(&self.command_for(swap))?))
    }

    fn click(&mut self, at: Pos, context: &mut Context) {
        let Some(board) = fight(context).map(|fight| fight.game().board()) else { return };
        let swap = self.selected.map(|from| Swap { from, to: at }).filter(|&swap| board.are_neighbours(swap));
        match swap {
            _ if self.tool.is_some_and(|tool| tool.aims() == 1) => {
                self.swap(Swap { from: at, to: at }, context)
            }
            Some(swap) => self.swap(swap, context),
            None => {
                let hazard = Hazard::of(board.at(at));
                self.news = hazard.map(|hazard| context.words.hazard_rule(hazard).into());
                self.selected = Some(at).filter(|&at| board.at(at).is_loose() && self.selected != Some(at));
                context.feedback.play(Sound::PickUp);
            }
        }
    }

    fn drag(&mut self, from: Pos, drag: Drag, context: &Context) {
        let Some(board) = fight(context).map(|fight| fight.game().board()) else { return };
        let lattice = self.layout(context).board;
        self.selected = None;
        // A tool follows the finger.
        if self.tool.is_some_and(|tool| tool.aims() == 1) {
            let to = lattice.cell_at(drag.at);
            self.dragged = board.cells.bounds().contains(to).then_some(Swap { from: to, to });
            return;
        }
        let travel = (drag.at - drag.from) / lattice.pitch;
        let step = step_of(travel, board);
        let distance = travel.abs().max_element().min(1.0);
        let swap = Swap { from, to: from + step };
        self.dragged = (distance >= PULL).then_some(swap);
        if let Some(id) = self.shown.piece_for(from).filter(|_| board.at(from).is_loose()) {
            let other = self.shown.piece_for(swap.to).filter(|_| board.can_move(swap));
            self.shown.lean(id, other, vector(step) * distance.min(0.8));
        }
    }

    fn swap(&mut self, swap: Swap, context: &mut Context) {
        let command = match self.tool {
            Some(tool) if tool.aims() == 1 => Command::UseTool(tool, vec![swap.to]),
            _ => self.command_for(swap),
        };
        self.selected = None;
        self.news = None;
        let reason = match self.send(command, context) {
            Ok(()) | Err(Refusal::GameOver) => return,
            Err(Refusal::NoLine) => Text::NoLine,
            Err(Refusal::BadAim) => Text::BadAim,
            Err(Refusal::SameGems) => Text::SameGems,
            Err(_) => Text::CannotMove,
        };
        if let Some(id) = self.shown.piece_for(swap.from).filter(|_| reason == Text::NoLine) {
            self.shown.spring_back(
                id,
                self.shown.piece_for(swap.to),
                swap.to - swap.from,
                &mut context.clock,
            );
        }
        self.news = Some(context.words.get(reason).into());
        context.feedback.play(Sound::Refuse);
    }

    fn take(&mut self, tool: Tool, context: &mut Context) {
        let Some(battle) = fight(context).map(|fight| fight.battle()) else { return };
        self.selected = None;
        self.news = None;
        if !battle.can_use(tool) {
            self.news = Some(self.describe_tool(tool, context.words));
            context.feedback.play(Sound::Refuse);
        } else if tool.aims() == 0 {
            self.send(Command::UseTool(tool, Vec::new()), context).ok();
        } else {
            self.tool = Some(tool).filter(|&tool| self.tool != Some(tool));
            context.controls.next_focus = Some(Action::Cell(pos(3, 3)));
        }
    }
}
