# Sourced by the other scripts, with ROOT set. Gives them `sync_environment`, which fills .venv from the lock file.

find_python() {
    for candidate in python3 python python3.14 python3.13 python3.12 python3.11; do
        "$candidate" -c 'import sys; sys.version_info < (3, 11) and sys.exit(1); print(sys.executable)' 2>/dev/null && return
    done
    echo "ginrummy needs Python 3.11 or later, and found none." >&2
    return 1
}

refuse_intel_mac() {
    [ "$("$1" -c 'import platform; print(platform.system(), platform.machine())')" = "Darwin x86_64" ] || return 0
    echo "ginrummy needs Numba, which is no longer built for Intel Macs. On Apple silicon, use an arm64 Python." >&2
    return 1
}

export UV="$ROOT/.tools/bin/uv"
unset VIRTUAL_ENV UV_PROJECT_ENVIRONMENT

sync_environment() {
    if [ ! -x "$UV" ] || [ ! -x "$ROOT/.venv/bin/python" ]; then
        echo "Setting up. This happens once." >&2
        python=$(find_python)
        refuse_intel_mac "$python"
        [ -x "$UV" ] || "$python" "$ROOT/scripts/get_uv.py" "$ROOT/.tools" >&2
        set -- --python "$python" "$@"
    fi
    "$UV" sync --quiet --frozen --inexact --system-certs --project "$ROOT" --extra postgres "$@"
}
