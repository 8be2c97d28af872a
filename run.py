"""`python run.py agent=dqn site=invoiceninja`: the same as `rlbdd run`."""

import sys

from rlbdd.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["run", *sys.argv[1:]]))
