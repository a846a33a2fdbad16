//! What the editor's buttons and strokes do.

use super::{Action, Edit, Editor, GRID_SIDES, Sheet, Stroke, Tab};
use crate::logic::chips::{Cells, Level, MAX_CELLS, Orientation, Puzzle, Shape, Turns};
use crate::logic::grid::Pos;
use crate::scenes::bench::stock;
use crate::scenes::chips::share_text;
use crate::scenes::{Context, Effect, Route};
use crate::text::Text;
use crate::ui::gesture::Gesture;
use crate::ui::sound::Sound;

impl Editor {
    pub(super) fn perform(&mut self, action: Action, context: &mut Context) {
        // The turn rule is cycled where it stands.
        if self.sheet.take_if(|_| action != Action::Edit(Edit::NextTurnRule)) == Some(Sheet::Name) {
            context.perform(Effect::Typing(false));
        }
        let panel = self.layout(context).panel;
        match action {
            Action::Tab(tab) => self.tab = tab,
            Action::Cell(at) => {
                let mut cells = self.grid().1;
                cells.set(at, !cells.contains(at));
                self.set_grid(cells, context);
            }
            Action::Stock(stock::Action::Card(entry)) => {
                (self.stock.selected, self.tab) = (Some(entry), Tab::Stock)
            }
            Action::Stock(action) => self.stock.act(action, panel),
            Action::Palette(stock::Action::Card(entry)) => self.add(self.palette.cards[entry].shape, context),
            Action::Palette(action) => self.palette.act(action, panel),
            Action::Edit(edit) => self.edit(edit, context),
            Action::NextGridSize => {
                self.grid_side = GRID_SIDES
                    .into_iter()
                    .find(|&side| side > self.grid_side)
                    .unwrap_or(self.least_grid_side())
            }
            Action::ClearSketch => self.sketch = Cells::default(),
            Action::Undo | Action::Redo => {
                let mut history = self.history.clone();
                if action == Action::Undo {
                    history.undo()
                } else {
                    history.redo()
                }
                if self.store(history.now(), context) {
                    self.history = history;
                    self.show_level(context);
                }
            }
            Action::Play => context.go(Route::Chips(Puzzle::Own(self.id))),
            Action::Show(Some(Sheet::Name)) => self.ask_name(context),
            Action::Show(sheet) => self.sheet = sheet,
            Action::Rename => {
                let name = self.name.text().trim().to_string();
                self.change(context, |level| {
                    level.name = if name.is_empty() { level.name.clone() } else { name }
                });
            }
            Action::Share => context.copy(share_text(self.level(), context)),
            Action::Export => context
                .perform(Effect::Export { name: "gridforge-level".into(), text: self.level().to_file() }),
            Action::Delete => {
                context.edit().chips.delete_own(self.id);
                context.go(Route::MyPuzzles);
            }
        }
    }

    fn ask_name(&mut self, context: &mut Context) {
        let name = self.level().name.clone();
        self.sheet = Some(Sheet::Name);
        self.name.offer(&name);
        if context.device.is_browser() {
            context.perform(Effect::AskText { title: context.text(Text::PuzzleName).into(), text: name });
        } else {
            context.perform(Effect::Typing(true));
        }
    }

    fn edit(&mut self, edit: Edit, context: &mut Context) {
        match (edit, self.stock.selected) {
            (Edit::ClearBoard, _) => self.change(context, |level| level.board = Cells::default()),
            (Edit::Cut, _) => {
                let seed = context.edit().take_seed();
                self.change(context, |level| level.cut_into_fragments(seed));
                context.play(Sound::Snap);
            }
            (Edit::NextTurnRule, _) => self.change(context, |level| {
                level.turns = Turns::ALL[(level.turns as usize + 1) % Turns::ALL.len()]
            }),
            (Edit::AddSketch, _) => match Shape::covering(self.sketch) {
                Ok(shape) => {
                    self.add(shape, context);
                    self.sketch = Cells::default();
                }
                Err(_) => refuse(context.format(Text::BadSketch, &[&MAX_CELLS]), context),
            },
            (Edit::AddCopy, Some(entry)) => {
                self.grow_stock(context, |level| level.add_copy(entry).then_some(entry))
            }
            (Edit::RemoveCopy, Some(entry)) => self.change(context, |level| level.remove_copy(entry)),
            (Edit::Rotate | Edit::Flip, Some(entry)) => {
                let turn = if edit == Edit::Flip {
                    Orientation::default().flipped()
                } else {
                    Orientation::default().rotated()
                };
                self.change(context, |level| {
                    level.stock[entry].shape = level.stock[entry].shape.turned(turn)
                });
            }
            (_, None) => {}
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
                context.play(Sound::Snap);
            }
            None => refuse(context.text(Text::StockAtLimit).into(), context),
        }
    }

    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Level)) {
        let mut level = self.level().clone();
        change(&mut level);
        if level != *self.level() && self.store(&level, context) {
            self.history.push(level);
            self.show_level(context);
        }
    }

    /// Returns whether the save had room for it.
    fn store(&self, level: &Level, context: &mut Context) -> bool {
        let has_room = context.edit().chips.update_own(self.id, level.clone());
        if !has_room {
            context.tell(Text::MyPuzzles, context.text(Text::NoRoomForPuzzle));
        }
        has_room
    }

    fn set_grid(&mut self, cells: Cells, context: &mut Context) {
        match self.tab {
            Tab::Sketch => self.sketch = cells,
            _ => self.change(context, |level| level.board = cells),
        }
    }

    /// A stroke that starts on a painted cell erases. All of it is one step to undo.
    pub(super) fn paint(&mut self, from: Pos, gesture: Gesture, context: &mut Context) {
        let ((bounds, cells), lattice) = (self.grid(), self.layout(context).grid);
        let (Gesture::Drag(drag) | Gesture::Drop(drag), Some(lattice)) = (gesture, lattice) else {
            self.stroke = None;
            return;
        };
        let stroke = self.stroke.get_or_insert(Stroke { cells, paints: !cells.contains(from), last: from });
        let (start, to) = (lattice.centre(stroke.last), lattice.cell_at(drag.at));
        // A quick pointer skips cells between one event and the next.
        let steps = (to - stroke.last).x.abs().max((to - stroke.last).y.abs()).max(1);
        let path = (0..=steps)
            .map(|step| lattice.cell_at(start.lerp(lattice.centre(to), step as f32 / steps as f32)));
        path.filter(|&at| bounds.contains(at)).for_each(|at| stroke.cells.set(at, stroke.paints));
        stroke.last = to;
        if let Some(stroke) = self.stroke.take_if(|_| matches!(gesture, Gesture::Drop(_))) {
            self.set_grid(stroke.cells, context);
        }
    }
}

fn refuse(reason: String, context: &mut Context) {
    context.play(Sound::Refuse);
    context.toast(reason);
}
