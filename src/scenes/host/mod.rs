//! Runs one scene, and does what all scenes have in common.

mod adapter;
mod controls;
mod draw;
mod layer;

use macroquad::math::{Rect, Vec2};

use super::{Context, Scene};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::dialog::{Dialog, paginate};
use crate::ui::geometry::Area;
use crate::ui::gesture::Gesture;
use crate::ui::input::Key;
use crate::ui::motion::Timer;
use crate::ui::page::{Header, Look, Page, Target};
use crate::ui::paragraph::Align;
use adapter::{Adapter, AnyScene, Id};
use layer::Layer;

/// The second tap of a pair must not answer the dialog that the first opened.
const DOUBLE_TAP: f32 = 0.3;
/// Nor may a tap or a key that was meant for the board, when a dialog comes unasked.
const REACTION_TIME: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Scene(Id),
    Back,
    Help,
    ReadOn,
    Close,
}

pub struct Host {
    scene: Box<dyn AnyScene>,
    /// Its targets and its dialog are moved to the fields below.
    page: Page<Id>,
    dialog: Option<Dialog<Control>>,
    /// The page, then the dialog.
    layers: [Layer; 2],
    mouse: Option<Vec2>,
    pressed: Option<Control>,
    dragged: Option<Id>,
    /// Which part of the first message is on show.
    message_part: usize,
    entrance: Timer,
    dialog_entrance: Timer,
    /// While it runs, a new dialog takes no press.
    double_tap: Timer,
    /// The same for a dialog that came unasked, which takes no Enter either.
    surprise: Timer,
    page_turn: Timer,
}

impl Host {
    pub fn start(scene: impl Scene + 'static, context: &mut Context) -> Host {
        Host::of(Box::new(Adapter::new(scene)), context)
    }

    fn of(scene: Box<dyn AnyScene>, context: &mut Context) -> Host {
        let mut host = Host {
            scene,
            page: Page::new("", ""),
            dialog: None,
            layers: Default::default(),
            mouse: None,
            pressed: None,
            dragged: None,
            message_part: 0,
            entrance: context.flourish(0.16),
            dialog_entrance: Timer::default(),
            double_tap: Timer::default(),
            surprise: Timer::default(),
            page_turn: Timer::default(),
        };
        host.refresh(context);
        host
    }

    /// The layer that takes input.
    fn top(&self) -> &Layer {
        &self.layers[usize::from(self.dialog.is_some())]
    }

    fn top_mut(&mut self) -> &mut Layer {
        &mut self.layers[usize::from(self.dialog.is_some())]
    }

    fn target_at(&self, point: Vec2) -> Option<&Target<Control>> {
        self.top()
            .targets
            .iter()
            .rev()
            .find(|target| target.rect.contains(point))
            .filter(|target| target.is_enabled)
    }

    fn header(&self, context: &Context) -> Rect {
        let across = context.viewport.header();
        if let Header::Narrow(width) = self.page.header { Rect { w: width, ..across } } else { across }
    }

    /// The way back, the title and the help button.
    fn header_parts(&self, context: &Context) -> [Rect; 3] {
        let mut title = self.header(context);
        let (back, help) = (title.cut_left(title.h), title.cut_right(title.h));
        [back, Rect { x: title.x + 4.0, w: title.w - 4.0, ..title }, help]
    }

    fn message(&self, context: &Context) -> Option<Dialog<Control>> {
        let message = context.messages.front()?;
        let parts = paginate(&message.text, context.viewport);
        let part = self.message_part.min(parts.len() - 1);
        let mut buttons = vec![context.button(Control::Close, Text::Close).primary(part + 1 == parts.len())];
        if part + 1 < parts.len() {
            buttons.push(context.button(Control::ReadOn, Text::ReadOn).primary(true));
        }
        let title = if parts.len() > 1 {
            format!("{} · {}/{}", message.title, part + 1, parts.len())
        } else {
            message.title.clone()
        };
        let align = if message.text.contains('\n') { Align::Left } else { Align::Centre };
        Some(Dialog { align, ..Dialog::new(title, &parts[part], buttons, Control::Close) })
    }

    pub fn gesture(&mut self, gesture: Gesture, context: &mut Context) {
        self.follow_gesture(gesture, context);
        if !matches!(gesture, Gesture::Hover(_) | Gesture::Press { .. } | Gesture::Drag(_)) {
            self.refresh(context);
        }
    }

    pub fn key(&mut self, key: Key, context: &mut Context) {
        self.follow_key(key, context);
        self.refresh(context);
    }

    pub fn typed(&mut self, text: &str, context: &mut Context) -> bool {
        self.scene.typed(text, context)
    }

    pub fn interrupt(&mut self, context: &mut Context) {
        self.scene.interrupt(context);
        self.refresh(context);
    }

    pub fn leave(&mut self, context: &mut Context) {
        self.scene.leave(context);
    }

    pub fn tick(&mut self, context: &mut Context) {
        if !context.messages.is_empty() {
            self.scene.interrupt(context);
        }
        self.scene.tick(context);
        context.animate(&mut self.entrance);
        context.animate(&mut self.dialog_entrance);
        context.animate(&mut self.page_turn);
        let elapsed = context.elapsed;
        context.outcome.needs_frame |= self.double_tap.advance(elapsed) | self.surprise.advance(elapsed);
        context.toast.take_if(|(_, life)| !life.advance(elapsed));
        context.outcome.needs_frame |= context.sparks.advance(elapsed) || context.toast.is_some();
    }

    /// Lays out what the frame's clocks and searches have changed.
    pub fn end_frame(&mut self, context: &mut Context) {
        let had_dialog = self.dialog.is_some();
        self.refresh(context);
        if self.dialog.is_some() && !had_dialog {
            self.surprise = Timer::new(REACTION_TIME);
            context.keep_running();
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.page = self.scene.page(context);
        let mut targets: Vec<_> =
            self.page.targets.drain(..).map(|target| target.map(Control::Scene)).collect();
        if self.page.header != Header::Hidden {
            let [back, _, help] = self.header_parts(context);
            targets.push(
                context.button(Control::Back, Text::Back).look(Look::Subtle).icon_only(Icon::Left).at(back),
            );
            let help = context
                .button(Control::Help, Text::Help)
                .look(Look::Subtle)
                .icon_only(Icon::Help)
                .key('?')
                .at(help);
            if !self.page.help.is_empty() {
                targets.push(help);
            }
        }
        self.layers[0].show(targets, self.page.start.map(Control::Scene));

        let dialog =
            self.message(context).or(self.page.dialog.take().map(|dialog| dialog.map(Control::Scene)));
        if dialog.as_ref().map(|dialog| &dialog.title) != self.dialog.as_ref().map(|dialog| &dialog.title) {
            self.cancel_press(context);
            self.layers[1].focus = None;
            if self.dialog.is_none() {
                self.dialog_entrance = context.flourish(0.16);
                (self.double_tap, self.surprise) = (Timer::new(DOUBLE_TAP), Timer::default());
            }
        }
        let mut targets = Vec::new();
        if let Some(dialog) = &dialog {
            let layout = dialog.layout(context.viewport);
            targets = dialog.targets(&layout);
            // The page is not dimmed under such a dialog, so its way back has to work.
            let back = self.layers[0]
                .find(Control::Back)
                .filter(|back| dialog.anchor.is_some() && !back.rect.overlaps(&layout.frame));
            targets.extend(back.cloned());
        }
        self.layers[1].show(targets, None);
        self.dialog = dialog;

        let pointed = if context.uses_keys {
            self.top().focused()
        } else {
            self.mouse.and_then(|at| self.target_at(at))
        };
        self.scene.point_at(
            pointed.and_then(
                |target| if let Control::Scene(action) = target.action { Some(action) } else { None },
            ),
        );
    }

    /// For a screen reader: the screen, its status, its dialog, the toast and the focus.
    pub fn speech(&self, context: &Context) -> [String; 5] {
        let describe = |target: &Target<Control>| match target.action {
            Control::Scene(action) if target.label.is_empty() => self.scene.describe(action, context),
            _ if target.is_chosen => context.format(Text::Chosen, &[&target.label]),
            _ => target.label.clone(),
        };
        [
            self.page.title.clone(),
            self.page.status.clone(),
            self.dialog
                .as_ref()
                .map(|dialog| format!("{}\n{}", dialog.title, dialog.text))
                .unwrap_or_default(),
            context.toast.as_ref().map(|(text, _)| text.clone()).unwrap_or_default(),
            self.top().focused().filter(|_| context.uses_keys).map(describe).unwrap_or_default(),
        ]
    }

    #[cfg(test)]
    pub fn focus(&self) -> Option<Rect> {
        self.top().focused().map(|target| target.rect)
    }

    /// What can be chosen now, each named by its action.
    #[cfg(test)]
    pub fn targets(&self) -> Vec<(String, Target<()>)> {
        let name = |control| {
            if let Control::Scene(action) = control {
                self.scene.name(action)
            } else {
                format!("{control:?}")
            }
        };
        let targets = self.top().enabled();
        targets.map(|target| (name(target.action), target.clone().map(drop))).collect()
    }
}
