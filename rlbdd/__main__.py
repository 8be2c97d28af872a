import sys

from rlbdd.cli.main import main

sys.exit(main())
