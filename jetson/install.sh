#!/bin/sh
# Installs mdd-edge on a Jetson from the kit that this file is in. It needs no network, and can be run again.
set -eu
umask 022

usage="usage: sudo sh install.sh [--trust signing.pub] [--flash-user NAME] [--bundle PACKAGE]"
fail() {
    echo "install.sh: $*" >&2
    exit 1
}

key='' flash_user='' package=''
while [ $# -gt 0 ]; do
    [ $# -ge 2 ] || fail "$usage"
    case $1 in
    --trust) key=$(realpath -e -- "$2") || fail "there is no file $2" ;;
    --bundle) package=$(realpath -e -- "$2") || fail "there is no file $2" ;;
    --flash-user) flash_user=$(id -un -- "$2") || fail "there is no user $2" ;;
    *) fail "$usage" ;;
    esac
    shift 2
done

[ "$(id -u)" = 0 ] || fail "$usage"
[ -r /etc/nv_tegra_release ] || fail "this is not a Jetson: there is no /etc/nv_tegra_release"
cd "$(dirname "$0")"
[ -r SHA256SUMS ] || fail "run the copy of this script that is in a kit; jetson/kit.py makes one"
sha256sum --check --quiet SHA256SUMS || fail "the kit is damaged. Copy it again."
python=/usr/bin/python$(cat PYTHON)
[ -x "$python" ] || fail "this kit is for another JetPack: it needs $python"
release=$(sed -n '1s/^# R\([0-9]*\) (release), REVISION: \([0-9]*\).*/\1.\2/p' /etc/nv_tegra_release)
[ -n "$release" ] || fail "/etc/nv_tegra_release names no release"
{ ldconfig -p && ls /usr/local/cuda/lib64; } 2>/dev/null | grep -q libcublas || fail "cuBLAS is missing. Install JetPack's CUDA libraries."

# Each run makes its own environment, and one link chooses between them. A failed upgrade changes nothing.
home=/opt/mdd-edge
venv=$home/venv-$(cut -c 1-8 /proc/sys/kernel/random/uuid)
old_venv=$(readlink "$home/venv" || true)
trap '[ "$(readlink "$home/venv")" = "$venv" ] || rm -rf "$venv"' EXIT
"$python" -m venv --without-pip "$venv"
pip_wheel=$(echo "$PWD"/wheels/pip-*.whl)
offline_pip() {
    PATH=$venv/bin:/usr/local/cuda/bin:$PATH "$venv/bin/python" "$pip_wheel/pip" --isolated --no-cache-dir \
        --disable-pip-version-check "$@" --no-index --no-deps
}
echo "Installing the pinned packages"
offline_pip install --quiet --find-links wheels --require-hashes --requirement requirements.txt

# The first device compiles, and leaves its wheels in the kit for the rest of the fleet.
built=built/l4t-$release
if [ ! -e "$built" ]; then
    [ -x /usr/local/cuda/bin/nvcc ] || fail "the first device needs the CUDA toolkit: there is no /usr/local/cuda/bin/nvcc"
    command -v c++ >/dev/null || fail "the first device needs a C++ compiler"
    [ "$(date +%Y)" -ge 2026 ] || fail "the clock is behind the sources' dates, which stops the build. Set it: date -s"
    rm -rf "$built.partial"
    mkdir -p "$built.partial" || fail "the first device must be able to write to the kit"
    echo "Compiling llama.cpp for CUDA sm_87. It takes about half an hour, once for the fleet."
    # NO_VMM: the default pool reserves more address space than an 8 GB board gives. More jobs would swap.
    export CMAKE_ARGS="-DGGML_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=87 -DGGML_CUDA_NO_VMM=ON -DLLAVA_BUILD=OFF"
    export CMAKE_BUILD_PARALLEL_LEVEL=4
    offline_pip wheel --verbose --no-build-isolation --wheel-dir "$built.partial" sources/*.tar.gz
    (cd "$built.partial" && sha256sum ./*.whl >SHA256SUMS)
    sync
    mv "$built.partial" "$built"
fi
(cd "$built" && sha256sum --check --quiet SHA256SUMS) || fail "$built is damaged. Remove it, to compile again."
offline_pip install --quiet "$built"/*.whl
"$venv/bin/python" -c "import llama_cpp, model_signing, onnxruntime" || fail "the packages do not load on this device"

id mdd-edge >/dev/null 2>&1 || useradd --system --user-group --no-create-home --shell /usr/sbin/nologin mdd-edge
for group in video render; do
    if getent group "$group" >/dev/null; then usermod --append --groups "$group" mdd-edge; fi
done
install -d -m 0750 -o root -g mdd-edge /var/lib/mdd-edge
[ -e /var/log/llm ] || install -d -m 2750 -o root -g mdd-edge /var/log/llm

[ -z "$key" ] || "$venv/bin/mdd-edge" trust "$key"
if [ -n "$package" ]; then
    "$venv/bin/mdd-edge" install "$package" || fail "the bundle was refused, so the old software stays"
elif [ -e /var/lib/mdd-edge/current ]; then
    "$venv/bin/mdd-edge" doctor --bundle /var/lib/mdd-edge/current ||
        fail "the old software stays. Mend the problem above, or give a --bundle that was built for this kit."
fi
sync
ln -sfn "$venv" "$home/venv.next"
mv -T "$home/venv.next" "$home/venv"
ln -sfn "$home/venv/bin/mdd-edge" /usr/local/bin/mdd-edge

if [ -n "$flash_user" ]; then
    # These exact commands only. They install nothing that a trusted key has not signed.
    verb=/usr/local/bin/mdd-edge
    rules=/etc/sudoers.d/mdd-edge
    echo "$flash_user ALL=(root) NOPASSWD: $verb install -, $verb install - --builtin-calibration, $verb rollback" >"$rules.new"
    chmod 0440 "$rules.new"
    visudo --check --quiet --file "$rules.new" || fail "sudo refuses the rule for $flash_user"
    mv "$rules.new" "$rules"
fi

install -m 0644 mdd-edge.service /etc/systemd/system/mdd-edge.service
systemctl daemon-reload
systemctl enable mdd-edge.service
systemctl restart --no-block mdd-edge.service
find "$home" -mindepth 1 -maxdepth 1 -type d ! -path "$venv" ! -path "${old_venv:-$venv}" -exec rm -rf {} +
sync

[ -e /var/lib/mdd-edge/current ] || "$venv/bin/mdd-edge" doctor
echo "Installed. The service watches /var/log/llm once there is a bundle: sudo mdd-edge install PACKAGE"
