"""`python -m wk` is the `wk` command."""

import sys

from wk.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
