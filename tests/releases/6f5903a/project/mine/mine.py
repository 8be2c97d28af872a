from rlbdd.defects.base import Oracle, Symptom


class Filler(Oracle):
    kinds = ("filler",)

    def watch(self, route):
        if route[-1].after.shows("lorem ipsum"):
            yield Symptom("filler", "lorem", "low", "Filler text is shown")
