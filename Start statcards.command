#!/bin/sh
# On a Mac, double-click this to open statcards in your browser.
cd "$(dirname "$0")" || exit 1
PATH=$PATH:/opt/homebrew/bin:/usr/local/bin
stay_open() {
    printf '%s\n' "$@" "Press Enter to close this window."
    read -r _
    exit 1
}
for python in python3.15 python3 python3.14 python3.13 python3.12 python3.11 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" run.py web "$@" || stay_open "statcards stopped, for the reason above."
        exit 0
    fi
done
stay_open "statcards needs Python 3.11 or newer, and this computer has none." \
    "Get it free from https://www.python.org/downloads/ and then double-click this file again."
