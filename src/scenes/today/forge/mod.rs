//! The screens before and after a daily forge. The forge itself is played on Expedition's screens.

mod briefing;
mod result;

use crate::logic::commands::{Forges, ForgesCommand, Venue};
use crate::logic::forge::{Attempt, Forge, Par, find_par};
use crate::logic::search::Search;
use crate::logic::today::Challenge;
use crate::scenes::expedition::open_bout;
use crate::scenes::{Context, Input, Route, Scene, SceneMessage};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    Play,
    Watch,
}

impl SceneMessage for Message {}

/// The scene for wherever the player has got to in the attempt that counts.
pub fn open_forge(forge: Forge, context: &mut Context) -> Option<Box<dyn Scene>> {
    let today = &context.profile().today;
    if let Some(outcome) = today.outcome(forge.day(), Challenge::Forge) {
        Some(Box::new(result::ForgeResult::new(forge, outcome, context)))
    } else if today.forges.get(forge).is_some_and(Attempt::is_under_way) {
        open_bout(Venue::Forge(forge), context)
    } else if forge.is_open(context.device.today) {
        Some(Box::new(briefing::Briefing::new(forge, context)))
    } else {
        None
    }
}

/// Finds a forge's par, which the bot has to play for unless an attempt has stored it.
struct ParFinder {
    par: Option<Par>,
    search: Option<Search<Par>>,
    /// What the player has asked for. It waits until the par is known, so that no button is ever dead.
    request: Option<Message>,
}

impl ParFinder {
    fn new(forge: Forge, context: &Context) -> ParFinder {
        let par = context.profile().today.forges.get(forge).map(Par::of);
        let search = par.is_none().then(|| Search::new(async move |meter| find_par(meter, forge).await));
        ParFinder { par, search, request: None }
    }

    /// The par as a number, or as dots while the bot is still playing.
    fn in_words(&self) -> String {
        self.par.map_or("…".into(), |par| par.damage().to_string())
    }

    /// Returns whether `input` was a request to play or to watch.
    fn take_request(&mut self, input: Input) -> bool {
        let Some(request) = input.message() else { return false };
        self.request = Some(request);
        true
    }

    fn tick(&mut self, context: &mut Context) {
        self.par = context.thinking.advance(&mut self.search).or(self.par);
        let Some(par) = self.par else { return };
        let command = match self.request.take() {
            Some(Message::Play) => ForgesCommand::Play(par),
            Some(Message::Watch) => ForgesCommand::Watch(par),
            None => return,
        };
        context.player.send(Forges, command).ok();
        let forge = par.forge();
        if context.profile().today.forges.get(forge).is_some_and(Attempt::is_under_way) {
            context.stack.switch(Route::Forge(forge));
        } else {
            context.stack.open(Route::ForgeAgain(forge));
        }
    }
}
