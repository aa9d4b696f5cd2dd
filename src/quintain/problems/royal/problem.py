from quintain.problem import Problem
from quintain.problems.royal import rules
from quintain.problems.royal.rules import Square
from quintain.problems.royal.statement import STATEMENT


class Royal(Problem[Square]):
    id = "royal"
    statement = STATEMENT
    seconds = 1
    megabytes = 128

    def parse(self, text: str) -> Square:
        return rules.parse(text)

    def layout(self, case: Square) -> str:
        return f"{case}\n"

    def answer(self, case: Square) -> str:
        return str(len(rules.landings(case)))


PROBLEM = Royal()
