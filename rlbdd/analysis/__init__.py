"""Statistics and figures from any folder of runs. See docs/analysis.md."""

from rlbdd.analysis.figures import FIGURES
from rlbdd.analysis.study import Study

__all__ = ["FIGURES", "Study"]
