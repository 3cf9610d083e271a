#!/bin/sh
# On Linux, double-click this (or choose "Run as a Program") to open statcards in your browser.
start="$(cd "$(dirname "$0")" && pwd)/Start statcards.command"
# A file manager gives it no window in which to show that it is working.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in "x-terminal-emulator -e" "gnome-terminal --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
        command -v "${terminal% *}" >/dev/null && exec $terminal sh "$start" "$@"
    done
fi
exec sh "$start" "$@"
