//! What the editor's buttons and strokes do.

use super::{Editor, GRID_SIDES, Message, Prompt, Stroke, Tab};
use crate::logic::chips::{Cells, Enamel, Level, MAX_CELLS, Orientation, Shape, Turns};
use crate::logic::commands::{OwnCommand, OwnPuzzles};
use crate::logic::grid::Pos;
use crate::logic::history::History;
use crate::platform::Effect;
use crate::scenes::bench::stock::Pick;
use crate::scenes::chips::share_text;
use crate::scenes::edge_picker::EdgePicker;
use crate::scenes::{Action, Context, Input};
use crate::text::Text;
use crate::ui::gesture::Gesture;
use crate::ui::sound::Sound;
use crate::ui::zoom::Zoom;

impl Editor {
    /// Returns whether it has dealt with `action`.
    pub(super) fn handle_action(&mut self, action: &Action, context: &mut Context) -> bool {
        if let Action::Cell(at) = *action {
            self.tap_cell(at, context);
        } else if let Some(message) = action.message() {
            self.edit(message, context);
        } else if let Some(Pick(entry)) = action.message() {
            self.pick_card(entry, context);
        } else if *action == Action::show(Prompt::Name) {
            self.ask_name(context);
        } else {
            let panel = self.layout(context).panel;
            let cards = if self.tab == Tab::Palette { &mut self.palette } else { &mut self.stock };
            return cards.handle(Input::Chosen(action), panel);
        }
        true
    }

    fn tap_cell(&mut self, at: Pos, context: &mut Context) {
        if self.tab == Tab::Clues {
            self.tap_clue(at, context);
            return;
        }
        let (_, mut cells) = self.grid();
        cells.set(at, !cells.contains(at));
        self.set_grid(cells, context);
    }

    fn pick_card(&mut self, entry: usize, context: &mut Context) {
        if self.tab == Tab::Palette {
            self.add(self.palette.cards[entry].shape, context);
        } else {
            self.stock.selected = Some(entry);
            self.tab = Tab::Stock;
        }
    }

    fn edit(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Tab(tab) => {
                self.tab = tab;
                self.edge_picker = EdgePicker::default();
            }
            Message::ClueTool(kind) => {
                self.clue_tool = kind;
                self.edge_picker = EdgePicker::default();
            }
            Message::Undo => self.undo(context),
            Message::Redo => self.redo(context),
            Message::Clear => self.set_grid(Cells::default(), context),
            Message::NextGridSize => self.next_grid_size(context),
            Message::Cut => self.cut_board(context),
            Message::Mend => self.start_mending(context),
            Message::AddSketch => self.add_sketch(context),
            Message::AddCopy => self.add_copy(context),
            Message::RemoveCopy => self.change_selected(context, |level, entry| level.remove_copy(entry)),
            Message::Rotate => self.turn_selected(Orientation::default().rotated(), context),
            Message::Flip => self.turn_selected(Orientation::default().flipped(), context),
            Message::NextColour => self.change_selected(context, |level, entry| {
                // `None` sorts before every colour, so this goes through the colours and then back to none.
                let current = level.stock[entry].colour;
                level.stock[entry].colour = Enamel::all().find(|&colour| Some(colour) > current);
            }),
            Message::MovePip => self.change_selected(context, |level, entry| {
                level.stock[entry].shape = level.stock[entry].shape.with_next_origin();
            }),
            Message::NextTurnRule => self.change(context, |level| {
                level.turns = match level.turns {
                    Turns::Fixed => Turns::Rotate,
                    Turns::Rotate => Turns::Flip,
                    Turns::Flip => Turns::Fixed,
                };
            }),
            Message::Rename => self.rename(&self.name.text(), context),
            Message::Share => context.feedback.copy(share_text(self.level(), context)),
            Message::Export => {
                let text = self.level().to_file();
                context.feedback.perform(Effect::Export { name: "gridforge-level", extension: "json", text });
            }
            Message::Delete => {
                context.player.send(OwnPuzzles, OwnCommand::Delete(self.id)).ok();
                context.stack.back();
            }
        }
    }

    /// Goes to the next larger grid. After the largest comes the smallest that holds the board.
    fn next_grid_size(&mut self, context: &mut Context) {
        context.controls.zoom = Zoom::default();
        let larger = GRID_SIDES.into_iter().find(|&side| side > self.grid_side);
        self.grid_side = larger.unwrap_or(self.least_grid_side());
    }

    fn cut_board(&mut self, context: &mut Context) {
        let seed = context.player.take_seed();
        self.change(context, |level| level.cut_into_fragments(seed));
        self.stock.selected = None;
        context.feedback.play(Sound::Snap);
    }

    fn add_sketch(&mut self, context: &mut Context) {
        match Shape::covering(*self.sketch.now()) {
            Ok(shape) => {
                self.add(shape, context);
                self.sketch = History::new(Cells::default());
            }
            Err(_) => refuse(context.words.format(Text::BadSketch, &[&MAX_CELLS]), context),
        }
    }

    fn add_copy(&mut self, context: &mut Context) {
        let Some(entry) = self.stock.selected else { return };
        self.grow_stock(context, |level| if level.add_copy(entry) { Some(entry) } else { None });
    }

    /// Calls `change` with the level and the index of the selected entry. Does nothing if none is selected.
    fn change_selected(&mut self, context: &mut Context, change: impl FnOnce(&mut Level, usize)) {
        if let Some(entry) = self.stock.selected {
            self.change(context, |level| change(level, entry));
        }
    }

    fn turn_selected(&mut self, turn: Orientation, context: &mut Context) {
        self.change_selected(context, |level, entry| {
            level.stock[entry].shape = level.stock[entry].shape.turned(turn);
        });
    }

    fn undo(&mut self, context: &mut Context) {
        if self.undoes_sketch() {
            self.sketch.undo();
        } else {
            self.step_history(History::undo, context);
        }
    }

    fn redo(&mut self, context: &mut Context) {
        if self.redoes_sketch() {
            self.sketch.redo();
        } else {
            self.step_history(History::redo, context);
        }
    }

    /// On the Sketch tab, Undo takes back the sketch's strokes before it takes back changes to the level.
    pub(super) fn undoes_sketch(&self) -> bool {
        self.tab == Tab::Sketch && self.sketch.can_undo()
    }

    /// Redo goes in the opposite order to Undo: first the level, and then the sketch.
    pub(super) fn redoes_sketch(&self) -> bool {
        self.tab == Tab::Sketch && self.sketch.can_redo() && !self.history.can_redo()
    }

    /// Undoes or redoes on a copy of the history, so that nothing changes if the save refuses the result.
    fn step_history(&mut self, step: fn(&mut History<Level>) -> bool, context: &mut Context) {
        let mut history = self.history.clone();
        if step(&mut history) {
            self.save_history(history, context);
        }
    }

    fn ask_name(&mut self, context: &mut Context) {
        let name = self.level().name.clone();
        if context.device.is_browser {
            context.stack.close_dialogs();
            context
                .feedback
                .perform(Effect::AskText { title: context.words.get(Text::PuzzleName).into(), text: name });
        } else {
            self.name.offer(&name);
            context.stack.show(Prompt::Name);
        }
    }

    /// Renames the puzzle, unless `typed` is empty. The text passes through the name field, which applies its
    /// limits.
    pub(super) fn rename(&mut self, typed: &str, context: &mut Context) {
        self.name.offer("");
        self.name.type_in(typed.trim());
        let name = self.name.text();
        if !name.is_empty() {
            self.change(context, |level| level.name = name);
        }
    }

    fn add(&mut self, shape: Shape, context: &mut Context) {
        self.grow_stock(context, |level| level.add_fragment(shape));
    }

    /// Adds to the stock and shows the card. `grow` returns the entry that it added to, or `None` if the
    /// stock is at its limit.
    fn grow_stock(&mut self, context: &mut Context, grow: impl FnOnce(&mut Level) -> Option<usize>) {
        let mut grown = None;
        self.change(context, |level| grown = grow(level));
        match grown.filter(|&entry| entry < self.stock.cards.len()) {
            Some(entry) => {
                self.stock.reveal(entry, self.layout(context).panel);
                context.feedback.play(Sound::Snap);
            }
            None => refuse(context.words.get(Text::StockAtLimit).into(), context),
        }
    }

    /// Applies `change` to a copy of the level. If that makes a difference, the copy becomes the new draft.
    pub(super) fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Level)) {
        let mut level = self.level().clone();
        change(&mut level);
        if level != *self.level() {
            let mut history = self.history.clone();
            history.push(level);
            self.save_history(history, context);
        }
    }

    /// Saves the drafts up to the current one, and takes `history` as the editor's own if the save had room.
    fn save_history(&mut self, history: History<Level>, context: &mut Context) {
        let drafts = history.snapshots()[..=history.cursor()].to_vec();
        match context.player.send(OwnPuzzles, OwnCommand::Update(self.id, drafts)) {
            Ok(_) => {
                self.history = history;
                self.sync_with_level();
            }
            Err(refusal) => super::explain_refusal(refusal, context),
        }
    }

    fn set_grid(&mut self, cells: Cells, context: &mut Context) {
        match self.tab {
            Tab::Sketch => self.sketch.push(cells),
            _ => self.change(context, |level| level.set_board(cells)),
        }
    }

    /// Follows a drag across the grid. A stroke that starts on a painted cell erases instead of painting. The
    /// whole stroke is one step to undo.
    pub(super) fn paint(&mut self, from: Pos, gesture: Gesture, context: &mut Context) {
        let (bounds, cells) = self.grid();
        let grid = self.layout(context).grid;
        let (Gesture::Drag(drag) | Gesture::Drop(drag), Some(grid)) = (gesture, grid) else {
            self.stroke = None;
            return;
        };
        let lattice = grid.lattice;
        let stroke = self.stroke.get_or_insert(Stroke { cells, paints: !cells.contains(from), last: from });
        let start = lattice.centre(stroke.last);
        let to = lattice.cell_at(drag.at);
        // A quick pointer skips cells between two events, so follow the straight line between them.
        let travel = to - stroke.last;
        let steps = travel.x.abs().max(travel.y.abs()).max(1);
        for step in 0..=steps {
            let at = lattice.cell_at(start.lerp(lattice.centre(to), step as f32 / steps as f32));
            if bounds.contains(at) && grid.shows(lattice.centre(at)) {
                stroke.cells.set(at, stroke.paints);
            }
        }
        stroke.last = to;
        if matches!(gesture, Gesture::Drop(_))
            && let Some(stroke) = self.stroke.take()
        {
            self.set_grid(stroke.cells, context);
        }
    }
}

fn refuse(reason: String, context: &mut Context) {
    context.feedback.play(Sound::Refuse);
    context.toast(reason);
}
