"""Messages for the player, created by code that does not know the language."""

import errno


class Message:
    """An English sentence with {named} placeholders, translated when it is shown.

    A value may be another Message. Values are filled in only once, so braces in a player's text are
    never read as placeholders.
    """

    def __init__(self, text: str, /, **values: object) -> None:
        self.text = text
        self.values = values

    def __str__(self) -> str:
        return self.text.format(**self.values)

    def __repr__(self) -> str:
        return f"<Message {str(self)!r}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.text, self.values) == (other.text, other.values)

    def __hash__(self) -> int:
        return hash(self.text)


class Plural(Message):
    """A Message whose form depends on the number `n`, which also fills the placeholder {n}."""

    def __init__(self, one: str, many: str, n: int, /, **values: object) -> None:
        super().__init__(one if n == 1 else many, n=n, **values)
        self.forms = one, many, n


class Refusal(Exception):
    """An error to show to the player, such as bad input. The message gives the cause."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def missing_file(name: str) -> Message:
    """What to say when one of the games' own files cannot be used."""
    return Message(
        "The file {name} is missing or damaged. Unpack the whole folder again.", name=name
    )


def cause_of(error: OSError) -> Message:
    """Why a file operation failed, as a clause to follow a colon."""
    if error.errno in (errno.ENOENT, errno.ENOTDIR):
        return Message("there is no such file or folder")
    if error.errno in (errno.EACCES, errno.EPERM):
        return Message("access is denied, or another program is using it")
    if error.errno == errno.EROFS:
        return Message("the disk is read-only")
    if error.errno in (errno.ENOSPC, errno.EFBIG):
        return Message("the disk is full")
    if error.errno == errno.EISDIR:
        return Message("it is a folder")
    return Message("the system reports “{error}”", error=error.strerror or error)
