//! Choosing the tools that go into Quest. Both the Workshop and Quest's map offer it.

use crate::logic::commands::{Tools, ToolsCommand};
use crate::logic::gems::Tool;
use crate::logic::workshop::{Blueprint, CARRIED};
use crate::scenes::{Action, Context, Dialog, Input, SceneMessage, Target};
use crate::text::Text;
use crate::ui::target;

/// Adds this tool to those that are carried, or removes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Carry(pub Tool);

impl SceneMessage for Carry {}

#[derive(Clone, Copy, Debug, PartialEq)]
struct CarryPrompt;

impl SceneMessage for CarryPrompt {}

fn crafted(context: &Context) -> impl Iterator<Item = Blueprint> {
    Blueprint::all().filter(|&blueprint| context.profile().workshop.packing(blueprint).crafted)
}

/// The button that opens the dialog. There is none until the player has more tools than can be carried.
pub fn button(context: &Context) -> Option<Target> {
    if crafted(context).count() <= CARRIED {
        return None;
    }
    Some(context.words.button(Action::show(CarryPrompt), Text::ToolsToCarry).key('t'))
}

pub fn dialog(context: &Context) -> Dialog {
    let words = context.words;
    let choice = |Blueprint(tool)| {
        let is_carried = context.profile().workshop.carried.contains(&tool);
        target::button(Carry(tool), words.tool(tool)).chosen(is_carried).keeping_dialog()
    };
    let buttons = crafted(context).map(choice).collect();
    let answers = vec![words.close_button().primary(true)];
    Dialog {
        columns: 3,
        answers,
        ..Dialog::new(words.get(Text::ToolsToCarry), words.get(Text::CarryAbout), buttons)
    }
}

/// Returns whether `input` was a choice of tool.
pub fn handle(input: Input, context: &mut Context) -> bool {
    let Some(Carry(tool)) = input.message() else { return false };
    context.player.send(Tools, ToolsCommand::Toggle(tool)).is_ok()
}
