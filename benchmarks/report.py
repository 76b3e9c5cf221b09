"""Time and peak memory of `subaward report` and `subaward verify` over a large home."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import click


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def timed(*words: str) -> Cost:
    """The whole command, from the start of its process."""
    began = time.perf_counter()
    with subprocess.Popen(
        [Path(sys.executable).with_name("subaward"), *words], stdout=subprocess.DEVNULL
    ) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise click.ClickException(f"subaward {' '.join(words)} failed")
    return Cost(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


@click.command(help=__doc__)
@click.option("--count", default=100_000, show_default=True, help="Invoices in the period.")
@click.option(
    "--home", type=click.Path(path_type=Path), help="Keep the home here, and use it again next time."
)
def main(count: int, home: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = home or Path(folder, "home")
        where = ("--home", str(home))
        if not home.exists():
            for seed, (size, day) in enumerate([(count // 10, "2026-02-02"), (count, "2026-05-04")]):
                timed("corpus", "--out", f"{folder}/{seed}", "--count", str(size), "--seed", str(seed))
                timed("review", f"{folder}/{seed}", "--reader", "columns", "--as-of", day, *where)
        export = ("report", "--signed-by", "Benchmark", "--out")
        costs = {
            "report": timed(*export, f"{folder}/full", *where),
            "report --public": timed(*export, f"{folder}/public", "--public", *where),
            "verify": timed("verify", f"{folder}/full", *where),
        }
    for name, cost in costs.items():
        ratio = cost.seconds / costs["report"].seconds
        took = f"{cost.seconds:5.1f} s ({ratio:.1f} x), {cost.cpu_seconds:.1f} s of CPU"
        print(f"{name:16} {took}, {cost.megabytes:,.0f} MB")


if __name__ == "__main__":
    main()
