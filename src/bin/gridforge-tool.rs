//! The windowless companion for level authors.

fn main() -> std::process::ExitCode {
    gridforge::run_tool()
}
