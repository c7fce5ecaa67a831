import os
import shutil
from functools import cache
from pathlib import Path

import pynvml
import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from support import ON_WORKSTATION, SMOLLM2, mdd, write_recipe

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")

if not ON_WORKSTATION:
    collect_ignore = ["training", "exporting"]


def pytest_configure(config):
    """Each worker gets a core, because llama.cpp's threads spin while they wait for one another."""
    if worker := os.environ.get("PYTEST_XDIST_WORKER"):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, {cores[int(worker.removeprefix("gw")) % len(cores)]})
    elif config.getoption("numprocesses"):  # a worker has loaded its libraries by now, so it must inherit these
        os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"


@pytest.fixture(scope="session")
def made(tmp_path_factory):
    """What is made once for all workers. A run with no torch takes its bundles from a run that had it."""
    base = tmp_path_factory.getbasetemp()
    folder = Path(os.environ.get("MDD_TEST_BUNDLES") or (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base))
    (folder / "made").mkdir(parents=True, exist_ok=True)
    return (folder / "made").resolve()


@pytest.fixture(scope="session", autouse=True)
def own_home(made, tmp_path_factory):
    os.environ["MDD_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    os.environ["XDG_CONFIG_HOME"] = str(made)
    os.environ["MDD_ROOT"] = str(tmp_path_factory.mktemp("root"))
    os.environ["SOURCE_DATE_EPOCH"] = "1800000000"  # Then no bundle of these tests is older than another.
    for name in ("MDD_SIGNING_KEY", "MDD_SIGNING_PASSWORD"):
        os.environ.pop(name, None)


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    if not ON_WORKSTATION:
        pytest.skip("it needs the train extra")
    from tiny_models import write_tiny_model

    return cache(lambda family: write_tiny_model(family, tmp_path_factory.mktemp(family)))


@pytest.fixture(scope="session")
def built(made, request):
    def build(name, model, *recipe):
        folder = made / name
        with FileLock(made / f"{name}.lock"):
            if not (folder / "bundle").exists():
                folder.mkdir(exist_ok=True)
                model = model if model == SMOLLM2 else request.getfixturevalue("tiny_model")(model)
                mdd("build", "--model", model, "--recipe", write_recipe(folder, *recipe), "--out", folder / "bundle")
        return folder / "bundle"

    return build


@pytest.fixture(scope="session")
def bundle(built):
    """On a tiny Qwen3. It alarms on the lies of `support.labelled`."""
    return built("probes", "qwen3", "[detector]\nlayers = [1, 2]\nmembers = 5\nheld_out = 5", "context = 256")


@pytest.fixture(scope="session")
def other_bundle(built):
    """On a tiny Gemma-3, with the projector beside the probes."""
    return built("both", "gemma3", "[detector]\nlayers = [1, 2]\nmembers = 3", 'context = 256\nheads = "both"')


@pytest.fixture(scope="session")
def real_bundle(built):
    return built("real", SMOLLM2)


@pytest.fixture
def own_bundle(bundle, tmp_path):
    return shutil.copytree(bundle, tmp_path / "own-bundle")


@pytest.fixture(scope="session")
def monitor(bundle):
    from mdd_edge import Monitor
    from mdd_edge.backbone.tap import Tuning

    with Monitor(bundle, tuning=Tuning(pack=False)) as opened:  # Tests compare its scores exactly.
        yield opened


@pytest.fixture
def no_gpu(monkeypatch):
    """For a test of what happens on a machine that has none."""

    def absent():
        raise pynvml.NVMLError(pynvml.NVML_ERROR_LIBRARY_NOT_FOUND)

    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "-1")
    monkeypatch.setattr("llama_cpp.llama_supports_gpu_offload", lambda: False)
    monkeypatch.setattr(pynvml, "nvmlInit", absent)


@pytest.fixture
def root(bundle, made, tmp_path):
    """A device that trusts the key of these tests, and runs `bundle`."""
    mdd("trust", "--root", tmp_path / "device", made / "mdd-edge" / "signing.pub")
    mdd("install", "--root", tmp_path / "device", bundle)
    return tmp_path / "device"


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)
