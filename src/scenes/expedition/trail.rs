//! The map of a depth, on which the next room is chosen.

use macroquad::math::{Rect, Vec2, vec2};

use super::readings::{add_note, draw_health_and_ore};
use super::{core_art, handle_in_run, move_on, run, run_dialog, run_page};
use crate::logic::expedition::fight::Enemy;
use crate::logic::expedition::{Command, LANES, Room, RoomKind, Run, STEPS};
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage};
use crate::text::{Text, Words};
use crate::ui::art::figures::{self, Pose};
use crate::ui::art::relics;
use crate::ui::art::signs::Sign;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, around};
use crate::ui::target::{Look, button};
use crate::ui::theme::*;
use crate::ui::view::View;

/// A step and a lane on the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChooseRoom(pub usize, pub usize);

impl SceneMessage for ChooseRoom {}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Repack;

impl SceneMessage for Repack {}

/// Enters the room that is selected.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Enter;

impl SceneMessage for Enter {}

/// A step and a lane.
type Spot = (usize, usize);

pub struct Trail {
    /// Whether the player is choosing a room. Otherwise they are only looking at the map.
    is_choosing: bool,
    selected: Option<Spot>,
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Visited,
    Next,
    Ahead,
    OutOfReach,
}

struct Layout {
    map: Rect,
    is_across: bool,
    note: Rect,
    health: Rect,
    toolbar: Rect,
}

impl Layout {
    fn new(context: &Context) -> Layout {
        let viewport = context.viewport;
        let mut map = viewport.body().limited(1100.0, 900.0);
        let is_across = viewport.is_landscape();
        let (note, mut side) = if is_across {
            let mut foot = map.cut_bottom(if viewport.is_roomy() { 112.0 } else { 96.0 });
            let side = foot.cut_right((0.36 * foot.w).min(340.0));
            (foot, side)
        } else {
            let side = map.cut_bottom(80.0);
            (map.cut_bottom(124.0), side)
        };
        let toolbar = side.cut_bottom(if viewport.is_roomy() { 52.0 } else { 46.0 });
        Layout { map, is_across, note, health: side, toolbar }
    }

    fn room(&self, (step, lane): Spot) -> Rect {
        let (count, index) = (vec2(STEPS as f32 + 1.0, LANES as f32), vec2(step as f32, lane as f32));
        let (count, index) =
            if self.is_across { (count, index) } else { (vec2(count.y, count.x), vec2(index.y, index.x)) };
        let pitch = (self.map.size() / count).min(Vec2::splat(190.0));
        let share = if step == STEPS { 0.98 } else { 0.72 };
        let side = (share * pitch.min_element()).max(MIN_TARGET_SIZE);
        around(self.map.center() + (index + 0.5 - count / 2.0) * pitch, side, side)
    }
}

/// Every room of the map, with its place.
fn rooms(run: &Run) -> impl Iterator<Item = (Spot, Room)> {
    let spots = (0..=STEPS).flat_map(|step| (0..LANES).map(move |lane| (step, lane)));
    spots.filter_map(|(step, lane)| Some(((step, lane), run.map.room(step, lane)?)))
}

fn exits(run: &Run, (step, lane): Spot) -> Vec<usize> {
    run.map.exits(&vec![lane; step + 1])
}

fn standing(run: &Run, (step, lane): Spot) -> Standing {
    if let Some(&taken) = run.path.get(step) {
        return if taken == lane { Standing::Visited } else { Standing::OutOfReach };
    }
    let mut lanes = run.map.exits(&run.path);
    for earlier in run.path.len()..step {
        lanes = (0..LANES)
            .filter(|next| lanes.iter().any(|&from| exits(run, (earlier, from)).contains(next)))
            .collect();
    }
    match (lanes.contains(&lane), step == run.path.len()) {
        (false, _) => Standing::OutOfReach,
        (true, true) => Standing::Next,
        (true, false) => Standing::Ahead,
    }
}

fn name_of(room: Room, words: Words) -> String {
    let (name, _) = words.room(room.kind, 0);
    if room.kind.is_fight() { format!("{name} · {}", words.name(room.foe.name)) } else { name.into() }
}

/// What a room holds. For a fight, that is the enemy's health, the ore, and the relic that the map shows. A guardian
/// is worth planning for, so it also gets advice on its first trick.
fn about(room: Room, run: &Run, words: Words) -> String {
    let (_, prize) = words.room(room.kind, Run::REST);
    if !room.kind.is_fight() {
        return prize;
    }
    let enemy = Enemy::new(room, &run.core.laws);
    let health = words.format(Text::HealthOf, &[&enemy.health]);
    if room.kind == RoomKind::Guardian {
        let mut acts = room.foe.cycle.iter().flat_map(|intent| &intent.acts);
        let advice = acts.find_map(|&act| words.act_advice(act, &enemy)).unwrap_or_default();
        let prize = room.relic.map_or(prize, |relic| words.format(Text::Buries, &[&words.name(relic.name)]));
        return format!("{health} · {prize}\n{advice}");
    }
    format!("{health} · {prize}\n{}", room.relic.map(|relic| words.buried_line(relic)).unwrap_or_default())
}

fn draw_room(room: Room, standing: Standing, is_selected: bool, rect: Rect, canvas: &mut Canvas) {
    let (centre, radius) = (rect.center(), rect.w / 2.0);
    if standing == Standing::Next {
        canvas.glow(centre, radius * if is_selected { 2.0 } else { 1.6 }, faded(ACCENT, 0.7));
    }
    let is_hard = matches!(room.kind, RoomKind::Elite | RoomKind::Guardian);
    canvas.disc(centre, radius, if is_hard { mix(WELL, RED, 0.3) } else { PANEL });
    let opacity = if matches!(standing, Standing::Next | Standing::Ahead) { 1.0 } else { 0.35 };
    canvas.within(View::faded(opacity), |canvas| match room.kind {
        RoomKind::Smithy => Sign::Anvil.draw(canvas, centre, 1.05 * radius, ORANGE),
        RoomKind::Bargain => Sign::Scales.draw(canvas, centre, 1.1 * radius, PEARL),
        RoomKind::Campfire => Sign::Flame.draw(canvas, centre, 1.15 * radius, FIRE),
        _ => figures::draw(canvas, room.foe.id, rect.inset(0.12 * rect.w), Pose::default()),
    });
    let (width, rim) = match standing {
        _ if is_selected => (5.0, INK),
        Standing::Next | Standing::Visited => (3.0, ACCENT),
        Standing::Ahead => (2.0, BRASS),
        Standing::OutOfReach => (2.0, SOCKET),
    };
    canvas.ring(centre, radius, width, rim);
    if let Some(relic) = room.relic.filter(|_| opacity == 1.0) {
        let corner = centre + vec2(0.78, 0.66) * radius;
        relics::medal(canvas, relic.id, corner, 0.3 * radius + 5.0, core_art::colour_of(relic));
    }
    if is_hard {
        let crown = centre + vec2(0.72, -0.72) * radius;
        canvas.disc(crown, 0.3 * radius + 3.0, SHADOW);
        Sign::Crown.draw(canvas, crown, 0.42 * radius + 3.0, faded(ACCENT, opacity));
    }
}

impl Trail {
    pub fn new(is_choosing: bool, context: &Context) -> Option<Trail> {
        // No room starts selected, not even the guardian's, so that one stray press cannot enter it.
        run(context).map(|_| Trail { is_choosing, selected: None })
    }

    fn way_on(&self, run: &Run) -> Option<usize> {
        self.selected
            .filter(|&spot| self.is_choosing && standing(run, spot) == Standing::Next)
            .map(|(_, lane)| lane)
    }
}

impl Scene for Trail {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let Some(run) = run(context) else { return Page::new("", "") };
        let layout = Layout::new(context);
        let title = words.get(if self.is_choosing { Text::ChooseRoom } else { Text::Map });
        let mut page = run_page(title, run, words);
        for (spot @ (step, lane), room) in rooms(run) {
            let standing = standing(run, spot);
            let is_selected = self.selected == Some(spot);
            let mut label = words.format(Text::RoomAt, &[&(step + 1), &name_of(room, words)]);
            if standing == Standing::Next {
                label += &format!(" · {}", words.get(Text::Next));
                page.start.get_or_insert(ChooseRoom(step, lane).into());
            }
            let target = button(ChooseRoom(step, lane), label)
                .picture(move |canvas, rect| draw_room(room, standing, is_selected, rect, canvas));
            page.add(target.look(Look::Bare).chosen(is_selected).at(layout.room(spot)));
        }
        let pointed = if let Some(ChooseRoom(step, lane)) = context.controls.pointed_message() {
            Some((step, lane))
        } else {
            None
        };
        match pointed.or(self.selected).and_then(|(step, lane)| run.map.room(step, lane)) {
            Some(room) => add_note(&mut page, layout.note, &name_of(room, words), &about(room, run, words)),
            None => add_note(&mut page, layout.note, title, words.get(Text::TeachMap)),
        }
        if self.is_choosing {
            let enter = words.button(Enter, Text::Enter).key('g').primary(true);
            let buttons =
                vec![words.button(Repack, Text::Repack).key('p'), enter.enabled(self.way_on(run).is_some())];
            page.row(buttons, layout.toolbar);
        } else {
            page.header_button = None;
            page.add(words.button(Action::Switch(Route::RunCore), Text::Core).at(layout.toolbar));
        }
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        run_dialog(prompt, context)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        let way_on = run(context).and_then(|run| self.way_on(run));
        let room = input.message().map(|ChooseRoom(step, lane)| (step, lane));
        let wants_to_enter = room.is_some() || input.message() == Some(Enter);
        match way_on {
            _ if room.is_some() && room != self.selected => self.selected = room,
            Some(lane) if wants_to_enter => move_on(Command::Enter(lane), context),
            _ if input.message() == Some(Repack) => move_on(Command::Repack, context),
            _ => return handle_in_run(input, context),
        }
        true
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let Some(run) = run(context) else { return };
        let layout = Layout::new(context);
        for (from @ (step, _), _) in rooms(run) {
            for to in exits(run, from).into_iter().map(|lane| (step + 1, lane)) {
                let (width, colour) = match (standing(run, from), standing(run, to)) {
                    (Standing::Visited, Standing::Visited | Standing::Next) => (5.0, ACCENT),
                    (Standing::Next | Standing::Ahead, _) => (3.0, faded(INK, 0.5)),
                    _ => (2.0, faded(INK, 0.12)),
                };
                canvas.line(layout.room(from).center(), layout.room(to).center(), width, colour);
            }
        }
        draw_health_and_ore(run, layout.health, context.words, canvas);
    }
}
