"""Write a file all at once or not at all."""

import errno
import os
import shutil
from pathlib import Path

from nonogram.errors import FormatError
from nonogram.wording import cause_of


def save(path: str | os.PathLike[str], data: bytes) -> None:
    """Replace the file's content, keeping its permissions and any symbolic link to it."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # A pipe or a device must not be replaced.
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise FormatError(f"cannot be written: {cause_of(error)}", name=os.fspath(path)) from error


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    partial = target.with_name(f".nonogram-{os.urandom(6).hex()}.part")
    try:
        with partial.open("xb") as file:
            if target.exists():
                shutil.copymode(target, partial)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
