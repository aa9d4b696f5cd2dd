"""What a source does that a judge might not like: its files, its Java class."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PureWindowsPath

from quintain.running.languages import Family
from quintain.running.source import Source, SourceLine
from quintain.text import Text, printable

_WRITERS = r"ofstream|FileWriter|FileOutputStream|PrintWriter|PrintStream|writeFile(?:Sync)?"
_OPENERS = (
    r"\b(?:open|f(?:re)?open(?:_s)?|i?fstream|File|FileReader|FileInputStream|Path|Paths\.get|"
    rf"Path\.of|readFile(?:Sync)?|createReadStream|{_WRITERS})\b(?:\s+\w+)?\s*[({{]"
)
_DATA_FILE = re.compile(r"[^\n]+\.(txt|in|inp|input|dat|out|ans)", re.IGNORECASE)
_OUTPUT_FILE = re.compile(r"(^|/)out(put)?[^/]*$|\.(out|ans)$", re.IGNORECASE)
_WRITE_MODE = re.compile(r"""\s*,\s*(mode\s*=\s*)?["'][wa][bt+]*["']|\)\.write_text""")


@dataclass(frozen=True)
class Notice:
    """A warning: worth telling, but no failure."""

    id: str
    message: Text
    line: SourceLine | None = None


@dataclass(frozen=True)
class OpenedFile:
    name: str
    written: bool
    line: SourceLine

    @property
    def is_plain(self) -> bool:
        """Whether it lies inside the folder that the program runs in, on any system."""
        path = PureWindowsPath(self.name)
        odd = re.search(r'[\0-\x1f<>:"|?*]|[^/\\]{81}', self.name)
        return bool(path.parts) and not (path.anchor or ".." in path.parts or odd)


def opened_files(source: Source) -> Iterator[OpenedFile]:
    """Names given to a call that opens files, and others that look like data files."""
    if not re.search(_OPENERS, source.code):
        return
    for literal in source.strings:
        name = literal[0][1:-1].replace("\\\\", "\\")
        before = source.code[max(0, literal.start() - 80) : literal.start()]
        if before.rstrip().endswith("+"):  # as in: folder + "/input.txt"
            name = name.lstrip("/\\")
        opener = re.search(rf"{_OPENERS}\s*(&\w+\s*,\s*)?r?$", before)
        whole = source.code[literal.end() :].lstrip()[:1] in (",", ")", "}")
        if name.startswith("/dev/") or not (_DATA_FILE.fullmatch(name) or (opener and whole)):
            continue
        written = (
            _WRITE_MODE.match(source.text, literal.end())
            or re.search(rf"({_WRITERS})\b[^;\n\"]*$", before)
            or _OUTPUT_FILE.search(name)
        )
        yield OpenedFile(name, bool(written), source.line_at(literal.start()))


@dataclass(frozen=True)
class JavaShape:
    file_stem: str  # javac insists on the public class's name
    main: str  # the class to start, with its package
    package: SourceLine | None
    misnamed_main: SourceLine | None


def java_shape(source: Source) -> JavaShape:
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", source.code)
    public, mains = None, {}
    enclosing: list[re.Match[str] | None] = []
    declared = None
    for part in re.finditer(
        r"(?P<public>\bpublic\s+(?:\w+\s+)*?)?(?<![.\w])(?:class|interface|enum|record)\s+"
        r"(?P<name>[\w$]+)(?=\s*[{<(]|\s+(?:extends|implements|permits)\b)"
        r"|(?P<main>\bvoid\s+main\s*\()|[{}]",
        source.code,
    ):
        if part["name"]:
            declared = part
            if part["public"] and not enclosing:
                public = part["name"]
        elif part["main"]:
            if classes := list(filter(None, enclosing)):
                mains["$".join(each["name"] for each in classes)] = classes[-1].start("name")
        elif part[0] == "{":
            enclosing.append(declared)
            declared = None
        elif enclosing:
            enclosing.pop()
    main = next(name for name in ("Main", public, *mains, "Main") if name in (mains or ["Main"]))
    return JavaShape(
        file_stem=public or str(main).split("$")[0],
        main=f"{package[1]}.{main}" if package else str(main),
        package=source.line_at(package.start()) if package else None,
        misnamed_main=source.line_at(mains[main]) if main and main != "Main" else None,
    )


_PACKAGE = Text(
    "package 줄이 있으면 실행하지 못하는 채점기가 있습니다. 제출할 때는 지우세요.",
    "Some judges cannot run a program with a package line. Remove it when you submit.",
)
_CLASS_NAME = Text(
    "많은 채점기가 Main 클래스에서 시작합니다. 제출할 때는 클래스 이름을 확인하세요.",
    "Many judges start the class Main. Check the class's name when you submit.",
)
_READS = Text(
    "{name} 파일을 읽는 코드가 있습니다. 여기서는 그 파일에도 입력을 넣어 주지만, "
    "채점기는 보통 표준 입력만 줍니다.",
    "The program can read {name}. Here that file holds the input too, "
    "but most judges give standard input alone.",
)
_WRITES = Text(
    "{name} 파일에 쓰는 코드가 있습니다. 채점기는 보통 표준 출력만 봅니다.",
    "The program can write {name}. Most judges look at standard output alone.",
)
_ELSEWHERE = Text(
    "{name} 파일은 실행 폴더 밖에 있어서 Quintain도 채점기도 쓰지 않습니다. "
    "표준 입출력이나 input.txt를 쓰세요.",
    "{name} lies outside the folder of the run, so neither Quintain nor a judge uses it. "
    "Use standard input and output, or input.txt.",
)


def notices(source: Source) -> Iterator[Notice]:
    if source.family is Family.JAVA:
        shape = java_shape(source)
        if shape.package:
            yield Notice("java-package", _PACKAGE, shape.package)
        if shape.misnamed_main:
            yield Notice("java-class-name", _CLASS_NAME, shape.misnamed_main)
    for file in {file.name: file for file in opened_files(source)}.values():
        id_, message = ("writes-file", _WRITES) if file.written else ("reads-file", _READS)
        message = message if file.is_plain else _ELSEWHERE
        yield Notice(id_, message.format(name=printable(file.name)), file.line)
