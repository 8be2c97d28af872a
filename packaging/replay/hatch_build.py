"""Puts the parts of rlbdd that replay needs into the wheel or the sdist.

pip lets two distributions overwrite and delete each other's files. So the wheel keeps its copy
in a folder of its own, which rlbdd_replay.pth adds to the path.
"""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SharedSource(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        here = Path(self.root)
        is_sdist = (here / "PKG-INFO").exists()
        source = (here if is_sdist else here.parents[1]) / "rlbdd"
        target = "rlbdd_replay/rlbdd" if self.target_name == "wheel" else "rlbdd"
        for part in self.config["parts"]:
            build_data["force_include"][str(source / part)] = f"{target}/{part}"
