"""Fits the table in weights.go, and scores it on each repository with that one left out of the fit.

    go test ./internal/serving/ask -run OnDocuments -clones FOLDER -signs /tmp/signs.jsonl
    python3 internal/serving/ask/testdata/fit.py /tmp/signs.jsonl

It needs numpy.
"""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

RANK = ["Frequency", "Cover", "Phrase", "ForUs", "Main"]
ANSWER = ["Frequency", "Matched", "Missing", "ForUs", "Lead"]
RIDGE = 0.1
STEPS = 25


@dataclass
class Question:
    clone: str
    answerable: bool
    signs: list[dict[str, float]]  # of each section that was found
    right: list[bool]

    def table(self) -> Array:
        return np.array([[section[name] for name in RANK] for section in self.signs])


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max())
    return np.asarray(odds / odds.sum())


def fit_rank(questions: list[Question]) -> Array:
    """Maximises the chance that softmax gives to the right sections, by Newton's method."""
    cases = [(q.table(), np.array(q.right)) for q in questions if any(q.right)]
    weights = np.zeros(len(RANK))
    for _ in range(STEPS):
        slope, curve = -RIDGE * weights, RIDGE * np.eye(len(RANK))
        for table, right in cases:
            chance = softmax(table @ weights)
            centred = table - chance @ table
            slope += (chance * right) @ centred / (chance @ right)
            curve += (centred.T * chance) @ centred
        weights = weights + 0.7 * np.linalg.solve(curve, slope)
    return weights


def first(question: Question, rank: Array) -> tuple[list[float], bool]:
    """Returns the signs of the section that ranks first, then a constant, and whether it is right."""
    chance = softmax(question.table() @ rank)
    best = int(chance.argmax())
    signs = question.signs[best] | {"Lead": float(chance[best])}
    return [signs[name] for name in ANSWER] + [1.0], question.right[best]


def fit_answer(questions: list[Question], rank: Array) -> Array:
    """Tells right first sections from those of unanswerable questions."""
    cases = [first(q, rank) for q in questions if not q.answerable or first(q, rank)[1]]
    table, right = np.array([signs for signs, _ in cases]), np.array([ok for _, ok in cases])
    ridge = np.diag([RIDGE] * len(ANSWER) + [0.0])
    weights = np.zeros(len(ANSWER) + 1)
    for _ in range(STEPS):
        chance = 1 / (1 + np.exp(-table @ weights))
        curve = (table.T * chance * (1 - chance)) @ table + ridge
        weights = weights + np.linalg.solve(curve, (right - chance) @ table - ridge @ weights)
    return weights


def literal(names: list[str], weights: Array) -> str:
    return "signs{" + ", ".join(f"{name}: {weight:.2f}" for name, weight in zip(names, weights, strict=True)) + "},"


def main() -> None:
    questions = [Question(**json.loads(line)) for line in Path(sys.argv[1]).read_text().splitlines()]
    ranked = right = refused = 0
    for clone in sorted({q.clone for q in questions}):
        others = [q for q in questions if q.clone != clone]
        rank = fit_rank(others)
        answer = fit_answer(others, rank)
        for question in (q for q in questions if q.clone == clone):
            signs, ok = first(question, rank)
            answered = bool(answer @ signs >= 0)
            ranked += ok
            right += ok and answered
            refused += not question.answerable and not answered
    answerable = sum(q.answerable for q in questions)
    print(f"left out: {right} of {answerable} right ({ranked} ranked first), {refused} of {len(questions) - answerable} refused")
    rank = fit_rank(questions)
    answer = fit_answer(questions, rank)
    print("rank:  ", literal(RANK, rank))
    print("answer:", literal(ANSWER, answer[:-1]))
    print(f"enough: {-answer[-1]:.2f},")


if __name__ == "__main__":
    main()
