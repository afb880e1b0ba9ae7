"""Lists what sandboxed code may see: its own folder, the system's programs, and this Python."""

from __future__ import annotations

import os
import site
import sys
import sysconfig
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

# Never a whole prefix: a course may be kept in /usr/src, or in the folder of its own environment.
_PREFIX_PARTS = ("bin", "sbin", "lib", "lib32", "lib64", "libexec", "share", "pyvenv.cfg")
_ETC_FILES = ("alternatives", "fonts", "ld.so.cache", "localtime", "mime.types", "ssl/openssl.cnf")
# Not their parent folder, which in an editable install also holds source/.
_PACKAGES = [Path(__file__).resolve().parents[2] / name for name in ("looplab", "autograder")]


@dataclass(frozen=True)
class VisiblePaths:
    """The absolute paths that a program may use. It may write to `folder` and `temp` only."""

    folder: str
    temp: str
    readable: list[str]


def prepare_paths(
    scratch: Path, folder: Path, extra: Iterable[Path] = (), pythons: Iterable[str] = ()
) -> tuple[VisiblePaths, dict[str, str]]:
    """Create the sandbox's folders in `scratch`, and return its paths and environment variables.

    `extra` are more paths to read, and `pythons` are the prefixes of other Python installations.
    """
    temp, packages = scratch / "tmp", scratch / "packages"
    temp.mkdir()
    packages.mkdir()
    for package in filter(Path.is_dir, _PACKAGES):
        if os.name == "posix":  # Python cannot list the folder that holds the real ones
            (packages / package.name).symlink_to(package)
    prefixes = dict.fromkeys(["/", "/usr", "/usr/local", sys.base_prefix, sys.prefix, *pythons])
    paths = [Path(prefix, part) for prefix in prefixes for part in _PREFIX_PARTS]
    paths += [Path("/etc", name) for name in _ETC_FILES]
    paths += [Path(os.path.realpath(sys.executable)), *_PACKAGES, packages, *extra]
    variables = make_environment(temp) | {"PYTHONPATH": str(packages)}
    if site.ENABLE_USER_SITE:
        paths.append(Path(site.getusersitepackages()))
        variables["PYTHONUSERBASE"] = site.getuserbase()
    readable = [str(path) for path in dict.fromkeys(paths) if path.exists()]
    return VisiblePaths(str(folder), str(temp), readable), variables


def make_environment(home: Path) -> dict[str, str]:
    """Return new environment variables. None is inherited, since any of them may be a secret."""
    path = [sysconfig.get_path("scripts"), "/usr/local/bin", *os.defpath.split(os.pathsep)]
    needed = {name: os.environ[name] for name in ["SYSTEMROOT"] if name in os.environ}  # by Windows
    homes = dict.fromkeys(["HOME", "TMPDIR", "TEMP", "USERPROFILE"], str(home))
    text = {"LANG": "C.UTF-8", "PYTHONUTF8": "1", "USER": "sandbox"}
    one_thread = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"], "1")
    return {"PATH": os.pathsep.join(path), **homes, **text, **one_thread, **needed}
