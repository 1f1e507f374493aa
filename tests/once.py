"""Something slow to make, made once for all the tests that read it, in whichever process."""

import os
import subprocess
import sys
import time


def shared_folder(tmp_path_factory, name):
    own = tmp_path_factory.getbasetemp()
    return (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / name


def run_once(home, arguments, prepare=None):
    """The first to come makes the folder and runs searoom in it. The others wait for that."""
    try:
        home.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + 600
        while not (home / "complaints").exists() and time.monotonic() < deadline:
            time.sleep(0.2)
    else:
        if prepare:
            prepare(home)
        command = [sys.executable, "-m", "searoom.cli", *arguments]
        done = subprocess.run(command, cwd=home, capture_output=True, text=True, check=False)
        (home / "ended").write_text(f"It failed: {done.stderr}" if done.returncode else "")
        (home / "ended").rename(home / "complaints")
    assert (home / "complaints").read_text() == ""
