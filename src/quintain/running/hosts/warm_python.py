"""A supervisor that forks a Python solution from itself, sparing an interpreter's start.

warm_python.py STACK_BYTES FILE_BYTES SCRIPT MODULE_TO_PRELOAD...
"""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import os
import signal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import NoReturn

    from quintain.running.hosts import supervisor
else:
    import supervisor


def main(stack_bytes: str, file_bytes: str, script: str, *modules: str) -> None:
    del sys.modules["supervisor"], sys.path[0]
    for module in modules:
        try:  # noqa: SIM105 - contextlib is slow to import
            __import__(module)
        except ImportError:  # as `collections.deque` is not a module
            pass
    path = os.path.abspath(script)
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    sys.path.insert(0, os.getcwd())
    sys.argv[:] = [script]
    if hasattr(gc, "freeze"):  # the children's collections then leave our pages shared
        gc.freeze()

    def fork(errors: int) -> int:
        if child := os.fork():
            return child
        try:
            _take_over_streams(errors)
            _exit(_run(code))
        finally:
            os._exit(1)

    supervisor.serve(fork, int(stack_bytes), int(file_bytes))


def _take_over_streams(errors: int) -> None:
    """By descriptor, so that `open(0)` and `os.read` see the input as `sys.stdin` does."""
    os.setpgid(0, 0)
    signal.set_wakeup_fd(-1)
    os.dup2(os.open(supervisor.STDIN, os.O_RDONLY), 0)
    os.dup2(os.open(supervisor.STDOUT, supervisor.WRITE, 0o600), 1)
    os.dup2(errors, 2)


def _run(code: CodeType) -> int:
    module = type(sys)("__main__")
    vars(module).update(__file__=code.co_filename, __builtins__=builtins)
    sys.modules["__main__"] = module
    try:
        exec(code, vars(module))
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 0xFF
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0


def _exit(code: int) -> NoReturn:
    """What can print as an interpreter ends, without the milliseconds of tearing it down."""
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    atexit._run_exitfuncs()
    opened = gc.get_objects() if hasattr(gc, "freeze") else []
    files = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)
    for stream in (
        sys.stdout,
        sys.stderr,
        sys.__stdout__,
        *(o for o in opened if type(o) in files),
    ):
        try:  # noqa: SIM105
            stream.flush()  # type: ignore[union-attr]
        except (OSError, ValueError, AttributeError):
            pass
    os._exit(code)


if __name__ == "__main__":
    this_module = sys.modules[__name__]  # stays alive when a child replaces __main__
    main(*sys.argv[1:])
