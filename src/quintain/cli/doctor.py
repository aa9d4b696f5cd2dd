import click
from rich.table import Table

from quintain.cli.bilingual import Command
from quintain.cli.console import console
from quintain.running.languages import LANGUAGES
from quintain.running.selftest import self_test
from quintain.text import Text


@click.command(
    cls=Command,
    usage="",
    about=Text(
        "이 컴퓨터에서 쓸 수 있는 언어와 설치 방법을 보여 줍니다.",
        "Show which languages work here, and how to get the others.",
    ),
)
def command() -> None:
    table = Table.grid(padding=(0, 2))
    for language in LANGUAGES.values():
        works, detail = self_test(language)
        state = Text("사용 가능", "works") if works else Text("사용 불가", "unusable")
        table.add_row(language.name, str(state), str(detail), style=None if works else "yellow")
    console().print(table)
