# shellcheck shell=bash
# Shared by the installers in this folder. An installer prints only its program's path on stdout.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/places.sh"

tools=$ALMANAC_TOOLS

# Tests start in parallel, and two of them may ask for one tool.
if command -v flock >/dev/null; then
  exec 9>"$tools/$(basename "$0").lock"
  flock 9
fi

apt_install() (
  if ! command -v apt-get >/dev/null; then
    echo "error: the tests need $*; install that with this system's package manager" >&2
    return 1
  fi
  # apt fails at once while another apt is running.
  if command -v flock >/dev/null; then
    exec 8>"$tools/apt.lock"
    flock 8
  fi
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  echo "Installing system packages: apt-get install $*" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" apt-get install -y -qq "$@" >&2
)

# borrow FOLDER FILE...: links those of the developer's settings that exist into an installer's own home.
borrow() {
  local file
  mkdir -p "$1"
  for file in "${@:2}"; do [ ! -e "$file" ] || ln -sf "$file" "$1"; done
}

# pip_tool NAME==VERSION...: prints the folder that holds the packages' programs.
pip_tool() {
  local home="$tools/${1//[^A-Za-z0-9.]/-}" pin
  for pin in "${@:2}"; do [[ $pin != *==* ]] || home+=-${pin//[^A-Za-z0-9.]/-}; done
  if [ ! -e "$home/installed" ]; then
    python3 -m venv --clear "$home" >&2 && "$home/bin/pip" install --quiet --no-compile "$@" >&2 || return
    touch "$home/installed"
  fi
  echo "$home/bin"
}

# conda_tool NAME: the same, from conda-forge.
conda_tool() {
  local home="$tools/conda-${1//[^A-Za-z0-9.]/-}"
  if [ ! -e "$home/installed" ]; then
    if ! command -v micromamba >/dev/null; then
      echo "error: the tests need $1; put it on the PATH, or install micromamba and they will fetch it" >&2
      return 1
    fi
    rm -rf "$home"
    # It lists every environment in ~/.conda, whatever its settings say.
    borrow "$MAMBA_ROOT_PREFIX" ~/.condarc ~/.mambarc
    HOME=$MAMBA_ROOT_PREFIX micromamba create --quiet --yes --prefix "$home" --channel conda-forge "$1" >&2 || return
    touch "$home/installed"
  fi
  echo "$home/bin"
}

# cargo_tool NAME@VERSION [FLAG...]: the same, compiled. Optimising it would take far longer than the tests gain.
cargo_tool() {
  local home="$tools/cargo-${1//[^A-Za-z0-9.]/-}"
  if [ ! -e "$home/installed" ]; then
    borrow "$home/build" "${CARGO_HOME:-$HOME/.cargo}/config.toml"
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
      CARGO_HOME=$home/build cargo install --quiet --locked --force --root "$home" --target-dir "$home/build" "$@" >&2 ||
      return
    rm -rf "$home/build"
    touch "$home/installed"
  fi
  echo "$home/bin"
}
