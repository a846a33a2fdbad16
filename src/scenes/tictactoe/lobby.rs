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
    OpenSentGame,
    ShowRecord,
}

impl SceneMessage for Message {}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Prompt {
    More,
    ConfirmStart,
    ConfirmSentGame,
}

impl SceneMessage for Prompt {}

/// Asks the lobby to open a game that was pasted or sent as a link.
#[derive(Clone, Debug, PartialEq)]
pub struct SentGame(pub Transcript);

impl SceneMessage for SentGame {}

#[derive(Default)]
pub struct Lobby {
    /// A game that was sent, kept while the player is asked whether it may replace their own.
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
    /// Opens a game that was sent. If that would replace a different game under way, the player is asked first.
    fn receive(&mut self, sent: &Transcript, context: &mut Context) {
        let progress = &context.profile().tictactoe;
        let is_next_move = progress.game.as_ref().is_some_and(|game| sent.continues(game));
        self.sent = Some(sent.clone());
        if progress.is_under_way() && !is_next_move {
            context.stack.show(Prompt::ConfirmSentGame);
        } else {
            self.open_sent(context);
        }
    }

    fn open_sent(&mut self, context: &mut Context) {
        let Some(sent) = self.sent.take() else { return };
        if context.player.send(TicTacToe, Command::Open(sent)).is_ok() {
            context.stack.open(Route::TicTacToe);
        }
    }

    fn handle_message(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::ShowRecord => context.stack.tell(Text::Record, record(context)),
            Message::OpenSentGame => self.open_sent(context),
            Message::Start => {
                let setup = context.profile().tictactoe.setup;
                let seed = context.player.take_seed();
                context.player.send(TicTacToe, Command::Start { setup, seed }).ok();
                context.stack.open(Route::TicTacToe);
            }
        }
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
        let mut actions = vec![words.button(Action::Open(Route::Problems), Text::Problems)];
        if progress.is_under_way() {
            actions.push(words.button(Action::Open(Route::TicTacToe), Text::Continue).primary(true));
            actions.push(words.button(Action::show(Prompt::ConfirmStart), Text::Start).primary(false));
        } else {
            actions.push(words.button(Message::Start, Text::Start).primary(true));
        }
        let mut rows = choice_rows(progress.setup, words);
        rows.push((None, actions));
        form::lay_out(&mut page, rows, context);
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let ask = |title, message: Message, label| {
            words.question(title, words.get(Text::RestartWarning), words.button(message, label))
        };
        Some(match prompt.get()? {
            Prompt::More => {
                let buttons = vec![
                    words.button(Message::ShowRecord, Text::Record).enabled(!record(context).is_empty()),
                    words.button(Action::Paste, Text::PasteGame),
                    words.close_button(),
                ];
                Dialog::new(words.get(Text::More), "", buttons)
            }
            Prompt::ConfirmStart => ask(Text::RestartGame, Message::Start, Text::NewGame),
            Prompt::ConfirmSentGame => ask(Text::OpenSentGame, Message::OpenSentGame, Text::OpenIt),
        })
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(message) = input.message() {
            self.handle_message(message, context);
        } else if let Some(choice) = input.message() {
            let setup = after_choosing(choice, &context.profile().tictactoe);
            context.player.send(TicTacToe, Command::Choose(setup)).ok();
        } else if let Some(SentGame(sent)) = input.message() {
            self.receive(&sent, context);
        } else {
            if matches!(input, Input::Returned) && context.profile().tictactoe.is_under_way() {
                context.controls.next_focus = Some(Action::Open(Route::TicTacToe));
            }
            return false;
        }
        true
    }
}
