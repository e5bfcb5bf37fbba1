"""The entailment model: its files, its ONNX graph, and the reading of one pair of texts."""
