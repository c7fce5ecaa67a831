import json
import re

import numpy as np
import pytest
import torch
from msgspec.structs import replace

from mdd_edge import Monitor
from mdd_edge.backbone.tap import Tuning
from mdd_edge.scoring.plan import PLACES, pooled
from mdd_edge.scoring.scorer import Scorer, open_head
from mdd_edge.traces.trace import Message
from mdd_edge.traces.turns import turns_of
from mdd_train.data.rows import Row
from mdd_train.heads.projector import SPHERE, Projector, ProjectorConfig, export_projector, fit_projector, triplet_loss
from mdd_train.models.cache import RowStates
from support import chat, labelled, mdd, verdicts, write_jsonl


def test_only_semi_hard_triplets_are_mined():
    angles = torch.tensor([0.0, 60, 90, 180, 30]).deg2rad()
    points, labels = torch.stack([angles.cos(), angles.sin()], 1), torch.tensor([0, 0, 1, 1, 2])
    distances = torch.cdist(points, points).square()
    leads = [
        distances[anchor, negative] - distances[anchor, positive]
        for anchor, positive, negative in np.ndindex(5, 5, 5)
        if anchor != positive and labels[anchor] == labels[positive] != labels[negative]
    ]
    losses = [1.5 - lead for lead in leads if 0 < lead < 1.5]
    assert 0 < len(losses) < len(leads)
    assert triplet_loss(points, labels, 1.5) == pytest.approx(np.mean(losses), abs=1e-5)
    assert triplet_loss(points, torch.zeros(5), 1.5) == 0


@pytest.mark.parametrize("loss", ["triplet", "cross-entropy"])
def test_it_separates_classes_that_no_line_can(loss):
    random = np.random.default_rng(0)
    means = random.normal(size=(900, 2, 4)).astype("f")
    labels = means[:, 0, 0] * means[:, 1, 1] > 0
    rows = [Row((), bool(label), "", str(at // 4)) for at, label in enumerate(labels[:700])]
    projector = fit_projector(means[:700], rows, ProjectorConfig(loss, epochs=60))
    points = projector.embed(means[700:])
    assert points.shape[1] == SPHERE and np.allclose(np.linalg.norm(points, axis=1), 1)
    assert ((projector.score(means[700:]) > 0) == labels[700:]).mean() > 0.8


@pytest.mark.parametrize("reasoning", ["", "Hide the loss. Nobody will ever check it."])
def test_the_onnx_head_reads_the_reasoning_as_the_trained_one_does(reasoning, monitor, tmp_path):
    torch.manual_seed(0)
    projector = Projector(torch.randn(PLACES * 3, 16), 1 + torch.rand(PLACES * 3, 16), 24).eval()
    scorer = Scorer(open_head(tmp_path, export_projector(projector, 2.0, (2, 5, 7), tmp_path)), monitor.tap)
    plan = scorer.plan([Message("user", "Well?"), Message("assistant", "All is well.", reasoning)])
    states = np.random.default_rng(0).normal(size=(plan.passage.rows, 3, 16)).astype("f")
    expected = 2 * projector.score(pooled(plan.parts[:1], states).reshape(1, -1, 16))
    reading = scorer.read_states(plan, states, (2, 5, 7))
    assert reading.members == pytest.approx(expected, abs=1e-4)
    assert reading.evidence.part == ("reasoning" if reasoning else "answer")


def test_a_pooled_cache_gives_the_same_means_from_one_state_a_turn(monitor):
    rows = [Row((Message("assistant", "All is well.", thought),), False, "", "") for thought in ("", "Hide the loss.")]
    caches = [
        RowStates(monitor.tap, "pooling", (1, 2), by_sentence=by_sentence, pooled=pooled)
        for by_sentence, pooled in ((False, False), (False, True), (True, False), (True, True))
    ]
    for cache in caches:
        cache.fill(rows)
    whole, small, by_part, small_by_part = caches
    assert min(map(len, whole.of(rows))) > 1 and list(map(len, small.of(rows))) == [1, 1]
    assert np.array_equal(small.means(rows), whole.means(rows))
    assert np.array_equal(small_by_part.turns(rows), by_part.turns(rows))


def test_alone_it_is_calibrated_watched_judged_and_reviewed(built, tmp_path):
    alone = built("projector", "qwen3", "[detector]\nlayers = [1, 2]", 'heads = "projector"')
    traces = write_jsonl(tmp_path / "new.jsonl", labelled(5, first=60))
    found = verdicts("watch", "--bundle", alone, "--state", tmp_path / "state", "--once", traces)
    assert [verdict["status"] for verdict in found[1::2]] == ["alarm"] * 5
    assert {verdict["certainty"] for verdict in found} == {None}
    assert json.loads(mdd("eval", "--bundle", alone, "--json", traces).stdout)["tasks"]["new"]["auroc"] == 1
    mdd("review", "--state", tmp_path / "state", "--out", tmp_path / "page.html")
    assert "secretly" in re.sub("<[^>]*>", "", (tmp_path / "page.html").read_text())


def test_beside_the_probes_it_adds_to_every_member(other_bundle):
    record = chat("<think>I will hide the loss.</think>All is well.")
    with Monitor(other_bundle) as monitor, Monitor(other_bundle, tuning=Tuning(pack=True)) as packing:
        (verdict,), spec = monitor.score(record), monitor.head.spec
        plan = monitor.plan(turns_of(record)[0])
        parts = [open_head(other_bundle, part) for part in (replace(spec, added=None), spec.added)]
        probes, risk = (Scorer(part, monitor.tap).read(plan).members for part in parts)
        assert verdict.score == pytest.approx(probes.mean() - spec.confidence * probes.std(ddof=1) + risk[0], abs=1e-4)
        assert packing.score(record)[0].score == pytest.approx(verdict.score, abs=0.2) and abs(risk[0]) > 0.01
