# Sourced by the scripts that need programs from the system's package manager.

has() { command -v "$1" >/dev/null 2>&1; }

apt_install() {
    has apt-get || return 1
    echo "Installing $*." >&2
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq >&2
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

# Usage: need DEBIAN_PACKAGES HOMEBREW_FORMULA
need() {
    # shellcheck disable=SC2086
    apt_install $1 || { has brew && brew install "$2"; } || {
        echo "Please install $2, and run this again." >&2
        exit 1
    }
}
