"""Makes a scanned page easy to read: level, evenly lit, and with no rules, dark bands or specks."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Mask = NDArray[np.bool_]


def prepare(page: Image.Image) -> Image.Image | None:
    """A page at about 300 dots an inch, cropped to its print; None where it is blank."""
    if min(page.size) < 32:
        return None
    page = page.convert("L")
    paper = max(int(np.percentile(np.asarray(page.reduce(8)), 60)), 1)
    page = page.point(lambda grey: min(255, grey * 255 // paper))
    small = np.asarray(page.reduce(2)) < 150
    # On a page that lies on its side, the lines run down.
    (across_score, across_angle), (down_score, down_angle) = _skew(small), _skew(small.T)
    if angle := across_angle if across_score > 0.85 * down_score else -down_angle:
        page = page.rotate(angle, Image.Resampling.BILINEAR, fillcolor=255)
    grey = np.array(page)
    _invert_bands(grey)
    grey = _evenly_lit(grey)
    ink = grey < 175
    rules = _long_runs(ink, 110, axis=1) | _long_runs(ink, 62, axis=0)
    grey[_spread(_spread(rules, 2, 0), 2, 1)] = 255
    ink = grey < 175
    crowded = _window(_window(ink, 13, 0), 13, 1) > 13
    grey[~_spread(_spread(crowded & ink, 4, 0), 4, 1)] = 255
    down, across = np.flatnonzero((grey < 128).any(axis=1)), np.flatnonzero((grey < 128).any(axis=0))
    if len(down) < 10:
        return None
    # The left margin stays, so that columns line up from one page to the next.
    return Image.fromarray(grey[max(down[0] - 30, 0) : down[-1] + 30, : across[-1] + 30])


def _skew(ink: Mask) -> tuple[float, float]:
    """How sharply the ink piles up into lines at best, and the angle in degrees at which it does."""
    ys, xs = np.nonzero(ink)
    if len(ys) < 100:
        return 0, 0
    step = max(1, len(ys) // 60_000)
    ys, xs = ys[::step], xs[::step]

    def sharpness(angle: float) -> float:
        levels = np.rint(ys - xs * np.tan(np.radians(angle))).astype(int)
        return float(np.square(np.bincount(levels - levels.min()).astype(float)).sum())

    rough = max(np.arange(-6, 6.01, 0.25), key=sharpness)
    fine = float(max(np.arange(rough - 0.25, rough + 0.25, 0.025), key=sharpness))
    return sharpness(fine) / sharpness(fine + 2), fine if abs(fine) > 0.04 else 0


def _invert_bands(grey: NDArray[np.uint8]) -> None:
    """Headings are often white on a dark band."""
    dark = grey < 140
    banded = np.concatenate(([False], dark.sum(axis=1) > 0.25 * grey.shape[1], [False]))
    edges = np.flatnonzero(np.diff(banded))
    for top, bottom in zip(edges[::2], edges[1::2], strict=True):
        solid = np.flatnonzero(dark[top:bottom].mean(axis=0) > 0.9)
        if bottom - top > 32 and len(solid) > 0.15 * grey.shape[1]:
            band = grey[top:bottom, solid[0] : solid[-1] + 1]
            floor = float(np.median(band))
            band[:] = 255 - np.clip((band - floor) * 255 / (255 - floor), 0, 255)
            band[:3] = band[-3:] = 255
            grey[max(top - 4, 0) : top] = grey[bottom : bottom + 4] = 255


def _evenly_lit(grey: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Divide by the paper's own shade, which removes shadows and tinted rows."""
    page = Image.fromarray(grey)
    shade = page.reduce(4).filter(ImageFilter.MaxFilter(5)).filter(ImageFilter.MinFilter(5))
    paper = np.maximum(np.asarray(shade.resize(page.size, Image.Resampling.BILINEAR)), 100)
    return np.minimum(grey.astype(np.uint16) * 255 // paper, 255).astype(np.uint8)


def _window(values: NDArray, length: int, axis: int) -> NDArray[np.uint16]:
    """The sum over `length` pixels around each pixel. The running sum may wrap; its differences do not."""
    padding = [(0, 0), (0, 0)]
    padding[axis] = (length // 2 + 1, length - length // 2 - 1)
    sums = np.cumsum(np.pad(values, padding), axis=axis, dtype=np.uint16)
    return sums[length:] - sums[:-length] if axis == 0 else sums[:, length:] - sums[:, :-length]


def _spread(mask: Mask, reach: int, axis: int) -> Mask:
    return _window(mask, 2 * reach + 1, axis) > 0


def _long_runs(ink: Mask, length: int, axis: int) -> Mask:
    return _spread(_window(ink, length, axis) == length, length // 2, axis)
