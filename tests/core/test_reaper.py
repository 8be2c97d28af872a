import os
import subprocess
import sys

import pytest

from rlbdd.core.reaper import is_running


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_a_dead_process_that_nobody_has_collected_is_not_waited_for():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, start_new_session=True) as process:
        assert is_running(process.pid)
        process.kill()
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        assert not is_running(process.pid)
