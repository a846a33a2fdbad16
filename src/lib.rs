//! x
mod logic;
mod platform;
mod text;
mod tool;
/// x
pub fn run_tool() -> std::process::ExitCode { tool::run() }
