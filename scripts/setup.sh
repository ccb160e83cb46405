# shellcheck shell=bash
# Installing what is missing, and building. Sourced by ./run, ./run-tests and .ci/run.
# Everything here speaks on standard error, and leaves standard input alone.

# shellcheck disable=SC2034  # each caller uses some of these
{
  build_packages=(g++ cmake ninja-build pkg-config libcli11-dev libfmt-dev nlohmann-json3-dev
    libedit-dev libarchive-dev zlib1g-dev libicu-dev libmicrohttpd-dev libfathom-dev libmd-dev
    libsqlite3-dev librsvg2-dev libgif-dev)
  # A Node that came from elsewhere will do.
  command -v node >/dev/null && command -v npm >/dev/null || build_packages+=(nodejs npm)
  test_packages=(libgtest-dev libgmock-dev libbenchmark-dev jq tmux pgn-extract stockfish glaurung
    chromium firefox-esr bzip2 xz-utils zip zstd curl groff-base sqlite3 poppler-utils giflib-tools file
    python3-dev python3-venv zsh fish)
  ci_packages=(clang lld clang-format libclang-rt-dev shellcheck git python3 dpkg-dev file
    libc++-dev libc++abi-dev qemu-user doxygen)
}

say() { printf '%s\n' "$*" >&2; }

is_debian() { command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; }

# install_packages NAME...: installs those of these Debian packages that are missing.
install_packages() {
  is_debian || return 0
  local installed name missing=() as_root=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for name; do
    [[ $installed$'\n' == *$'\ninstalled '"$name"$'\n'* ||
      $installed$'\n' == "installed $name"$'\n'* ]] || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0

  say "Installing the Debian packages that Luft needs: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}"
      exit 2
    fi
    as_root=(sudo)
  fi
  # One unreachable source fails the update, though the packages may still be there to install.
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
  if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2; then
    say "The installation failed. As root, run: apt-get install ${missing[*]}"
    exit 2
  fi
}

explain_requirements() {
  say "Luft could not be built. It needs a C++20 compiler (GCC 12 or Clang 14, or later),"
  say "CMake 3.25, Ninja, pkg-config, Node 18 with npm, and the development files of CLI11, fmt,"
  say "nlohmann-json, libedit, libarchive, zlib, ICU, libmicrohttpd, Fathom, libmd and SQLite. The"
  say "tests also need GoogleTest, Google Benchmark, jq, tmux, pgn-extract, Stockfish, Glaurung,"
  say "Chromium, Firefox, curl, groff, sqlite3 and the usual compressors."
  exit 2
}

# configure PRESET [CMAKE_OPTION...]: in the project's root. Quiet unless it fails.
configure() {
  local log
  log=$(cmake --preset "$@" 2>&1 </dev/null) && return
  say "$log"
  explain_requirements
}

# build PRESET [TARGET...]: in the project's root. Quiet when there is nothing to do.
build() {
  local folder=build/$1 plan
  shift
  plan=$(ninja -C "$folder" -n "$@" 2>&1 </dev/null) || true
  [[ $plan != *"no work to do"* ]] || return 0
  say "Building Luft in $folder. The first time takes a few minutes."
  ninja -C "$folder" "$@" </dev/null >&2 || explain_requirements
}
