//! The least that a macroquad page can do, as the baseline for the time to the first frame.

#[macroquad::main("Empty")]
async fn main() {
    loop {
        macroquad::window::next_frame().await;
    }
}
