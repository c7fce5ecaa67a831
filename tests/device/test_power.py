import math
from contextlib import closing

import pynvml
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mdd_edge.device import power
from mdd_edge.device.power import Ina3221, Meter, NoReading, Rapl, parse_rails, total_rails
from support import put, write_chip

NANO = {"VDD_IN": 10.0, "VDD_CPU_GPU_CV": 4.0, "VDD_SOC": 2.0}
AGX = {"VDD_GPU_SOC": 5.0, "VDD_CPU_CV": 3.0, "VIN_SYS_5V0": 4.0}


@pytest.fixture(autouse=True)
def no_real_sensor(monkeypatch, tmp_path):
    def absent():
        raise pynvml.NVMLError(pynvml.NVML_ERROR_LIBRARY_NOT_FOUND)

    monkeypatch.setattr(pynvml, "nvmlInit", absent)
    monkeypatch.setenv("PATH", str(tmp_path))


def test_a_known_curve_is_integrated_from_the_total_rail(tmp_path, monkeypatch):
    chip = write_chip(tmp_path, NANO)
    ina = Ina3221(tmp_path)
    for step in range(201):
        monkeypatch.setattr(power.time, "monotonic", lambda step=step: step / 20)
        put(chip / "curr1_input", round((10 + 4 * math.sin(step / 20)) * 1000 / 5))
        joules = ina.joules()
    assert joules == pytest.approx(100 + 4 * (1 - math.cos(10)), rel=1e-3)


def test_an_agx_adds_its_three_rails_and_survives_dead_channels(tmp_path):
    first, second = (
        write_chip(tmp_path, AGX),
        write_chip(tmp_path, {"NC": 0, "VDDQ_VDD2_1V8AO": 1.0, "NC ": 0}, "1-0041"),
    )
    (second / "in3_input").unlink()
    (second / "in3_input").mkdir()  # it exists, and reading it fails
    assert Ina3221(tmp_path).watts() == 12
    (first / "curr2_input").unlink()
    with pytest.raises(NoReading, match="do not add up"):
        Ina3221(tmp_path)


@pytest.mark.parametrize(
    ("line", "watts"),
    [
        ("01-02-2026 10:00:00 RAM 1/7620MB (lfb 8x2MB) cpu@50C VDD_IN 9100mW/7000mW VDD_SOC 2000mW/2000mW", 9.1),
        ("GR3D_FREQ 0% tj@46C/47C VDD_IN 4500mW/4600mW/9000mW VDD_CPU_GPU_CV 400mW/400mW/400mW", 4.5),
        ("RAM 1/7859MB VDD_SYS_GPU 100/100 VDD_IN 5200/5000 VDD_SYS_CPU 1900/1900", 5.2),
        (
            "VDD_GPU_SOC 2000mW/1mW VDD_CPU_CV 800mW/1mW VIN_SYS_5V0 3000mW/1mW NC 0mW/0mW VDDQ_VDD2_1V8AO 300mW/1mW",
            5.8,
        ),
    ],
)
def test_each_form_of_tegrastats_gives_the_present_total(line, watts):
    rails = parse_rails(line)
    assert sum(rails[name] for name in total_rails(rails)) == pytest.approx(watts)


def test_tegrastats_stands_in_for_sysfs_and_is_dropped_when_it_dies(tmp_path):
    put(tmp_path / "tegrastats", "#!/bin/sh\nwhile :; do echo 'VDD_IN 8000mW/1mW'; /bin/sleep 0.05; done")
    (tmp_path / "tegrastats").chmod(0o755)
    with closing(Meter(tmp_path)) as meter:
        assert meter.sensors["tegrastats"].watts() == 8
        meter.sensors["tegrastats"].close()
        assert meter.read() == {} and "stopped reporting" in meter.faults["tegrastats"]


def write_zones(root, names):
    for zone, name in names.items():
        for file, value in (("name", name), ("energy_uj", 900_000), ("max_energy_range_uj", 1_000_000)):
            put(root / "sys/class/powercap" / zone / file, value)
    return [root / "sys/class/powercap" / zone / "energy_uj" for zone in names]


@settings(max_examples=15)
@given(steps=st.lists(st.integers(0, 999_999), max_size=8))
def test_rapl_survives_wrapping_and_counts_nothing_twice(tmp_path, steps):
    zones = {"intel-rapl:0": "package-0", "intel-rapl:0:0": "core", "intel-rapl:0:1": "dram", "intel-rapl:1": "psys"}
    counters = write_zones(tmp_path, zones | {"intel-rapl-mmio:0": "package-0"})
    rapl, total = Rapl(tmp_path), 0
    for step in steps:
        total += step
        for counter in counters:
            put(counter, (900_000 + total) % 1_000_000)
        assert rapl.joules() == pytest.approx(2 * total / 1e6)


def test_a_sensor_that_fails_its_test_reading_is_not_trusted(tmp_path, monkeypatch):
    def unsupported(_):
        raise pynvml.NVMLError(pynvml.NVML_ERROR_NOT_SUPPORTED)

    write_chip(tmp_path, dict.fromkeys(NANO, 0))
    write_zones(tmp_path, {"intel-rapl:0": "package-0"})  # it never moves
    stand_ins = {
        "nvmlInit": int,
        "nvmlShutdown": int,
        "nvmlDeviceGetCount": lambda: 1,
        "nvmlDeviceGetHandleByIndex": int,
    }
    for name, function in (stand_ins | {"nvmlDeviceGetPowerUsage": unsupported}).items():
        monkeypatch.setattr(pynvml, name, function)
    with closing(Meter(tmp_path)) as meter:
        assert meter.read() == {}
        assert (
            meter.faults["INA3221"] == meter.faults["RAPL"] == "it reads zero"
            and meter.faults["NVML"] == "Not Supported"
        )
    monkeypatch.setattr(pynvml, "nvmlDeviceGetPowerUsage", lambda _: 70_000)
    with closing(Meter(tmp_path)) as meter:
        assert meter.sensors["NVML"].watts() == 70
