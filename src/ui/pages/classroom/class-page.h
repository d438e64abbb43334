/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* Show the Class: one hand, large enough for a projector. Its argument is a deal request as text.
 */
#define M24_TYPE_CLASS_PAGE (m24_class_page_get_type ())
G_DECLARE_FINAL_TYPE (M24ClassPage, m24_class_page, M24, CLASS_PAGE, M24Page)
