"""Start Conquest Sandbox from a checkout whose requirements are installed. start.py installs them."""

import sys

from start import require_python

if __name__ == "__main__":
    require_python()

    from conquest.cli import main

    sys.exit(main())
