//! Opens the window and runs the main loop: gather input, update the game, carry out its output, and draw.

use std::sync::Arc;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{MouseButton, is_mouse_button_down};
use macroquad::math::Vec2;
use macroquad::miniquad::{conf, window};
use macroquad::texture::FilterMode;

use crate::app::{App, Frame, Output, Shared, Start};
use crate::platform::{self, FrameEnd, Music, Platform};
use crate::text::Language;
use crate::ui::canvas::{Canvas, MESH_INDICES, MESH_VERTICES};
use crate::ui::geometry::Viewport;
use crate::ui::input::Listener;
use crate::ui::screen::Screen;
use crate::ui::sound::PHRASE;

pub fn open(shared: Option<Shared>) {
    macroquad::Window::from_config(settings(), run(shared));
}

/// Every field is spelled out, because the defaults would put miniquad's own icon into the download.
fn settings() -> Conf {
    let miniquad_conf = conf::Conf {
        window_title: "Gridforge".into(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        sample_count: 4,
        fullscreen: false,
        window_resizable: true,
        icon: platform::window_icon(),
        // With a blocking event loop, a still screen draws no frames.
        platform: conf::Platform {
            blocking_event_loop: true,
            linux_wm_class: platform::WINDOW_CLASS,
            ..Default::default()
        },
    };
    let any_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    Conf {
        miniquad_conf,
        update_on: Some(any_input),
        draw_call_vertex_capacity: MESH_VERTICES + 1,
        draw_call_index_capacity: MESH_INDICES + 1,
        default_filter_mode: FilterMode::Linear,
    }
}

async fn run(shared: Option<Shared>) {
    // Subscribe to raw events, because polling would merge a quick press and release, and would report every
    // finger as the left button.
    let subscriber = register_input_subscriber();
    macroquad::input::simulate_mouse_with_touch(false);

    let mut platform = Platform::new();
    let mut app = App::new(Start {
        storage: platform::storage(),
        language: Language::from_locale(&platform.locale()),
        device: platform.device(),
        seed: platform::fresh_seed(),
        seconds: platform::seconds,
        language_files: platform::language_files,
        shared,
    });
    let mut canvas = Canvas::default();
    let mut screen = Screen::new();
    let mut listener = Listener::new();
    // Start at a random phrase, so that the music differs each time that the game is opened.
    let first_beat = platform::fresh_seed() % 10_000 * PHRASE;
    let mut last_time = platform::seconds();
    let mut last_work = 0.0;
    loop {
        let physical = Vec2::from(window::screen_size()).max(Vec2::ONE);
        let viewport = Viewport::new(physical, platform.pixel_ratio());
        listener.scale = viewport.scale;
        repeat_all_miniquad_input(&mut listener, subscriber);
        macroquad::input::clear_input_queue();
        let events = listener.take_events(is_mouse_button_down(MouseButton::Left));
        let arrivals = platform.take_arrivals();
        let had_input = !events.is_empty() || !arrivals.is_empty();

        let now = platform::seconds();
        let elapsed = (now - last_time) as f32;
        last_time = now;
        let device = platform.device();
        let output = app.update(Frame { events, arrivals, elapsed, last_work, viewport, device });
        carry_out(output, &mut platform, first_beat);

        app.draw(&mut canvas);
        screen.show(&mut canvas, physical);
        last_work = platform::seconds() - now;
        platform.end_frame(FrameEnd {
            had_input,
            needs_frame: app.needs_frame(),
            is_drifting: app.is_drifting(),
            has_focus: listener.has_focus,
        });
        macroquad::window::next_frame().await;
    }
}

/// Hands a frame's effects, sounds and music to the platform.
fn carry_out(output: Output, platform: &mut Platform, first_beat: u32) {
    let Output { effects, sounds, gain, new_tune } = output;
    for effect in effects {
        platform.perform(effect);
    }
    if gain > 0.0 {
        for sound in sounds {
            platform.play(move || sound.samples(gain));
        }
    }
    if let Some(tune) = new_tune {
        let beat = Arc::new(move |number: u32| tune.mood.beat(first_beat + number));
        platform.set_music(Music { gain: tune.gain, beat });
    }
}
