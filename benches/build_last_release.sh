#!/usr/bin/env bash
# Builds version 1.1.0 in target/last-release: its tool for the engine to play against, and its site to upgrade from.
set -euo pipefail
cd "$(dirname "$0")/.."

mkdir -p target/last-release
git archive 41e835d | tar -x -C target/last-release
cd target/last-release
unset CARGO_TARGET_DIR
cargo build --locked --release --bin gridforge-tool
./build_web.sh
