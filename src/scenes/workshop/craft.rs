//! The screen on which one blueprint is filled with fragments.

use super::forging::{Anvil, Forging};
use crate::logic::chips::{Command, Stats};
use crate::logic::gems::QUESTS;
use crate::logic::gems::modes::quest;
use crate::logic::workshop::Blueprint;
use crate::scenes::bench::filter::Filter;
use crate::scenes::bench::stock::{FilterPrompt, Stock};
use crate::scenes::bench::{self, Bench, Best, Owner, Response};
use crate::scenes::{
    Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage, spotlight,
};
use crate::text::Text;
use crate::ui::art::chips::Card;
use crate::ui::canvas::Canvas;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Message {
    StopSearch,
    /// Leaves the board as it is, and opens this screen. With `None`, it goes back instead.
    Leave(Option<Route>),
    /// Restores the board to when it was last full, and then leaves as [`Message::Leave`] does.
    RestoreAndLeave(Option<Route>),
}

impl SceneMessage for Message {}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Prompt {
    More,
    Crafted,
    /// Asks whether to restore the board before leaving it.
    OfferRestore(Option<Route>),
}

impl SceneMessage for Prompt {}

/// With more spare fragments than this, a new blueprint starts by listing only one of each shape. Copies would
/// only get in the way of finding a first filling.
const MANY_SPARES: usize = 16;

pub struct Craft {
    blueprint: Blueprint,
    bench: Bench,
    was_crafted: bool,
    forging: Option<Forging>,
}

impl Craft {
    pub fn new(blueprint: Blueprint, context: &Context) -> Option<Craft> {
        let workshop = &context.profile().workshop;
        if !workshop.is_open(blueprint) {
            return None;
        }
        let mut level = workshop.level(blueprint);
        let stock = if workshop.has_crafted() {
            let has_many_spares = workshop.spare_count() > MANY_SPARES;
            let is_new = !workshop.packing(blueprint).crafted;
            let filter =
                if is_new && has_many_spares { Filter::one_of_each_shape() } else { Filter::default() };
            Stock::of_owned(&workshop.stock, filter)
        } else {
            // The first board is shown as a plain puzzle. Stats mean nothing until the player has a tool.
            for entry in &mut level.stock {
                entry.stats = Stats::default();
            }
            let plain = |owned| Card { stats: Stats::default(), rarity: None, ..Card::owned(owned) };
            Stock::of_cards(workshop.stock.iter().map(plain).collect())
        };
        Some(Craft {
            blueprint,
            bench: Bench::new(Owner::Blueprint(blueprint), level, stock, context),
            was_crafted: workshop.packing(blueprint).crafted,
            forging: None,
        })
    }

    fn advice(&self, context: &Context) -> String {
        let item = context.words.tool(self.blueprint.0);
        let is_hopeless =
            self.bench.best.as_ref().is_some_and(|best| !best.is_searching() && best.filling().is_none());
        if self.bench.position(context).is_full() {
            context.words.format(Text::ItemWorks, &[&item])
        } else if is_hopeless {
            context.words.get(Text::WinMoreFragments).into()
        } else {
            context.words.format(Text::FillToCraft, &[&item])
        }
    }

    fn more_dialog(&self, best: &Best, context: &Context) -> Dialog {
        let words = context.words;
        let has_fragments = !self.bench.position(context).placed().is_empty();
        let can_fuse = context.profile().workshop.can_fuse();
        let mut buttons = vec![
            words.button(bench::Message::Clear, Text::ClearBoard).enabled(has_fragments),
            words.button(Action::Open(Route::Fuse), Text::FuseFragments).enabled(can_fuse),
        ];
        if best.is_searching() {
            buttons.push(words.button(Message::StopSearch, Text::StopSearch));
        }
        buttons.push(words.close_button().primary(true));
        Dialog::new(words.tool(self.blueprint.0), best.words(context), buttons)
    }

    fn crafted_dialog(&self, context: &Context) -> Dialog {
        let words = context.words;
        let tool = self.blueprint.0;
        let level = context.profile().gems.stars.first_unfinished(QUESTS);
        let quest = level.map_or(Route::QuestLevels, |stage| Route::Gems(quest::MODE.on(stage)));
        let try_it = words.button(Action::Switch(quest), Text::TryInQuest).primary(true);
        let text = format!("{}\n{}", words.tool_use(tool), words.get(Text::KeepItFull));
        let is_hammering = self.forging.as_ref().is_some_and(|forging| forging.is_hammering(&context.clock));
        let title = if is_hammering { Text::ForgingItem } else { Text::ItemCrafted };
        Dialog::new(words.format(title, &[&words.tool(tool)]), text, vec![words.close_button(), try_it])
            .on(spotlight::dialog_rect(context.viewport))
    }

    fn anvil(&self, context: &Context) -> Anvil {
        Anvil::within(spotlight::room(&self.crafted_dialog(context), context.viewport))
    }

    fn handle_action(&mut self, action: &Action, context: &mut Context) -> Response {
        let workshop = &context.profile().workshop;
        let can_restore = workshop.can_restore(self.blueprint);
        match (action, action.message()) {
            (Action::Back, _) if can_restore => context.stack.show(Prompt::OfferRestore(None)),
            (&Action::Open(route), _) if can_restore => context.stack.show(Prompt::OfferRestore(Some(route))),
            (_, Some(Message::StopSearch)) => {
                if let Some(best) = &mut self.bench.best {
                    best.stop();
                }
            }
            (_, Some(Message::Leave(onward))) => leave(onward, context),
            (_, Some(Message::RestoreAndLeave(onward))) => {
                let last_full = workshop.packing(self.blueprint).last_full.clone();
                self.bench.send(Command::Arrange(last_full), context);
                leave(onward, context);
            }
            _ => return Response::Ignored,
        }
        Response::Used
    }
}

fn leave(onward: Option<Route>, context: &mut Context) {
    match onward {
        Some(route) => context.stack.open(route),
        None => context.stack.back(),
    }
}

impl Scene for Craft {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let tool = self.blueprint.0;
        let mut page =
            Page::new(format!("{} · {}", words.get(Text::Workshop), words.tool(tool)), words.tool_use(tool));
        page.help = words.get(Text::WorkshopHelp);
        if context.stack.shows(Prompt::Crafted) {
            page.scenery = Some(self.anvil(context).scenery(context.viewport.size));
            page.overlay = Some(self.bench.overlay(context));
            return page;
        }
        let mut buttons = Vec::new();
        if self.bench.best.is_some() {
            buttons.push(words.more_button(Prompt::More));
        }
        self.bench.lay_out(&mut page, buttons, &self.advice(context), context);
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        if let Some(FilterPrompt) = prompt.get() {
            return self.bench.filter_dialog(context);
        }
        match prompt.get()? {
            Prompt::More => Some(self.more_dialog(self.bench.best.as_ref()?, context)),
            Prompt::Crafted => Some(self.crafted_dialog(context)),
            Prompt::OfferRestore(onward) => {
                let buttons = vec![
                    words.button(Message::Leave(onward), Text::LeaveAsIs),
                    words.button(Message::RestoreAndLeave(onward), Text::Restore).primary(true),
                ];
                let text = words.format(Text::OfferRestore, &[&words.tool(self.blueprint.0)]);
                Some(Dialog::new(words.get(Text::BoardUnfinished), text, buttons))
            }
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        let response = match (self.bench.handle(input, context), input) {
            (Response::Ignored, Input::Chosen(action)) => self.handle_action(action, context),
            (response, _) => response,
        };
        if response == Response::Filled && !self.was_crafted {
            self.was_crafted = true;
            self.forging = Some(Forging::begin(self.blueprint, &mut context.clock));
            context.stack.show(Prompt::Crafted);
        }
        response != Response::Ignored
    }

    fn tick(&mut self, context: &mut Context) {
        self.bench.tick(context);
        if !context.stack.shows(Prompt::Crafted) {
            self.forging = None;
        }
        if let Some(mut forging) = self.forging.take() {
            forging.tick(self.anvil(context), context);
            self.forging = Some(forging);
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        match &self.forging {
            Some(forging) => forging.draw(&self.bench, self.anvil(context), context, canvas),
            None => self.bench.draw(context, canvas),
        }
    }
}
