#!/usr/bin/env bash
# Install Looplab and JupyterHub for every account on a Debian or Ubuntu machine. Run it as root,
# and again after updating the clone. The copy in /opt/looplab holds no solutions.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022
python=${PYTHON:-/usr/bin/python3}  # the system's, since students cannot read a pyenv in /root
prefix=/opt/looplab

fail() { echo "Error: $1" >&2; exit 2; }
[ "$(id -u)" = 0 ] || fail "This installs for every account. Run it with sudo."

missing=()
"$python" -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
command -v bwrap >/dev/null || missing+=(bubblewrap)
command -v configurable-http-proxy >/dev/null || command -v npm >/dev/null ||
  missing+=(node-configurable-http-proxy)
if [ ${#missing[@]} -gt 0 ]; then
  command -v apt-get >/dev/null || fail "Install your system's packages for ${missing[*]}, and run this again."
  echo "Installing ${missing[*]}."
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
fi
"$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
  fail "Looplab needs Python 3.11 or later. Name one: sudo PYTHON=/usr/bin/python3.12 $0"

echo "Installing Looplab into $prefix. The first time, this takes a minute or two."
"$python" -m venv "$prefix"
"$prefix/bin/pip" install --quiet --disable-pip-version-check -c constraints.txt '.[hub,live,mcp]'
ln -sf "$prefix/bin/autograder" "$prefix/bin/looplab" /usr/local/bin/
if [ -d /etc/systemd/system ]; then
  install -m 644 deploy/looplab-hub.service /etc/systemd/system/
fi
echo "Done. Next: sudo autograder roster FILE, and then sudo autograder hub --instructor LOGIN"
