# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function installs what is missing and puts it on PATH.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
tools="${FLIPERAMA_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/fliperama}"
mkdir -p "$tools"

have() { command -v "$1" >/dev/null; }

fail() {
  echo "fliperama: $*" >&2
  exit 1
}

# conda_env NAME PACKAGE...: the stamp is written last, so an interrupted install is done again.
conda_env() {
  local prefix="$tools/$1"
  shift
  if [ "$(cat "$prefix/.packages" 2>/dev/null)" != "$*" ]; then
    echo "Installing $* in $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
    echo "$*" >"$prefix/.packages"
  fi
  PATH="$prefix/bin:$PATH"
}

apt_install() {
  have apt-get || fail "install $* and run this again"
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

# Trunk.toml refuses any other.
trunk_version=$(sed -n 's/^trunk-version = "=\(.*\)"/\1/p' Trunk.toml)

need_rust() {
  if have micromamba; then
    conda_env rust-1.96 rust=1.96 rust-std-wasm32-unknown-unknown=1.96 "trunk=$trunk_version" binaryen
    # Trunk would download wasm-bindgen, which a machine with only package mirrors cannot do.
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    PATH="$tools/wasm-bindgen-$version/bin:$PATH"
    [ -x "$tools/wasm-bindgen-$version/bin/wasm-bindgen" ] ||
      cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$tools/wasm-bindgen-$version"
    export TRUNK_OFFLINE=true
  else
    have rustup || fail "install rustup (https://rustup.rs) or micromamba, and run this again"
    rustup target add wasm32-unknown-unknown
    rustup component add clippy rustfmt
    PATH="$tools/trunk/bin:$PATH"
    [ "$(trunk --version 2>/dev/null)" = "trunk $trunk_version" ] ||
      cargo install trunk --version "$trunk_version" --locked --root "$tools/trunk"
  fi
  # Trunk passes its offline flag on to cargo.
  cargo fetch --locked
}

need_leptosfmt() {
  local version=0.1.33
  PATH="$tools/leptosfmt-$version/bin:$PATH"
  # A debug build is quicker to make, and quick enough.
  [ -x "$tools/leptosfmt-$version/bin/leptosfmt" ] ||
    cargo install leptosfmt --version "$version" --locked --debug --root "$tools/leptosfmt-$version"
}

need_node() {
  if have node && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; then return; fi
  have micromamba || fail "install Node.js 20 or later, and run this again"
  conda_env node nodejs=22
}

need_packages() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

need_jdk() {
  local home
  for home in "" "${JAVA_HOME:-}" /usr/lib/jvm/java-17-*; do
    case $("${home:+$home/bin/}javac" -version 2>/dev/null) in
      "javac 17"*)
        # Beside this javac is its own java, which need not be the first on PATH.
        home=$(readlink -f "$(command -v "${home:+$home/bin/}javac")")
        PATH="${home%/*}:$PATH"
        return
        ;;
    esac
  done
  if have micromamba; then
    conda_env jdk openjdk=17
  else
    apt_install openjdk-17-jdk-headless
    PATH="/usr/lib/jvm/java-17-openjdk-$(dpkg --print-architecture)/bin:$PATH"
  fi
}

# The course's grader. It goes last on PATH, so that its Python replaces no other.
need_tko() {
  local version=12.5.0 prefix="$tools/tko" path=$PATH
  if [ ! -e "$prefix/.tko-$version" ]; then
    if have micromamba; then
      conda_env tko python=3.12 pip
    else
      python3 -m venv "$prefix"
    fi
    "$prefix/bin/python" -m pip install --quiet "tko==$version" || fail "tko needs Python 3.12 or later, or micromamba"
    touch "$prefix/.tko-$version"
  fi
  PATH="$path:$prefix/bin"
}

need_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome; do
    if have "$name"; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  apt_install chromium fonts-noto-core
  CHROMIUM=$(command -v chromium)
  export CHROMIUM
}

# Debian's build without the browser's own windows, which cost each test two seconds.
need_quick_chromium() {
  local name=chromium-headless-shell
  if [ -z "${CHROMIUM:-}" ] && have apt-get && { have $name || apt_install $name fonts-noto-core; }; then
    CHROMIUM=$name
  fi
  need_chromium
}

need_firefox() {
  have "${FIREFOX:-firefox-esr}" || have firefox || apt_install firefox-esr
  FIREFOX=$(command -v "${FIREFOX:-firefox-esr}" || command -v firefox)
  export FIREFOX
}

need_webkit() {
  if have WebKitWebDriver && have xvfb-run && have xauth; then return; fi
  apt_install --no-install-recommends webkit2gtk-driver xvfb xauth
}

need_checkers() {
  if have actionlint && have shellcheck && have geckodriver; then return; fi
  have micromamba || fail "install actionlint, shellcheck and geckodriver (or micromamba), and run this again"
  conda_env checkers actionlint shellcheck geckodriver
}
