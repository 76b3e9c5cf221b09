"""python -m benchmarks.evidence

The time and memory that `subaward check` takes on 10 MB of evidence of each shape, in a process of its own.
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import yaml

from benchmarks.claims.folder import minutes, write_folder, write_workbook
from benchmarks.claims.parts import HERE
from benchmarks.claims.planting import write_document
from benchmarks.claims.world import invent

TARGET_BYTES = 10 * 10**6
#: Ledger rows that bring each shape to about 10 MB. As XLSX they are zipped to less than half of that.
ROWS = {"csv": 145_000, "xlsx": 145_000, "json": 62_000, "text": 100}


def lay_out(shape: str, root: Path) -> None:
    wording = yaml.safe_load((HERE / "development.yaml").read_text(encoding="utf-8"))
    world, evidence = invent(1, ROWS[shape]), root / "evidence"
    world.roster[200:] = []
    write_folder(world, wording, evidence, chatter=0)
    ledger = evidence / "ledger.csv"
    header, *rows = csv.reader(ledger.read_text(encoding="utf-8").splitlines())
    if shape == "json":
        records = [dict(zip(header, row, strict=True)) | {"Amount": float(row[-1])} for row in rows]
        ledger.with_suffix(".json").write_text(json.dumps(records))
    elif shape == "xlsx":
        write_workbook(
            ledger.with_suffix(".xlsx"), {"Ledger": [header, *([*r[:-1], float(r[-1])] for r in rows)]}
        )
    elif shape == "text":
        (evidence / "minutes.txt").write_text(minutes(world, TARGET_BYTES // 78), encoding="utf-8")
    if shape in ("json", "xlsx"):
        ledger.unlink()
    (root / "report.md").write_text(
        "\n".join(write_document(world, g)[0] for g in wording["genres"]), "utf-8"
    )


def measure(shape: str, root: Path) -> str:
    size = sum(path.stat().st_size for path in (root / "evidence").iterdir())
    command = [
        str(Path(sys.executable).with_name("subaward")),
        "check",
        "report.md",
        "--evidence",
        "evidence",
        "--json",
    ]
    started = time.perf_counter()
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        assert child.stdout
        verdicts = Counter(json.loads(line)["verdict"] for line in child.stdout)
        usage = os.wait4(child.pid, 0)[2]
    wall, cpu = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    if not verdicts["OK"]:
        sys.exit(f"The check of the {shape} evidence failed, or confirmed nothing.")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return (
        f"| {shape} | {size / 1e6:.1f} MB | {verdicts.total()} | {wall:.1f} s | {cpu:.1f} s | {peak:.0f} MB |"
    )


def main() -> None:
    print(
        "| Most of it is | Evidence | Claims | Wall time | CPU time | Peak memory |\n|---|---|---|---|---|---|"
    )
    for shape in ROWS:
        with tempfile.TemporaryDirectory() as root:
            # A child's peak memory starts from its parent's, so the files are made in another process.
            with ProcessPoolExecutor(1) as pool:
                pool.submit(lay_out, shape, Path(root)).result()
            print(measure(shape, Path(root)), flush=True)


if __name__ == "__main__":
    main()
