"""The power of NVIDIA's graphics cards. On a Jetson NVML finds a device, and cannot read it."""

from collections.abc import Iterator
from contextlib import contextmanager

import pynvml

from mdd_edge.device.power.sensor import NoReading, PowerSensor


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
