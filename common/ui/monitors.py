"""The monitors and their work areas. Tk sees only the first, or on X11 all of them as one."""

import contextlib
import sys
import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

from . import x11
from .display import desktop_scale

Point = tuple[int, int]
Size = tuple[int, int]

# What the borders and the title bar add to a window at 96 DPI; on Windows, the menu bar too.
_FRAME = (16, 52 if sys.platform == "win32" else 32)
# A Mac's menu bar and Dock are taken to be of their usual sizes.
_MAC_MENU_BAR, _MAC_DOCK = 38, 60
_MOST_MAC_MONITORS = 16
_KEEP_ORDER_AND_FOCUS = 0x14  # SetWindowPos's flags


class Area(NamedTuple):
    """A rectangle of the desktop."""

    left: int
    top: int
    width: int
    height: int

    @property
    def centre(self) -> Point:
        return self.left + self.width // 2, self.top + self.height // 2

    def distance_to(self, point: Point) -> int:
        """0 for a point inside."""
        x, y = point[0] - self.left, point[1] - self.top
        return max(0, -x, x - self.width + 1) + max(0, -y, y - self.height + 1)

    def within(self, other: "Area") -> "Area":
        """The part of this area that is inside the other; or all of it, if they do not meet."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right = min(self.left + self.width, other.left + other.width)
        bottom = min(self.top + self.height, other.top + other.height)
        return (
            Area(left, top, right - left, bottom - top) if left < right and top < bottom else self
        )


class Monitor(NamedTuple):
    """A monitor's whole area, the part that the task bar leaves, and a window frame's size."""

    whole: Area
    work: Area
    frame: Size

    def fits(self, size: Size) -> bool:
        return min(self._spare_room(size)) >= 0

    def is_filled_by(self, size: Size) -> bool:
        return max(self._spare_room(size)) < self.frame[1]

    def corner_near(self, corner: Point, size: Size) -> Point:
        """The nearest corner from which a window of this size is wholly in view."""
        (across, down), (left, top, _, _) = self._spare_room(size), self.work
        return max(left, min(corner[0], left + across)), max(top, min(corner[1], top + down))

    def corner_around(self, centre: Point, size: Size) -> Point:
        """The corner for a window that should have its middle here, and be wholly in view."""
        width, height = size[0] + self.frame[0], size[1] + self.frame[1]
        return self.corner_near((centre[0] - width // 2, centre[1] - height // 2), size)

    def _spare_room(self, size: Size) -> Size:
        return self.work.width - size[0] - self.frame[0], self.work.height - size[1] - self.frame[1]


def all_monitors(root: tk.Tk) -> list[Monitor]:
    """The monitors as they are now. There is always at least one."""
    across, down = (side * desktop_scale(root) // 100 for side in _FRAME)
    return [Monitor(whole, work, (across, down)) for whole, work in _areas(root)]


def nearest(monitors: list[Monitor], point: Point) -> Monitor:
    return min(monitors, key=lambda monitor: monitor.whole.distance_to(point))


def centre_of(window: tk.Misc) -> Point:
    """The middle of a window. One that is not shown yet will open where the pointer is."""
    if not window.winfo_viewable():
        return window.winfo_pointerxy()
    corner = window.winfo_rootx(), window.winfo_rooty()
    return Area(*corner, window.winfo_width(), window.winfo_height()).centre


def watch_monitors(root: tk.Tk, changed: Callable[[], None]) -> None:
    """Call `changed` whenever the monitors may have changed, for as long as the window exists."""
    if sys.platform != "win32" and root.tk.call("tk", "windowingsystem") == "x11":
        with contextlib.suppress(ImportError, OSError):
            watching = contextlib.ExitStack()
            descriptor, discard_events = watching.enter_context(x11.desktop_events())

            def destroyed(event: "tk.Event[tk.Misc]") -> None:
                if event.widget is root:
                    watching.close()

            def readable(*_details: object) -> None:
                discard_events()
                changed()

            root.tk.createfilehandler(descriptor, tk.READABLE, readable)
            watching.callback(root.tk.deletefilehandler, descriptor)
            root.bind("<Destroy>", destroyed, add=True)
    else:  # Tk has no event for it, but the system then repaints the window.
        root.bind("<Expose>", lambda _event: changed(), add=True)


def cover(root: tk.Tk, area: Area) -> None:
    """Windows' Tk always goes full screen on the first monitor. Move the window to this area."""
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        frame = c_void_p(int(root.wm_frame(), 16))
        windll.user32.SetWindowPos(frame, None, *area, _KEEP_ORDER_AND_FOCUS)


def is_dragging() -> bool:
    """Whether Windows may be moving a window, in which case it would undo any change of size."""
    if sys.platform == "win32":
        from ctypes import windll

        return any(windll.user32.GetAsyncKeyState(button) & 0x8000 for button in (1, 2))
    return False


def _areas(root: tk.Misc) -> list[tuple[Area, Area]]:
    """Each monitor's whole area and work area."""
    screen = Area(0, 0, root.winfo_screenwidth(), root.winfo_screenheight())
    if sys.platform == "win32":
        return _windows_areas() or [(screen, screen)]
    if root.tk.call("tk", "windowingsystem") == "aqua":
        bars = _MAC_MENU_BAR + _MAC_DOCK
        return [
            (whole, whole._replace(top=whole.top + _MAC_MENU_BAR, height=whole.height - bars))
            for whole in _mac_areas() or [screen]
        ]
    monitors, desktop = x11.monitor_areas()
    wholes = [Area(*monitor) for monitor in monitors] or [screen]
    return [(whole, whole.within(Area(*desktop or whole))) for whole in wholes]


if sys.platform == "win32":

    def _windows_areas() -> list[tuple[Area, Area]]:
        from ctypes import WINFUNCTYPE, c_int, c_long, c_void_p, windll

        areas = []

        def add(monitor: int, *_details: object) -> bool:
            info = (c_long * 10)(40)  # MONITORINFO: its size in bytes, two rectangles and flags
            if windll.user32.GetMonitorInfoW(c_void_p(monitor), info):
                whole, work = (Area(x, y, r - x, b - y) for x, y, r, b in (info[1:5], info[5:9]))
                areas.append((whole, work))
            return True

        windll.user32.EnumDisplayMonitors(
            None, None, WINFUNCTYPE(c_int, *[c_void_p] * 4)(add), None
        )
        return areas


def _mac_areas() -> list[Area]:
    with contextlib.suppress(ImportError, OSError):
        from ctypes import CDLL, Structure, byref, c_double, c_uint32

        class Rectangle(Structure):
            _fields_ = tuple((name, c_double) for name in Area._fields)

        graphics = CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
        graphics.CGDisplayBounds.restype = Rectangle
        displays, count = (c_uint32 * _MOST_MAC_MONITORS)(), c_uint32()
        graphics.CGGetActiveDisplayList(_MOST_MAC_MONITORS, displays, byref(count))
        boxes = map(graphics.CGDisplayBounds, displays[: count.value])
        return [Area(*(round(getattr(box, name)) for name in Area._fields)) for box in boxes]
    return []
