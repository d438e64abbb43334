/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/math/expr.h"

/* A sum drawn as a tree of tokens and cards, in proportion to the font. It is decoration, hidden
 * from screen readers. */

#define M24_TYPE_SUM_TREE (m24_sum_tree_get_type ())
G_DECLARE_FINAL_TYPE (M24SumTree, m24_sum_tree, M24, SUM_TREE, GtkWidget)

void m24_sum_tree_show (M24SumTree *self, M24Expr *sum);
