"""The size limits and the errors that all the file formats share."""

from ...locale.message import Message, Refusal

MAX_BYTES = 200 * 2**20
MAX_SECONDS = 30 * 60


def damaged() -> Refusal:
    return Refusal(Message("the file is damaged"))


def cut_short() -> Refusal:
    return Refusal(Message("the file is incomplete"))


def no_sound() -> Refusal:
    return Refusal(Message("there is no sound in the file"))


def check_whole(present: int, promised: int) -> None:
    """Refuse a file that lacks more than a tenth of the bytes that its header promises.

    Many programs write sizes that are a little out, and their files play well.
    """
    if present < 0.9 * promised:
        raise cut_short()


def check_convertible(size: int = 0, seconds: float = 0) -> None:
    """Refuse a tune that is too big to convert or synthesise."""
    if size > MAX_BYTES:
        raise Refusal(Message("the file is larger than {size} MB", size=MAX_BYTES // 2**20))
    if seconds > MAX_SECONDS:
        raise Refusal(Message("it is longer than {time} minutes", time=MAX_SECONDS // 60))
