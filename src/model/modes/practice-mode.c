/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/practice-mode.h"

struct _M24PracticeMode
{
  M24Mode parent_instance;

  M24Random random;
  guint reason;
  guint level;
};

G_DEFINE_FINAL_TYPE (M24PracticeMode, m24_practice_mode, M24_TYPE_MODE)

static void
m24_practice_mode_advance (M24Mode *mode)
{
  M24PracticeMode *self = M24_PRACTICE_MODE (mode);
  const M24CoachChoice choice = m24_coach_choose (m24_mode_get_record (mode), &self->random);
  M24Hand hand = m24_catalog_get_hand (choice.hand);
  g_autoptr (M24Round) round = NULL;

  m24_random_shuffle (&self->random, hand.cards, hand.n_cards, sizeof *hand.cards);
  round = m24_round_new_for_hand (&hand, M24_STANDARD_RULES, M24_ROUND_WITH_HINTS);
  self->reason = choice.reason;
  self->level = choice.level;
  m24_mode_replace_round (mode, round);
}

static void
m24_practice_mode_enter (M24Mode *mode)
{
  if (!m24_mode_collects_answers (mode))
    m24_practice_mode_advance (mode);
}

static void
m24_practice_mode_save (M24Saveable *saveable, JsonObject *object)
{
  M24_SAVEABLE_CLASS (m24_practice_mode_parent_class)->save (saveable, object);
  if (m24_mode_get_round (M24_MODE (saveable)) == NULL)
    return;

  json_object_set_int_member (object, "reason", M24_PRACTICE_MODE (saveable)->reason);
  json_object_set_int_member (object, "level", M24_PRACTICE_MODE (saveable)->level);
}

static gboolean
m24_practice_mode_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  M24PracticeMode *self = M24_PRACTICE_MODE (saveable);
  gboolean all_valid = TRUE;

  if (m24_mode_takes_round (M24_MODE (self), object, flags))
    all_valid = m24_json_read_uint (object, "reason", M24_REASON_REVIEW, &self->reason) &&
                m24_json_read_uint (object, "level", M24_TOP_LEVEL, &self->level);
  return M24_SAVEABLE_CLASS (m24_practice_mode_parent_class)->load (saveable, object, flags) &&
         all_valid;
}

static void
m24_practice_mode_class_init (M24PracticeModeClass *klass)
{
  M24ModeClass *mode_class = M24_MODE_CLASS (klass);

  M24_SAVEABLE_CLASS (klass)->save = m24_practice_mode_save;
  M24_SAVEABLE_CLASS (klass)->load = m24_practice_mode_load;
  mode_class->round_flags = M24_ROUND_WITH_HINTS;
  mode_class->enter = m24_practice_mode_enter;
  mode_class->advance = m24_practice_mode_advance;
}

static void
m24_practice_mode_init (M24PracticeMode *self)
{
  self->level = 1;
}

M24PracticeMode *
m24_practice_mode_new (M24Record *record, guint64 seed)
{
  M24PracticeMode *self =
      g_object_new (M24_TYPE_PRACTICE_MODE, "id", M24_PRACTICE_MODE_ID, "record", record, NULL);

  self->random.state = seed;
  return self;
}

M24Reason
m24_practice_mode_get_reason (M24PracticeMode *self)
{
  return self->reason;
}

guint
m24_practice_mode_get_level (M24PracticeMode *self)
{
  return self->level;
}
