/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* How to Play: with no argument the contents, and otherwise the topic with that id. The window has
 * two of these, "help" and "help-topic", so that Back leads from a topic to the contents. */

#define M24_TYPE_HELP_PAGE (m24_help_page_get_type ())
G_DECLARE_FINAL_TYPE (M24HelpPage, m24_help_page, M24, HELP_PAGE, M24Page)

/* Keyboard Shortcuts: the topic of How to Play that lists the keys, as a screen of its own. */

#define M24_TYPE_SHORTCUTS_PAGE (m24_shortcuts_page_get_type ())
G_DECLARE_FINAL_TYPE (M24ShortcutsPage, m24_shortcuts_page, M24, SHORTCUTS_PAGE, M24Page)
