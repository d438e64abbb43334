/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/lesson-mode.h"

#include "core/grade/hint.h"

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

static void
update_has_started (M24LessonMode *self)
{
  M24Round *round = m24_mode_get_round (M24_MODE (self));

  self->has_started |=
      round != NULL && (m24_round_is_begun (round) || m24_round_get_held (round) != M24_NO_PLACE);
}

static void
m24_lesson_mode_class_init (M24LessonModeClass *klass)
{
  M24ModeClass *mode_class = M24_MODE_CLASS (klass);

  mode_class->round_flags = M24_ROUND_WITH_HINTS;
  mode_class->enter = m24_lesson_mode_enter;
  mode_class->get_next = m24_lesson_mode_get_next;
}

static void
m24_lesson_mode_init (M24LessonMode *self)
{
  g_signal_connect (self, "changed", G_CALLBACK (update_has_started), NULL);
}

M24LessonMode *
m24_lesson_mode_new (void)
{
  return g_object_new (M24_TYPE_LESSON_MODE, "id", M24_LESSON_MODE_ID, NULL);
}

static M24LessonStep
step_toward (M24LessonMode *self, M24Merge merge)
{
  M24Round *round = m24_mode_get_round (M24_MODE (self));
  const guint held = m24_round_get_held (round);
  M24Op token;
  const gboolean has_token = m24_round_get_token (round, &token);
  const guint drop_target = m24_round_get_drop_target (round);

  if (m24_op_is_commutative (merge.op) && held == merge.to)
    merge = (M24Merge){ merge.to, merge.op, merge.from };

  if (drop_target != M24_NO_PLACE && (held != merge.from || drop_target != merge.to))
    return (M24LessonStep){ M24_STEP_PUT_DOWN, .place = held };
  if (held == merge.from && has_token && token == merge.op)
    return (M24LessonStep){ M24_STEP_PICK_SECOND, .place = merge.to };
  if (held == merge.from)
    return (M24LessonStep){ M24_STEP_CHOOSE_TOKEN, .op = merge.op };
  if (has_token)
    return (M24LessonStep){ M24_STEP_PUT_DOWN, .place = held };
  return (M24LessonStep){ self->has_started ? M24_STEP_PICK_FIRST : M24_STEP_BEGIN,
                          .place = merge.from };
}

M24LessonStep
m24_lesson_mode_get_step (M24LessonMode *self)
{
  M24Round *round = m24_mode_get_round (M24_MODE (self));
  const M24History *history = m24_round_get_history (round);
  M24Expr *cards[M24_MAX_CARDS];
  const guint n_cards = m24_history_list_cards (history, cards);
  g_autoptr (M24Expr) way = NULL;

  if (m24_round_is_over (round))
    return (M24LessonStep){ .kind = M24_STEP_DONE };
  if (m24_round_is_at_dead_end (round))
    return (M24LessonStep){ .kind = M24_STEP_RESET };

  way = m24_hint_find_way (cards, n_cards, M24_STANDARD_RULES);
  if (way == NULL)
    return (M24LessonStep){ .kind = M24_STEP_UNDO };
  return step_toward (self, m24_history_next_merge (history, way));
}
