import json
import os
import time
from functools import partial

import pytest

from mdd_edge.deploy.doctor import examine
from mdd_edge.deploy.installing import Device
from mdd_edge.device import machine
from support import EXAMPLES, mdd, put, write_chip


def checked(*arguments, **options):
    findings = map(json.loads, mdd("doctor", "--json", *arguments, **options).stdout.splitlines())
    return {finding["check"]: finding for finding in findings}


def test_doctor_checks_the_installed_bundle_and_names_a_damaged_file(root):
    found = checked("--root", root)
    wanted = {"Board", "Power mode", "Free memory", "GPU offload", "ONNX provider", "Power sensor", "Clock", "Bundle"}
    assert found.keys() >= wanted and found["Self-test"]["level"] == found["Signature"]["level"] == "ok"
    (root / "current" / "probe.project.onnx").write_bytes(b"")
    damaged = checked("--root", root, fails=True)["Bundle"]
    assert "probe.project.onnx is missing or damaged" in damaged["found"] and "rollback" in damaged["fix"]


@pytest.mark.parametrize(
    ("release", "level"),
    [
        ("R36 (release), REVISION: 5.0", "ok"),
        ("R36 (release), REVISION: 4.7", "warning"),
        ("R35 (release), REVISION: 4.1", "problem"),
    ],
)
@pytest.mark.usefixtures("no_gpu")
def test_a_simulated_jetson_on_its_cpu_is_a_problem(release, level, bundle, tmp_path, monkeypatch):
    put(tmp_path / "etc/nv_tegra_release", f"# {release}, GCID: 1, BOARD: generic")
    put(tmp_path / "proc/device-tree/model", "NVIDIA Jetson Orin Nano Developer Kit\0")
    write_chip(tmp_path, {"VDD_IN": 5})
    put(tmp_path / "nvpmodel", "#!/bin/sh\necho 'NV Power Mode: 7W'\necho 3")
    (tmp_path / "nvpmodel").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setattr(time, "gmtime", partial(time.gmtime, 13))
    found = {finding.check: finding for finding in examine(bundle, Device(tmp_path / "none"), tmp_path)}
    assert (found["JetPack"].level, found["Power sensor"].found) == (level, "INA3221")
    assert found["GPU offload"].level == "problem" and "FALLEN BACK TO ITS CPU" in found["GPU offload"].found
    assert {found[name].level for name in ("Power mode", "Clock")} == {"warning"}
    assert all(finding.fix for finding in found.values() if finding.level != "ok")


@pytest.mark.usefixtures("no_gpu")
def test_a_watcher_on_a_jetsons_cpu_says_so(bundle, tmp_path, monkeypatch):
    monkeypatch.setattr(machine, "is_jetson", lambda *_: True)
    assert "FALLEN BACK TO ITS CPU" in mdd("watch", "--bundle", bundle, "--state", tmp_path, "--once", EXAMPLES).stderr
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")  # Now the CPU was chosen.
    assert "FALLEN BACK" not in mdd("watch", "--bundle", bundle, "--state", tmp_path, "--once", EXAMPLES).stderr
