#!/usr/bin/env bash
# Builds the game as a static site in dist/.
set -euo pipefail
cd "$(dirname "$0")"

usage="Usage: build_web.sh [--serve [PORT] | --zip]
  --serve  then serve dist/ on localhost (port 8080 by default)
  --zip    then pack it as gridforge-web.zip, for a static host or itch.io"
target=wasm32-unknown-unknown

fail() {
    echo "build_web.sh: $1" >&2
    exit 2
}

case "${1:-}" in
    -h | --help) echo "$usage" && exit ;;
    "") ;;
    --serve | --zip) command -v python3 >/dev/null || fail "$1 needs python3" ;;
    *) fail "unknown option '$1'"$'\n'"$usage" ;;
esac
command -v cargo >/dev/null || fail "Rust is not installed; see https://rustup.rs"
[[ -d "$(rustc --print target-libdir --target $target)" ]] ||
    fail "the wasm target is missing. Add it with: rustup target add $target"

# gzip finds only repeats that lie close together, so most of these settings make the code repeat itself more.
smaller=(
    # Write each address and function number in as few bytes as it needs.
    -C link-arg=--compress-relocations
    # Functions are laid out by name, and these names put the copies of a generic function side by side.
    -C symbol-mangling-version=v0
    # Do not inline a function that keeps much on the stack. Small, hot functions are still inlined.
    -C llvm-args=-inline-max-stacksize=32
    # Count each instruction double when deciding whether a function is small enough to inline.
    -C llvm-args=-inline-instr-cost=10
    # Copy a value of more than two words with one instruction, and not word by word.
    -C llvm-args=-max-store-memcpy=2
    # Do not copy a computation into one branch to spare the other from doing it.
    -C llvm-args=-enable-pre=false -C llvm-args=-enable-load-pre=false
    # Do not keep a value in a variable only to spare computing it twice.
    -C llvm-args=-disable-machine-cse
)
# The library is linked directly, because linking it into a program would shuffle its functions.
cargo rustc --locked --profile web --target $target --lib --crate-type cdylib -- "${smaller[@]}"

# Prints a script without its indentation, and without the lines that hold only a comment.
shorten() {
    sed -E 's/^ +//; /^(\/\/|\/\*\*$|\/\*\* [^/]*\*\/$|\* |\*$|\*\/$|$)/d' "$1"
}

metadata=$(cargo metadata --locked --format-version 1 --filter-platform $target)
manifest=$(grep -o '"manifest_path":"[^"]*miniquad-[^"]*"' <<<"$metadata" | cut -d '"' -f 4)
built=$(grep -o '"target_directory":"[^"]*"' <<<"$metadata" | cut -d '"' -f 4)

rm -rf dist
mkdir dist
# gl.js must match the locked miniquad exactly, so it comes from that crate. Its alert about depth textures is
# left out, because WebKit may lack them and the game does not use them.
shorten "$(dirname "$manifest")/js/gl.js" | sed '/^alert.*WEBGL_depth_texture/d' >dist/gl.js
for script in assets/web/*.js; do
    shorten "$script" >"dist/$(basename "$script")"
done
cp assets/web/{index.html,manifest.json,icon-192.png} "$built/$target/web/gridforge.wasm" dist/

# The service worker caches the files so far on a first visit. A browser asks for the large icon only when it
# installs the game, and the licences only when the player opens them.
files=$(cd dist && echo *)
cp assets/web/icon-512.png dist/
cat LICENSE assets/fonts/OFL.txt notices/web.txt >dist/licences.txt

# The release is a checksum of all that goes into the site. It names the page, the cache and the languages' folders.
release=$(cat dist/* assets/languages/*/* | cksum | cut -d ' ' -f 1)

# The page gets its few words in every language. The game fetches the rest of one when it needs it.
for folder in assets/languages/*/; do
    tag=$(basename "$folder")
    awk -v tag="$tag" '!/^#/ { print tag "\t" $0 }' "$folder/page.tsv"
    [[ $tag == en ]] && continue
    mkdir -p "dist/languages/$tag/$release"
    cp "$folder"/{strings.tsv,names.tsv,font.otf} "dist/languages/$tag/$release/"
done | sed -e "s|@RELEASE@|$release|" -e '/id="words"/r /dev/stdin' assets/web/index.html >dist/index.html

language_files=$(cd dist && echo languages/*/*/*)
for script in languages.js offline.js; do
    shorten "assets/web/$script" |
        sed "s|@RELEASE@|$release|; s|@FILES@|$files|; s|@LANGUAGE_FILES@|$language_files|" >"dist/$script"
done
echo "Built dist/"

case "${1:-}" in
    --serve) exec python3 -m http.server "${2:-8080}" --bind 127.0.0.1 --directory dist ;;
    --zip) (cd dist && python3 -m zipfile --create ../gridforge-web.zip ./*) && echo "Packed gridforge-web.zip" ;;
esac
