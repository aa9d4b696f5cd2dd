"""Solutions that are a Python function rather than a program."""

import re
import sys

from quintain.errors import QuintainError
from quintain.running.languages import Family
from quintain.running.solution import Solution
from quintain.running.source import Source
from quintain.text import Text, printable


def functions(main: Source) -> dict[str, range]:
    """A Python source's top-level functions, with the numbers of arguments that each can take."""
    if main.family is not Family.PYTHON:
        return {}
    found = re.findall(r"(?m)^def\s+(\w+)\s*\(([^)]*)\)", main.code)
    return {name: _argument_counts(parameters) for name, parameters in found}


def _argument_counts(parameters: str) -> range:
    named = [
        each for each in re.sub(r"\[[^=]*?\]", "", parameters).split(",") if each.strip(" \n/")
    ]
    needed = sum(not re.search("[=*]", each) for each in named)
    return range(needed, sys.maxsize if "*" in parameters else len(named) + 1)


def require_callable(solution: Solution, offered: list[int]) -> None:
    """A call that cannot work is our caller's slip, and must not be blamed on the program."""
    name, language = solution.function or "", solution.language()
    if language is None or language.family is not Family.PYTHON:
        raise QuintainError(
            Text("--function은 Python 파일에만 쓸 수 있습니다.", "--function needs a Python file.")
        )
    main = next(iter(solution.sources().values()))
    defined = functions(main)
    if name not in defined and not re.search(rf"(?m)^{re.escape(name)}\s*=", main.code):
        raise QuintainError(
            Text(
                "{file}에 {name} 함수가 없습니다. 있는 함수: {names}",
                "{file} has no function {name}. It has: {names}",
            ).format(
                file=printable(main.path.name),
                name=printable(name),
                names=", ".join(defined) or "-",
            )
        )
    if name in defined and not any(count in defined[name] for count in (*offered, 0)):
        raise QuintainError(
            Text(
                "{name} 함수를 호출할 수 없습니다. 이 문제에서 넘기는 인자의 수: {counts}",
                "{name} cannot be called. The number of arguments for this problem is: {counts}",
            ).format(name=name, counts=", ".join(map(str, offered)))
        )
