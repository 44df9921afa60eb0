#!/bin/sh
# Starts Dotwords from the Finder on macOS.
exec python3 "$(dirname "$0")/play.py" "$@"
