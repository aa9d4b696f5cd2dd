"""A Jupyter notebook as one script."""

import ast
import json
import re

from quintain.errors import InputError
from quintain.text import Text

_MAGIC = re.compile(r"^([ \t]*)(?:%%?[a-zA-Z]|![a-zA-Z]).*", re.MULTILINE)
_SHOW = "(lambda value: value is None or print(value))"


def as_script(text: str) -> tuple[str, tuple[int, ...]]:
    """The code cells in order, and the line of the script on which each begins."""
    try:
        cells = [
            _without_magics("".join(cell["source"])) + "\n"
            for cell in json.loads(text)["cells"]
            if cell["cell_type"] == "code"
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(
            Text("Jupyter 노트북 형식이 아닙니다.", "This is not a Jupyter notebook.")
        ) from None
    starts, line = [], 1
    for cell in cells:
        starts.append(line)
        line += cell.count("\n")
    return "".join(cells), tuple(starts)


def _without_magics(cell: str) -> str:
    return cell if _parsed(cell) else _MAGIC.sub(r"\1pass", cell)


def showing_last_value(script: str) -> str:
    """A notebook shows the value of a final expression. If nothing prints, that is the answer."""
    tree = _parsed(script)
    if not tree or not tree.body:
        return script
    names = {getattr(node, "id", None) or getattr(node, "attr", None) for node in ast.walk(tree)}
    if names & {"print", "write"}:
        return script
    last = tree.body[-1]
    if not isinstance(last, ast.Expr) or last.col_offset:
        return script
    before = script.split("\n")[: last.lineno - 1]
    return "\n".join([*before, f"{_SHOW}(({ast.unparse(last)}))\n"])


def _parsed(code: str) -> ast.Module | None:
    try:
        return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
