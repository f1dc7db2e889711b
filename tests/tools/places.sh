# shellcheck shell=bash
# The tests' own cache. It is outside the checkout, so that a fresh clone reuses it.
export ALMANAC_TOOLS=${ALMANAC_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/almanac}

# Installers read the developer's settings, which may name a mirror, but write only here.
export XDG_CACHE_HOME=$ALMANAC_TOOLS/downloads
export PIP_CACHE_DIR=$XDG_CACHE_HOME/pip npm_config_cache=$XDG_CACHE_HOME/npm
export MAMBA_ROOT_PREFIX=$XDG_CACHE_HOME/mamba CONDA_PKGS_DIRS=$XDG_CACHE_HOME/mamba/pkgs
mkdir -p "$XDG_CACHE_HOME"
