import numpy as np


class Lengths:
    page_size = 1
    candidate_size = 2

    def encode(self, view):
        rows = [(min(len(each.label) / 40, 1), each.kind == "click") for each in view.candidates]
        return np.array([view.progress], "float32"), np.array(rows, "float32").reshape(-1, 2)
