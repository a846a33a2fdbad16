pub fn seconds()->f64{macroquad::miniquad::date::now()} pub fn fresh_seed()->u32{(seconds()*1e3) as u64 as u32}
