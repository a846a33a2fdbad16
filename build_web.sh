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

cargo rustc --locked --profile web --target $target --bin gridforge -- -C link-arg=--compress-relocations

# gl.js must match the locked miniquad exactly, so it comes from that crate, less its comments and
# its alert about depth textures, which WebKit may lack and the game does not use.
metadata=$(cargo metadata --locked --format-version 1 --filter-platform $target)
manifest=$(grep -o '"manifest_path":"[^"]*miniquad-[^"]*"' <<<"$metadata" | cut -d '"' -f 4)
built=$(grep -o '"target_directory":"[^"]*"' <<<"$metadata" | cut -d '"' -f 4)

rm -rf dist
mkdir dist
sed -E 's/^ +//; /^\/\//d; /^alert.*WEBGL_depth_texture/d' "$(dirname "$manifest")/js/gl.js" >dist/gl.js
cp assets/web/{*.html,*.js,*.json,*.png} "$built/$target/web/gridforge.wasm" dist/

# The service worker caches these on a first visit. The licences are not among them.
files=$(cd dist && echo *)
cat LICENSE assets/fonts/OFL.txt notices/web.txt >dist/licences.txt

# The release is a checksum of all that goes into the site. It names the cache and the languages' folders.
release=$(cat dist/* assets/languages/*/* | cksum | cut -d ' ' -f 1)

# The page gets its few words in every language. The game fetches the rest of one when it needs it.
for folder in assets/languages/*/; do
    tag=$(basename "$folder")
    awk -v tag="$tag" '!/^#/ { print tag "\t" $0 }' "$folder/page.tsv"
    [[ $tag == en ]] && continue
    mkdir -p "dist/languages/$tag/$release"
    cp "$folder"/{strings.tsv,names.tsv,font.otf} "dist/languages/$tag/$release/"
done | sed '/id="words"/r /dev/stdin' assets/web/index.html >dist/index.html

language_files=$(cd dist && echo languages/*/*/*)
for script in languages.js offline.js; do
    sed "s|@RELEASE@|$release|; s|@FILES@|$files|; s|@LANGUAGE_FILES@|$language_files|" "assets/web/$script" >"dist/$script"
done
echo "Built dist/"

case "${1:-}" in
    --serve) exec python3 -m http.server "${2:-8080}" --bind 127.0.0.1 --directory dist ;;
    --zip) (cd dist && python3 -m zipfile --create ../gridforge-web.zip ./*) && echo "Packed gridforge-web.zip" ;;
esac
