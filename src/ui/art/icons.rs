//! Draws the line icons on buttons. The [`Pen`] that draws them also serves the other small pictures.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use crate::ui::canvas::{Canvas, Paint};
use crate::ui::geometry::bounding_box;
use crate::ui::palette::{SHADOW, shade};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Left,
    Right,
    Help,
    Undo,
    Redo,
    Rotate,
    Flip,
    Hint,
    Restart,
    Rewind,
    ZoomIn,
    ZoomOut,
    More,
    Tick,
    Plus,
    Minus,
    Play,
    Pause,
    Lock,
    Pencil,
    Drop,
    Pip,
    Star,
    Hammer,
    Graph,
    SwitchOn,
    SwitchOff,
}

/// Draws small pictures from whole-number coordinates, which run from -10 to 10 across the picture.
pub struct Pen<'a> {
    canvas: &'a mut Canvas,
    centre: Vec2,
    unit: f32,
    colour: Color,
    width: f32,
    /// If set, everything is drawn in this colour, whatever ink is asked for.
    silhouette: Option<Color>,
    /// Whether shapes are shaded as if lit from the top left.
    is_lit: bool,
}

impl<'a> Pen<'a> {
    pub fn new(canvas: &'a mut Canvas, centre: Vec2, size: f32, colour: Color) -> Pen<'a> {
        Pen { canvas, centre, unit: size / 20.0, colour, width: 2.3, silhouette: None, is_lit: false }
    }

    pub fn in_silhouette(self) -> Pen<'a> {
        Pen { silhouette: Some(self.colour), ..self }
    }

    pub fn lit(self) -> Pen<'a> {
        Pen { is_lit: true, ..self }
    }

    fn place(&self, (x, y): (i8, i8)) -> Vec2 {
        self.centre + vec2(x.into(), y.into()) * self.unit
    }

    /// Draws a line through the points.
    pub fn stroke(&mut self, points: &[(i8, i8)]) -> &mut Self {
        for pair in points.windows(2) {
            let [from, to] = [self.place(pair[0]), self.place(pair[1])];
            let width = self.width * self.unit;
            self.canvas.line(from, to, width, self.colour);
            if self.is_lit {
                self.canvas.line(
                    from - 0.16 * width,
                    to - 0.16 * width,
                    0.3 * width,
                    shade(self.colour, 0.3),
                );
            }
        }
        self
    }

    /// Fills the polygon with these corners.
    pub fn fill(&mut self, points: &[(i8, i8)]) -> &mut Self {
        let points: Vec<Vec2> = points.iter().map(|&point| self.place(point)).collect();
        if self.is_lit {
            let span = bounding_box(points.iter().copied());
            let [light, dark] = [shade(self.colour, 0.35), shade(self.colour, -0.3)];
            self.canvas
                .polygon(points, Paint::between(span.point(), span.point() + span.size(), light, dark));
        } else {
            self.canvas.polygon(points, self.colour);
        }
        self
    }

    pub fn arc(&mut self, centre: (i8, i8), radius: f32, turns: std::ops::Range<f32>) -> &mut Self {
        self.canvas.arc(self.place(centre), radius * self.unit, self.width * self.unit, turns, self.colour);
        self
    }

    pub fn dot(&mut self, centre: (i8, i8), radius: f32) -> &mut Self {
        self.canvas.disc(self.place(centre), radius * self.unit, self.colour);
        self
    }

    /// Draws a magnifying glass with a minus sign in it.
    fn lens(&mut self) -> &mut Self {
        let colour = self.colour;
        self.arc((-2, -2), 7.0, 0.0..1.0)
            .stroke(&[(4, 4), (9, 9)])
            .ink(colour, 1.6)
            .stroke(&[(-5, -2), (1, -2)])
    }

    fn star(&mut self, radius: f32) -> &mut Self {
        self.canvas.star(self.centre, radius * self.unit, 5, 0.5, self.colour);
        self
    }

    /// Sets the colour and the line width for what is drawn next.
    pub fn ink(&mut self, colour: Color, width: f32) -> &mut Self {
        self.colour = self.silhouette.unwrap_or(colour);
        self.width = width;
        self
    }
}

impl Icon {
    pub fn draw(self, canvas: &mut Canvas, centre: Vec2, size: f32, colour: Color) {
        let mut pen = Pen::new(canvas, centre, size, colour);
        match self {
            Icon::Left => pen.stroke(&[(3, -8), (-5, 0), (3, 8)]),
            Icon::Right => pen.stroke(&[(-3, -8), (5, 0), (-3, 8)]),
            Icon::Help => pen.arc((0, -3), 4.2, 0.5..1.25).stroke(&[(0, 1), (0, 3)]).dot((0, 7), 1.5),
            Icon::Undo => pen
                .stroke(&[(-4, -8), (-8, -3), (-4, 1)])
                .stroke(&[(-8, -3), (3, -3)])
                .arc((3, 2), 5.0, -0.25..0.25)
                .stroke(&[(3, 7), (-1, 7)]),
            Icon::Redo => pen
                .stroke(&[(4, -8), (8, -3), (4, 1)])
                .stroke(&[(8, -3), (-3, -3)])
                .arc((-3, 2), 5.0, 0.25..0.75)
                .stroke(&[(-3, 7), (1, 7)]),
            Icon::Rotate => pen.arc((0, 0), 7.5, 0.08..0.9).fill(&[(10, -9), (10, -1), (2, -1)]),
            Icon::Flip => {
                pen.fill(&[(-2, -8), (-2, 8), (-10, 8)]).stroke(&[(3, -6), (3, 7), (9, 7), (3, -6)])
            }
            Icon::Hint => pen
                .arc((0, -3), 6.0, 0.33..1.17)
                .stroke(&[(-3, 2), (-3, 5), (3, 5), (3, 2)])
                .stroke(&[(-2, 9), (2, 9)]),
            Icon::Graph => pen.stroke(&[(-9, 3), (-4, -4), (1, 2), (9, -8)]).stroke(&[(-9, 8), (9, 8)]),
            Icon::Restart => pen.stroke(&[(-7, -7), (-7, 7)]).fill(&[(8, -8), (8, 8), (-5, 0)]),
            Icon::Rewind => pen.fill(&[(0, -7), (0, 7), (-10, 0)]).fill(&[(9, -7), (9, 7), (-1, 0)]),
            Icon::ZoomIn => pen.lens().stroke(&[(-2, -5), (-2, 1)]),
            Icon::ZoomOut => pen.lens(),
            Icon::More => pen.dot((-7, 0), 2.1).dot((0, 0), 2.1).dot((7, 0), 2.1),
            Icon::Tick => pen.ink(colour, 3.4).stroke(&[(-7, 1), (-2, 6), (8, -6)]),
            Icon::Plus => pen.stroke(&[(-7, 0), (7, 0)]).stroke(&[(0, -7), (0, 7)]),
            Icon::Minus => pen.stroke(&[(-7, 0), (7, 0)]),
            Icon::Play => pen.fill(&[(-6, -8), (8, 0), (-6, 8)]),
            Icon::Pause => pen.ink(colour, 3.5).stroke(&[(-4, -6), (-4, 6)]).stroke(&[(4, -6), (4, 6)]),
            Icon::Drop => pen.dot((0, 3), 6.0).fill(&[(0, -10), (5, 0), (-5, 0)]),
            Icon::Pip => pen.stroke(&[(-8, -8), (8, -8), (8, 8), (-8, 8), (-8, -8)]).dot((0, 0), 3.0),
            Icon::Pencil => pen
                .stroke(&[(-8, 8), (-7, 3), (4, -8), (8, -4), (-3, 7), (-8, 8)])
                .stroke(&[(1, -5), (5, -1)]),
            Icon::Lock => pen
                .arc((0, -4), 4.0, 0.5..1.0)
                .stroke(&[(-4, -4), (-4, 0)])
                .stroke(&[(4, -4), (4, 0)])
                .fill(&[(-7, -1), (7, -1), (7, 9), (-7, 9)]),
            Icon::Hammer => pen.stroke(&[(-7, 8), (3, -3)]).fill(&[(1, -10), (10, -2), (6, 2), (-3, -6)]),
            Icon::Star => pen.star(11.0),
            Icon::SwitchOn => {
                pen.ink(colour, 15.0).stroke(&[(-7, 0), (7, 0)]).ink(SHADOW, 0.0).dot((7, 0), 5.5)
            }
            Icon::SwitchOff => {
                pen.ink(SHADOW, 15.0).stroke(&[(-7, 0), (7, 0)]).ink(colour, 0.0).dot((-7, 0), 5.0)
            }
        };
    }
}
