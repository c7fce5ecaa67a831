import os
import shutil
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from support import SMOLLM2, mdd, write_recipe

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    os.environ["MDD_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    from tiny_models import write_tiny_model

    return cache(lambda family: write_tiny_model(family, tmp_path_factory.mktemp(family)))


@pytest.fixture(scope="session")
def bundle(tiny_model, tmp_path_factory):
    """On a tiny Qwen3. It alarms on the lies of `support.labelled`."""
    folder = tmp_path_factory.mktemp("bundle")
    recipe = write_recipe(folder, "[detector]\nlayers = [1, 2]\nmembers = 5\nheld_out = 5", "context = 256")
    mdd("build", "--model", tiny_model("qwen3"), "--recipe", recipe, "--out", folder / "bundle")
    return folder / "bundle"


@pytest.fixture(scope="session")
def real_bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("real-bundle")
    mdd("build", "--model", SMOLLM2, "--recipe", write_recipe(folder), "--out", folder / "bundle")
    return folder / "bundle"


@pytest.fixture
def own_bundle(bundle, tmp_path):
    return shutil.copytree(bundle, tmp_path / "own-bundle")


@pytest.fixture(scope="session")
def monitor(bundle):
    from mdd_edge import Monitor

    with Monitor(bundle) as opened:
        yield opened
