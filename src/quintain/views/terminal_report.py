"""A report on a terminal."""

from typing import Any

from rich.console import Console
from rich.padding import Padding

from quintain.checking.report import Report, Role, Verdict
from quintain.problem import Problem
from quintain.text import Text


def write(console: Console, report: Report, problem: Problem[Any]) -> None:
    colour = "green" if report.verdict is Verdict.ACCEPTED else "red"
    for passage in report.story:
        words = str(passage.text)
        if passage.role is Role.HEADLINE:
            console.print(words, style=f"bold {colour}")
        elif passage.role is Role.CLAIM:
            console.print(f"\n{words}", style="bold")
        elif passage.role is Role.DETAIL:
            console.print(Padding(words, (0, 0, 0, 2), expand=False))
        else:
            _quote(console, words)
    for warning in report.warnings:
        console.print(f"\n{Text('주의', 'Warning')}: {warning.message}", style="yellow")
        if warning.line:
            _quote(console, f"{warning.line.place}  {warning.line.code}")
    if report.counterexample:
        console.print(f"\n{Text('반례', 'Counterexample')}", style="bold")
        console.print(report.counterexample.input, end="", soft_wrap=True)


def _quote(console: Console, words: str) -> None:
    for line in words.split("\n"):
        console.print(f"  {line}", style="cyan", soft_wrap=True)
