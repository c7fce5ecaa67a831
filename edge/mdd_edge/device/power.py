"""Meters energy with whichever power sensors the machine has."""

import re
import subprocess
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pynvml


class NoReading(Exception):
    """Its message says why."""


class Sensor(ABC):
    name: str
    covers: str  # what the figure includes

    @abstractmethod
    def joules(self) -> float:
        """Return a running total. It must be asked often, to follow the power and to see a counter wrap."""

    def close(self) -> None:  # noqa: B027
        """Most sensors hold nothing open."""


class PowerSensor(Sensor):
    """A sensor that gives watts, which are summed here by the trapezoid rule."""

    _total = 0.0
    _last: tuple[float, float] | None = None

    @abstractmethod
    def watts(self) -> float: ...

    def joules(self) -> float:
        watts, now = self.watts(), time.monotonic()
        if self._last:
            self._total += (now - self._last[0]) * (watts + self._last[1]) / 2
        self._last = now, watts
        return self._total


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


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except pynvml.NVMLError as error:
        raise NoReading(str(error)) from error


class Nvml(PowerSensor):
    name = "NVML"

    def __init__(self) -> None:
        with _reading():
            pynvml.nvmlInit()
            self._cards = [pynvml.nvmlDeviceGetHandleByIndex(at) for at in range(pynvml.nvmlDeviceGetCount())]
        self.covers = f"the graphics cards alone ({len(self._cards)})"

    def watts(self) -> float:
        with _reading():
            return sum(map(pynvml.nvmlDeviceGetPowerUsage, self._cards)) / 1000

    def close(self) -> None:
        pynvml.nvmlShutdown()


class Rapl(Sensor):
    name = "RAPL"

    def __init__(self, root: Path) -> None:
        zones = sorted(root.glob("sys/class/powercap/intel-rapl:*"))  # intel-rapl-mmio repeats a package
        names = {zone: (zone / "name").read_text().strip() for zone in zones}
        # A package includes its cores and its graphics, but not its memory. "psys" overlaps them all.
        self._zones = [zone for zone in zones if names[zone].startswith("package") or names[zone] == "dram"]
        if not self._zones:
            raise NoReading("there is no such counter in sysfs")
        self.covers = f"the processor alone ({' + '.join(names[zone] for zone in self._zones)})"
        self._ranges = [int((zone / "max_energy_range_uj").read_text()) for zone in self._zones]
        self._last, self._microjoules = self._counters(), 0

    def _counters(self) -> list[int]:
        return [int((zone / "energy_uj").read_text()) for zone in self._zones]

    def joules(self) -> float:
        counters = self._counters()
        for now, before, wraps_at in zip(counters, self._last, self._ranges, strict=True):
            self._microjoules += now - before + (wraps_at if now < before else 0)
        self._last = counters
        return self._microjoules / 1e6


POLL_SECONDS = 0.05
TEST_SECONDS = 0.25
_FAULTS = (NoReading, OSError, ValueError)


def _why(error: Exception) -> str:
    return "only root may read it" if isinstance(error, PermissionError) else str(error)


class Meter:
    def __init__(self, root: Path = Path("/")) -> None:
        self.sensors: dict[str, Sensor] = {}
        self.faults: dict[str, str] = {}  # why each other sensor gives no figure
        if not (self._try(Ina3221.name, lambda: Ina3221(root)) or self._try(Tegrastats.name, Tegrastats)):
            self._try(Rapl.name, lambda: Rapl(root))
            self._try(Nvml.name, Nvml)
        self._lock, self._closing = threading.Lock(), threading.Event()
        self._thread = threading.Thread(target=self._poll, daemon=True)
        self._thread.start()

    def _try(self, name: str, open_sensor: Callable[[], Sensor]) -> bool:
        sensor = None
        try:
            sensor = open_sensor()
            before = sensor.joules()
            time.sleep(TEST_SECONDS)
            if sensor.joules() <= before:
                raise NoReading("it reads zero")
            self.sensors[name] = sensor
        except _FAULTS as error:
            self.faults[name] = _why(error)
            if sensor:
                sensor.close()
        return name in self.sensors

    def read(self) -> dict[str, float]:
        """Return each sensor's running total. One that fails is dropped for good, because its total has a gap."""
        totals = {}
        with self._lock:
            for name, sensor in list(self.sensors.items()):
                try:
                    totals[name] = sensor.joules()
                except _FAULTS as error:
                    self.faults[name] = f"it failed during the run: {_why(error)}"
                    self.sensors.pop(name).close()
        return totals

    def _poll(self) -> None:
        while self.sensors and not self._closing.wait(POLL_SECONDS):
            self.read()

    def close(self) -> None:
        self._closing.set()
        self._thread.join()
        for sensor in self.sensors.values():
            sensor.close()
