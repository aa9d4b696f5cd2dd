from quintain.problems.royal.rules import JUMPS, SIDE, Square, landings
from quintain.problems.royal.statement import STATEMENT
from quintain.scene import Axis, Frame, Ground, Key, Mark, Piece, Role, Scene, Sign, require_step
from quintain.text import Text

_LEGEND = (
    Key(Sign.MOVE, Text("갈 수 있는 칸", "legal jump")),
    Key(Sign.MISS, Text("판 밖으로 나감", "leaves the board")),
)


def scene(start: Square, step: int | None) -> Scene:
    require_step(step, 0)
    here = (start.row, start.column)
    ends = [start.after(jump) for jump in JUMPS]
    frame = Frame(
        step=0,
        title=Text(f"{start}의 나이트", f"A knight on {start}"),
        caption=_caption(landings(start)),
        answer=str(len(landings(start))),
        pieces=(Piece("N", *here, role=Role.ACTING),),
        marks=tuple(
            Mark(Sign.MOVE if end.is_on_board() else Sign.MISS, here, (end.row, end.column))
            for end in ends
        ),
        focus=here,
        is_last=True,
    )
    rows, columns = (tuple(range(min(1, at - 2), max(SIDE, at + 2) + 1)) for at in here)
    return Scene(
        title=STATEMENT.title,
        rows=Axis(rows, SIDE),
        columns=Axis(columns, SIDE, letters="abcdefgh"),
        ground=_ground,
        frames=lambda: iter([frame]),
        frame_count=1,
        piece_count=1,
        legend=_LEGEND,
    )


def _ground(square: tuple[int, int]) -> Ground:
    if not Square(*square).is_on_board():
        return Ground.OUTSIDE
    return Ground.SHADED if sum(square) % 2 else Ground.PLAIN


def _caption(ends: list[Square]) -> Text:
    names, outside = ", ".join(map(str, ends)), len(JUMPS) - len(ends)
    if not outside:
        return Text(
            f"여덟 방향 모두 판 안에 있습니다: {names}",
            f"All eight jumps stay on the board: {names}.",
        )
    return Text(
        f"여덟 방향 중 {outside}개는 판 밖으로 나가고, {len(ends)}칸이 남습니다: {names}",
        f"Of the eight jumps {outside} leave the board, and {len(ends)} remain: {names}.",
    )
