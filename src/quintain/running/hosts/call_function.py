"""Runs in place of a solution that is a function, and prints what that returns.

The call is described in quintain_call.json: the module, the function's name, and the
alternative argument lists.
"""

import contextlib
import importlib
import io
import json
import sys
import types


def main() -> None:
    with open("quintain_call.json", encoding="utf-8") as file:
        module, name, alternatives = json.load(file)
    # Such a file often ends by printing an example of its own.
    with contextlib.redirect_stdout(io.StringIO()):
        function = getattr(importlib.import_module(module), name)
    sys.stdin = open("input.txt", encoding="utf-8")  # noqa: SIM115 - open until the end
    wanted = function.__code__.co_argcount if isinstance(function, types.FunctionType) else None
    arguments = next((each for each in alternatives if len(each) == wanted), alternatives[0])
    result = function(*arguments)
    if result is not None:
        # Only the returned value counts then, not what the function printed on the way.
        sys.stdout.flush()
        with contextlib.suppress(OSError):
            sys.stdout.truncate(0)
            sys.stdout.seek(0)
        print(result)


if __name__ == "__main__":
    main()
