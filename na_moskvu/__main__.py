import sys

from na_moskvu.bot.cli import main

if __name__ == "__main__":
    sys.exit(main())
