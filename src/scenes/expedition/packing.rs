//! Packing a haul on the core with the controls of Chips, between the rooms of a run or in the middle of a bout.

use macroquad::math::Rect;

use super::demo::Demo;
use super::readings::{add_note, add_relic_note, draw_health_and_ore, fullness};
use super::venue::{handle_at, move_on_at, page_at};
use super::{Message, Prompt, core_art, run, run_dialog};
use crate::logic::commands::Venue;
use crate::logic::expedition::{Bout, Command, Core, Kit, MAX_STRIKERS, Mask, Piece, Run, Stage};
use crate::scenes::bench::stock::{Pick, Stock};
use crate::scenes::bench::{Bench, Caption, Owner, Response};
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, Target};
use crate::text::{Text, Words};
use crate::ui::art::relics;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

pub struct Packing {
    venue: Venue,
    bench: Bench,
    demo: Option<Demo>,
    /// The entry of the piece that was touched last.
    inspected: Option<usize>,
}

fn has_haul(run: &Run) -> bool {
    run.stage != Stage::Packing { haul: 0 }
}

fn stock_of(venue: Venue, core: &Core, context: &Context) -> Stock {
    let words = context.words;
    let cards = core.pieces.iter().map(|&piece| core_art::card_of(piece)).collect();
    let stock = Stock::of_cards(cards).titled(Text::Relics);
    if venue == Venue::FirstFight {
        return stock;
    }
    let caption = |(entry, piece): (usize, &Piece)| {
        let (cells, whole) = (piece.shape.size(), piece.relic.shape.size());
        let kind = words.relic_kind(piece.relic);
        Caption {
            name: words.name(piece.relic.name).into(),
            tag: if cells < whole { format!("{kind} · {cells}/{whole}") } else { kind },
            text: words.relic(piece.relic),
            is_new: venue != Venue::Run || run(context).is_some_and(|run| run.is_in_haul(entry)),
        }
    };
    stock.captioned(core.pieces.iter().enumerate().map(caption).collect())
}

impl Packing {
    pub fn new(venue: Venue, context: &Context) -> Option<Packing> {
        let core = venue.core(context.profile())?;
        let bench = Bench::new(Owner::Core(venue), core.level(), stock_of(venue, core, context), context);
        Some(Packing { venue, bench, demo: Demo::at(venue, context), inspected: None })
    }

    /// The run that is being packed for, unless this is a bout.
    fn run<'a>(&self, context: &'a Context) -> Option<&'a Run> {
        run(context).filter(|_| self.venue == Venue::Run)
    }

    /// The entry of the piece that the note speaks of.
    fn in_view(&self, core: &Core, context: &Context) -> Option<usize> {
        let pointed = match context.controls.pointed_message() {
            Some(Pick(entry)) => Some(entry),
            None => context.controls.pointed_cell().and_then(|cell| core.entry_on(cell)),
        };
        self.bench.dragged_or_selected_entry().or(pointed).or(self.inspected)
    }

    /// The kit as it would be if the piece in hand were dropped now, and the slot of the piece in view.
    fn trial(&self, core: &Core, context: &Context) -> (Kit, Option<usize>) {
        let mut placed = self.bench.trial(context);
        if core.has_too_many_strikers(&placed) {
            // The drop would be refused.
            placed.pop();
        }
        let kit = core.kit_with(&placed);
        let in_view = self.in_view(core, context);
        let slot = placed
            .iter()
            .find(|placement| Some(placement.entry) == in_view)
            .and_then(|placement| kit.slot_on(placement.at));
        (kit, slot)
    }

    fn advice(&self, kit: &Kit, context: &Context) -> String {
        let words = context.words;
        match self.run(context) {
            Some(run) if run.swaps == 0 && kit.strikers.len() < run.core.pieces.len() => {
                words.get(Text::TeachPacking).into()
            }
            Some(run) if has_haul(run) && run.core.loose_ore() > 0 => {
                format!("{} {}", words.get(Text::TeachHaul), fullness(kit, words))
            }
            Some(_) => fullness(kit, words),
            None => words.get(if kit.is_full() { Text::ForgeIsFull } else { Text::ForgePack }).into(),
        }
    }
}

fn buttons_in_bout(bout: &Bout, words: Words) -> Vec<Target> {
    let is_all_packed = bout.core.loose().next().is_none();
    let go_on = words.button(Message::GoOn, Text::GoOn).key('g');
    vec![go_on.enabled(!bout.lacks_a_striker()).primary(is_all_packed)]
}

fn buttons_in_run(run: &Run, words: Words) -> Vec<Target> {
    let mut buttons = Vec::new();
    // The very first packing is kept simple.
    if run.swaps > 0 || has_haul(run) {
        let can_temper = run.core.loose().next().is_some() && !run.core.placed().is_empty();
        buttons.push(words.button(Action::Open(Route::Temper), Text::Temper).key('t').enabled(can_temper));
    }
    let go_on = if run.core.loose().next().is_none() {
        words.button(Message::GoOn, Text::GoOn).primary(true)
    } else {
        // Going on melts what is not packed. That cannot be undone, so it asks first.
        words.button(Action::show(Prompt::ConfirmGoOn), Text::GoOn)
    };
    buttons.push(go_on.key('g'));
    buttons
}

impl Scene for Packing {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let title = if self.run(context).is_some_and(has_haul) { Text::YourHaul } else { Text::YourCore };
        let mut page = page_at(self.venue, words.get(title), context);
        let Some(core) = self.venue.core(context.profile()) else { return page };
        let more = page.header_button.take();
        let buttons = match (self.venue.bout(context.profile()), self.run(context)) {
            (Some(bout), _) => buttons_in_bout(bout, words),
            (None, run) => run.map_or(Vec::new(), |run| buttons_in_run(run, words)),
        };
        self.bench.lay_out(&mut page, buttons, "", context);
        page.header_button = more;
        if self.demo.is_some() {
            page.targets.iter_mut().for_each(|target| target.is_enabled = false);
        }
        if self.bench.has_complaint() {
            return page;
        }
        let status = self.bench.layout(context).status;
        let note = status.limited(680.0, status.h);
        if self.venue == Venue::FirstFight {
            let line = if core.placed().is_empty() { Text::FirstPack } else { Text::FirstPacked };
            let panel = note.limited(440.0, 56.0);
            page.panels.push(panel);
            page.status(words.get(line), panel.inset(4.0), LABEL.sized(18.0));
            return page;
        }
        let (kit, slot) = self.trial(core, context);
        match self.in_view(core, context) {
            Some(entry) => add_relic_note(&mut page, note, core.pieces[entry].relic, &kit, slot, words),
            None => add_note(&mut page, note, &striker_count(&kit, words), &self.advice(&kit, context)),
        }
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        if prompt.get() != Some(Prompt::ConfirmGoOn) {
            return run_dialog(prompt, context);
        }
        let words = context.words;
        let core = &run(context)?.core;
        let names: Vec<&str> = core.loose().map(|entry| words.name(core.pieces[entry].relic.name)).collect();
        let warning = words.format(Text::MeltWarning, &[&names.join(" · "), &core.loose_ore()]);
        Some(words.question(Text::MeltThese, &warning, words.button(Message::GoOn, Text::Melt)))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if self.demo.is_some() {
            return false;
        }
        // A finger cannot hover, so its first tap on a packed relic only reads it.
        if let Input::Chosen(&Action::Cell(cell)) = input
            && context.controls.uses_touch
            && !self.bench.has_selection()
            && self.venue != Venue::FirstFight
            && let Some(entry) = self.venue.core(context.profile()).and_then(|core| core.entry_on(cell))
            && self.inspected != Some(entry)
        {
            self.inspected = Some(entry);
            return true;
        }
        self.inspected = self.bench.dragged_or_selected_entry().or(self.inspected);
        match self.bench.handle(input, context) {
            Response::Ignored => return handle_at(self.venue, input, context),
            Response::Used => {}
            Response::Filled => {
                // The note goes back to the core as a whole, and says what filling it has earned.
                self.inspected = None;
                context.celebrate(self.bench.layout(context).board.span(Mask::FRAME));
            }
        }
        true
    }

    fn tick(&mut self, context: &mut Context) {
        match self.demo.as_mut().and_then(|demo| demo.tick(self.venue, context)) {
            Some(Command::Pack(command)) => {
                self.bench.send(command, context);
            }
            Some(command) => move_on_at(self.venue, command, context),
            None => {}
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let Some(core) = self.venue.core(context.profile()) else { return };
        self.bench.draw(context, canvas);
        let layout = self.bench.layout(context);
        let (kit, slot) = self.trial(core, context);
        canvas.within(layout.framed.view(), |canvas| {
            for partner in slot.map(|slot| core_art::partners(&kit, slot)).unwrap_or_default() {
                core_art::light(kit.laid[partner].cells, 1.0, layout.board, canvas);
            }
            core_art::draw_links(&kit, layout.board, canvas);
        });
        let Some(run) = self.run(context) else { return };
        match layout.meters {
            Some(panel) if panel.h > panel.w => draw_summary(run, &kit, panel, context.words, canvas),
            Some(strip) => draw_health_and_ore(run, strip.inset(GAP), context.words, canvas),
            None => {}
        }
    }
}

fn striker_count(kit: &Kit, words: Words) -> String {
    words.format(Text::StrikersOf, &[&kit.strikers.len(), &MAX_STRIKERS])
}

/// Draws the panel beside the core, which lists each striker with the charge that it needs.
fn draw_summary(run: &Run, kit: &Kit, panel: Rect, words: Words, canvas: &mut Canvas) {
    let mut rest = panel.inset(14.0);
    draw_health_and_ore(run, rest.cut_top(24.0), words, canvas);
    canvas.text(&fullness(kit, words), rest.cut_bottom(76.0), BODY.sized(14.0).left());
    canvas.text(&striker_count(kit, words), rest.cut_top(26.0), HEADING.sized(18.0).left());
    for striker in &kit.strikers {
        let relic = kit.laid[striker.slot].relic;
        let mut row = rest.cut_top(48.0);
        relics::medal(canvas, relic.id, row.cut_left(40.0).center(), 20.0, core_art::colour_of(relic));
        canvas.text(words.name(relic.name), Rect { h: 24.0, ..row }, LABEL.left());
        let cost = words.format(Text::CostInGems, &[&striker.cost, &words.colours(&striker.colours)]);
        canvas.text(&cost, Rect { y: row.y + 22.0, h: 26.0, ..row }, NOTE.left());
    }
}
