"""The projector as two graphs. Its first layer is linear, so it can come before the pooling."""

from pathlib import Path

import numpy as np

from mdd_export.heads.graphs import REACH, number, write_graph, write_layer_shares
from mdd_train.projector.network import Projector


def write_project(projector: Projector, path: Path) -> None:
    write_layer_shares(projector.first.weight, projector.mean, projector.scale, path)


def write_pool(projector: Projector, weight: float, path: Path) -> None:
    """A token's own score, for the review page, is the risk of its neighbourhood."""
    text = f"""pool (float[tokens, {projector.first.out_features}] shares, int64[1] pooled_tokens)
    => (float[1] scores, float[tokens, 1] token_scores) {{
        reasoning = Slice(shares, zero, pooled_tokens)
        mean = ReduceMean <axes = [0]> (reasoning)
        by_unit = Transpose(shares)
        batched = Unsqueeze(by_unit, zero)
        near = AveragePool <kernel_shape = [{2 * REACH + 1}], pads = [{REACH}, {REACH}]> (batched)
        near_by_unit = Squeeze(near, zero)
        local = Transpose(near_by_unit)
        both = Concat <axis = 0> (mean, local)

        units = Add(both, first_bias)
        scaled = Div(units, root_two)
        erf = Erf(scaled)
        twice_share = Add(erf, one)
        twice_gelu = Mul(units, twice_share)
        raw = Gemm <alpha = 0.5, transB = 1> (twice_gelu, second, second_bias)
        length = ReduceL2 <axes = [1]> (raw)
        points = Div(raw, length)
        risks = Gemm <transB = 1> (points, direction, offset)

        first_risk = Slice(risks, zero, after_first)
        scores = Squeeze(first_risk, zero)
        token_scores = Slice(risks, after_first, end)
    }}"""
    write_graph(
        text,
        path,
        first_bias=projector.first.bias,
        second=projector.second.weight,
        second_bias=projector.second.bias,
        direction=weight * projector.risk.weight,
        offset=weight * projector.risk.bias,
        root_two=number(np.sqrt(2)),
        one=number(1),
        zero=np.array([0]),
        after_first=np.array([1]),
        end=np.array([np.iinfo(np.int64).max]),
    )
