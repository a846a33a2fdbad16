//! The smithy, where ore buys healing, sockets and cuts. The player picks a job, sees its result, and then pays.

use macroquad::math::Rect;

use super::readings::{add_note, draw_health_and_ore};
use super::{Message, Prompt, core_art, handle_in_run, run, run_dialog, run_page, send};
use crate::logic::expedition::{Command, Mask, Run, Work};
use crate::logic::grid::{Bounds, Pos};
use crate::scenes::sidebar::Sidebar;
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Scene, SceneMessage};
use crate::text::{Text, Words};
use crate::ui::art::{Icon, chips};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::page::Header;
use crate::ui::place::Place;
use crate::ui::sound::Sound;
use crate::ui::target::{button, cell};
use crate::ui::theme::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Job {
    Heal,
    Socket,
    Cut,
}

impl SceneMessage for Job {}

/// Pays for the work that has been picked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Buy;

impl SceneMessage for Buy {}

const JOBS: [(Job, Text); 3] =
    [(Job::Heal, Text::Heal), (Job::Socket, Text::AddSocket), (Job::Cut, Text::Cut)];

pub struct Smithy {
    job: Job,
    /// The cell where a socket would be added, or that would be cut off.
    cell: Option<Pos>,
    has_bought: bool,
}

struct Layout {
    header: Header,
    board: Lattice,
    health: Rect,
    jobs: Rect,
    note: Rect,
    toolbar: Rect,
}

impl Layout {
    fn new(run: &Run, context: &Context) -> Layout {
        let viewport = context.viewport;
        let (header, mut column, board) = if viewport.is_landscape() {
            let sidebar = Sidebar::new(viewport, 1.0, 600.0, 290.0);
            (sidebar.header, sidebar.column, sidebar.board)
        } else {
            let mut board = viewport.body().limited(600.0, 860.0);
            (Header::Across, board.cut_bottom(232.0), board)
        };
        let bounds = Bounds::around(run.core.room_to_grow().cells().chain(run.core.sockets.iter()));
        Layout {
            header,
            board: Lattice::fit(bounds, board.inset(4.0), 80.0),
            health: column.cut_top(22.0),
            jobs: column.cut_top(viewport.toolbar_height()),
            toolbar: column.cut_bottom(viewport.toolbar_height()),
            note: column,
        }
    }
}

impl Smithy {
    pub fn new(run: &Run) -> Smithy {
        let is_hurt = 2 * run.health < run.full_health;
        Smithy { job: if is_hurt { Job::Heal } else { Job::Socket }, cell: None, has_bought: false }
    }

    /// The cells that can be picked for the job.
    fn options(&self, run: &Run) -> Mask {
        match self.job {
            Job::Heal => Mask::NONE,
            Job::Socket => run.core.room_to_grow(),
            Job::Cut => Mask::of(run.core.sockets.iter().filter(|&cell| run.core.after_cut(cell).is_some())),
        }
    }

    fn work_on(&self, cell: Pos) -> Work {
        match self.job {
            Job::Heal => Work::Heal,
            Job::Socket => Work::Socket(cell),
            Job::Cut => Work::Cut(cell),
        }
    }

    /// The work that has been picked. Healing needs no cell.
    fn work(&self) -> Option<Work> {
        if self.job == Job::Heal { Some(Work::Heal) } else { self.cell.map(|cell| self.work_on(cell)) }
    }

    /// The run as it would be after the picked work, if the smith can do it.
    fn after_work(&self, run: &Run) -> Option<Run> {
        let mut after = run.clone();
        after.apply(Command::Buy(self.work()?)).ok()?;
        Some(after)
    }

    fn about(&self, run: &Run, price: u32, words: Words) -> String {
        let mut about = match self.job {
            Job::Heal => words.format(Text::HealAbout, &[&run.healing_of(Work::HEALING)]),
            Job::Socket => words.get(Text::SocketAbout).into(),
            Job::Cut => words.get(Text::CutAbout).into(),
        };
        if run.ore < price {
            about += &format!(" {}", words.get(Text::TooLittleOre));
        } else if self.job != Job::Heal && run.core.kit().is_full() {
            about += &format!(" {}", words.get(Text::NoLongerFull));
        }
        about
    }
}

impl Scene for Smithy {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let Some(run) = run(context) else { return Page::new("", "") };
        let layout = Layout::new(run, context);
        let mut page = run_page(words.get(Text::RoomSmithy), run, words);
        page.header = layout.header;
        page.place = Place::FORGE;
        page.row(JOBS.map(|(job, name)| words.button(job, name).chosen(job == self.job)).into(), layout.jobs);

        let price = run.price(self.work_on(Pos::default()));
        let heading =
            format!("{} · {}", words.get(JOBS[self.job as usize].1), words.format(Text::OreCount, &[&price]));
        add_note(&mut page, layout.note, &heading, &self.about(run, price, words));
        page.targets
            .extend(self.options(run).cells().map(|at| cell(Action::Cell(at), layout.board.rect(at))));
        if let Some(at) = context.controls.pointed_cell() {
            let name = run.core.entry_on(at).map(|entry| words.name(run.core.pieces[entry].relic.name));
            page.cell_in_words = words.cell(at, name.unwrap_or(words.get(Text::CellFree)));
        }

        // The smithy cannot be entered again, so leaving it unused is confirmed.
        let can_afford_any = run.ore >= run.price(Work::Cut(Pos::default()));
        let leave = if can_afford_any && !self.has_bought {
            Action::show(Prompt::ConfirmGoOn)
        } else {
            Message::GoOn.into()
        };
        let can_buy = self.after_work(run).is_some();
        let buy = button(Buy, words.format(Text::PayOre, &[&price])).key('b').primary(true).enabled(can_buy);
        page.row(vec![words.button(leave, Text::GoOn).key('g'), buy], layout.toolbar);
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        if prompt.get() != Some(Prompt::ConfirmGoOn) {
            return run_dialog(prompt, context);
        }
        let words = context.words;
        let warning = words.format(Text::OreUnspent, &[&run(context)?.ore]);
        Some(words.question(Text::LeaveSmithy, &warning, words.button(Message::GoOn, Text::GoOn)))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(job) = input.message() {
            self.job = job;
            self.cell = None;
        } else if let Input::Chosen(&Action::Cell(cell)) = input {
            self.cell = if self.cell == Some(cell) { None } else { Some(cell) };
        } else if let (Some(Buy), Some(work)) = (input.message(), self.work()) {
            self.has_bought |= send(Command::Buy(work), context).is_ok();
            self.cell = None;
            context.feedback.play(Sound::Strike);
        } else {
            return handle_in_run(input, context);
        }
        true
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let Some(run) = run(context) else { return };
        let layout = Layout::new(run, context);
        let (board, pitch) = (layout.board, layout.board.pitch);
        let unpicked = self.options(run) & !Mask::of(self.cell);
        if self.job == Job::Socket {
            for at in unpicked.cells() {
                let rect = board.rect(at).inset(0.16 * pitch);
                chips::tile(canvas, rect, faded(SHADOW, 0.55).into());
                Icon::Plus.draw(canvas, rect.center(), 0.3 * pitch, QUIET);
            }
        }
        let kit = self.after_work(run).map_or_else(|| run.core.kit(), |after| after.core.kit());
        core_art::draw(&kit, board, canvas);
        if self.job == Job::Cut {
            for at in unpicked.cells() {
                canvas.outline(board.rect(at).inset(0.14 * pitch), 0.14 * pitch, 2.0, faded(SHADOW, 0.7));
            }
        }
        if let Some(at) = self.cell {
            canvas.outline(board.rect(at).inset(0.1 * pitch), 0.14 * pitch, 3.0, ACCENT);
        }
        core_art::draw_links(&kit, board, canvas);
        draw_health_and_ore(run, layout.health, context.words, canvas);
    }
}
