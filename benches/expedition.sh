#!/usr/bin/env bash
# Measures the Expedition figures in docs/performance.md.
# With the argument "relics", it measures instead what each relic adds when a run starts with it.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --locked --release --bin gridforge-tool

# Plays $runs runs for each line of options on standard input, in parallel, and prints each result on one line.
# The game is not tuned on these seeds.
simulate() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    xargs -P "$(nproc)" -L 1 bash -c 'set -o pipefail
        result=$(target/release/gridforge-tool expedition simulate --runs "$runs" --seed 5000000 "$@" | paste -s -d ";") &&
            echo "$*: ${result//;/; }"' simulate
}

if [[ ${1:-} == relics ]]; then
    export runs=200
    {
        # The first line is the baseline. The rest grant each relic in the table, by its id.
        echo "--bot planner"
        awk -F '\t' '!/^#/ && NF { print "--grant " $1 }' assets/expedition/relics.tsv
    } | simulate
else
    export runs=300
    {
        for options in "--bot planner --report" "--bot "{random,greedy} "--blind "{floor,aim,enemy,place} "--rank 8"; do
            # The first line has a new player's relics. The second has all of them, and the same starting relics.
            printf '%s\n' "$options" "$options --workshop --tool keg"
        done
        printf -- '--core %s\n' ring spire geode twin
        printf -- '--tool %s\n' tongs bellows drill chisel magnet hourglass
    } | simulate
    # The builds lie close together, so it takes more runs to tell them apart.
    printf -- '--build %s\n' red orange yellow green blue | runs=1000 simulate
    # This runs alone, so that nothing else takes its processor.
    TIMEFORMAT='100 runs of the planner: %1R s'
    time target/release/gridforge-tool expedition simulate --runs 100 --seed 5000000 >/dev/null
fi
