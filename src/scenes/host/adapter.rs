//! Lets one host run scenes of every type, by numbering their actions.
//!
//! A host that was generic over its scene would be compiled once for each, which made the web build
//! a fifth larger.

use macroquad::math::Rect;

use crate::scenes::{Context, Scene};
use crate::ui::canvas::Canvas;
use crate::ui::gesture::Gesture;
use crate::ui::input::Key;
use crate::ui::page::Page;

/// Stands for one action for as long as its scene is open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Id(usize);

/// A [`Scene`] with [`Id`]s for actions.
pub trait AnyScene: Scene<Action = Id> {
    #[cfg(test)]
    fn name(&self, id: Id) -> String;
}

pub struct Adapter<S: Scene> {
    scene: S,
    actions: std::cell::RefCell<Actions<S::Action>>,
}

struct Actions<A> {
    known: Vec<A>,
    /// A page lists its actions in much the same order each time, so a search starts after the last.
    last_found: usize,
}

impl<S: Scene> Adapter<S> {
    pub fn new(scene: S) -> Self {
        Adapter { scene, actions: Actions { known: Vec::new(), last_found: 0 }.into() }
    }

    fn id(&self, action: S::Action) -> Id {
        let Actions { known, last_found } = &mut *self.actions.borrow_mut();
        let found = (*last_found..known.len()).chain(0..*last_found).find(|&index| known[index] == action);
        *last_found = found.unwrap_or_else(|| {
            known.push(action);
            known.len() - 1
        });
        Id(*last_found)
    }

    fn action(&self, id: Id) -> S::Action {
        self.actions.borrow().known[id.0]
    }
}

impl<S: Scene> AnyScene for Adapter<S> {
    #[cfg(test)]
    fn name(&self, id: Id) -> String {
        format!("{:?}", self.action(id))
    }
}

impl<S: Scene> Scene for Adapter<S> {
    type Action = Id;

    fn page(&self, context: &Context) -> Page<Id> {
        self.scene.page(context).map(&|action| self.id(action))
    }

    fn act(&mut self, id: Id, context: &mut Context) {
        self.scene.act(self.action(id), context);
    }

    fn back(&mut self, context: &mut Context) {
        self.scene.back(context);
    }

    fn tick(&mut self, context: &mut Context) {
        self.scene.tick(context);
    }

    fn drag(&mut self, source: Id, gesture: Gesture, context: &mut Context) {
        self.scene.drag(self.action(source), gesture, context);
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        self.scene.key(key, context)
    }

    fn typed(&mut self, text: &str, context: &mut Context) -> bool {
        self.scene.typed(text, context)
    }

    fn point_at(&mut self, id: Option<Id>) {
        self.scene.point_at(id.map(|id| self.action(id)));
    }

    fn focus_after(&self, id: Id, context: &Context) -> Option<Id> {
        self.scene.focus_after(self.action(id), context).map(|action| self.id(action))
    }

    fn describe(&self, id: Id, context: &Context) -> String {
        self.scene.describe(self.action(id), context)
    }

    fn interrupt(&mut self, context: &mut Context) {
        self.scene.interrupt(context);
    }

    fn leave(&mut self, context: &mut Context) {
        self.scene.leave(context);
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        self.scene.draw(context, canvas);
    }

    fn draw_card(&self, id: Id, rect: Rect, context: &Context, canvas: &mut Canvas) {
        self.scene.draw_card(self.action(id), rect, context, canvas);
    }

    fn draw_above(&self, context: &Context, canvas: &mut Canvas) {
        self.scene.draw_above(context, canvas);
    }

    fn draw_art(&self, rect: Rect, context: &Context, canvas: &mut Canvas) {
        self.scene.draw_art(rect, context, canvas);
    }
}
