//! Renders the canvas in software, and checks the pixels.

use macroquad::color::{BLACK, Color, WHITE};
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::raster::Raster;
use super::*;
use crate::ui::palette::faded;
use crate::ui::theme::FIGURE;

const WHOLE: Rect = Rect { x: 0.0, y: 0.0, w: 100.0, h: 100.0 };

fn drawn(scale: f32, draw: impl Fn(&mut Canvas)) -> Raster {
    let mut canvas = Canvas::default();
    canvas.paint(scale, draw);
    assert_eq!(canvas.meshes.len(), 1);
    Raster::of(&canvas, WHOLE.size() * scale)
}

fn pixels() -> impl Iterator<Item = Vec2> {
    (0..10_000).map(|index| vec2((index % 100) as f32 + 0.5, (index / 100) as f32 + 0.5))
}

fn grey(level: f32) -> Color {
    Color::new(level, level, level, 1.0)
}

#[test]
fn what_is_hit_is_what_is_drawn_through_nested_views() {
    let outer = View::moved(vec2(20.0, 5.0)).clipped_to(Rect::new(10.0, 10.0, 50.0, 70.0));
    let turned = Affine2::from_scale_angle_translation(Vec2::splat(1.5), 0.4, vec2(3.0, 7.0));
    let inner = View { transform: turned, ..View::PLAIN }.clipped_to(Rect::new(0.0, 0.0, 90.0, 50.0));
    let rect = Rect::new(0.0, 0.0, 40.0, 25.0);
    for scale in [1.0, 3.0] {
        let raster = drawn(scale, |canvas| {
            canvas.within(outer, |canvas| canvas.within(inner, |canvas| canvas.rect(rect, WHITE)))
        });
        let is_hit = |&point: &Vec2| outer.around(inner).hits(rect, point);
        let differing = pixels().filter(|point| is_hit(point) != raster.shows(*point * scale, WHITE));
        assert!(differing.count() < 3 && pixels().filter(is_hit).count() > 800);
    }
}

#[test]
fn opacity_multiplies_and_ends_with_its_view() {
    let raster = drawn(1.0, |canvas| {
        let half = View::faded(0.5);
        canvas.within(half, |canvas| canvas.within(half, |canvas| canvas.rect(WHOLE, WHITE)));
        canvas.rect(Rect { w: 10.0, ..WHOLE }, WHITE);
    });
    assert!(raster.shows(vec2(50.0, 50.0), grey(0.25)) && raster.shows(vec2(5.0, 50.0), WHITE));
}

#[test]
fn light_adds_to_what_paint_covers() {
    let raster = drawn(1.0, |canvas| {
        canvas.rect(WHOLE, grey(0.4));
        canvas.within(View::LIGHT, |canvas| canvas.rect(Rect { w: 30.0, ..WHOLE }, faded(WHITE, 0.5)));
        canvas.rect(Rect { x: 70.0, ..WHOLE }, faded(WHITE, 0.5));
    });
    assert!(raster.shows(vec2(10.0, 50.0), grey(0.9)) && raster.shows(vec2(90.0, 50.0), grey(0.7)));
}

#[test]
fn a_clip_changes_nothing_that_it_leaves_in_sight() {
    let draw = |canvas: &mut Canvas| {
        canvas.rect(WHOLE, Paint::downward(WHOLE, BLACK, grey(0.8)));
        canvas.text("Gem", WHOLE, FIGURE);
    };
    let clip = Rect::new(30.0, 20.0, 33.0, 31.0);
    let whole = drawn(1.0, draw);
    let cut = drawn(1.0, |canvas| canvas.within(View::PLAIN.clipped_to(clip), draw));
    assert!(whole.shows(vec2(2.0, 25.0), grey(0.2)) && whole.shows(vec2(2.0, 75.0), grey(0.6)));
    assert!(pixels().filter(|&point| cut.at(point).x > 0.85).count() > 30);
    for point in pixels() {
        let is_same = cut.at(point).abs_diff_eq(whole.at(point), 0.02);
        assert!(if clip.contains(point) { is_same } else { cut.shows(point, BLACK) }, "{point}");
    }
}

#[test]
fn a_cached_picture_is_drawn_once_and_then_moves_and_fades_with_its_view() {
    let calls = std::cell::Cell::new(0);
    let raster = drawn(2.0, |canvas| {
        for view in [View::PLAIN, View { opacity: 0.5, ..View::moved(vec2(50.0, 0.0)) }] {
            canvas.within(view, |canvas| {
                canvas.cached("square", |canvas| {
                    calls.set(calls.get() + 1);
                    canvas.rect(Rect::new(0.0, 0.0, 10.0, 10.0), WHITE);
                })
            });
        }
    });
    assert_eq!(calls.get(), 1);
    assert!(raster.shows(vec2(19.0, 19.0), WHITE) && raster.shows(vec2(119.0, 19.0), grey(0.5)));
}

#[test]
fn a_small_cached_picture_is_shared_by_its_copies_and_can_be_clipped() {
    let calls = std::cell::Cell::new(0);
    let square_at = |canvas: &mut Canvas, x| {
        canvas.cached_in(View::moved(vec2(x, 0.0)), "square", |canvas| {
            calls.set(calls.get() + 1);
            canvas.rect(Rect::new(0.0, 0.0, 10.0, 10.0), WHITE);
        })
    };
    let raster = drawn(1.0, |canvas| {
        square_at(canvas, 0.0);
        square_at(canvas, 20.0);
        assert_eq!(calls.get(), 1);
        let left_half = View::PLAIN.clipped_to(Rect::new(40.0, 0.0, 5.0, 10.0));
        canvas.within(left_half, |canvas| square_at(canvas, 40.0));
    });
    let is_white = [5.0, 15.0, 25.0, 42.0, 48.0].map(|x| raster.shows(vec2(x, 5.0), WHITE));
    assert_eq!(is_white, [true, false, true, true, false]);
}

#[test]
fn contrast_is_measured_against_what_lies_behind_the_text() {
    // WCAG's own example: white passes on #767676, and fails on anything lighter.
    for (ground, is_faint) in [(0x767676, false), (0x787878, true)] {
        let mut canvas = Canvas::default();
        canvas.paint(1.0, |canvas| {
            canvas.rect(WHOLE, Color::from_hex(ground));
            canvas.text("Gem", WHOLE, FIGURE.coloured(WHITE));
            canvas.rect(WHOLE, BLACK);
        });
        assert_eq!(!canvas.faint_texts().is_empty(), is_faint);
    }
}
