#!/usr/bin/env bash
# ./build.sh        writes dist/mouche, one file that needs nothing beside it
# ./build.sh test   installs what the checks need, then runs them all
# ./build.sh bench  prints the speed figures beside their baselines
set -euo pipefail
cd "$(dirname "$0")"

lint_version=v2.16.0
axe_version=4.14.2
first_release=c630132
tools=$PWD/.tools

release() {
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  GOOS= GOARCH= go run ./web/pack "$work/engine" >"$work/overlay.json"
  CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -overlay "$work/overlay.json" -o "$1" .
  echo "Wrote $1"
}

# apt_install installs a Debian package where that takes no password, and otherwise says what to do.
apt_install() {
  local sudo=
  [ "$(id -u)" = 0 ] || sudo='sudo -n'
  if ! { command -v apt-get >/dev/null && $sudo apt-get update -qq &&
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null; }; then
    echo "Could not install $1. $advice" >&2
    exit 1
  fi
}

need_chromium() {
  go run ./e2e/rig/locate >/dev/null 2>&1 ||
    advice='Install Chromium or Chrome with your package manager, or set CHROMIUM to its path.' apt_install chromium fonts-dejavu-core
}

# has_webkit installs Safari's engine where apt can. Elsewhere it says how, and fails.
has_webkit() {
  command -v WebKitWebDriver >/dev/null && command -v Xvfb >/dev/null && return
  local advice='On Linux, install WebKitGTK with its WebKitWebDriver, and Xvfb.'
  if ! command -v apt-get >/dev/null; then
    echo "NOT TESTED: WebKit. $advice" >&2
    return 1
  fi
  apt_install webkit2gtk-driver xvfb xauth dbus-x11
}

need_axe() {
  [ ! -f "$tools/axe-core-$axe_version.tgz" ] || return 0
  command -v npm >/dev/null || advice='Install Node.js: its npm fetches axe-core for the accessibility tests.' apt_install npm
  mkdir -p "$tools"
  npm pack --silent --pack-destination "$tools" "axe-core@$axe_version" >/dev/null
  tar -xzf "$tools/axe-core-$axe_version.tgz" -C "$tools" --strip-components 1 package/axe.min.js
}

check() {
  local lint=$tools/$lint_version/golangci-lint
  [ -x "$lint" ] || GOBIN=$(dirname "$lint") go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$lint_version"
  go mod tidy -diff
  go vet -tags released,webkit ./...
  "$lint" run --build-tags released,webkit ./...
  local browser=(./app/... ./rules/... ./e2e/bench/bare ./e2e/bench/odds)
  GOOS=js GOARCH=wasm go vet "${browser[@]}"
  GOOS=js GOARCH=wasm "$lint" run "${browser[@]}"
}

case ${1:-release} in
release) release "${2:-dist/mouche}" ;;
lint) check ;;
test)
  need_chromium
  need_axe
  check
  tags=released
  if ! git cat-file -e "$first_release^{commit}" 2>/dev/null; then
    echo "NOT TESTED: the upgrade from a real build of $first_release, which this checkout's history lacks." >&2
    tags=
  fi
  if has_webkit; then tags+=,webkit; fi
  # The browser has the first encoding/json (see web/bundle), and so must these.
  GOEXPERIMENT=nojsonv2 go test ./app/fight ./app/store
  go test -tags "$tags" -timeout 30m ./...
  ;;
bench)
  need_chromium
  go test ./e2e/bench -run '^$' -bench "Mouche/${2:-.}" -benchtime 1x -timeout 30m | grep --line-buffered -v '^Benchmark'
  ;;
*)
  echo "Usage: ./build.sh [release [FILE] | test | lint | bench [PATTERN]]" >&2
  exit 2
  ;;
esac
