"""The `cardhall` command."""

import signal
import sys

from cardhall import _native


def main() -> int:
    # Python's handler would only make a note of Ctrl-C, to act on once the command has finished.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["cardhall", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
