# SPDX-License-Identifier: GPL-3.0-or-later
"""Spare Orca the thousands of calls to the game that change nothing in what it says."""

import re

from gi.repository import Atspi
from orca import debug, settings

# The log holds only what the tests read.
KEPT = ("SPEECH OUTPUT", "BRAILLE LINE", "ORCA: Starting")
PRINTER = "print_message" if hasattr(debug, "print_message") else "println"
print_anything = getattr(debug, PRINTER)


def print_kept(level: int, text: str = "", *rest: bool, **named: bool) -> None:
    print_anything(debug.LEVEL_SEVERE if text.startswith(KEPT) else level, text, *rest, **named)


setattr(debug, PRINTER, print_kept)
debug.debugLevel = debug.LEVEL_SEVERE
debug.eventDebugFilter = re.compile("no event is described")


def find_application(event: Atspi.Event) -> Atspi.Accessible | None:
    """Until libatspi 2.46 has been asked for a node's states, it fetches them for every question."""
    node = event.source
    while node is not None:
        node.get_state_set()
        node = node.get_parent()
    return event.source.get_application()


if hasattr(Atspi.Event, "host_application"):
    Atspi.Event.host_application = property(find_application)

# A message would cover the braille line for five seconds.
settings.brailleFlashTime = 200

# Tests read the log while it is written.
debug.debugFile.reconfigure(line_buffering=True)
