#!/usr/bin/env bash
# Measures the Expedition figures in docs/performance.md.
# With the argument "relics", it measures instead what each relic adds when a run starts with it.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --locked --release --bin gridforge-tool

# Runs one simulation for each line of options on standard input, in parallel, and prints its summary.
simulate() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    xargs -P "$(nproc)" -L 1 bash -c \
        'echo "$*: $(target/release/gridforge-tool expedition simulate "$@" | tail -n 2 | paste -s -d " ")"' simulate
}

if [[ ${1:-} == relics ]]; then
    {
        # The first line is the baseline. The rest grant each relic in the table, named in kebab-case.
        echo "--runs 200"
        awk -F '\t' '!/^#/ && $3 != "filler" { gsub(" ", "-", $1); print "--runs 200 --grant " tolower($1) }' \
            assets/expedition/relics.tsv
    } | simulate
else
    printf -- '--runs 500 %s\n' "--bot "{random,greedy,planner} "--blind "{place,enemy} "--workshop --rank "{1,8} \
        "--workshop --build "{red,orange,yellow,green,blue} | simulate
fi
