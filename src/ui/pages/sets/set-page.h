/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* A set, and all that can be done with it: play, print, show the class, race and share. With the ID
 * of one of the player's sets as its argument it has their results; otherwise it makes a set. */
#define M24_TYPE_SET_PAGE (m24_set_page_get_type ())
G_DECLARE_FINAL_TYPE (M24SetPage, m24_set_page, M24, SET_PAGE, M24Page)
