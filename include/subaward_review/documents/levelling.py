"""The turn, tilt and perspective of a scanned page, from the lines of text on it."""

import cv2
import numpy as np

from subaward_review.documents.ocr import Pixels, Quads, cut_out, read_line, sureness


def moved(points: Quads, matrix: Pixels) -> Quads:
    return cv2.perspectiveTransform(points.reshape(-1, 1, 2).astype(float), matrix).reshape(points.shape)


def levelling(grey: Pixels, quads: Quads) -> tuple[Pixels, tuple[int, int]]:
    """The matrix that makes rows run level and columns plumb, and the size of the picture that it gives."""
    height, width = grey.shape
    unit = max(height, width)
    matrix = np.array([[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, unit]]) / unit
    matrix = _upright(grey, quads) @ matrix
    matrix = _by_slopes(moved(quads, matrix)) @ matrix
    # Slopes come close. Then rows and columns are eased until the most lines stand in line with others.
    middles = moved(quads, matrix).mean(1)
    tilt, taper = _ease(middles[:, 0], middles[None, :, 1], 0.006, 0.02)
    matrix = np.array([[1, 0, 0], [-tilt, 1, 0], [taper, 0, 1]]) @ matrix
    lines = moved(quads, matrix)
    edges = np.array([lines[:, :, 0].min(1), lines[:, :, 0].max(1)])
    tilt, taper = _ease(lines[:, :, 1].mean(1), edges, 0.06, 0.24)
    matrix = np.diag([unit, unit, 1]) @ np.array([[1, -tilt, 0], [0, 1, 0], [0, taper, 1]]) @ matrix
    corners = moved(np.array([[0, 0], [width, 0], [width, height], [0, height]]), matrix).clip(-unit, unit)
    (left, top), (right, bottom) = corners.min(0), corners.max(0)
    return np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ matrix, (int(right - left), int(bottom - top))


def _upright(grey: Pixels, quads: Quads) -> Pixels:
    """The turn that lays most lines level, and the right way up."""
    along = (quads[:, 1] - quads[:, 0]) @ (1, 1j)
    angle = np.angle((along**2 / abs(along)).sum()) / 2
    agreement = (along * np.exp(-1j * angle)).real / abs(along)
    longest = np.argsort(-abs(along) * (abs(agreement) > 0.97))
    middling = longest[len(longest) // 4 :][:4]  # which is quick and says enough
    lines = [cut_out(grey, np.roll(quads[at], 0 if agreement[at] > 0 else 2, axis=0)) for at in middling]
    as_it_is = sureness([word for line in lines for word in read_line(line)])
    turned = (word for line in lines for word in read_line(line[::-1, ::-1].copy()))
    if as_it_is < 0.95 and as_it_is < sureness(list(turned)):
        angle += np.pi
    return np.array([[np.cos(angle), np.sin(angle), 0], [-np.sin(angle), np.cos(angle), 0], [0, 0, 1]])


def _by_slopes(quads: Quads) -> Pixels:
    """In a photograph the lines fan out, so their slope changes steadily down the page."""
    along = (quads[:, 1] - quads[:, 0]) @ (1, 1j)
    slopes = np.angle(along**2) / 2
    terms = np.stack([np.ones(len(quads)), quads[:, :, 1].mean(1)], 1)
    fit = np.zeros(2)
    for tolerance in (0.1, 0.03, 0.015):  # stamps and handwriting drop out
        weights = abs(along) ** 1.5 * (abs(slopes - terms @ fit) < tolerance)
        weighted = terms * weights[:, None]
        fit = np.linalg.solve(weighted.T @ weighted + np.diag([1e-9, 1e-5]), weighted.T @ (slopes * weights))
    return np.array([[1, fit[0], 0], [-fit[0], 1, 0], [fit[1].clip(-0.5, 0.5), 0, 1]])


def _ease(along: Pixels, across: Pixels, most_tilt: float, most_taper: float) -> tuple[float, float]:
    """The tilt and taper under which the values in each row of `across` bunch most. Less is preferred."""
    tilts, tapers = (grid.reshape(-1, 1, 1) for grid in np.meshgrid(*[np.linspace(-1, 1, 25)] * 2))
    eased = np.sort((across - tilts * most_tilt * along) / (1 + tapers * most_taper * along))
    gaps = (eased[..., n:] - eased[..., :-n] for n in (1, 2, 4))
    bunching = sum(np.exp(-((each / 0.002) ** 2)).sum((1, 2)) for each in gaps)
    best = np.argmax(bunching - 2 * np.hypot(tilts, tapers).ravel())
    return tilts.flat[best] * most_tilt, tapers.flat[best] * most_taper
