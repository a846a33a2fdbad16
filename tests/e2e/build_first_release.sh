#!/usr/bin/env bash
# Builds the first release in target/released, to upgrade from and to compare with.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [[ ! -d target/released/dist ]]; then
    mkdir -p target/released
    git archive ef9fa00 | tar -x -C target/released
    (cd target/released && unset CARGO_TARGET_DIR && cargo build --locked --release && ./build_web.sh)
fi
