"""How long a letter and an audit take, and how many doctored sample letters get past the gate."""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click

from benchmarks.report import timed
from subaward_review.receipts.page import read_markdown
from subaward_review.store import Store
from subaward_review.store.home import open_home
from subaward_review.writing.letter import stored_letter
from tests.writing import doctoring

SAMPLES = Path(__file__).parents[1] / "data" / "invoices"


def doctored(text: str) -> Iterator[str]:
    amounts = list(doctoring.MONEY.finditer(text))
    yield from doctoring.changed_digits(text)
    for pattern in (doctoring.MONEY, r"\d{4}-\d\d-\d\d", r"Line \d"):
        yield from doctoring.swapped(text, pattern)
    yield from (doctoring.put(text, amounts[-1], new) for new in doctoring.disguises(amounts[-1][0]))
    yield from (f"{text}\n{added.format(amounts[0][0])}\n" for added in doctoring.ADDED + doctoring.INVENTED)


@click.command(help=__doc__)
@click.option("--every", default=1, help="Doctor only every Nth letter.")
def main(every: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = ("--home", f"{folder}/home")
        timed("review", str(SAMPLES), "--terms", str(SAMPLES.with_name("terms")), *home)
        with Store(open_home(home[1])) as store:
            letters = [stored_letter(store, row.id) for row in store.queue("held")]
        longest = max(letters, key=lambda letter: len(letter.marked)).facts.review.invoice
        baseline = statistics.median(timed("queue", *home).seconds for _ in range(3))
        for suffix in ("md", "html", "pdf"):
            file = f"{folder}/letter.{suffix}"
            for words in (("memo", longest, "--out", file), ("audit", file, "--invoice", longest)):
                runs = [timed(*words, *home) for _ in range(3)]
                seconds, cpu = (statistics.median(run[n] for run in runs) for n in (0, 1))
                took = f"{seconds:.2f} s ({seconds / baseline:.1f} x `queue`), {cpu:.2f} s of CPU"
                print(f"{words[0]:5} {suffix:4} {took}")
    letters = letters[::every]
    tried = passed = kind = refused = 0
    for letter in letters:
        text, gate = letter.write("md").decode(), letter.gate("md")
        for edited in doctored(text):
            tried, passed = tried + 1, passed + (not gate.check(read_markdown(edited)).misses)
        for edited in doctoring.harmless(text):
            kind, refused = kind + 1, refused + bool(letter.audit(edited, "md").misses)
    print(f"{len(letters)} letters: {passed} of {tried:,} doctored copies passed")
    print(f"{refused} of {kind:,} harmless edits were refused")


if __name__ == "__main__":
    main()
