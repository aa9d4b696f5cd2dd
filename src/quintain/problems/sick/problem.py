from quintain.problem import Problem
from quintain.problems.sick import rules
from quintain.problems.sick.rules import Board
from quintain.problems.sick.statement import STATEMENT


class Sick(Problem[Board]):
    id = "sick"
    aliases = ("1783",)
    statement = STATEMENT
    seconds = 2
    megabytes = 128

    def parse(self, text: str) -> Board:
        return rules.parse(text)

    def layout(self, case: Board) -> str:
        return f"{case.height} {case.width}\n"

    def answer(self, case: Board) -> str:
        return str(rules.max_visits(*case))


PROBLEM = Sick()
