# SPDX-License-Identifier: GPL-3.0-or-later
"""Keep Orca's log short, and quick to write and to read."""

import re

from orca import braille, debug, settings

# The log holds only what the tests read.
KEPT = ("SPEECH OUTPUT", "     VISIBLE", "ORCA: Starting")
PRINTER = "print_message" if hasattr(debug, "print_message") else "println"
print_anything = getattr(debug, PRINTER)


def print_kept(level: int, text: str = "", *rest: bool, **named: bool) -> None:
    print_anything(debug.LEVEL_SEVERE if text.startswith(KEPT) else level, text, *rest, **named)


setattr(debug, PRINTER, print_kept)
debug.debugLevel = debug.LEVEL_SEVERE
debug.eventDebugFilter = re.compile("no event is described")

# With no display connected, Orca would lay the line out for 32 cells.
braille.DEFAULT_DISPLAY_SIZE = 40
braille._displaySize = [40, 1]

# A message would cover the braille line for five seconds.
settings.brailleFlashTime = 200

# Tests read the log while it is written.
debug.debugFile.reconfigure(line_buffering=True)
