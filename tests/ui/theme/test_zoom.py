import pytest

from common.ui.theme.look import Look


@pytest.mark.parametrize("scale", [150, 200])
def test_the_quick_zoom_of_a_picture_gives_the_same_pixels(root, scale):
    look = Look(root, scale)
    picture = look.load("backgrounds/01")
    quick, plain = look.zoomed_picture(picture), look.zoomed(picture)
    assert (quick.width(), quick.height()) == (6 * scale, 4.5 * scale)
    assert root.tk.call(quick, "data", "-format", "ppm") == root.tk.call(
        plain, "data", "-format", "ppm"
    )
