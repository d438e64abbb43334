/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/lesson-mode.h"

#include "model/record/assessment.h"

#define FLAGS (M24_ROUND_WITH_HINTS | M24_ROUND_OF_ANY_SIZE | M24_ROUND_LIKE_ITS_DECK)

struct _M24LessonMode
{
  M24Mode parent_instance;

  M24Record *record;
  gboolean has_started;
};

G_DEFINE_FINAL_TYPE (M24LessonMode, m24_lesson_mode, M24_TYPE_MODE)

static M24Deal
choose_deal (M24Start start)
{
  M24Deal deal = { .rules = M24_STANDARD_RULES };

  /* In the last, no card's value is a place number, so that “the 7, key 2” cannot be misread. */
  m24_hand_from_key (start == M24_START_ADDING         ? "2 4 1"
                     : start == M24_START_TIMES_TABLES ? "1 2 5"
                                                       : "5 7 8 6",
                     &deal.hand);
  if (start == M24_START_ADDING)
    deal.rules = m24_deck_spec_get_rules (m24_rung_get_deck (M24_RUNG_FIRST_SUMS), 5);
  else if (start == M24_START_TIMES_TABLES)
    deal.rules = m24_deck_spec_get_rules (m24_rung_get_deck (M24_RUNG_TIMES_TABLES), 15);
  return deal;
}

static void
m24_lesson_mode_enter (M24Mode *mode)
{
  M24LessonMode *self = M24_LESSON_MODE (mode);
  const M24Deal deal = choose_deal (m24_start_get (self->record, NULL));
  M24Round *shown = m24_mode_get_round (mode);
  g_autoptr (M24Round) round = NULL;

  if (shown != NULL && !m24_round_is_over (shown) &&
      m24_hand_equal (m24_round_get_hand (shown), &deal.hand))
    return;

  round = m24_round_new_for_hand (&deal.hand, deal.rules, FLAGS);
  self->has_started = FALSE;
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
m24_lesson_mode_finalize (GObject *object)
{
  g_object_unref (M24_LESSON_MODE (object)->record);

  G_OBJECT_CLASS (m24_lesson_mode_parent_class)->finalize (object);
}

static void
m24_lesson_mode_class_init (M24LessonModeClass *klass)
{
  M24ModeClass *mode_class = M24_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_lesson_mode_finalize;
  mode_class->round_flags = FLAGS;
  mode_class->enter = m24_lesson_mode_enter;
  mode_class->get_next = m24_lesson_mode_get_next;
}

static void
m24_lesson_mode_init (M24LessonMode *self)
{
  g_signal_connect (self, "changed", G_CALLBACK (update_has_started), NULL);
}

M24LessonMode *
m24_lesson_mode_new (M24Record *record)
{
  M24LessonMode *self = m24_saveable_new (M24_TYPE_LESSON_MODE, M24_LESSON_MODE_ID);

  self->record = g_object_ref (record);
  return self;
}

gboolean
m24_lesson_mode_has_started (M24LessonMode *self)
{
  return self->has_started;
}
