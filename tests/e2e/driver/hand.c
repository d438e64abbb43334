/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/hand.h"

#include <string.h>

#include "core/grade/hint.h"
#include "core/math/expr.h"
#include "driver/input.h"

M24Hand
e2e_hand_read (E2eGame *game)
{
  M24Hand hand = { .n_cards = M24_CLASSIC_CARDS };

  e2e_wait_count (game, M24_CLASSIC_CARDS, .role = ATSPI_ROLE_PUSH_BUTTON, .prefix = "Card ");
  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    {
      g_autofree char *prefix = g_strdup_printf ("Card %u: ", place + 1);
      g_autoptr (E2eNode) card = e2e_find (game, .prefix = prefix);

      hand.cards[place] =
          m24_rational_from_int (g_ascii_strtoll (card->name + strlen (prefix), NULL, 10));
    }
  return hand;
}

/* Adds the keys that build @expr, and returns the number of the place where it then lies. */
static guint
add_keys (GString *keys, const M24Expr *expr, M24Expr *const *cards)
{
  guint from;
  guint to;

  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    if (cards[place] == expr)
      return place + 1;

  from = add_keys (keys, expr->left, cards);
  to = add_keys (keys, expr->right, cards);
  g_string_append_printf (keys, "%sEscape %u %c %u", keys->len > 0 ? " " : "", from,
                          "+-*/"[expr->op], to);
  return to;
}

gboolean
e2e_hand_make (E2eGame *game)
{
  const M24Hand hand = e2e_hand_read (game);
  g_autoptr (GPtrArray) cards = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
  g_autoptr (GString) keys = g_string_new (NULL);
  g_autoptr (M24Expr) way = NULL;
  g_autofree char *sum = NULL;

  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    g_ptr_array_add (cards, m24_expr_new_card (hand.cards[place]));

  way = m24_hint_find_way ((M24Expr **) cards->pdata, M24_CLASSIC_CARDS, M24_STANDARD_RULES, NULL);
  if (way == NULL)
    return FALSE;

  add_keys (keys, way, (M24Expr **) cards->pdata);
  e2e_press (keys->str);
  sum = m24_expr_format_equation (way);
  e2e_wait (game, .text = sum);
  return TRUE;
}
