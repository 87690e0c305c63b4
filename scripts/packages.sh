# shellcheck shell=bash
# The Debian and Ubuntu packages behind each script, and the means to install the missing ones.


build_packages=(g++ cmake ninja-build pkg-config nlohmann-json3-dev libutf8proc-dev libedit-dev
  libzip-dev libexpat1-dev libfreexl-dev libxlsxwriter-dev libsqlite3-dev libfmt-dev
  zlib1g-dev libqrcodegencpp-dev liburiparser-dev bootstrap-icons)
# Any Boost from 1.74 on serves, and installing a second would remove the first.
[[ -e /usr/include/boost/version.hpp ]] || build_packages+=(libboost-dev)
test_packages=("${build_packages[@]}" libgtest-dev libgmock-dev libbenchmark-dev)
# shellcheck disable=SC2034  # Read by the scripts that source this file.
check_packages=("${test_packages[@]}" clang-19 libclang-rt-19-dev clang-format-19 clang-tidy-19
  libc++-19-dev libc++abi-19-dev shellcheck git file dpkg-dev)

# shellcheck disable=SC2034
app_packages=("${build_packages[@]}" curl ca-certificates make patch tcl bzip2 xz-utils librsvg2-bin
  esbuild)

# shellcheck disable=SC2034
browser_packages=(chromium firefox-esr webkit2gtk-driver xvfb xauth procps)

is_installed() {
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# Writes to standard error alone, and leaves standard input for the program.
need_packages() {
  local package missing=() as_root=()
  if ! command -v apt-get >/dev/null; then
    echo "scorebook needs what Debian calls: $*" >&2
    return
  fi
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing missing packages${as_root:+ with sudo}: ${missing[*]}" >&2
  {
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}"
  } >&2 </dev/null
}

# The tools that test and lint the pages. The product itself needs no Node.
need_web_tools() {
  command -v npm >/dev/null || need_packages nodejs npm
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
}
