"""The Windows half of tests/desktop.py, through user32."""

import ctypes
import string
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ctypes import byref, c_size_t, sizeof
from ctypes.wintypes import BOOL, DWORD, HANDLE, HWND, LONG, LPARAM, POINT, RECT, WCHAR

from tools.waiting import wait_until

_user32 = ctypes.WinDLL("user32")
_kernel32 = ctypes.WinDLL("kernel32")

_WINDOW_CLASSES = ("TkTopLevel", "#32770")  # The second is the system's own dialogs.
_GW_OWNER = 4
_WM_CLOSE, _WM_CHAR = 0x10, 0x102
_INVALIDATE_WITH_CHILDREN = 0x81
_PER_MONITOR_DPI_AWARE = -3
_SNAPSHOT_OF_PROCESSES = 2
_EXTENDED, _KEY_UP = 1, 2
_BUTTON_DOWN_AND_UP = {"left": (0x02, 0x04), "right": (0x08, 0x10)}
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.5, 1 / 30

# Without the "extended" flag these would be the keys of the number pad.
_EXTENDED_KEYS = {
    "Prior": 0x21,
    "Next": 0x22,
    "End": 0x23,
    "Home": 0x24,
    "Insert": 0x2D,
    "Delete": 0x2E,
    "Left": 0x25,
    "Up": 0x26,
    "Right": 0x27,
    "Down": 0x28,
}
_VIRTUAL_KEYS = {
    **_EXTENDED_KEYS,
    "BackSpace": 0x08,
    "Tab": 0x09,
    "Return": 0x0D,
    "Escape": 0x1B,
    "space": 0x20,
    "Shift_L": 0x10,
    "Control_L": 0x11,
    "Alt_L": 0x12,
    "Pause": 0x13,
    "Caps_Lock": 0x14,
    **{f"F{number}": 0x6F + number for number in range(1, 13)},
    **{key: ord(key.upper()) for key in string.ascii_lowercase + string.digits},
}


class _ProcessEntry(ctypes.Structure):
    _fields_ = (
        ("size", DWORD),
        ("usage", DWORD),
        ("pid", DWORD),
        ("heap", c_size_t),
        ("module", DWORD),
        ("threads", DWORD),
        ("parent", DWORD),
        ("priority", LONG),
        ("flags", DWORD),
        ("program", WCHAR * 260),
    )


def shown() -> list[int]:
    """Return the windows on the screen, from front to back."""
    windows = [w for w in _children(None) if _text("GetClassNameW", w) in _WINDOW_CLASSES]
    return [w for w in windows if not _user32.IsIconic(HWND(w))]


def focused() -> int:
    window: int = _user32.GetForegroundWindow()
    return window


def may_belong(window: int, pid: int) -> bool:
    owner = DWORD()
    _user32.GetWindowThreadProcessId(HWND(window), byref(owner))
    # A virtual environment's python.exe only starts the real one, as its child.
    return pid in (owner.value, _parent_of(owner.value))


def is_dialog(window: int) -> bool:
    return bool(_user32.GetWindow(HWND(window), _GW_OWNER))


def title(window: int) -> str:
    return _text("GetWindowTextW", window)


def client_area(window: int) -> tuple[int, int, int, int]:
    """Return the left, top, width and height on the screen."""
    corner, area = POINT(), RECT()
    with _real_pixels():
        if not _user32.GetClientRect(HWND(window), byref(area)):
            raise LookupError("The window has closed")
        _user32.ClientToScreen(HWND(window), byref(corner))
    return corner.x, corner.y, area.right, area.bottom


def focus(window: int) -> None:
    _user32.SetForegroundWindow(HWND(window))


def close(window: int) -> None:
    _user32.PostMessageW(HWND(window), _WM_CLOSE, None, None)


def click(x: int, y: int, button: str) -> None:
    with _real_pixels():
        _user32.SetCursorPos(x, y)
    for action in _BUTTON_DOWN_AND_UP[button]:
        _user32.mouse_event(action, 0, 0, 0, None)


def send_keys(down: Sequence[str], up: Sequence[str]) -> None:
    """Press some keys and then release some, by keysym."""
    strokes = [_stroke(key, 0) for key in down] + [_stroke(key, _KEY_UP) for key in up]
    for stroke in strokes:
        _user32.keybd_event(*stroke, None)


@contextmanager
def repeating(key: str) -> Iterator[None]:
    """Press `key` again and again for the block. Windows repeats only a real keyboard's keys."""
    released = threading.Event()

    def repeat() -> None:
        pause = _REPEAT_DELAY
        while not released.wait(pause):
            send_keys(down=[key], up=[])
            pause = _REPEAT_INTERVAL

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        released.set()
        thread.join()


def type_text(text: str) -> None:
    # SendInput can send characters too, but under Wine Tk then sees a false key after each.
    # Posted characters overtake keys and clicks, so those must be handled first.
    catch_up(focused())
    window = HWND(focused())
    for unit in memoryview(text.encode("utf-16-le")).cast("H"):
        _user32.PostMessageW(window, _WM_CHAR, c_size_t(unit), None)


def catch_up(window: int) -> None:
    """Wait until a window has handled its input: only then does Windows have it repainted.

    A Tk window must have a widget. It has the focus before they show, a level at a time.
    """
    is_tk = _text("GetClassNameW", window) == "TkTopLevel"
    wait_until(lambda: not is_tk or len(_children(window)) > 1, what="the window's widgets to show")
    seen = None
    while seen != (seen := _children(window)):
        _user32.RedrawWindow(HWND(window), None, None, _INVALIDATE_WITH_CHILDREN)
        wait_until(
            lambda: not any(_user32.GetUpdateRect(HWND(w), None, False) for w in _children(window)),
            what="the window to handle its input",
        )


def _children(parent: int | None) -> list[int]:
    """Return the visible windows inside `parent`, or with None the top-level ones."""
    windows = []

    @ctypes.WINFUNCTYPE(BOOL, HWND, LPARAM)  # type: ignore[untyped-decorator]
    def collect(window: int, _: int) -> bool:
        if _user32.IsWindowVisible(HWND(window)):
            windows.append(window)
        return True

    if parent is None:
        _user32.EnumWindows(collect, LPARAM())
    else:
        _user32.EnumChildWindows(HWND(parent), collect, LPARAM())
    return windows


def _stroke(key: str, flags: int) -> tuple[int, int, int]:
    """Return the virtual key, the scan code and the flags for a keysym."""
    if key not in _VIRTUAL_KEYS:
        raise ValueError(f"No such key name {key!r}")
    code = _VIRTUAL_KEYS[key]
    extended = _EXTENDED if key in _EXTENDED_KEYS else 0
    return code, _user32.MapVirtualKeyW(code, 0), flags | extended


def _text(function: str, window: int) -> str:
    buffer = ctypes.create_unicode_buffer(1024)
    getattr(_user32, function)(HWND(window), buffer, len(buffer))
    return buffer.value


def _parent_of(pid: int) -> int | None:
    snapshot = HANDLE(_kernel32.CreateToolhelp32Snapshot(_SNAPSHOT_OF_PROCESSES, 0))
    entry = _ProcessEntry(size=sizeof(_ProcessEntry))
    found = _kernel32.Process32FirstW(snapshot, byref(entry))
    while found and entry.pid != pid:
        found = _kernel32.Process32NextW(snapshot, byref(entry))
    _kernel32.CloseHandle(snapshot)
    return entry.parent if found else None


@contextmanager
def _real_pixels() -> Iterator[None]:
    """Keep Windows from scaling this thread's coordinates on a high-DPI screen."""
    previous = _user32.SetThreadDpiAwarenessContext(HANDLE(_PER_MONITOR_DPI_AWARE))
    try:
        yield
    finally:
        _user32.SetThreadDpiAwarenessContext(HANDLE(previous))
