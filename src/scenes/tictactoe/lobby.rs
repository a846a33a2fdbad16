//! The choices before a game.

use super::{arena_name, setup_name, side_name};
use crate::logic::tictactoe::{Arena, Setup, Side, Strength, Tally};
use crate::scenes::{Context, Route, Scene, form};
use crate::text::Text;
use crate::ui::page::{Page, button};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Arena(Arena),
    AgainstComputer(bool),
    Strength(Strength),
    Starter(Side),
    Record,
    Continue,
    Start,
}

pub struct Lobby;

/// A line for each board and opponent that has been played.
fn record(context: &Context) -> String {
    let against =
        |arena, against_computer, strength| Setup { arena, against_computer, strength, ..Setup::default() };
    let opponents = |arena| {
        Strength::ALL.map(|strength| against(arena, true, strength)).into_iter().chain([against(
            arena,
            false,
            Strength::Easy,
        )])
    };
    let tallies = Arena::ALL
        .into_iter()
        .flat_map(opponents)
        .map(|setup| (setup, context.profile().tictactoe.tally(setup)));
    let line = |(setup, tally)| {
        context.format(Text::NamedValue, &[&setup_name(setup, context), &context.language().tally(tally)])
    };
    tallies.filter(|&(_, tally)| tally != Tally::default()).map(line).collect::<Vec<_>>().join("\n")
}

impl Scene for Lobby {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let progress = &context.profile().tictactoe;
        let setup = progress.setup;
        let mut page = Page::new(
            context.text(Text::TicTacToe),
            context.format(Text::InALine, &[&setup.arena.empty_board().line()]),
        );
        page.help = context.text(Text::TicTacToeHelp).into();
        let arena = |arena| button(Action::Arena(arena), arena_name(arena)).chosen(setup.arena == arena);
        let opponent = |(is_computer, label)| {
            context
                .button(Action::AgainstComputer(is_computer), label)
                .chosen(setup.against_computer == is_computer)
        };
        let strength = |strength| {
            let choice =
                button(Action::Strength(strength), context.language().strength(strength, setup.arena));
            choice
                .chosen(setup.against_computer && setup.strength == strength)
                .enabled(setup.against_computer)
        };
        let starter = |side| {
            context.button(Action::Starter(side), side_name(setup, side)).chosen(setup.starter == side)
        };
        let mut actions =
            vec![context.button(Action::Record, Text::Record).enabled(!record(context).is_empty())];
        if progress.is_under_way() {
            actions.push(context.button(Action::Continue, Text::Continue));
        }
        actions.push(context.button(Action::Start, Text::Start).primary(true));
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

    fn act(&mut self, action: Action, context: &mut Context) {
        let setup = &mut context.edit().tictactoe.setup;
        match action {
            Action::Arena(arena) => setup.arena = arena,
            Action::AgainstComputer(is_computer) => setup.against_computer = is_computer,
            Action::Strength(strength) => setup.strength = strength,
            Action::Starter(side) => setup.starter = side,
            Action::Record => context.tell(Text::Record, record(context)),
            Action::Continue => context.go(Route::TicTacToe),
            Action::Start => {
                let (setup, seed) = (*setup, context.edit().take_seed());
                context.edit().tictactoe.start(setup, seed);
                context.go(Route::TicTacToe);
            }
        }
    }

    fn back(&mut self, context: &mut Context) {
        context.go(Route::Menu);
    }
}
