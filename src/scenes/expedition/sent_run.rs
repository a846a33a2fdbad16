//! Asks before starting a run whose set-up is given: a friend's, the day's, or one that is played again.

use crate::logic::commands::{Expedition, ExpeditionCommand};
use crate::logic::expedition::{Design, Setup};
use crate::scenes::{AnyMessage, Context, Dialog, Input, Route, SceneMessage};
use crate::text::Text;

/// Offers this run. It also names the dialog that offers it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SentRun(pub Setup);

impl SceneMessage for SentRun {}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Start(Setup);

impl SceneMessage for Start {}

pub fn dialog(prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
    let words = context.words;
    let SentRun(setup) = prompt.get()?;
    let core = words.name(Design::all()[setup.design].name);
    let [first, second] = setup.starting_relics().map(|relic| words.name(relic.name));
    let text = words.format(Text::SentRunAbout, &[&setup.rank, &core, &first, &second]);
    let confirm = words.button(Start(setup), Text::GoDown);
    if context.profile().expedition.under_way().is_some() {
        let warning = format!("{text}\n{}", words.get(Text::ReplacesRun));
        return Some(words.question(Text::PlaySentRun, &warning, confirm));
    }
    Some(Dialog::new(words.get(Text::PlaySentRun), text, vec![words.cancel_button(), confirm.primary(true)]))
}

/// Returns whether `input` offered such a run or started it.
pub fn handle(input: Input, context: &mut Context) -> bool {
    if let Some(SentRun(setup)) = input.message() {
        context.stack.show(SentRun(setup));
    } else if let Some(Start(setup)) = input.message() {
        context.player.send(Expedition, ExpeditionCommand::StartShared(setup)).ok();
        context.stack.open(Route::Run);
    } else {
        return false;
    }
    true
}
