/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/output.h"
#include "core/math/expr-format.h"
#include "core/parse/typed.h"

#include <glib/gi18n.h>
#include <stdio.h>

M24Exit
m24_cli_check (const M24Arguments *arguments)
{
  g_autoptr (M24Expr) sum = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *equation = NULL;
  M24Hand hand;

  if (m24_typed_parse_cards (arguments->operands[0], arguments->faces_ten, &hand, &error))
    sum =
        m24_typed_check_sum (arguments->operands[1], &hand, arguments->rules,
                             arguments->faces_ten ? M24_TYPED_FACES_TEN : M24_TYPED_PLAIN, &error);
  if (sum == NULL)
    return m24_complain (error->code == M24_TYPED_ERROR_WRONG ? M24_EXIT_NO : M24_EXIT_TROUBLE,
                         "%s", error->message);

  equation = m24_expr_format_equation (sum);
  /* Translators: the verdict on a correct sum, such as "8 ÷ (3 − 8 ÷ 3) = 24". */
  printf (_ ("Right: %s\n"), equation);
  return M24_EXIT_SUCCESS;
}
