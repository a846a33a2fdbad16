#!/usr/bin/env python3
"""Times gridforge-tool and two general solvers on the same levels, and checks that they agree.

Needs `cargo build --release` and `pip install xcover ortools`.
"""

import json
import resource
import statistics
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import xcover
from ortools.sat.python import cp_model

ROOT = Path(__file__).resolve().parent.parent
# A cell is the complex number x + yj, so multiplying by 1j turns it and conjugating mirrors it.
Cells = frozenset[complex]
Level = dict[str, Any]


def cells_of(picture: list[str]) -> Cells:
    return frozenset(complex(x, y) for y, row in enumerate(picture) for x, mark in enumerate(row) if mark != ".")


def covers(level: Level, fragment: dict[str, Any]) -> frozenset[Cells]:
    """Every set of sockets that the fragment can lie on."""
    board, shape = cells_of(level["board"]), cells_of(fragment["shape"])
    mirrored = frozenset(cell.conjugate() for cell in shape)
    images = [[cell * 1j**turn for cell in side] for side in (shape, mirrored) for turn in range(4)]
    orientation_count = {"fixed": 1, "rotate": 4, "flip": 8}[level["turns"]]
    allowed = images[:orientation_count]
    moved = (frozenset(cell - image[0] + socket for cell in image) for image in allowed for socket in board)
    return frozenset(cover for cover in moved if cover <= board)


def count_by_dancing_links(level: Level) -> int:
    """Counts the tilings as an exact cover, in which each socket and each fragment is used once."""

    def name(cell: complex) -> str:
        return f"{int(cell.real)} {int(cell.imag)}"

    fragments = list(enumerate(level["fragments"]))
    options = [[str(index), *map(name, cover)] for index, fragment in fragments for cover in covers(level, fragment)]
    sockets = sorted(cells_of(level["board"]), key=lambda cell: (cell.real, cell.imag))
    items = [*map(name, sockets), *(str(index) for index, _ in fragments)]
    return sum(1 for _ in xcover.covers(options, primary=items))


def best_by_cp_sat(level: Level) -> int:
    """Finds the best score as an integer program: how many of each fragment to take, and where the shapes lie."""
    model = cp_model.CpModel()
    fragments = level["fragments"]
    taken = [model.new_int_var(0, fragment.get("count", 1), "") for fragment in fragments]
    # Fragments of one shape share their placements, which spares the solver a vast symmetry.
    taken_by_shape = defaultdict(list)
    on_socket = defaultdict(list)
    for copies, fragment in zip(taken, fragments):
        taken_by_shape[covers(level, fragment)].append(copies)
    for places, copies_of_each in taken_by_shape.items():
        is_used = {place: model.new_bool_var("") for place in places}
        model.add(sum(is_used.values()) == sum(copies_of_each))
        for place in places:
            for socket in place:
                on_socket[socket].append(is_used[place])
    for candidates in on_socket.values():
        model.add_exactly_one(candidates)
    # The fragments have the area of the board. That follows from the above, but helps the solver.
    model.add(sum(n * len(cells_of(f["shape"])) for n, f in zip(taken, fragments)) == len(on_socket))
    # A stat counts only up to its cap.
    counted = {stat: model.new_int_var(0, cap, stat) for stat, cap in level["caps"].items()}
    for stat, points in counted.items():
        model.add(points <= sum(n * f["stats"].get(stat, 0) for n, f in zip(taken, fragments)))
    model.maximize(sum(counted.values()))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 2
    assert solver.solve(model) == cp_model.OPTIMAL
    return round(solver.objective_value)


def processor_time_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compare(command: str, path: Path, peer: Callable[[Level], int]) -> None:
    """Compares processor times, which other programs disturb less than the clock.

    Our time is that of the whole process, and the median of five runs.
    """
    ours = []
    for _ in range(5):
        start = processor_time_of_children()
        output = subprocess.check_output([ROOT / "target/release/gridforge-tool", "chips", command, path], text=True)
        ours.append(processor_time_of_children() - start)
    start = time.process_time()
    answer = peer(json.loads(path.read_text("utf-8")))
    theirs = time.process_time() - start
    median = statistics.median(ours)
    assert output.splitlines()[0].split()[-1] == str(answer)
    print(f"{command} {path.stem}: ours {median:.4f} s, peer {theirs:.3f} s, {theirs / median:.0f} times")


def main() -> None:
    # xcover compiles itself on first use.
    count_by_dancing_links({"board": ["#"], "turns": "fixed", "fragments": [{"shape": ["#"]}]})
    for path in sorted(ROOT.glob("tests/cases/chips/pentomino-*.json")):
        compare("count", path, count_by_dancing_links)
    for path in sorted(ROOT.glob("tests/cases/best/*.json")):
        compare("best", path, best_by_cp_sat)


if __name__ == "__main__":
    main()
