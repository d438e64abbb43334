/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"

/* In the tree's own order, with only the brackets that the value needs: "8 ÷ (3 − 8 ÷ 3)". */
char *m24_expr_format (const M24Expr *expr);

/* With every inner operation in brackets: "8 ÷ (3 − (8 ÷ 3))". */
char *m24_expr_format_bracketed (const M24Expr *expr);

/* The sum and its value: "8 ÷ (3 − 8 ÷ 3) = 24". */
char *m24_expr_format_equation (const M24Expr *expr);

/* The topmost operation alone, on its operands' values: "8 ÷ (1/3) = 24". */
char *m24_expr_format_step (const M24Expr *expr);
