"""Finds the sensors that really work, and keeps reading them."""

import threading
import time
from collections.abc import Callable
from pathlib import Path

from mdd_edge.device.power.jetson import Ina3221, Tegrastats
from mdd_edge.device.power.nvml import Nvml
from mdd_edge.device.power.rapl import Rapl
from mdd_edge.device.power.sensor import NoReading, Sensor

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
        """Each sensor's running total. One that fails is dropped for good, because its total has a gap."""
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
