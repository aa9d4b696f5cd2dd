"""A scene as SVG, in layers: the HTML player swaps those of a frame and keeps the rest."""

import math
from collections import defaultdict
from collections.abc import Iterator
from html import escape
from unicodedata import east_asian_width

from quintain.scene import ANSWER_SO_FAR, Frame, Ground, Key, Mark, Piece, Role, Scene, Sign
from quintain.views import palette

_MARGIN = 16
_LEAST_WIDTH = 440
_LINE = 21

Point = tuple[float, float]


def document(scene: Scene, frame: Frame) -> str:
    """One step, as a file of its own."""
    picture = Picture(scene)
    words, (x, y, width, height) = picture.words(frame)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="scene" role="img" width="{width}" '
        f'height="{height}" viewBox="{x} {y} {width} {height}">'
        f"<title>{escape(str(frame.title))}</title><desc>{escape(str(frame.caption))}</desc>"
        f"<style>{picture.style}</style>{words}{picture.ground()}{picture.pieces(frame)}"
        f"{picture.spikes()}{picture.marks(frame)}{picture.legend_below(height + y)}</svg>\n"
    )


class Picture:
    style = palette.SHAPES + palette.colours(palette.LIGHT)

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._cell = cell = max(
            24, min(64, 960 // max(len(scene.columns.lines), len(scene.rows.lines)))
        )
        self._label_size = min(13, cell // 2 - 1)
        label = max(len(scene.rows.label(line)) for line in scene.rows.lines)
        self._left = max(round(label * self._label_size * 0.62) + 10 - self._outside(0) * cell, 0)
        self._top = 0 if self._outside(1) else 22
        # A ring of outside squares needs room only for its labels and a cross.
        self._trim = cell * 0.3 if all(map(self._outside, (0, 1))) and scene.stat_names else 0
        self.width = round(self._left + len(scene.columns.lines) * cell - 2 * self._trim) + 2
        self.height = round(self._top + len(scene.rows.lines) * cell - 2 * self._trim) + 2

    def _outside(self, vertical: int) -> int:
        """How many lines lie outside the board at the left, or at the top."""
        axis = self._scene.rows if vertical else self._scene.columns
        return sum(line is not None and line < 1 for line in axis.lines)

    def _corner(self, row: int, column: int) -> Point:
        return self._x(self._scene.columns.slots[column]), self._y(self._scene.rows.slots[row])

    def _x(self, slot: float) -> float:
        return round(self._left + slot * self._cell - self._trim + 1, 1)

    def _y(self, slot: float) -> float:
        return round(self._top + slot * self._cell - self._trim + 1, 1)

    def _centre(self, row: int, column: int) -> Point:
        x, y = self._corner(row, column)
        return x + self._cell / 2, y + self._cell / 2

    def _squares(self) -> Iterator[tuple[Ground, Point]]:
        for row in self._scene.rows.slots:
            for column in self._scene.columns.slots:
                yield self._scene.ground((row, column)), self._corner(row, column)

    def ground(self) -> str:
        cell = self._cell
        outlines = defaultdict(list)
        for ground, (x, y) in self._squares():
            if ground is not Ground.OUTSIDE:
                outlines[ground].append(f"M{x:g} {y:g}h{cell}v{cell}h-{cell}z")
        paths = (f'<path class="{kind}" d="{"".join(d)}"/>' for kind, d in outlines.items())
        return f'<g class="ground">{"".join(paths)}</g>{"".join(self._labels())}'

    def _labels(self) -> Iterator[str]:
        rows, columns = self._scene.rows, self._scene.columns
        left, top = self._x(self._outside(0)) - 5, self._y(self._outside(1)) - 6
        for slot, line in enumerate(columns.lines):
            label = "···" if line is None else columns.label(line)
            size = min(self._label_size, _fitting(label, self._cell - 3))
            yield _text(label, self._x(slot + 0.5), top, size, "mid faint")
            for row in (row for row in rows.slots if line is None and rows.label(row)):
                yield _text(
                    label, self._x(slot + 0.5), self._y(rows.slots[row] + 0.56), 16, "mid faint"
                )
        for slot, line in enumerate(rows.lines):
            label = "⋮" if line is None else rows.label(line)
            yield _text(label, left, self._y(slot + 0.5) + 4, self._label_size, "end faint")

    def spikes(self) -> str:
        """Above the pieces, so that a trap under a knight still shows."""
        traps = (corner for ground, corner in self._squares() if ground is Ground.TRAP)
        return f'<path class="spike" d="{"".join(_spike(at, self._cell) for at in traps)}"/>'

    def pieces(self, frame: Frame) -> str:
        return "".join(map(self._piece, frame.pieces))

    def _piece(self, piece: Piece) -> str:
        squares = self._scene.visible(piece)
        if not squares:
            return ""
        cell = self._cell
        (x, y), (right, bottom) = self._corner(*squares[0]), self._corner(*squares[-1])
        width, height = right - x + cell, bottom - y + cell
        inset = cell * (0.06 if piece.stats else 0.12)
        size = min(cell * 0.52, 22, _fitting(piece.id, width - 2 * inset - 4))
        lines = ""
        baseline = height / 2 + size * 0.36
        if piece.stats and min(width, height) >= 46:
            baseline -= 8
            change = f'<tspan class="loss bold"> {piece.change:+}</tspan>' if piece.change else ""
            figure = f"♥{next(iter(piece.stats.values()))}"
            small = min(12, _fitting(figure + f" {piece.change}" * bool(change), width - 12))
            lines = _text(figure, width / 2, baseline + 15, small, "mid", change)
        return (
            f'<g class="piece {piece.role}" data-id="{escape(piece.id)}" '
            f'transform="translate({x:g} {y:g})"><rect x="{inset:.1f}" y="{inset:.1f}" '
            f'width="{width - 2 * inset:.1f}" height="{height - 2 * inset:.1f}" rx="{cell / 8:g}"/>'
            f"{_text(piece.id, width / 2, baseline, size, 'mid bold')}{lines}</g>"
        )

    def marks(self, frame: Frame) -> str:
        shown = [m for m in frame.marks if self._scene.shows(m.start) and self._scene.shows(m.end)]
        hits = "".join(
            _spike(self._corner(*m.end), self._cell, 1.35) for m in shown if m.sign is Sign.HIT
        )
        others = (self._mark(mark) for mark in shown if mark.sign is not Sign.HIT)
        return (f'<path class="hit" d="{hits}"/>' if hits else "") + "".join(others)

    def _mark(self, mark: Mark) -> str:
        start, end, cell = self._centre(*mark.start), self._centre(*mark.end), self._cell
        between = _along(start, end, 0.5)
        if mark.sign is Sign.PUSH:
            return _head(between, start, end, max(cell * 0.16, 5.5), "push")
        if mark.sign is Sign.STOP:
            outside = self._scene.ground(mark.end) is Ground.OUTSIDE
            return _cross(between if outside else end, max(cell * 0.14, 5))
        gap = cell * 0.46 / math.dist(start, end)
        tail = _along(start, end, gap)
        if mark.sign is Sign.MISS:
            line = _line(tail, _along(start, end, 1 - gap / 1.5))
            return f'<g class="miss">{line}{_cross(end, cell * 0.1)}</g>'
        tip = _along(start, end, 1 - gap * (1.15 if mark.kind else 0.7))
        badge = _badge(between if mark.kind else end, mark.kind)
        arrow = _line(tail, tip) + _head(tip, start, end, 5, "")
        return f'<g class="move {mark.kind}">{arrow}{badge}</g>'

    def words(self, frame: Frame) -> tuple[str, tuple[int, int, int, int]]:
        """The title, caption and answer around the board, and the view box that holds them."""
        width = max(self.width, _LEAST_WIDTH)
        left = (self.width - width) // 2
        paragraphs = [(str(frame.caption), 15, "")]
        paragraphs.append((f"{ANSWER_SO_FAR}: {frame.answer}", 15, "bold"))
        if figures := self._figures(frame):
            paragraphs.append((figures, 12, "faint"))
        parts, y = [_text(str(frame.title), left, -12, 18, "bold")], self.height + 8
        for words, size, look in paragraphs:
            for line in _wrap(words, width / size):
                y += _LINE
                parts.append(_text(line, left, y, size, look))
        bottom = y + 10 + _LINE * len(self._legend_rows()) + _MARGIN
        box = (left - _MARGIN, -46, width + 2 * _MARGIN, bottom + 46)
        paper = '<rect class="paper" x="{}" y="{}" width="{}" height="{}"/>'.format(*box)
        return paper + "".join(parts), box

    def _figures(self, frame: Frame) -> str:
        names = self._scene.stat_names
        present = [piece for piece in frame.pieces if piece.stats and self._scene.visible(piece)]
        if not present or len(present) > 60:
            return ""
        each = (f"{p.id}:\xa0{'/'.join(map(str, p.stats.values()))}" for p in present)
        return f"{'/'.join(map(str, names.values()))} — {', '.join(each)}"

    def _legend_rows(self) -> list[list[tuple[float, Key]]]:
        rows: list[list[tuple[float, Key]]] = [[]]
        x = 0.0
        for key in self._scene.legend:
            room = 36 + 12 * _ems(str(key.meaning))
            if x + room > max(self.width, _LEAST_WIDTH):
                rows.append([])
                x = 0
            rows[-1].append((x, key))
            x += room
        return rows

    def legend_below(self, bottom: float) -> str:
        left, rows = min(0, (self.width - _LEAST_WIDTH) // 2), self._legend_rows()
        top = bottom - _MARGIN - _LINE * len(rows) + 4
        return "".join(
            f'<g transform="translate({left + x:.0f} {top + _LINE * index:g})">{swatch(key)}'
            f"{_text(str(key.meaning), 22, 13, 12, 'faint')}</g>"
            for index, row in enumerate(rows)
            for x, key in row
        )


def swatch(key: Key) -> str:
    """A legend's sample, 18 units square."""
    box = '<rect class="{}" x="2" y="2" width="14" height="14" rx="2"/>'
    spike = _spike((-22, -23), 40, 1.1)
    if key.symbol is Ground.TRAP:
        return f'{box.format("trap")}<path class="spike" d="{spike}"/>'
    if isinstance(key.symbol, Ground):
        return box.format(key.symbol)
    if isinstance(key.symbol, Role):
        return f'<g class="piece {key.symbol}">{box.format("")}</g>'
    if key.symbol is Sign.HIT:
        return f'<path class="hit" d="{_spike((-22, -23), 40, 1.5)}"/>'
    if key.symbol is Sign.PUSH:
        return _head((9, 9), (0, 0), (1, 0), 6, "push")
    if key.symbol is Sign.MOVE:
        return f'<g class="move {key.kind}">{_badge((9, 9), key.kind)}</g>'
    return _cross((9, 9), 5)


def _text(words: str, x: float, y: float, size: float, look: str, markup: str = "") -> str:
    if not words:
        return ""
    return (
        f'<text class="{look}" x="{round(x, 1):g}" y="{round(y, 1):g}" '
        f'font-size="{round(size, 1):g}">{escape(words)}{markup}</text>'
    )


def _spike(corner: Point, cell: int, scale: float = 1) -> str:
    """A triangle in a square's lower right, clear of a knight's number."""
    half = max(cell * 0.1, 3.6) * scale
    x, y = corner[0] + cell * 0.78, corner[1] + cell * 0.8
    return f"M{x:.0f} {y - half:.0f}l{half:.0f} {2 * half:.0f}h-{2 * round(half)}z"


def _along(start: Point, end: Point, part: float) -> Point:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def _line(start: Point, end: Point) -> str:
    points = "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*start, *end)
    return f'<path class="line" stroke-width="2.5" d="{points}"/>'


def _head(at: Point, start: Point, end: Point, size: float, look: str) -> str:
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return (
        f'<path class="{look}" d="M{size:.0f} 0L-{size * 0.7:.0f} {size:.0f}V-{size:.0f}z" '
        f'transform="translate({at[0]:.0f} {at[1]:.0f})rotate({angle:.0f})"/>'
    )


def _cross(at: Point, arm: float) -> str:
    side = round(2 * arm)
    strokes = (
        f"M{at[0] - side / 2:.1f} {at[1] - side / 2:.1f}l{side} {side}m0 -{side}l-{side} {side}"
    )
    halo = f'<path class="cross halo" stroke-width="7" d="{strokes}"/>'
    return f'{halo}<path class="cross" stroke-width="3.5" d="{strokes}"/>'


def _badge(at: Point, letter: str) -> str:
    circle = f'<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="7.5"/>'
    return circle + _text(letter, at[0], at[1] + 3.8, 11, "mid bold")


def _ems(words: str) -> float:
    """An estimate on the wide side, as the viewer's font is not known."""
    return sum(1 if east_asian_width(letter) in "WF" else 0.56 for letter in words)


def _fitting(words: str, room: float) -> float:
    return room / (_ems(words) * 1.12 or 1)


def _wrap(words: str, ems: float) -> Iterator[str]:
    line = ""
    for word in words.split(" "):
        if line and _ems(f"{line} {word}") > ems:
            yield line
            line = ""
        line = f"{line} {word}".lstrip()
    yield line
