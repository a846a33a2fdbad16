//! The screen on which one blueprint is filled with fragments.

use super::forging::{Anvil, Forging};
use super::reach::Reach;
use super::rivet_panel::RivetPanel;
use crate::logic::chips::{Command, Stats};
use crate::logic::gems::modes::quest;
use crate::logic::gems::{QUESTS, Rivets};
use crate::logic::workshop::Blueprint;
use crate::scenes::bench::filter::{Choice, Filter};
use crate::scenes::bench::stock::{FilterPrompt, Stock};
use crate::scenes::bench::{self, Bench, Owner, Response};
use crate::scenes::{
    Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage, spotlight,
};
use crate::text::Text;
use crate::ui::art::chips::Card;
use crate::ui::canvas::Canvas;
use crate::ui::sound::Sound;
use crate::ui::target::{Look, button};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Message {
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

pub struct Craft {
    blueprint: Blueprint,
    bench: Bench,
    /// The search for the rivets within reach. The first blueprint has none, because it is a plain puzzle.
    reach: Option<Reach>,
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
            Stock::of_owned(&workshop.stock, Filter::stacked())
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
            reach: workshop.has_crafted().then(|| Reach::search(level.clone(), blueprint.marks())),
            bench: Bench::new(Owner::Blueprint(blueprint), level, stock, context),
            was_crafted: workshop.packing(blueprint).crafted,
            forging: None,
        })
    }

    fn advice(&self, context: &Context) -> String {
        let words = context.words;
        let item = words.tool(self.blueprint.0);
        let is_full = self.bench.position(context).is_full();
        let set = context.profile().workshop.rivets(self.blueprint).iter().count();
        match &self.reach {
            Some(Reach { most: Some(most), .. }) if *most > set => words.format(Text::RivetsInReach, &[most]),
            _ if is_full => words.format(Text::ItemWorks, &[&item]),
            Some(Reach { is_hopeless: true, .. }) => words.get(Text::WinMoreFragments).into(),
            _ => words.format(Text::FillToCraft, &[&item]),
        }
    }

    fn rivet_panel(&self, context: &Context) -> RivetPanel {
        let (totals, in_hand) = self.bench.totals(context);
        RivetPanel {
            blueprint: self.blueprint,
            totals,
            in_hand,
            sorted_by: self.bench.stock().sorting_stat(),
        }
    }

    fn more_dialog(&self, context: &Context) -> Dialog {
        let words = context.words;
        let has_fragments = !self.bench.position(context).placed().is_empty();
        let can_fuse = context.profile().workshop.can_fuse();
        let buttons = vec![
            words.button(bench::Message::Clear, Text::ClearBoard).enabled(has_fragments),
            words.button(Action::Open(Route::Fuse), Text::FuseFragments).enabled(can_fuse),
            words.close_button().primary(true),
        ];
        Dialog::new(words.tool(self.blueprint.0), self.rivet_panel(context).in_words(context), buttons)
    }

    fn crafted_dialog(&self, context: &Context) -> Dialog {
        let words = context.words;
        let tool = self.blueprint.0;
        let level = context.profile().gems.stars.first_unfinished(QUESTS);
        let quest = level.map_or(Route::QuestLevels, |stage| Route::Gems(quest::MODE.on(stage)));
        let try_it = words.button(Action::Switch(quest), Text::TryInQuest).primary(true);
        let rivets = context.profile().workshop.rivets(self.blueprint);
        let text = format!("{}\n{}", words.tool_use(tool, rivets), words.get(Text::KeepItFull));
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
        let title = format!("{} · {}", words.get(Text::Workshop), words.tool(tool));
        let mut page = Page::new(title, words.tool_use(tool, Rivets::default()));
        page.help = words.get(Text::WorkshopHelp);
        if context.stack.shows(Prompt::Crafted) {
            page.scenery = Some(self.anvil(context).scenery(context.viewport.size));
            page.overlay = Some(self.bench.overlay(context));
            return page;
        }
        let mut buttons = Vec::new();
        if self.reach.is_some() {
            buttons.push(words.more_button(Prompt::More));
        }
        self.bench.lay_out(&mut page, buttons, &self.advice(context), context);
        if let Some(panel) = self.bench.layout(context).meters {
            // The scene draws the panel, so its button has no look of its own.
            let sort = button(Choice::NextStatOnTop, self.rivet_panel(context).in_words(context));
            page.add(sort.picture(|_, _| {}).look(Look::Bare).repeatable().at(panel));
        }
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        if let Some(FilterPrompt) = prompt.get() {
            return self.bench.filter_dialog(context);
        }
        match prompt.get()? {
            Prompt::More => Some(self.more_dialog(context)),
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
        let blueprint = self.blueprint;
        let rivet_count = |context: &Context| context.profile().workshop.rivets(blueprint).iter().count();
        let rivets_before = rivet_count(context);
        let response = match (self.bench.handle(input, context), input) {
            (Response::Ignored, Input::Chosen(action)) => self.handle_action(action, context),
            (response, _) => response,
        };
        if self.reach.is_some() && rivet_count(context) > rivets_before {
            context.feedback.play(Sound::Star(2));
        }
        if response == Response::Filled && !self.was_crafted {
            self.was_crafted = true;
            self.forging = Some(Forging::begin(self.blueprint, &mut context.clock));
            context.stack.show(Prompt::Crafted);
        }
        response != Response::Ignored
    }

    fn tick(&mut self, context: &mut Context) {
        self.bench.tick(context);
        if let Some(reach) = &mut self.reach {
            reach.tick(context);
        }
        if !context.stack.shows(Prompt::Crafted) {
            self.forging = None;
        }
        if let Some(mut forging) = self.forging.take() {
            forging.tick(self.anvil(context), context);
            self.forging = Some(forging);
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        if let Some(forging) = &self.forging {
            return forging.draw(&self.bench, self.anvil(context), context, canvas);
        }
        self.bench.draw(context, canvas);
        if let Some(panel) = self.bench.layout(context).meters {
            self.rivet_panel(context).draw(panel, context, canvas);
        }
    }
}
