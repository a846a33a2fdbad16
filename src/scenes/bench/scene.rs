//! Makes a [`Scene`] of anything that is built around a bench.

use std::fmt::Debug;

use macroquad::math::Rect;

use super::{Action, Bench, Request};
use crate::scenes::{Context, Scene};
use crate::ui::canvas::Canvas;
use crate::ui::gesture::Gesture;
use crate::ui::input::Key;
use crate::ui::page::Page;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Either<A> {
    Bench(Action),
    Own(A),
}

/// Methods that [`Scene`] has too mean the same here.
pub trait AroundBench {
    type Action: Copy + PartialEq + Debug;

    fn bench(&self) -> &Bench;
    fn bench_mut(&mut self) -> &mut Bench;
    fn carry_out(&mut self, request: Request, context: &mut Context);
    /// The page without the bench, which is added to it.
    fn page(&self, context: &Context) -> Page<Self::Action>;
    /// What the status line says when the bench has nothing to.
    fn advice(&self, context: &Context) -> String;
    fn has_dialog(&self) -> bool;
    fn act(&mut self, action: Self::Action, context: &mut Context);
    fn back(&mut self, context: &mut Context);
    fn tick(&mut self, _context: &mut Context) {}
    fn leave(&mut self, _context: &mut Context) {}
    fn draw_art(&self, rect: Rect, canvas: &mut Canvas);
}

impl<A> Either<A> {
    fn on_bench(self) -> Option<Action> {
        if let Either::Bench(action) = self { Some(action) } else { None }
    }
}

fn ask_bench(
    owner: &mut impl AroundBench,
    context: &mut Context,
    ask: impl FnOnce(&mut Bench, &mut Context) -> Option<Request>,
) {
    if let Some(request) = ask(owner.bench_mut(), context) {
        owner.carry_out(request, context);
    }
}

impl<T: AroundBench> Scene for T {
    type Action = Either<T::Action>;

    fn page(&self, context: &Context) -> Page<Self::Action> {
        let mut page = AroundBench::page(self, context).map(&Either::Own);
        self.bench().lay_out(&mut page, Either::Bench, &self.advice(context), context);
        page
    }

    fn act(&mut self, action: Self::Action, context: &mut Context) {
        match action {
            Either::Bench(action) => ask_bench(self, context, |bench, context| bench.act(action, context)),
            Either::Own(action) => AroundBench::act(self, action, context),
        }
    }

    fn back(&mut self, context: &mut Context) {
        AroundBench::back(self, context);
    }

    fn tick(&mut self, context: &mut Context) {
        ask_bench(self, context, Bench::tick);
        AroundBench::tick(self, context);
    }

    fn drag(&mut self, source: Self::Action, gesture: Gesture, context: &mut Context) {
        ask_bench(self, context, |bench, context| bench.drag(source.on_bench()?, gesture, context));
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        !self.has_dialog() && self.bench_mut().key(key, context)
    }

    fn point_at(&mut self, action: Option<Self::Action>) {
        self.bench_mut().pointed = action.and_then(Either::on_bench);
    }

    fn focus_after(&self, action: Self::Action, context: &Context) -> Option<Self::Action> {
        self.bench().focus_after(action.on_bench()?, context).map(Either::Bench)
    }

    fn describe(&self, action: Self::Action, context: &Context) -> String {
        action.on_bench().map(|action| self.bench().describe(action, context)).unwrap_or_default()
    }

    fn leave(&mut self, context: &mut Context) {
        AroundBench::leave(self, context);
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        self.bench().draw(context, canvas);
    }

    fn draw_card(&self, action: Self::Action, rect: Rect, _: &Context, canvas: &mut Canvas) {
        if let Either::Bench(action) = action {
            self.bench().draw_card(action, rect, canvas);
        }
    }

    fn draw_above(&self, context: &Context, canvas: &mut Canvas) {
        self.bench().draw_above(context, canvas);
    }

    fn draw_art(&self, rect: Rect, _: &Context, canvas: &mut Canvas) {
        AroundBench::draw_art(self, rect, canvas);
    }
}
