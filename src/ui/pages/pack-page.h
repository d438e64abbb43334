/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* The grid of a pack's hands. The argument is the id of the pack's mode. */

#define M24_TYPE_PACK_PAGE (m24_pack_page_get_type ())
G_DECLARE_FINAL_TYPE (M24PackPage, m24_pack_page, M24, PACK_PAGE, M24Page)
