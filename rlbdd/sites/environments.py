"""Applications' own programs, packages and seeded data, built once in the user's cache."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from rlbdd.core.cache import cache_folder
from rlbdd.core.console import say
from rlbdd.core.errors import UsageError
from rlbdd.core.processes import Tether

FINISHED = ".finished"


def cached(name: str, inputs: Iterable[bytes], build: Callable[[Path], None]) -> Path:
    """A folder that `build` has filled, once for each value of `inputs`.

    It is built in place, because a virtual environment cannot be moved; what an
    interrupted build left is thrown away.
    """
    digest = hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in inputs))
    folder = cache_folder() / f"{name}-{digest.hexdigest()[:12]}"
    if (folder / FINISHED).exists():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{folder}.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            say(f"Waiting for another run to finish building {folder}")
            lock.acquire()
    except OSError as error:
        raise UsageError(
            f"Cannot write in {folder.parent} ({error.strerror}): "
            "set RLBDD_CACHE to a folder you can write in."
        ) from error
    try:
        if not (folder / FINISHED).exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            build(folder)
            (folder / FINISHED).touch()
    finally:
        lock.release()
    return folder


def folder_contents(folder: Path) -> list[bytes]:
    """The names and contents of a source folder's files, as inputs for `cached`."""
    return [
        part
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
        for part in (os.fsencode(path.relative_to(folder)), path.read_bytes())
    ]


def copy_source(source: Path, target: Path) -> None:
    """File by file, so that a read-only installation does not make a read-only cache."""
    for path in source.rglob("*"):
        if path.is_file() and "__pycache__" not in path.parts:
            copy = target / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)


def _pip_install(name: str, folder: Path, pins: Sequence[str], *arguments: str | Path) -> None:
    """With the installer of a new environment in `folder`: the caller's own may have none."""
    uv, python, failure = shutil.which("uv"), folder / "bin" / "python", f"Could not install {name}"
    say(f"Installing {name} with {'uv' if uv else 'pip'}, once, in {folder}: {' '.join(pins)}")
    base = Path(sys.executable).resolve()
    if uv:
        run_step([uv, "venv", "--python", base, folder], failure, "update or remove uv")
        installer: list[str | Path] = [uv, "pip", "install", "--python", python]
    else:
        run_step([base, "-I", "-m", "venv", folder], failure, "install uv or python3-venv")
        installer = [python, "-I", "-m", "pip", "install", "--disable-pip-version-check"]
    remedy = "check that the package index can be reached, and run again"
    run_step([*installer, *arguments], failure, remedy)


def python_environment(name: str, requirements: Path) -> Path:
    """The interpreter of an environment that holds the pinned `requirements`."""

    def install(folder: Path) -> None:
        lines = requirements.read_text().splitlines()
        pins = [line.split()[0] for line in lines if line.strip() and not line.startswith("#")]
        _pip_install(name, folder, pins, "--requirement", requirements)

    base = Path(sys.executable).resolve()
    inputs = [requirements.read_bytes(), os.fsencode(base), repr(sys.version_info[:2]).encode()]
    return cached(f"{name}-python", inputs, install) / "bin" / "python"


def package_files(name: str, pin: str) -> Path:
    """A folder with the files of one package, without what it depends on. None of it is run."""

    def install(folder: Path) -> None:
        only = ["--no-deps", "--only-binary", ":all:", "--target", str(folder / "files")]
        _pip_install(name, folder, [pin], *only, pin)

    return cached(f"{name}-files", [pin.encode()], install) / "files"


def conda_program(program: str, package: str, alternative: str) -> Path:
    """A program from a pinned conda-forge `package`; `alternative` is how to do without."""

    def install(folder: Path) -> None:
        micromamba = shutil.which("micromamba")
        if not micromamba:
            raise UsageError(
                f"Installing {package} needs micromamba: put that on PATH, or {alternative}."
            )
        say(f"Installing {package} from conda-forge with micromamba, once, in {folder}")
        options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
        run_step(
            [micromamba, "create", *options, "--prefix", folder / "env", package],
            f"Could not install {package}",
            f"check that conda-forge can be reached, or {alternative}",
        )

    return cached(f"{program}-conda", [package.encode()], install) / "env" / "bin" / program


def node_modules(name: str, project: Path, node: Path | None = None) -> Path:
    """The packages that `project`'s package-lock.json pins, installed by `node`'s own npm."""
    files = [project / "package.json", project / "package-lock.json"]

    def install(folder: Path) -> None:
        path = os.pathsep.join([*([str(node.parent)] if node else []), *os.get_exec_path()])
        npm = shutil.which("npm", path=path)
        if not npm:
            raise UsageError(f"Installing {name} needs npm: install Node.js, which includes it.")
        wanted = json.loads(files[0].read_text())["dependencies"]
        pins = " ".join(f"{package}@{version}" for package, version in wanted.items())
        say(f"Installing {name} with npm, once, in {folder}: {pins}")
        for file in files:
            shutil.copyfile(file, folder / file.name)
        # Install scripts could fetch from anywhere; the other switches stop npm's own reports.
        quiet = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"]
        run_step(
            [npm, "ci", "--legacy-peer-deps", *quiet],
            f"Could not install {name}",
            "check that the npm registry can be reached, and run again",
            cwd=folder,
            env={**os.environ, "PATH": path},
        )

    return cached(f"{name}-npm", [file.read_bytes() for file in files], install) / "node_modules"


def rebuild_remedy(application: str) -> str:
    return f"delete {cache_folder()}/{application}-* and run again"


def run_step(command: Sequence[str | Path], failure: str, remedy: str, **options: Any) -> None:
    """Run one command of a build, quietly. It ends with this process, so it never outlasts the
    build's lock. `options` are those of `subprocess.Popen`."""
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        **options,
    ) as process:
        tether = Tether(process)
        try:
            output, _ = process.communicate()
        finally:
            tether.cut()
    if process.returncode:
        raise UsageError(f"{failure} ({last_words(output)}): {remedy}.")


def last_words(output: bytes) -> str:
    """The end of a program's output, on one line."""
    return " ".join(output.decode(errors="replace").split())[-240:] or "no output"
