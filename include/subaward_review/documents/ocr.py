"""rapidocr's two models: one finds the lines of text in a picture, and the other reads a line.

They are run directly, which skips the angle classifier and the padding of short lines, gives each word's
place, and leaves no code that could download anything.
"""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from subaward_review import settings
from subaward_review.documents.rows import Cell, tidy

#: Grey levels, with 255 for white; or a mask.
Pixels = NDArray[Any]
#: The four corners of each line, clockwise, starting along a long side.
Quads = NDArray[Any]

_LINE_HEIGHT = 48
cv2.setNumThreads(0)


@cache
def _model(job: str) -> Any:
    settings.switch_off_telemetry()
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # Files are read side by side in processes, so further threads would only spin.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4
    options.enable_mem_pattern = False
    package = find_spec("rapidocr")
    assert package and package.origin
    path = max(Path(package.origin).parent.glob(f"models/*_{job}_*.onnx"))
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def _run(job: str, grey: Pixels, width: int, height: int) -> Pixels:
    smoothing = cv2.INTER_AREA if height < grey.shape[0] else cv2.INTER_CUBIC
    sized = cv2.resize(grey, (width, height), interpolation=smoothing).astype(np.float32) / 127.5 - 1
    model = _model(job)
    result: Pixels = model.run(None, {model.get_inputs()[0].name: np.stack([sized] * 3)[None]})[0][0]
    return result


@cache
def _alphabet() -> tuple[list[str], Pixels]:
    """The Latin letters and signs among the model's characters, and their places in its output."""
    known = ["", *_model("rec").get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    places = [at for at, sign in enumerate(known) if sign < "\u0250" or sign in "–—‘’“”•€₹✓✔√☐☑☒□■●○"]
    return [known[at] for at in places], np.array(places)


def find_lines(grey: Pixels, side: int) -> Quads:
    """`side` is the length to which the picture's longer side is brought for the search."""
    height, width = (max(32, round(length * side / max(grey.shape) / 32) * 32) for length in grey.shape)
    likely = _run("det", grey, width, height)[0]
    outlines, _ = cv2.findContours((likely > 0.3).astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    quads = []
    for outline in outlines[:2000]:
        x, y, across, down = cv2.boundingRect(outline)
        middle, (long, short), angle = cv2.minAreaRect(outline)
        if min(long, short) < 1.5 or likely[y : y + down, x : x + across].max() < 0.6:
            continue
        if long < short:
            long, short, angle = short, long, angle + 90
        # The model marks the core of a line, shrunk in proportion to its area over its perimeter.
        margin = 1.6 * (long + 1) * (short + 1) / (long + short + 2) + 1
        turn = np.radians((angle + 90) % 180 - 90)
        along = np.array([np.cos(turn), np.sin(turn)]) * (long + margin) / 2
        down_it = np.array([-np.sin(turn), np.cos(turn)]) * (short + margin) / 2
        corners = np.array([-along - down_it, along - down_it, along + down_it, down_it - along])
        quads.append(corners + middle + 0.5)
    return np.array(quads).reshape(-1, 4, 2) * (grey.shape[1] / width, grey.shape[0] / height)


def cut_out(grey: Pixels, quad: Quads) -> Pixels:
    """A line at any angle, laid level."""
    width, height = (max(2, round(float(np.linalg.norm(quad[at] - quad[0])))) for at in (1, 3))
    corners = np.array([[0, 0], [width, 0], [0, height]], np.float32)
    turn = cv2.getAffineTransform(quad[[0, 1, 3]].astype(np.float32), corners)
    return cv2.warpAffine(grey, turn, (width, height), borderMode=cv2.BORDER_REPLICATE)


def read_line(line: Pixels) -> list[Cell]:
    """Its words, with their places in pixels from its left."""
    width = min(max(32, round(line.shape[1] * _LINE_HEIGHT / line.shape[0] / 8) * 8), 4800)
    signs, places = _alphabet()
    odds = _run("rec", line, width, _LINE_HEIGHT)[:, places]
    step, half = line.shape[1] / len(odds), 0.17 * line.shape[0]
    words: list[Cell] = []
    previous, spaced = 0, True
    # Each step names one character or none, and a character may last for several steps.
    for at, (best, sure) in enumerate(zip(odds.argmax(1).tolist(), odds.max(1).tolist(), strict=True)):
        if best and best != previous:
            sign, x = tidy(signs[best]), (at + 0.5) * step
            if sign and spaced:
                words.append(Cell(sign, x - half, x + half, confidence=sure))
            elif sign:
                last = words[-1]
                words[-1] = Cell(last.text + sign, last.left, x + half, False, min(last.confidence, sure))
            spaced = not sign
        previous = best
    return words


def text_of(words: list[Cell]) -> str:
    return " ".join(word.text for word in words)


def sureness(words: list[Cell]) -> float:
    """The mean confidence of some words, by their lengths."""
    return sum(word.confidence * len(word.text) for word in words) / (sum(len(w.text) for w in words) or 1)


def read_either_way(grey: Pixels, quad: Quads) -> list[Cell]:
    """A line that may be upside down."""
    line = cut_out(grey, quad)
    words = read_line(line)
    return words if sureness(words) > 0.9 else max(words, read_line(line[::-1, ::-1].copy()), key=sureness)
