"""Messages for the player, passed from any thread to the window."""

from collections import deque

from ..locale.message import Message


class Notices:
    """A queue of messages."""

    def __init__(self) -> None:
        self._waiting: deque[Message] = deque()
        self._told: set[Message] = set()

    def tell(self, message: Message) -> None:
        self._waiting.append(message)

    def tell_once(self, message: Message) -> None:
        """Queue a message only the first time, for a problem that every save would find again."""
        if message not in self._told:
            self._told.add(message)
            self.tell(message)

    def take(self) -> list[Message]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]


def too_large(file: str, megabytes: int) -> Message:
    return Message("{file} is larger than {limit} MB and was not read.", file=file, limit=megabytes)


def kept_as(problem: Message, name: str) -> Message:
    return Message("{problem} The old file is kept as {name}.", problem=problem, name=name)


def cannot_read(file: str, cause: Message) -> Message:
    return Message("Cannot read {file}: {cause}.", file=file, cause=cause)
