"""Text files: delimited (CSV, TSV), or lines whose columns are kept apart by spaces or bars."""

import csv
import re

from subaward_review.documents.rows import MAX_COLUMNS, MAX_ROWS, Cell, Document, Row, tidy
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.quote import Quote

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_QUOTED = re.compile(r'"(?:[^"]|"")*"')
_NUMBER = re.compile(
    r"(?<![0-9.,])[0-9]{1,3}(?:(?:,[0-9]{3})+\.[0-9]{2}|(?:\.?[0-9]{3})*,[0-9]{2}(?![0-9.,/-]))"
    r"|(?<=[$£€ ])[0-9]{1,3}(?:,[0-9]{3})+(?=[ .;)]|, )"
)
_SPACED = re.compile(r"\S+(?:\s\S+)*")
_DRAWN = re.compile(r"[\s|:+=\-─━│┃┌┐└┘├┤┬┴┼═║]*")
_BAR = re.compile(r"(?<!\\)[|│┃║]")


def read_plain(name: str, text: str) -> Document:
    if text.count("\n") > MAX_ROWS:
        raise Unreadable(f"the file is over the limit of {MAX_ROWS:,} rows")
    declared = _DECLARED.match(text)
    separator = declared[1] if declared else _separator(name.lower(), text[:20_000])
    lines = text.split("\n")
    if declared:
        lines[0] = ""
    rows = _delimited(lines, separator) if separator else _spaced(lines)
    return Document("csv" if separator else "text", tuple(rows), open_ended=bool(lines[-1].strip()))


def _separator(name: str, sample: str) -> str | None:
    """The mark that most often parts two values. One in a number, or before a space, counts for little."""
    if name.endswith((".md", ".markdown", ".json", ".jsonl", ".yaml", ".yml")):
        return None
    is_named = name.endswith((".csv", ".tsv", ".tab"))
    if is_named and not any(mark in sample for mark in ";\t|") and "  " not in sample:
        return ","  # as most are, with no need to count
    lines = [line for line in _NUMBER.sub("0", _QUOTED.sub("q", sample)).split("\n") if line.strip()]
    bare = "\n".join(lines)
    scores = {mark: bare.count(mark) - 0.8 * bare.count(mark + " ") for mark in ",;\t|"}
    best = max(scores, key=lambda mark: scores[mark])
    if sum(line.lstrip().startswith("|") and line.rstrip().endswith("|") for line in lines) > len(lines) / 4:
        return None
    if is_named:
        return best if scores[best] or not re.search(r"\S {2,}\S", bare) else None
    parted = sum(bool(re.search(re.escape(best) + "(?! )", line)) for line in lines)
    return best if parted >= max(3, len(lines) / 2) else None


def _delimited(lines: list[str], separator: str) -> list[Row]:
    reader = csv.reader([line + "\n" for line in lines], delimiter=separator, skipinitialspace=True)
    rows, start = [], 0
    try:
        for values in reader:
            source = "\n".join(lines[start : reader.line_num])
            # Most rows need no tidying, and one look at the whole row shows it.
            whole = " ".join(filter(None, values))
            texts = values if '="' not in whole and tidy(whole) == whole else map(_value, values)
            if cells := tuple([Cell(text, column, column + 1) for column, text in enumerate(texts) if text]):
                if cells[-1].left >= MAX_COLUMNS:
                    raise Unreadable(f"row {start + 1} is over the limit of {MAX_COLUMNS:,} columns")
                if reader.line_num == len(lines) and values[-1].endswith("\n") and source.count('"') % 2:
                    raise Unreadable(
                        f"row {start + 1}: a quotation mark never closes; the file may be cut off"
                    )
                rows.append(Row(Quote(source, start + 1), cells, True, start + 1))
            start = reader.line_num
    except csv.Error as error:
        raise Unreadable(f"row {start + 1} cannot be read as CSV: {error}") from None
    return rows


def _value(value: str) -> str:
    # Exports write ="007" so that a spreadsheet keeps the zeros.
    return tidy(value[2:-1] if value.startswith('="') and value.endswith('"') else value)


def _spaced(lines: list[str]) -> list[Row]:
    rows = []
    for number, line in enumerate(lines, 1):
        if _DRAWN.fullmatch(line):
            continue
        parts = _BAR.split(line.strip())
        barred = len(parts) > 2
        if barred:
            texts = (tidy(part).strip("*") for part in parts[0 if parts[0] else 1 :])
            cells = tuple(Cell(text, column, column + 1) for column, text in enumerate(texts) if text)
        else:
            spans = _SPACED.finditer(line.replace("\t", " \t").expandtabs())
            cells = tuple(Cell(text, *span.span()) for span in spans if (text := tidy(span[0])))
        if cells:
            rows.append(Row(Quote(line, number), cells, barred, number))
    return rows
