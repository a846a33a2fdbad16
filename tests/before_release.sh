#!/usr/bin/env bash
# The checks that are too slow for CI. Run it on a clean tree, after .ci/run.
set -euo pipefail
cd "$(dirname "$0")/.."

MONKEY_EVENTS=10000000 cargo test --locked --release --lib a_monkey
ENGINE_SESSIONS=40 cargo test --locked --release --test tool the_engine_answers

./build_web.sh
tests/e2e/build_first_release.sh
benches/build_last_release.sh
node --test --test-concurrency=1 tests/e2e/upgrade.test.js tests/e2e/long.test.js

installed=$(mktemp -d)
trap 'rm -rf "$installed"' EXIT
export CARGO_TARGET_DIR=$PWD/target
cargo package --locked --no-verify
tar -xzf target/package/gridforge-*.crate -C "$installed"
cargo install --locked --root "$installed/from-package" --path "$installed"/gridforge-*
cargo install --locked --root "$installed/from-git" --git "file://$PWD"
for program in "$installed"/from-*/bin/*; do
    (cd / && "$program" --version)
done
