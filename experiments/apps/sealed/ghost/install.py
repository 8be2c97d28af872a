"""Installs the published package, with what its own pnpm-lock.yaml pins."""

import base64
import hashlib
import os
import re
import shutil
import sys
import tarfile
from pathlib import Path

from rlbdd.core.console import say
from rlbdd.core.errors import UsageError
from rlbdd.sites.environments import cached, node_modules, run_step

PIN = "ghost@6.50.0"
SHA512 = "qlUaJGqGgMO239dcsmigT1AgQAHxUQOyIy4/hEELST3BSECcvMyaP1swUlgbF+bhYuHrmRSfCNAErhaVYEKFJw=="

# What the admin's scripts and styles would load from other hosts, and what they load instead.
ELSEWHERE = {
    rb'@import"https://fonts\.bunny\.net/[^"]*";': b"",
    rb"https://ghost\.org/changelog\.json": b"/ghost/assets/no-news.json",
    rb"https://static\.ghost\.org/[\w./-]+\.(png|svg)": b"/ghost/assets/blank.svg",
}


def installed(node: Path) -> Path:
    """The package's folder. npm cannot install it: it depends on archives inside itself."""
    pnpm = node_modules("ghost", Path(__file__).parent, node) / "pnpm/bin/pnpm.mjs"
    npm = node.parents[1] / "lib/node_modules/npm"
    env = {**os.environ, "PATH": os.pathsep.join([str(node.parent), *os.get_exec_path()])}

    def fetch(folder: Path, *command: str | Path) -> None:
        remedy = "check that the npm registry can be reached, and run again"
        run_step([node, *command], "Could not install Ghost", remedy, cwd=folder, env=env)

    def install(folder: Path) -> None:
        say(f"Installing {PIN} and compiling its SQLite, once, in {folder}")
        fetch(folder, npm / "bin/npm-cli.js", "pack", "--no-update-notifier", "--silent", PIN)
        archive = next(folder.glob("*.tgz"))
        if hashlib.sha512(archive.read_bytes()).digest() != base64.b64decode(SHA512):
            raise UsageError(f"{archive} is not the published {PIN}: check npm's registry.")
        with tarfile.open(archive) as files:
            files.extractall(folder, filter="data")
        archive.unlink()
        only = ["--prod", "--frozen-lockfile", "--ignore-scripts", "--config.update-notifier=false"]
        store = folder.with_name("ghost-store")
        fetch(folder / "package", pnpm, "install", *only, "--store-dir", store)
        # With the headers at hand, node-gyp downloads nothing.
        gyp = npm / "node_modules/node-gyp/bin/node-gyp.js"
        run_step(
            [node, gyp, "rebuild", f"--nodedir={node.parents[1]}", f"--python={sys.executable}"],
            "Could not compile Ghost's SQLite",
            "put make and a C++ compiler on PATH",
            cwd=(folder / "package/node_modules/better-sqlite3").resolve(),
            env={**env, "CFLAGS": "-O1", "CXXFLAGS": "-O0"},  # a fraction of the time to compile
        )

    return cached("ghost-package", [PIN.encode(), os.fsencode(node)], install) / "package"


def offline_admin(package: Path) -> Path:
    """A copy of the built admin, which has no switches for what it loads from other hosts."""

    def copy(source: str, target: str) -> None:
        content = Path(source).read_bytes()
        if source.endswith((".js", ".css")):
            for pattern, instead in ELSEWHERE.items():
                content = re.sub(pattern, instead, content)
        Path(target).write_bytes(content)

    def build(folder: Path) -> None:
        admin = package / "core/built/admin"
        shutil.copytree(admin, folder, copy_function=copy, dirs_exist_ok=True)
        (folder / "assets/no-news.json").write_text('{"posts": [], "changelogUrl": "/"}')
        (folder / "assets/blank.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')

    return cached("ghost-admin", [f"{package} {ELSEWHERE}".encode()], build)
