"""Writes the encoder's ONNX graph: a BERT stack with no weights, which are handed to it as it loads."""

from pathlib import Path

from onnx import NodeProto, StringStringEntryProto, TensorProto, helper

from subaward_review.encoder.network import GRAPH, HEADS, LAYERS, WIDTH

_RUNTIME = "com.microsoft"


class _Graph:
    def __init__(self) -> None:
        self.nodes: list[NodeProto] = []
        self.weights: list[TensorProto] = []

    def weight(self, name: str, *shape: int, data_type: int = TensorProto.FLOAT) -> str:
        self.weights.append(
            TensorProto(
                name=name,
                dims=shape,
                data_type=data_type,
                data_location=TensorProto.EXTERNAL,
                external_data=[StringStringEntryProto(key="location", value="given-at-load")],
            )
        )
        return name

    def node(self, operator: str, inputs: list[str], domain: str = _RUNTIME, **attributes: float) -> str:
        output = f"step{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], None, None, domain, **attributes))
        return output

    def dense(self, name: str, source: str, inputs: int, outputs: int) -> str:
        matrix = self.weight(f"{name}.weight", inputs, outputs, data_type=TensorProto.INT8)
        scale, bias = self.weight(f"{name}.scale", outputs), self.weight(f"{name}.bias", outputs)
        return self.node("DynamicQuantizeMatMul", [source, matrix, scale, "", bias])

    def norm(self, name: str) -> list[str]:
        return [self.weight(f"{name}.weight", WIDTH), self.weight(f"{name}.bias", WIDTH)]

    def layer(self, name: str, states: str) -> str:
        parts = [
            self.dense(f"{name}.attention.self.{part}", states, WIDTH, WIDTH)
            for part in ("query", "key", "value")
        ]
        attended = self.node("MultiHeadAttention", parts, num_heads=HEADS)
        states = self.output(f"{name}.attention.output", attended, WIDTH, states)
        widened = self.node("Gelu", [self.dense(f"{name}.intermediate.dense", states, WIDTH, 4 * WIDTH)])
        return self.output(f"{name}.output", widened, 4 * WIDTH, states)

    def output(self, name: str, source: str, inputs: int, residual: str) -> str:
        projected = self.dense(f"{name}.dense", source, inputs, WIDTH)
        norm = self.norm(f"{name}.LayerNorm")
        return self.node("SkipLayerNormalization", [projected, residual, *norm], epsilon=1e-12)


def write(path: Path = GRAPH) -> None:
    graph = _Graph()
    states = graph.node(
        "LayerNormalization", ["pieces", *graph.norm("embeddings.LayerNorm")], "", epsilon=1e-12
    )
    for number in range(LAYERS):
        states = graph.layer(f"encoder.layer.{number}", states)
    pieces, result = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "length", WIDTH])
        for name in ("pieces", states)
    )
    model = helper.make_model(
        helper.make_graph(graph.nodes, "encoder", [pieces], [result], graph.weights),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)],
        ir_version=8,
    )
    path.write_bytes(model.SerializeToString())


if __name__ == "__main__":
    write()
