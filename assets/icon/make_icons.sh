#!/usr/bin/env bash
# Renders icon.svg as the window's raw pixels, the web page's PNGs and Windows' icon. Needs ImageMagick and rsvg-convert.
set -euo pipefail
cd "$(dirname "$0")"

render() { convert -background none -density 1536 icon.svg -depth 8 "$@"; }

for side in 16 32 64; do
    render -resize "${side}x${side}" "rgba:$side.rgba"
done
for side in 192 512; do
    render -resize "${side}x${side}" -background '#2e181c' -flatten +dither -colors 16 -strip "PNG8:../web/icon-$side.png"
done
render -resize 256x256 -define icon:auto-resize=256,48,32,16 icon.ico
