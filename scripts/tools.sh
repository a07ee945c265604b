# shellcheck shell=bash
# Sourced by the other scripts: goes to the project's root, and installs what is missing into a
# per-user folder, so that a fresh clone does not pay for it again.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache="${FOURFALL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/fourfall}"
export PATH="$cache/tools/bin:$PATH"

say() { printf '\n== %s\n' "$*" >&2; }

need() {
  command -v "$1" >/dev/null || { echo "Fourfall needs $1. $2" >&2; exit 1; }
}

# Takes the program, its crate and its version. A debug build is much quicker to make, and quick enough to run.
install_crate() {
  [[ "$("$1" --version 2>/dev/null)" == *" $3"* ]] && return
  say "Installing $2 $3. This takes a few minutes, once."
  CARGO_PROFILE_DEV_DEBUG=0 cargo install --locked --debug --force --root "$cache/tools" "$2" --version "$3"
}

install_site_tools() {
  need cargo "Install Rust from https://rustup.rs."
  need node "Install Node 20 or later from https://nodejs.org."
  if [[ ! -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]]; then
    say "Installing Rust's WebAssembly target."
    rustup target add wasm32-unknown-unknown
  fi
  install_crate trunk trunk 0.21.14
  install_crate wasm-bindgen wasm-bindgen-cli "$(sed -n 's/^wasm-bindgen = .*"=\([0-9.]*\)".*/\1/p' Cargo.toml)"
  # trunk runs offline, so that it fetches no tools of its own, and then cargo downloads nothing either.
  cargo fetch --quiet
}

install_test_packages() {
  if [[ ! tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]]; then
    say "Installing the browser tests' packages."
    npm ci --silent --no-audit --no-fund --prefix tests/browser
  fi
}

install_python_linter() {
  [[ -x "$cache/ruff/bin/ruff" ]] && return
  python3 -m venv "$cache/ruff" >/dev/null 2>&1 || return
  say "Installing ruff."
  "$cache/ruff/bin/pip" install --quiet --disable-pip-version-check ruff==0.14.0 || exit
}

install_relays() {
  local wanted=(nostr-sdk==0.45.1 nostr-relay==1.14)
  [[ "$(cat "$cache/relays/installed" 2>/dev/null)" == "${wanted[*]}" ]] && return
  need python3 "Install Python 3.9 or later from https://www.python.org."
  say "Installing two Nostr relays."
  python3 -m venv --clear "$cache/relays"
  "$cache/relays/bin/pip" install --quiet --disable-pip-version-check "${wanted[@]}"
  echo "${wanted[*]}" >"$cache/relays/installed"
}

find_browser() {
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if CHROMIUM=$(command -v "$name"); then
      export CHROMIUM
      return
    fi
  done
  echo "The browser tests need Chromium or Chrome. Install it (on Debian: sudo apt install chromium), or set CHROMIUM to its path." >&2
  exit 1
}

build_site() {
  install_site_tools
  say "Building the site into dist/."
  trunk build --release --offline
}
