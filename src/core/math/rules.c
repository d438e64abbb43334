/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/rules.h"

#include <string.h>

gboolean
m24_rules_read_ops (M24Rules *self, const char *text)
{
  static const char *const spellings[M24_N_OPS] = { "+", "-−–", "*xX×·", "/÷:", "^" };
  guint ops = 0;

  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      M24Op op = 0;

      while (op < M24_N_OPS && g_utf8_strchr (spellings[op], -1, g_utf8_get_char (text)) == NULL)
        op++;
      if (op < M24_N_OPS)
        ops |= M24_OP_BIT (op);
      else if (strchr (" ,", *text) == NULL)
        return FALSE;
    }

  if (ops == 0)
    return FALSE;

  self->missing_ops = M24_PLAIN_OPS & ~ops;
  self->powers |= (ops & M24_OP_BIT (M24_OP_POWER)) != 0;
  return TRUE;
}

char *
m24_rules_write_ops (M24Rules rules)
{
  GString *text = g_string_new (NULL);

  for (M24Op op = 0; op < M24_N_OPS; op++)
    if (m24_rules_allow (rules, op))
      g_string_append_c (text, M24_OP_KEYS[op]);
  return g_string_free (text, FALSE);
}

char *
m24_rules_list_symbols (M24Rules rules)
{
  GString *text = g_string_new (NULL);

  for (M24Op op = 0; op < M24_N_OPS; op++)
    if (m24_rules_allow (rules, op))
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", m24_op_get_symbol (op));
  return g_string_free (text, FALSE);
}
