"""Start Conquest Sandbox from a checkout."""

import sys

from conquest.cli import main

if __name__ == "__main__":
    sys.exit(main())
