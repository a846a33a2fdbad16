#!/usr/bin/env bash
# Measures every budget in docs/performance.md. Needs what tests/e2e/run.sh needs.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo test --locked --lib tours
./build_web.sh
cargo build --locked --profile web --target wasm32-unknown-unknown --example empty
mkdir -p target/empty-page
cp benches/empty/index.html dist/gl.js "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/web/examples/empty.wasm" target/empty-page/
tests/e2e/build_first_release.sh
[[ -d tests/e2e/node_modules ]] || npm ci --prefix tests/e2e --no-audit --no-fund

cargo bench --locked --bench speed -- frames saving memory scenes
# This comes after `cargo bench`, which leaves a game built with the `internals` feature in target/release.
cargo build --locked --release
node benches/browser.js
node benches/frame-rate.js
