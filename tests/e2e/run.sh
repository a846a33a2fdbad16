#!/usr/bin/env bash
# Builds both versions, drives them with real input, and leaves screenshots in target/screenshots.
# Needs Node 20, and the Debian packages that .ci/run lists.
set -euo pipefail
cd "$(dirname "$0")/../.."

# This records the tours, and builds the gridforge-tool that a browser test calls.
cargo test --locked tours
cargo build --locked --release
./build_web.sh
cd tests/e2e
[[ -d node_modules ]] || npm ci --no-audit --no-fund
npm run browsers
npm run desktop
