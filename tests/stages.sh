# shellcheck shell=bash
# How tests/run and .ci/run time their stages, keep both cores busy, and leave nothing behind.
set -euo pipefail
source tests/tools/places.sh

# The tests write and sync a great many files, which is quicker in memory. That needs room, and must let programs run.
temporary_place() {
  local free options
  read -r free options < <(findmnt --noheadings --bytes --output AVAIL,OPTIONS /dev/shm 2>/dev/null | tail -n 1) || true
  if [[ ${free:-0} -gt $((4 << 30)) && $options != *noexec* && -w /dev/shm ]]; then echo /dev/shm; else echo /tmp; fi
}

# A script that is run by another shares that one's temporary folder, and adds its stages to that one's summary.
if [ -z "${ALMANAC_STAGES:-}" ]; then
  # A short name, since sockets are made in it.
  own_folder=$(mktemp -d "${TMPDIR:-$(temporary_place)}/almanac.XXXXXX")
  export TMPDIR=$own_folder ALMANAC_STAGES=$own_folder/stages
  export XDG_DATA_HOME=$own_folder/data XDG_STATE_HOME=$own_folder/state
  : >"$ALMANAC_STAGES"
fi
failed=0

clock() { printf '%3d:%02d' $(($1 / 60)) $(($1 % 60)); }

# required NAME COMMAND...: runs a stage, and ends the script if it fails.
required() {
  local name=$1 began=$SECONDS status=0
  echo "==> $name"
  "${@:2}" || status=$?
  [ $status = 0 ] || name+=": FAILED"
  echo "$(clock $((SECONDS - began)))  $name" | tee -a "$ALMANAC_STAGES"
  return $status
}

# stage NAME COMMAND...: the same, but the script goes on, and fails at its end.
stage() { required "$@" || failed=1; }

# meanwhile COMMAND...: starts a job that takes only the processor time that the stages leave. `wait $!` joins it.
meanwhile() {
  # In a process group of its own, so that its children end with it.
  set -m
  nice -n 19 "$@" </dev/null >/dev/null &
  set +m
}

# alongside NAME COMMAND...: starts a stage that runs with the next ones, each filling the time that the other waits.
# `rejoin` waits for it, and prints its output.
alongside() {
  set -m
  required "$@" </dev/null >"$TMPDIR/alongside" 2>&1 &
  other_stage=$!
  set +m
}

rejoin() {
  wait "$other_stage" || failed=1
  cat "$TMPDIR/alongside"
}

finish() {
  local status=$(($? || failed)) job verdict="Everything passed."
  for job in $(jobs -pr); do kill -- "-$job" 2>/dev/null || true; done
  wait
  if [ -n "${own_folder:-}" ]; then
    [ $status = 0 ] || verdict="Something FAILED."
    printf '\n%s\n%s  in all. %s\n' "$(cat "$ALMANAC_STAGES")" "$(clock $SECONDS)" "$verdict"
    rm -rf "$own_folder"
  fi
  exit $status
}
trap finish EXIT
trap 'exit 1' INT TERM HUP
