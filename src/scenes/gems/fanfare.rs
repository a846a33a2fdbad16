//! Turns each [`Cue`] of a playback into sparks, sounds and words. A bigger clear gets a bigger effect.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::playback::{BEAM_PACE, BREATH_TIME, COMET_TIME, Cue, FLIGHT_TIME, Leap, SHOCK_PACE, WON_TIME};
use crate::logic::clamp::Clamped;
use crate::logic::gems::{Blast, Cell, GoalKind, Hit, Pair, Reach, Rivet, Tool};
use crate::logic::grid::Pos;
use crate::scenes::Context;
use crate::text::Text;
use crate::ui::art::gems::colour_of;
use crate::ui::art::tools::rivet_colour;
use crate::ui::canvas::spokes;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::paragraph::Style;
use crate::ui::sound::Sound;
use crate::ui::sparks::{BEAM_TRAVEL, Spark};
use crate::ui::theme::*;

pub struct Fanfare<'a> {
    pub context: &'a mut Context,
    pub lattice: Lattice,
    pub board: Rect,
    /// The centre of the dial that counts the moves.
    pub dial: Vec2,
    /// The goals that are not yet met, each with the point that collected pieces fly to.
    pub goals: Vec<(GoalKind, Vec2)>,
}

impl Fanfare<'_> {
    pub fn play(&mut self, cue: Cue) {
        match cue {
            Cue::Round(chain) => self.sound(Sound::Match(chain)),
            Cue::Breath(pair, at) => {
                self.sound(Sound::Breath);
                let breath = Spark::Breath { radius: 2.6 * self.lattice.pitch, colour: colour_of_pair(pair) };
                self.add(self.lattice.centre(at), breath, BREATH_TIME);
            }
            Cue::Pair(pair, at) => self.pair(pair, self.lattice.centre(at)),
            Cue::Blast { blast, source, is_paired } => self.blast(blast, colour_of(source), is_paired),
            Cue::Leap(leap, gem) => self.leap(leap, colour_of(gem)),
            Cue::Broken(hit) => self.broken(hit),
            Cue::TileWorn(at) => {
                self.shatter(at, 4, ICE);
                self.collect(GoalKind::Tiles, at, None);
            }
            Cue::Scored { points, chain, at } => self.scored(points, chain, at),
            Cue::Won => {
                self.sound(Sound::Fanfare);
                let text = self.context.words.get(Text::LevelWon).into();
                self.add(self.board.center(), Spark::Banner { text, width: self.board.w }, 1.2 * WON_TIME);
            }
            Cue::Comet(at) => {
                let way = self.lattice.centre(at) - self.dial;
                self.add(self.dial, Spark::Comet { way, size: 13.0, colour: ACCENT }, COMET_TIME);
            }
            Cue::Beat => {
                self.sound(Sound::Quake);
                self.shake(5.0);
            }
            Cue::Rivet(tool, rivet) => self.rivet(tool, rivet),
            Cue::Counted(_) | Cue::Shuffle => {}
        }
    }

    fn sound(&mut self, sound: Sound) {
        self.context.feedback.play(sound);
    }

    fn add(&mut self, at: Vec2, spark: Spark, seconds: f32) {
        self.add_after(0.0, at, spark, seconds);
    }

    fn add_after(&mut self, delay: f32, at: Vec2, spark: Spark, seconds: f32) {
        self.context.feedback.sparks.add_in(delay, at, spark, seconds, &mut self.context.clock);
    }

    fn shake(&mut self, strength: f32) {
        self.context.feedback.sparks.shake(strength, &mut self.context.clock);
    }

    fn shatter(&mut self, at: Pos, count: usize, colour: Color) {
        let Context { feedback, clock, .. } = self.context;
        feedback.sparks.shatter(self.lattice.centre(at), 1.2 * self.lattice.pitch, count, colour, clock);
    }

    /// Adds a flash of light with a radius of this many `cells`.
    fn flash(&mut self, centre: Vec2, cells: f32, colour: Color) {
        self.add(centre, Spark::Flash { radius: cells * self.lattice.pitch, colour }, 0.25 + 0.05 * cells);
    }

    fn shock(&mut self, delay: f32, centre: Vec2, cells: f32, colour: Color) {
        let pitch = self.lattice.pitch;
        let ring = Spark::Shock { radius: cells * pitch, width: (0.06 + 0.012 * cells) * pitch, colour };
        self.add_after(delay, centre, ring, 0.2 + 2.0 * SHOCK_PACE * cells);
    }

    fn fireball(&mut self, delay: f32, centre: Vec2, cells: f32) {
        let fireball = Spark::Fireball { radius: cells * self.lattice.pitch };
        self.add_after(delay, centre, fireball, 0.3 + 0.16 * cells);
    }

    /// Adds fireballs that follow the beams out to each edge of the board.
    fn powder_trails(&mut self, centre: Vec2) {
        for way in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
            for cells in [1.5, 3.0, 4.5, 6.0] {
                let at = centre + way * cells * self.lattice.pitch;
                if self.board.contains(at) {
                    self.fireball(0.1 + SHOCK_PACE * cells, at, 1.1);
                }
            }
        }
    }

    fn broken(&mut self, hit: Hit) {
        let centre = self.lattice.centre(hit.at);
        let colour = colour_of(hit.was);
        self.shatter(hit.at, 6, colour);
        if hit.now.is_special() {
            self.sound(Sound::Special);
            self.flash(centre, 1.3, colour_of(hit.now));
            self.shock(0.0, centre, 0.9, WHITE);
        } else if hit.wave == 0 {
            self.flash(centre, 0.7, colour);
        }
        match hit.was {
            Cell::Gem(colour, _) | Cell::Fuse(colour, _) => {
                self.collect(GoalKind::Gems(colour), hit.at, Some(Cell::Gem(colour, None)));
                self.collect(GoalKind::Guardian, hit.at, None);
            }
            Cell::Slag => self.collect(GoalKind::Slag, hit.at, Some(hit.was)),
            Cell::Chained(_) => self.collect(GoalKind::Chains, hit.at, None),
            Cell::Crate(1) => self.collect(GoalKind::Crates, hit.at, Some(hit.was)),
            Cell::Key => self.collect(GoalKind::Keys, hit.at, Some(hit.was)),
            _ => {}
        }
    }

    /// If a goal of this `kind` is unmet, sends `cell` flying to it. With no `cell`, a spark flies instead.
    fn collect(&mut self, kind: GoalKind, at: Pos, cell: Option<Cell>) {
        let Some(&(_, spot)) = self.goals.iter().find(|(goal, _)| *goal == kind) else { return };
        let from = self.lattice.centre(at);
        let way = spot - from;
        let flier = match cell {
            Some(cell) => Spark::Catch { way, cell, size: self.lattice.pitch },
            None => Spark::Comet { way, size: 9.0, colour: ICE },
        };
        self.add(from, flier, FLIGHT_TIME);
    }

    fn blast(&mut self, blast: Blast, colour: Color, is_paired: bool) {
        let centre = self.lattice.centre(blast.at);
        match blast.reach {
            Reach::Rows(spread) => self.beams(centre, Vec2::X, spread, colour, is_paired),
            Reach::Columns(spread) => self.beams(centre, Vec2::Y, spread, colour, is_paired),
            // A hammer's blow, or a special gem that is set off at the end.
            Reach::Square(0) => {
                self.sound(Sound::Strike);
                self.shock(0.0, centre, 0.9, STEEL);
                self.shake(2.5);
            }
            Reach::Square(spread) => self.explosion(centre, spread as f32 + 0.7, colour),
            Reach::Colour(_) => {
                self.flash(centre, 2.2, PEARL);
                self.shock(0.0, centre, 1.4, WHITE);
                self.shake(6.0);
            }
            Reach::Board => {}
        }
    }

    /// Shoots beams out to both edges of the board, in each line that is cleared.
    fn beams(&mut self, centre: Vec2, along: Vec2, spread: i32, colour: Color, is_paired: bool) {
        let pitch = self.lattice.pitch;
        let width = pitch * if is_paired && spread == 0 { 1.3 } else { 0.8 };
        for line in -spread..=spread {
            let from = centre + along.perp() * line as f32 * pitch;
            if !self.board.contains(from) {
                continue;
            }
            for edge in [self.board.point(), self.board.point() + self.board.size()] {
                let way = along * (edge - from).dot(along);
                let seconds = (BEAM_PACE * way.length() / pitch / BEAM_TRAVEL).max(0.25);
                self.add(from, Spark::Beam { way, width, colour }, seconds);
            }
        }
        self.sound(Sound::Beam);
        self.flash(centre, 1.2, colour);
        self.shake(2.0);
    }

    fn explosion(&mut self, centre: Vec2, cells: f32, colour: Color) {
        self.sound(Sound::Blast);
        self.flash(centre, 1.35 * cells, mix(FIRE, colour, 0.3));
        self.fireball(0.0, centre, 0.85 * cells);
        self.shock(0.0, centre, cells, GILT[1]);
        self.shake(4.0 * cells);
        let Context { feedback, clock, .. } = self.context;
        feedback.sparks.embers(centre, 1.2 * cells * self.lattice.pitch, 8 * cells as usize + 6, FIRE, clock);
    }

    fn leap(&mut self, leap: Leap, colour: Color) {
        let from = self.lattice.centre(leap.from);
        let way = self.lattice.centre(leap.to) - from;
        self.sound(Sound::Bolt(leap.depth));
        self.add(from, Spark::Bolt { way, width: 0.05 * self.lattice.pitch, colour }, 0.45);
    }

    /// Adds the effects for two special gems that were swapped together, on top of those of their blasts.
    fn pair(&mut self, pair: Pair, centre: Vec2) {
        let colour = colour_of_pair(pair);
        let (name, reach, strength) = match pair {
            Pair::Arrows => (Text::PairOfArrows, 2.0, 7.0),
            Pair::ArrowAndBomb => (Text::PairOfArrowAndBomb, 3.0, 11.0),
            Pair::Bombs => (Text::PairOfBombs, 4.0, 15.0),
            Pair::PrismAndArrow => (Text::PairOfPrismAndArrow, 3.0, 8.0),
            Pair::PrismAndBomb => (Text::PairOfPrismAndBomb, 3.0, 8.0),
            Pair::Prisms => (Text::PairOfPrisms, 4.0, 18.0),
        };
        self.sound(Sound::Quake);
        self.shake(strength);
        self.shock(0.08, centre, reach, colour);
        if pair == Pair::ArrowAndBomb {
            self.powder_trails(centre);
        } else if pair == Pair::Prisms {
            self.prism_storm(centre, reach, colour);
        }
        self.praise(name);
    }

    /// The effect for two prisms: a shock wave and a bolt of lightning in each of six colours.
    fn prism_storm(&mut self, centre: Vec2, reach: f32, flash_colour: Color) {
        self.sound(Sound::Current);
        self.flash(centre, reach, flash_colour);
        let length = 0.6 * self.board.size().max_element();
        for (index, (spoke, &colour)) in spokes(0.04, 1.0, 6).zip(&PIECES[..6]).enumerate() {
            self.shock(0.06 * index as f32, centre, 7.5 - 0.7 * index as f32, colour);
            let bolt = Spark::Bolt { way: spoke * length, width: 0.08 * self.lattice.pitch, colour };
            self.add(centre, bolt, 0.7);
        }
    }

    /// Names a rivet as it acts. Each has a row of its own, because several can act at once.
    fn rivet(&mut self, tool: Tool, rivet: Rivet) {
        let at = self.board.center() + Vec2::Y * (rivet as usize as f32 - 0.5) * 30.0;
        let style = HEADING.edged().coloured(rivet_colour(rivet));
        self.word(self.context.words.rivet(tool, rivet), at, style, 0.9, 1.4);
    }

    fn praise(&mut self, praise: Text) {
        let at = self.board.center() - Vec2::Y * 0.3 * self.board.h;
        self.word(self.context.words.get(praise).into(), at, BANNER, self.board.w / 330.0, 1.2);
    }

    fn scored(&mut self, points: u32, chain: u32, at: Vec2) {
        let centre = self.lattice.origin + at * self.lattice.pitch;
        // The number grows with the points: `greatness` is 0 for a line of three, and 1 for a whole board.
        let greatness = ((points as f32 / 60.0).log2() / 5.0).clamped(0.0, 1.0);
        let height = (0.42 + 0.8 * greatness) * self.lattice.pitch.clamped(44.0, 64.0);
        let style = if points >= 800 { BANNER } else { FIGURE.edged() };
        let text = format!("+{}", self.context.words.number(points));
        self.word(text, centre, style, height / style.size, 0.8 + 0.6 * greatness);
        match chain {
            3 => self.praise(Text::PraiseGood),
            5 => self.praise(Text::PraiseGreat),
            7 => self.praise(Text::PraiseBest),
            _ => {}
        }
    }

    /// Shows floating text, shrunk and moved as needed to stay within the board.
    fn word(&mut self, text: String, at: Vec2, style: Style, scale: f32, seconds: f32) {
        let scale = scale.min(1.6).min(self.board.w / style.width(&text));
        let size = vec2(style.width(&text), style.size) * scale;
        let room = self.board.resized((self.board.w - size.x).max(0.0), (self.board.h - size.y).max(0.0));
        let at = at.clamp(room.point(), room.point() + room.size());
        self.add(at, Spark::Word { text, style, scale }, seconds);
    }
}

fn colour_of_pair(pair: Pair) -> Color {
    match pair {
        Pair::Arrows => BLUE,
        Pair::ArrowAndBomb => ACCENT,
        Pair::Bombs => FIRE,
        Pair::PrismAndArrow => GREEN,
        Pair::PrismAndBomb => RED,
        Pair::Prisms => PURPLE,
    }
}
