#!/usr/bin/env bash
# Makes the README's pictures again.
set -euo pipefail
cd "$(dirname "$0")"
picture() { cargo run --quiet -- picture --lang en "$@"; }

picture astar romania --step 16 --screen > screen.svg
picture wavefront robot --step 170 --screen > wave.svg
picture dfs-times --step 26 --explain > drawing.svg
