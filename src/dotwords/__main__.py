import sys

from dotwords.cli.main import main

sys.exit(main())
