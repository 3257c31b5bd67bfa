"""Messages over a socket, each preceded by its length."""

import select
import socket
from collections.abc import Callable


class Oversized(Exception):
    """The other side announced a message longer than the limit."""


class Channel:
    """`waiting(is_sending)` is called before each wait, and may raise to end it."""

    def __init__(
        self,
        link: socket.socket,
        limit: int = 2**32,
        waiting: Callable[[bool], None] = lambda _: None,
    ) -> None:
        self.link, self._limit, self._waiting = link, limit, waiting
        self._buffer = bytearray()

    def send(self, payload: bytes) -> None:
        unsent = memoryview(len(payload).to_bytes(4) + payload)
        while unsent:
            try:
                unsent = unsent[self.link.send(unsent) :]
            except TimeoutError:
                pass
            except ConnectionError:
                raise EOFError from None
            if unsent:
                self._waiting(True)

    def receive(self) -> bytes:
        size = int.from_bytes(self._take(4))
        if size > self._limit:
            raise Oversized
        return self._take(size)

    def has_mail(self) -> bool:
        return bool(select.select([self.link], [], [], 0)[0])

    def _take(self, size: int) -> bytes:
        while len(self._buffer) < size:
            self._waiting(False)
            try:
                chunk = self.link.recv(1 << 16)
            except TimeoutError:
                continue
            except ConnectionError:
                chunk = b""
            if not chunk:
                raise EOFError
            self._buffer += chunk
        taken = bytes(self._buffer[:size])
        del self._buffer[:size]
        return taken
