"""The browser back ends that the contract tests run on."""

from contextlib import closing, contextmanager

from rlbdd.browser.chrome import Chrome

BACKENDS = ("chrome",)


@contextmanager
def started(backend, **settings):
    with closing(Chrome(**settings)) as browser:
        yield browser
