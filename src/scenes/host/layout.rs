//! Turns the top scene's page, and the popup over it, into layers of targets.

use macroquad::math::Rect;

use super::{ENTRANCE, Front, Host, Layer};
use crate::scenes::context::Popup;
use crate::scenes::{Action, Context, Dialog, Input};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::dialog::paginate;
use crate::ui::geometry::Area;
use crate::ui::page::Header;
use crate::ui::paragraph::Align;
use crate::ui::target::Look;
use crate::ui::theme::GAP;

pub struct HeaderLayout {
    pub whole: Rect,
    pub back: Rect,
    pub title: Rect,
    pub zoom: Rect,
    extra: Rect,
    pub help: Rect,
}

impl Host {
    pub fn refresh(&mut self, context: &mut Context) {
        self.follow_stack(context);
        if matches!(context.stack.popup(), Some((_, Popup::Notice { .. }))) {
            self.deliver(Input::Interrupted, context);
        }
        self.lay_out(context);
        let pointed = if context.controls.uses_keys {
            self.layer().focused()
        } else {
            self.mouse.and_then(|at| self.layer().hit(at))
        };
        let pointed = pointed.map(|target| target.action.clone());
        // A page may show what is pointed at, which is known only once it has been laid out.
        if pointed != context.controls.pointed {
            context.controls.pointed = pointed;
            self.lay_out(context);
        }
    }

    fn lay_out(&mut self, context: &mut Context) {
        self.lay_out_page(context);
        self.lay_out_popup(context);
    }

    pub(super) fn header(&self, context: &Context) -> HeaderLayout {
        let mut whole = context.viewport.header();
        if let Header::Narrow(width) = self.page.header {
            whole.w = width;
        }
        let mut title = whole;
        let back = title.cut_left(whole.h);
        let help = title.cut_right(whole.h);
        let mut cut_button = |is_wanted: bool| {
            if !is_wanted {
                return Rect::default();
            }
            // They stand close, to leave a narrow screen room for its title.
            title.w += GAP - 2.0;
            title.cut_right(whole.h)
        };
        let zoom = cut_button(self.small_board().is_some());
        let extra = cut_button(self.page.header_button.is_some());
        HeaderLayout {
            whole,
            back,
            zoom,
            extra,
            title: Rect { x: title.x + 4.0, w: title.w - 2.0, ..title },
            help,
        }
    }

    fn lay_out_page(&mut self, context: &mut Context) {
        self.page = self.screen().scene.page(context);
        let mut targets = std::mem::take(&mut self.page.targets);
        if self.page.header != Header::Hidden {
            let header = self.header(context);
            let icon_button =
                |action: Action, label, icon| context.words.button(action, label).icon_only(icon);
            targets.push(icon_button(Action::Back, Text::Back, Icon::Left).at(header.back));
            targets.extend(self.page.header_button.clone().map(|button| button.at(header.extra)));
            if let Some(board) = self.small_board() {
                let icon = if board.is_zoomed() { Icon::ZoomOut } else { Icon::ZoomIn };
                targets.push(icon_button(Action::Zoom, Text::Zoom, icon).key('z').at(header.zoom));
                for cell in targets.iter_mut().filter(|target| target.look == Look::Cell) {
                    cell.view = board.view();
                }
            }
            if !self.page.help.is_empty() {
                targets.push(icon_button(Action::Help, Text::Help, Icon::Help).key('?').at(header.help));
            }
        }
        let list = self.page.list.take();
        let start = self.page.start.take();
        let layer = &mut self.screen_mut().layer;
        layer.show(targets, list, start);
        if let Some(action) = context.controls.next_focus.take() {
            layer.focus_on(&action);
        }
        if let Some((action, arrival)) = context.controls.next_scroll.take() {
            layer.centre_on(&action, arrival);
            self.lay_out_page(context);
        }
    }

    fn lay_out_popup(&mut self, context: &mut Context) {
        let Some((serial, popup)) = context.stack.popup().cloned() else {
            if self.front.is_some() {
                self.set_front(None, context);
            }
            return;
        };
        let same = self.front.as_ref().filter(|front| front.serial == serial);
        let dialog = match popup {
            Popup::Notice { title, text } => {
                Some(notice(title, &text, same.map_or(0, |front| front.part), context))
            }
            Popup::Dialog(prompt) => self.screen().scene.dialog(&prompt, context),
        };
        let Some(dialog) = dialog else {
            context.stack.close_popup();
            return self.lay_out_popup(context);
        };

        let layout = dialog.layout(context.viewport);
        let mut targets = dialog.targets(&layout);
        // The page is not dimmed under an anchored dialog, so its way back has to work.
        let back = self.screen().layer.find(&Action::Back).filter(|back| !back.rect.overlaps(&layout.frame));
        targets.extend(back.filter(|_| dialog.anchor.is_some()).cloned());

        match &mut self.front {
            Some(front) if front.serial == serial => front.dialog = dialog,
            before => {
                let entrance = context.clock.flourish(if before.is_none() { ENTRANCE } else { 0.0 });
                self.set_front(
                    Some(Front { serial, dialog, layer: Layer::default(), part: 0, entrance }),
                    context,
                );
            }
        }
        self.layer_mut().show(targets, None, None);
    }
}

fn notice(title: Text, text: &str, part: usize, context: &Context) -> Dialog {
    let words = context.words;
    let parts = paginate(text, context.viewport);
    let part = part.min(parts.len() - 1);
    let is_last = part + 1 == parts.len();
    let mut buttons = vec![words.close_button().primary(is_last)];
    if !is_last {
        buttons.push(words.button(Action::ReadOn, Text::ReadOn).primary(true).keeping_dialog());
    }
    let mut title = words.get(title).to_string();
    if parts.len() > 1 {
        title += &format!(" · {}/{}", part + 1, parts.len());
    }
    let align = if text.contains('\n') { Align::Left } else { Align::Centre };
    Dialog { align, ..Dialog::new(title, &parts[part], buttons) }
}
