import subprocess
import sys

CHECKING = """
import sys
from rlbdd.cli.main import main
assert main(["check", "absent.md", "--url", "http://localhost"]) == 2
print(*sys.modules)
"""


def test_a_check_with_no_model_loads_neither_the_model_code_nor_hydra(tmp_path):
    command = [sys.executable, "-c", CHECKING]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    loaded = set(done.stdout.split())
    assert "rlbdd.cases.command" in loaded and not loaded & {"rlbdd.llm", "hydra"}
