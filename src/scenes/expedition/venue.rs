//! What the screens for fighting and packing do differently in a run, in the first fight and in the daily forge.

use super::{Message, fight, handle_in_run, move_on, packing, run, run_page};
use crate::logic::commands::{Expedition, ExpeditionCommand, Venue};
use crate::logic::expedition::{Command, Phase};
use crate::logic::forge::Forge;
use crate::scenes::{Context, Input, Page, Route, Scene};
use crate::text::Text;
use crate::ui::place::Place;

/// Whether Expedition should begin with the first fight, or go on with it.
pub fn is_first_fight_due(context: &Context) -> bool {
    let progress = &context.profile().expedition;
    let is_new = context.player.save().offers_first_fight && progress.run.is_none();
    is_new || (progress.first_fight.is_some() && progress.under_way().is_none())
}

pub fn open_first_fight(context: &mut Context) -> Option<Box<dyn Scene>> {
    context.player.send(Expedition, ExpeditionCommand::OpenFirstFight).ok();
    open_bout(Venue::FirstFight, context)
}

/// The scene for the phase that a bout is in. A forge that is over has none.
pub fn open_bout(venue: Venue, context: &mut Context) -> Option<Box<dyn Scene>> {
    let bout = venue.bout(context.profile())?;
    if bout.is_over() && venue != Venue::FirstFight {
        return None;
    }
    Some(match bout.phase {
        Phase::Packing => Box::new(packing::Packing::new(venue, context)?),
        Phase::Digging | Phase::Striking => Box::new(fight::Fighting::new(venue, context)?),
    })
}

/// The page that a screen at `venue` starts from. Only a run uses `title`.
pub fn page_at(venue: Venue, title: &str, context: &Context) -> Page {
    let words = context.words;
    match (venue, run(context)) {
        (Venue::Run, Some(run)) => run_page(title, run, words),
        (Venue::Forge(forge), _) => {
            let phase = words.get(match venue.bout(context.profile()).map(|bout| bout.phase) {
                Some(Phase::Digging) => Text::PhaseDig,
                Some(Phase::Packing) => Text::PhasePack,
                _ => Text::PhaseStrike,
            });
            let later = context.profile().today.forges.get(forge).and_then(|attempt| attempt.later.as_ref());
            let mut page = forge_page(forge, context);
            page.subtitle = match later {
                Some(later) if later.is_by_bot => format!("{} · {phase}", words.get(Text::TheBot)),
                Some(_) => format!("{} · {phase}", words.get(Text::Practice)),
                None => phase.into(),
            };
            page
        }
        _ => Page {
            place: Place::MOSS,
            header_button: Some(words.button(Message::Abandon, Text::Skip).key('s')),
            ..Page::new(words.get(Text::Expedition), "")
        },
    }
}

/// The page that every screen of a forge starts from.
pub fn forge_page(forge: Forge, context: &Context) -> Page {
    let words = context.words;
    let title = match forge.day() == context.device.today {
        true => words.get(Text::TodaysForge).into(),
        false => words.format(Text::ForgeNumber, &[&forge.number()]),
    };
    Page { place: Place::ICE, help: words.get(Text::ForgeHelp), ..Page::new(title, words.date(forge.day())) }
}

/// Sends a command that ends this stage or phase, and shows what follows.
pub fn move_on_at(venue: Venue, command: Command, context: &mut Context) {
    if venue == Venue::Run {
        return move_on(command, context);
    }
    context.player.send(venue, command).ok();
    // The route of a bout opens whichever phase it is in. The first fight is gone once it has led into a run.
    let route = if venue.bout(context.profile()).is_some() { context.stack.top_route() } else { Route::Run };
    context.stack.switch(route);
}

/// Carries out a [`Message`]. Returns whether `input` was one.
pub fn handle_at(venue: Venue, input: Input, context: &mut Context) -> bool {
    match input.message() {
        Some(Message::GoOn) => move_on_at(venue, Command::GoOn, context),
        Some(Message::Abandon) => move_on_at(venue, Command::Abandon, context),
        _ => return handle_in_run(input, context),
    }
    true
}
