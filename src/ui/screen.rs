//! Puts a finished canvas in the window.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

use super::atlas::Patch;
use super::canvas::Canvas;
use super::palette::SHADOW;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying mediump vec2 uv;
varying lowp vec4 colour;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1);
    colour = color0 / 255.0;
    uv = texcoord;
}";

const FRAGMENT_SHADER: &str = "#version 100
varying mediump vec2 uv;
varying lowp vec4 colour;
uniform sampler2D Texture;
void main() {
    gl_FragColor = colour;
    if (uv.x >= 0.0) gl_FragColor *= texture2D(Texture, uv).a;
}";

pub struct Screen {
    material: Material,
    texture: Option<Texture2D>,
}

impl Screen {
    /// Loads a custom material, because macroquad's default cannot blend the canvas's premultiplied colours.
    pub fn new() -> Screen {
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, behind));
        let pipeline_params = PipelineParams { color_blend, ..PipelineParams::default() };
        let shaders = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let material =
            load_material(shaders, MaterialParams { pipeline_params, ..MaterialParams::default() });
        Screen {
            material: material.expect("any driver that macroquad runs on compiles GLSL 100"),
            texture: None,
        }
    }

    /// Uploads any new glyphs and draws the canvas. `physical` is the window's size in physical pixels.
    pub fn show(&mut self, canvas: &mut Canvas, physical: Vec2) {
        let side = canvas.atlas.side;
        // The texture is replaced when the atlas has grown.
        if self.texture.as_ref().is_some_and(|texture| texture.width() as usize != side) {
            self.texture = None;
        }
        let blank = || Texture2D::from_rgba8(side as u16, side as u16, &vec![0; 4 * side * side]);
        let texture = self.texture.get_or_insert_with(blank);
        for Patch { x, y, image } in canvas.take_patches() {
            texture.update_part(&image, x as i32, y as i32, image.width.into(), image.height.into());
        }
        clear_background(SHADOW);
        // The camera works in physical pixels, because macroquad's own scale goes stale when a browser zooms.
        set_camera(&Camera2D { target: physical / 2.0, zoom: 2.0 / physical, ..Camera2D::default() });
        gl_use_material(&self.material);
        for mesh in canvas.meshes.iter_mut().filter(|mesh| !mesh.indices.is_empty()) {
            mesh.texture = Some(texture.clone());
            draw_mesh(mesh);
        }
    }
}
