#!/usr/bin/env bash
# Installs the programs that `make test-full` needs, where it can, and says how where it cannot.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PWD/.venv/programs/bin:$PATH"

missing() { # PROGRAM:PACKAGE... prints the packages whose program is absent
  for pair in "$@"; do command -v "${pair%%:*}" >/dev/null || printf '%s ' "${pair##*:}"; done
}

debian=$(missing tesseract:tesseract-ocr chromium:chromium git:git)
if [ -n "$debian" ]; then
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "Install these first: sudo apt-get install $debian" >&2
    exit 1
  fi
  apt-get update -qq
  apt-get install -y -qq $debian
fi

conda=$(missing weed:seaweedfs docker-compose:docker-compose)
if [ -n "$conda" ]; then
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba, or put these conda-forge packages on PATH: $conda" >&2
    exit 1
  fi
  micromamba create -q -y -p "$PWD/.venv/programs" -c conda-forge seaweedfs docker-compose
fi
