#!/usr/bin/env bash
# Installs the wheel and the git URL outside the checkout, and plays a turn with each.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
uv=$(command -v uv || echo "$checkout/.tools/bin/uv")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$uv" build --quiet --wheel --out-dir "$scratch/dist" "$checkout"
cp "$checkout/scripts/play_installed.py" "$scratch"
cd "$scratch"
for source in "$scratch"/dist/*.whl "git+file://$checkout"; do
    rm -rf env data
    "$uv" venv --quiet env
    "$uv" pip install --quiet --python env "$source"
    env/bin/na-moskvu simulate --games 2 --json >/dev/null
    env/bin/python play_installed.py env/bin/na-moskvu
    echo "Installs and plays: $source"
done
