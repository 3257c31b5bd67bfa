"""The warm parent of every student process. It pays for the imports once, and then only forks.

It forks a launcher for each grading worker, and the launcher forks that worker's student processes.
"""

import contextlib
import ctypes
import gc
import json
import os
import pickle
import signal
import socket
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from ngrambase.collector import settle
from ngramgrade.sandbox import protocol
from ngramgrade.sandbox.channel import Channel
from ngramgrade.sandbox.guest import walls
from ngramgrade.sandbox.guest.task_server import TaskServer
from ngramgrade.sandbox.layout import LIBRARIES, WORK, remove_tree
from ngramlab import english

PRELOADED = (
    "decimal",
    "fractions",
    "statistics",
    "doctest",
    "ngramlab.given.em",
    "ngrambase.files",
)
# It imports what is not loaded yet, writes a file and uses spaCy, and then tries to get out.
_TRIAL = b"""
def trial(canary):
    import socket, netrc, ngramlab.given.rewards
    open("scratch.txt", "w").write(ngramlab.english()("It works.")[0].text)
    breaches = 0
    for attempt in (lambda: open(canary), socket.socket):
        try:
            breaches += bool(attempt())
        except OSError:
            pass
    return breaches
"""


def main() -> None:
    control = socket.socket(fileno=int(sys.argv[1]))
    settings = json.loads(sys.argv[2])
    root = Path(settings["root"])
    try:
        _warm_up(root, settings["libraries"])
        wall, reasons = _choose_wall(root, settings)
        Channel(control).send(json.dumps([wall, reasons]).encode())
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        while links := socket.recv_fds(control, 1, 1)[1]:
            with socket.socket(fileno=links[0]) as link:
                _fork(_launch, link, control, wall, settings)
    except (EOFError, ConnectionError):
        pass  # The grader has gone.
    finally:
        remove_tree(root)


def _warm_up(root: Path, libraries: list[str]) -> None:
    english()("Warm up. It's quick.")
    for name in (*PRELOADED, *libraries):
        with contextlib.suppress(ImportError):  # A library's import name may be another.
            import_module(name)
    # System libraries are out of reach behind the wall, so load those that Python's own need now.
    for extension in (root / LIBRARIES / "lib-dynload").glob("*.so"):
        if not extension.name.startswith(("_tk", "_test", "readline", "_curses")):
            with contextlib.suppress(OSError):
                ctypes.CDLL(str(extension))
    sys.dont_write_bytecode = True
    gc.collect()
    settle()


def _choose_wall(root: Path, settings: dict[str, Any]) -> tuple[str | None, list[str]]:
    """The first wall that a trial process finds to hold, and why the earlier ones did not."""
    reasons: list[str] = []
    for wall in settings["walls"]:
        if wall != "unconfined" and sys.platform != "linux":
            reasons.append(f"{wall}: needs Linux")
            continue
        # Furnishing takes seconds, so first see whether the jail can be entered at all.
        fault = _trial(wall, settings, is_bare=True) if wall == "jail" else ""
        if wall == "jail" and not fault:
            walls.furnish_jail(root)
        if not (fault := fault or _trial(wall, settings)):
            return wall, reasons
        reasons.append(f"{wall}: {fault}")
    return None, reasons


def _trial(wall: str, settings: dict[str, Any], is_bare: bool = False) -> str:
    """Run a small submission just as a real one is run. Returns what went wrong, if anything."""
    root = Path(settings["root"])
    scratch = root / WORK / f"trial-{wall}"  # Each wall's own, since the jail changes its owner.

    def life(link: socket.socket) -> None:
        try:
            if is_bare:
                os.chdir(scratch)
                walls.WALLS[wall](root, Path("."))()
                Channel(link).send(json.dumps(["Ended", ""]).encode())
            else:
                _live(link, scratch, walls.WALLS[wall](root, scratch), settings)
        except Exception as error:
            Channel(link).send(json.dumps(["Ended", str(error) or repr(error)]).encode())

    files = {"ngramlab/trial.py": _TRIAL}
    start = protocol.Start(files, {"trial": "trial"}, set(settings["given"]), {})
    request = protocol.Request("trial", set(), set(), [((settings["canary"],), {})])
    ours, theirs = socket.socketpair()
    with ours, theirs:
        for message in (start, request):
            Channel(ours).send(pickle.dumps(message))
        pid, channel = _fork(life, theirs), Channel(ours)
        theirs.close()
        try:
            while (reply := json.loads(channel.receive()))[0] not in ("Done", "Ended"):
                pass
        except EOFError:
            reply = ["Ended", "the trial process died"]
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
    if reply[0] == "Ended":
        return str(reply[1]).split("\n")[0][:300]
    breaches, *error = reply[1][0]
    if any(error[:1]):
        return f"a trial submission could not run ({error[0]}: {error[1]})"
    return "it let the trial process through" * bool(breaches and wall != "unconfined")


def _launch(
    link: socket.socket, control: socket.socket, wall: str, settings: dict[str, Any]
) -> None:
    """Serve one worker: start a student process on request, and end it on request or on EOF."""
    control.close()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    channel = Channel(link)
    scratch = Path(channel.receive().decode())
    enter = walls.WALLS[wall](Path(settings["root"]), scratch)
    channel.send(b"ready")
    while sent := socket.recv_fds(link, 1, 1)[1]:
        with socket.socket(fileno=sent[0]) as to_host:
            pid = _fork(_live, to_host, scratch, enter, settings)
        try:
            channel.send(str(pid).encode())
            channel.receive()
        finally:
            os.kill(pid, signal.SIGKILL)
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        channel.send(str(status).encode())


def _live(link: socket.socket, scratch: Path, enter: walls.Enter, settings: dict[str, Any]) -> None:
    null = os.open(os.devnull, os.O_RDWR)
    sys.path[:] = [os.path.join(settings["root"], LIBRARIES, name) for name in ("", "lib-dynload")]
    os.chdir(scratch)
    os.environ.clear()
    os.environ.update(HOME=str(scratch), TMPDIR=str(scratch), OPENBLAS_NUM_THREADS="1")
    os.environ["MPLBACKEND"] = "Agg"
    walls.set_limits(settings["memory_mb"], settings["scratch_mb"])
    enter()
    for stream in range(3):
        os.dup2(null, stream)
    for descriptor in range(3, 64):
        if descriptor != link.fileno():
            with contextlib.suppress(OSError):
                os.close(descriptor)
    TaskServer(Channel(link), scratch).serve()


def _fork(life: Callable[..., None], *args: Any) -> int:
    if pid := os.fork():
        return pid
    try:
        life(*args)
    except (EOFError, ConnectionError):
        pass
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
