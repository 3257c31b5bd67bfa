"""The temporary folder that student processes live in, and the fork server that forks them."""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Literal

from ngrambase.errors import InputError
from ngramgrade.course import Course
from ngramgrade.errors import GraderFault, NoWall
from ngramgrade.sandbox.channel import Channel
from ngramgrade.sandbox.host.libraries import readable_entries
from ngramgrade.sandbox.layout import GIVEN, LIBRARIES, WORK, remove_tree
from ngramlab.corpora import store

Confinement = Literal["required", "if possible", "off"]
_WALLS = {"required": ["landlock", "jail"], "if possible": ["landlock", "unconfined"]}


class Sandbox:
    """Starts warming up when it is made, and leaves nothing behind when it is closed."""

    def __init__(
        self, course: Course, workers: int, confinement: Confinement, has_corpora: bool = True
    ) -> None:
        if confinement == "off" and not hasattr(os, "fork"):
            raise InputError("--unconfined needs Linux or macOS. Without it, a container is used")
        if sys.platform != "linux" and (confinement == "required" or not hasattr(os, "fork")):
            raise NoWall("a wall needs Linux")
        entries = readable_entries(course.libraries)
        self.root = Path(tempfile.mkdtemp(prefix="ngramgrade-")).resolve()
        # Their names are secret and their parent cannot be listed: no worker can find another's.
        self.scratches = [self.root / WORK / secrets.token_hex(12) for _ in range(workers)]
        self.wall = ""
        walls = _WALLS.get(confinement, ["unconfined"])
        try:
            self._lay_out(course, entries, has_corpora, walls)
            self._start(course, walls)
        except BaseException:
            remove_tree(self.root)
            raise

    def wait_until_ready(self) -> None:
        try:
            self.wall, reasons = json.loads(Channel(self._control).receive())
        except EOFError:
            raise GraderFault("the process that starts student code did not come up") from None
        if not self.wall:
            raise NoWall("; ".join(reasons))

    def launcher(self, worker: int) -> "Launcher":
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._control, [b"k"], [theirs.fileno()])
        return Launcher(ours, self.scratches[worker])

    def __enter__(self) -> "Sandbox":
        return self

    def __exit__(self, *_: object) -> None:
        self._fork_server.kill()
        self._fork_server.wait()
        self._control.close()
        remove_tree(self.root)

    def _lay_out(
        self, course: Course, entries: dict[str, Path], has_corpora: bool, walls: list[str]
    ) -> None:
        given = course.given_files() | {
            f"corpora/{name}.txt": store.location(name).read_bytes()
            for name in course.data("corpora.toml")
            if has_corpora and store.location(name).is_file()
        }
        for name, content in given.items():
            (self.root / GIVEN / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / GIVEN / name).write_bytes(content)
        trials = (self.root / WORK / f"trial-{wall}" for wall in walls)
        for folder in (self.root / LIBRARIES, *trials, *self.scratches):
            folder.mkdir(parents=True)
        (self.root / WORK).chmod(0o111)
        for name, path in entries.items():
            (self.root / LIBRARIES / name).symlink_to(path.absolute())

    def _start(self, course: Course, walls: list[str]) -> None:
        settings = course.settings.limits.model_dump() | {
            "root": str(self.root),
            "walls": walls,
            "libraries": course.settings.libraries,
            "given": sorted(course.given),
            "canary": str(course.file),
        }
        environment = {
            "PATH": os.defpath,
            "PYTHONPATH": os.pathsep.join([str(self.root / GIVEN), *filter(None, sys.path)]),
            "PYTHONHASHSEED": "0",  # The order of a set must not change a grade.
            "PYTHONUTF8": "1",
            "OPENBLAS_NUM_THREADS": "1",
            "OMP_NUM_THREADS": "1",
            "MALLOC_ARENA_MAX": "1",
            # A long text's copies reuse their pages, rather than each asking for new ones.
            "MALLOC_MMAP_THRESHOLD_": str(8 << 20),
            "MALLOC_TRIM_THRESHOLD_": str(32 << 20),
        }
        for needed in ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE"):
            if needed in os.environ:
                environment[needed] = os.environ[needed]
        self._control, theirs = socket.socketpair()
        with theirs:
            arguments = [str(theirs.fileno()), json.dumps(settings)]
            self._fork_server = subprocess.Popen(
                [sys.executable, "-P", "-m", "ngramgrade.sandbox.guest.fork_server", *arguments],
                env=environment,
                cwd=self.root,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # Away from the terminal, and from Ctrl-C.
            )


class Launcher:
    """One worker's line to the fork server. It has at most one student process at a time."""

    def __init__(self, link: socket.socket, scratch: Path) -> None:
        self.scratch = scratch
        self._channel = Channel(link)
        self._ask(str(scratch).encode())

    def start(self) -> tuple[int, socket.socket]:
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._channel.link, [b"s"], [theirs.fileno()])
        return int(self._ask(None)), ours

    def end(self) -> int:
        """Kill the process, clear its scratch folder, and return its exit code."""
        status = int(self._ask(b"end"))
        for leftover in list(self.scratch.iterdir()):
            remove_tree(leftover)
        if any(self.scratch.iterdir()):
            raise GraderFault("a scratch folder could not be emptied")
        return status

    def _ask(self, message: bytes | None) -> bytes:
        try:
            if message:
                self._channel.send(message)
            return self._channel.receive()
        except EOFError:
            raise GraderFault("the process that starts student code has died") from None
