"""The attention probes as three graphs. They follow `mdd_train.detector.network`, step for step."""

import math
from pathlib import Path

import numpy as np

from mdd_export.heads.graphs import REACH, number, write_graph, write_layer_shares
from mdd_train.detector.network import ATTENTION_LIMIT, TEMPERATURE, WINDOW, AttentionProbes


def write_project(probes: AttentionProbes, path: Path) -> None:
    write_layer_shares(probes.first.weight, probes.mean, probes.scale, path)


def write_token(probes: AttentionProbes, path: Path) -> None:
    """The shares summed over layers -> each member's value, then each member's attention logit."""
    members, hidden = probes.members, probes.hidden
    text = f"""token (float[tokens, {members * hidden}] shares) => (float[tokens, {2 * members}] features) {{
        flat = Add(shares, first_bias)
        units = Reshape(flat, unit_shape)
        scaled = Div(units, root_two)
        erf = Erf(scaled)
        twice_share = Add(erf, one)
        twice_gelu = Mul(units, twice_share)
        neighbours = Gather <axis = 2> (units, previous)
        gate = Add(neighbours, one)
        gated = Mul(twice_gelu, gate)
        by_member = Transpose <perm = [1, 0, 2]> (gated)
        outputs = MatMul(by_member, half_second)
        by_token = Transpose <perm = [1, 2, 0]> (outputs)
        features = Flatten(by_token)
    }}"""
    write_graph(
        text,
        path,
        first_bias=probes.first.bias,
        unit_shape=np.array([-1, members, hidden]),
        root_two=number(math.sqrt(2)),
        one=number(1),
        previous=np.roll(np.arange(hidden), 1),
        half_second=probes.second / 2,
    )


def write_pool(probes: AttentionProbes, path: Path) -> None:
    members = probes.members
    text = f"""pool (float[tokens, {2 * members}] shares)
    => (float[{members}] scores, float[tokens, {members}] token_scores) {{
        unbiased, logits = Split <axis = 1> (shares)
        values = Add(unbiased, bias)
        limited = Clip(logits, lowest, highest)
        weights = Exp(limited)
        weighted = Mul(weights, values)
        side_by_side = Concat <axis = 1> (weighted, weights)
        by_member = Transpose(side_by_side)
        terms = Reshape(by_member, term_shape)

        length = Shape <end = 1> (shares)
        short_by = Sub(window, length)
        missing = Max(short_by, none)
        pads = Concat <axis = 0> (other_pads, missing)
        filled = Pad(terms, pads)
        means = AveragePool <kernel_shape = [{WINDOW}]> (filled)
        weighted_mean, mean_weight = Split(means)
        windows = Div(weighted_mean, mean_weight)
        top = ReduceMax <axes = [0, 2]> (windows)
        below_top = Sub(windows, top)
        sharpened = Div(below_top, temperature)
        raised = Exp(sharpened)
        mean_raised = ReduceMean <axes = [0, 2]> (raised)
        log_mean = Log(mean_raised)
        charge = Mul(log_mean, temperature)
        pooled = Add(top, charge)
        scores = Squeeze(pooled, outer_axes)

        edged = Pad(terms, reach_pads)
        near = AveragePool <kernel_shape = [{2 * REACH + 1}]> (edged)
        near_weighted, near_weight = Split(near)
        local = Div(near_weighted, near_weight)
        local_by_member = Squeeze(local, none)
        token_scores = Transpose(local_by_member)
    }}"""
    write_graph(
        text,
        path,
        bias=probes.bias,
        lowest=number(-ATTENTION_LIMIT),
        highest=number(ATTENTION_LIMIT),
        temperature=number(TEMPERATURE),
        term_shape=np.array([2, members, -1]),
        window=np.array([WINDOW]),
        none=np.array([0]),
        other_pads=np.zeros(5, dtype=np.int64),
        reach_pads=np.array([0, 0, REACH, 0, 0, REACH]),
        outer_axes=np.array([0, 2]),
    )
