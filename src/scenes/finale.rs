//! The screen at the end of a campaign. It gathers the pictures of all the levels, or a crown of gems for
//! Quest.

use std::rc::Rc;

use macroquad::math::Rect;

use super::campaign::{Campaign, stars_won};
use super::{Action, Context, Page, Route, Scene};
use crate::logic::gems::{COLOURS, Cell};
use crate::text::Text;
use crate::ui::art::pictures::Mosaic;
use crate::ui::art::{cave, gems};
use crate::ui::canvas::{Canvas, spokes};
use crate::ui::clock::Span;
use crate::ui::easing::{ease_out, overshoot, phase};
use crate::ui::geometry::{Area, Lattice};
use crate::ui::place::Place;
use crate::ui::sound::Sound;
use crate::ui::theme::*;
use crate::ui::view::View;

const GATHERING_SECONDS: f32 = 3.0;

pub struct Finale {
    campaign: Campaign,
    pictures: Vec<Mosaic>,
    gathering: Span,
    has_celebrated: bool,
}

struct Layout {
    banner: Rect,
    /// Where the pictures or the crown are drawn.
    display: Rect,
    panel: Rect,
}

fn layout(context: &Context) -> Layout {
    let viewport = context.viewport;
    let mut display = viewport.body().limited(1100.0, 1000.0);
    let banner = display.cut_top(if display.h < 400.0 { 36.0 } else { 64.0 });
    let panel = if viewport.is_landscape() && !viewport.is_roomy() {
        display.cut_right(250.0).limited(250.0, 190.0)
    } else {
        display.cut_bottom(140.0).limited(560.0, 140.0)
    };
    Layout { banner, display, panel }
}

impl Finale {
    /// Returns `None` until every level has been cleared.
    pub fn new(campaign: Campaign, context: &mut Context) -> Option<Finale> {
        if !campaign.is_complete(context) {
            return None;
        }
        context.player.mark_taught(&Route::Finale(campaign).id());
        context.feedback.play(Sound::Fanfare);
        Some(Finale {
            campaign,
            pictures: campaign.stages().iter().filter_map(|&stage| campaign.portrait(stage).1).collect(),
            gathering: context.clock.start_decorative(GATHERING_SECONDS),
            has_celebrated: false,
        })
    }

    /// Each picture flies out of the middle to its place on the wall.
    fn draw_gallery(&self, area: Rect, progress: f32, canvas: &mut Canvas) {
        let count = self.pictures.len();
        // Of the grids that have no short row, take the one with the largest cells.
        let cell_side = |columns: usize| area.part(columns, count.div_ceil(columns), 0).size().min_element();
        let divisors = (1..=count).filter(|&columns| count.is_multiple_of(columns));
        let columns = divisors.max_by(|&a, &b| cell_side(a).total_cmp(&cell_side(b))).unwrap_or(1);
        for (index, picture) in self.pictures.iter().enumerate() {
            let start = 0.8 * index as f32 / count as f32;
            let arrival = phase(progress, start, start + 0.2);
            let place = area.part(columns, count / columns, index).limited(150.0, 150.0);
            let lattice = Lattice::fit(picture.board.bounds(), place.inset(0.04 * place.w), 40.0);
            let flight = View::moved((area.center() - place.center()) * (1.0 - ease_out(arrival)));
            let view = flight.around(View::scaled(overshoot(arrival), place.center()));
            canvas.within(view, |canvas| picture.draw_thumbnail(canvas, lattice));
        }
    }
}

/// Rings of gems wheel into place around a great prism.
fn draw_crown(area: Rect, progress: f32, time: f32, canvas: &mut Canvas) {
    let unit = area.size().min_element();
    let colours = usize::from(COLOURS);
    // The outer ring has three gems of each colour and the inner ring has one. They turn in opposite directions.
    for (copies, reach, size, direction) in [(3, 0.45, 0.085, -1.0), (1, 0.29, 0.19, 1.0)] {
        let delay = 0.1 * copies as f32;
        let arrival = ease_out(phase(progress, delay, 0.7 + delay));
        let count = copies * colours;
        let turn = (0.6 * arrival + 0.01 * time) * direction;
        for (spoke, colour) in spokes(turn, 1.0, count).take(count).zip((0..COLOURS).cycle()) {
            let at = area.center() + spoke * reach * unit * arrival;
            gems::draw(canvas, Cell::plain(colour), at, size * unit * arrival);
        }
    }
    let size = 0.38 * unit * overshoot(phase(progress, 0.0, 0.3));
    canvas.glow(area.center(), size, faded(WHITE, 0.7));
    gems::draw(canvas, Cell::Prism, area.center(), size);
    gems::glint(canvas, area.center(), size, 0.4 * time);
}

impl Scene for Finale {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let campaign = self.campaign;
        let stars = stars_won(campaign.stars(context), campaign.stages(), context);
        let mut page = Page::new(words.get(campaign.name()), stars);
        let Layout { display, panel, .. } = layout(context);
        let place = if campaign == Campaign::Quest { Place::GEODE } else { Place::VAULT };
        let screen = context.viewport.size;
        page.place = place;
        page.scenery = Some(Rc::new(move |canvas, _, ambience| {
            cave::draw(canvas, place, screen, ambience);
            cave::rays(
                canvas,
                display.center(),
                0.6 * display.size().max_element(),
                faded(place.light(), 0.35),
                ambience,
            );
        }));
        page.panels.push(panel);
        let mut inside = panel.inset(12.0);
        let done = inside.cut_bottom(MIN_TARGET_SIZE).limited(260.0, MIN_TARGET_SIZE);
        page.add(words.button(Action::Back, Text::Done).primary(true).at(done));
        let farewell = match campaign {
            Campaign::Chips => Text::ChipsFarewell,
            Campaign::Stats => Text::StatsFarewell,
            Campaign::Quest => Text::QuestFarewell,
        };
        page.status(words.format(farewell, &[&campaign.stages().len()]), inside, BODY.sized(15.0));
        page
    }

    fn tick(&mut self, context: &mut Context) {
        if !self.has_celebrated && context.clock.progress(self.gathering) > 0.85 {
            self.has_celebrated = true;
            context.celebrate(context.viewport.body());
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let Layout { banner, display, .. } = layout(context);
        let ambience = &context.clock.ambience;
        let progress = context.clock.progress(self.gathering);
        if self.pictures.is_empty() {
            draw_crown(display, progress, ambience.time, canvas);
        } else {
            self.draw_gallery(display, progress, canvas);
        }
        let title = match self.campaign {
            Campaign::Chips => Text::ChipsMastered,
            Campaign::Stats => Text::StatsMastered,
            Campaign::Quest => Text::QuestMastered,
        };
        let view = View::scaled(overshoot(phase(progress, 0.0, 0.15)), banner.center());
        let style = BANNER.sized((0.72 * banner.h).min(0.1 * banner.w).floor());
        canvas.within(view, |canvas| canvas.text(context.words.get(title), banner, style));
    }
}
