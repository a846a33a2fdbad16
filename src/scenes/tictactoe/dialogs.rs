//! The dialogs of a game: its result, its More menu, and the list of its variations.

use super::analysis::can_analyse;
use super::play::{Message, Play, Prompt};
use super::{kept_game, side_name};
use crate::logic::tictactoe::record::FileFormat;
use crate::logic::tictactoe::{Arena, Game, KeptGame, Side, Transcript};
use crate::scenes::{Action, Context, Dialog, Route};
use crate::text::Text;
use crate::ui::art::stones::coordinate;
use crate::ui::target::button;

impl Play {
    pub(super) fn dialog_for(&self, prompt: Prompt, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let kept = kept_game(context)?;
        let warn = |confirm| words.question(Text::PlayWithHelp, words.get(Text::AidWarning), confirm);
        Some(match prompt {
            Prompt::ConfirmUndo => warn(words.button(Message::Undo, Text::Undo)),
            Prompt::ConfirmCoach => warn(words.button(Message::ToggleCoach, Text::Coach)),
            Prompt::Result => self.result_dialog(kept.shown(), context),
            Prompt::More => more_dialog(kept, context),
            Prompt::Variations => variations_dialog(kept, context),
        })
    }

    /// Shows the fragment that the game has won, and offers the next opponent on the ladder if there is one.
    fn result_dialog(&self, game: &Game, context: &Context) -> Dialog {
        let words = context.words;
        let next_setup = game.setup.one_rung_up();
        let mut buttons = vec![
            words.button(Action::Open(Route::Workshop), Text::Workshop),
            words.close_button().primary(next_setup.is_none()),
        ];
        if let Some(setup) = next_setup {
            let label = words.format(Text::PlayAgainst, &[&side_name(setup, Side::Guest, words)]);
            buttons.push(button(Message::NextOpponent, label).primary(true));
        }
        let dialog = self.prize.dialog(&self.status(game, context), Vec::new(), buttons, context);
        dialog.on(self.layout(context).players)
    }
}

fn more_dialog(kept: &KeptGame, context: &Context) -> Dialog {
    let words = context.words;
    let game = kept.shown();
    let transcript = Transcript::of(game);
    let has_moves = !game.moves.is_empty();
    let copy = |text, label| words.button(Action::Copy(text), label).enabled(has_moves);
    let mut buttons = vec![copy(transcript.move_string(), Text::CopyMoves)];
    if let Some(address) = &context.device.address {
        buttons.push(copy(format!("{address}#{}", transcript.tagged()), Text::CopyLink));
    }
    if game.setup.arena == Arena::Large {
        for format in [FileFormat::Piskvork, FileFormat::Sgf] {
            let label = words.format(Text::SaveAs, &[&format.extension()]);
            buttons.push(button(Message::Export(format), label).enabled(has_moves));
        }
    }
    if can_analyse(game) {
        buttons.push(words.button(Message::Analyse, Text::Analysis));
    }
    if !kept.variations.is_empty() {
        buttons.push(words.button(Action::show(Prompt::Variations), Text::Variations));
    }
    buttons.extend([words.button(Action::Paste, Text::PasteGame), words.close_button()]);
    let columns = if context.viewport.is_landscape() { 3 } else { 2 };
    Dialog { columns, ..Dialog::new(words.get(Text::SendGame), words.get(Text::SendGameAbout), buttons) }
}

/// Each variation is named after its first move that the game does not have, such as "14. H8".
fn variations_dialog(kept: &KeptGame, context: &Context) -> Dialog {
    let words = context.words;
    let mut buttons = Vec::new();
    for (index, variation) in kept.variations.iter().enumerate() {
        let shared = kept.shared_moves(variation);
        let first_move = variation.moves.get(shared).map(|&at| coordinate(at, variation.board().bounds()));
        let label = format!("{}. {}", shared + 1, first_move.as_deref().unwrap_or("…"));
        buttons.push(button(Message::Show(Some(index)), label).chosen(kept.shown_variation == Some(index)));
    }
    buttons.push(words.close_button());
    Dialog { columns: buttons.len().min(3), ..Dialog::new(words.get(Text::Variations), "", buttons) }
}
