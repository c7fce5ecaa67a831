import json
from xml.etree import ElementTree

import llama_cpp
import pytest

from mdd_bench import budget, run
from mdd_bench.results import svg_plot
from mdd_edge import Monitor
from mdd_edge.backbone.tap import Tuning
from mdd_edge.bundle.memory import CUDA_BYTES
from support import chat, mdd, put, write_chip, write_jsonl

QUICK = ("--repeats", 2, "--seconds", 0, "--threads", 1)


@pytest.fixture(autouse=True)
def short_windows(monkeypatch):
    monkeypatch.setattr(run, "ENERGY_SECONDS", 0.6)
    monkeypatch.setattr(run, "SETTLE_SECONDS", 0)


def test_a_run_is_saved_drawn_and_compared(bundle, tmp_path):
    traces = write_jsonl(tmp_path / "<a&b>.jsonl", [chat("Yes."), {}, chat("No.")])
    before, after, plot = tmp_path / "before.json", tmp_path / "after.json", tmp_path / "plot.svg"
    bench = ("bench", "--bundle", bundle, *QUICK, "--length", 100, traces)
    result = json.loads(mdd(*bench, "--no-pack", "--json", "--out", before).stdout)
    assert result == json.loads(before.read_text()) and result["gpu_used"] == (result["backbone_device"] != "CPU")
    own, made = result["workloads"]
    assert (own["traces"], made["name"]) == (4, "100 tokens") and made["tokens_per_trace"] == pytest.approx(
        100, rel=0.1
    )
    assert 0 < made["latency_ms"]["p50"] <= made["latency_ms"]["p90"] <= made["latency_ms"]["p99"]
    assert min(*made["split_ms"].values(), result["startup_seconds"], result["peak_memory_mib"]) > 0
    assert "Traces a second, packed" in mdd(*bench, "--pack", "--out", after).stdout
    assert "exists" in mdd(*bench, "--out", after, fails=True).stderr

    changes = json.loads(mdd("bench", "--compare", before, after, "--json", "--plot", plot).stdout)
    latency = changes["workloads"]["100 tokens"]["Latency p50, ms"]
    assert latency["before"] == made["latency_ms"]["p50"] and latency["ratio"] == latency["after"] / latency["before"]
    assert "pack 1" in mdd("bench", "--compare", before, after).stdout
    assert "<a&b>.jsonl" in "".join(ElementTree.parse(plot).getroot().itertext())
    assert "is not a run" in mdd("bench", "--compare", before, traces, fails=True).stderr


def bench_on(bundle, root):
    return run.run_bench(bundle, run.BenchSettings([64], [], 1, 2, 0, 1, Tuning()), root)


@pytest.mark.usefixtures("no_gpu")
def test_energy_is_given_gross_and_above_idle(bundle, tmp_path, monkeypatch):
    chip = write_chip(tmp_path, {"VDD_IN": 5, "VDD_CPU_GPU_CV": 1, "VDD_SOC": 1})
    put(tmp_path / "proc/device-tree/model", "A board\0")
    for zone, (name, millidegrees) in enumerate({"cpu-thermal": 51_500, "cv0-thermal": -256_000}.items()):
        put(tmp_path / f"sys/class/thermal/thermal_zone{zone}/type", name)
        put(tmp_path / f"sys/class/thermal/thermal_zone{zone}/temp", millidegrees)
    put(tmp_path / "nvpmodel", "#!/bin/sh\necho 'NV Power Mode: 25W'; echo 1")
    (tmp_path / "nvpmodel").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    turn = run.Stopwatch.turn
    monkeypatch.setattr(run.Stopwatch, "turn", lambda *given: put(chip / "curr1_input", 3000) or turn(*given))

    result = bench_on(bundle, tmp_path)
    (load,) = result.workloads
    energy = load.energy["INA3221"]
    assert result.sensors["INA3221"].idle_watts == pytest.approx(5, rel=0.15)
    assert energy.watts.median == pytest.approx(15, rel=0.15)
    assert energy.joules_per_trace.min == pytest.approx(15 / load.traces_per_second.max, rel=0.15)
    assert energy.joules_per_token_above_idle.min == pytest.approx(10 / load.tokens_per_second.max, rel=0.15)
    assert (result.board, result.power_mode, result.temperatures_after) == ("A board", "25W", {"cpu-thermal": 51.5})
    assert "Joules a trace" in svg_plot({"run": result})


@pytest.mark.usefixtures("no_gpu")
def test_a_sensor_that_dies_leaves_no_figure(bundle, tmp_path, monkeypatch):
    chip = write_chip(tmp_path, {"VDD_IN": 5})
    window = run.Stopwatch.window

    def dying(*given):
        measured = window(*given)
        (chip / "in1_input").unlink(missing_ok=True)
        return measured

    monkeypatch.setattr(run.Stopwatch, "window", dying)
    result = bench_on(bundle, tmp_path)
    assert not result.workloads[0].energy and "failed during the run" in result.energy_not_measured


def test_the_budget_agrees_with_a_real_file(real_bundle):
    built, named = (
        json.loads(mdd("memory", *given, "--json").stdout)["computed_bytes"]
        for given in (("--bundle", real_bundle), ("--model", "smollm2-135m"))
    )
    assert named.pop("weights") == pytest.approx(built.pop("weights"), rel=0.03) and named == built


def test_the_budget_counts_only_the_layers_that_a_monitor_loads(real_bundle):
    whole, first = (
        json.loads(mdd("memory", "--bundle", real_bundle, "--context", 4096, *given, "--json").stdout)["computed_bytes"]
        for given in ((), ("--monitor-only",))
    )
    with Monitor(real_bundle) as monitor:
        assert first["context"] * 30 == whole["context"] * monitor.tap.n_layers < whole["context"] * 30
        assert first["weights"] == pytest.approx(llama_cpp.llama_model_size(monitor.tap.model.handle), abs=1000)


def test_the_settings_that_are_given_for_sharing_a_device_fit():
    sharing = "memory", "--model", "smollm3-3b", "--beside", "qwen3-1.7b", "--json"
    set_ups = json.loads(mdd(*sharing, fails=True).stdout)["set_ups"]
    assert set_ups and all(each["total_bytes"] <= budget.ORIN_NANO_FREE for each in set_ups)
    assert set_ups[-1]["monitor"].startswith("CUDA_VISIBLE_DEVICES= ")
    assert "No settings" in mdd(*sharing, "--free-gb", 3, fails=True).stderr


def test_the_budget_says_what_does_not_fit():
    assert "It fits." in mdd("memory", "--model", "smollm3-3b").stderr
    for model, again in (("qwen3-4b", 319e6), ("gemma-3-4b", 551e6), ("qwen3-8b", 0)):
        gpu, cpu = (
            json.loads(mdd("memory", "--model", model, "--free-gb", 99, "--json", where).stdout)["total_bytes"]
            for where in ("--gpu", "--cpu")
        )
        assert gpu - cpu - CUDA_BYTES == pytest.approx(again, rel=0.01)
    assert "It does not fit." in mdd("memory", "--model", "qwen3-4b", "--beside", "gemma-3-4b", fails=True).stderr
    assert budget.named_model("gemma-3-4b").weights.total / 2**30 == pytest.approx(2.31, abs=0.02)  # the published file
