"""What every power sensor offers."""

import time
from abc import ABC, abstractmethod


class NoReading(Exception):
    """Its message says why."""


class Sensor(ABC):
    name: str
    covers: str  # what the figure includes

    @abstractmethod
    def joules(self) -> float:
        """A running total. It must be asked often, to follow the power and to see a counter wrap."""

    def close(self) -> None:  # noqa: B027
        """Most sensors hold nothing open."""


class PowerSensor(Sensor):
    """One that gives watts, which are summed here by the trapezoid rule."""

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
