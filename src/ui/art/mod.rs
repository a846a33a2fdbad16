//! Pictures made of triangles. Each thing differs from its kin in shape as well as in colour.

pub mod chips;
pub mod gems;
mod icons;
pub mod marks;
pub mod tools;

pub use icons::Icon;
