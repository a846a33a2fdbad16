//! Puts a finished canvas in the window.

use macroquad::prelude::*;

use super::canvas::Canvas;
use super::theme::GROUND;

#[derive(Default)]
pub struct Screen {
    texture: Option<Texture2D>,
}

impl Screen {
    pub fn show(&mut self, canvas: &mut Canvas, physical: Vec2) {
        let side = canvas.atlas.side;
        self.texture.take_if(|texture| texture.width() as usize != side);
        let blank = || Texture2D::from_rgba8(side as u16, side as u16, &vec![0; 4 * side * side]);
        let texture = self.texture.get_or_insert_with(blank);
        for patch in canvas.take_patches() {
            let (x, y) = patch.corner;
            texture.update_part(
                &patch.image,
                x as i32,
                y as i32,
                patch.image.width.into(),
                patch.image.height.into(),
            );
        }
        clear_background(GROUND);
        // Physical pixels throughout, because macroquad's own scale goes stale when a browser zooms.
        set_camera(&Camera2D { target: physical / 2.0, zoom: 2.0 / physical, ..Camera2D::default() });
        for mesh in canvas.meshes.iter_mut().filter(|mesh| !mesh.indices.is_empty()) {
            mesh.texture = Some(texture.clone());
            draw_mesh(mesh);
        }
    }
}
