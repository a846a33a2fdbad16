//! A game of Gems: what is on screen, and how it moves on.

use macroquad::math::Rect;

use super::fanfare;
use super::layout::Layout;
use super::playback::{Cue, Playback};
use crate::logic::gems::{Cell, Ending, Game, Mode, Quest, Swap, Tool, classic_level};
use crate::logic::grid::Pos;
use crate::scenes::prize::Prize;
use crate::scenes::{Context, Route, Scene};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::gesture::Gesture;
use crate::ui::input::Key;
use crate::ui::page::Page;
use crate::ui::sound::Sound;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Cell(Pos),
    Hint,
    Undo,
    Redo,
    Show(Option<Sheet>),
    Take(Tool),
    PutAway,
    NewGame,
    Go(Route),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    Paused,
    Tools,
    ConfirmNewGame,
    Result,
}

pub struct Play {
    pub(super) mode: Mode,
    /// A copy of the game in the profile, as of the last change.
    pub(super) game: Game,
    pub(super) shown: Playback,
    pub(super) selected: Option<Pos>,
    pub(super) hint: Option<Swap>,
    /// The tool that is waiting to be aimed.
    pub(super) tool: Option<Tool>,
    /// Whether the drag in progress has made its swap.
    pub(super) has_swiped: bool,
    pub(super) news: Option<Text>,
    pub(super) sheet: Option<Sheet>,
    pub(super) prize: Prize,
    /// What is left over from the clock's whole milliseconds.
    pub(super) spare_ms: f32,
    pub(super) pointed: Option<Pos>,
    pub(super) has_shown_ending: bool,
    /// A Quest level's, in English.
    pub(super) name: Option<String>,
}

impl Play {
    pub fn new(mode: Mode, context: &mut Context) -> Option<Play> {
        let profile = context.edit();
        match profile.gems.game(mode) {
            // Until its first move, a Quest level takes up what has been crafted since it was dealt.
            Some(game) if game.run().is_some() && game.table().turn == 0 => {
                profile.gems.start(mode, profile.workshop.loadout(), game.seed)
            }
            Some(_) => profile.gems.resume(mode),
            None => profile.start_gems(mode),
        }
        let game = profile.gems.game(mode)?.clone();
        let is_over = game.ending().is_some();
        let mut play = Play {
            mode,
            shown: if game.table().turn == 0 { Playback::dealing(&game) } else { Playback::of(&game) },
            sheet: (mode == Mode::Blitz && !is_over).then_some(Sheet::Paused),
            game,
            selected: None,
            hint: None,
            tool: None,
            has_swiped: false,
            news: None,
            prize: Prize::default(),
            spare_ms: 0.0,
            pointed: None,
            has_shown_ending: false,
            name: if let Mode::Quest(stage) = mode { Some(Quest::of_stage(stage).name) } else { None },
        };
        play.show_ending(context);
        context.keep_running();
        Some(play)
    }

    pub(super) fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.viewport, self.game.board().cells.bounds())
    }

    pub(super) fn board_rect(&self, context: &Context) -> Rect {
        self.layout(context).board.span(self.game.board().cells.bounds())
    }

    pub(super) fn middle_cell(&self) -> Option<Pos> {
        let bounds = self.game.board().cells.bounds();
        let middle = Pos { x: bounds.width / 2, y: bounds.height / 2 };
        self.game.board().find(Cell::is_loose).into_iter().min_by_key(|&at| (at - middle).length_squared())
    }

    pub(super) fn parent(&self) -> Route {
        if self.game.run().is_some() { Route::QuestLevels } else { Route::GemsModes }
    }

    /// The result waits until the last cascade has been seen.
    fn show_ending(&mut self, context: &mut Context) {
        let Some(ending) = self.game.ending().filter(|_| self.shown.is_idle() && !self.has_shown_ending)
        else {
            return;
        };
        (self.has_shown_ending, self.sheet) = (true, Some(Sheet::Result));
        self.prize.enter(context);
        self.prize.stars = if let Ending::Won { stars } = ending { Some(stars) } else { None };
        if self.prize.stars.is_some() || self.is_record(context) {
            context.celebrate(self.board_rect(context));
        } else {
            context.play(Sound::Lose);
        }
    }

    /// The best score of any other game in this mode.
    pub(super) fn best_before(&self, context: &Context) -> u32 {
        context.profile().gems.best_besides(self.mode, self.game.seed)
    }

    pub(super) fn is_record(&self, context: &Context) -> bool {
        self.game.run().is_none() && self.game.table().score > self.best_before(context)
    }

    fn play_back(&mut self, context: &mut Context) {
        if self.shown.is_idle() {
            return;
        }
        let (lattice, middle) = (self.layout(context).board, self.board_rect(context).center());
        let level_before = classic_level(self.shown.score).0;
        for cue in self.shown.advance(context.motion()) {
            match cue {
                Cue::Wave(clear, wave) => fanfare::wave(&clear, wave, lattice, middle, context),
                Cue::Shuffle => self.news = self.news.or(Some(Text::Shuffling)),
            }
        }
        let level = classic_level(self.shown.score).0;
        if level > level_before && self.mode == Mode::Classic {
            context.toast(context.format(Text::LevelNumber, &[&level]));
            context.celebrate(self.layout(context).scoreboard);
        }
        if self.shown.is_idle() {
            // This takes in the bonus for moves left over, which no step reports.
            self.shown = Playback::of(&self.game);
        }
        context.keep_running();
    }
}

impl Scene for Play {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        self.lay_out(context)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.perform(action, context);
    }

    fn back(&mut self, context: &mut Context) {
        // Nobody leaves without hearing how it ended.
        if self.game.ending().is_some() && !self.has_shown_ending {
            self.shown = Playback::of(&self.game);
            self.show_ending(context);
        } else {
            context.go(self.parent());
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.run_clock(context);
        self.play_back(context);
        self.show_ending(context);
        self.prize.tick(context);
    }

    fn drag(&mut self, source: Action, gesture: Gesture, context: &mut Context) {
        if let Action::Cell(from) = source {
            self.swipe(from, gesture, context);
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        match (key, self.selected) {
            _ if self.sheet.is_some() => return false,
            (Key::Arrow(step), Some(from)) => self.try_swap(Swap { from, to: from + step }, context),
            (Key::Escape, _) => return self.selected.take().is_some() || self.tool.take().is_some(),
            _ => {}
        }
        // The focus moves on with a swapped gem.
        false
    }

    fn point_at(&mut self, action: Option<Action>) {
        self.pointed = if let Some(Action::Cell(at)) = action { Some(at) } else { None };
    }

    fn focus_after(&self, action: Action, _: &Context) -> Option<Action> {
        match action {
            Action::Hint => self.hint.map(|swap| swap.from),
            Action::Take(_) => self.middle_cell(),
            _ => None,
        }
        .map(Action::Cell)
    }

    fn describe(&self, action: Action, context: &Context) -> String {
        let Action::Cell(at) = action else { return String::new() };
        let mut words = context.language().gem(self.game.board().at(at));
        if self.game.board().tiles[at] > 0 {
            words = context.format(Text::OnTile, &[&words]);
        }
        if self.selected == Some(at) {
            words = context.format(Text::Chosen, &[&words]);
        }
        context.language().cell(at, &words)
    }

    fn interrupt(&mut self, context: &mut Context) {
        if self.is_clock_running() {
            self.perform(Action::Show(Some(Sheet::Paused)), context);
        }
    }

    fn leave(&mut self, context: &mut Context) {
        context.edit().gems.games.retain(|(_, game)| game.ending().is_none());
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        self.draw_game(context, canvas);
    }

    fn draw_card(&self, action: Action, rect: Rect, context: &Context, canvas: &mut Canvas) {
        if let Action::Take(tool) = action {
            self.draw_tool(tool, rect, context, canvas);
        }
    }

    fn draw_above(&self, context: &Context, canvas: &mut Canvas) {
        self.draw_arrows(context, canvas);
    }

    fn draw_art(&self, rect: Rect, _: &Context, canvas: &mut Canvas) {
        self.prize.draw(canvas, rect);
    }
}
