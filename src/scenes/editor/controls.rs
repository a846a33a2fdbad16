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
    pub(super) fn act(&mut self, action: &Action, context: &mut Context) -> bool {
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
            return self.tap_clue(at, context);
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
        match (message, self.stock.selected) {
            (Message::Clear, _) => self.set_grid(Cells::default(), context),
            (Message::Rotate, _) => self.turn_selected(Orientation::default().rotated(), context),
            (Message::Flip, _) => self.turn_selected(Orientation::default().flipped(), context),
            (Message::Undo, _) if self.undoes_sketch() => _ = self.sketch.undo(),
            (Message::Redo, _) if self.redoes_sketch() => _ = self.sketch.redo(),
            (Message::Undo, _) => self.revisit(History::undo, context),
            (Message::Redo, _) => self.revisit(History::redo, context),
            (Message::Share, _) => context.feedback.copy(share_text(self.level(), context)),
            (Message::Delete, _) => {
                context.player.send(OwnPuzzles, OwnCommand::Delete(self.id)).ok();
                context.stack.back();
            }
            (Message::Tab(tab), _) => {
                self.tab = tab;
                self.edge_picker = EdgePicker::default();
            }
            (Message::ClueTool(kind), _) => {
                self.clue_tool = kind;
                self.edge_picker = EdgePicker::default();
            }
            (Message::Mend, _) => self.start_mending(context),
            (Message::NextGridSize, _) => {
                context.controls.zoom = Zoom::default();
                let larger = GRID_SIDES.into_iter().find(|&side| side > self.grid_side);
                self.grid_side = larger.unwrap_or(self.least_grid_side());
            }
            (Message::Cut, _) => {
                let seed = context.player.take_seed();
                self.change(context, |level| level.cut_into_fragments(seed));
                self.stock.selected = None;
                context.feedback.play(Sound::Snap);
            }
            (Message::NextTurnRule, _) => self.change(context, |level| {
                level.turns = Turns::ALL[(level.turns as usize + 1) % Turns::ALL.len()]
            }),
            (Message::AddSketch, _) => match Shape::covering(*self.sketch.now()) {
                Ok(shape) => {
                    self.add(shape, context);
                    self.sketch = History::new(Cells::default());
                }
                Err(_) => refuse(context.words.format(Text::BadSketch, &[&MAX_CELLS]), context),
            },
            (Message::AddCopy, Some(entry)) => {
                self.grow_stock(context, |level| level.add_copy(entry).then_some(entry))
            }
            (Message::RemoveCopy, Some(entry)) => self.change(context, |level| level.remove_copy(entry)),
            (Message::NextColour, Some(entry)) => self.change(context, |level| {
                let entry = &mut level.stock[entry];
                entry.colour = Enamel::all().find(|&colour| Some(colour) > entry.colour);
            }),
            (Message::MovePip, Some(entry)) => self.change(context, |level| {
                level.stock[entry].shape = level.stock[entry].shape.with_next_origin()
            }),
            (Message::AddCopy | Message::RemoveCopy | Message::NextColour | Message::MovePip, None) => {}
            (Message::Rename, _) => self.rename(&self.name.text(), context),
            (Message::Export, _) => context
                .feedback
                .perform(Effect::Export { name: "gridforge-level".into(), text: self.level().to_file() }),
        }
    }

    fn turn_selected(&mut self, turn: Orientation, context: &mut Context) {
        if let Some(entry) = self.stock.selected {
            self.change(context, |level| level.stock[entry].shape = level.stock[entry].shape.turned(turn));
        }
    }

    pub(super) fn undoes_sketch(&self) -> bool {
        self.tab == Tab::Sketch && self.sketch.can_undo()
    }

    pub(super) fn redoes_sketch(&self) -> bool {
        self.tab == Tab::Sketch && self.sketch.can_redo() && !self.history.can_redo()
    }

    fn revisit(&mut self, travel: fn(&mut History<Level>) -> bool, context: &mut Context) {
        let mut history = self.history.clone();
        if travel(&mut history) {
            self.adopt(history, context);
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

    /// An empty name keeps the old one.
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

    /// `grow` gives the entry that it added to, or `None` if the stock is at its limit.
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

    pub(super) fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Level)) {
        let mut level = self.level().clone();
        change(&mut level);
        if level != *self.level() {
            let mut history = self.history.clone();
            history.push(level);
            self.adopt(history, context);
        }
    }

    /// Makes `history` the editor's, if the save has room for its present draft.
    fn adopt(&mut self, history: History<Level>, context: &mut Context) {
        let drafts = history.snapshots()[..=history.cursor()].to_vec();
        match context.player.send(OwnPuzzles, OwnCommand::Update(self.id, drafts)) {
            Ok(_) => {
                self.history = history;
                self.show_level();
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

    /// A stroke that starts on a painted cell erases. All of it is one step to undo.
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
        // A quick pointer skips cells between one event and the next.
        let steps = (to - stroke.last).x.abs().max((to - stroke.last).y.abs()).max(1);
        let path = (0..=steps)
            .map(|step| lattice.cell_at(start.lerp(lattice.centre(to), step as f32 / steps as f32)));
        path.filter(|&at| bounds.contains(at) && grid.shows(lattice.centre(at)))
            .for_each(|at| stroke.cells.set(at, stroke.paints));
        stroke.last = to;
        if let Some(stroke) = self.stroke.take_if(|_| matches!(gesture, Gesture::Drop(_))) {
            self.set_grid(stroke.cells, context);
        }
    }
}

fn refuse(reason: String, context: &mut Context) {
    context.feedback.play(Sound::Refuse);
    context.toast(reason);
}
