# shellcheck shell=bash
# Sourced from the top of the checkout: enters .venv, making it first where there is none.

if [ ! -d .venv ]; then
    "${PYTHON:-python3}" -m venv .venv
fi
export VIRTUAL_ENV="$PWD/.venv"
export PATH="$VIRTUAL_ENV/bin:$VIRTUAL_ENV/Scripts:$PATH"

# Install dependency groups of pyproject.toml, which pip reads from release 25.1.
install_groups() {
    python -m pip install --quiet 'pip>=25.1'
    python -m pip install --quiet "${@/#/--group=}"
}
