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

# Takes a folder's name, and the packages that its Python is to have.
install_python_packages() {
  local folder=$cache/$1
  [[ "$(cat "$folder/installed" 2>/dev/null)" == "${*:2}" ]] && return
  need python3 "Install Python 3.10 or later from https://www.python.org."
  say "Installing ${*:2}."
  python3 -m venv --clear "$folder"
  "$folder/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
  echo "${*:2}" >"$folder/installed"
}

install_python_tools() {
  install_python_packages python ruff==0.14.0 mypy==1.18.2 maturin==1.17.3 numpy==2.2.6
}

install_relays() {
  install_python_packages relays nostr-sdk==0.45.1 nostr-relay==1.14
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
