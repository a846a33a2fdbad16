#!/usr/bin/env bash
# Builds what players download, in target/archives.
set -euo pipefail
cd "$(dirname "$0")"

usage="Usage: build_archives.sh [web] [linux] [windows]
With no argument it builds all three, on Linux. Windows needs MinGW-w64 and Rust's x86_64-pc-windows-gnu target."
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
built=$(realpath -m "${CARGO_TARGET_DIR:-target}")
archives=$PWD/target/archives
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT

fail() {
    echo "build_archives.sh: $1" >&2
    exit 2
}

# Makes the folder that an archive unpacks to, with the manual and the licences.
stage() {
    local name=$1 system=$2
    mkdir "$staging/$name"
    cp -r README.md docs LICENSE assets/fonts/OFL.txt "$staging/$name/"
    cp "notices/$system.txt" "$staging/$name/NOTICES.txt"
}

web() {
    ./build_web.sh --zip
    mv gridforge-web.zip "$archives/gridforge-$version-web.zip"
}

linux() {
    local name
    name=gridforge-$version-linux-$(uname -m)
    cargo build --locked --release
    stage "$name" linux
    install -s -t "$staging/$name" "$built"/release/{gridforge,gridforge-tool,pbrain-gridforge}
    cp assets/linux/* "$staging/$name/"
    cp assets/icon/icon.svg "$staging/$name/gridforge.svg"
    tar -czf "$archives/$name.tar.gz" -C "$staging" --owner=0 --group=0 "$name"
}

windows() {
    local name=gridforge-$version-windows-x86_64 target=x86_64-pc-windows-gnu
    command -v x86_64-w64-mingw32-windres >/dev/null || fail "Windows needs MinGW-w64, such as Debian's gcc-mingw-w64-x86-64"
    mkdir -p "$built"
    echo '1 ICON "assets/icon/icon.ico"' | x86_64-w64-mingw32-windres --output-format coff --output "$built/icon.o"
    cargo build --locked --release --target $target --bin gridforge-tool --bin pbrain-gridforge
    cargo rustc --locked --release --target $target --bin gridforge -- -C "link-arg=$built/icon.o"
    stage "$name" windows
    install -s --strip-program x86_64-w64-mingw32-strip -t "$staging/$name" "$built/$target"/release/{gridforge,gridforge-tool,pbrain-gridforge}.exe
    python3 -m zipfile --create "$archives/$name.zip" "$staging/$name"
}

[[ $# -gt 0 ]] || set -- web linux windows
for system; do
    case $system in
        web | linux | windows) ;;
        -h | --help) echo "$usage" && exit ;;
        *) fail "unknown system '$system'"$'\n'"$usage" ;;
    esac
done
mkdir -p "$archives"
for system; do
    "$system"
done
ls "$archives"
