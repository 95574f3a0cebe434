"""The classic Windows look, as a ttk theme made of small images."""

import tkinter as tk
from tkinter import ttk
from typing import Any

from . import glyphs
from .look import (
    BLACK,
    ETCHED,
    FACE,
    LIGHT,
    PRESSED,
    RAISED,
    SELECTION,
    SHADOW,
    SUNKEN,
    WHITE,
    WINDOW,
    Bevel,
    Look,
    paint,
)

Settings = dict[str, dict[str, Any]]
Layout = list[tuple[str, dict[str, Any]]]

# ttk repeats an image's middle to fill a widget, which is slow if the middle is small.
_TILE = 64
_LOCKED = "#303030"  # the text of a setting that is in force but cannot be changed
_BUTTON_INSIDE = ("Button.focus", "Button.padding", "Button.label")


def use_theme(look: Look, for_dialogs: bool = False) -> None:
    """Call before making ttk widgets. What only dialogs have is left out until one opens."""
    style, name = ttk.Style(look.root), f"classic{look.scale}"
    if name not in style.theme_names():
        parts = _base(look) | _buttons(look) | _fields(look) | _tick(look, "Checkbutton")
        style.theme_create(name, parent="alt", settings=parts)  # type: ignore[arg-type]
    if style.theme_use() != name:
        style.theme_use(name)
        for field in ("TEntry", "TSpinbox"):  # these take no font from a theme
            look.root.option_add(f"*{field}.font", look.font())
    if for_dialogs and "Tab.edge" not in style.element_names():
        parts = _tabs(look) | _bars(look) | _tick(look, "Radiobutton")
        style.theme_settings(name, parts)  # type: ignore[arg-type]


def _nest(*elements: str) -> Layout:
    """Each element inside the one before it."""
    inside = {"children": _nest(*elements[1:])} if elements[1:] else {}
    return [(elements[0], {"sticky": "nsew", **inside})]


def _images(
    look: Look, usual: tk.PhotoImage, states: dict[str, tk.PhotoImage], **options: object
) -> dict[str, Any]:
    look.theme_images += [usual, *states.values()]
    by_state = [(*state.split(), image) for state, image in states.items()]
    return {"element create": ("image", usual, *by_state, options)}


def _border(
    look: Look, fill: str, bevel: Bevel, states: dict[str, tuple[str, Bevel]], **options: object
) -> dict[str, Any]:
    """An element that stretches to any size."""
    edge, side = look.line * len(bevel), look.px(_TILE)
    return _images(
        look,
        look.plate(side, side, fill, bevel),
        {state: look.plate(side, side, *plate) for state, plate in states.items()},
        **{"border": 3 * look.line, "padding": edge, "width": 2 * edge, "height": 2 * edge}
        | options,
    )


def _base(look: Look) -> Settings:
    """Every colour is set, so that no system's dark mode shows through."""
    return {
        ".": {
            "configure": {
                "background": FACE,
                "foreground": BLACK,
                "font": look.font(),
                "focuscolor": BLACK,
                "selectbackground": SELECTION,
                "selectforeground": WHITE,
                "selectborderwidth": 0,
                "insertcolor": BLACK,
                "insertwidth": look.line,
                "troughcolor": LIGHT,
            },
            "map": {"foreground": [("disabled", SHADOW)], "embossed": [("disabled", 1)]},
        },
        "Labelframe.border": _border(look, FACE, ETCHED, {}),
        "TLabelframe": {
            "configure": {"labelmargins": (look.px(7), 0), "borderwidth": 2 * look.line},
        },
        "TLabelframe.Label": {
            "layout": _nest("Label.fill", "Label.padding", "Label.text"),
            "configure": {"padding": (look.px(2), 0)},
        },
        "Status.edge": _border(look, FACE, SUNKEN[:1], {}),
        "Status.TFrame": {"layout": _nest("Status.edge")},
    }


def _buttons(look: Look) -> Settings:
    chosen = (FACE, ((BLACK, BLACK), *RAISED))
    states = {"pressed": (FACE, PRESSED), "focus": chosen, "alternate": chosen}
    return {
        "Button.border": _border(look, FACE, RAISED, states, padding=look.px(4)),
        "TButton": {
            "layout": _nest("Button.border", *_BUTTON_INSIDE),
            "configure": {"anchor": "center", "padding": (look.px(6), 0), "width": 0},
        },
        "Caption.TButton": {
            "layout": _nest(*_BUTTON_INSIDE),
            "configure": {"foreground": SELECTION, "padding": look.line},
            "map": {"foreground": [("disabled", SHADOW), ("active", "#0000ff")]},
        },
    }


def _tabs(look: Look) -> Settings:
    return {
        "Tab.edge": _border(look, FACE, RAISED, {"selected": (LIGHT, SUNKEN)}, padding=look.px(4)),
        "Tab.TRadiobutton": {
            "layout": _nest("Tab.edge", *_BUTTON_INSIDE),
            "configure": {"anchor": "center", "padding": (look.px(6), 0)},
        },
    }


def _tick(look: Look, kind: str) -> Settings:
    glyph = glyphs.checkbox if kind == "Checkbutton" else glyphs.radio
    states = {
        "disabled selected": glyph(look, FACE, BLACK),
        "disabled": glyph(look, FACE, None),
        "selected": glyph(look, WHITE, BLACK),
    }
    indicator = (f"{kind}.indicator", {"side": "left", "sticky": ""})
    label = {"side": "left", "sticky": "", "children": _nest(*_BUTTON_INSIDE[1:])}
    return {
        indicator[0]: _images(look, glyph(look, WHITE, None), states, sticky="w"),
        # Not sticky: ttk would repeat it for each row of pixels.
        f"{kind}.gap": _images(look, look.plate(look.px(4), 1, FACE), {}, sticky=""),
        f"Bare.T{kind}": {"layout": [indicator]},
        f"T{kind}": {
            "layout": [indicator, (f"{kind}.gap", {"side": "left"}), ("Button.focus", label)],
            "configure": {"padding": (look.line, 0)},
            # A locked option must still be read, and those that are on stand out.
            "map": {
                "foreground": [("disabled", "selected", _LOCKED), ("disabled", "#606060")],
                "embossed": [("disabled", 0)],
            },
        },
    }


def _fields(look: Look) -> Settings:
    field = _border(look, WHITE, SUNKEN, {"disabled": (FACE, SUNKEN)})
    text = {"padding": (look.px(2), look.px(2)), "fieldbackground": WHITE}
    arrows = [("Spinbox.uparrow", {"side": "top"}), ("Spinbox.downarrow", {"side": "bottom"})]
    spinbox = [
        ("null", {"side": "right", "sticky": "ns", "children": arrows}),
        *_nest("Spinbox.padding", "Spinbox.textarea"),
    ]
    line_height = look.font().metrics("linespace")
    size = look.px(15), (line_height + 2 * look.px(2) + 1) // 2
    return {
        "field": field,
        "TEntry": {"configure": text},
        "TSpinbox": {
            "configure": text,
            "map": {"foreground": [("disabled", _LOCKED)]},
            "layout": [("Spinbox.field", {"children": spinbox})],
        },
        "Spinbox.uparrow": _arrow(look, size, "up"),
        "Spinbox.downarrow": _arrow(look, size, "down"),
        "Treeheading.border": _border(look, FACE, RAISED, {}),
        "Treeview": {
            "layout": _nest("Treeview.field", "Treeview.treearea"),
            "configure": {"background": WHITE, "rowheight": line_height + look.px(2)},
        },
        "Heading": {"configure": {"font": look.font(), "padding": (look.px(2), 0)}},
    }


def _arrow(look: Look, size: tuple[int, int], direction: str) -> dict[str, Any]:
    states = {
        "disabled": glyphs.arrow(look, size, WINDOW, direction, SHADOW),
        "pressed": glyphs.arrow(look, size, ((SHADOW, SHADOW),), direction),
    }
    return _images(look, glyphs.arrow(look, size, WINDOW, direction), states, sticky="")


def _bars(look: Look) -> Settings:
    """Sliders and scroll bars."""
    height, side = look.px(21), look.px(16)
    groove = look.plate(_TILE, height, FACE)
    top = height // 2 - 2 * look.line
    paint(groove, look.edges((0, top, _TILE, top + 4 * look.line), SUNKEN))
    knobs = [look.plate(look.px(11), height, fill, RAISED) for fill in (FACE, WHITE)]
    slider = [("Horizontal.Scale.slider", {"side": "left", "sticky": ""})]
    return {
        "Horizontal.Scale.trough": _images(
            look, groove, {}, border=(2 * look.line, 0), padding=0, sticky="ew"
        ),
        "Horizontal.Scale.slider": _images(look, knobs[0], {"focus": knobs[1]}),
        "Horizontal.TScale": {"layout": [("Horizontal.Scale.trough", {"children": slider})]},
        "Scrollbar.thumb": _border(look, FACE, WINDOW, {}, width=side, height=side),
        "TScrollbar": {"configure": {"troughborderwidth": 0, "troughrelief": "flat"}},
        **{
            f"Scrollbar.{direction}arrow": _arrow(look, (side, side), direction)
            for direction in ("up", "down", "left", "right")
        },
    }
