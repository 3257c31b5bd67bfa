"""zipfile, made safe to share between forked processes and to point at damaged files."""

import io
import os
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ngramgrade.intake.records import Unreadable

_ENCRYPTED = 0x1
_INDEX_BYTES_AN_ENTRY = 256
_END_RECORD, _END_RECORD_WITHIN = b"PK\x05\x06", 22 + 2**16


class _SeekBeforeStart(OSError):
    """zipfile expects an OSError for this, but it means a damaged zip, not a damaged disk."""


_DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, ValueError, NotImplementedError)


class _PrivateOffset(io.RawIOBase):
    """A file whose position is kept in this process's memory, so that a fork cannot move it."""

    def __init__(self, file: IO[bytes], largest_read: int, too_large: str) -> None:
        self._descriptor = os.dup(file.fileno())
        self._size = os.fstat(self._descriptor).st_size
        self._position = 0
        self._largest_read, self._too_large = largest_read, too_large

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        position = offset + (0, self._position, self._size)[whence]
        if position < 0:
            raise _SeekBeforeStart
        self._position = position
        return position

    def read(self, size: int = -1) -> bytes:
        left = max(0, self._size - self._position)
        size = left if size < 0 else min(size, left)
        # zipfile reads the whole index at once, so this stops a huge one before it is parsed.
        if size > self._largest_read:
            raise Unreadable(self._too_large)
        data = os.pread(self._descriptor, size, self._position) if size else b""
        self._position += len(data)
        return data

    def close(self) -> None:
        if not self.closed:
            os.close(self._descriptor)
        super().close()


@contextmanager
def _reporting_damage(name: str) -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, _SeekBeforeStart) as error:
        if isinstance(error.__context__, OSError) and error.__context__.errno:
            raise error.__context__ from None  # zipfile calls a failing disk a bad zip.
        raise Unreadable(f"{name} is corrupt, or not a zip archive ({error})") from error


def too_many_entries(name: str, most: int) -> str:
    return f"{name} holds more than {most:,} files and folders"


def open_zip(file: IO[bytes], name: str, most_entries: int) -> ZipFile:
    """The zip stays readable after `file` is closed."""
    largest_index = most_entries * _INDEX_BYTES_AN_ENTRY
    source = _PrivateOffset(file, largest_index, too_many_entries(name, most_entries))
    with _reporting_damage(name):
        archive = ZipFile(source)
        # zipfile stops quietly at some damage to the index, and the files after it go missing.
        file.seek(max(0, source.seek(0, os.SEEK_END) - _END_RECORD_WITHIN))
        (promised,) = struct.unpack_from("<6xH", file.read().rpartition(_END_RECORD)[2])
        if promised not in (len(archive.infolist()) % 2**16, 0xFFFF):
            raise BadZipFile("its index is incomplete")
    return archive


@contextmanager
def open_member(archive: ZipFile, member: ZipInfo, where: str) -> Iterator[IO[bytes]]:
    if member.flag_bits & _ENCRYPTED:
        raise Unreadable(f"{where} is protected by a password")
    # zipfile cannot bound the memory that the other methods take.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Unreadable(f"{where} uses an unusual compression method; zip it with Deflate")
    with _reporting_damage(where), archive.open(member) as stream:
        yield stream
