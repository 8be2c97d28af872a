import sys

from rlbdd.cli import main

sys.exit(main())
