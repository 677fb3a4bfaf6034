# shellcheck shell=bash
# What every examples/*/run shares. Sourcing it moves into the folder of that script.
export URLCONFORM_LANG=en
set -euo pipefail

urlconform=${URLCONFORM:-urlconform}
if [[ $urlconform == */* && $urlconform != /* ]]; then urlconform=$PWD/$urlconform; fi
cd "$(dirname "$0")"
example=${PWD##*/}
root=$(cd ../.. && pwd)
PATH=$root/.tools/bin:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Some runs fail on purpose, which must not annotate the CI job that they are part of.
unset GITHUB_ACTIONS

fail() {
  echo "$example: $*" >&2
  exit 1
}

needs() { "$root/scripts/install-tools" "$@"; }

# fetch MANIFEST FOLDER COMMAND...: fills the folder afresh whenever the manifest changes.
fetch() {
  cmp -s "$1" "$2/.manifest" && return
  echo "$example: installing $1 into $2"
  rm -rf "$2"
  "${@:3}"
  cp "$1" "$2/.manifest"
}

# Installs requirements.txt into .venv.
fetch_python() { fetch requirements.txt .venv create_venv; }

create_venv() {
  python3 -m venv .venv
  .venv/bin/pip install --quiet --disable-pip-version-check --requirement requirements.txt
}

# work_in_copy FOLDER: moves into a temporary copy of it.
work_in_copy() {
  local copy
  copy=$(mktemp -d "$scratch/copy.XXXXXX")
  cp -R "$1/." "$copy"
  cd "$copy"
}

surprise() {
  cat "$scratch/output" >&2
  fail "$@"
}

# exits STATUS COMMAND...: runs the command, and keeps its output for `prints`.
exits() {
  local status=0
  "${@:2}" >"$scratch/output" 2>&1 || status=$?
  ((status == $1)) || surprise "\"${*:2}\" should exit $1, not $status"
}

# prints TEXT...: the last command's output has each text.
prints() {
  local text
  for text; do
    grep -qF -- "$text" "$scratch/output" || surprise "the output above lacks \"$text\""
  done
}
