#!/usr/bin/env bash
# Installs the game for this user, with an entry in the desktop's menu. It also runs from here without that.
set -euo pipefail
cd "$(dirname "$0")"

programs=$HOME/.local/bin
data=${XDG_DATA_HOME:-$HOME/.local/share}

install -D -t "$programs" gridforge gridforge-tool
install -D -m 644 -t "$data/icons/hicolor/scalable/apps" gridforge.svg
mkdir -p "$data/applications"
# A desktop's PATH often lacks ~/.local/bin.
{
    grep -v '^Exec=' gridforge.desktop
    echo "Exec=\"$programs/gridforge\""
} >"$data/applications/gridforge.desktop"
echo "Installed Gridforge in $programs"
