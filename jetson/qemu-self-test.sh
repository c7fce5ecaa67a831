#!/bin/sh
# Runs a bundle's self-test on aarch64 under qemu-user, with llama.cpp cross-compiled for the Orin's CPU.
# On Debian 12 it needs: apt-get install qemu-user g++-aarch64-linux-gnu mmdebstrap cmake
set -eu
[ $# -ge 1 ] || { echo "usage: $0 BUNDLE [WORK_FOLDER]" >&2; exit 2; }
project=$(cd "$(dirname "$0")/.." && pwd)
work=$(realpath -m "${2:-$project/build/qemu}")
llama=$(sed -n 's/.*"llama-cpp-python==\(.*\)",/\1/p' "$project/pyproject.toml")
source=$work/llama_cpp_python-$llama
mkdir -p "$work"

if [ ! -e "$work/root.done" ]; then
    rm -rf "$work/root"
    mmdebstrap --variant=extract --arch=arm64 --include=python3,libstdc++6 bookworm "$work/root"
    python3 -m venv "$work/tools"
    "$work/tools/bin/pip" download --quiet --no-deps --no-binary llama-cpp-python --dest "$work" "llama-cpp-python==$llama"
    tar -xf "$source.tar.gz" -C "$work"
    touch "$work/root.done"
fi

cmake -S "$source/vendor/llama.cpp" -B "$work/llama" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
    -DGGML_NATIVE=OFF -DGGML_CPU_ARM_ARCH=armv8.2-a+dotprod+fp16 -DGGML_OPENMP=OFF -DLLAMA_BUILD_COMMON=OFF >/dev/null
cmake --build "$work/llama" --target llama --parallel "$(nproc)"

rm -rf "$work/site" "$work/wheel"
# From a copy, because the build leaves its compiled library among the sources.
rm -rf "$work/project" && mkdir "$work/project"
git -C "$project" ls-files -z | tar -C "$project" --null -T - -c | tar -x -C "$work/project"
CC=aarch64-linux-gnu-gcc _PYTHON_HOST_PLATFORM=linux-aarch64 \
    "$work/tools/bin/pip" wheel --quiet --no-deps --wheel-dir "$work/wheel" "$work/project"
sed -n '/^llama-cpp-python/d; s/^\([a-z0-9-]*==[^ ]*\).*/\1/p' "$project/jetson/jetpack-6.txt" >"$work/pins.txt"
"$work/tools/bin/pip" install --quiet --target "$work/site" --no-deps --python-version 3.11 \
    --platform manylinux_2_34_aarch64 --platform manylinux_2_28_aarch64 --platform manylinux_2_27_aarch64 \
    --platform manylinux2014_aarch64 --platform linux_aarch64 --requirement "$work/pins.txt" "$work"/wheel/*.whl
cp -r "$source/llama_cpp" "$work/site/"
ln -s "$work/llama/bin" "$work/site/llama_cpp/lib"

PYTHONPATH=$work/site \
    qemu-aarch64 -cpu neoverse-n1 -L "$work/root" "$work/root/usr/bin/python3.11" -m mdd_edge doctor --bundle "$1"
