/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* Your Record: hazelnuts, charts, milestones and recent hands. */
#define M24_TYPE_RECORD_PAGE (m24_record_page_get_type ())
G_DECLARE_FINAL_TYPE (M24RecordPage, m24_record_page, M24, RECORD_PAGE, M24Page)
