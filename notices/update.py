#!/usr/bin/env python3
"""Writes the licence notices that go with each download. Run it after any change of dependencies.

It needs cargo-about, which is slow to compile. So the notices are committed, and neither the build
scripts nor --check need the tool.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
TARGETS = {
    "web": "wasm32-unknown-unknown",
    "linux": "x86_64-unknown-linux-gnu",
    "windows": "x86_64-pc-windows-gnu",
}
INSTALL = "cargo install --locked --features cli cargo-about@0.9.3"
RULE = "=" * 80
INTRODUCTION = """\
Gridforge is built with the Rust crates below, and with Rust's standard library, which is
copyright The Rust Project Contributors and under the same MIT licence as most of them.
The source of each crate is at https://crates.io/crates/NAME.
"""


def cargo(*arguments: str) -> str:
    result = subprocess.run(["cargo", *arguments], cwd=FOLDER.parent, stdout=subprocess.PIPE, encoding="utf-8")
    if result.returncode != 0:
        sys.exit(f"update.py: cargo {arguments[0]} failed")
    return result.stdout


def linked_crates(target: str) -> set[str]:
    """The name and version of each crate in the programs. Macros and build scripts only help to make them."""
    tree = cargo("tree", "--locked", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    crates = re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE)
    return {f"{name} {version}" for name, version in crates if name != "gridforge"}


def listed_crates(notices: str) -> set[str]:
    return set(re.findall(r"^Crate: (\S+ \S+)", notices, re.MULTILINE))


def describe(crate: dict) -> str:
    """Names the authors too, since some crates' licence files do not."""
    line = f"Crate: {crate['name']} {crate['version']}"
    authors = [re.sub(r"\s*<.*", "", author) for author in crate["authors"]]
    return f"{line} by {', '.join(authors)}" if authors else line


def licence_text(licence: dict, crate: dict) -> str:
    """Where cargo-about recognises no file it gives a template with no copyright line. The crate's own is better."""
    text = licence["text"]
    if not licence["source_path"]:
        for path in Path(crate["manifest_path"]).parent.iterdir():
            if path.name.lower() in (f"license-{licence['id'].lower()}", "license.txt"):
                text = path.read_text(encoding="utf-8")
    return text.replace("\r\n", "\n").strip("\n")


def make_notices(target: str) -> str:
    """One section for each distinct licence text, under the crates that use it."""
    linked = linked_crates(target)
    options = ["--locked", "--fail", "--format", "json", "--config", str(FOLDER / "about.toml")]
    report = json.loads(cargo("about", "generate", *options, "--target", target))
    users: dict[str, list[str]] = {}
    for licence in report["licenses"]:
        for user in licence["used_by"]:
            crate = user["crate"]
            if f"{crate['name']} {crate['version']}" in linked:
                terms = f"Licence: {licence['name']}\n\n{licence_text(licence, crate)}\n"
                users.setdefault(terms, []).append(describe(crate))
    sections = ["\n".join([RULE, *crates, terms]) for terms, crates in users.items()]
    return "\n".join([INTRODUCTION, *sections])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only check that each file lists the right crates")
    only_check = parser.parse_args().check
    if not only_check and not shutil.which("cargo-about"):
        sys.exit(f"update.py: cargo-about is missing. Install it with: {INSTALL}")

    for system, target in TARGETS.items():
        path = FOLDER / f"{system}.txt"
        if not only_check:
            path.write_text(make_notices(target), encoding="utf-8")
        wrong = linked_crates(target) ^ listed_crates(path.read_text(encoding="utf-8"))
        if wrong:
            sys.exit(f"notices/{path.name} is out of date for {', '.join(sorted(wrong))}. Run notices/update.py.")


if __name__ == "__main__":
    main()
