#!/bin/sh
# Adds the game to your desktop's menu. Run it again after moving this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
# A desktop entry escapes its command twice over, and any other value once.
program=$(printf '%s' "$here/bubble-travel" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
icon=$(printf '%s' "$here/bubble-travel.png" | sed 's/\\/\\\\/g')
mkdir -p "$menu"
{
    grep -v -e '^#' -e '^Exec=' -e '^Icon=' "$here/bubble-travel.desktop"
    printf 'Exec="%s"\nIcon=%s\n' "$program" "$icon"
} > "$menu/bubble-travel.desktop"
echo "Bubble Travel is in the menu. To take it out, delete $menu/bubble-travel.desktop"
