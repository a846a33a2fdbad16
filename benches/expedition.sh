#!/usr/bin/env bash
# The Expedition figures in docs/performance.md. With "relics", also what each relic adds when it is granted.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --locked --release --bin gridforge-tool

# Each line of input is a set of options.
simulate() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    xargs -P "$(nproc)" -L 1 bash -c \
        'echo "$*: $(target/release/gridforge-tool expedition simulate "$@" | tail -n 2 | paste -s -d " ")"' simulate
}

if [[ ${1:-} == relics ]]; then
    {
        echo "--runs 200"
        awk -F '\t' '!/^#/ && $3 != "filler" { gsub(" ", "-", $1); print "--runs 200 --grant " tolower($1) }' \
            assets/expedition/relics.tsv
    } | simulate
else
    printf -- '--runs 500 %s\n' "--bot "{random,greedy,planner} "--blind "{place,enemy} "--workshop --rank "{1,8} \
        "--workshop --build "{red,orange,yellow,green,blue} | simulate
fi
