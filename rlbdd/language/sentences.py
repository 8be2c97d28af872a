"""Sentence embeddings from an ONNX model, worked out once for each text."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlbdd.core.errors import UsageError

MINILM = "Xenova/all-MiniLM-L6-v2"  # sentence-transformers' model, exported to ONNX
_FILES = ("tokenizer.json", "onnx/model.onnx")
_MOST_TOKENS = 64
_MOST_REMEMBERED = 20_000


def _file(model: str, name: str) -> str:
    if Path(model).is_dir():
        return str(Path(model, name))
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(model, name)
    return cached if isinstance(cached, str) else str(hf_hub_download(model, name))


@cache
def _loaded(model: str) -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # more would spin, and take the browser's core
    try:
        words, network = (_file(model, name) for name in _FILES)
        tokenizer = Tokenizer.from_file(words)
        tokenizer.padding = None
        session = onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"])
    except Exception as error:  # three libraries, each with errors of its own
        cause = next(iter(str(error).strip().splitlines()), type(error).__name__)[:150]
        raise UsageError(
            f"The model {model} cannot be loaded ({cause}): it is downloaded once from "
            f"Hugging Face, or name a folder with {' and '.join(_FILES)} as `model`."
        ) from error
    return tokenizer.compile(), session


class Sentences:
    def __init__(self, model: str = MINILM) -> None:
        self._tokenizer, self._session = _loaded(model)
        self._known: dict[str, NDArray[np.float32]] = {}
        self.size = self([""]).shape[1]

    def __call__(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A row of length 1 for each of the texts."""
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        for text in texts:
            if text not in self._known:
                self._known[text] = self._embedded(text)
        return np.stack([self._known[text] for text in texts])

    def _embedded(self, text: str) -> NDArray[np.float32]:
        """One at a time: in a batch, the last digits would depend on what else was new."""
        whole = text.encode(errors="replace").decode()  # a label may be cut in half an emoji
        ids = np.array([self._tokenizer.encode(whole).ids[:_MOST_TOKENS]], np.int64)
        given = {"input_ids": ids, "attention_mask": 0 * ids + 1, "token_type_ids": 0 * ids}
        inputs = {each.name: given[each.name] for each in self._session.get_inputs()}
        mean: NDArray[np.float32] = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)
