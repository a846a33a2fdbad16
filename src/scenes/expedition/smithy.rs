//! The smithy, where ore buys healing, sockets, cuts and relics. The player picks a job, sees its result, and then pays.

use macroquad::math::Rect;

use super::work_layout::WorkLayout;

use super::readings::{add_note, draw_health_and_ore};
use super::{Message, Prompt, core_art, handle_in_run, run, run_dialog, run_page, send};
use crate::logic::expedition::{Command, Mask, Piece, Run, Work};
use crate::logic::grid::Pos;
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Scene, SceneMessage};
use crate::text::{Text, Words};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::place::Place;
use crate::ui::sound::Sound;
use crate::ui::target::{button, cell};
use crate::ui::theme::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Job {
    Heal,
    Socket,
    Cut,
    Relic,
}

impl SceneMessage for Job {}

/// Pays for the work that has been picked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Buy;

impl SceneMessage for Buy {}

/// Picks the ware with this index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PickWare(pub usize);

impl SceneMessage for PickWare {}

const JOBS: [(Job, Text); 4] = [
    (Job::Heal, Text::Heal),
    (Job::Socket, Text::AddSocket),
    (Job::Cut, Text::Cut),
    (Job::Relic, Text::Relics),
];

pub struct Smithy {
    job: Job,
    /// The cell where a socket would be added, or that would be cut off.
    cell: Option<Pos>,
    /// The index of the ware that has been picked.
    ware: usize,
    has_bought: bool,
}

/// Splits the core's room into a shelf for the wares, and what is left for the core.
fn split_for_wares(mut board: Rect) -> (Rect, Rect) {
    (board.cut_top((0.36 * board.h).min(150.0)), board)
}

impl Smithy {
    pub fn new(run: &Run) -> Smithy {
        let is_hurt = 2 * run.health < run.full_health;
        Smithy { job: if is_hurt { Job::Heal } else { Job::Socket }, cell: None, ware: 0, has_bought: false }
    }

    /// The cells that can be picked for the job.
    fn options(&self, run: &Run) -> Mask {
        match self.job {
            Job::Heal | Job::Relic => Mask::NONE,
            Job::Socket => run.core.room_to_grow(),
            Job::Cut => Mask::of(run.core.sockets.iter().filter(|&cell| run.core.after_cut(cell).is_some())),
        }
    }

    /// The job's work on `cell`. There is none if the job is to buy a relic and all are sold.
    fn work_on(&self, cell: Pos, run: &Run) -> Option<Work> {
        match self.job {
            Job::Heal => Some(Work::Heal),
            Job::Socket => Some(Work::Socket(cell)),
            Job::Cut => Some(Work::Cut(cell)),
            Job::Relic => run.wares().get(self.ware).map(|&relic| Work::Relic(relic)),
        }
    }

    /// The work that has been picked. Only a socket and a cut need a cell.
    fn work(&self, run: &Run) -> Option<Work> {
        let needs_cell = matches!(self.job, Job::Socket | Job::Cut);
        self.work_on(if needs_cell { self.cell? } else { Pos::default() }, run)
    }

    /// The run as it would be after the picked work, if the smith can do it.
    fn after_work(&self, run: &Run) -> Option<Run> {
        let mut after = run.clone();
        after.apply(Command::Buy(self.work(run)?)).ok()?;
        Some(after)
    }

    /// The note's heading and text.
    fn about(&self, run: &Run, words: Words) -> (String, String) {
        let job = words.get(JOBS[self.job as usize].1);
        let Some(work) = self.work_on(Pos::default(), run) else {
            return (job.into(), words.get(Text::SoldOut).into());
        };
        let (name, mut about) = match work {
            Work::Heal => (job.into(), words.format(Text::HealAbout, &[&run.healing_of(Work::HEALING)])),
            Work::Socket(_) => (job.into(), words.get(Text::SocketAbout).into()),
            Work::Cut(_) => (job.into(), words.get(Text::CutAbout).into()),
            Work::Relic(relic) => {
                (format!("{} · {}", words.name(relic.name), words.relic_kind(relic)), words.relic(relic))
            }
        };
        if run.ore < run.price(work) {
            about += &format!(" {}", words.get(Text::TooLittleOre));
        } else if self.job == Job::Relic {
            about += &format!(" {}", words.get(Text::PackedOnLeaving));
        } else if self.job != Job::Heal && run.core.kit().is_full() {
            about += &format!(" {}", words.get(Text::NoLongerFull));
        }
        (name, about)
    }

    fn add_wares(&self, page: &mut Page, shelf: Rect, run: &Run, words: Words) {
        for (index, relic) in run.wares().into_iter().enumerate() {
            let price = words.format(Text::OreCount, &[&run.price(Work::Relic(relic))]);
            let card = core_art::card_of(Piece::whole(relic));
            let label = format!("{} · {price}", words.name(relic.name));
            let ware = button(PickWare(index), label).picture(move |canvas, rect| {
                let mut picture = rect.inset(3.0);
                canvas.text(&price, picture.cut_bottom(18.0), LABEL.sized(14.0));
                card.draw(canvas, Rect { h: picture.h + GAP, ..picture });
            });
            page.add(ware.chosen(index == self.ware).at(shelf.part(3, 1, index)));
        }
    }
}

impl Scene for Smithy {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let Some(run) = run(context) else { return Page::new("", "") };
        let layout = WorkLayout::new(context.viewport);
        let mut page = run_page(words.get(Text::RoomSmithy), run, words);
        page.header = layout.header;
        page.place = Place::FORGE;
        page.row(
            JOBS.map(|(job, name)| words.button(job, name).chosen(job == self.job)).into(),
            layout.choices,
        );

        let (heading, about) = self.about(run, words);
        add_note(&mut page, layout.note, &heading, &about);
        if self.job == Job::Relic {
            self.add_wares(&mut page, split_for_wares(layout.board).0, run, words);
        }
        let lattice = layout.lattice(&run.core);
        page.targets.extend(self.options(run).cells().map(|at| cell(Action::Cell(at), lattice.rect(at))));
        if let Some(at) = context.controls.pointed_cell() {
            page.cell_in_words = core_art::cell_in_words(&run.core, at, words);
        }

        // The smithy cannot be entered again, so leaving it unused is confirmed.
        let can_afford_any = run.ore >= run.price(Work::Cut(Pos::default()));
        let leave = if can_afford_any && !self.has_bought {
            Action::show(Prompt::ConfirmGoOn)
        } else {
            Message::GoOn.into()
        };
        let price = self.work_on(Pos::default(), run).map_or(0, |work| run.price(work));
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
        } else if let Some(PickWare(index)) = input.message() {
            self.ware = index;
        } else if let (Some(Buy), Some(work)) = (input.message(), run(context).and_then(|run| self.work(run)))
        {
            self.ware = 0;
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
        let layout = WorkLayout::new(context.viewport);
        let board = match self.job {
            Job::Relic => {
                core_art::lattice_in(Mask::of(run.core.sockets.iter()), split_for_wares(layout.board).1)
            }
            _ => layout.lattice(&run.core),
        };
        let pitch = board.pitch;
        let unpicked = self.options(run) & !Mask::of(self.cell);
        if self.job == Job::Socket {
            core_art::draw_pluses(unpicked, board, canvas);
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
        if self.job != Job::Relic {
            core_art::draw_links(&kit, board, canvas);
        }
        draw_health_and_ore(run, layout.health, context.words, canvas);
    }
}
