//! The five-in-a-row engine, for tournament managers. Piskvork passes no arguments, and talks through pipes only
//! to a program whose name begins with `pbrain-`.

fn main() -> std::process::ExitCode {
    gridforge::run_brain()
}
