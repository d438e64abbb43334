/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <string.h>

#include "core/parse/markup.h"
#include "core/parse/tokenizer.h"
#include "core/parse/typed-input.h"
#include "model/round/round-private.h"

#define OPENING_BRACKETS "([{"
#define CLOSING_BRACKETS ")]}"

static M24Refusal
why_no_merges (M24Round *self)
{
  if (m24_round_is_open (self) && m24_round_get_state (self) == M24_ROUND_MISSED)
    return M24_REFUSAL_ONE_CARD_LEFT;
  if (m24_round_is_in_play (self) && self->typed != NULL)
    return M24_REFUSAL_MOVES_ARE_FINAL;
  return m24_round_get_move_refusal (self);
}

/* After any move but a merge, nothing is held and no hint applies. */
static void
report_new_position (M24Round *self, M24EventKind kind, M24Merge merge)
{
  m24_round_hold (self, M24_NO_PLACE);
  m24_background_cancel (&self->thinking);
  m24_round_hide_hint (self);
  m24_round_report (self, (M24RoundEvent){ .kind = kind, .merge = merge });
}

static gboolean
has_card (M24Round *self, guint place)
{
  return place < m24_round_get_n_places (self) && self->history.places[place] != NULL;
}

/* Returns whether the merge has no result that the rules allow. */
static gboolean
refuse_result (M24Round *self, M24Merge merge)
{
  M24RoundEvent event = { .kind = M24_EVENT_REFUSED, .refusal = M24_REFUSAL_ARITHMETIC };
  M24Rational result;

  event.arithmetic = m24_rational_apply (self->history.places[merge.from]->value, merge.op,
                                         self->history.places[merge.to]->value, &result);
  if (event.arithmetic == M24_ARITHMETIC_OK)
    {
      if (m24_rules_allow_result (self->rules, result))
        return FALSE;

      event.merge = merge;
      event.refusal = result.numerator < 0 ? M24_REFUSAL_NEGATIVE : M24_REFUSAL_FRACTION;

      /* A child who cannot read why would otherwise be refused again at each press. */
      if (m24_round_is_for_children (self))
        m24_round_put_down (self);
    }
  m24_round_report (self, event);
  return TRUE;
}

gboolean
m24_round_merge (M24Round *self, M24Merge merge)
{
  M24Expr *before[M24_MAX_CARDS];

  g_return_val_if_fail (M24_IS_ROUND (self), FALSE);

  if (self->called || merge.from == merge.to || !has_card (self, merge.from) ||
      !has_card (self, merge.to) || !m24_rules_allow (self->rules, merge.op) ||
      refuse_result (self, merge))
    return FALSE;

  m24_history_list_cards (&self->history, before);
  m24_history_merge (&self->history, merge);
  m24_round_hold (self, m24_round_get_state (self) == M24_ROUND_PLAYING ? merge.to : M24_NO_PLACE);
  m24_background_cancel (&self->thinking);
  m24_round_follow_hint (self, merge, before);
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_MERGED, .merge = merge });
  return TRUE;
}

static M24Refusal
why_not_lift (M24Round *self, guint place)
{
  if (why_no_merges (self) != M24_REFUSAL_NONE)
    return why_no_merges (self);
  return has_card (self, place) ? M24_REFUSAL_NONE : M24_REFUSAL_EMPTY_PLACE;
}

void
m24_round_pick (M24Round *self, guint place)
{
  g_return_if_fail (M24_IS_ROUND (self) && place < m24_round_get_n_places (self));

  if (m24_round_refuse (self, why_not_lift (self, place)))
    return;

  if (place == self->held)
    m24_round_put_down (self);
  else if (self->has_token)
    m24_round_merge (self, (M24Merge){ self->held, self->token, place });
  else
    m24_round_lift (self, place);
}

gboolean
m24_round_can_lift (M24Round *self, guint place)
{
  g_return_val_if_fail (M24_IS_ROUND (self), FALSE);

  return why_not_lift (self, place) == M24_REFUSAL_NONE;
}

void
m24_round_lift (M24Round *self, guint place)
{
  g_return_if_fail (M24_IS_ROUND (self));

  if (m24_round_refuse (self, why_not_lift (self, place)) ||
      (place == self->held && self->drop_target == M24_NO_PLACE))
    return;

  m24_round_hold (self, place);
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_PICKED, .place = place });
}

void
m24_round_drop_on (M24Round *self, guint place)
{
  g_return_if_fail (M24_IS_ROUND (self));

  if (m24_round_refuse (self, why_no_merges (self)))
    return;

  if (self->held == M24_NO_PLACE)
    m24_round_refuse (self, M24_REFUSAL_NOTHING_HELD);
  else if (place == self->held || !has_card (self, place))
    m24_round_put_down (self);
  else if (self->has_token)
    m24_round_merge (self, (M24Merge){ self->held, self->token, place });
  else
    {
      self->drop_target = place;
      m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_AIMED, .place = place });
    }
}

gboolean
m24_round_awaits_token (M24Round *self)
{
  return why_no_merges (self) == M24_REFUSAL_NONE && self->held != M24_NO_PLACE && !self->has_token;
}

void
m24_round_choose_token (M24Round *self, M24Op op)
{
  g_return_if_fail (M24_IS_ROUND (self));

  if (m24_round_refuse (self, why_no_merges (self)))
    return;

  if (!m24_rules_allow (self->rules, op))
    m24_round_refuse (self, M24_REFUSAL_NO_SUCH_TOKEN);
  else if (self->held == M24_NO_PLACE)
    m24_round_refuse (self, M24_REFUSAL_NOTHING_HELD);
  else if (self->drop_target != M24_NO_PLACE)
    m24_round_merge (self, (M24Merge){ self->held, op, self->drop_target });
  else
    {
      self->has_token = TRUE;
      self->token = op;
      m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_TOKEN_CHOSEN });
    }
}

void
m24_round_put_down (M24Round *self)
{
  guint place;

  g_return_if_fail (M24_IS_ROUND (self));

  place = self->held;
  if (place == M24_NO_PLACE || !m24_round_is_open (self))
    return;

  m24_round_hold (self, M24_NO_PLACE);
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_PUT_DOWN, .place = place });
}

void
m24_round_undo (M24Round *self)
{
  M24Move move;

  g_return_if_fail (M24_IS_ROUND (self));

  if (m24_round_refuse (self, m24_round_get_undo_refusal (self)))
    return;

  if (m24_history_undo (&self->history, &move))
    report_new_position (self, move.is_reset ? M24_EVENT_RESET_UNDONE : M24_EVENT_MERGE_UNDONE,
                         move.merge);
  else
    m24_round_refuse (self, M24_REFUSAL_NOTHING_TO_UNDO);
}

void
m24_round_redo (M24Round *self)
{
  M24Move move;

  g_return_if_fail (M24_IS_ROUND (self));

  if (m24_round_refuse (self, m24_round_get_undo_refusal (self)))
    return;

  if (m24_history_redo (&self->history, &move))
    report_new_position (self, move.is_reset ? M24_EVENT_RESET_REDONE : M24_EVENT_MERGE_REDONE,
                         move.merge);
  else
    m24_round_refuse (self, M24_REFUSAL_NOTHING_TO_REDO);
}

void
m24_round_reset (M24Round *self)
{
  g_return_if_fail (M24_IS_ROUND (self));

  if (m24_round_refuse (self, m24_round_get_undo_refusal (self)))
    return;

  if (m24_history_reset (&self->history) || self->held != M24_NO_PLACE)
    report_new_position (self, M24_EVENT_RESET, (M24Merge){ 0 });
  else
    m24_round_refuse (self, M24_REFUSAL_AS_DEALT);
}

/* None, if the text is too long to be a sum. */
static GArray *
list_tokens (const char *text)
{
  GArray *tokens = m24_tokenize (text, FALSE, NULL);

  if (tokens == NULL)
    return g_array_new (FALSE, FALSE, sizeof (M24Token));

  m24_markup_strip_list (tokens, FALSE);
  return g_array_set_size (tokens, tokens->len - 1);
}

/* The numbers and signs of a sum, without the brackets. As the sum is typed, this only grows. */
static char *
outline_sum (const char *text)
{
  g_autoptr (GArray) tokens = list_tokens (text);
  GString *outline = g_string_new (NULL);

  for (guint i = 0; i < tokens->len; i++)
    {
      const M24Token *token = &g_array_index (tokens, M24Token, i);

      if (token->kind == M24_TOKEN_NUMBER)
        g_string_append_printf (outline, " %" G_GINT64_FORMAT, token->value.numerator);
      else if (token->kind == M24_TOKEN_OP)
        g_string_append (outline, m24_op_get_symbol (token->op));
      else if (token->kind != M24_TOKEN_OPEN && token->kind != M24_TOKEN_CLOSE)
        g_string_append_unichar (outline, token->sign);
    }
  return g_string_free (outline, FALSE);
}

/* Closes the brackets that are open, and opens any that are only closed where their side begins. */
static GString *
balance_brackets (const char *text)
{
  g_autoptr (GArray) tokens = list_tokens (text);
  g_autoptr (GString) closing = g_string_new (NULL);
  GString *balanced = g_string_new (text);
  gssize side = 0;
  gssize n_added = 0;

  for (guint i = 0; i < tokens->len; i++)
    {
      const M24Token *token = &g_array_index (tokens, M24Token, i);
      const char *bracket = g_utf8_strchr (OPENING_BRACKETS, -1, token->sign);

      if (token->kind == M24_TOKEN_EQUALS || token->kind == M24_TOKEN_SEPARATOR)
        side = token->end - text + n_added;
      else if (bracket != NULL && token->kind == M24_TOKEN_OPEN)
        g_string_prepend_c (closing, CLOSING_BRACKETS[strcspn (OPENING_BRACKETS, bracket)]);
      else if (bracket != NULL && closing->len > 0)
        g_string_erase (closing, 0, 1);
      else if (bracket != NULL)
        {
          g_string_insert_c (balanced, side, *bracket);
          n_added++;
        }
    }
  return g_string_append (balanced, closing->str);
}

/* The merges that an unfinished sum would make if its brackets were balanced. */
static guint
count_typed_steps (const char *text, const M24Hand *hand, M24Rules rules, M24TypedFlags flags)
{
  g_autoptr (GString) sum = balance_brackets (text);
  const guint n_merges = m24_typed_count_merges (sum->str, hand, rules, flags);
  g_autoptr (GArray) tokens = list_tokens (sum->str);

  /* On its way to 12 / (1 - 1 / 2), a sum divides by zero. */
  for (guint i = tokens->len; i > 0; i--)
    {
      const M24Token *token = &g_array_index (tokens, M24Token, i - 1);
      const gssize start = token->start - sum->str;

      if (token->kind == M24_TOKEN_OP && token->op == M24_OP_SUBTRACT)
        {
          g_string_insert_c (g_string_erase (sum, start, token->end - token->start), start, '+');
          break;
        }
    }
  return MAX (n_merges, m24_typed_count_merges (sum->str, hand, rules, flags));
}

static M24TypedFlags
get_typed_flags (M24Round *self)
{
  M24TypedFlags flags = self->typed != NULL ? M24_TYPED_AS_BEGUN : M24_TYPED_PLAIN;

  for (guint place = 0; place < m24_round_get_n_places (self); place++)
    if (self->cards[place].face != M24_FACE_NUMBER && self->cards[place].value.numerator == 10)
      flags |= M24_TYPED_FACES_TEN;
  return flags;
}

M24Expr *
m24_round_check_sum (M24Round *self, const char *text, GError **error)
{
  g_return_val_if_fail (M24_IS_ROUND (self) && text != NULL, NULL);

  return m24_typed_check_sum (text, &self->history.deal, self->rules, get_typed_flags (self),
                              error);
}

/* Whether a sum with that outline would undo no move that is final. */
static gboolean
keeps_final_moves (M24Round *self, const char *outline)
{
  if (self->typed != NULL)
    return g_str_has_prefix (outline, self->typed);
  return !self->moves_are_final || m24_history_count_merges (&self->history) == 0;
}

gboolean
m24_round_edit_sum (M24Round *self, const char *text)
{
  g_autofree char *outline = NULL;
  guint n_steps;

  g_return_val_if_fail (M24_IS_ROUND (self) && text != NULL, FALSE);

  if (!self->moves_are_final || !m24_round_is_in_play (self))
    return FALSE;

  outline = outline_sum (text);
  if (!keeps_final_moves (self, outline))
    {
      /* What has been deleted may yet be typed again. */
      if (self->typed == NULL || !g_str_has_prefix (self->typed, outline))
        m24_round_refuse (self, M24_REFUSAL_MOVES_ARE_FINAL);
      return FALSE;
    }

  n_steps = count_typed_steps (text, &self->history.deal, self->rules,
                               get_typed_flags (self) | M24_TYPED_AS_BEGUN);
  if (n_steps <= self->n_typed_steps)
    return FALSE;

  self->n_typed_steps = n_steps;
  g_free (self->typed);
  self->typed = g_steal_pointer (&outline);
  return TRUE;
}

gboolean
m24_round_play_sum (M24Round *self, const char *text, GError **error)
{
  g_autoptr (M24Expr) way = NULL;
  g_autofree char *outline = NULL;
  M24Merge merges[M24_MAX_CARDS - 1];
  guint n_merges;

  g_return_val_if_fail (M24_IS_ROUND (self) && text != NULL, FALSE);

  if (!m24_round_is_in_play (self))
    {
      g_set_error_literal (error, M24_TYPED_ERROR, M24_TYPED_ERROR_WRONG, _ ("This hand is over."));
      return FALSE;
    }

  way = m24_round_check_sum (self, text, error);
  if (way == NULL)
    return FALSE;

  outline = outline_sum (text);
  if (!keeps_final_moves (self, outline))
    {
      g_set_error_literal (error, M24_TYPED_ERROR, M24_TYPED_ERROR_UNREADABLE,
                           _ ("An answer cannot be taken back or started over."));
      return FALSE;
    }

  /* A card alone would have made the hand at the deal. */
  if (m24_expr_is_card (way) || !m24_history_plan (&self->history, way, merges))
    g_return_val_if_reached (FALSE);

  n_merges = m24_expr_get_hand (way).n_cards - 1;
  m24_history_reset (&self->history);
  for (guint i = 0; i < n_merges; i++)
    m24_history_merge (&self->history, merges[i]);
  report_new_position (self, M24_EVENT_WAY_PLAYED, merges[n_merges - 1]);
  return TRUE;
}
