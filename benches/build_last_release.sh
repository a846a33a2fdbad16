#!/usr/bin/env bash
# Builds the tool of version 1.1.0 in target/last-release, for the engine to play against.
set -euo pipefail
cd "$(dirname "$0")/.."

mkdir -p target/last-release
git archive 41e835d | tar -x -C target/last-release
cd target/last-release
unset CARGO_TARGET_DIR
cargo build --locked --release --bin gridforge-tool
