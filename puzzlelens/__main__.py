import sys

from puzzlelens.cli import main

sys.exit(main())
