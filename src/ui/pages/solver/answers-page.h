/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* Every answer of a pack's hand, with those found ticked. Its argument is the cards. */

#define M24_TYPE_ANSWERS_PAGE (m24_answers_page_get_type ())
G_DECLARE_FINAL_TYPE (M24AnswersPage, m24_answers_page, M24, ANSWERS_PAGE, M24Page)
