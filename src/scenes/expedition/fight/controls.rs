//! What the player's input does in a fight. A swap is aimed first, so that it can be previewed and taken back.

use super::{Fighting, fight};
use crate::logic::expedition::Preview;
use crate::logic::gems::{Command, Hazard, Rules, Swap, Tool};
use crate::logic::grid::Pos;
use crate::scenes::gems::controller::{Response, TakeTool};
use crate::scenes::{Context, Input};
use crate::ui::gesture::Gesture;
use crate::ui::sound::Sound;

impl Fighting {
    /// Returns whether it has dealt with `input`.
    pub(super) fn control(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(TakeTool(tool)) = input.message() {
            self.take_tool(tool, context);
        } else if let Some(topic) = input.message() {
            self.explain(topic, context);
        } else if !matches!(input, Input::Returned) {
            if let Input::Drag(_, Gesture::Press { .. }) = input {
                self.shown.fast_forward(&context.clock);
            }
            let lattice = self.layout(context).board;
            let response = self.controller.handle(input, &mut self.shown, lattice, context);
            return self.respond(response, context);
        }
        true
    }

    /// The cell of the gem that is picked.
    pub(super) fn picked_cell(&self) -> Option<Pos> {
        self.shown.cell_of(self.controller.picked()?)
    }

    /// The move that the next click, release or Enter would make, with the cells that it is aimed at.
    pub(super) fn aimed(&self, context: &Context) -> Option<(Swap, Preview)> {
        let fight = fight(context).filter(|fight| self.shown.is_idle() && !fight.is_over())?;
        let command = self.controller.aimed(&self.shown, context)?;
        let cells = match &command {
            Command::Swap(swap) => *swap,
            Command::UseTool(_, aim) => Swap { from: *aim.first()?, to: *aim.last()? },
            _ => return None,
        };
        Some((cells, fight.preview(&command)?))
    }

    fn take_tool(&mut self, tool: Tool, context: &mut Context) {
        if fight(context).is_some_and(|fight| fight.battle().can_use(tool)) {
            self.news = None;
            let response = self.controller.take_tool(tool, &self.shown, context);
            self.respond(response, context);
        } else {
            self.news = Some(self.describe_tool(tool, context.words));
            context.feedback.play(Sound::Refuse);
        }
    }

    /// Returns whether the controller had a use for the input.
    fn respond(&mut self, response: Response, context: &mut Context) -> bool {
        let words = context.words;
        let news = match response {
            Response::Ignored => return false,
            Response::Used => return true,
            Response::Touched(cell) => Hazard::of(cell).map(|hazard| words.hazard_rule(hazard)),
            Response::Refused(reason) => Some(words.get(reason)),
            Response::Play(wanted) => {
                let answer = self.send(wanted.command.clone(), context);
                let reason = self.controller.on_result(&wanted, answer, &mut self.shown, context);
                reason.map(|reason| words.get(reason))
            }
        };
        self.news = news.map(String::from);
        true
    }
}
