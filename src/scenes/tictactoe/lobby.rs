//! The choices before a game.

use super::{arena_name, setup_name, side_name};
use crate::logic::commands::TicTacToe;
use crate::logic::tictactoe::{Arena, Command, Setup, Side, Strength, Tally};
use crate::scenes::action::SetupChoice;
use crate::scenes::{Action, Context, Dialog, DialogId, Input, Page, Question, Route, Scene, form};
use crate::text::Text;
use crate::ui::place::Place;
use crate::ui::target::button;

pub struct Lobby;

/// A line for each board and opponent that has been played.
fn record(context: &Context) -> String {
    let mut lines = Vec::new();
    for arena in Arena::ALL {
        let mut setups = Strength::ALL.map(|strength| Setup { arena, strength, ..Setup::default() }).to_vec();
        setups.push(Setup { arena, against_computer: false, ..Setup::default() });
        for setup in setups {
            let tally = context.profile().tictactoe.tally(setup);
            if tally != Tally::default() {
                let words = context.words;
                let results = if setup.against_computer {
                    words.tally(tally)
                } else {
                    words.format(Text::TwoPlayerTally, &[&tally.won, &tally.drawn, &tally.lost])
                };
                lines.push(words.format(Text::NamedValue, &[&setup_name(setup, context), &results]));
            }
        }
    }
    lines.join("\n")
}

impl Scene for Lobby {
    fn page(&self, context: &Context) -> Page {
        let progress = &context.profile().tictactoe;
        let setup = progress.setup;
        let mut page = Page::new(
            context.words.get(Text::TicTacToe),
            context.words.format(Text::InALine, &[&setup.arena.empty_board().line()]),
        );
        page.help = context.words.get(Text::TicTacToeHelp);
        page.place = Place::MOSS;
        let arena = |arena| {
            button(Action::Setup(SetupChoice::Arena(arena)), arena_name(arena)).chosen(setup.arena == arena)
        };
        let opponent = |(is_computer, label)| {
            context
                .words
                .button(Action::Setup(SetupChoice::AgainstComputer(is_computer)), label)
                .chosen(setup.against_computer == is_computer)
        };
        let strength = |strength| {
            let choice = button(
                Action::Setup(SetupChoice::Strength(strength)),
                context.words.strength(strength, setup.arena),
            );
            choice
                .chosen(setup.against_computer && setup.strength == strength)
                .enabled(setup.against_computer)
        };
        let starter = |side| {
            context
                .words
                .button(Action::Setup(SetupChoice::Starter(side)), side_name(setup, side))
                .chosen(setup.starter == side)
        };
        let mut actions =
            vec![context.words.button(Action::Record, Text::Record).enabled(!record(context).is_empty())];
        if progress.is_under_way() {
            actions.push(context.words.button(Action::Open(Route::TicTacToe), Text::Continue).primary(true));
        }
        actions.push(context.words.button(Action::NewGame, Text::Start).primary(!progress.is_under_way()));
        let rows = vec![
            (Some(Text::Board), Arena::ALL.map(arena).into()),
            (Some(Text::Opponent), [(true, Text::Computer), (false, Text::TwoPlayers)].map(opponent).into()),
            (Some(Text::ComputerLevel), Strength::ALL.map(strength).into()),
            (Some(Text::WhoStarts), [Side::Host, Side::Guest].map(starter).into()),
            (None, actions),
        ];
        form::lay_out(&mut page, rows, context);
        page
    }

    fn dialog(&self, _: DialogId, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let confirm = words.button(Action::Confirm(Question::NewGame), Text::NewGame);
        Some(words.question(Text::RestartGame, words.get(Text::RestartWarning), confirm))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        let is_under_way = context.profile().tictactoe.is_under_way();
        if is_under_way && matches!(input, Input::Returned) {
            context.controls.next_focus = Some(Action::Open(Route::TicTacToe));
        }
        let Input::Chosen(action) = input else { return false };
        let mut setup = context.profile().tictactoe.setup;
        match action {
            Action::Setup(choice) => {
                match choice {
                    SetupChoice::Arena(arena) => setup.arena = arena,
                    SetupChoice::AgainstComputer(is_computer) => setup.against_computer = is_computer,
                    SetupChoice::Strength(strength) => setup.strength = strength,
                    SetupChoice::Starter(side) => setup.starter = side,
                }
                context.player.send(TicTacToe, Command::Choose(setup)).ok();
            }
            Action::Record => context.stack.tell(Text::Record, record(context)),
            Action::NewGame if is_under_way => context.stack.show(DialogId::Ask(Question::NewGame)),
            Action::NewGame | Action::Confirm(Question::NewGame) => {
                let seed = context.player.take_seed();
                context.player.send(TicTacToe, Command::Start { setup, seed }).ok();
                context.stack.open(Route::TicTacToe);
            }
            _ => return false,
        }
        true
    }
}
