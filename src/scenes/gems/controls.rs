//! What the player's input does in a game of Gems.

use super::play::{Action, Play};
use super::playback::{Beat, Playback};
use crate::logic::gems::{Blast, Cell, Game, Refusal, Step, Swap, Tool, best_swap, tool_reach};
use crate::logic::grid::{Pos, pos};
use crate::logic::history::History;
use crate::scenes::{Context, Route};
use crate::text::Text;
use crate::ui::gesture::Gesture;
use crate::ui::sound::Sound;

/// How far, in cells, a drag must go to be a swap.
const SWIPE: f32 = 0.33;

impl Play {
    pub(super) fn perform(&mut self, action: Action, context: &mut Context) {
        (self.sheet, self.news) = (None, None);
        match action {
            Action::Cell(at) => self.click(at, context),
            Action::Hint => self.hint = best_swap(&self.game),
            Action::Undo | Action::Redo => {
                let travel = if action == Action::Undo { History::undo } else { History::redo };
                let before = self.game.board().clone();
                travel(&mut self.game.history);
                self.shown = Playback::changing(&before, &self.game);
                self.commit(Vec::new(), context);
            }
            Action::Show(sheet) => {
                self.sheet = sheet;
                // A pause is the moment to save the clock.
                self.store(context);
            }
            Action::Take(tool) if tool.aims() == 0 => {
                self.use_tool(tool, &[], context);
                self.news = Some(if tool == Tool::Bellows { Text::BellowsUse } else { Text::HourglassUse });
            }
            Action::Take(tool) => (self.tool, self.selected) = (Some(tool), None),
            Action::PutAway => (self.tool, self.selected) = (None, None),
            Action::NewGame => {
                context.edit().start_gems(self.mode);
                context.go(Route::Gems(self.mode));
            }
            Action::Go(route) => context.go(route),
        }
    }

    fn click(&mut self, at: Pos, context: &mut Context) {
        match (self.tool, self.selected) {
            (Some(tool), _) if tool.aims() == 1 => match self.shown.follow(at) {
                Some(at) => self.use_tool(tool, &[at], context),
                None => self.shown.hurry(),
            },
            (_, Some(from)) if from.touches(at) => self.try_swap(Swap { from, to: at }, context),
            (_, selected) => {
                self.selected = (selected != Some(at)
                    && self.game.board().at(at).is_loose()
                    && self.game.ending().is_none())
                .then_some(at);
                context.play(Sound::PickUp);
            }
        }
    }

    pub(super) fn swipe(&mut self, from: Pos, gesture: Gesture, context: &mut Context) {
        if let (Gesture::Drag(drag) | Gesture::Drop(drag), false) = (gesture, self.has_swiped) {
            let travel = (drag.at - drag.from) / self.layout(context).board.pitch;
            let step = if travel.x.abs() > travel.y.abs() {
                pos(travel.x.signum() as i32, 0)
            } else {
                pos(0, travel.y.signum() as i32)
            };
            if travel.abs().max_element() >= SWIPE && self.tool.is_none_or(|tool| tool.aims() == 2) {
                self.has_swiped = true;
                self.try_swap(Swap { from, to: from + step }, context);
            } else if matches!(gesture, Gesture::Drop(_)) {
                self.click(from, context);
            }
        }
        self.has_swiped &= matches!(gesture, Gesture::Drag(_));
    }

    /// In mid-cascade the swap is played on the same two gems, if they come through it side by side.
    pub(super) fn try_swap(&mut self, seen: Swap, context: &mut Context) {
        (self.selected, self.news) = (None, None);
        self.shown.hurry();
        let followed = self.shown.follow(seen.from).zip(self.shown.follow(seen.to));
        let Some(swap) =
            followed.map(|(from, to)| Swap { from, to }).filter(|swap| swap.from.touches(swap.to))
        else {
            return;
        };
        if let Some(tool) = self.tool {
            return self.use_tool(tool, &[swap.from, swap.to], context);
        }
        match self.game.swap(swap) {
            Ok(steps) => self.commit(steps, context),
            Err(Refusal::GameOver) => {}
            Err(Refusal::NoLine) => {
                self.shown.beats.push_back(Beat::Rebound(swap));
                self.refuse(Text::NoLine, context);
            }
            Err(_) => self.refuse(Text::CannotMove, context),
        }
    }

    fn use_tool(&mut self, tool: Tool, aim: &[Pos], context: &mut Context) {
        match self.game.use_tool(tool, aim) {
            Ok(steps) => self.commit(steps, context),
            Err(_) => self.refuse(Text::BadAim, context),
        }
    }

    fn refuse(&mut self, reason: Text, context: &mut Context) {
        self.news = Some(reason);
        context.play(Sound::Refuse);
        context.keep_running();
    }

    /// The move is saved, scored and paid at once. Only the picture lags.
    fn commit(&mut self, steps: Vec<Step>, context: &mut Context) {
        (self.selected, self.hint, self.tool) = (None, None, None);
        self.shown.add(steps);
        self.store(context);
        context.edit().gems.settle(self.mode);
        if self.prize.collect(context) > 0 && self.game.ending().is_none() {
            context.toast(context.text(Text::ScoreMarkReached));
        }
        context.keep_running();
    }

    fn store(&self, context: &mut Context) {
        if let Some(game) = context.edit().gems.game_mut(self.mode) {
            game.clone_from(&self.game);
        }
    }

    pub(super) fn is_clock_running(&self) -> bool {
        self.sheet.is_none() && self.game.clock().is_some_and(|clock| clock.left_ms > 0)
    }

    pub(super) fn run_clock(&mut self, context: &mut Context) {
        if !self.is_clock_running() {
            return;
        }
        let seconds_left = |game: &Game| game.clock().map_or(0, |clock| clock.left_ms.div_ceil(1000));
        let (before, elapsed_ms) = (seconds_left(&self.game), self.spare_ms + 1000.0 * context.elapsed);
        self.spare_ms = elapsed_ms.fract();
        let finale = self.game.tick(elapsed_ms as u32);
        match seconds_left(&self.game) {
            0 => self.commit(finale, context),
            // Saving once a second is enough for a clock.
            now if now != before => self.store(context),
            _ => {}
        }
        context.keep_running();
    }

    /// What a click on `at` would touch.
    pub(super) fn aimed_cells(&self, at: Pos) -> Vec<Pos> {
        let board = self.game.board();
        let Some(reach) = self.tool.and_then(|tool| tool_reach(tool, board.at(at))) else { return vec![at] };
        let blast = Blast { at, reach, wave: 0 };
        board
            .cells
            .iter()
            .filter(|&(at, cell)| cell != Cell::Hole && blast.takes(at, cell))
            .map(|(at, _)| at)
            .collect()
    }
}
