"""Rebuilds everything that the local reader ships with: python -m training.train"""

import json
from pathlib import Path

import click
import numpy as np
from scipy.optimize import minimize

from subaward_review.encoder import open_encoder
from subaward_review.readers.local.ngrams import NgramModel
from subaward_review.readers.local.scoring import BLEND, NGRAMS, TUNED, chances_of, joined
from subaward_review.readers.local.tuned import TunedModel
from subaward_review.readers.local.words import TRAINED
from training import bank, linear, variation

#: Half of the development lines hide a cost, and far fewer real ones do. Scores are fitted for this share.
HIDDEN_SHARE = 0.25


def fit_blend(kinds: np.ndarray, scores: np.ndarray) -> dict[str, float]:
    """The scale and the lean towards "ordinary" that make chances fit lines which no model has seen."""
    hidden = kinds > 0
    weights = np.where(hidden, HIDDEN_SHARE / hidden.sum(), (1 - HIDDEN_SHARE) / (~hidden).sum())

    def surprise(values: np.ndarray) -> float:
        chances = chances_of({"scale": values[0], "ordinary": values[1]}, scores)
        return -np.log(chances[np.arange(len(kinds)), kinds]) @ weights

    scale, ordinary = minimize(surprise, [1.0, 0.0]).x.round(3).tolist()
    return {"scale": scale, "ordinary": ordinary}


def save(folder: Path, ngrams: dict[str, np.ndarray], tuned: dict[str, np.ndarray]) -> None:
    development = bank.read(bank.DEVELOPMENT)
    kinds = np.array([example.kind for example in development])
    by_ngrams, by_tuned = (
        np.array([model.score(example.line, example.tagged)[0] for example in development])
        for model in (NgramModel(ngrams), TunedModel(open_encoder(), tuned))
    )
    blend = {
        "alone": fit_blend(kinds, by_ngrams),
        "together": fit_blend(kinds, joined(by_ngrams, by_tuned)),
    }
    np.savez_compressed(folder / NGRAMS, allow_pickle=False, **ngrams)
    np.savez_compressed(folder / TUNED, allow_pickle=False, **tuned)
    (folder / BLEND).write_text(json.dumps(blend, indent=2) + "\n")


@click.command(help=__doc__)
@click.option("--seed", default=0, show_default=True)
def main(seed: int) -> None:
    from training import gazetteer, graph, tuning

    graph.write()
    gazetteer.write()
    examples = bank.read_bank()
    made = variation.varied(examples, seed)
    print(f"training on {len(examples):,} written lines and {len(made):,} variations of them")
    examples += made
    save(TRAINED, linear.fit(examples), tuning.fit(open_encoder(), examples, seed))


if __name__ == "__main__":
    main()
