import subprocess
import sys

from support import ON_WORKSTATION

IMPORT_ALL = """
import importlib, pkgutil, sys
for name in sys.argv[1:]:
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
        if not module.name.endswith(("__main__", "libgate")):
            print(importlib.import_module(module.name).__name__)
"""


def test_every_module_loads_without_the_folders_that_tests_add_to_the_path():
    packages = ["mdd_edge", "mdd_bench", *(["mdd_train", "mdd_export"] if ON_WORKSTATION else [])]
    run = subprocess.run([sys.executable, "-I", "-c", IMPORT_ALL, *packages], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert "mdd_bench.run" in run.stdout.split()
