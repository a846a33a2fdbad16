//! One blueprint on the bench.

use macroquad::math::Rect;

use crate::logic::chips::Placement;
use crate::logic::history::History;
use crate::logic::workshop::{Blueprint, Workshop};
use crate::scenes::bench::{AroundBench, Bench, Request, stock::Stock};
use crate::scenes::{Context, Route};
use crate::text::Text;
use crate::ui::art::{self, Icon};
use crate::ui::canvas::Canvas;
use crate::ui::dialog::Dialog;
use crate::ui::page::Page;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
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
                        .enabled(context.profile().workshop.can_fuse()),
                ];
                if best.is_searching() {
                    buttons.push(context.button(Action::StopSearch, Text::StopSearch));
                }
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
                let anchor = Some(self.bench.layout(context).result);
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

impl AroundBench for Craft {
    type Action = Action;

    fn bench(&self) -> &Bench {
        &self.bench
    }

    fn bench_mut(&mut self) -> &mut Bench {
        &mut self.bench
    }

    fn has_dialog(&self) -> bool {
        self.sheet.is_some()
    }

    fn carry_out(&mut self, request: Request, context: &mut Context) {
        match request {
            Request::Play(step) => {
                self.change(context, |workshop, blueprint| workshop.play(blueprint, step).unwrap_or_default())
            }
            Request::KeepFirst(count) => {
                self.arrange(self.bench.position().placed()[..count].to_vec(), context)
            }
            Request::Undo => {
                self.change(context, |workshop, blueprint| workshop.revisit(blueprint, History::undo))
            }
            Request::Redo => {
                self.change(context, |workshop, blueprint| workshop.revisit(blueprint, History::redo))
            }
            // Hints are free here.
            Request::CountHint => {}
        }
    }

    fn page(&self, context: &Context) -> Page<Action> {
        let (language, tool) = (context.language(), self.blueprint.0);
        let mut page = Page::new(
            format!("{} · {}", context.text(Text::Workshop), language.tool(tool)),
            language.tool_use(tool),
        );
        page.help = context.text(Text::WorkshopHelp).into();
        page.targets = vec![
            context
                .button(Action::ShowBest, Text::ShowBest)
                .icon(Icon::Star)
                .enabled(self.bench.best.as_ref().is_some_and(|best| best.filling().is_some())),
            context.more_button(Action::More),
        ];
        page.dialog = self.sheet.as_ref().and_then(|sheet| self.dialog(sheet, context));
        page
    }

    fn advice(&self, context: &Context) -> String {
        let item = context.language().tool(self.blueprint.0);
        match self.bench.best.as_ref().filter(|best| !best.is_searching()).map(|best| best.filling()) {
            _ if self.sheet.is_some() => String::new(),
            _ if self.bench.position().is_full() => context.format(Text::ItemWorks, &[&item]),
            Some(None) => context.text(Text::WinMoreFragments).into(),
            _ => context.format(Text::FillToCraft, &[&item]),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.sheet.take()) {
            (Action::More, _) => self.sheet = Some(Sheet::More),
            (Action::Clear, _) => self.arrange(Vec::new(), context),
            (Action::ShowBest, _) => {
                self.sheet = self.bench.best.as_ref().and_then(|best| best.filling()).map(Sheet::Best)
            }
            (Action::ApplyBest, Some(Sheet::Best(filling))) => self.arrange(filling, context),
            (Action::StopSearch, _) => {
                if let Some(best) = &mut self.bench.best {
                    best.stop();
                }
            }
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
        AroundBench::act(self, Action::Leave(Route::Workshop), context);
    }

    fn draw_art(&self, rect: Rect, canvas: &mut Canvas) {
        match &self.sheet {
            Some(Sheet::Best(filling)) => self.bench.draw_filling(filling, rect, canvas),
            _ => art::tools::draw(canvas, self.blueprint.0, rect.center(), rect.h - 4.0),
        }
    }
}
