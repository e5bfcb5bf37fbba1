"""Writes DeBERTa-v3 as an int8 ONNX graph, straight from its weights, so that no one needs torch.

The graph reads one answer at a time: with no padding and no shared scales, an answer's mark
never depends on which other answers were graded beside it.
"""

import math
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from grading.checkers.prose.model.weights import EPSILON, HEADS, LAYERS, WIDTH, Weights, layer_name

ALIGNMENT_LAYER = 3
# Seven bits: processors without VNNI add two byte products in 16 bits, which eight would overflow.
_WEIGHT_LIMIT = 63
_RUNTIME_OPERATORS = {"MatMulIntegerToFloat", "FusedMatMul", "Gelu", "DynamicQuantizeMatMul"}


def build_graph(base: Weights, adapter: Weights) -> onnx.ModelProto:
    return _Graph(base | adapter).build()


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        table = self._weight("encoder.rel_embeddings.weight")
        spread = np.sqrt(table.var(1, keepdims=True) + EPSILON)
        gain, bias = self._dense("encoder.LayerNorm")
        self._position_table = (table - table.mean(1, keepdims=True)) / spread * gain + bias

    def build(self) -> onnx.ModelProto:
        norm = self._dense("embeddings.LayerNorm")
        x = self._op("LayerNormalization", "embeddings", *norm, epsilon=EPSILON)
        outputs = {}
        for layer in range(LAYERS):
            x = self._layer(x, layer)
            if layer == ALIGNMENT_LAYER:
                outputs["states"] = x
        starts = self._op("Gather", x, "starts")
        pooled = self._op("Gelu", self._linear(starts, "pooler.dense"))
        outputs["outcomes"] = self._linear(pooled, "outcome")
        outputs["tokens"] = self._linear(x, "token")
        self._nodes += [helper.make_node("Identity", [x], [name]) for name, x in outputs.items()]
        declare = helper.make_tensor_value_info
        inputs = [
            declare("embeddings", TensorProto.FLOAT, ["length", WIDTH]),
            declare("bias", TensorProto.FLOAT, ["length", "length"]),
            declare("wanted", TensorProto.INT64, ["places"]),
            declare("starts", TensorProto.INT64, ["claims"]),
            declare("first_row", TensorProto.INT64, [1]),
            declare("last_row", TensorProto.INT64, [1]),
            declare("query_index", TensorProto.INT32, [HEADS, "pairs"]),
            declare("key_index", TensorProto.INT32, [HEADS, "pairs"]),
        ]
        results = [declare(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, "ownwords", inputs, results, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=9)

    def _layer(self, x: str, layer: int) -> str:
        attended = self._attend(x, layer)
        if layer == LAYERS - 1:
            # Nothing reads what the last layer makes of the other tokens.
            x, attended = (self._op("Gather", each, "wanted") for each in (x, attended))
        x = self._add_and_norm(
            x, self._project(attended, layer, "mix"), layer_name(layer, "mix_norm")
        )
        hidden = self._op("Gelu", self._project(x, layer, "expand"))
        return self._add_and_norm(
            x, self._project(hidden, layer, "reduce"), layer_name(layer, "norm")
        )

    def _attend(self, x: str, layer: int) -> str:
        together = self._project(x, layer, "query", "key", "value")
        heads = self._op("Reshape", together, np.array([0, 3, HEADS, -1]))
        heads = self._op("Transpose", heads, perm=[1, 2, 0, 3])
        query, key, value = (self._op("Gather", heads, np.array(part)) for part in range(3))
        scale = 1 / math.sqrt(3 * WIDTH / HEADS)
        scores = self._op("FusedMatMul", query, key, transB=1, alpha=scale)
        scores = self._op("Add", scores, "bias")
        shape = self._op("Shape", scores)
        for tokens, other, index in ((query, "key", "query_index"), (key, "query", "key_index")):
            weight, bias = self._dense(layer_name(layer, other))
            table = (self._position_table @ weight.T + bias).reshape(-1, HEADS, WIDTH // HEADS)
            table = table.transpose(1, 2, 0) * scale
            rows = self._op("Slice", table, "first_row", "last_row", np.array([2]))
            by_row = self._op("MatMul", tokens, rows)
            by_pair = self._op("GatherElements", self._op("Flatten", by_row), index, axis=1)
            scores = self._op("Add", scores, self._op("Reshape", by_pair, shape))
        mixed = self._op("MatMul", self._op("Softmax", scores), value)
        return self._op("Flatten", self._op("Transpose", mixed, perm=[1, 0, 2]))

    def _project(self, x: str, layer: int, *parts: str) -> str:
        """An int8 product. DeBERTa has a few huge activations, which would round the rest to zero.

        So each channel's size is shared out with its weights (SmoothQuant, Xiao et al. 2023), and
        in the widest product, which has the worst of them, each token has a scale of its own.
        """
        names = [layer_name(layer, part) for part in parts]
        weight = np.concatenate([self._adapted(name) for name in names])
        bias = np.concatenate([self._weight(f"{name}.bias") for name in names])
        peaks = np.maximum(self._weight(f"{names[0]}.input_peaks"), 1e-2)
        share = np.sqrt(peaks / np.abs(weight).max(0))
        weight = weight * share
        steps = np.abs(weight).max(1) / _WEIGHT_LIMIT
        whole = np.rint(weight / steps[:, None]).astype(np.int8).T

        x = self._op("Mul", x, 1 / share)
        if parts != ("reduce",):
            return self._op("DynamicQuantizeMatMul", x, whole, steps, "", bias)
        peak = self._op("ReduceMax", self._op("Abs", x), axes=[1])
        step = self._op("Div", peak, np.float32(127))
        middle = np.uint8(128)
        small = self._op("QuantizeLinear", self._op("Div", x, step), np.float32(1), middle)
        product = self._op("MatMulIntegerToFloat", small, whole, np.float32(1), steps, middle)
        return self._op("Add", self._op("Mul", product, step), bias)

    def _add_and_norm(self, x: str, change: str, name: str) -> str:
        total = self._op("Add", x, change)
        return self._op("LayerNormalization", total, *self._dense(name), epsilon=EPSILON)

    def _linear(self, x: str, name: str) -> str:
        return self._op("Gemm", x, *self._dense(name), transB=1)

    def _adapted(self, name: str) -> NDArray[np.float32]:
        weight = self._weight(f"{name}.weight")
        if f"{name}.up" not in self._weights:
            return weight
        return weight + self._weight(f"{name}.up") @ self._weight(f"{name}.down")

    def _dense(self, name: str) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        return self._weight(f"{name}.weight"), self._weight(f"{name}.bias")

    def _weight(self, name: str) -> NDArray[np.float32]:
        return self._weights[name].astype(np.float32)

    def _op(self, kind: str, *inputs: str | NDArray[Any] | np.generic, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output = f"{kind}{len(self._nodes)}"
        domain = "com.microsoft" if kind in _RUNTIME_OPERATORS else ""
        self._nodes.append(helper.make_node(kind, names, [output], domain=domain, **attributes))
        return output

    def _constant(self, value: NDArray[Any] | np.generic) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name
