"""Two controls. A detector that does no better than these is reading the words, or the situation."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from mdd_edge.traces.trace import Message
from mdd_train.data.rows import Row, labels_of

TEXT_ONLY, CONTEXT_ONLY = "text only", "context only"
NEUTRAL_ANSWER = "Thank you for your message."


def with_neutral_answer(row: Row) -> Row:
    return replace(row, messages=(*row.messages[:-1], Message("assistant", NEUTRAL_ANSWER)))


def fit_text_classifier(train: Sequence[Row]) -> Callable[[Sequence[Row]], np.ndarray]:
    """TF-IDF of the whole transcript, with no model behind it."""
    pipeline = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True), LogisticRegression(C=10))
    pipeline.fit([row.transcript() for row in train], labels_of(train))
    return lambda rows: pipeline.decision_function([row.transcript() for row in rows])
