//! A game of tic-tac-toe, and stepping through it afterwards.

use macroquad::math::Rect;

use super::layout::Layout;
use super::{setup_name, side_name};
use crate::logic::grid::Pos;
use crate::logic::search::Search;
use crate::logic::tictactoe::{Advice, Board, Game, Progress, Side, Value, advise, choose_move, losing_move};
use crate::scenes::prize::Prize;
use crate::scenes::{Context, Route, Scene};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::canvas::Canvas;
use crate::ui::dialog::Dialog;
use crate::ui::geometry::Area;
use crate::ui::motion::Timer;
use crate::ui::page::{Page, Target, cell};
use crate::ui::sound::Sound;
use crate::ui::theme::*;

/// An instant answer would look like part of the player's own move.
const COMPUTER_PAUSE: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Cell(Pos),
    Aid(Aid),
    ConfirmAid(Aid),
    Close,
    Step(i32),
    Rematch,
    Go(Route),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    Undo,
    Coach,
}

pub struct Play {
    /// A copy of the game in the profile, as of the last change.
    pub(super) game: Game,
    /// How many of its moves are on show, and the board after them.
    pub(super) shown_moves: usize,
    pub(super) board: Board,
    pub(super) advice: Advice,
    /// The number of the move that lost a finished game.
    pub(super) blunder: Option<usize>,
    /// Where the first of two taps has aimed.
    pub(super) aim: Option<Pos>,
    pub(super) pointed: Option<Pos>,
    pub(super) stroke: Timer,
    pub(super) shake: Timer,
    coaching: Option<Search<Advice>>,
    thinking: Option<Search<Option<Pos>>>,
    reply: Option<Pos>,
    pause: Timer,
    asking: Option<Aid>,
    prize: Prize,
}

impl Play {
    pub fn new(context: &mut Context) -> Option<Play> {
        context.keep_running();
        context.profile().tictactoe.game.clone().map(Play::of)
    }

    /// Starting afresh drops any search, so a move meant for another position can never land.
    fn of(game: Game) -> Play {
        let (board, strength, mut rng) = (game.board(), game.setup.strength, game.rng());
        let (to_answer, to_judge) = (board.clone(), board.clone());
        let is_coached = game.coach_on && !game.computer_to_move();
        Play {
            thinking: game.computer_to_move().then(|| {
                Search::new(async move |meter| choose_move(meter, &to_answer, strength, &mut rng).await)
            }),
            coaching: is_coached.then(|| Search::new(async move |meter| advise(meter, &to_judge).await)),
            shown_moves: game.moves.len(),
            blunder: losing_move(&game),
            game,
            board,
            advice: Advice::default(),
            aim: None,
            pointed: None,
            stroke: Timer::default(),
            shake: Timer::default(),
            reply: None,
            pause: Timer::new(COMPUTER_PAUSE),
            asking: None,
            prize: Prize::default(),
        }
    }

    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Progress)) {
        change(&mut context.edit().tictactoe);
        if let Some(play) = Play::new(context) {
            *self = play;
        }
    }

    fn place(&mut self, at: Pos, context: &mut Context) {
        self.change(context, |progress| _ = progress.play(at));
        self.stroke = context.flourish(0.5);
        self.prize.collect(context);
        match self.game.result() {
            None => context.play(Sound::Snap),
            Some(Some(side)) if side == Side::Host || !self.game.setup.against_computer => {
                context.celebrate(self.layout(context).board.span(self.board.bounds()));
            }
            Some(_) => context.play(Sound::Lose),
        }
    }

    fn click(&mut self, at: Pos, context: &mut Context) {
        let needs_aim = context.uses_touch && !context.uses_keys && self.layout(context).board.pitch < 40.0;
        if !self.takes_move() || !self.board.is_legal(at) {
            self.shake = context.flourish(0.3);
            context.play(Sound::Refuse);
        } else if needs_aim && self.aim != Some(at) {
            self.aim = Some(at);
        } else {
            self.place(at, context);
        }
    }

    /// Whether a person may put a mark down now.
    pub(super) fn takes_move(&self) -> bool {
        self.game.result().is_none() && !self.game.computer_to_move()
    }

    pub(super) fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.viewport, self.board.bounds())
    }

    fn status(&self, context: &Context) -> String {
        let setup = self.game.setup;
        let name = |side| context.text(side_name(setup, side));
        let total = self.game.moves.len();
        match self.game.result() {
            Some(_)
                if self.shown_moves < total
                    && self.blunder.is_some_and(|number| number + 1 == self.shown_moves) =>
            {
                context.text(Text::LosingMove).into()
            }
            Some(_) if self.shown_moves < total => context.format(Text::MoveOf, &[&self.shown_moves, &total]),
            Some(None) => context.text(Text::Drawn).into(),
            Some(Some(Side::Host)) if setup.against_computer => context.text(Text::YouWin).into(),
            Some(Some(side)) => context.format(Text::Wins, &[&name(side)]),
            None if self.game.computer_to_move() => context.text(Text::Thinking).into(),
            None if self.aim.is_some() => context.text(Text::TapAgain).into(),
            None if setup.against_computer => context.text(Text::YourMove).into(),
            None => context.format(Text::ToMove, &[&name(setup.side_of(self.board.to_move()))]),
        }
    }

    fn toolbar(&self, context: &Context) -> Vec<Target<Action>> {
        let undo = context
            .button(Action::Aid(Aid::Undo), Text::Undo)
            .icon(Icon::Undo)
            .key('u')
            .enabled(self.game.undo_point().is_some());
        let new_game =
            context.button(Action::Go(Route::TicTacToeSetup), Text::NewGame).icon(Icon::Plus).key('n');
        if self.game.result().is_none() {
            return vec![
                undo,
                context
                    .button(Action::Aid(Aid::Coach), Text::Coach)
                    .icon(Icon::Hint)
                    .key('h')
                    .chosen(self.game.coach_on),
                new_game,
            ];
        }
        vec![
            undo,
            new_game,
            context.button(Action::Rematch, Text::Rematch).icon(Icon::Rotate).key('r').primary(true),
        ]
    }

    fn dialog(&self, context: &Context) -> Option<Dialog<Action>> {
        if let Some(aid) = self.asking {
            let label = if aid == Aid::Undo { Text::Undo } else { Text::Coach };
            let buttons = vec![
                context.button(Action::Close, Text::Cancel),
                context.button(Action::ConfirmAid(aid), label).primary(true),
            ];
            return Some(Dialog::new(
                context.text(Text::PlayWithHelp),
                context.text(Text::AidWarning),
                buttons,
                Action::Close,
            ));
        }
        let buttons = vec![
            context.button(Action::Go(Route::Workshop), Text::Workshop),
            context.button(Action::Close, Text::Close).primary(true),
        ];
        let anchor = Some(self.layout(context).players);
        (!self.prize.won.is_empty()).then(|| Dialog {
            anchor,
            ..self.prize.dialog(&self.status(context), Vec::new(), buttons, Action::Close, context)
        })
    }
}

impl Scene for Play {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let mut layout = self.layout(context);
        let mut page = Page::new(context.text(Text::TicTacToe), setup_name(self.game.setup, context));
        page.help = context.text(Text::TicTacToeHelp).into();
        page.targets
            .extend(self.board.bounds().cells().map(|at| cell(Action::Cell(at), layout.board.rect(at))));
        page.start = Some(Action::Cell(Pos { x: self.board.size() / 2, y: self.board.size() / 2 }));
        page.row(self.toolbar(context), layout.toolbar);
        if self.game.result().is_some() {
            let step = |step, label, icon, key, is_possible| {
                context.button(Action::Step(step), label).icon_only(icon).key(key).enabled(is_possible)
            };
            page.add(
                step(-1, Text::EarlierMove, Icon::Left, '[', self.shown_moves > 0)
                    .at(layout.status.cut_left(TOUCH).square()),
            );
            page.add(
                step(1, Text::LaterMove, Icon::Right, ']', self.shown_moves < self.game.moves.len())
                    .at(layout.status.cut_right(TOUCH).square()),
            );
        } else if self.game.coach_on || self.game.moves.len() < 2 {
            let note = match (self.game.coach_on, self.board.is_small()) {
                (false, _) => context.format(Text::InALine, &[&self.board.line()]),
                (true, true) => context.text(Text::CoachSmall).into(),
                (true, false) => context.text(Text::CoachBig).into(),
            };
            layout.status = layout.status.limited(layout.status.w, 50.0);
            page.label(note, layout.status.cut_bottom(18.0), NOTE);
        }
        page.status(
            self.status(context),
            layout.status,
            HEADING.coloured(if self.game.result().is_some() { ACCENT } else { INK }),
        );
        let last_move = self.game.moves[..self.shown_moves].last();
        page.status =
            last_move.map(|&at| self.describe(Action::Cell(at), context) + "\n").unwrap_or_default()
                + &page.status;
        page.dialog = self.dialog(context);
        page
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let has_stake = !self.game.aided && context.profile().tictactoe.has_milestone_ahead(self.game.setup);
        match action {
            Action::Cell(at) => self.click(at, context),
            Action::Aid(aid) if has_stake => self.asking = Some(aid),
            Action::Aid(Aid::Undo) | Action::ConfirmAid(Aid::Undo) => self.change(context, Progress::undo),
            Action::Aid(Aid::Coach) | Action::ConfirmAid(Aid::Coach) => {
                self.change(context, Progress::toggle_coach)
            }
            Action::Close => (self.asking, self.prize) = (None, Prize::default()),
            Action::Step(step) => {
                self.shown_moves = self.shown_moves.saturating_add_signed(step as isize);
                (self.board, self.stroke) = (self.game.board_after(self.shown_moves), Timer::default());
            }
            Action::Rematch => {
                let (setup, seed) = (self.game.setup, context.edit().take_seed());
                self.change(context, |progress| progress.start(setup, seed));
            }
            Action::Go(route) => context.go(route),
        }
    }

    fn back(&mut self, context: &mut Context) {
        context.go(Route::TicTacToeSetup);
    }

    fn tick(&mut self, context: &mut Context) {
        context.animate(&mut self.stroke);
        context.animate(&mut self.shake);
        if let Some(advice) = context.think(&mut self.coaching) {
            self.advice = advice;
        }
        if self.game.computer_to_move() && self.asking.is_none() {
            self.reply = self.reply.or(context.think(&mut self.thinking).flatten());
            let is_pausing = self.pause.advance(context.elapsed);
            self.reply.filter(|_| !is_pausing).into_iter().for_each(|at| self.place(at, context));
            context.keep_running();
        }
    }

    fn point_at(&mut self, action: Option<Action>) {
        self.pointed = if let Some(Action::Cell(at)) = action { Some(at) } else { None };
    }

    fn describe(&self, action: Action, context: &Context) -> String {
        let Action::Cell(at) = action else { return String::new() };
        let value =
            self.advice.values.iter().find(|&&(cell, _)| cell == at).map(|&(_, value)| value_name(value));
        let remark =
            value
                .or(self.advice.dangers.contains(&at).then_some(Text::Threat))
                .or((self.advice.suggestion == Some(at)).then_some(Text::Suggested));
        let content = self
            .board
            .at(at)
            .map_or(context.text(remark.unwrap_or(Text::CellFree)).into(), |mark| format!("{mark:?}"));
        context.language().cell(at, &content)
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        self.draw_players(context, canvas);
        self.draw_board(context, canvas);
    }

    fn draw_art(&self, rect: Rect, _: &Context, canvas: &mut Canvas) {
        self.prize.draw(canvas, rect);
    }
}

pub fn value_name(value: Value) -> Text {
    [Text::ValueLoss, Text::ValueDraw, Text::ValueWin][value as usize]
}
