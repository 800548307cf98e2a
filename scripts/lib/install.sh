# shellcheck shell=bash
# Installs what the scripts lack. Each function does nothing when its tools are already there.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/fanorona
PATH=$PATH:$HOME/.cargo/bin

die() {
    echo "$*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

# Takes Debian package names. Off Debian and Ubuntu, it names them and goes on.
need_packages() {
    if ! has apt-get; then
        [[ $OSTYPE != linux* ]] || echo "This needs your system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local package missing=() as_root=
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}"
    ((EUID == 0)) || as_root=sudo
    ${as_root:+"$as_root"} apt-get update -qq
    ${as_root:+"$as_root"} env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

need_rust() {
    has cc || need_packages build-essential
    has cargo && return
    echo "Installing Rust with rustup, into ~/.cargo and ~/.rustup"
    need_packages curl ca-certificates
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
}

need_desktop() {
    need_rust
    need_packages pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev \
        libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri \
        libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2
}

# Debian keeps PostgreSQL's own programs off the PATH.
has_postgres() {
    local folder
    for folder in /usr/lib/postgresql/*/bin; do
        has initdb || PATH=$PATH:$folder
    done
    has initdb && has pg_ctl
}

need_postgres() {
    has_postgres && return
    # Left to itself, the package would make a database and keep it running. scripts/postgres makes its own.
    local as_root='' setting=/etc/postgresql-common/createcluster.d/fanorona.conf status=0
    ((EUID == 0)) || as_root=sudo
    if has apt-get; then
        ${as_root:+"$as_root"} mkdir -p "${setting%/*}"
        echo "create_main_cluster = false" | ${as_root:+"$as_root"} tee "$setting" >/dev/null
    fi
    need_packages postgresql || status=$?
    [[ ! -f $setting ]] || ${as_root:+"$as_root"} rm "$setting"
    if ((status)) || ! has_postgres; then die "PostgreSQL could not be installed."; fi
}

need_virtual_screen() {
    need_packages xvfb xauth xdotool
}

need_node() {
    { has node && has npm; } || need_packages nodejs npm
}

need_web_packages() {
    need_node
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] && return
    echo "Installing the web tools into web/node_modules"
    (cd web && npm ci --no-audit --no-fund)
}

need_chromium() {
    has "${CHROMIUM:-chromium}" || need_packages chromium
}

need_other_browsers() {
    need_virtual_screen
    need_packages libegl1 libgles2 libgl1-mesa-dri
    has firefox || has firefox-esr || need_packages firefox-esr
    has WebKitWebDriver || need_packages webkit2gtk-driver
    PATH=$PATH:$cache/geckodriver/bin
    has geckodriver && return
    echo "Installing geckodriver into $cache"
    if has micromamba; then
        micromamba create -q -y -p "$cache/geckodriver" -c conda-forge geckodriver
    else
        env -u CARGO_TARGET_DIR cargo install --debug --locked --root "$cache/geckodriver" geckodriver
    fi
}

# Runs cargo for WebAssembly. Where rustup cannot add the target, conda-forge's toolchain is used, in its own folder.
web_cargo() {
    if [[ -d $cache/toolchain ]]; then
        PATH=$cache/toolchain/bin:$PATH CARGO_TARGET_DIR=$(web_target_dir) cargo "$@"
    else
        cargo "$@"
    fi
}

web_target_dir() {
    if [[ -d $cache/toolchain ]]; then echo "${CARGO_TARGET_DIR:-target}/web-toolchain"; else echo "${CARGO_TARGET_DIR:-target}"; fi
}

need_wasm_target() {
    need_rust
    [[ -d $cache/toolchain || -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] && return
    echo "Installing Rust's WebAssembly target"
    has rustup && rustup target add wasm32-unknown-unknown && return
    has micromamba || die "Run 'rustup target add wasm32-unknown-unknown', or install micromamba, then try again."
    echo "Installing a Rust toolchain with that target from conda-forge, into $cache/toolchain"
    micromamba create -q -y -p "$cache/toolchain" -c conda-forge rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
        { rm -rf "$cache/toolchain" && die "The toolchain could not be installed."; }
}
