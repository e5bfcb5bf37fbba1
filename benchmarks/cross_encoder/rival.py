"""sentence-transformers, in a process of its own because it needs an older tokenizers than we do.

For each line of JSON pairs, it prints the CPU seconds spent and each pair's chance of entailment.
"""

import json
import sys
import time

import torch
from sentence_transformers import CrossEncoder

torch.set_num_threads(1)
# The checkpoint is in half precision, which a processor runs far more slowly.
encoder = CrossEncoder(sys.argv[1], device="cpu", model_kwargs={"dtype": torch.float32})
entailment = encoder.config.label2id["entailment"]
for line in sys.stdin:
    started = time.process_time()
    chances = encoder.predict(json.loads(line), apply_softmax=True)[:, entailment]
    print(json.dumps([time.process_time() - started, chances.tolist()]), flush=True)
