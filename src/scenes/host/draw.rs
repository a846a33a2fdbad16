//! Draws a page from back to front.

use macroquad::math::Rect;

use super::{Control, Host, Layer};
use crate::scenes::Context;
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::page::{Header, Look};
use crate::ui::theme::*;

impl Host {
    pub fn draw(&self, context: &Context, canvas: &mut Canvas) {
        self.page.panels.iter().for_each(|&panel| canvas.panel(panel));
        if self.page.header != Header::Hidden {
            self.draw_title(context, canvas);
        }
        self.scene.draw(context, canvas);
        self.page.labels.iter().for_each(|label| canvas.text(&label.text, label.rect, label.style));
        self.draw_layer(&self.layers[0], self.dialog.is_none(), context, canvas);
        self.scene.draw_above(context, canvas);
        if let Some(dialog) = &self.dialog {
            let layout = dialog.layout(context.viewport);
            dialog.draw(canvas, &layout, context.viewport, self.dialog_entrance.progress());
            if dialog.art_height > 0.0 {
                self.scene.draw_art(layout.art, context, canvas);
            }
            self.draw_layer(&self.layers[1], true, context, canvas);
        }
        context.sparks.draw(canvas);
        if self.entrance.is_running() {
            canvas.rect(context.viewport.whole(), faded(GROUND, 0.7 * (1.0 - self.entrance.progress())));
        }
        draw_toast(self.header(context), context, canvas);
    }

    fn draw_title(&self, context: &Context, canvas: &mut Canvas) {
        let [_, mut rect, help] = self.header_parts(context);
        if self.page.help.is_empty() {
            rect = rect.combine_with(help);
        }
        let (subtitle, colour) = if context.is_unsaved {
            (context.text(Text::NotSaving), RED)
        } else {
            (self.page.subtitle.as_str(), QUIET)
        };
        let title_height = if subtitle.is_empty() { rect.h } else { rect.h - 19.0 };
        canvas.text(&self.page.title, Rect { h: title_height, ..rect }, HEADING.left());
        canvas.text(
            subtitle,
            Rect { y: rect.y + title_height, h: 18.0, ..rect },
            NOTE.coloured(colour).left(),
        );
    }

    fn draw_layer(&self, layer: &Layer, takes_input: bool, context: &Context, canvas: &mut Canvas) {
        let mouse = self.mouse.filter(|_| takes_input && !context.uses_keys && self.dragged.is_none());
        let hovered = mouse.and_then(|at| self.target_at(at)).map(|target| target.action);
        for target in layer.targets.iter().filter(|target| target.look != Look::Cell) {
            target.draw(
                canvas,
                takes_input,
                hovered == Some(target.action),
                takes_input && self.pressed == Some(target.action),
            );
            if let (Control::Scene(action), Look::Card | Look::Slot) = (target.action, target.look) {
                self.scene.draw_card(action, target.rect, context, canvas);
            }
        }
        if takes_input
            && context.uses_keys
            && let Some(target) = layer.focused()
        {
            target.draw_focus(canvas);
        }
    }
}

fn draw_toast(header: Rect, context: &Context, canvas: &mut Canvas) {
    let Some((text, life)) = &context.toast else { return };
    let opacity = (life.elapsed() * 10.0).min((1.0 - life.progress()) * 8.0);
    let style = LABEL.sized(15.0).coloured(faded(GROUND, opacity));
    // On a phone it covers the whole title rather than half of it.
    let rect = if header.w < 760.0 { header } else { header.limited(style.width(text) + 32.0, header.h) };
    canvas.rounded(rect, RADIUS, faded(PEARL, opacity));
    canvas.text(text, rect.resized(rect.w - 16.0, rect.h), style);
}
