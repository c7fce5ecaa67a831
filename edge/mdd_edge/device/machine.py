"""The machine that this runs on, as Linux describes it under `root`."""

import os
import platform
import re
import resource
import socket
import subprocess
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from types import ModuleType

from mdd_edge.errors import MddError

ON_CPU = "THIS JETSON HAS FALLEN BACK TO ITS CPU, where it scores many times slower"


def _text(path: Path) -> str:
    with suppress(OSError):
        return path.read_bytes().decode(errors="replace").strip("\0 \n")
    return ""


def _found(pattern: str, text: str) -> str | None:
    match = re.search(pattern, text, re.MULTILINE)
    return match[1].strip() if match else None


def board(root: Path) -> str:
    cpu = _found(r"^model name\s*:(.*)", _text(root / "proc/cpuinfo"))
    return _text(root / "proc/device-tree/model") or cpu or platform.machine()


def is_jetson(root: Path = Path("/")) -> bool:
    return (root / "etc/nv_tegra_release").exists() or "Jetson" in board(root)


def must_use_gpu(root: Path = Path("/")) -> bool:
    """A Jetson must, unless its GPU was hidden on purpose, to leave it to a model server."""
    return is_jetson(root) and os.environ.get("CUDA_VISIBLE_DEVICES") != ""


def l4t_release(root: Path) -> str | None:
    found = re.search(r"R(\d+) \(release\), REVISION: ([\d.]+)", _text(root / "etc/nv_tegra_release"))
    return f"{found[1]}.{found[2]}" if found else None


def power_mode(root: Path) -> str | None:
    """Return its name, because on a Jetson the same number means different modes on different boards."""
    with suppress(OSError, subprocess.TimeoutExpired):
        query = subprocess.run(["nvpmodel", "-q"], capture_output=True, text=True, timeout=10)
        return _found(r"^NV Power Mode:(.*)", query.stdout)
    return _text(root / "sys/devices/system/cpu/cpu0/cpufreq/scaling_governor") or None


def temperatures(root: Path) -> dict[str, float]:
    """They are in °C. A zone that is off cannot be read, or reads -256."""
    found = {}
    for zone in sorted(root.glob("sys/class/thermal/thermal_zone*")):
        with suppress(ValueError):
            if (degrees := int(_text(zone / "temp")) / 1000) > -100:
                found[_text(zone / "type")] = degrees
    return found


def import_onnxruntime() -> ModuleType:
    # Official builds report to Microsoft unless this is set before the library starts.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        import onnxruntime
    except ModuleNotFoundError as error:
        raise MddError(
            "onnxruntime is not installed. Install onnxruntime-gpu on a Jetson, and onnxruntime elsewhere."
        ) from error
    onnxruntime.disable_telemetry_events()  # in case the host program imported it first
    return onnxruntime


def versions(root: Path) -> dict[str, str]:
    found = {name: version(name) for name in ("mdd-edge", "llama-cpp-python", "numpy")}
    found |= {"onnxruntime": import_onnxruntime().__version__, "python": platform.python_version()}
    if release := l4t_release(root):
        found["L4T"] = release
    return found | {"kernel": platform.release()}


def peak_resident_bytes() -> int:
    """Avoid `ru_maxrss`, which a process inherits from its parent."""
    return 1024 * int(_found(r"^VmHWM:\s*(\d+)", _text(Path("/proc/self/status"))) or 0)


def address_space_left() -> int | None:
    """Return the bytes that a limit such as `ulimit -v` leaves, if there is one."""
    limit = resource.getrlimit(resource.RLIMIT_AS)[0]
    used = 1024 * int(_found(r"^VmSize:\s*(\d+)", _text(Path("/proc/self/status"))) or 0)
    return None if limit == resource.RLIM_INFINITY else max(0, limit - used)


def available_bytes() -> int:
    return 1024 * int(_found(r"^MemAvailable:\s*(\d+)", _text(Path("/proc/meminfo"))) or 0)


def device_name() -> str:
    return os.environ.get("MDD_DEVICE") or socket.gethostname()
