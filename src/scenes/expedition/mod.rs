//! Expedition: setting out, the screen for each stage of a run, and the book.

mod bargaining;
mod book;
pub mod core_art;
mod core_view;
mod demo;
mod ending;
mod fight;
mod lobby;
mod packing;
mod readings;
mod records;
mod sent_run;
mod smithy;
mod tempering;
mod trail;
mod venue;
mod work_layout;

pub use book::Book;
pub use core_view::CoreView;
pub use lobby::Lobby;
pub use readings::add_note;
pub use records::Records;
pub use sent_run::SentRun;
pub use tempering::TemperScreen;
pub use trail::Trail;
pub use venue::{forge_page, is_first_fight_due, open_bout, open_first_fight};
#[cfg(any(test, feature = "internals"))]
pub use {
    bargaining::Choice as BargainChoice, book::OpenEntry, fight::TakeStriker, fight::Topic,
    lobby::Message as LobbyMessage, records::Message as RecordMessage, smithy::Buy, smithy::Job,
    smithy::PickWare, tempering::Message as TemperMessage, trail::ChooseRoom,
};

use crate::logic::commands::Venue;
use crate::logic::expedition::{Command, DEPTHS, Event, Foe, Refusal, Run, STEPS, Setup, Stage};
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage};
use crate::text::{Text, Words};
use crate::ui::art::Icon;
use crate::ui::place::Place;

/// The messages that every screen of a run understands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    /// Ends the stage, and goes on to the next.
    GoOn,
    Abandon,
    CopyCode,
    QuickFights(bool),
}

impl SceneMessage for Message {}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Prompt {
    More,
    ConfirmAbandon,
    /// Asks before going on loses something: picks, relics, bargains or a visit to the smithy.
    ConfirmGoOn,
    /// The Workshop fragment that a guardian has paid.
    Prize,
}

impl SceneMessage for Prompt {}

const PLACES: [Place; DEPTHS as usize] = [Place::GROTTO, Place::GEODE, Place::MAGMA];

/// The scene for the stage that the run is at.
pub fn open_run(context: &mut Context) -> Option<Box<dyn Scene>> {
    Some(match run(context)?.stage {
        Stage::Packing { .. } => Box::new(packing::Packing::new(Venue::Run, context)?),
        Stage::Choosing => Box::new(Trail::new(true, context)?),
        Stage::Fight(_) => Box::new(fight::Fighting::new(Venue::Run, context)?),
        Stage::Smithy => Box::new(smithy::Smithy::new(run(context)?)),
        Stage::Bargain => Box::new(bargaining::Bargaining::default()),
        Stage::Ended { .. } => Box::new(ending::Ending::new(context)),
    })
}

fn run(context: &Context) -> Option<&Run> {
    context.profile().expedition.run.as_ref()
}

fn send(command: Command, context: &mut Context) -> Result<Vec<Event>, Refusal> {
    context.player.send(Venue::Run, command)
}

/// Sends a command that ends this stage, and shows the next. A rest on the way is told in passing.
fn move_on(command: Command, context: &mut Context) {
    let Ok(events) = send(command, context) else { return };
    context.stack.switch(Route::Run);
    for event in events {
        if let Event::Healed(healed) = event {
            context.toast(context.words.format(Text::Rested, &[&healed]));
        }
    }
}

/// Where the run has got to, such as "Depth 2 · 3/5" for the third of five rooms.
pub fn whereabouts(run: &Run, words: Words) -> String {
    match run.path.len() {
        0 => words.format(Text::DepthOf, &[&(run.depth + 1), &DEPTHS]),
        room => words.format(Text::DepthAndRoom, &[&(run.depth + 1), &room, &(STEPS + 1)]),
    }
}

/// The page that every screen of a run starts from.
fn run_page(title: &str, run: &Run, words: Words) -> Page {
    let mut page = Page::new(title, whereabouts(run, words));
    page.place = PLACES[run.depth as usize];
    page.help = words.get(Text::ExpeditionHelp);
    page.header_button = Some(words.more_button(Prompt::More).icon_only(Icon::More));
    page
}

/// The dialogs that every screen of a run has.
fn run_dialog(prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
    let words = context.words;
    match prompt.get()? {
        Prompt::More => {
            let is_quick = context.player.settings().quick_fights;
            let buttons = vec![
                words.button(Action::Open(Route::RunMap), Text::Map),
                words.button(Action::Open(Route::RunCore), Text::Core),
                words.button(Action::Open(Route::Book), Text::Book),
                words.button(Message::CopyCode, Text::CopyCode),
                words.switch(Message::QuickFights, Text::QuickFights, is_quick).keeping_dialog(),
                words.button(Action::show(Prompt::ConfirmAbandon), Text::Abandon),
                words.close_button().primary(true),
            ];
            Some(Dialog::new(words.get(Text::Expedition), whereabouts(run(context)?, words), buttons))
        }
        Prompt::ConfirmAbandon => {
            let confirm = words.button(Message::Abandon, Text::Abandon);
            Some(words.question(Text::AbandonRun, words.get(Text::AbandonWarning), confirm))
        }
        _ => None,
    }
}

/// Carries out a [`Message`]. Returns whether `input` was one.
fn handle_in_run(input: Input, context: &mut Context) -> bool {
    match input.message() {
        Some(Message::QuickFights(is_on)) => context.player.edit_settings().quick_fights = is_on,
        Some(Message::Abandon) => move_on(Command::Abandon, context),
        Some(Message::GoOn) => move_on(Command::GoOn, context),
        Some(Message::CopyCode) => {
            if let Some(run) = run(context) {
                copy_code(run.setup, context);
            }
        }
        None => return false,
    }
    true
}

/// Copies a run's code. In a browser it is copied as a link.
fn copy_code(setup: Setup, context: &mut Context) {
    let code = setup.to_code();
    let link = context.device.address.as_ref().map(|address| format!("{address}#{code}"));
    context.feedback.copy(link.unwrap_or(code));
}

/// The id of the guardian that waits at the end of this depth. With no run under way, it is the first one's.
pub fn next_guardian(context: &Context) -> &'static str {
    let waiting = context.profile().expedition.under_way().map(|run| run.map.guardian.foe);
    waiting.or(Foe::all().iter().find(|foe| foe.is_guardian())).map_or("", |foe| foe.id)
}
