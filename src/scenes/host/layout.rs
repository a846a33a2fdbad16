//! Turns the top scene's page, and the popup over it, into layers of targets.

use macroquad::math::Rect;

use super::{ENTRANCE_SECONDS, Host, Layer, OpenPopup};
use crate::scenes::context::{Popup, PopupEntry};
use crate::scenes::{Action, Context, Dialog, Input, Target};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::dialog::paginate;
use crate::ui::geometry::Area;
use crate::ui::page::Header;
use crate::ui::paragraph::Align;
use crate::ui::target::Look;
use crate::ui::theme::GAP;

/// Where the parts of the header go. A button that the page does not have gets an empty rectangle.
pub struct HeaderLayout {
    pub whole: Rect,
    pub back: Rect,
    pub title: Rect,
    pub zoom: Rect,
    /// The place of the page's own header button.
    extra: Rect,
    pub help: Rect,
}

impl Host {
    /// Lays out the page and the popup again, after anything that may have changed them.
    pub fn refresh(&mut self, context: &mut Context) {
        self.sync_with_stack(context);
        if matches!(context.stack.popup(), Some(PopupEntry { content: Popup::Notice { .. }, .. })) {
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
            // These buttons stand closer than usual, to leave room for the title on a narrow screen.
            title.w += GAP - 2.0;
            title.cut_right(whole.h)
        };
        let zoom = cut_button(self.zoomable_board().is_some());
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
            self.add_header_buttons(&mut targets, context);
            if let Some(board) = self.zoomable_board() {
                for cell in targets.iter_mut().filter(|target| target.look == Look::Cell) {
                    cell.view = board.view();
                }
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
            // The list may have scrolled, which moves its targets.
            self.lay_out_page(context);
        }
    }

    fn add_header_buttons(&self, targets: &mut Vec<Target>, context: &Context) {
        let header = self.header(context);
        let icon_button = |action: Action, label, icon| context.words.button(action, label).icon_only(icon);
        targets.push(icon_button(Action::Back, Text::Back, Icon::Left).at(header.back));
        if let Some(button) = &self.page.header_button {
            targets.push(button.clone().at(header.extra));
        }
        if let Some(board) = self.zoomable_board() {
            let icon = if board.is_zoomed() { Icon::ZoomOut } else { Icon::ZoomIn };
            targets.push(icon_button(Action::Zoom, Text::Zoom, icon).key('z').at(header.zoom));
        }
        if !self.page.help.is_empty() {
            targets.push(icon_button(Action::Help, Text::Help, Icon::Help).key('?').at(header.help));
        }
    }

    fn lay_out_popup(&mut self, context: &mut Context) {
        let Some(PopupEntry { serial, content }) = context.stack.popup().cloned() else {
            if self.popup.is_some() {
                self.set_popup(None, context);
            }
            return;
        };
        let dialog = match content {
            Popup::Notice { title, text } => {
                let part = match &self.popup {
                    Some(popup) if popup.serial == serial => popup.part,
                    _ => 0,
                };
                Some(notice(title, &text, part, context))
            }
            Popup::Dialog(prompt) => self.screen().scene.dialog(&prompt, context),
        };
        let Some(dialog) = dialog else {
            // The scene no longer has this dialog, so go on to the popup under it.
            context.stack.close_popup();
            self.lay_out_popup(context);
            return;
        };

        let targets = self.dialog_targets(&dialog, context);
        if let Some(popup) = &mut self.popup
            && popup.serial == serial
        {
            popup.dialog = dialog;
        } else {
            // A popup that replaces another one appears at once.
            let entrance =
                context.clock.start_decorative(if self.popup.is_none() { ENTRANCE_SECONDS } else { 0.0 });
            let popup = OpenPopup { serial, dialog, layer: Layer::default(), part: 0, entrance };
            self.set_popup(Some(popup), context);
        }
        self.layer_mut().show(targets, None, None);
    }

    fn dialog_targets(&self, dialog: &Dialog, context: &Context) -> Vec<Target> {
        let layout = dialog.layout(context.viewport);
        let mut targets = dialog.targets(&layout);
        // The page is not dimmed under an anchored dialog, so the page's Back button has to keep working.
        if dialog.anchor.is_some()
            && let Some(back) = self.screen().layer.find(&Action::Back)
            && !back.rect.overlaps(&layout.frame)
        {
            targets.push(back.clone());
        }
        targets
    }
}

/// The dialog for one part of a notice. A notice that is too long for the screen is read in several parts.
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
