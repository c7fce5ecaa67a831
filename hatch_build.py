"""Compiles the project's one C file into each wheel."""

import os
import shlex
import subprocess
import sysconfig
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SOURCE, LIBRARY = "edge/mdd_edge/backbone/gate.c", "edge/mdd_edge/backbone/libgate.so"


class CompileGate(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compiler = shlex.split(os.environ.get("CC", "cc"))
        subprocess.run([*compiler, "-O2", "-shared", "-fPIC", SOURCE, "-o", LIBRARY], cwd=self.root, check=True)
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data["artifacts"].append(LIBRARY)
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")
