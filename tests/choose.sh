# shellcheck shell=bash
# Which tests the arguments of tests/run stand for.
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# test_files PATH|WORD: the files that hold tests, by their path in the checkout. A word must begin a part of that path.
test_files() {
  local among=("$1") file
  [[ $1 == */* || $1 == .* || -f $1 ]] || among=(":(top,icase)$1*" ":(top,icase)*[-_/]$1*")
  { git ls-files --full-name --cached --others --exclude-standard -- "${among[@]}" || true; } | while read -r file; do
    case $file in
      *.test.js) [ ! -f "$checkout/$file" ] || echo "$file" ;;
      # Some tests are made by a macro.
      *.rs) ! grep -qsE '#\[(tokio::)?test|^(everywhere|on_both_stores)!' "$checkout/$file" || echo "$file" ;;
    esac
  done
}

# choose_rust FILE: adds its test binary to `targets`, and its module to `modules`.
choose_rust() {
  local module
  if [[ $1 =~ (^|/)tests/([^/]+)/(.+)\.rs$ ]]; then
    targets+=("--test=${BASH_REMATCH[2]}") module=${BASH_REMATCH[3]}
  elif [[ $1 =~ ^cli/(.+)\.rs$ ]]; then
    targets+=(--bin=almanac) module=${BASH_REMATCH[1]}
  elif [[ $1 =~ /src/(.+)\.rs$ ]]; then
    [[ " ${targets[*]-} " == *" --lib "* ]] || targets+=(--lib)
    module=${BASH_REMATCH[1]}
  fi
  module=${module%/mod}
  [ "$module" != lib ] || module=tests
  modules+=("${module//\//::}::")
}

# choose PATH|WORD...: sets `scripts` to Node's test files, and `targets` and `modules` to Cargo's.
choose() {
  local wanted found files='' file
  for wanted; do
    found=$(test_files "$wanted")
    if [ -z "$found" ]; then
      echo "error: no file of tests matches \"$wanted\"" >&2
      echo "help: give a file or a folder of tests, as in tests/rules, or a word of their paths, as in sudoku" >&2
      return 2
    fi
    files+=$found$'\n'
  done
  while read -r file; do
    echo "$file"
    if [[ $file == *.js ]]; then scripts+=("$file"); else choose_rust "$file"; fi
  done < <(printf %s "$files" | sort -u)
}
