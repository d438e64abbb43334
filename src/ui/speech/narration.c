/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/narration.h"

#include <glib/gi18n.h>

#include "ui/speech/dealer-words.h"
#include "ui/speech/hint-words.h"
#include "ui/speech/math-words.h"

static char *
name_card (M24Round *round, guint place)
{
  return m24_words_for_number (m24_round_get_place (round, place)->value);
}

static char *
locate_card (M24Round *round, guint place)
{
  g_autofree char *card = name_card (round, place);

  /* Translators: spoken. A card and its place on the table: “8 thirds in place 1”. */
  return g_strdup_printf (_ ("%s in place %u"), card, place + 1);
}

static void
add_item (GString *list, char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", item);
  g_free (item);
}

/* Without gaps, the order of a list says where each card is. */
static gboolean
has_gaps (M24Round *round)
{
  return m24_history_count_merges (m24_round_get_history (round)) > 0;
}

static char *
list_cards (M24Round *round, guint left_out, gboolean with_places)
{
  GString *list = g_string_new (NULL);

  for (guint place = 0; place < m24_round_get_n_places (round); place++)
    if (place != left_out && m24_round_get_place (round, place) != NULL)
      add_item (list, with_places ? locate_card (round, place) : name_card (round, place));
  return g_string_free (list, FALSE);
}

static char *
tell_cards (M24Round *round)
{
  g_autofree char *cards = list_cards (round, M24_NO_PLACE, has_gaps (round));
  const guint target = m24_round_get_rules (round).target;

  if (m24_round_names_target (round))
    /* Translators: spoken. A list of the cards on the table, then the number to make. */
    return g_strdup_printf (_ ("Cards: %s. The target is %u."), cards, target);

  /* Translators: spoken. %s is a list of the cards on the table. */
  return g_strdup_printf (_ ("Cards: %s."), cards);
}

static char *
tell_cards_after_merge (M24Round *round, guint result)
{
  g_autofree char *others = list_cards (round, result, has_gaps (round));

  /* Translators: spoken after a merge. %u is where its result lies, and %s lists the other cards.
   */
  return g_strdup_printf (_ ("Held in place %u. Also %s."), result + 1, others);
}

static char *
tell_miss (M24Round *round)
{
  if (m24_round_get_rules (round).spare || m24_round_is_for_children (round))
    return m24_remark_on_miss (round, 0);
  /* Translators: spoken. %u is the target, usually 24. */
  return g_strdup_printf (_ ("That is the last card, and it is not %u."),
                          m24_round_get_rules (round).target);
}

static char *
tell_held (M24Round *round)
{
  g_autofree char *card = name_card (round, m24_round_get_held (round));
  M24Op op;

  if (m24_round_get_token (round, &op))
    /* Translators: spoken. The held card and the chosen token: “8 divided by.” */
    return g_strdup_printf (C_ ("card and token", "%s %s."), card, m24_words_for_op (op));
  return g_strdup_printf (_ ("Holding %s."), card);
}

/* A locked round with neither hints nor calls is the card table's, where anyone may have made it.
 */
static gboolean
is_own_win (M24Round *round)
{
  return m24_round_get_state (round) == M24_ROUND_MADE &&
         (m24_round_is_open (round) ||
          (m24_round_get_flags (round) & (M24_ROUND_WITH_HINTS | M24_ROUND_WITH_CALLS)) != 0);
}

static char *
tell_win (M24Round *round)
{
  g_autofree char *way = m24_words_for_way (m24_round_get_last_card (round));

  /* Translators: spoken. The target, usually 24, then the steps that made it. */
  return g_strdup_printf (_ ("%u made! %s"), m24_round_get_rules (round).target, way);
}

static char *
tell_merge (M24Round *round, guint place)
{
  char *step;
  GString *speech;

  if (m24_round_get_state (round) == M24_ROUND_MADE)
    return tell_win (round);

  step = m24_words_for_step (m24_round_get_place (round, place));
  if (m24_round_get_state (round) == M24_ROUND_MISSED)
    return m24_words_join_take (step, tell_miss (round));

  speech = g_string_new (NULL);
  m24_words_append_take (speech, step);
  m24_words_append (speech, m24_remark_on_early_target (round));
  m24_words_append_take (speech, tell_cards_after_merge (round, place));
  m24_words_append_take (speech, m24_remark_on_nearness (round));
  return g_string_free (speech, FALSE);
}

/* The steps of @way that do not lie on the table already, or NULL. */
static char *
tell_steps_to_come (M24Round *round, const M24Expr *way)
{
  char *before;

  for (guint place = 0; place < m24_round_get_n_places (round); place++)
    if (m24_round_get_place (round, place) == way)
      return NULL;

  before = m24_words_join_take (tell_steps_to_come (round, way->left),
                                tell_steps_to_come (round, way->right));
  return m24_words_join_take (before, m24_words_for_step (way));
}

static char *
spell_take (char *text)
{
  char *words = m24_words_for_text (text != NULL ? text : "");

  g_free (text);
  return words;
}

static char *
tell_hint (M24Round *round)
{
  const M24Hints *hints = m24_round_get_hints (round);

  if (hints->kind == M24_HINT_DEAD_END)
    return spell_take (m24_remark_on_dead_end (round, TRUE));
  if (hints->kind == M24_HINT_WAY)
    return m24_words_join_take (g_strdup (_ ("Here is a way.")),
                                tell_steps_to_come (round, hints->way));
  if (hints->kind == M24_HINT_STEP)
    {
      g_autofree char *first = locate_card (round, hints->next.from);
      g_autofree char *second = locate_card (round, hints->next.to);

      return m24_words_join_take (
          /* Translators: spoken. A card, an operation and a card. */
          g_strdup_printf (_ ("Try %s, %s, %s."), first, m24_words_for_op (hints->next.op), second),
          spell_take (m24_words_for_hint_reason (round)));
    }
  return hints->kind != M24_HINT_NONE ? spell_take (m24_words_for_hint_nudge (round))
                                      : g_strdup ("");
}

static char *
tell_verdict (M24Round *round)
{
  if (m24_round_get_state (round) == M24_ROUND_CALLED_RIGHTLY)
    return spell_take (m24_remark_on_right_call (round));
  return m24_words_join_take (g_strdup (_ ("Wrong call, it can be done.")),
                              m24_words_for_way (m24_round_get_hints (round)->way));
}

char *
m24_narrate_event (M24Round *round, const M24RoundEvent *event)
{
  g_autofree char *card = NULL;

  switch (event->kind)
    {
    case M24_EVENT_PICKED:
    case M24_EVENT_TOKEN_CHOSEN:
      return tell_held (round);
    case M24_EVENT_AIMED:
      return m24_remark_on_aim (round, m24_words_for_number);
    case M24_EVENT_PUT_DOWN:
      card = name_card (round, event->place);
      return g_strdup_printf (_ ("%s put down."), card);
    case M24_EVENT_MERGED:
    case M24_EVENT_WAY_PLAYED:
      return tell_merge (round, event->merge.to);
    case M24_EVENT_MERGE_UNDONE:
    case M24_EVENT_RESET_UNDONE:
    case M24_EVENT_RESET:
      return m24_words_join_take (
          /* Translators: spoken, after the player has undone a move or dealt the cards back. */
          g_strdup (event->kind == M24_EVENT_RESET ? _ ("Reset.") : _ ("Undone.")),
          tell_cards (round));
    case M24_EVENT_MERGE_REDONE:
    case M24_EVENT_RESET_REDONE:
      /* Translators: spoken, after the player has brought back a move that was undone. */
      return m24_words_join_take (g_strdup (_ ("Redone.")), m24_narrate_table (round));
    case M24_EVENT_THINKING:
      return g_strdup (_ ("Let me think…"));
    case M24_EVENT_HINTED:
      return tell_hint (round);
    case M24_EVENT_NUDGED:
      return spell_take (m24_words_for_hint_nudge (round));
    case M24_EVENT_CALLED:
      return tell_verdict (round);
    case M24_EVENT_REFUSED:
      return g_strdup (m24_remark_on_refusal (round, event));
    }
  g_return_val_if_reached (NULL);
}

char *
m24_narrate_table (M24Round *round)
{
  char *speech;

  if (m24_round_get_state (round) != M24_ROUND_MADE)
    speech = tell_cards (round);
  else
    speech = is_own_win (round) ? tell_win (round) : m24_narrate_scorepad (round);

  if (m24_round_get_held (round) != M24_NO_PLACE)
    speech = m24_words_join_take (speech, tell_held (round));
  return m24_words_join_take (speech, m24_narrate_rest_of_table (round));
}

char *
m24_narrate_rest_of_table (M24Round *round)
{
  if (m24_round_get_state (round) == M24_ROUND_MISSED)
    return tell_miss (round);
  if (!m24_round_is_over (round))
    return tell_hint (round);
  return m24_round_get_state (round) != M24_ROUND_MADE ? tell_verdict (round) : g_strdup ("");
}

char *
m24_narrate_last_move (M24Round *round)
{
  const GArray *moves = round != NULL ? m24_round_get_history (round)->moves : NULL;
  const M24Move *move;

  if (moves == NULL || moves->len == 0)
    return g_strdup (_ ("There has been no move yet."));

  move = &g_array_index (moves, M24Move, moves->len - 1);
  return move->is_reset ? g_strdup (_ ("Reset."))
                        : m24_words_for_step (m24_round_get_place (round, move->merge.to));
}

char *
m24_narrate_scorepad (M24Round *round)
{
  const M24Expr *sums[M24_MAX_SUMS];
  const guint n_sums = m24_round_list_sums (round, sums);
  GString *speech = g_string_new (n_sums == 0 ? _ ("Nothing is written yet.") : NULL);

  for (guint i = 0; i < n_sums; i++)
    m24_words_append_take (speech, m24_words_for_way (sums[i]));
  return g_string_free (speech, FALSE);
}

char *
m24_prompt_for_round (M24Round *round)
{
  const guint n_places = m24_round_get_n_places (round);
  M24Op op;

  /* Translators: these are spoken, and name keys that are the same in every language. */
  if (m24_round_get_state (round) == M24_ROUND_MISSED || m24_round_is_at_dead_end (round))
    return g_strdup (_ ("U undoes a merge, and R deals the cards back."));
  if (m24_round_get_held (round) == M24_NO_PLACE &&
      (m24_round_get_flags (round) & M24_ROUND_WITH_CALLS) != 0)
    return g_strdup_printf (
        _ ("Pick a card with keys 1 to %u, press T to type the whole sum, or N to call No Answer."),
        n_places);
  if (m24_round_get_held (round) == M24_NO_PLACE)
    return g_strdup_printf (_ ("Pick a card with keys 1 to %u, or press T to type the whole sum."),
                            n_places);
  if (!m24_round_get_token (round, &op) &&
      m24_round_get_rules (round).missing_ops == M24_PRODUCT_OPS)
    return g_strdup (_ ("Choose a token with plus or dash. Escape puts the card down."));
  if (!m24_round_get_token (round, &op) && m24_round_get_rules (round).powers)
    return g_strdup (
        _ ("Choose a token with plus, dash, star, slash or caret. Escape puts the card down."));
  if (!m24_round_get_token (round, &op))
    return g_strdup (
        _ ("Choose a token with plus, dash, star or slash. Escape puts the card down."));
  return g_strdup_printf (_ ("Pick the second card with keys 1 to %u."), n_places);
}

const char *
m24_prompt_for_next (M24Next next)
{
  if (next == M24_NEXT_STEP)
    return _ ("This hand plays itself. Next, or Enter, plays a merge.");
  if (next == M24_NEXT_NEW_RUN)
    return _ ("Enter starts a new run.");
  return next == M24_NEXT_FINISH ? _ ("Enter goes on.") : _ ("Enter deals the next hand.");
}

static char *
tell_win_briefly (M24Round *round)
{
  /* Translators: spoken. The target, usually 24. */
  return g_strdup_printf (_ ("%u made!"), m24_round_get_rules (round).target);
}

static char *
tell_merge_briefly (M24Round *round, guint place)
{
  g_autofree char *result = name_card (round, place);

  if (m24_round_get_state (round) == M24_ROUND_MADE)
    return tell_win_briefly (round);
  if (m24_round_get_state (round) == M24_ROUND_MISSED)
    /* Translators: spoken. The last card, then the target. */
    return g_strdup_printf (_ ("%s, not %u"), result, m24_round_get_rules (round).target);
  return m24_words_join_take (g_steal_pointer (&result), list_cards (round, place, FALSE));
}

char *
m24_narrate_event_briefly (M24Round *round, const M24RoundEvent *event)
{
  M24Op op = M24_OP_ADD;

  switch (event->kind)
    {
    case M24_EVENT_PICKED:
      return name_card (round, event->place);
    case M24_EVENT_TOKEN_CHOSEN:
      m24_round_get_token (round, &op);
      return g_strdup (m24_words_for_op (op));
    case M24_EVENT_MERGED:
    case M24_EVENT_MERGE_REDONE:
    case M24_EVENT_WAY_PLAYED:
      return tell_merge_briefly (round, event->merge.to);
    case M24_EVENT_MERGE_UNDONE:
    case M24_EVENT_RESET:
    case M24_EVENT_RESET_UNDONE:
    case M24_EVENT_RESET_REDONE:
      return list_cards (round, M24_NO_PLACE, FALSE);
    default:
      return m24_narrate_event (round, event);
    }
}

static char *
tell_place_briefly (M24Round *round, guint place)
{
  g_autofree char *card =
      m24_round_get_place (round, place) != NULL ? name_card (round, place) : NULL;
  M24Op op;

  if (card == NULL)
    /* Translators: very short, for a braille line. A place with no card in it. */
    return g_strdup (C_ ("place", "empty"));
  if (place == m24_round_get_held (round) && m24_round_get_token (round, &op))
    return g_strjoin (" ", card, m24_words_for_op (op), NULL);
  /* Translators: very short, for a braille line. %s is the card that is picked up. */
  return place == m24_round_get_held (round) ? g_strdup_printf (_ ("%s held"), card)
                                             : g_steal_pointer (&card);
}

static char *
word_position (M24Round *round)
{
  const guint target = m24_round_get_rules (round).target;
  const gboolean is_untouched = m24_round_get_held (round) == M24_NO_PLACE && !has_gaps (round);
  g_autoptr (GString) list = g_string_new (NULL);

  if (is_own_win (round))
    return tell_win_briefly (round);

  for (guint place = 0; place < m24_round_get_n_places (round); place++)
    add_item (list, tell_place_briefly (round, place));

  if (m24_round_names_target (round))
    /* Translators: very short, for a braille line. The cards, then the number to make. */
    return g_strdup_printf (_ ("%s. Target %u"), list->str, target);
  /* Translators: the table's name, with a list of its cards. */
  return is_untouched ? g_strdup_printf (_ ("Cards: %s"), list->str) : g_strdup (list->str);
}

/* “[8/3] -3 _ 8 = 24” */
static char *
abbreviate_position (M24Round *round)
{
  GString *line = g_string_new (NULL);

  for (guint place = 0; place < m24_round_get_n_places (round); place++)
    {
      const M24Expr *card = m24_round_get_place (round, place);
      g_autofree char *value = card != NULL ? m24_rational_to_string (card->value) : g_strdup ("_");
      M24Op op;

      if (place != m24_round_get_held (round))
        g_string_append_printf (line, "%s ", value);
      else if (m24_round_get_token (round, &op))
        g_string_append_printf (line, "[%s]%c ", value, M24_OP_KEYS[op]);
      else
        g_string_append_printf (line, "[%s] ", value);
    }
  g_string_replace (line, "−", "-", 0);
  if (m24_round_names_target (round))
    g_string_append_printf (line, "= %u", m24_round_get_rules (round).target);
  return g_strchomp (g_string_free (line, FALSE));
}

char *
m24_narrate_position_briefly (M24Round *round, gboolean *is_in_words)
{
  g_autofree char *text = word_position (round);
  g_autofree char *words = m24_words_for_text (text);
  guint n_cells = 0;

  /* A Chinese character takes up to three cells. */
  for (const char *c = words; *c != '\0'; c = g_utf8_next_char (c))
    n_cells += g_unichar_iswide (g_utf8_get_char (c)) ? 3 : 1;

  if (is_in_words != NULL)
    *is_in_words = n_cells <= M24_BRAILLE_CELLS;
  return n_cells <= M24_BRAILLE_CELLS ? g_steal_pointer (&words) : abbreviate_position (round);
}
