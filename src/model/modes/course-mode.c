/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/course-mode.h"

#include "core/grade/hint.h"
#include "core/solve/answer-ranking.h"
#include "model/base/derived-properties.h"
#include "model/round/round-json.h"

struct _M24CourseMode
{
  M24Mode parent_instance;

  M24Tactic tactic;
  gboolean just_finished; /* by the hand on the table */
};

G_DEFINE_FINAL_TYPE (M24CourseMode, m24_course_mode, M24_TYPE_MODE)

/* Past the last step if there is no hand that the course could have dealt. */
static guint
find_step (M24CourseMode *self)
{
  M24Mode *mode = M24_MODE (self);

  return m24_mode_collects_answers (mode) ? m24_round_get_index (m24_mode_get_round (mode))
                                          : M24_COURSE_LENGTH + 1;
}

static void
deal (M24CourseMode *self, guint step)
{
  const M24Hand hand = m24_catalog_get_course_hand (self->tactic, step);
  M24Round *round = m24_round_new_for_hand (&hand, M24_STANDARD_RULES, M24_ROUND_WITH_HINTS);

  self->just_finished = FALSE;
  m24_round_set_locked (round, step == 0);
  m24_mode_deal (M24_MODE (self), round, step);
}

/* The record has a fact for each step that was made. */
static GPtrArray *
list_made (M24CourseMode *self)
{
  return m24_record_list (m24_mode_get_record (M24_MODE (self)),
                          M24_PATH ("courses", m24_tactic_get_id (self->tactic)));
}

static gboolean
is_made (M24CourseMode *self, guint step)
{
  g_autoptr (GPtrArray) made = list_made (self);
  const char fact[] = { (char) ('0' + step), '\0' };

  return g_ptr_array_find_with_equal_func (made, fact, g_str_equal, NULL);
}

static gboolean
is_finished (M24CourseMode *self)
{
  return m24_course_mode_count_made (self) == M24_COURSE_LENGTH;
}

/* The next hand in turn, and after the last any that was skipped. 0 if there is none. */
static guint
find_next_step (M24CourseMode *self)
{
  const guint step = find_step (self);

  for (guint i = 0; i < M24_COURSE_LENGTH && !self->just_finished; i++)
    {
      const guint next = (step + i) % M24_COURSE_LENGTH + 1;

      if (!is_made (self, next) || (is_finished (self) && next > step))
        return next;
    }
  return 0;
}

static gboolean
is_showing_example (M24CourseMode *self)
{
  return find_step (self) == 0 && !m24_round_is_over (m24_mode_get_round (M24_MODE (self)));
}

static M24Next
m24_course_mode_get_next (M24Mode *mode)
{
  M24CourseMode *self = M24_COURSE_MODE (mode);

  if (is_showing_example (self))
    return M24_NEXT_STEP;
  if (find_next_step (self) == 0)
    return M24_NEXT_FINISH;
  return find_next_step (self) == find_step (self) ? M24_NEXT_NOT_YET
                                                   : m24_mode_skip_or_next_hand (mode);
}

static void
m24_course_mode_enter (M24Mode *mode)
{
  M24CourseMode *self = M24_COURSE_MODE (mode);

  if (find_step (self) > M24_COURSE_LENGTH ||
      (find_next_step (self) == 0 && m24_round_is_over (m24_mode_get_round (mode))))
    deal (self, 0);
}

static void
m24_course_mode_advance (M24Mode *mode)
{
  M24CourseMode *self = M24_COURSE_MODE (mode);
  const M24History *history = m24_round_get_history (m24_mode_get_round (mode));
  g_autoptr (M24Expr) way = NULL;
  M24Expr *cards[M24_MAX_CARDS];

  if (is_showing_example (self))
    way = m24_hint_find_way (cards, m24_history_list_cards (history, cards), M24_STANDARD_RULES,
                             NULL);

  if (way != NULL)
    m24_round_merge (m24_mode_get_round (mode), m24_history_next_merge (history, way));
  else
    deal (self, MAX (find_next_step (self), 1));
}

static void
m24_course_mode_round_over (M24Mode *mode)
{
  M24CourseMode *self = M24_COURSE_MODE (mode);
  const guint step = find_step (self);
  const char fact[] = { (char) ('0' + step), '\0' };
  const gboolean was_finished = is_finished (self);
  g_autoptr (M24Expr) way = NULL;

  if (step == 0 || step > M24_COURSE_LENGTH)
    return;

  m24_record_add (m24_mode_get_record (mode),
                  M24_PATH ("courses", m24_tactic_get_id (self->tactic)), M24_PATH (fact));
  if (!was_finished && is_finished (self))
    {
      self->just_finished = TRUE;
      m24_mode_emit_event (mode,
                           (M24ModeEvent){ M24_MODE_FINISHED_COURSE, .tactic = self->tactic });
    }

  if (m24_ranking_get_tactic (m24_round_get_last_card (m24_mode_get_round (mode))) != self->tactic)
    {
      way = m24_course_mode_find_way (self);
      m24_mode_emit_event (
          mode, (M24ModeEvent){ M24_MODE_MADE_ANOTHER_WAY, .tactic = self->tactic, .way = way });
    }
}

/* A hand that the course no longer has stands in for the first that is not made. */
static guint
identify_step (M24CourseMode *self, const M24Hand *hand)
{
  static const char *const examples_of_format_2[] = { "1 1 12 12", "1 1 5 5",  "11 11 11 12",
                                                      "1 1 1 12",  "1 1 1 13", NULL };
  g_autofree char *key = m24_hand_to_key (hand);
  guint first_unmade = M24_COURSE_LENGTH;

  if (g_strv_contains (examples_of_format_2, key))
    return 0;

  for (guint step = 0; step <= M24_COURSE_LENGTH; step++)
    {
      const M24Hand own = m24_catalog_get_course_hand (self->tactic, step);

      if (m24_hand_equal (&own, hand))
        return step;
      if (step > 0 && !is_made (self, step))
        first_unmade = MIN (first_unmade, step);
    }
  return first_unmade;
}

static gboolean
m24_course_mode_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  M24CourseMode *self = M24_COURSE_MODE (saveable);
  g_autoptr (M24Round) round =
      m24_round_new_from_json (m24_json_get (object, "round"), M24_ROUND_WITH_HINTS);

  if (round != NULL && m24_mode_takes_round (M24_MODE (self), object, flags))
    {
      m24_round_set_index (round, identify_step (self, m24_round_get_hand (round)));
      m24_round_set_locked (round, m24_round_get_index (round) == 0);
      m24_mode_set_round (M24_MODE (self), round);
    }
  return round != NULL || !json_object_has_member (object, "round");
}

static void
m24_course_mode_erase (M24Saveable *saveable)
{
  M24_COURSE_MODE (saveable)->just_finished = FALSE;
  M24_SAVEABLE_CLASS (m24_course_mode_parent_class)->erase (saveable);
}

static void
m24_course_mode_class_init (M24CourseModeClass *klass)
{
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);
  M24ModeClass *mode_class = M24_MODE_CLASS (klass);

  saveable_class->load = m24_course_mode_load;
  saveable_class->erase = m24_course_mode_erase;
  mode_class->enter = m24_course_mode_enter;
  mode_class->get_next = m24_course_mode_get_next;
  mode_class->advance = m24_course_mode_advance;
  mode_class->round_over = m24_course_mode_round_over;

  m24_derived_uint (klass, "n-made", G_CALLBACK (m24_course_mode_count_made));
}

static void
m24_course_mode_init (M24CourseMode *self)
{
}

char *
m24_course_mode_id_for (M24Tactic tactic)
{
  return g_strconcat ("course-", m24_tactic_get_id (tactic), NULL);
}

M24CourseMode *
m24_course_mode_new (M24Tactic tactic, M24Record *record)
{
  g_autofree char *id = m24_course_mode_id_for (tactic);
  M24CourseMode *self = m24_mode_new (M24_TYPE_COURSE_MODE, id, record, 0);

  self->tactic = tactic;
  return self;
}

M24Tactic
m24_course_mode_get_tactic (M24CourseMode *self)
{
  return self->tactic;
}

guint
m24_course_mode_get_step (M24CourseMode *self)
{
  return find_step (self) % (M24_COURSE_LENGTH + 1);
}

guint
m24_course_mode_count_made (M24CourseMode *self)
{
  g_autoptr (GPtrArray) made = list_made (self);

  return MIN (made->len, M24_COURSE_LENGTH);
}

M24Expr *
m24_course_mode_find_way (M24CourseMode *self)
{
  const M24History *history = m24_round_get_history (m24_mode_get_round (M24_MODE (self)));

  return m24_hint_find_way (history->dealt, history->deal.n_cards, M24_STANDARD_RULES, NULL);
}

M24CourseMode *
m24_course_mode_find (M24Save *save, M24Tactic tactic)
{
  g_autofree char *id = m24_course_mode_id_for (tactic);

  return m24_save_lookup (save, id);
}
