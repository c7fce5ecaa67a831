"""The offline kit: all that a Jetson needs to install mdd-edge with no network. It needs the dev extra."""

import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from packaging.utils import parse_sdist_filename, parse_wheel_filename

from mdd_edge.files import sha256_of

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent
COMPILED = "llama-cpp-python"  # the one package that comes as source, to be built for the Orin's GPU
BUILD_TOOLS = ("pip", "scikit-build-core[pyproject]>=0.9.2", "cmake>=3.24", "ninja", "hatchling>=1.27")
GPU_RUNTIME = "onnxruntime-gpu"


@dataclass(frozen=True)
class JetPack:
    number: str
    python: str
    glibc: int  # 2.N
    wants: tuple[str, ...]
    replaces: tuple[str, ...] = ()

    @property
    def lock(self) -> Path:
        return HERE / f"jetpack-{self.number}.txt"


JETPACKS = {
    # Its GPU build of onnxruntime is not on PyPI, and needs numpy 1. From 1.19 on, the CPU build aborts when a core
    # is offline and a later one is not.
    "6": JetPack("6", "3.10", 35, ("numpy<2", "onnxruntime<1.19")),
    "7": JetPack("7", "3.12", 39, (GPU_RUNTIME,), replaces=("onnxruntime",)),
}


def _run(*arguments: str | Path, given: str | None = None) -> str:
    done = subprocess.run([sys.executable, "-m", *arguments], input=given, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        raise click.ClickException(f"{arguments[0]} failed; its message is above.")
    return done.stdout


def pins_in(text: str) -> list[str]:
    return re.findall(r"(?m)^[\w.-]+==\S+", text)


def resolve(jetpack: JetPack, held: list[str]) -> list[str]:
    """With uv, because pip would judge each requirement's markers by this machine."""
    with TemporaryDirectory() as scratch:
        constraints = Path(scratch) / "held.txt"
        constraints.write_text("\n".join(held))
        command = (
            *("uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate", "--system-certs"),
            *("--python-version", jetpack.python, "--python-platform", f"aarch64-manylinux_2_{jetpack.glibc}"),
            *("--only-binary", ":all:", "--no-binary", COMPILED, "--constraint", str(constraints)),
            *(f"--no-emit-package={name}" for name in jetpack.replaces),
        )
        return pins_in(_run(*command, PROJECT / "pyproject.toml", "-", given="\n".join((*BUILD_TOOLS, *jetpack.wants))))


def download(jetpack: JetPack, requirements: list[str], folder: Path) -> None:
    """Where a line has a hash, pip refuses any other file."""
    platforms = [f"--platform=manylinux_2_{minor}_aarch64" for minor in range(jetpack.glibc, 16, -1)]
    with TemporaryDirectory() as scratch:
        listing = Path(scratch) / "requirements.txt"
        listing.write_text("\n".join(requirements))
        _run(
            *("pip", "download", "--quiet", "--no-deps", "--python-version", jetpack.python, *platforms),
            *("--platform=manylinux2014_aarch64", "--no-binary", COMPILED, "--dest", folder, "--requirement", listing),
        )


def pinned(file: Path) -> str:
    name, version, *_ = (parse_wheel_filename if file.suffix == ".whl" else parse_sdist_filename)(file.name)
    return f"{name}=={version} --hash=sha256:{sha256_of(file)}"


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--upgrade", is_flag=True, help="Take the newest versions that fit, and not those that are pinned.")
def lock(upgrade: bool) -> None:
    """Pin what the project needs, with the files' hashes."""
    for jetpack in JETPACKS.values():
        held = {} if upgrade else {pin: line for line in jetpack.lock.read_text().splitlines() for pin in pins_in(line)}
        wanted = resolve(jetpack, list(held))
        with TemporaryDirectory() as folder:
            if new := [pin for pin in wanted if pin not in held]:
                download(jetpack, new, Path(folder))
            lines = sorted([*map(pinned, Path(folder).iterdir()), *(held[pin] for pin in wanted if pin in held)])
        jetpack.lock.write_text("\n".join(["# Written by `python jetson/kit.py lock`.", *lines, ""]))


@main.command()
def check() -> None:
    """Fail unless the pins are exactly what the project needs on aarch64."""
    for jetpack in JETPACKS.values():
        held = pins_in(jetpack.lock.read_text())
        if differing := sorted(set(held) ^ set(resolve(jetpack, held))):
            raise click.ClickException(f"{jetpack.lock.name} is stale ({', '.join(differing)}). Run `kit.py lock`.")
        click.echo(f"JetPack {jetpack.number}: {len(held)} pins resolve for aarch64 and Python {jetpack.python}.")


@main.command()
@click.option("--jetpack", "number", required=True, type=click.Choice(list(JETPACKS)))
@click.option("--out", required=True, type=click.Path(path_type=Path), help="A new folder, such as one on the stick.")
@click.option(
    "--onnxruntime-gpu",
    "gpu_wheel",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="NVIDIA's wheel for your JetPack, in place of the pinned onnxruntime.",
)
def make(number: str, out: Path, gpu_wheel: Path | None) -> None:
    """Download the pinned files, and put the project's source and its installer beside them."""
    jetpack = JETPACKS[number]
    if out.exists():
        raise click.ClickException(f"{out} exists. Remove it, or choose another name.")
    tag = f"cp{jetpack.python.replace('.', '')}"
    if gpu_wheel and not re.fullmatch(rf"onnxruntime_gpu-.*-{tag}-.*aarch64\.whl", gpu_wheel.name):
        raise click.ClickException(f"{gpu_wheel.name} is not an onnxruntime_gpu wheel for {tag} on aarch64.")
    lines = [line for line in jetpack.lock.read_text().splitlines() if pins_in(line)]
    lines = [line for line in lines if not (gpu_wheel and line.startswith("onnxruntime"))]
    out.resolve().parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out.resolve().parent) as scratch:
        kit = Path(scratch) / "kit"
        click.echo(f"Downloading {len(lines)} packages", err=True)
        download(jetpack, lines, kit / "wheels")
        if gpu_wheel:
            lines.append(pinned(Path(shutil.copy(gpu_wheel, kit / "wheels"))))
        _run(
            "uv",
            "build",
            "--quiet",
            "--system-certs",
            "--sdist",
            "--no-create-gitignore",
            "-o",
            kit / "sources",
            PROJECT,
        )
        shutil.move(next((kit / "wheels").glob("*.tar.gz")), kit / "sources")
        (kit / "requirements.txt").write_text("".join(f"{line}\n" for line in lines if not line.startswith(COMPILED)))
        (kit / "PYTHON").write_text(f"{jetpack.python}\n")
        for name in ("install.sh", "mdd-edge.service"):
            shutil.copy(HERE / name, kit)
        files = sorted(path for path in kit.rglob("*") if path.is_file())
        (kit / "SHA256SUMS").write_text("".join(f"{sha256_of(path)}  {path.relative_to(kit)}\n" for path in files))
        kit.rename(out)
    click.echo(f"Wrote {out}. Its SHA256SUMS has the hash {sha256_of(out / 'SHA256SUMS')}.", err=True)


if __name__ == "__main__":
    main()
