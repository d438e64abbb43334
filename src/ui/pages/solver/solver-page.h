/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* Says whether any cards can be made, and how if asked. Its argument is the cards as typed. */

#define M24_TYPE_SOLVER_PAGE (m24_solver_page_get_type ())
G_DECLARE_FINAL_TYPE (M24SolverPage, m24_solver_page, M24, SOLVER_PAGE, M24Page)
