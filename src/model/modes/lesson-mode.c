/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/lesson-mode.h"

#include <glib/gi18n.h>

#include "core/hint.h"

struct _M24LessonMode
{
  M24Mode parent_instance;

  gboolean has_started; /* so that Ada says hello only once */
};

/* No card's value is a place number, so that “the 7, key 2” cannot be misread. */
static const M24Hand lesson_hand = { M24_CLASSIC_CARDS, { 5, 7, 8, 6 } };

G_DEFINE_FINAL_TYPE (M24LessonMode, m24_lesson_mode, M24_TYPE_MODE)

static void
m24_lesson_mode_enter (M24Mode *mode)
{
  g_autoptr (M24Round) round = NULL;

  if (m24_mode_get_round (mode) != NULL && !m24_round_is_over (m24_mode_get_round (mode)))
    return;

  round = m24_round_new_for_hand (&lesson_hand, M24_STANDARD_RULES, M24_ROUND_WITH_HINTS);
  M24_LESSON_MODE (mode)->has_started = FALSE;
  m24_mode_set_round (mode, round);
}

static M24Next
m24_lesson_mode_get_next (M24Mode *mode)
{
  return M24_NEXT_FINISH;
}

static char *
m24_lesson_mode_dup_title (M24Mode *mode)
{
  return g_strdup (_ ("A First Lesson"));
}

static char *
advise_token (M24Op op)
{
  /* Translators: %s is one of + − × ÷. */
  return g_strdup_printf (_ ("Now choose the %s token."), m24_op_get_symbol (op));
}

static char *
advise_merge (M24Round *round, M24Merge merge, gboolean say_hello)
{
  const guint held = m24_round_get_held (round);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  M24Op token;
  const gboolean has_token = m24_round_get_token (round, &token);

  if (m24_op_is_commutative (merge.op) && held == merge.to)
    merge = (M24Merge){ merge.to, merge.op, merge.from };

  first = m24_rational_to_string (m24_round_get_place (round, merge.from)->value);
  second = m24_rational_to_string (m24_round_get_place (round, merge.to)->value);

  if (held == merge.from && has_token && token == merge.op)
    /* Translators: %s is a card's number, and %u the key that picks it. */
    return g_strdup_printf (_ ("Now pick the %s (key %u), and the two cards merge."), second,
                            merge.to + 1);
  if (held == merge.from)
    return advise_token (merge.op);
  if (has_token)
    return g_strdup (_ ("Put that card down for now: pick it again, or press Escape."));
  if (say_hello)
    return g_strdup_printf (
        /* Translators: %s is a card's number, and %u the key that picks it. */
        _ ("Hello, I’m Ada! Let’s use all four cards to make 24. First pick the %s (key %u)."),
        first, merge.from + 1);
  /* Translators: %s is a card's number, and %u the key that picks it. */
  return g_strdup_printf (_ ("Next, pick the %s (key %u)."), first, merge.from + 1);
}

static char *
m24_lesson_mode_dup_advice (M24Mode *mode)
{
  M24LessonMode *self = M24_LESSON_MODE (mode);
  M24Round *round = m24_mode_get_round (mode);
  const M24History *history = m24_round_get_history (round);
  M24Expr *cards[M24_CLASSIC_CARDS];
  const guint n_cards = m24_history_list_cards (history, cards);
  g_autoptr (M24Expr) way = NULL;

  self->has_started |= m24_round_is_begun (round) || m24_round_get_held (round) != M24_NO_PLACE;

  if (m24_round_is_over (round))
    return g_strdup (_ ("That’s the whole game! If you are ever stuck, ask me for a hint."));

  if (m24_round_is_at_dead_end (round))
    return g_strdup (_ ("That won’t reach 24, but nothing is lost. Press Reset (key R)."));

  way = m24_hint_find_way (cards, n_cards, M24_STANDARD_RULES);
  if (way == NULL)
    return g_strdup (_ ("That won’t reach 24, but nothing is lost. Press Undo (key U)."));

  return advise_merge (round, m24_history_next_merge (history, way), !self->has_started);
}

static void
m24_lesson_mode_class_init (M24LessonModeClass *klass)
{
  M24ModeClass *mode_class = M24_MODE_CLASS (klass);

  mode_class->round_flags = M24_ROUND_WITH_HINTS;
  mode_class->enter = m24_lesson_mode_enter;
  mode_class->get_next = m24_lesson_mode_get_next;
  mode_class->dup_title = m24_lesson_mode_dup_title;
  mode_class->dup_advice = m24_lesson_mode_dup_advice;
}

static void
m24_lesson_mode_init (M24LessonMode *self)
{
}

M24LessonMode *
m24_lesson_mode_new (void)
{
  return g_object_new (M24_TYPE_LESSON_MODE, "id", M24_LESSON_MODE_ID, NULL);
}
