"""The base model: a small multilingual BERT. NumPy runs it, and JAX trains adapters to it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from rlbdd.core.errors import UsageError
from rlbdd.language.requirements import Span, words_of

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
WIDTH, DEPTH, _ATTENTION_HEADS = 384, 12, 12
DENSE = (
    "attention.self.query", "attention.self.key", "attention.self.value",
    "attention.output.dense", "intermediate.dense", "output.dense",
)  # fmt: skip
_FILES = ("tokenizer.json", "model.safetensors")
_WORD_VECTORS = "embeddings.word_embeddings.weight"
_SPACE = "\u2581"  # as the tokenizer writes the start of a word
_LABEL_TOKENS = 32
_LABELS_AT_ONCE = 256
_MOST_REMEMBERED = 50_000

Array = Any  # NumPy's or JAX's
Weights = Mapping[str, Array]
Floats = NDArray[np.float32]


class Tokens(NamedTuple):
    ids: list[int]
    words: list[Span]
    edges: list[tuple[int, int]]  # each word's first and last token


def _file(folder: str | None, name: str) -> str:
    if folder:
        return str(Path(folder, name))
    from huggingface_hub import hf_hub_download

    return str(hf_hub_download(BASE, name, revision=REVISION))


class BaseModel:
    def __init__(self, folder: str | None) -> None:
        try:
            words, network = (_file(folder, name) for name in _FILES)
            tokenizer, stored = Tokenizer.from_file(words), safe_open(network, "numpy")
        except Exception as error:  # three libraries, each with errors of its own
            cause = next(iter(str(error).strip().splitlines()), type(error).__name__)[:150]
            raise UsageError(
                f"The text model cannot be loaded ({cause}): it is downloaded once from Hugging "
                f"Face. With no network, set RLBDD_TEXT_BASE to a folder with "
                f"{' and '.join(_FILES)} of {BASE}."
            ) from error
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        self._word_vectors = stored.get_slice(_WORD_VECTORS)  # four fifths of it, seldom needed
        names = (each for each in stored.keys() if each != _WORD_VECTORS)  # noqa: SIM118
        self.weights = {name: stored.get_tensor(name) for name in names}
        self.label_ids = lru_cache(_MOST_REMEMBERED)(self._label_ids)

    def _ids(self, text: str) -> list[int]:
        whole = text.encode(errors="replace").decode()  # a label may be cut in half an emoji
        return list(self._tokenizer.encode(whole).ids)

    def _label_ids(self, label: str) -> list[int]:
        """In lower case, and without the marks of a text's ends."""
        ids = self._ids(label.lower())
        return ids[1:-1][:_LABEL_TOKENS] or ids[-1:]

    def tokens(self, sentence: str, cased: Callable[[str], str] = str) -> Tokens:
        """Word by word, so that a span may end at any word."""
        (*ids, end), words, edges = self._ids(""), words_of(sentence), []
        for word in words:
            own = self._ids(cased(word.text_in(sentence)))[1:-1] or [end]
            if word.start and not sentence[word.start - 1].isspace():
                bare = (self._tokenizer.id_to_token(own[0]) or "").removeprefix(_SPACE)
                own = [self._tokenizer.token_to_id(bare) or own[0]] * bool(bare) + own[1:] or own
            edges.append((len(ids), len(ids) + len(own) - 1))
            ids += own
        return Tokens([*ids, end], words, edges)

    def embedded(self, ids: NDArray[Any]) -> Floats:
        distinct, places = np.unique(ids, return_inverse=True)
        rows = np.concatenate([self._word_vectors[it : it + 1] for it in distinct.tolist()])
        return rows[places.reshape(ids.shape)]

    def label_vectors(self, labels: Sequence[str]) -> Floats:
        """Of length 1, and as the base model has them, so that its languages stay aligned."""
        ids = [self._ids(each)[:_LABEL_TOKENS] for each in labels]
        vectors, network = np.zeros((len(labels), WIDTH), np.float32), Network(np, self.weights, {})
        for length in set(map(len, ids)):  # so that nothing is padded
            alike = [at for at, each in enumerate(ids) if len(each) == length]
            for first in range(0, len(alike), _LABELS_AT_ONCE):
                some = alike[first : first + _LABELS_AT_ONCE]
                tokens = self.embedded(np.array([ids[at] for at in some]))
                vectors[some] = network.encoded(tokens, np.arange(length)).mean(1)
        return unit(np, vectors)  # type: ignore[no-any-return]


@cache
def base_model(folder: str | None = None) -> BaseModel:
    return BaseModel(folder)


def unit(xp: Any, vectors: Array) -> Array:
    return vectors / xp.sqrt((vectors * vectors).sum(-1, keepdims=True) + 1e-9)


def gelu(xp: Any, x: Array) -> Array:
    return 0.5 * x * (1 + xp.tanh(0.7978845608 * (x + 0.044715 * x * x * x)))


def softmax(xp: Any, scores: Array) -> Array:
    shares = xp.exp(scores - scores.max(-1, keepdims=True))
    return shares / shares.sum(-1, keepdims=True)


def _product(x: Array, weight: Array) -> Array:
    return x @ weight.T


class Network(NamedTuple):
    """The base model's layers. Arrays are [rows, tokens, WIDTH].

    An adapter is a product of two thin matrices, added to a dense layer's (LoRA; Hu et al., 2021).
    """

    xp: Any  # NumPy or JAX
    base: Weights
    adapters: Weights
    product: Callable[[Array, Any], Array] = _product  # training has a quicker one

    def _normed(self, name: str, x: Array) -> Array:
        x = x - x.mean(-1, keepdims=True)
        x = x / self.xp.sqrt((x * x).mean(-1, keepdims=True) + 1e-12)
        return x * self.base[f"{name}.LayerNorm.weight"] + self.base[f"{name}.LayerNorm.bias"]

    def _dense(self, name: str, x: Array) -> Array:
        y = self.product(x, self.base[f"{name}.weight"]) + self.base[f"{name}.bias"]
        down, up = (self.adapters.get(f"{name}.{each}") for each in ("down", "up"))
        return y if down is None else y + x @ down @ up

    def placed(self, tokens: Array, places: Array) -> Array:
        x = tokens + self.base["embeddings.position_embeddings.weight"][places]
        return self._normed(
            "embeddings", x + self.base["embeddings.token_type_embeddings.weight"][0]
        )

    def through(self, layers: range, x: Array, unseen: Array = 0) -> Array:
        """`unseen` is added to the attention scores."""
        (rows, length, _), dense, xp = x.shape, self._dense, self.xp

        def split(x: Array) -> Array:  # [rows, heads, tokens, width of a head]
            return x.reshape(rows, length, _ATTENTION_HEADS, -1).transpose(0, 2, 1, 3)

        x = x.reshape(rows * length, WIDTH)
        for layer in (f"encoder.layer.{each}" for each in layers):
            query, key, value = (split(dense(f"{layer}.{each}", x)) for each in DENSE[:3])
            scores = query * (WIDTH / _ATTENTION_HEADS) ** -0.5 @ key.transpose(0, 1, 3, 2)
            heard = (softmax(xp, scores + unseen) @ value).transpose(0, 2, 1, 3).reshape(x.shape)
            x = self._normed(f"{layer}.attention.output", x + dense(f"{layer}.{DENSE[3]}", heard))
            inner = gelu(xp, dense(f"{layer}.{DENSE[4]}", x))
            x = self._normed(f"{layer}.output", x + dense(f"{layer}.{DENSE[5]}", inner))
        return x.reshape(rows, length, WIDTH)

    def encoded(self, tokens: Array, places: Array, unseen: Array = 0) -> Array:
        return self.through(range(DEPTH), self.placed(tokens, places), unseen)
