#!/usr/bin/env bash
# Makes .venv, and finds or installs Chromium, Qt's libraries and fonts. Safe to run again.
set -euo pipefail
cd "$(dirname "$0")/.."

# Runs a command as root if that needs no password; otherwise says what to run.
as_root() {
  if [ "$(id -u)" = 0 ]; then
    sh -c "$1"
  elif sudo -n true 2>/dev/null; then
    sudo sh -c "$1"
  else
    printf 'System packages are missing. Run this, then make again:\n\n  sudo sh -c "%s"\n\n' "$1" >&2
    exit 1
  fi
}

find_python() {
  for candidate in ${PYTHON:-python3 python3.13 python3.12 python3.11}; do
    if "$candidate" -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
}

has_chromium() {
  [ -n "${ACTSMITH_CHROMIUM:-}" ] ||
    command -v chromium-headless-shell chromium google-chrome google-chrome-stable >/dev/null
}

install_system_packages() {
  local missing=() libraries
  libraries=$(PATH="$PATH:/sbin" ldconfig -p)
  need_library() { [[ $libraries == *"$1"* ]] || missing+=("$2"); }

  if [ -z "$(find_python)" ]; then
    if [ "$(. /etc/os-release && echo "$ID ${VERSION_ID:-}")" = "ubuntu 22.04" ]; then
      missing+=(python3.11-venv)
    else
      missing+=(python3-venv)
    fi
  fi
  need_library libGL.so.1 libgl1
  need_library libEGL.so.1 libegl1
  need_library libglib-2.0.so.0 libglib2.0-0
  need_library libfontconfig.so.1 libfontconfig1
  need_library libdbus-1.so.3 libdbus-1-3
  need_library libxkbcommon.so.0 libxkbcommon0
  for package in fontconfig fonts-dejavu-core fonts-liberation fonts-crosextra-carlito \
    fonts-open-sans fonts-firacode fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji; do
    [ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  if ! has_chromium; then
    if [ "$(. /etc/os-release && echo "$ID")" = debian ]; then
      missing+=(chromium-headless-shell)
    else
      # Ubuntu's Chromium is a snap, so Playwright's build serves there. It needs these.
      need_library libnss3.so libnss3
      need_library libatk-bridge-2.0.so.0 libatk-bridge2.0-0
      need_library libcups.so.2 libcups2
      need_library libgbm.so.1 libgbm1
      need_library libpango-1.0.so.0 libpango-1.0-0
      need_library libcairo.so.2 libcairo2
      need_library libXcomposite.so.1 libxcomposite1
      need_library libXdamage.so.1 libxdamage1
      need_library libXfixes.so.3 libxfixes3
      need_library libXrandr.so.2 libxrandr2
      need_library libasound.so.2 libasound2-plugins
    fi
  fi
  if [ ${#missing[@]} -gt 0 ]; then
    as_root "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${missing[*]}"
  fi
}

if command -v apt-get >/dev/null; then
  install_system_packages
fi

wanted=$(cat pyproject.toml constraints.txt | cksum)
if [ "$(cat .venv/installed 2>/dev/null)" != "$wanted" ]; then
  python=$(find_python)
  if [ -z "$python" ]; then
    echo "Python 3.11 or later, with venv, was not found. Install it, or set PYTHON to its path." >&2
    exit 1
  fi
  echo "Installing Python packages into .venv"
  "$python" -m venv .venv
  .venv/bin/pip install --quiet --upgrade pip
  .venv/bin/pip install --quiet --constraint constraints.txt --editable '.[dev]'
  echo "$wanted" >.venv/installed
fi

has_chromium || .venv/bin/playwright install chromium
