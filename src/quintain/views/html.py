"""A replay, or a report with its replay, as one page that needs nothing else."""

from __future__ import annotations

import base64
import hashlib
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from quintain.problem import Problem
from quintain.scene import Frame, Role, Scene
from quintain.text import Text, language, printable
from quintain.views import palette, svg

if TYPE_CHECKING:
    from quintain.checking.report import Report

_ASSETS = Path(__file__).parent / "assets"
_WORDS = {
    "first": Text("처음으로", "First step"),
    "previous": Text("이전 단계", "Previous step"),
    "play": Text("재생", "Play"),
    "pause": Text("일시 정지", "Pause"),
    "next": Text("다음 단계", "Next step"),
    "last": Text("끝으로", "Last step"),
    "timeline": Text("단계", "Step"),
    "timeline_key": Text("▲ 대미지   × 사라짐", "▲ damage   × removal"),
    "keys": Text(
        "키보드: ← → 이동, Space 재생, Home 처음, End 끝",
        "Keys: ← → step, Space plays, Home and End jump",
    ),
    "link": Text("이 단계로 가는 링크", "Link to this step"),
    "png": Text("PNG로 저장", "Save as PNG"),
    "theme": Text("밝게/어둡게", "Light or dark"),
    "piece": Text("번호", "No."),
    "warning": Text("주의", "Warning"),
    "counterexample": Text("반례", "Counterexample"),
    "copy": Text("입력 복사", "Copy the input"),
    "copied": Text("복사했습니다", "Copied"),
    "replay": Text("규칙대로 진행한 모습", "What the rules do"),
    "source": Text("소스 코드", "Source"),
}


def replay(scene: Scene) -> str:
    return _render(title=str(scene.title), report=None, player=_player(scene, None))


def report(result: Report, problem: Problem[Any], source: str | None) -> str:
    example = result.counterexample
    scene = example and problem.scene(problem.parse(example.input), None)
    return _render(
        title=f"{problem.statement.title} · {printable(Path(result.solution).name)}",
        report=result,
        source=source and printable(source.expandtabs(4)),
        player=_player(scene, example.first_wrong_step) if example and scene else None,
    )


def _player(scene: Scene, start: int | None) -> dict[str, Any]:
    picture = svg.Picture(scene)
    frames = list(scene.frames())
    if start is None:
        start = frames[-1 if scene.ends_whole else 0].step
    return {
        "start": start,
        "width": picture.width,
        "height": picture.height,
        "style": Markup(picture.style),
        "ground": Markup(picture.ground()),
        "spikes": Markup(picture.spikes()),
        "legend": [(Markup(svg.swatch(key)), key.meaning) for key in scene.legend],
        "legend_layer": Markup(picture.legend_below(0)),
        "stat_names": list(scene.stat_names.values()),
        "roles": {key.symbol: key.meaning for key in scene.legend},
        "frames": [_step(picture, frame) for frame in frames],
    }


def _step(picture: svg.Picture, frame: Frame) -> dict[str, Any]:
    words, box = picture.words(frame)
    removes = any(piece.role is Role.LEAVING for piece in frame.pieces)
    return {
        "frame": frame,
        "pieces": Markup(picture.pieces(frame)),
        "marks": Markup(picture.marks(frame)),
        "words": Markup(words),
        "box": " ".join(map(str, box)),
        "tick": "×" if removes else "▲" if any(piece.change for piece in frame.pieces) else "",
    }


def _render(**values: object) -> str:
    templates = Environment(
        loader=FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    script = (_ASSETS / "player.js").read_text(encoding="utf-8")
    dark = palette.colours(palette.DARK).replace(".scene ", ".dark .scene ")
    return templates.get_template("page.html").render(
        language=language(),
        words=SimpleNamespace(**_WORDS),
        style=Markup((_ASSETS / "page.css").read_text(encoding="utf-8") + dark),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        **values,
    )
