"""Redraws everything in images/sprites, images/icons and images/trail."""

from PIL import Image

from .. import PROJECT
from . import controls, faces, fox, foxhunt, leap, lines, stages, trail

_IMAGES = PROJECT / "images"
_SCALES = (100, 150, 200, 300)
_ICON_SIZES = (16, 32, 48, 64, 96, 128, 192)
_SHEETS = (
    ("lines", lines.CELL, lines.sheet),
    ("marks", lines.CELL, lines.marks),
    ("foxhunt", foxhunt.CELL, foxhunt.sheet),
    ("foxhunt-medium", 40, foxhunt.sheet),  # for the larger cells of smaller boards
    ("foxhunt-large", 52, foxhunt.sheet),
    ("music", controls.BUTTON, controls.buttons),
    ("notice", controls.SIGN, controls.signs),
    ("leap", leap.FRAME, leap.sheet),
    ("trail", trail.STOP, trail.stops),
)
# These lose nothing visible with 256 colours, and their files are a third of the size.
_PALETTE_SHEETS = (
    ("medals", stages.STONE, stages.stones),
    ("prizes", 2 * stages.STONE, stages.prizes),
    ("miniatures", stages.PREVIEW_CELL, stages.small_chips),
)
_ICONS = (("foxhunt", fox.head), ("lines", lines.icon))


def main() -> None:
    """Draw each sheet at each display scale, and each icon at each size."""
    for name, cell, draw_cells in _SHEETS:
        for scale in _SCALES:
            _save(_joined(draw_cells(cell * scale // 100)), f"sprites/{name}-{scale}.png")
    for scale in _SCALES:
        for name, cell, draw_cells in _PALETTE_SHEETS:
            sheet = _joined(draw_cells(cell * scale // 100))
            _save(sheet.quantize(), f"sprites/{name}-{scale}.png")
        _save(faces.sheet(scale), f"sprites/faces-{scale}.png")
        _save(trail.forest(scale), f"trail/map-{scale}.png")
        _save(stages.landscape(scale), f"sprites/map-{scale}.png")
    for name, draw_icon in _ICONS:
        for size in _ICON_SIZES:
            _save(draw_icon(size), f"icons/{name}-{size}.png")


def _joined(rows: list[list[Image.Image]]) -> Image.Image:
    side = rows[0][0].width
    sheet = Image.new("RGBA", (side * len(rows[0]), side * len(rows)))
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            sheet.paste(cell, (x * side, y * side))
    return sheet


def _save(picture: Image.Image, name: str) -> None:
    path = _IMAGES / name
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, optimize=True)
    print(f"{name:24} {path.stat().st_size:6} bytes")


if __name__ == "__main__":
    main()
