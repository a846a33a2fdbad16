//! The puzzle editor, and the library that lists the player's puzzles.
//!
//! Every edit makes a new draft of the level, which is saved at once and can be undone. After each edit the
//! solver checks the draft in the background.

mod clues;
mod controls;
mod draw;
mod layout;
mod library;
mod verdict;

use crate::logic::chips::{Cells, ClueKind, Clues, Level, LibraryRefusal, MAX_NAME_CHARS, Shape, Turns};
use crate::logic::commands::{Changed, OwnCommand, OwnPuzzles};
use crate::logic::grid::{Bounds, Pos};
use crate::logic::history::History;
use crate::logic::search::Search;
use crate::scenes::bench::stock::Stock;
use crate::scenes::edge_picker::EdgePicker;
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage};
use crate::text::Text;
use crate::ui::art::chips::Card;
use crate::ui::canvas::Canvas;
use crate::ui::text_field::TextField;
pub use library::{Library, ReceivedPuzzle, play_shared};
use verdict::Verdict;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Prompt {
    More,
    Name,
    ConfirmDelete,
}

impl SceneMessage for Prompt {}

/// The sizes of grid that a board can be painted on.
const GRID_SIDES: [i32; 5] = [8, 12, 16, 24, 32];
/// The size of the grid that a new fragment is sketched on.
const SKETCH_SIDE: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    Tab(Tab),
    NextGridSize,
    /// Cuts the board into fragments at random, to make a stock that fills it.
    Cut,
    AddCopy,
    RemoveCopy,
    AddSketch,
    NextColour,
    MovePip,
    ClueTool(ClueKind),
    /// Adds clues until the puzzle has one filling and needs no guess.
    Mend,
    NextTurnRule,
    Rename,
    Export,
    Share,
    Delete,
    Clear,
    Rotate,
    Flip,
    Undo,
    Redo,
}

impl SceneMessage for Message {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Board,
    Clues,
    Stock,
    Palette,
    Sketch,
}

/// A drag that paints or erases.
struct Stroke {
    /// The grid as it looks with the stroke so far.
    cells: Cells,
    /// Whether the stroke paints cells or erases them.
    paints: bool,
    /// The cell that the pointer was last on.
    last: Pos,
}

pub struct Editor {
    id: u32,
    /// The drafts that undo can reach. The save holds only the latest few, since a hundred could outgrow it.
    history: History<Level>,
    tab: Tab,
    grid_side: i32,
    sketch: History<Cells>,
    stroke: Option<Stroke>,
    stock: Stock,
    /// The ready-made shapes that can be added to the stock.
    palette: Stock,
    verdict: Verdict,
    clue_tool: ClueKind,
    edge_picker: EdgePicker,
    /// The search for clues to add, while it runs.
    mending: Option<Search<Option<Clues>>>,
    /// The name as typed so far.
    name: TextField,
}

impl Editor {
    pub fn new(id: u32, context: &Context) -> Option<Editor> {
        let chips = &context.profile().chips;
        // There is nothing to edit if the puzzle has been deleted.
        chips.own_level(id)?;
        let drafts = chips.drafts(id);
        let present = drafts.len() - 1;
        let shapes = (1..=6).flat_map(|size| Shape::all(size, Turns::Flip));
        let mut editor = Editor {
            id,
            history: History::from_parts(drafts, present)?,
            tab: Tab::Board,
            grid_side: GRID_SIDES[0],
            sketch: History::new(Cells::default()),
            stroke: None,
            stock: Stock::default(),
            palette: Stock::of_cards(shapes.map(|shape| Card::plain(shape, shape.size())).collect())
                .titled(Text::Palette),
            verdict: Verdict::default(),
            clue_tool: ClueKind::Wall,
            edge_picker: EdgePicker::default(),
            mending: None,
            name: TextField::new(MAX_NAME_CHARS),
        };
        editor.sync_with_level();
        Some(editor)
    }

    fn level(&self) -> &Level {
        self.history.now()
    }

    /// Updates everything that depends on the current draft, and starts checking that draft.
    fn sync_with_level(&mut self) {
        let level = self.level().clone();
        // If an entry has been added or removed, the selected index may now mean another fragment.
        if level.stock.len() != self.stock.cards.len() {
            self.stock.selected = None;
        }
        self.stock = Stock::of_level(&level).replacing(&self.stock);
        self.grid_side = self.grid_side.max(self.least_grid_side());
        self.verdict = Verdict::on(level);
        self.mending = None;
    }

    /// The smallest grid that holds the board.
    fn least_grid_side(&self) -> i32 {
        let frame = self.level().board.frame();
        GRID_SIDES.into_iter().find(|&side| side >= frame.width.max(frame.height)).unwrap_or(self.grid_side)
    }

    /// The grid being painted, and what is on it.
    fn grid(&self) -> (Bounds, Cells) {
        let (side, cells) = if self.tab == Tab::Sketch {
            (SKETCH_SIDE, *self.sketch.now())
        } else {
            (self.grid_side, self.level().board)
        };
        (Bounds::sized(side, side), self.stroke.as_ref().map_or(cells, |stroke| stroke.cells))
    }
}

/// Adds `level` to the player's own puzzles, and opens it in the editor.
pub fn edit_new_puzzle(level: Level, context: &mut Context) {
    match context.player.send(OwnPuzzles, OwnCommand::Add(Box::new(level))).as_deref() {
        Ok(&[Changed(id)]) => context.stack.open(Route::Editor(id)),
        Ok(_) => {}
        Err(&refusal) => explain_refusal(refusal, context),
    }
}

fn explain_refusal(refusal: LibraryRefusal, context: &mut Context) {
    let reason = match refusal {
        LibraryRefusal::TooManyPuzzles => Text::NoRoomForPuzzle,
        LibraryRefusal::TooManyFragments => Text::NoRoomForFragments,
        LibraryRefusal::NoSuchPuzzle => Text::PuzzleIsGone,
    };
    context.stack.tell(Text::MyPuzzles, context.words.get(reason));
}

impl Scene for Editor {
    fn page(&self, context: &Context) -> Page {
        self.lay_out(context)
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        self.dialog_for(prompt.get()?, context)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match input {
            Input::Chosen(action) => return self.handle_action(action, context),
            Input::Drag(&Action::Cell(from), gesture) if self.tab == Tab::Clues => {
                self.stroke_clue(from, gesture, context)
            }
            Input::Drag(&Action::Cell(from), gesture) => self.paint(from, gesture, context),
            // The only popup that lets keys through is the dialog for the puzzle's name.
            Input::Key(key) => return context.stack.has_popup() && self.name.key(key),
            Input::Typed(text) if context.device.is_browser => self.rename(text, context),
            Input::Typed(text) => self.name.type_in(text),
            // Keep this scene after a test play, so that its undo history survives, unless the level has
            // changed.
            Input::Returned => return context.profile().chips.own_level(self.id) == Some(self.level()),
            _ => return false,
        }
        true
    }

    fn tick(&mut self, context: &mut Context) {
        self.advance_mending(context);
        self.verdict.tick(context);
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        if let Some(grid) = self.layout(context).grid {
            canvas.within(grid.view(), |canvas| self.draw_grid(grid.lattice, canvas));
        }
    }
}
