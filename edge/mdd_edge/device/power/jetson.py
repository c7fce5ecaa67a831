"""A Jetson module's power, from its INA3221 chips: through sysfs, or through tegrastats."""

import re
import subprocess
import threading
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from mdd_edge.device.power.sensor import NoReading, PowerSensor

# Each adds up to the module's power. The Orin Nano's other rails are part of VDD_IN.
# The AGX Orin has no total; its VDDQ rail is left out, because it may be fed from VIN_SYS_5V0.
_TOTALS = (("VDD_IN",), ("VDD_GPU_SOC", "VDD_CPU_CV", "VIN_SYS_5V0"))
# The first figure is the present one. Older releases give no unit, and newer ones a third figure.
_RAIL = re.compile(r"\b((?:VDD|VIN)\w*) (\d+)(?:mW)?/\d+")
INTERVAL_MS = 100
SILENCE_SECONDS = 3


def total_rails(rails: Collection[str]) -> tuple[str, ...]:
    for total in _TOTALS:
        if all(rail in rails for rail in total):
            return total
    raise NoReading(f"the rails that can be read ({', '.join(sorted(rails)) or 'none'}) do not add up to the module")


def _covers(rails: tuple[str, ...]) -> str:
    return f"the module without its carrier board ({' + '.join(rails)})"


def _channel_watts(folder: Path, channel: int) -> float:
    millivolts, milliamperes = (int((folder / f"{kind}{channel}_input").read_text()) for kind in ("in", "curr"))
    return millivolts * milliamperes / 1e6


class Ina3221(PowerSensor):
    name = "INA3221"

    def __init__(self, root: Path) -> None:
        chips = sorted(root.glob("sys/bus/i2c/drivers/ina3221/*/hwmon/hwmon*"))
        if not chips:
            raise NoReading("there is no such chip in sysfs")
        channels = {}
        for folder, channel in ((chip, channel) for chip in chips for channel in (1, 2, 3)):  # the rest are sums
            try:
                _channel_watts(folder, channel)
                channels[(folder / f"in{channel}_label").read_text().strip()] = folder, channel
            except PermissionError:
                raise
            except (OSError, ValueError):
                continue  # a disabled channel has files, which cannot be read
        rails = total_rails(channels)
        self._channels, self.covers = [channels[rail] for rail in rails], _covers(rails)

    def watts(self) -> float:
        return sum(_channel_watts(*channel) for channel in self._channels)


def parse_rails(line: str) -> dict[str, float]:
    """Watts, from one line of tegrastats."""
    return {name: int(milliwatts) / 1000 for name, milliwatts in _RAIL.findall(line)}


class Tegrastats(PowerSensor):
    name = "tegrastats"

    def __init__(self) -> None:
        command = ["tegrastats", "--interval", str(INTERVAL_MS)]
        try:
            self._process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        except FileNotFoundError as error:
            raise NoReading("it is not installed") from error
        self._latest: tuple[float, dict[str, float]] = time.monotonic(), {}
        self._spoke = threading.Event()
        threading.Thread(target=self._listen, daemon=True).start()
        try:
            self._spoke.wait(SILENCE_SECONDS)
            self.covers = _covers(total_rails(self._latest[1]))
        except NoReading:
            self.close()
            raise

    def _listen(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as lines, suppress(ValueError):
            for line in lines:
                if rails := parse_rails(line):
                    self._latest = time.monotonic(), rails
                    self._spoke.set()
        self._spoke.set()

    def watts(self) -> float:
        when, rails = self._latest
        if self._process.poll() is not None or time.monotonic() - when > SILENCE_SECONDS:
            raise NoReading("it stopped reporting")
        return sum(rails[rail] for rail in total_rails(rails))

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
