"""A report on a terminal."""

from typing import Any

from rich.console import Console
from rich.text import Text as Styled

from quintain.checking.report import Counterexample, Report, Role, Verdict
from quintain.problem import Problem
from quintain.text import Text
from quintain.views import terminal
from quintain.views.terminal import write_lines, write_wrapped

_SPAN = 10  # rows and columns around the command that matters


def write(console: Console, report: Report, problem: Problem[Any]) -> None:
    colour = "green" if report.verdict is Verdict.ACCEPTED else "red"
    for passage in report.story:
        words = str(passage.text)
        if passage.role is Role.HEADLINE:
            write_wrapped(console, words, f"bold {colour}")
        elif passage.role is Role.CLAIM:
            console.print()
            write_wrapped(console, words, "bold")
        elif passage.role is Role.DETAIL:
            write_wrapped(console, words, indent=2)
        else:
            _quote(console, words)
    for warning in report.warnings:
        console.print()
        write_wrapped(console, f"{Text('주의', 'Warning')}: {warning.message}", "yellow")
        if warning.line:
            _quote(console, f"{warning.line.place}  {warning.line.code}")
    if report.counterexample and report.verdict is not Verdict.WRONG_FORMAT:
        console.print(f"\n{Text('반례', 'Counterexample')}", style="bold")
        console.print(report.counterexample.input, soft_wrap=True)
        _picture(console, report.counterexample, problem)


def _picture(console: Console, example: Counterexample, problem: Problem[Any]) -> None:
    case, step = problem.parse(example.input), example.first_wrong_step
    scene = problem.scene(case, step)
    *_, frame = scene.frames()
    console.print(str(frame.title), style="bold")
    if step is None:
        write_lines(console, terminal.board(scene, frame, console.width))
    else:
        scene = scene.around(frame, _SPAN)
        (before,) = problem.scene(case, step - 1).frames()
        boards = [
            [Styled(f"  {heading}"), *terminal.board(scene, each, console.width)]
            for heading, each in (
                (Text("명령 전", "before"), before),
                (Text("명령 후", "after"), frame),
            )
        ]
        write_lines(console, terminal.side_by_side(boards, console.width))
        write_lines(console, terminal.roster(scene, frame, console.width))
    write_wrapped(console, str(frame.caption))
    terminal.write_legend(console, scene, [frame])


def _quote(console: Console, words: str) -> None:
    for line in words.split("\n"):
        console.print(f"  {line}", style="cyan", soft_wrap=True)
