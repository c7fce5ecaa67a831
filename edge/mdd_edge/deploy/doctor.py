"""What `mdd-edge doctor` checks. Each finding that is not well carries its fix."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import llama_cpp
from rich.filesize import decimal

from mdd_edge.backbone.tap import Tuning
from mdd_edge.bundle.manifest import MANIFEST_NAME, Bundle, open_bundle
from mdd_edge.bundle.memory import shortfall
from mdd_edge.bundle.trust import check_signature, trusted_keys, verify_installed
from mdd_edge.deploy.installing import Device
from mdd_edge.deploy.self_test import run_self_test
from mdd_edge.device import machine
from mdd_edge.device.power import Meter
from mdd_edge.device.turn_taking import SERVING, is_held, managing_root, services_aside
from mdd_edge.errors import MddError
from mdd_edge.monitor import Monitor

Level = Literal["ok", "warning", "problem"]

JETPACKS = {"35": "5", "36": "6", "38": "7", "39": "7"}  # by the major release of Linux for Tegra
FAULTY_L4T = "36.4.7"
EARLIEST_YEAR = 2026
_REINSTALL = "Run the kit's install.sh, which builds llama.cpp for CUDA. The user needs the groups video and render."


@dataclass(frozen=True)
class Diagnosis:
    check: str
    level: Level
    found: str
    fix: str | None = None


def _jetpack(system: Path) -> Diagnosis:
    release = machine.l4t_release(system)
    if not release:
        return Diagnosis("JetPack", "problem", "/etc/nv_tegra_release is unreadable", "Flash JetPack 6 or 7.")
    jetpack = JETPACKS.get(release.partition(".")[0], "unknown")
    found = f"JetPack {jetpack}, L4T {release}"
    if jetpack not in ("6", "7"):
        return Diagnosis("JetPack", "problem", found, "Flash JetPack 6 or 7.")
    if release == FAULTY_L4T:
        return Diagnosis("JetPack", "warning", f"{found}, where large GPU allocations can fail", "Upgrade to L4T 36.5.")
    return Diagnosis("JetPack", "ok", found)


def _power_mode(system: Path) -> Diagnosis:
    mode = machine.power_mode(system) or "this machine reports none"
    if machine.is_jetson(system) and mode.endswith("7W"):
        fix = "Choose a faster one with `sudo nvpmodel -m ID`, by its name in /etc/nvpmodel.conf, and reboot."
        return Diagnosis("Power mode", "warning", f"{mode}, the slowest", fix)
    return Diagnosis("Power mode", "ok", mode)


def _power_sensor(system: Path) -> Diagnosis:
    with closing(Meter(system)) as meter:
        if meter.sensors:
            return Diagnosis("Power sensor", "ok", ", ".join(meter.sensors))
        faults = "; ".join(f"{name}: {why}" for name, why in meter.faults.items())
    fix = "Only `bench` needs one, for joules. Where only root may read it, run `bench` with sudo."
    return Diagnosis("Power sensor", "warning", f"none works ({faults})", fix)


def _clock() -> Diagnosis:
    now = time.gmtime()
    found = time.strftime("%Y-%m-%d %H:%M UTC", now)
    if now.tm_year >= EARLIEST_YEAR:
        return Diagnosis("Clock", "ok", found)
    fix = "Set it with `sudo date -s`, and fit an RTC battery. The log's order does not depend on it; its times do."
    return Diagnosis("Clock", "warning", f"{found}, which is past", fix)


def _gpu(on_gpu: bool, where: str, needs_gpu: bool) -> Diagnosis:
    if needs_gpu and not on_gpu:
        return Diagnosis("GPU offload", "problem", machine.ON_CPU, _REINSTALL)
    return Diagnosis("GPU offload", "ok", where)


def _signature(bundle: Bundle, device: Device) -> Iterator[Diagnosis]:
    try:
        if os.access(device.trusted, os.R_OK) and trusted_keys(device.trusted):
            signer = check_signature(bundle.folder / MANIFEST_NAME, device.trusted)
            verify_installed(bundle)
            yield Diagnosis("Signature", "ok", f"by the trusted key {signer}")
    except MddError as error:
        yield Diagnosis("Signature", "problem", str(error), "Install a bundle that a trusted key has signed.")


def _bundle(path: Path, device: Device, needs_gpu: bool) -> Iterator[Diagnosis]:
    check, fix = "Bundle", "Install it again, or run `mdd-edge rollback`."
    try:
        bundle = open_bundle(path)
        yield Diagnosis(check, "ok", f"{bundle.id}, {bundle.model_name}; every hash is right")
        yield from _signature(bundle, device)
        with services_aside(root := managing_root(path)):
            if missing := shortfall(bundle, Tuning(generating=root is not None and is_held(root, SERVING))):
                yield Diagnosis("Free memory", "problem", missing, "Stop the desktop and other models, or use less.")
                return
            yield Diagnosis("Free memory", "ok", decimal(machine.available_bytes()))
            check = "Self-test"
            with Monitor(bundle, device.threads) as monitor:
                yield Diagnosis("ONNX provider", "ok", monitor.head.provider)
                fix = "Run `mdd-edge rollback` if another bundle passed here. Otherwise run the kit's install.sh again."
                result = run_self_test(monitor)
                if bundle.manifest.self_test:
                    yield _gpu(monitor.tap.ran_on_gpu, f"hidden states come from {monitor.tap.device}", needs_gpu)
                    yield Diagnosis(check, "ok", result)
                else:
                    yield Diagnosis(check, "warning", "the bundle has none", "Build it again.")
                yield Diagnosis("Calibration", "ok", monitor.calibration_name)
    except MddError as error:
        yield Diagnosis(check, "problem", str(error), fix)


def _service() -> Iterator[Diagnosis]:
    """Ask the service itself: it runs as another user, who may not reach the GPU or the files that this one can."""
    command = ["systemctl", "show", "--property=LoadState,ActiveState,StatusText", "mdd-edge.service"]
    shown = subprocess.run(command, capture_output=True, text=True).stdout if shutil.which("systemctl") else ""
    unit = dict(line.partition("=")[::2] for line in shown.splitlines())
    if unit.get("LoadState") != "loaded":
        return
    if unit["ActiveState"] != "active":
        yield Diagnosis(
            "Service", "problem", f"{unit['ActiveState']}: nothing is watched", "See `journalctl -u mdd-edge`."
        )
    elif unit["StatusText"] == machine.ON_CPU:
        yield Diagnosis("Service", "problem", machine.ON_CPU, "If the GPU is well here: `systemctl restart mdd-edge`.")
    else:
        yield Diagnosis("Service", "ok", unit["StatusText"])


def examine(bundle: Path | None, device: Device, system: Path = Path("/")) -> Iterator[Diagnosis]:
    jetson = machine.is_jetson(system)
    yield Diagnosis("Board", "ok", machine.board(system) + ("" if jetson else " (not a Jetson)"))
    if jetson:
        yield _jetpack(system)
    yield from (_power_mode(system), _power_sensor(system), _clock())
    locked_out = not bundle and device.root.exists() and not os.access(device.root, os.R_OK | os.X_OK)
    if locked_out:
        yield Diagnosis("Bundle", "problem", f"this user may not read {device.root}", "Run `sudo mdd-edge doctor`.")
    elif not bundle and device.current:
        yield from _service()
        bundle = device.link
    checked = set()
    for finding in _bundle(bundle, device, machine.must_use_gpu(system)) if bundle else ():
        checked.add(finding.check)
        yield finding
    if "Free memory" not in checked:
        yield Diagnosis("Free memory", "ok", decimal(machine.available_bytes()))
    if "GPU offload" not in checked:
        able = llama_cpp.llama_supports_gpu_offload()
        yield _gpu(able, f"llama.cpp finds {'a' if able else 'no'} GPU", machine.must_use_gpu(system))
    if not (bundle or locked_out):
        yield Diagnosis("Bundle", "warning", f"none is installed in {device.root}", "Run `mdd-edge install`.")
