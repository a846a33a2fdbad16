//! One blueprint on the bench.

use macroquad::math::Rect;

use crate::logic::chips::Placement;
use crate::logic::history::History;
use crate::logic::workshop::{Blueprint, FUSE_INPUTS, Workshop};
use crate::scenes::bench::{self, Bench, Request, stock::Stock};
use crate::scenes::{Context, Route, Scene};
use crate::text::Text;
use crate::ui::art::{self, Icon};
use crate::ui::canvas::Canvas;
use crate::ui::dialog::Dialog;
use crate::ui::gesture::Gesture;
use crate::ui::input::Key;
use crate::ui::page::Page;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Bench(bench::Action),
    More,
    Close,
    Clear,
    ShowBest,
    ApplyBest,
    StopSearch,
    Leave(Route),
    RestoreAndGo(Route),
    Go(Route),
}

enum Sheet {
    More,
    Best(Vec<Placement>),
    Crafted,
    /// Asks whether to restore the board before going there.
    Leaving(Route),
}

pub struct Craft {
    blueprint: Blueprint,
    bench: Bench,
    sheet: Option<Sheet>,
}

impl Craft {
    pub fn new(blueprint: Blueprint, context: &mut Context) -> Option<Craft> {
        let workshop = Some(&context.profile().workshop).filter(|workshop| workshop.is_open(blueprint))?;
        let bench = Bench::new(
            workshop.level(blueprint),
            Stock::of_owned(&workshop.stock),
            &workshop.bench(blueprint).placed,
        );
        let mut craft = Craft { blueprint, bench, sheet: None };
        craft.change(context, |_, _| {});
        Some(craft)
    }

    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Workshop, Blueprint)) {
        let workshop = &mut context.edit().workshop;
        let was_crafted = workshop.bench(self.blueprint).crafted;
        change(workshop, self.blueprint);
        let history = workshop.history(self.blueprint).cloned();
        if self.bench.follow(history.as_ref(), context) && !was_crafted {
            self.sheet = Some(Sheet::Crafted);
        }
    }

    fn arrange(&mut self, placed: Vec<Placement>, context: &mut Context) {
        // All that is arranged here has been checked by the same rules, so nothing is refused.
        self.change(context, |workshop, blueprint| workshop.arrange(blueprint, placed).unwrap_or_default());
    }

    fn carry_out(&mut self, request: Option<Request>, context: &mut Context) {
        match request {
            Some(Request::Play(step)) => {
                self.change(context, |workshop, blueprint| workshop.play(blueprint, step).unwrap_or_default())
            }
            Some(Request::KeepFirst(count)) => {
                self.arrange(self.bench.position().placed()[..count].to_vec(), context)
            }
            Some(Request::Undo) => {
                self.change(context, |workshop, blueprint| workshop.revisit(blueprint, History::undo))
            }
            Some(Request::Redo) => {
                self.change(context, |workshop, blueprint| workshop.revisit(blueprint, History::redo))
            }
            // Hints are free here.
            Some(Request::CountHint) | None => {}
        }
    }

    fn dialog(&self, sheet: &Sheet, context: &Context) -> Option<Dialog<Action>> {
        let (language, best) = (context.language(), self.bench.best.as_ref()?);
        let item = language.tool(self.blueprint.0);
        let close = context.button(Action::Close, Text::Close);
        Some(match sheet {
            Sheet::More => {
                let mut buttons = vec![
                    context.button(Action::ShowBest, Text::ShowBest).enabled(best.filling().is_some()),
                    context
                        .button(Action::Clear, Text::ClearBoard)
                        .enabled(!self.bench.position().placed().is_empty()),
                    context
                        .button(Action::Leave(Route::Fuse), Text::FuseFragments)
                        .enabled(context.profile().workshop.spare_count() >= FUSE_INPUTS),
                ];
                buttons.extend(
                    best.is_searching().then(|| context.button(Action::StopSearch, Text::StopSearch)),
                );
                buttons.push(close.primary(true));
                Dialog::new(item, best.words(context), buttons, Action::Close)
            }
            Sheet::Best(filling) => {
                let buttons = vec![close, context.button(Action::ApplyBest, Text::Apply).primary(true)];
                let title = format!("{} {}", context.text(Text::Score), self.bench.level().score(filling));
                Dialog {
                    art_height: (context.viewport.size.y - 190.0).min(260.0),
                    ..Dialog::new(title, best.words(context), buttons, Action::Close)
                }
            }
            Sheet::Crafted => {
                let buttons = vec![
                    close,
                    context.button(Action::Go(Route::QuestLevels), Text::TryInQuest).primary(true),
                ];
                let text =
                    format!("{}\n{}", language.tool_use(self.blueprint.0), context.text(Text::KeepItFull));
                let layout = self.bench.layout(context);
                let anchor =
                    Some(if context.viewport.is_landscape() { layout.stock } else { layout.toolbar });
                Dialog {
                    art_height: 56.0,
                    anchor,
                    ..Dialog::new(context.format(Text::ItemCrafted, &[&item]), text, buttons, Action::Close)
                }
            }
            &Sheet::Leaving(route) => {
                let buttons = vec![
                    context.button(Action::Go(route), Text::LeaveAsIs),
                    context.button(Action::RestoreAndGo(route), Text::Restore).primary(true),
                ];
                Dialog::new(
                    context.text(Text::BoardUnfinished),
                    context.format(Text::OfferRestore, &[&item]),
                    buttons,
                    Action::Close,
                )
            }
        })
    }
}

impl Scene for Craft {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (language, tool) = (context.language(), self.blueprint.0);
        let mut page = Page::new(
            format!("{} · {}", context.text(Text::Workshop), language.tool(tool)),
            language.tool_use(tool),
        );
        page.help = context.text(Text::WorkshopHelp).into();
        let position = self.bench.position();
        let advice =
            match self.bench.best.as_ref().filter(|best| !best.is_searching()).map(|best| best.filling()) {
                _ if self.sheet.is_some() => String::new(),
                _ if position.is_full() => context.format(Text::ItemWorks, &[&language.tool(tool)]),
                Some(None) => context.text(Text::WinMoreFragments).into(),
                _ => context.format(Text::FillToCraft, &[&language.tool(tool)]),
            };
        let extras = vec![
            context
                .button(Action::ShowBest, Text::ShowBest)
                .icon(Icon::Star)
                .enabled(self.bench.best.as_ref().is_some_and(|best| best.filling().is_some())),
            context.button(Action::More, Text::More).icon(Icon::More).key('m'),
        ];
        self.bench.lay_out(&mut page, Action::Bench, &advice, extras, context);
        page.dialog = self.sheet.as_ref().and_then(|sheet| self.dialog(sheet, context)).or(page.dialog);
        page
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.sheet.take()) {
            (Action::Bench(action), _) => {
                let request = self.bench.act(action, context);
                self.carry_out(request, context);
            }
            (Action::More, _) => self.sheet = Some(Sheet::More),
            (Action::Clear, _) => self.arrange(Vec::new(), context),
            (Action::ShowBest, _) => {
                self.sheet = self.bench.best.as_ref().and_then(|best| best.filling()).map(Sheet::Best)
            }
            (Action::ApplyBest, Some(Sheet::Best(filling))) => self.arrange(filling, context),
            (Action::StopSearch, _) => self.bench.best.iter_mut().for_each(|best| best.stop()),
            (Action::Leave(route), _) if context.profile().workshop.can_restore(self.blueprint) => {
                self.sheet = Some(Sheet::Leaving(route))
            }
            (Action::RestoreAndGo(route), _) => {
                self.arrange(context.profile().workshop.bench(self.blueprint).last_full.clone(), context);
                context.go(route);
            }
            (Action::Leave(route) | Action::Go(route), _) => context.go(route),
            (Action::Close | Action::ApplyBest, _) => {}
        }
    }

    fn back(&mut self, context: &mut Context) {
        self.act(Action::Leave(Route::Workshop), context);
    }

    fn tick(&mut self, context: &mut Context) {
        self.bench.tick(context);
    }

    fn drag(&mut self, source: Action, gesture: Gesture, context: &mut Context) {
        if let Action::Bench(source) = source {
            let request = self.bench.drag(source, gesture, context);
            self.carry_out(request, context);
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        self.sheet.is_none() && self.bench.key(key, context)
    }

    fn point_at(&mut self, action: Option<Action>) {
        self.bench.point_at(action.and_then(Action::on_bench));
    }

    fn focus_after(&self, action: Action, context: &Context) -> Option<Action> {
        self.bench.focus_after(action.on_bench()?, context).map(Action::Bench)
    }

    fn describe(&self, action: Action, context: &Context) -> String {
        action.on_bench().map(|action| self.bench.describe(action, context)).unwrap_or_default()
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        self.bench.draw(context, canvas);
    }

    fn draw_card(&self, action: Action, rect: Rect, _: &Context, canvas: &mut Canvas) {
        action.on_bench().into_iter().for_each(|action| self.bench.draw_card(action, rect, canvas));
    }

    fn draw_above(&self, context: &Context, canvas: &mut Canvas) {
        self.bench.draw_above(context, canvas);
    }

    fn draw_art(&self, rect: Rect, _: &Context, canvas: &mut Canvas) {
        match &self.sheet {
            Some(Sheet::Best(filling)) => self.bench.draw_filling(filling, rect, canvas),
            _ => art::tools::draw(canvas, self.blueprint.0, rect.center(), rect.h - 4.0),
        }
    }
}

impl Action {
    fn on_bench(self) -> Option<bench::Action> {
        if let Action::Bench(action) = self { Some(action) } else { None }
    }
}
