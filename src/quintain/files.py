"""Writing a file whole or not at all."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from quintain.errors import system_error


def write_whole(path: Path, data: bytes) -> None:
    draft = None
    try:
        if path.exists() and not path.is_file():  # a device or a pipe cannot be swapped in
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".quintain-{token_hex(8)}")
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise system_error(error, path) from None
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink()
