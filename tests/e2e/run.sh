#!/usr/bin/env bash
# Builds both versions, drives them with real input, and leaves screenshots in target/screenshots.
# Needs Node 20, and the Debian packages that .ci/run lists.
set -euo pipefail
cd "$(dirname "$0")/../.."

cargo test --locked --lib tours
cargo build --locked --release
./build_web.sh
cd tests/e2e
[[ -d node_modules ]] || npm ci --no-audit --no-fund
node --test --test-concurrency=1 --test-reporter=spec web.test.js updates.test.js desktop.test.js headed.test.js
