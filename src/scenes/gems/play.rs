//! A game of Gems: its state on screen, and its page.

use macroquad::math::Rect;

use super::layout::Layout;
use super::playback::{Cue, Playback};
use super::{board, fanfare, name_of, scoreboard};
use crate::logic::gems::{
    Cell, Ending, FULL_CHARGE, Game, Mode, QUESTS, Quest, Swap, Target, Tool, classic_level,
};
use crate::logic::grid::Pos;
use crate::scenes::prize::Prize;
use crate::scenes::{Context, Route, Scene};
use crate::text::{Text, grouped};
use crate::ui::art::{self, Icon};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::gesture::Gesture;
use crate::ui::input::Key;
use crate::ui::page::{Page, button, cell};
use crate::ui::sound::Sound;
use crate::ui::theme::*;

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
    pointed: Option<Pos>,
    has_shown_ending: bool,
    /// A Quest level's, in English.
    name: Option<String>,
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
        self.prize.entrance = context.flourish(0.5);
        self.prize.stars = if let Ending::Won { stars } = ending { Some(stars) } else { None };
        if self.prize.stars.is_some() || self.is_record(context) {
            context.celebrate(self.board_rect(context));
        } else {
            context.play(Sound::Lose);
        }
    }

    pub(super) fn is_record(&self, context: &Context) -> bool {
        let score = self.game.table().score;
        self.game.run().is_none() && score > 0 && score >= context.profile().gems.best(self.mode)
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
        }
        if self.shown.is_idle() {
            // This takes in the bonus for moves left over, which no step reports.
            self.shown = Playback::of(&self.game);
        }
        context.keep_running();
    }

    fn status(&self, context: &Context) -> (String, macroquad::color::Color) {
        let lesson = self.game.run().and_then(|run| run.goals.last()).map_or(Text::TeachSwap, |goal| {
            match goal.target {
                Target::Score => Text::TeachScore,
                Target::Gems(_) => Text::TeachCollect,
                Target::Tiles => Text::TeachTiles,
                Target::Crates => Text::TeachCrates,
                Target::Keys => Text::TeachKeys,
            }
        });
        let language = context.language();
        match (self.news, self.tool, self.hint) {
            (Some(news), ..) => (context.text(news).into(), ORANGE),
            (_, Some(tool), _) => (
                context.format(
                    if tool.aims() == 2 { Text::AimTwo } else { Text::AimOne },
                    &[&language.tool_use(tool)],
                ),
                ACCENT,
            ),
            (.., Some(Swap { from, to })) => (
                context.format(Text::HintSwap, &[&(from.y + 1), &(from.x + 1), &(to.y + 1), &(to.x + 1)]),
                ACCENT,
            ),
            _ if self.game.ending().is_some() => (String::new(), QUIET),
            _ if self.game.table().turn < 2 => (context.text(lesson).into(), QUIET),
            _ if matches!(self.mode, Mode::Classic | Mode::Zen) => (String::new(), QUIET),
            _ => (context.format(Text::SwapsPossible, &[&self.game.board().legal_swaps().count()]), QUIET),
        }
    }

    fn toolbar(&self, context: &Context) -> Vec<crate::ui::page::Target<Action>> {
        let show = |sheet, label| context.button(Action::Show(Some(sheet)), label);
        if self.has_shown_ending {
            return vec![show(Sheet::Result, Text::Next).icon(Icon::Right).primary(true)];
        }
        let mut tools = vec![context.button(Action::Hint, Text::Hint).icon(Icon::Hint).key('h')];
        match (self.mode, self.game.run()) {
            (Mode::Zen, _) => tools.extend([
                context
                    .button(Action::Undo, Text::Undo)
                    .icon(Icon::Undo)
                    .key('u')
                    .enabled(self.game.history.can_undo()),
                context
                    .button(Action::Redo, Text::Redo)
                    .icon(Icon::Redo)
                    .key('y')
                    .enabled(self.game.history.can_redo()),
            ]),
            (Mode::Blitz, _) => tools.push(show(Sheet::Paused, Text::Pause).icon(Icon::Pause).key('p')),
            _ if self.tool.is_some() => tools
                .push(context.button(Action::PutAway, Text::Cancel).icon(Icon::Tool).key('t').chosen(true)),
            (_, Some(run)) => {
                let label = if run.loadout.tools.is_empty() {
                    context.text(Text::Tools).into()
                } else {
                    format!("{} / {FULL_CHARGE}", run.charge_points())
                };
                let is_ready = Tool::ALL.into_iter().any(|tool| self.game.can_use(tool));
                tools.push(
                    button(Action::Show(Some(Sheet::Tools)), label)
                        .icon(Icon::Tool)
                        .key('t')
                        .primary(is_ready),
                );
            }
            _ => {}
        }
        tools.extend(
            (self.mode != Mode::Blitz)
                .then(|| show(Sheet::ConfirmNewGame, Text::Restart).icon(Icon::Restart).key('n')),
        );
        tools
    }
}

impl Scene for Play {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (name, layout) = (context.text(name_of(self.mode)), self.layout(context));
        let mut page = match (self.mode, &self.name) {
            (Mode::Quest(stage), Some(level)) => {
                Page::new(format!("{name} · {}", stage.number(QUESTS)), context.language().name(level))
            }
            _ => Page::new(
                format!("{} · {name}", context.text(Text::Gems)),
                context.format(Text::BestScore, &[&grouped(context.profile().gems.best(self.mode))]),
            ),
        };
        page.help = context.text(Text::GemsHelp).into();
        page.panels.push(layout.scoreboard);
        let cells = self.game.board().find(|cell| cell != Cell::Hole);
        page.start = cells.get(cells.len() / 2).copied().map(Action::Cell);
        page.targets
            .extend(cells.into_iter().map(|at| cell(Action::Cell(at), layout.board.rect(at)).draggable()));
        page.row(self.toolbar(context), layout.toolbar);
        let (words, colour) = self.status(context);
        page.status(words, layout.status, BODY.coloured(colour));
        page.status += &format!("\n{} {}", context.text(Text::Score), self.game.table().score);
        page.status.extend(
            self.game.run().map(|run| format!("\n{} {}", context.text(Text::MovesLeft), run.moves_left)),
        );
        page.dialog = self.sheet.and_then(|sheet| self.dialog(sheet, context));
        page
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.perform(action, context);
    }

    fn back(&mut self, context: &mut Context) {
        context.go(self.parent());
    }

    fn tick(&mut self, context: &mut Context) {
        self.run_clock(context);
        self.play_back(context);
        self.show_ending(context);
        context.animate(&mut self.prize.entrance);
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
        let middle = || self.game.board().find(Cell::is_loose).get(24).copied();
        match action {
            Action::Hint => self.hint.map(|swap| swap.from),
            Action::Take(_) => middle(),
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
        let layout = self.layout(context);
        let lattice = layout.board;
        scoreboard::draw(canvas, layout.scoreboard, self.mode, &self.game, &self.shown, context);
        board::draw_ground(canvas, &self.shown.board, lattice);
        if self.sheet == Some(Sheet::Paused) {
            return;
        }
        for at in self.pointed.into_iter().flat_map(|at| self.aimed_cells(at)) {
            canvas.rounded(
                lattice.rect(at).inset(1.0),
                0.16 * lattice.pitch,
                faded(INK, if self.tool.is_some() { 0.28 } else { 0.12 }),
            );
        }
        board::draw_gems(canvas, &self.shown, lattice);
        let hinted = self
            .hint
            .filter(|_| self.shown.is_idle())
            .map(|swap| lattice.rect(swap.from).combine_with(lattice.rect(swap.to)));
        for rect in hinted.into_iter().chain(self.selected.map(|at| lattice.rect(at))) {
            canvas.outline(rect, 0.2 * lattice.pitch, (0.05 * lattice.pitch).max(2.5), ACCENT);
        }
    }

    fn draw_card(&self, action: Action, rect: Rect, context: &Context, canvas: &mut Canvas) {
        let Action::Take(tool) = action else { return };
        let mut words = rect.inset(4.0);
        art::tools::draw(canvas, tool, words.cut_left(30.0).center(), 26.0);
        let (is_ready, name) = (self.game.can_use(tool), Rect { h: 19.0, ..words });
        canvas.text(
            context.language().tool(tool),
            name,
            LABEL.sized(14.0).coloured(if is_ready { INK } else { QUIET }).left(),
        );
        let cost = context.format(Text::ChargeCost, &[&tool.cost()]);
        canvas.text(
            &cost,
            Rect { y: name.bottom(), h: 17.0, ..name },
            NOTE.sized(SMALLEST_TEXT).coloured(if is_ready { ACCENT } else { QUIET }).left(),
        );
    }

    fn draw_art(&self, rect: Rect, _: &Context, canvas: &mut Canvas) {
        self.prize.draw(canvas, rect);
    }
}
