"""Reading zips in place, within limits, from any number of forked processes."""

import io
import os
import re
import shutil
import stat
import struct
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import IO, TypeAlias
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ngramgrade.intake import limits
from ngramgrade.intake.nodes import DiskNode, Node, kind_of
from ngramgrade.intake.records import Address, Unreadable

Tree: TypeAlias = "dict[str, Tree | ZipInfo]"

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_INDEX_BYTES_AN_ENTRY = 256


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


class Archive:
    def __init__(self, file: IO[bytes], path: Path, most_entries: int) -> None:
        self.path = path
        too_many = f"{path.name} holds more than {most_entries:,} files and folders"
        source = _PrivateOffset(file, most_entries * _INDEX_BYTES_AN_ENTRY, too_many)
        with _reporting_damage(path.name):
            self.zip = ZipFile(source)
        self.tree: Tree = {}
        self.escaping: list[str] = []
        self.entries = 0
        for member in self.zip.infolist():
            self._add(member)
            if self.entries > most_entries:
                raise Unreadable(too_many)

    def _add(self, member: ZipInfo) -> None:
        name = member.orig_filename
        if not member.flag_bits & _UTF8_NAME:  # macOS writes UTF-8 without saying so.
            name = name.encode("cp437").decode("utf-8", "surrogateescape")
        name = name.replace("\\", "/")
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if parts and (".." in parts or re.match(r"/|[A-Za-z]:/", name)):
            self.escaping.append(name)
            parts = parts[: parts.index("..")] if ".." in parts else []
            name += "/"  # Keep the folder that it starts in, so that its owner is still found.
        is_folder = name.endswith("/") or stat.S_ISDIR(member.external_attr >> 16)
        folder = self.tree
        for part in parts if is_folder else parts[:-1]:
            below = folder.get(part)
            if not isinstance(below, dict):
                below = folder[part] = {}
                self.entries += 1
            folder = below
        if parts and not is_folder and not isinstance(folder.get(parts[-1]), dict):
            folder[parts[-1]] = member
            self.entries += 1

    def node(self, inside: tuple[str, ...] = ()) -> Node:
        item: Tree | ZipInfo = self.tree
        for part in inside:
            if not isinstance(item, dict) or part not in item:
                raise FileNotFoundError(f"{self.path} changed while it was being graded")
            item = item[part]
        return _ZipNode(self, inside, item)


class _ZipNode(Node):
    def __init__(self, archive: Archive, inside: tuple[str, ...], item: "Tree | ZipInfo") -> None:
        self._archive, self._inside, self._item = archive, inside, item
        self.name = inside[-1] if inside else archive.path.stem
        self.address = Address(archive.path, inside)
        self.kind, self.size = "folder", 0
        if isinstance(item, ZipInfo):
            self.kind = kind_of(stat.S_IFMT(item.external_attr >> 16 & 0xFFFF) or stat.S_IFREG)
            self.size = item.file_size

    def children(self) -> Iterator[Node]:
        if isinstance(self._item, dict):
            for name, item in self._item.items():
                yield _ZipNode(self._archive, (*self._inside, name), item)

    def escaping_names(self) -> list[str]:
        prefix = "".join(f"{part}/" for part in self._inside)
        return [name for name in self._archive.escaping if name.startswith(prefix)]

    @contextmanager
    def _open(self) -> Iterator[IO[bytes]]:
        assert isinstance(self._item, ZipInfo)
        where = f"{self.name} in {self._archive.path.name}"
        if self._item.flag_bits & _ENCRYPTED:
            raise Unreadable(f"{where} is protected by a password")
        # zipfile cannot bound the memory that the other methods take.
        if self._item.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Unreadable(f"{where} uses an unusual compression method; zip it with Deflate")
        with _reporting_damage(where), self._archive.zip.open(self._item) as stream:
            yield stream


def open_upload(node: Node) -> Archive:
    """Open a student's zip, refusing one that is too large."""
    with node.open() as stream:
        if isinstance(node, DiskNode):
            archive = Archive(stream, Path(node.name), limits.ENTRIES)
        else:  # Seeking in a compressed member would unpack it again each time.
            with tempfile.TemporaryFile() as copy:
                shutil.copyfileobj(stream, copy)
                copy.flush()
                archive = Archive(copy, Path(node.name), limits.ENTRIES)
    if sum(member.file_size for member in archive.zip.infolist()) > limits.UNPACKED_BYTES:
        most = limits.megabytes(limits.UNPACKED_BYTES)
        raise Unreadable(f"{node.name} unpacks to more than {most}")
    return archive


def locate(address: Address) -> Node:
    if address.inside is None:
        return DiskNode(address.path)
    status = address.path.stat()
    return _class_zip(address.path, (status.st_mtime_ns, status.st_size)).node(address.inside)


@lru_cache(maxsize=1)
def _class_zip(path: Path, _version: tuple[int, int]) -> Archive:
    """The index is parsed once, and forked workers inherit it."""
    with path.open("rb") as file:
        return Archive(file, path, limits.DOWNLOAD_ENTRIES)
