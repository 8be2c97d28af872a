"""Explore a web application with reinforcement learning and leave Gherkin tests."""

import os

from rlbdd.core.proxies import spare_loopback

__version__ = "0.1.0"

# Dependencies read these on import, and child processes inherit them.
os.environ.update(
    MLFLOW_DISABLE_TELEMETRY="true",
    MLFLOW_MODEL_CATALOG_URI="",
    DO_NOT_TRACK="true",
    HF_HUB_DISABLE_TELEMETRY="1",
    ORT_DISABLE_TELEMETRY="1",
    SE_AVOID_STATS="true",
)
# The text model's small products gain nothing from threads, which spin on the browser's core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
spare_loopback()
