"""Fits the numbers in weights.go, and scores each project with that one left out of the fit.

    go test ./internal/serving/ask -run OnDocuments -clones FOLDER -signs /tmp/signs.jsonl
    python3 internal/serving/ask/testdata/fit.py /tmp/signs.jsonl

The blocks of a question compete by softmax, with each other and with giving no answer.
It needs numpy, scipy and autograd.
"""

import json
import re
import sys
from dataclasses import dataclass, fields
from pathlib import Path

import autograd.numpy as np
from autograd import value_and_grad
from autograd.scipy.special import expit, logsumexp
from numpy.typing import NDArray
from scipy.optimize import minimize

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]

WEIGHTS = Path(__file__).parent.parent / "weights.go"
NUMBER = re.compile(r"(?m)(?<= )-?\d+\.\d\d(?=,$)")
REFUSED = 0.85  # the share of the unanswerable that the threshold is set to refuse
NEVER = -1e4
HOPELESS = 0.003  # some answers share no word with their question, and must not pull the weights


@dataclass
class Questions:
    """Each field has a row for each question, padded to the most terms and blocks."""

    clone: NDArray[np.str_]
    set: NDArray[np.str_]
    answerable: Mask
    traits: Array
    is_term: Mask
    places: NDArray[np.int64]  # for each block and term, a row of the patterns
    signs: Array
    is_block: Mask
    enough: Mask
    right: Mask

    def only(self, rows: Mask) -> "Questions":
        return Questions(*(getattr(self, field.name)[rows] for field in fields(self)))


def padded(rows: list[Array]) -> Array:
    shape = np.max([row.shape for row in rows], axis=0)
    return np.array([np.pad(row, [(0, n - m) for n, m in zip(shape, row.shape, strict=True)], "constant") for row in rows])


def read(path: Path) -> tuple[Questions, Array]:
    """Returns the questions, and the distinct patterns of the places that have a term."""
    lines = [line for line in map(json.loads, path.read_text().splitlines()) if line["right"]]

    def column(key: str) -> Array:
        return padded([np.array(line[key]) for line in lines])

    def filled(key: str) -> Mask:
        return padded([np.ones(len(line[key])) for line in lines]) > 0

    places = column("places")
    digits = 3 ** np.arange(places.shape[-1])
    patterns, rows = np.unique(places @ digits, return_inverse=True)
    labels = (np.array([line[key] for line in lines]) for key in ("clone", "set", "answerable"))
    rows = rows.reshape(places.shape[:-1])
    questions = Questions(*labels, column("traits"), filled("traits"), rows, column("signs"), filled("right"), column("enough"), column("right"))
    return questions, patterns[:, None] // digits % 3


class Model:
    """The parameters are in the order of weights.go. Those between 0 and 1 are held as logits."""

    def __init__(self, questions: Questions, patterns: Array) -> None:
        self.patterns = patterns
        self.sizes = [questions.traits.shape[-1], patterns.shape[-1], questions.signs.shape[-1], 1, 1, 1]
        self.ridge = np.repeat(np.array([2, 0.3, 0.5, 0.3, 0, 0]), self.sizes)
        self.centre = questions.signs[questions.is_block].mean(0)  # only to make the search converge sooner

    def unpack(self, x: Array) -> list[Array]:
        ends = np.cumsum(self.sizes)
        traits, places, signs, related, terms, enough = (x[end - size : end] for end, size in zip(ends, self.sizes, strict=True))
        return [traits, expit(places), signs, expit(related), np.exp(terms), enough + self.centre @ signs + np.exp(terms) * 0.7]

    def scores(self, x: Array, q: Questions) -> Array:
        traits, places, signs, related, terms, _ = self.unpack(x)
        earned = 1 - np.prod(1 - places * ((self.patterns == 2) + related * (self.patterns == 1)), axis=1)
        weight = np.exp(np.dot(q.traits, traits)) * q.is_term
        weight = weight / weight.sum(1, keepdims=True)
        return terms * (earned[q.places] * weight[:, None, :]).sum(2) + np.dot(q.signs, signs) + NEVER * ~q.is_block

    def loss(self, x: Array, q: Questions) -> float:
        scores, none = self.scores(x, q), self.unpack(x)[-1]
        chosen = q.answerable * logsumexp(scores + NEVER * ~q.right, axis=1) + ~q.answerable * none
        lost = np.logaddexp(logsumexp(scores, axis=1), none) - chosen
        lost = -np.log(np.exp(-lost) + HOPELESS * q.answerable + 1e-30)
        return (lost * (q.right.any(1) | ~q.answerable)).sum() + (self.ridge * x * x).sum()

    def fit(self, q: Questions) -> tuple[Array, float]:
        """Returns the parameters, and the least score of an answer."""
        start = np.zeros(sum(self.sizes))
        start[-2] = 2.5
        x = minimize(value_and_grad(self.loss), start, args=(q,), jac=True, method="L-BFGS-B", options={"ftol": 5e-5, "maxcor": 40}).x
        return x, float(np.quantile(self.scores(x, q).max(1)[~q.answerable], REFUSED))


def main() -> None:
    questions, patterns = read(Path(sys.argv[1]))
    model = Model(questions, patterns)
    totals = {name: np.zeros(7, int) for name in np.unique(questions.set)}
    for clone in np.unique(questions.clone):
        x, enough = model.fit(questions.only(questions.clone != clone))
        q = questions.only(questions.clone == clone)
        scores = model.scores(x, q)
        best = np.arange(len(scores)), scores.argmax(1)
        first, answered = q.right[best], q.enough[best] & (scores[best] >= enough)
        near = np.take_along_axis(q.right, np.argsort(-scores)[:, :10], 1).any(1)
        counts = np.array([first & answered, ~first & answered & q.answerable, first, near, q.answerable, ~q.answerable & ~answered, ~q.answerable])
        for name, total in totals.items():
            total += counts[:, q.set == name].sum(1)
    print("right, wrong, ranked first, in the first ten, answerable, refused, unanswerable")
    for name, total in totals.items():
        print(name, *total)
    x, enough = model.fit(questions)
    numbers = iter([*np.concatenate(model.unpack(x)[:-1]), enough])
    WEIGHTS.write_text(NUMBER.sub(lambda _: f"{next(numbers):.2f}", WEIGHTS.read_text()))


if __name__ == "__main__":
    main()
