//! Runs one scene, and does what all scenes have in common.

mod controls;
mod draw;

use macroquad::math::{Rect, Vec2};

use super::{Context, Scene};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::canvas::Canvas;
use crate::ui::dialog::{Dialog, paginate};
use crate::ui::geometry::Area;
use crate::ui::gesture::Gesture;
use crate::ui::input::Key;
use crate::ui::motion::Timer;
use crate::ui::page::{Look, Page, Target};
use crate::ui::paragraph::Align;

/// A hosted scene of any kind.
pub trait Running {
    fn gesture(&mut self, gesture: Gesture, context: &mut Context);
    fn key(&mut self, key: Key, context: &mut Context);
    fn typed(&mut self, text: &str, context: &mut Context) -> bool;
    fn interrupt(&mut self, context: &mut Context);
    fn leave(&mut self, context: &mut Context);
    fn tick(&mut self, context: &mut Context);
    /// Lays the page out again.
    fn refresh(&mut self, context: &mut Context);
    fn draw(&self, context: &Context, canvas: &mut Canvas);
    /// For a screen reader: the screen, its status, its dialog, the toast and the focus.
    fn speech(&self, context: &Context) -> [String; 5];
    /// What can be chosen now, each named by its action.
    #[cfg(test)]
    fn targets(&self) -> Vec<(String, Target<()>)>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Control<A> {
    Scene(A),
    Back,
    Help,
    ReadOn,
    Close,
}

/// The targets of the page, or of the dialog over it.
struct Layer<A> {
    targets: Vec<Target<Control<A>>>,
    /// With its place, so that the focus can move to what is nearest when it goes away.
    focus: Option<(Control<A>, Vec2)>,
}

impl<A: Copy + PartialEq> Layer<A> {
    fn find(&self, control: Control<A>) -> Option<&Target<Control<A>>> {
        self.targets.iter().find(|target| target.action == control)
    }

    fn focused(&self) -> Option<&Target<Control<A>>> {
        self.find(self.focus?.0)
    }

    fn focus_on(&mut self, control: Control<A>) {
        self.focus = self.find(control).map(|target| (control, target.rect.center())).or(self.focus);
    }

    fn show(&mut self, targets: Vec<Target<Control<A>>>, start: Option<A>) {
        self.targets = targets;
        let enabled = || self.targets.iter().filter(|target| target.is_enabled);
        let nearest = || {
            let distance = |target: &Target<_>| self.focus.map_or(0.0, |(_, place)| target.rect.center().distance(place));
            self.focus.and_then(|_| enabled().min_by(|a, b| distance(a).total_cmp(&distance(b))))
        };
        let first = || enabled().find(|target| target.look == Look::Primary).or_else(|| enabled().next());
        let chosen = self.focused().or_else(nearest).or_else(|| self.find(Control::Scene(start?))).or_else(first);
        self.focus = chosen.map(|target| (target.action, target.rect.center()));
    }
}

pub struct Host<S: Scene> {
    scene: S,
    /// Its targets and its dialog are moved to the fields below.
    page: Page<S::Action>,
    dialog: Option<Dialog<Control<S::Action>>>,
    /// The page, then the dialog.
    layers: [Layer<S::Action>; 2],
    mouse: Option<Vec2>,
    pressed: Option<Control<S::Action>>,
    dragged: Option<S::Action>,
    /// Which part of the first message is on show.
    message_part: usize,
    entrance: Timer,
    dialog_entrance: Timer,
    page_turn: Timer,
}

impl<S: Scene + 'static> Host<S> {
    pub fn start(scene: S, context: &mut Context) -> Box<dyn Running> {
        let mut host = Host {
            scene,
            page: Page::new("", ""),
            dialog: None,
            layers: [(); 2].map(|()| Layer { targets: Vec::new(), focus: None }),
            mouse: None,
            pressed: None,
            dragged: None,
            message_part: 0,
            entrance: context.flourish(0.16),
            dialog_entrance: Timer::default(),
page_turn: Timer::default(),
        };
        host.refresh(context);
        Box::new(host)
    }
}

impl<S: Scene> Host<S> {
    /// The layer that takes input.
    fn top(&self) -> &Layer<S::Action> {
        &self.layers[usize::from(self.dialog.is_some())]
    }

    fn top_mut(&mut self) -> &mut Layer<S::Action> {
        &mut self.layers[usize::from(self.dialog.is_some())]
    }

    fn target_at(&self, point: Vec2) -> Option<&Target<Control<S::Action>>> {
        self.top().targets.iter().rev().find(|target| target.rect.contains(point)).filter(|target| target.is_enabled)
    }

    /// The way back, the title and the help button.
    fn header_parts(context: &Context) -> [Rect; 3] {
        let mut title = context.viewport.header();
        let (back, help) = (title.cut_left(title.h), title.cut_right(title.h));
        [back, Rect { x: title.x + 4.0, w: title.w - 4.0, ..title }, help]
    }

    fn message(&self, context: &Context) -> Option<Dialog<Control<S::Action>>> {
        let message = context.messages.front()?;
        let parts = paginate(&message.text, context.viewport);
        let part = self.message_part.min(parts.len() - 1);
        let mut buttons = vec![context.button(Control::Close, Text::Close).primary(part + 1 == parts.len())];
        buttons.extend((part + 1 < parts.len()).then(|| context.button(Control::ReadOn, Text::ReadOn).primary(true)));
        let title = if parts.len() > 1 { format!("{} · {}/{}", message.title, part + 1, parts.len()) } else { message.title.clone() };
        let align = if message.text.contains('\n') { Align::Left } else { Align::Centre };
        Some(Dialog { align, ..Dialog::new(title, &parts[part], buttons, Control::Close) })
    }
}

impl<S: Scene> Running for Host<S> {
    fn gesture(&mut self, gesture: Gesture, context: &mut Context) {
        self.follow_gesture(gesture, context);
        if !matches!(gesture, Gesture::Hover(_) | Gesture::Press { .. } | Gesture::Drag(_)) {
            self.refresh(context);
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) {
        self.follow_key(key, context);
        self.refresh(context);
    }

    fn typed(&mut self, text: &str, context: &mut Context) -> bool {
        self.scene.typed(text, context)
    }

    fn interrupt(&mut self, context: &mut Context) {
        self.scene.interrupt(context);
        self.refresh(context);
    }

    fn leave(&mut self, context: &mut Context) {
        self.scene.leave(context);
    }

    fn tick(&mut self, context: &mut Context) {
        if !context.messages.is_empty() {
            self.scene.interrupt(context);
        }
        self.scene.tick(context);
        context.animate(&mut self.entrance);
        context.animate(&mut self.dialog_entrance);
context.animate(&mut self.page_turn);
        let elapsed = context.elapsed;
        context.toast.take_if(|(_, life)| !life.advance(elapsed));
        context.outcome.needs_frame |= context.sparks.advance(elapsed) || context.toast.is_some();
    }

    fn refresh(&mut self, context: &mut Context) {
        self.page = self.scene.page(context);
        let mut targets: Vec<_> = self.page.targets.drain(..).map(|target| target.map(Control::Scene)).collect();
        if self.page.has_header {
            let [back, _, help] = Self::header_parts(context);
            targets.push(context.button(Control::Back, Text::Back).look(Look::Subtle).icon_only(Icon::Left).at(back));
            let help = context.button(Control::Help, Text::Help).look(Look::Subtle).icon_only(Icon::Help).key('?').at(help);
            targets.extend((!self.page.help.is_empty()).then_some(help));
        }
        self.layers[0].show(targets, self.page.start);

        let dialog = self.message(context).or(self.page.dialog.take().map(|dialog| dialog.map(Control::Scene)));
        if dialog.as_ref().map(|dialog| &dialog.title) != self.dialog.as_ref().map(|dialog| &dialog.title) {
            self.cancel_press(context);
            self.layers[1].focus = None;
            if self.dialog.is_none() {
                self.dialog_entrance = context.flourish(0.16);
            }
        }
        let mut targets = Vec::new();
        if let Some(dialog) = &dialog {
            let layout = dialog.layout(context.viewport);
            targets = dialog.targets(&layout);
            // The page is not dimmed under such a dialog, so its way back has to work.
            let back = self.layers[0].find(Control::Back).filter(|back| dialog.anchor.is_some() && !back.rect.overlaps(&layout.frame));
            targets.extend(back.cloned());
        }
        self.layers[1].show(targets, None);
        self.dialog = dialog;

        let pointed = if context.uses_keys { self.top().focused() } else { self.mouse.and_then(|at| self.target_at(at)) };
        self.scene.point_at(pointed.and_then(|target| if let Control::Scene(action) = target.action { Some(action) } else { None }));
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        self.draw_all(context, canvas);
    }

    fn speech(&self, context: &Context) -> [String; 5] {
        let describe = |target: &Target<Control<S::Action>>| match target.action {
            Control::Scene(action) if target.label.is_empty() => self.scene.describe(action, context),
            _ if target.is_chosen => context.format(Text::Chosen, &[&target.label]),
            _ => target.label.clone(),
        };
        [
            self.page.title.clone(),
            self.page.status.clone(),
            self.dialog.as_ref().map(|dialog| format!("{}\n{}", dialog.title, dialog.text)).unwrap_or_default(),
            context.toast.as_ref().map(|(text, _)| text.clone()).unwrap_or_default(),
            self.top().focused().filter(|_| context.uses_keys).map(describe).unwrap_or_default(),
        ]
    }

    #[cfg(test)]
    fn targets(&self) -> Vec<(String, Target<()>)> {
        let name = |control| if let Control::Scene(action) = control { format!("{action:?}") } else { format!("{control:?}") };
        let targets = self.top().targets.iter().filter(|target| target.is_enabled);
        targets.map(|target| (name(target.action), target.clone().map(drop))).collect()
    }
}
