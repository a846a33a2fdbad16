//! The private modules, re-exported for the benchmarks and the fuzzers. This is not a stable interface.
//!
//! It exists only with the `internals` feature, so that a normal build still warns about dead code.
//! The feature also compiles the `tests` modules that hold shared helpers, such as `app::tests::driver`.
//! The compiler drops their `#[test]` functions in that build, which is why those modules allow unused code.

pub mod app {
    pub use crate::app::*;
}

pub mod logic {
    pub use crate::logic::*;
}

pub mod platform {
    pub use crate::platform::*;
}

pub mod save {
    pub use crate::save::*;
}

pub mod text {
    pub use crate::text::*;
}

pub mod ui {
    pub use crate::ui::*;
}
