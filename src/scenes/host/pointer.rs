//! Input from the mouse and from fingers: presses, taps, drags and the wheel.
//!
//! A press takes hold of what lies under it (see [`Held`]). Moving the pointer may turn that hold into a drag,
//! a scroll or a pan. If a target is still held when the press ends, its action is chosen.

use macroquad::math::Vec2;

use super::Host;
use super::guard::Press;
use crate::logic::clamp::Clamped;
use crate::scenes::{Action, Context, Input};
use crate::ui::gesture::{Drag, Gesture};
use crate::ui::input::Key;

/// A press on a zoomed board starts to pan it after moving this many pixels.
const PAN_START: f32 = 16.0;
/// A press that moves fewer pixels than this can still count as a tap, for a button or for a scene.
const TAP_SLOP: f32 = 24.0;
/// A mouse that moves fewer pixels than this has only been nudged, so the keyboard keeps its focus ring.
const MOUSE_NUDGE: f32 = 2.0;
/// Turning the wheel by this many pixels zooms by a factor of e, which is also the most for one event.
const WHEEL_PIXELS_PER_ZOOM: f32 = 400.0;
/// The least time between two page turns by the wheel. A touchpad sends many wheel events for one swipe.
const PAGE_TURN_SECONDS: f32 = 0.2;

/// What the current press has taken hold of.
#[derive(Clone, PartialEq)]
pub enum Held {
    /// A target whose action will be chosen when the press ends.
    Target(Action),
    /// A draggable target. The scene receives the drag.
    Dragged(Action),
    /// A list that is being scrolled.
    List,
    /// A zoomed board that is being panned.
    Board { last_pointer: Vec2 },
}

/// A press that has moved so little that it may still end as a tap.
pub struct PendingTap {
    at: Vec2,
    /// The action of the target that was under the press when it began.
    action: Option<Action>,
    /// Whether the press is the second half of a double tap. Such a press does nothing unless it becomes a drag.
    is_second_half: bool,
}

impl Host {
    pub fn gesture(&mut self, gesture: Gesture, context: &mut Context) {
        match gesture {
            Gesture::Hover(at) => self.hover(at, context),
            Gesture::Press { at, by_finger } => self.press(at, by_finger, context),
            Gesture::Drag(drag) => self.follow_drag(drag, gesture, context),
            Gesture::Tap => {
                self.end_tap(context);
                if let Some(Held::Target(action)) = self.held.take() {
                    self.choose(&action, context);
                }
                self.refresh(context);
            }
            Gesture::Drop(drag) => {
                self.end_drag(drag, context);
                self.refresh(context);
            }
            Gesture::Pinch { about, growth, travel } => {
                self.zoom(growth, about, travel, context);
                self.refresh(context);
            }
            Gesture::Cancel => {
                self.cancel_press(context);
                self.refresh(context);
            }
        }
    }

    fn hover(&mut self, at: Vec2, context: &mut Context) {
        let is_only_nudged = self.mouse.is_none_or(|before| before.distance(at) < MOUSE_NUDGE);
        if !is_only_nudged {
            context.controls.uses_keys = false;
        }
        self.mouse = Some(at);
    }

    fn press(&mut self, at: Vec2, by_finger: bool, context: &mut Context) {
        context.controls.uses_keys = false;
        context.controls.uses_touch = by_finger;
        self.mouse = if by_finger { None } else { Some(at) };
        self.held = None;

        let target = self.layer().hit(at);
        let is_draggable = target.is_some_and(|target| target.is_draggable);
        let is_second_half = self.guard.is_second_half(Press::Tap(at), target, &context.clock);
        self.tap =
            Some(PendingTap { at, action: target.map(|target| target.action.clone()), is_second_half });
        if self.guard.blocks_press_at(at, self.popup.is_some(), &context.clock) {
            return;
        }

        self.held = self.hold_at(at, context);
        self.layer_mut().scroll.stop();
        if is_draggable && let Some(Held::Target(action)) = self.held.clone() {
            self.deliver(Input::Drag(&action, Gesture::Press { at, by_finger }), context);
        }
    }

    /// What a press at `at` takes hold of.
    fn hold_at(&self, at: Vec2, context: &Context) -> Option<Held> {
        let layer = self.layer();
        let is_on_list = layer.is_on_list(at);
        if is_on_list && layer.scroll.is_coasting() {
            // A finger that catches a moving list only stops it, and chooses nothing.
            Some(Held::List)
        } else if let Some(target) = layer.hit(at) {
            Some(Held::Target(target.action.clone()))
        } else if is_on_list {
            Some(Held::List)
        } else if self.press_dismisses_popup(at, context) {
            Some(Held::Target(self.back_action()))
        } else {
            None
        }
    }

    /// A press outside a dialog dismisses it, unless the dialog is anchored and so leaves the page undimmed.
    fn press_dismisses_popup(&self, at: Vec2, context: &Context) -> bool {
        let Some(popup) = &self.popup else { return false };
        popup.dialog.anchor.is_none() && !popup.dialog.layout(context.viewport).frame.contains(at)
    }

    /// Tells the guard how the press has ended. The second half of a double tap lets go of what it holds, so
    /// that nothing is chosen.
    fn end_tap(&mut self, context: &Context) {
        match self.tap.take() {
            Some(tap) if tap.is_second_half => self.held = None,
            Some(tap) => self.guard.record_press(Press::Tap(tap.at), tap.action, &context.clock),
            None => self.guard.forget_last_press(),
        }
    }

    /// Drags, scrolls or pans, depending on what the press holds. `gesture` is the `Gesture::Drag` or
    /// `Gesture::Drop` that contains `drag`, and is passed on to the scene.
    fn follow_drag(&mut self, drag: Drag, gesture: Gesture, context: &mut Context) {
        self.mouse = if drag.by_finger { None } else { Some(drag.at) };
        if drag.at.distance(drag.from) >= TAP_SLOP {
            self.tap = None;
        }
        if self.tap.as_ref().is_some_and(|tap| tap.is_second_half) {
            return;
        }
        self.turn_press_into_drag(drag);
        match self.held.clone() {
            Some(Held::Dragged(source)) => {
                self.deliver(Input::Drag(&source, gesture), context);
            }
            Some(Held::List) => self.layer_mut().scroll.drag(drag.at.y - drag.from.y),
            Some(Held::Board { last_pointer }) => {
                self.held = Some(Held::Board { last_pointer: drag.at });
                self.zoom(1.0, drag.from, drag.at - last_pointer, context);
            }
            Some(Held::Target(_)) | None => {}
        }
    }

    /// Decides what a press becomes once the pointer moves. On a draggable target it becomes a drag. Otherwise it
    /// becomes a scroll if it began on a list, or a pan if it began on a zoomed board.
    fn turn_press_into_drag(&mut self, drag: Drag) {
        if let Some(Held::Target(action)) = self.held.clone() {
            let layer = self.layer();
            if layer.find(&action).is_some_and(|target| target.is_draggable) {
                self.held = Some(Held::Dragged(action));
            } else if layer.scroll.can_move() && layer.is_on_list(drag.from) {
                self.held = Some(Held::List);
            }
        }
        let is_on_zoomed_board = self.zoomable_board_at(drag.from).is_some_and(|board| board.is_zoomed());
        let is_dragging_nothing = matches!(self.held, None | Some(Held::Target(_)));
        if is_on_zoomed_board && is_dragging_nothing && drag.at.distance(drag.from) > PAN_START {
            self.held = Some(Held::Board { last_pointer: drag.from });
        }
    }

    fn end_drag(&mut self, drag: Drag, context: &mut Context) {
        self.follow_drag(drag, Gesture::Drop(drag), context);
        self.end_tap(context);
        match self.held.take() {
            Some(Held::List) => self.layer_mut().scroll.let_go(),
            Some(Held::Target(action)) => {
                // The pointer has moved, but the target is still chosen if the press ends on it.
                let ends_on_target =
                    self.layer().find(&action).is_some_and(|target| target.contains(drag.at));
                if ends_on_target {
                    self.choose(&action, context);
                }
            }
            _ => {}
        }
    }

    /// Lets go of whatever is held, without choosing or dropping anything.
    pub(super) fn cancel_press(&mut self, context: &mut Context) {
        let held = self.held.take();
        let Some(screen) = self.screens.last_mut() else { return };
        screen.layer.scroll.let_go();
        if let Some(Held::Dragged(source)) = held {
            screen.scene.handle(Input::Drag(&source, Gesture::Cancel), context);
        }
    }

    /// The wheel zooms the board under the mouse. Failing that it scrolls the list, or else turns the page.
    /// `distance` is in logical pixels, and is positive downward.
    pub fn wheel(&mut self, distance: f32, context: &mut Context) {
        let growth = (-distance / WHEEL_PIXELS_PER_ZOOM).clamped(-1.0, 1.0).exp();
        if let Some(mouse) = self.mouse
            && self.zoom(growth, mouse, Vec2::ZERO, context)
        {
            return;
        }
        if self.layer().scroll_viewport().is_some() {
            self.layer_mut().scroll.step(distance);
        } else if context.clock.is_over(self.page_turn_cooldown) {
            self.page_turn_cooldown = context.clock.start(PAGE_TURN_SECONDS);
            self.key(Key::Page(distance.signum() as i32), context);
        }
    }
}
