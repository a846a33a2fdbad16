//! Between rooms: trying what is on offer, and packing the core.

use super::readings::{Comparison, add_note, add_relic_note};
use super::{Message, Prompt, core_art, handle_in_run, move_on, run, run_dialog, run_page};
use crate::logic::commands::RunBoard;
use crate::logic::expedition::{Command, Core, Layout, Mask, Piece, Run, Site};
use crate::logic::order::Order;
use crate::scenes::bench::{Bench, Caption, Owner, Response, stock::Pick, stock::Stock};
use crate::scenes::prize::Prize;
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Scene, SceneMessage};
use crate::text::{Text, Words};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::target::button;

/// Changes whether this piece stays as a spare.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keep(pub usize);

impl SceneMessage for Keep {}

/// As many as a dialog has room for.
const MOST_CHOICES: usize = 8;

pub struct Packing {
    bench: Bench,
    /// The piece that was touched last.
    inspected: Option<usize>,
    /// The loose pieces to keep, the last chosen last.
    spares: Vec<usize>,
    prize: Prize,
    is_first: bool,
}

fn stock_of(run: &Run, words: Words) -> Stock {
    let caption = |(entry, piece): (usize, &Piece)| Caption {
        name: words.name(piece.relic.name).into(),
        tag: if entry < run.first_offer() {
            words.get(Text::Spare).into()
        } else {
            words.relic_kind(piece.relic)
        },
        text: words.relic(piece.relic),
        is_on_offer: entry >= run.first_offer(),
    };
    let pieces = &run.core.pieces;
    let cards = pieces.iter().map(|&piece| core_art::card_of(piece)).collect();
    let title = if run.first_offer() < pieces.len() { Text::TakeOne } else { Text::Spares };
    Stock::of_cards(cards).captioned(pieces.iter().enumerate().map(caption).collect()).titled(title)
}

fn has_taken(run: &Run) -> bool {
    run.core.placed().iter().any(|placement| placement.entry >= run.first_offer())
}

/// The loose pieces that could be kept: the player's own, and the offers unless one is on the core.
fn choices(run: &Run) -> Vec<usize> {
    let mut loose: Vec<usize> =
        run.core.loose().filter(|&entry| !has_taken(run) || entry < run.first_offer()).collect();
    loose.order_by_key(|&entry| run.core.pieces[entry].relic.rarity.is_none());
    loose.truncate(MOST_CHOICES);
    loose
}

/// The slots whose strength depends on the relic in `slot`, or on which its own depends.
fn partners(layout: &Layout, slot: usize) -> Vec<usize> {
    let feeds = |giver: usize, taker: usize| {
        let mut without = layout.clone();
        without.laid[giver].cells = Mask::NONE;
        let is_counted = |site: Site| without.count(taker, site) != layout.count(taker, site);
        let touches = layout.neighbours(taker).any(|other| other == giver);
        layout.laid[taker].relic.rules.iter().any(|rule| is_counted(rule.site))
            || touches && layout.laid[giver].relic.reaches_neighbours()
    };
    (0..layout.laid.len())
        .filter(|&other| other != slot && (feeds(slot, other) || feeds(other, slot)))
        .collect()
}

impl Packing {
    pub fn new(context: &mut Context) -> Option<Packing> {
        let mut prize = Prize::default();
        if prize.collect(context) > 0 {
            prize.enter(context);
            context.stack.show(Prompt::Result);
        }
        let run = run(context)?;
        let bench =
            Bench::new(Owner::Run(RunBoard::Core), run.core.level(), stock_of(run, context.words), context);
        Some(Packing { bench, inspected: None, spares: Vec::new(), prize, is_first: run.first_offer() == 0 })
    }

    /// The piece that the note speaks of.
    fn in_view(&self, core: &Core, context: &Context) -> Option<usize> {
        let pointed = match context.controls.pointed_message() {
            Some(Pick(entry)) => Some(entry),
            None => context.controls.pointed_cell().and_then(|cell| core.entry_on(cell)),
        };
        self.bench.dragged_or_selected_entry().or(pointed).or(self.inspected)
    }

    fn comparison(&self, core: &Core, context: &Context) -> Comparison {
        Comparison::new(
            &core.layout_of(&core.history.snapshots()[0]),
            &core.layout_of(&self.bench.trial(context)),
        )
    }

    fn go_on(&mut self, context: &mut Context) {
        let Some(run) = run(context) else { return };
        let choices = choices(run);
        self.spares =
            choices.iter().copied().filter(|&entry| entry < run.first_offer()).take(Run::SPARES).collect();
        if self.spares.len() == choices.len() {
            move_on(Command::GoOn(self.spares.clone()), context);
        } else {
            context.stack.show(Prompt::Spares);
        }
    }

    fn toggle_spare(&mut self, entry: usize, first_offer: usize) {
        let was_kept = self.spares.contains(&entry);
        self.spares.retain(|&other| other != entry && (other < first_offer || entry < first_offer));
        if !was_kept {
            self.spares.push(entry);
            self.spares.drain(..self.spares.len().saturating_sub(Run::SPARES));
        }
    }

    fn spares_dialog(&self, run: &Run, context: &Context) -> Dialog {
        let words = context.words;
        let choice = |entry: usize| {
            let name = words.name(run.core.pieces[entry].relic.name);
            button(Keep(entry), name).chosen(self.spares.contains(&entry)).keeping_dialog()
        };
        let buttons = choices(run).into_iter().map(choice).collect();
        let is_empty_handed = choices(run).iter().any(|&entry| entry >= run.first_offer());
        let has_kept_one = self.spares.iter().any(|&entry| entry >= run.first_offer());
        let answers = vec![
            words.cancel_button(),
            words.button(Message::LeaveRoom, Text::GoOn).primary(!is_empty_handed || has_kept_one),
        ];
        let text = words.get(if is_empty_handed { Text::NoneTaken } else { Text::SparesAbout });
        let columns = if context.viewport.is_landscape() { 4 } else { 2 };
        Dialog { columns, answers, ..Dialog::new(words.get(Text::KeepSpares), text, buttons) }
    }
}

impl Scene for Packing {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let Some(run) = run(context) else { return Page::new("", "") };
        let has_offers = run.first_offer() < run.core.pieces.len();
        let mut page =
            run_page(words.get(if has_offers { Text::TakeOne } else { Text::YourCore }), run, words);
        if !context.viewport.is_roomy() {
            page.subtitle = words.format(Text::HealthLeft, &[&run.health, &run.full_health]);
        }
        let more = page.header_button.take();
        let go_on = words.button(Message::GoOn, Text::GoOn).key('g').primary(!has_offers || has_taken(run));
        self.bench.lay_out(&mut page, vec![go_on], "", context);
        page.header_button = more;
        if self.bench.has_complaint() {
            return page;
        }
        let status = self.bench.layout(context).status;
        let note = status.limited(680.0, status.h);
        match self.in_view(&run.core, context) {
            Some(entry) => add_relic_note(&mut page, note, run.core.pieces[entry].relic, words),
            None => {
                let advice = match (self.is_first, has_offers) {
                    (true, _) => Text::TeachRelic,
                    (_, true) => Text::TeachOffers,
                    _ => Text::TeachRepack,
                };
                add_note(&mut page, note, words.get(Text::YourCore), words.get(advice));
            }
        }
        page.status += &format!("\n{}", self.comparison(&run.core, context).in_words(run, words));
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        match prompt.get()? {
            Prompt::Spares => Some(self.spares_dialog(run(context)?, context)),
            Prompt::Result => {
                let buttons = vec![words.close_button().primary(true)];
                let rest = words.format(Text::Rested, &[&run(context)?.health]);
                Some(self.prize.dialog(words.get(Text::GuardianBeaten), vec![rest], buttons, context))
            }
            _ => run_dialog(prompt, context),
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        let Some(run) = run(context) else { return false };
        if let Some(Keep(entry)) = input.message() {
            self.toggle_spare(entry, run.first_offer());
            return true;
        }
        match (input, input.message()) {
            (_, Some(Message::GoOn)) => self.go_on(context),
            (_, Some(Message::LeaveRoom)) => move_on(Command::GoOn(self.spares.clone()), context),
            // A finger cannot hover, so its first tap on a relic only reads it.
            (Input::Chosen(&Action::Cell(cell)), _)
                if context.controls.uses_touch
                    && !self.bench.has_selection()
                    && run.core.entry_on(cell).is_some_and(|entry| self.inspected != Some(entry)) =>
            {
                self.inspected = run.core.entry_on(cell)
            }
            _ => {
                self.inspected = self.bench.dragged_or_selected_entry().or(self.inspected);
                return self.bench.handle(input, context) != Response::Ignored
                    || handle_in_run(input, context);
            }
        }
        true
    }

    fn tick(&mut self, context: &mut Context) {
        self.prize.tick(context);
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let Some(run) = run(context) else { return };
        self.bench.draw(context, canvas);
        let places = self.bench.layout(context);
        let trial = self.bench.trial(context);
        let layout = run.core.layout_of(&trial);
        let in_view = self.in_view(&run.core, context);
        canvas.within(places.framed.view(), |canvas| {
            let slot = trial.iter().position(|placement| Some(placement.entry) == in_view);
            for other in slot.map(|slot| partners(&layout, slot)).unwrap_or_default() {
                core_art::light(layout.laid[other].cells, 1.0, places.board, canvas);
            }
            if let Some(entry) = in_view {
                core_art::draw_paying_sockets(run.core.pieces[entry].relic, &layout, places.board, canvas);
            }
            core_art::draw_counts(&layout, places.board, canvas);
        });
        if let Some(panel) = places.meters {
            self.comparison(&run.core, context).draw(panel, run, context.words, canvas);
        }
    }
}
