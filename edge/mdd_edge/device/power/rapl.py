"""The energy counters of Intel and AMD processors."""

from pathlib import Path

from mdd_edge.device.power.sensor import NoReading, Sensor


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
