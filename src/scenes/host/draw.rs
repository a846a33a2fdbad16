//! Draws a frame from back to front: the backdrop, the page, the sparks, the popup and the toast.

use macroquad::math::{Rect, Vec2};

use super::{Held, Host, Layer, OpenPopup};
use crate::scenes::Context;
use crate::scenes::context::Toast;
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::easing::ease_out;
use crate::ui::geometry::Area;
use crate::ui::page::Header;
use crate::ui::target::Look;
use crate::ui::theme::*;
use crate::ui::view::View;

impl Host {
    pub fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let clock = &context.clock;
        canvas.within(View::moved(context.feedback.sparks.tremor(clock)), |canvas| {
            // The backdrop may be left out under the page's cover only once the page has stopped moving.
            let cover = if clock.is_over(self.entrance) { self.page.cover } else { None };
            canvas.behind(cover, |canvas| self.draw_backdrop(context, canvas));
            let entered = ease_out(clock.progress(self.entrance));
            let view = View::moved(Vec2::X * self.slide * (1.0 - entered)).with_opacity(entered);
            canvas.within(view, |canvas| self.draw_page(context, canvas));
        });
        context.feedback.sparks.draw(clock, canvas);
        if let Some(popup) = &self.popup {
            self.draw_popup(popup, context, canvas);
        }
        draw_toast(self.header(context).whole, context, canvas);
    }

    fn draw_popup(&self, popup: &OpenPopup, context: &Context, canvas: &mut Canvas) {
        let entered = ease_out(context.clock.progress(popup.entrance));
        canvas.within(View::faded(entered), |canvas| {
            popup.dialog.dim(canvas, context.viewport);
            canvas.within(View::moved(Vec2::Y * 20.0 * (1.0 - entered)), |canvas| {
                popup.dialog.draw(canvas, &popup.dialog.layout(context.viewport));
                self.draw_layer(&popup.layer, true, context, canvas);
            });
        });
    }

    fn draw_backdrop(&self, context: &Context, canvas: &mut Canvas) {
        self.backdrop.draw(context, canvas);
        if let Some((old, fade)) = &self.old_backdrop
            && !context.clock.is_over(*fade)
        {
            let opacity = 1.0 - context.clock.progress(*fade);
            canvas.within(View::faded(opacity), |canvas| old.draw(context, canvas));
        }
    }

    fn draw_page(&self, context: &Context, canvas: &mut Canvas) {
        for &panel in &self.page.panels {
            canvas.panel(panel);
        }
        self.screen().scene.draw(context, canvas);
        if self.page.header != Header::Hidden {
            self.draw_title(context, canvas);
        }
        if let Some(board) = &self.page.board {
            for thumb in board.thumbs() {
                canvas.rounded(thumb, 2.0, faded(QUIET, 0.6));
            }
        }
        for label in &self.page.labels {
            if label.is_bare {
                canvas.plaque(&label.text, label.rect, label.style);
            } else {
                canvas.text(&label.text, label.rect, label.style);
            }
        }
        self.draw_layer(&self.screen().layer, self.popup.is_none(), context, canvas);
        if let Some(overlay) = &self.page.overlay {
            overlay(canvas, context.viewport.whole());
        }
    }

    fn draw_title(&self, context: &Context, canvas: &mut Canvas) {
        let header = self.header(context);
        let rect =
            if self.page.help.is_empty() { header.title.combine_with(header.help) } else { header.title };
        let (subtitle, colour) = if context.player.is_unsaved {
            (context.words.get(Text::NotSaving), RED)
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
        let is_hovering = !context.controls.uses_keys
            && !matches!(self.held, Some(Held::Dragged(_) | Held::List | Held::Board { .. }));
        let hovered = if is_hovering { context.controls.pointed.as_ref() } else { None };
        for target in layer.targets.iter().filter(|target| target.look != Look::Cell) {
            if target.view.visible_part(target.rect).is_some() {
                let is_pressed = matches!(&self.held, Some(Held::Target(action)) if *action == target.action);
                canvas.within(target.view, |canvas| {
                    target.draw(canvas, takes_input, hovered == Some(&target.action), is_pressed)
                });
            }
        }
        if let Some(window) = layer.scroll_viewport()
            && layer.scroll.can_move()
        {
            canvas.rounded(layer.scroll.thumb(window), 2.0, faded(QUIET, 0.6));
        }
        if takes_input
            && context.controls.uses_keys
            && let Some(target) = layer.focused()
        {
            // The focus ring lies outside its target, so a list's clip is widened to show all of it.
            let clip = target.view.clip.map(|clip| clip.inset(-5.0));
            canvas.within(View { clip, ..target.view }, |canvas| target.draw_focus(canvas));
        }
    }
}

fn draw_toast(header: Rect, context: &Context, canvas: &mut Canvas) {
    let Some(Toast { text, lifetime }) = &context.feedback.toast else { return };
    let age = context.clock.progress(*lifetime);
    let style = LABEL.sized(15.0);
    // On a phone the toast covers the whole title rather than half of it.
    let rect = if header.w < 760.0 { header } else { header.limited(style.width(text) + 32.0, header.h) };
    // The toast fades in over the first 26th of its lifetime, and out over the last eighth.
    let opacity = (26.0 * age).min(8.0 * (1.0 - age));
    canvas.within(View::faded(opacity), |canvas| {
        canvas.panel_in(rect, BUTTON, ACCENT);
        canvas.text(text, rect.resized(rect.w - 16.0, rect.h), style);
    });
}
