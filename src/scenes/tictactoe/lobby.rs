//! The lobby, where the board, the opponent and the rules are chosen before a game.

use super::ladder::opponent_button;
use super::{arena_name, rule_in_words, setup_name, side_name};
use crate::logic::commands::TicTacToe;
use crate::logic::tictactoe::{Arena, Command, Progress, Setup, Side, Strength, Tally, Transcript};
use crate::scenes::form::{self, Row};
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage};
use crate::text::{Text, Words};
use crate::ui::art::Icon;
use crate::ui::place::Place;
use crate::ui::target::button;

/// One change to the set-up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetupChoice {
    Arena(Arena),
    AgainstComputer(bool),
    Strength(Strength),
    Starter(Side),
    Exact(bool),
    EvenOpening(bool),
}

impl SceneMessage for SetupChoice {}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Message {
    Start,
    /// The answers to [`Prompt::SentBefore`].
    ContinueSentGame,
    AddSentGame,
    ShowRecord,
}

impl SceneMessage for Message {}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Prompt {
    More,
    /// A link that was opened before has come again, and its game has gone on since. Most games begin on the
    /// same cell, so it may also be the start of another.
    SentBefore,
}

impl SceneMessage for Prompt {}

/// Asks the lobby to open a game that was pasted or sent as a link.
#[derive(Clone, Debug, PartialEq)]
pub struct SentGame(pub Transcript);

impl SceneMessage for SentGame {}

#[derive(Default)]
pub struct Lobby {
    /// A game that was sent, kept while the player is asked what to do with it.
    sent: Option<Transcript>,
}

/// The player's record as text, with a line for each board and opponent that has been played.
fn record(context: &Context) -> String {
    let mut lines = Vec::new();
    for arena in Arena::ALL {
        let mut setups: Vec<Setup> =
            Strength::all().map(|strength| Setup { arena, strength, ..Setup::default() }).collect();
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

fn choice_rows(setup: Setup, words: Words) -> Vec<Row> {
    let choice = |choice: SetupChoice, label: &str, is_chosen| button(choice, label).chosen(is_chosen);
    let arena = |arena| choice(SetupChoice::Arena(arena), &arena_name(arena), setup.arena == arena);
    let opponent = |is_computer, label| {
        choice(
            SetupChoice::AgainstComputer(is_computer),
            words.get(label),
            setup.against_computer == is_computer,
        )
    };
    let strength = |strength| {
        let is_chosen = setup.against_computer && setup.strength == strength;
        choice(SetupChoice::Strength(strength), words.strength(strength, setup.arena), is_chosen)
            .enabled(setup.against_computer)
    };
    let starter =
        |side| choice(SetupChoice::Starter(side), side_name(setup, side, words), setup.starter == side);
    let two_players = opponent(false, Text::TwoPlayers);
    let mut rows = vec![(Some(Text::Board), Arena::ALL.map(arena).into())];
    if setup.arena == Arena::Large {
        let exact = words.switch(SetupChoice::Exact, Text::ExactlyFive, setup.is_exact);
        let even_opening = words.switch(SetupChoice::EvenOpening, Text::EvenOpening, setup.has_even_opening);
        rows.push((Some(Text::Opponent), vec![opponent_button(setup, words), two_players]));
        rows.push((Some(Text::Rules), vec![exact, even_opening]));
    } else {
        rows.push((Some(Text::Opponent), vec![opponent(true, Text::Computer), two_players]));
        rows.push((Some(Text::ComputerLevel), Strength::BASIC.map(strength).into()));
    }
    rows.push((Some(Text::WhoStarts), [Side::Host, Side::Guest].map(starter).into()));
    rows
}

fn after_choosing(choice: SetupChoice, progress: &Progress) -> Setup {
    let setup = progress.setup;
    match choice {
        // On switching to 15x15, the player is offered the first opponent that they have yet to beat.
        SetupChoice::Arena(Arena::Large) if setup.arena != Arena::Large => {
            Setup { arena: Arena::Large, strength: progress.next_rung().unwrap_or(Strength::HARD), ..setup }
        }
        SetupChoice::Arena(arena) => setup.on(arena),
        SetupChoice::AgainstComputer(against_computer) => Setup { against_computer, ..setup },
        SetupChoice::Strength(strength) => Setup { strength, ..setup },
        SetupChoice::Starter(starter) => Setup { starter, ..setup },
        SetupChoice::Exact(is_exact) => Setup { is_exact, ..setup },
        SetupChoice::EvenOpening(has_even_opening) => Setup { has_even_opening, ..setup },
    }
}

impl Lobby {
    fn receive(&mut self, sent: Transcript, context: &mut Context) {
        let known = context.profile().tictactoe.games.holding(&sent);
        if known.is_some_and(|kept| kept.played.moves.len() > sent.moves.len()) {
            self.sent = Some(sent);
            context.stack.show(Prompt::SentBefore);
        } else {
            open_game(Command::Receive(sent, context.player.today), context);
        }
    }

    fn handle_message(&mut self, message: Message, context: &mut Context) {
        let day = context.player.today;
        match (message, self.sent.take()) {
            (Message::ShowRecord, _) => context.stack.tell(Text::Record, record(context)),
            (Message::Start, _) => {
                let setup = context.profile().tictactoe.setup;
                open_game(Command::Start { setup, seed: context.player.take_seed(), day }, context);
            }
            (Message::ContinueSentGame, Some(sent)) => open_game(Command::Receive(sent, day), context),
            (Message::AddSentGame, Some(sent)) => open_game(Command::ReceiveAsNew(sent, day), context),
            (Message::ContinueSentGame | Message::AddSentGame, None) => {}
        }
    }
}

/// Sends a command that puts a game on the board, and goes there. Only a full list can refuse it.
fn open_game(command: Command, context: &mut Context) {
    if context.player.send(TicTacToe, command).is_ok() {
        context.stack.open(Route::TicTacToe);
    } else {
        context.stack.open(Route::GameList);
        context.stack.tell(Text::CannotOpen, context.words.get(Text::NoRoomForGames));
    }
}

impl Scene for Lobby {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let progress = &context.profile().tictactoe;
        let mut page = Page::new(words.get(Text::TicTacToe), rule_in_words(progress.setup.rules(), words));
        page.help = words.get(Text::TicTacToeHelp);
        page.place = Place::MOSS;
        page.header_button = Some(words.more_button(Prompt::More).icon_only(Icon::More));
        let mut actions = vec![
            words.button(Action::Open(Route::Problems), Text::Problems),
            words.button(Action::Open(Route::GameList), Text::Games).key('g'),
        ];
        if progress.is_under_way() {
            actions.push(words.button(Action::Open(Route::TicTacToe), Text::Continue).primary(true));
        }
        actions.push(words.button(Message::Start, Text::Start).primary(!progress.is_under_way()));
        let mut rows = choice_rows(progress.setup, words);
        rows.push((None, actions));
        form::lay_out(&mut page, rows, context);
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        Some(match prompt.get()? {
            Prompt::More => {
                let buttons = vec![
                    words.button(Message::ShowRecord, Text::Record).enabled(!record(context).is_empty()),
                    words.button(Action::Paste, Text::PasteGame),
                    words.button(Action::Open(Route::Analysis), Text::Analysis),
                    words.close_button(),
                ];
                Dialog::new(words.get(Text::More), "", buttons)
            }
            Prompt::SentBefore => {
                let buttons = vec![
                    words.button(Message::AddSentGame, Text::NewGame),
                    words.button(Message::ContinueSentGame, Text::OpenIt).primary(true),
                ];
                Dialog::new(words.get(Text::SentBefore), words.get(Text::SentBeforeAbout), buttons)
            }
        })
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(message) = input.message() {
            self.handle_message(message, context);
        } else if let Some(choice) = input.message() {
            let setup = after_choosing(choice, &context.profile().tictactoe);
            context.player.send(TicTacToe, Command::Choose(setup)).ok();
        } else if let Some(SentGame(sent)) = input.message() {
            self.receive(sent, context);
        } else {
            if matches!(input, Input::Returned) && context.profile().tictactoe.is_under_way() {
                context.controls.next_focus = Some(Action::Open(Route::TicTacToe));
            }
            return false;
        }
        true
    }
}
