"""Runs a script as `python -S` does, in a copy of a Python that has already started.

The checks run your program dozens of times, and starting Python takes far longer than your program
does. So a server starts once, and forks a new process for each run. Nothing of a run stays in it.
"""

import atexit
import builtins
import gc
import json
import os
import select
import signal
import socket
import sys
import time
import types
import warnings
from contextlib import suppress
from functools import cache
from pathlib import Path

PRELOAD = ["argparse", "locale", "shutil", "textwrap"]  # argparse imports the others when it runs


class Launcher:
    """The checks' end of one server, which starts when it is first needed."""

    def __init__(self):
        self._server = None

    def run(self, argv, folder, stdin, seconds):
        """Return the exit code, stdout and stderr of the script `argv[0]`, run in `folder`.

        `stdin` is a file descriptor. After `seconds`, kill the script and raise TimeoutError.
        """
        if self._server is None or self._server.poll() is not None:
            self._start()
        (stdout, stdout_end), (stderr, stderr_end) = os.pipe(), os.pipe()
        try:
            try:
                request = json.dumps([argv, str(folder)]).encode()
                socket.send_fds(self._socket, [request], [stdin, stdout_end, stderr_end])
            finally:
                os.close(stdout_end)
                os.close(stderr_end)
            code, *outputs = _read_all(self._socket.fileno(), [stdout, stderr], seconds)
        except BaseException:  # an interrupt too
            self.stop()
            raise
        finally:
            os.close(stdout)
            os.close(stderr)
        code = int(code) if code else self._server.wait()
        return code, *(data.decode().replace("\r\n", "\n").replace("\r", "\n") for data in outputs)

    def stop(self):
        """Kill the server, and the script if one is running."""
        if self._server is not None:
            if self._server.poll() is None:
                os.killpg(self._server.pid, signal.SIGKILL)
                self._server.wait()
            self._socket.close()
            self._server = None

    def _start(self):
        import subprocess  # here, because the server does not need it

        self.stop()
        self._socket, server_end = socket.socketpair()
        with server_end:
            self._server = subprocess.Popen(
                [sys.executable, "-S", "-P", __file__, str(server_end.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                pass_fds=[server_end.fileno()],
                env=os.environ | {"PYTHONUTF8": "1"},
                start_new_session=True,
            )


def _read_all(replies, pipes, seconds):
    """Return the server's one reply, and then all that was written to each pipe."""
    received = {source: bytearray() for source in [replies, *pipes]}
    waiting, deadline = list(received), time.monotonic() + seconds
    while waiting:
        if (left := deadline - time.monotonic()) <= 0:
            raise TimeoutError
        for source in select.select(waiting, [], [], left)[0]:
            received[source] += (chunk := os.read(source, 65536))
            if not chunk or source == replies:
                waiting.remove(source)
    return list(received.values())


def _serve(connection):
    """Fork for each request. Only a forked process returns, with its script's code, or None."""
    for name in PRELOAD:
        __import__(name)
    while True:
        request, streams, *_ = socket.recv_fds(connection, 65536, 3)
        if not request:
            sys.exit()
        argv, folder = json.loads(request)
        code = _precompile(Path(folder, argv[0]).read_bytes(), argv[0])
        gc.freeze()  # or the child's garbage collector would copy every page of memory
        if (child := os.fork()) == 0:
            connection.close()
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
                os.close(stream)
            os.chdir(folder)
            sys.argv = argv
            return code
        for stream in streams:
            os.close(stream)
        connection.sendall(b"%d" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))


@cache
def _precompile(source, name):
    """Return None after an error or a warning, which the script's own process must print."""
    with suppress(Exception), warnings.catch_warnings(action="error"):
        return compile(source, name, "exec")
    return None


def _run_as_main(script, code):
    """Run the script as the module __main__. Python then exits as it would after any script."""
    module = types.ModuleType("__main__")
    module.__file__, module.__builtins__ = str(script.absolute()), builtins
    sys.modules["_launcher"], sys.modules["__main__"] = sys.modules["__main__"], module
    sys.path.insert(0, str(script.resolve().parent))
    exit_code = 0

    @atexit.register  # the first to be registered is the last to run
    def exit_quickly():
        """Close the script's files, but skip freeing the other modules, which is slow."""
        vars(module).clear()
        gc.collect()
        for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
            with suppress(AttributeError, ValueError):  # None, or closed
                stream.flush()
        os._exit(exit_code)

    try:
        exec(code or compile(script.read_bytes(), script, "exec"), vars(module))
    except SystemExit as end:
        if end.code is not None:
            exit_code = end.code & 0xFF if isinstance(end.code, int) else 1
        raise
    except BaseException as error:
        exit_code, frames = 1, error.__traceback__.tb_next  # the first frame is this function's
        sys.excepthook(type(error), error.with_traceback(frames), frames)


if __name__ == "__main__":
    compiled = _serve(socket.socket(fileno=int(sys.argv[1])))
    _run_as_main(Path(sys.argv[0]), compiled)
