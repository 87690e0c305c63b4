# shellcheck shell=bash
# Emscripten, and the C libraries built with it. Both are kept in a cache outside the checkout.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/scorebook
libraries=$cache/libraries-$(cat app/sources.txt scripts/emscripten.sh | sha256sum | cut -c1-12)

need_emscripten() {
  command -v emcc >/dev/null && return
  local package
  # This Emscripten comes with a Binaryen that is too old for it, so another is put beside it.
  for package in emscripten=4.0.9 binaryen=121; do
    [[ -d $cache/${package%=*}/bin ]] && continue
    if ! command -v micromamba >/dev/null; then
      echo "scripts/app needs Emscripten 4. Put its emcc on the path, as" \
        "https://emscripten.org/docs/getting_started/downloads.html describes," \
        "or install micromamba, with which this script will fetch it." >&2
      exit 2
    fi
    micromamba create -y -q -p "$cache/${package%=*}" --override-channels -c conda-forge "$package" >&2
  done
  export PATH=$PATH:$cache/emscripten/bin EM_BINARYEN_ROOT=$cache/binaryen
}

# Unpacks each library of app/sources.txt into a folder of its name, under $1.
unpack_sources() {
  local path sum file folder
  mkdir -p "$cache/downloads"
  while read -r path sum; do
    file=$cache/downloads/$sum
    folder=$1/$(basename "$(dirname "$path")")
    if [[ ! -f $file ]]; then
      if ! curl -fsSL --retry 3 -o "$file.part" "${DEBIAN_MIRROR:-http://deb.debian.org}/$path"; then
        echo "Could not get $path. If Debian has replaced it, update app/sources.txt." >&2
        return 1
      fi
      sha256sum --check --quiet <<<"$sum  $file.part"
      mv "$file.part" "$file"
    fi
    mkdir -p "$folder"
    if [[ $path == *.debian.* ]]; then
      tar xf "$file" -C "$folder"
      (cd "$folder" && { grep -sv '^#' debian/patches/series || true; } | xargs -I{} patch -s -p1 -i debian/patches/{})
    else
      tar xf "$file" -C "$folder" --strip-components=1
    fi
  done < <(grep -v '^#' app/sources.txt)
}

build_with_cmake() {
  emcmake cmake -S "$1" -B "$1/built" -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_INSTALL_PREFIX="$libraries" -DCMAKE_FIND_ROOT_PATH="$libraries" -DCMAKE_PREFIX_PATH=/ \
    -DCMAKE_POLICY_VERSION_MINIMUM=3.5 "${@:2}"
  cmake --build "$1/built" --target install
}

build_sqlite() {
  (cd sqlite3 && ./configure --disable-tcl && make sqlite3.c)
  emcc -Os -c sqlite3/sqlite3.c -DSQLITE_ENABLE_SESSION -DSQLITE_ENABLE_PREUPDATE_HOOK \
    -DSQLITE_THREADSAFE=0 -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_OMIT_DEPRECATED -DHAVE_USLEEP
  emar rcs "$libraries/lib/libsqlite3.a" sqlite3.o
  cp sqlite3/sqlite3.h "$libraries/include"
}

build_freexl() {
  echo '#define VERSION "1"' >freexl/src/config.h
  emcc -Os -w -c freexl/src/freexl.c -Ifreexl/headers
  emar rcs "$libraries/lib/libfreexl.a" freexl.o
  cp freexl/headers/freexl.h "$libraries/include"
}

build_qr_codes() {
  em++ -Oz -fwasm-exceptions -c qr-code-generator/cpp/qrcodegen.cpp
  emar rcs "$libraries/lib/libqrcodegen.a" qrcodegen.o
  install -D -t "$libraries/include/qrcodegen" qr-code-generator/cpp/qrcodegen.hpp
}

build_libraries() {
  build_sqlite &
  (cd zlib && CFLAGS=-Os emconfigure ./configure --static --prefix="$libraries" && make -j2 install)
  build_freexl
  build_qr_codes
  build_with_cmake utf8proc
  # Debian's patches expect this to have the value that its own build gives it.
  sed -i 's/^#cmakedefine XML_DTD$/& 1/' expat/expat/expat_config.h.cmake
  build_with_cmake expat/expat -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF -DEXPAT_SHARED_LIBS=OFF
  build_with_cmake libzip -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
    -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,BZIP2,LZMA}=OFF
  build_with_cmake libxlsxwriter -DUSE_NO_MD5=ON -DCMAKE_C_FLAGS=-w
  wait $!
}

need_libraries() {
  [[ -f $libraries/complete ]] && return
  local work header
  work=$(mktemp -d)
  echo "Building the C libraries for WebAssembly. The log is $work/log." >&2
  unpack_sources "$work"
  mkdir -p "$libraries"/{include,lib}
  (cd "$work" && build_libraries) >"$work/log" 2>&1
  # These are headers alone, and serve any target.
  for header in boost fmt nlohmann; do ln -sfn "/usr/include/$header" "$libraries/include/$header"; done
  touch "$libraries/complete"
  rm -rf "$work"
}
