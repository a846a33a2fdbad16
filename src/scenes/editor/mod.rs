//! Making puzzles: the player's list of them, and the editor.

mod controls;
mod layout;
mod library;

use macroquad::math::Rect;

use crate::logic::chips::{
    APPRAISAL_BUDGET, Appraisal, Cells, Level, MAX_NAME_CHARS, Shape, Turns, appraise,
};
use crate::logic::grid::{Bounds, Pos};
use crate::logic::history::History;
use crate::logic::search::Search;
use crate::scenes::bench::stock::{self, Stock};
use crate::scenes::{Context, Route, Scene};
use crate::text::Text;
use crate::ui::art::chips::{self, Card};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::gesture::Gesture;
use crate::ui::input::Key;
use crate::ui::page::Page;
use crate::ui::text_field::TextField;
use crate::ui::theme::*;
pub use library::Library;

const GRID_SIDES: [i32; 5] = [8, 12, 16, 24, 32];
const SKETCH_SIDE: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Tab(Tab),
    Cell(Pos),
    Stock(stock::Action),
    Palette(stock::Action),
    Edit(Edit),
    NextGridSize,
    ClearSketch,
    Undo,
    Redo,
    Play,
    Show(Option<Sheet>),
    Rename,
    Share,
    Export,
    Delete,
}

/// A change to the level, which can be undone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    ClearBoard,
    Cut,
    AddCopy,
    RemoveCopy,
    Rotate,
    Flip,
    AddSketch,
    NextTurnRule,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Board,
    Stock,
    Palette,
    Sketch,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    More,
    Name,
    ConfirmDelete,
}

/// A drag that paints or erases.
struct Stroke {
    cells: Cells,
    paints: bool,
    last: Pos,
}

pub struct Editor {
    id: u32,
    history: History<Level>,
    tab: Tab,
    grid_side: i32,
    sketch: Cells,
    stroke: Option<Stroke>,
    stock: Stock,
    palette: Stock,
    appraising: Option<Search<Appraisal>>,
    appraisal: Option<Appraisal>,
    sheet: Option<Sheet>,
    /// The name as typed so far.
    name: TextField,
}

impl Editor {
    pub fn new(id: u32, context: &mut Context) -> Option<Editor> {
        let shapes = (1..=6).flat_map(|size| Shape::all(size, Turns::Flip));
        let mut editor = Editor {
            id,
            history: History::new(context.profile().chips.own_level(id)?.clone()),
            tab: Tab::Board,
            grid_side: GRID_SIDES[0],
            sketch: Cells::default(),
            stroke: None,
            stock: Stock::default(),
            palette: Stock::of_cards(shapes.map(|shape| Card::plain(shape, shape.size())).collect())
                .titled(Text::Palette),
            appraising: None,
            appraisal: None,
            sheet: None,
            name: TextField::new(MAX_NAME_CHARS),
        };
        editor.show_level(context);
        Some(editor)
    }

    fn level(&self) -> &Level {
        self.history.now()
    }

    fn show_level(&mut self, context: &mut Context) {
        let level = self.level().clone();
        self.stock = Stock::of_level(&level).replacing(&self.stock);
        self.grid_side = self.grid_side.max(self.least_grid_side());
        self.appraising =
            Some(Search::new(async move |meter| appraise(meter, &level, APPRAISAL_BUDGET).await));
        self.appraisal = None;
        context.keep_running();
    }

    fn least_grid_side(&self) -> i32 {
        let frame = self.level().board.frame();
        GRID_SIDES.into_iter().find(|&side| side >= frame.width.max(frame.height)).unwrap_or(self.grid_side)
    }

    /// The grid being painted, and what is on it.
    fn grid(&self) -> (Bounds, Cells) {
        let (side, cells) = if self.tab == Tab::Sketch {
            (SKETCH_SIDE, self.sketch)
        } else {
            (self.grid_side, self.level().board)
        };
        (Bounds::sized(side, side), self.stroke.as_ref().map_or(cells, |stroke| stroke.cells))
    }
}

impl Scene for Editor {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        self.lay_out(context)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.perform(action, context);
    }

    fn back(&mut self, context: &mut Context) {
        context.go(Route::MyPuzzles);
    }

    fn tick(&mut self, context: &mut Context) {
        self.appraisal = context.think(&mut self.appraising).or(self.appraisal);
    }

    fn drag(&mut self, source: Action, gesture: Gesture, context: &mut Context) {
        if let Action::Cell(from) = source {
            self.paint(from, gesture, context);
        }
    }

    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        self.sheet == Some(Sheet::Name) && self.name.key(key)
    }

    fn typed(&mut self, text: &str, context: &mut Context) -> bool {
        let is_naming = self.sheet == Some(Sheet::Name);
        if is_naming {
            self.name.type_in(text);
        }
        if is_naming && context.device.is_browser() {
            self.perform(Action::Rename, context);
        }
        is_naming
    }

    fn describe(&self, action: Action, context: &Context) -> String {
        let Action::Cell(at) = action else { return String::new() };
        context.language().cell(
            at,
            context.text(if self.grid().1.contains(at) { Text::CellFilled } else { Text::CellFree }),
        )
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let (Some(lattice), (bounds, cells)) = (self.layout(context).grid, self.grid()) else { return };
        canvas.rounded(lattice.span(bounds).inset(-3.0), 8.0, WELL);
        for at in bounds.cells() {
            let is_socket = cells.contains(at) && self.tab != Tab::Sketch;
            chips::socket(
                canvas,
                lattice.rect(at),
                if is_socket { mix(SOCKET, QUIET, 0.55) } else { mix(WELL, PANEL, 0.7) },
            );
        }
        if self.tab == Tab::Sketch {
            chips::body(
                canvas,
                &cells.iter().collect::<Vec<_>>(),
                lattice,
                Card::colour_at(self.level().stock.len()),
            );
        }
    }

    fn draw_card(&self, action: Action, rect: Rect, _: &Context, canvas: &mut Canvas) {
        match action {
            Action::Stock(stock::Action::Card(entry)) => self.stock.cards[entry].draw(canvas, rect),
            Action::Palette(stock::Action::Card(entry)) => self.palette.cards[entry].draw(canvas, rect),
            _ => {}
        }
    }

    fn draw_art(&self, rect: Rect, _: &Context, canvas: &mut Canvas) {
        self.name.draw(rect, canvas);
    }
}
