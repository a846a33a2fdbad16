//! The smithy: heal, add sockets, or trim a relic.

use macroquad::math::Rect;

use super::readings::{add_note, draw_health};
use super::{Message, core_art, handle_in_run, move_on, run, run_dialog, run_page};
use crate::logic::expedition::{Command, Mask, NEW_SOCKETS, Run, Smithing};
use crate::logic::expedition::{Core, Estimate};
use crate::logic::grid::{Bounds, Pos};
use crate::scenes::sidebar::Sidebar;
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Scene, SceneMessage};
use crate::text::Text;
use crate::ui::art::{Icon, chips};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::page::Header;
use crate::ui::place::Place;
use crate::ui::sound::Sound;
use crate::ui::target::cell;
use crate::ui::theme::*;

/// By its index among the jobs.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ChooseJob(usize);

impl SceneMessage for ChooseJob {}

#[derive(Clone, Copy, PartialEq)]
enum Job {
    Heal,
    Add,
    Trim,
}

const JOBS: [(Job, Text); 3] =
    [(Job::Heal, Text::Heal), (Job::Add, Text::AddSockets), (Job::Trim, Text::Trim)];

pub struct Smithy {
    job: Job,
    /// Where it would add sockets, or the one cell that it would cut off.
    cells: Vec<Pos>,
}

struct Layout {
    header: Header,
    board: Lattice,
    health: Rect,
    jobs: Rect,
    note: Rect,
    toolbar: Rect,
}

impl Smithy {
    pub fn new(run: &Run) -> Smithy {
        let is_hurt = 4 * run.health < 3 * run.full_health;
        Smithy { job: if is_hurt { Job::Heal } else { Job::Add }, cells: Vec::new() }
    }

    fn layout(&self, run: &Run, context: &Context) -> Layout {
        let viewport = context.viewport;
        let (header, mut column, board) = if viewport.is_landscape() {
            let sidebar = Sidebar::new(viewport, 1.0, 600.0, 270.0);
            (sidebar.header, sidebar.column, sidebar.board)
        } else {
            let mut board = viewport.body().limited(600.0, 860.0);
            (Header::Across, board.cut_bottom(220.0), board)
        };
        let added = if self.job == Job::Add { &self.cells[..] } else { &[] };
        let bounds = Bounds::around(run.core.room_to_grow(added).cells().chain(run.core.sockets.iter()));
        Layout {
            header,
            board: Lattice::fit(bounds, board.inset(4.0), 80.0),
            health: column.cut_top(22.0),
            jobs: column.cut_top(viewport.toolbar_height()),
            toolbar: column.cut_bottom(viewport.toolbar_height()),
            note: column,
        }
    }

    /// The cells that can be picked.
    fn options(&self, run: &Run) -> Mask {
        match self.job {
            Job::Heal => Mask::NONE,
            Job::Add if self.cells.len() == NEW_SOCKETS => Mask::of(self.cells.clone()),
            Job::Add => run.core.room_to_grow(&self.cells) | Mask::of(self.cells.clone()),
            Job::Trim => Mask::of(run.core.sockets.iter().filter(|&cell| run.core.trimmed(cell).is_some())),
        }
    }

    fn work(&self) -> Option<Smithing> {
        match (self.job, &self.cells[..]) {
            (Job::Heal, _) => Some(Smithing::Heal),
            (Job::Add, cells) if cells.len() == NEW_SOCKETS => Some(Smithing::Add(self.cells.clone())),
            (Job::Trim, &[cell]) => Some(Smithing::Trim(cell)),
            _ => None,
        }
    }

    /// The core as it would be with what has been picked.
    fn after_work(&self, run: &Run) -> Core {
        let mut core = run.core.clone();
        match (self.job, self.cells.first()) {
            (Job::Trim, Some(&cell)) => core = core.trimmed(cell).unwrap_or(core),
            _ => self.cells.iter().for_each(|&cell| core.sockets.set(cell, true)),
        }
        core
    }

    fn pick(&mut self, cell: Pos) {
        match self.cells.iter().position(|&picked| picked == cell) {
            // Later sockets may hang on this one.
            Some(index) => self.cells.truncate(index),
            None if self.job == Job::Trim => self.cells = vec![cell],
            None => self.cells.push(cell),
        }
    }
}

impl Scene for Smithy {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let Some(run) = run(context) else { return Page::new("", "") };
        let layout = self.layout(run, context);
        let mut page = run_page(words.get(Text::RoomSmithy), run, words);
        page.header = layout.header;
        page.place = Place::FORGE;
        let jobs = JOBS.iter().enumerate();
        let jobs =
            jobs.map(|(index, &(job, name))| words.button(ChooseJob(index), name).chosen(job == self.job));
        page.row(jobs.collect(), layout.jobs);
        let about = match self.job {
            Job::Add | Job::Trim if self.work().is_some() => {
                let damage =
                    |core: &Core| Estimate::of(&core.layout().wiring(Mask::NONE)).damage.round() as u32;
                words.format(Text::WorkWouldGive, &[&damage(&run.core), &damage(&self.after_work(run))])
            }
            Job::Heal => words.format(Text::HealAbout, &[&run.healing()]),
            Job::Add => words.format(Text::AddAbout, &[&(NEW_SOCKETS - self.cells.len())]),
            Job::Trim => words.get(Text::TrimAbout).into(),
        };
        add_note(&mut page, layout.note, words.get(Text::OneJob), &about);
        page.targets
            .extend(self.options(run).cells().map(|at| cell(Action::Cell(at), layout.board.rect(at))));
        if let Some(at) = context.controls.pointed_cell() {
            let name = run.core.entry_on(at).map(|entry| words.name(run.core.pieces[entry].relic.name));
            page.cell_in_words = words.cell(at, name.unwrap_or(words.get(Text::CellFree)));
        }
        let confirm = words.button(Message::GoOn, JOBS[self.job as usize].1).key('g').primary(true);
        page.add(confirm.enabled(self.work().is_some()).at(layout.toolbar));
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        run_dialog(prompt, context)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(ChooseJob(index)) = input.message() {
            *self = Smithy { job: JOBS[index].0, cells: Vec::new() };
            return true;
        }
        match (input, self.work()) {
            (Input::Chosen(&Action::Cell(cell)), _) => self.pick(cell),
            (_, Some(work)) if input.message() == Some(Message::GoOn) => {
                context.feedback.play(Sound::Strike);
                move_on(Command::Smith(work), context);
            }
            _ => return handle_in_run(input, context),
        }
        true
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let Some(run) = run(context) else { return };
        let layout = self.layout(run, context);
        let board = layout.board;
        let core = self.after_work(run);
        let free_sites = self.options(run).cells().filter(|at| !self.cells.contains(at));
        for at in free_sites.filter(|_| self.job == Job::Add) {
            let rect = board.rect(at).inset(0.16 * board.pitch);
            chips::tile(canvas, rect, faded(SHADOW, 0.55).into());
            Icon::Plus.draw(canvas, rect.center(), 0.3 * board.pitch, QUIET);
        }
        core_art::draw(&core, board, canvas);
        for at in self.options(run).cells() {
            let rect = board.rect(at).inset(0.1 * board.pitch);
            if self.cells.contains(&at) {
                canvas.outline(rect, 0.14 * board.pitch, 3.0, ACCENT);
            } else if self.job == Job::Trim {
                canvas.outline(rect, 0.14 * board.pitch, 2.0, faded(SHADOW, 0.7));
            }
        }
        if self.job != Job::Trim || self.work().is_some() {
            core_art::draw_counts(&core.layout(), board, canvas);
        }
        draw_health(run.health, run.full_health, layout.health, canvas);
    }
}
