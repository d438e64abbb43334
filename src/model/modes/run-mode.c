/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/run-mode.h"

#include "model/base/derived-properties.h"
#include "model/round/round-json.h"

struct _M24RunMode
{
  M24Mode parent_instance;

  guint score;
};

G_DEFINE_FINAL_TYPE (M24RunMode, m24_run_mode, M24_TYPE_MODE)

static M24Next
m24_run_mode_get_next (M24Mode *mode)
{
  M24Round *round = m24_mode_get_round (mode);

  if (m24_round_get_state (round) == M24_ROUND_CALLED_WRONGLY)
    return M24_NEXT_NEW_RUN;
  return m24_round_is_over (round) ? M24_NEXT_HAND : M24_NEXT_NOT_YET;
}

static void
m24_run_mode_advance (M24Mode *mode)
{
  const M24CardStack deck =
      m24_card_stack_shuffled (M24_PICTURES_11_12_13, FALSE, m24_mode_get_random (mode));
  g_autoptr (M24Round) round =
      m24_round_new (deck.cards, M24_CLASSIC_CARDS, M24_STANDARD_RULES, M24_ROUND_WITH_CALLS);

  if (m24_mode_get_next (mode) == M24_NEXT_NEW_RUN)
    M24_RUN_MODE (mode)->score = 0;
  m24_mode_set_round (mode, round);
}

/* Otherwise undoing and making it again would score again. */
static void
lock_if_over (M24Round *round)
{
  if (round != NULL && m24_round_is_over (round))
    m24_round_set_locked (round, TRUE);
}

static void
m24_run_mode_round_over (M24Mode *mode)
{
  M24RunMode *self = M24_RUN_MODE (mode);
  const guint best = m24_run_mode_get_best (self);
  M24ModeEventKind kind =
      self->score == best && self->score > 1 ? M24_MODE_ENDED_BEST_RUN : M24_MODE_ENDED_RUN;

  if (m24_mode_get_next (mode) != M24_NEXT_NEW_RUN)
    {
      g_autofree char *fact = NULL;

      self->score = MIN (self->score + 1, G_MAXINT);
      kind = self->score > best && self->score > 1 ? M24_MODE_BEAT_BEST : M24_MODE_SCORED;
      fact = g_strdup_printf ("%u", self->score);
      m24_record_add (m24_mode_get_record (mode), M24_PATH ("runs"), M24_PATH (fact));
    }

  lock_if_over (m24_mode_get_round (mode));
  m24_mode_emit_event (mode, (M24ModeEvent){ kind, .count = self->score });
}

static void
m24_run_mode_save (M24Saveable *saveable, JsonObject *object)
{
  json_object_set_int_member (object, "score", M24_RUN_MODE (saveable)->score);
  m24_json_set_uint64 (object, "random", m24_mode_get_random (M24_MODE (saveable))->state);
  M24_SAVEABLE_CLASS (m24_run_mode_parent_class)->save (saveable, object);
}

static gboolean
m24_run_mode_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  M24RunMode *self = M24_RUN_MODE (saveable);
  M24Mode *mode = M24_MODE (saveable);
  g_autoptr (M24Round) round = NULL;
  gboolean all_valid = TRUE;

  /* A score belongs with its hand, so a run is replaced whole or not at all. */
  if (m24_mode_get_round (mode) != NULL && !m24_mode_takes_round (mode, object, flags))
    return all_valid;

  all_valid &= m24_json_read_uint (object, "score", G_MAXINT, &self->score);
  all_valid &= m24_json_read_uint64 (object, "random", &m24_mode_get_random (mode)->state);

  /* Once it is on the table, locking it would count as a move. */
  round = m24_round_new_from_json (m24_json_get (object, "round"), M24_ROUND_WITH_CALLS);
  lock_if_over (round);
  m24_mode_set_round (mode, round);
  return all_valid && (round != NULL || m24_json_get (object, "round") == NULL);
}

static void
m24_run_mode_erase (M24Saveable *saveable)
{
  M24_RUN_MODE (saveable)->score = 0;

  M24_SAVEABLE_CLASS (m24_run_mode_parent_class)->erase (saveable);
}

static void
m24_run_mode_class_init (M24RunModeClass *klass)
{
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);
  M24ModeClass *mode_class = M24_MODE_CLASS (klass);

  saveable_class->save = m24_run_mode_save;
  saveable_class->load = m24_run_mode_load;
  saveable_class->erase = m24_run_mode_erase;
  mode_class->earns_no_marks = TRUE;
  mode_class->get_next = m24_run_mode_get_next;
  mode_class->advance = m24_run_mode_advance;
  mode_class->round_over = m24_run_mode_round_over;

  m24_derived_uint (klass, "best", G_CALLBACK (m24_run_mode_get_best));
}

static void
m24_run_mode_init (M24RunMode *self)
{
}

guint
m24_run_mode_get_score (M24RunMode *self)
{
  return self->score;
}

guint
m24_run_mode_get_best (M24RunMode *self)
{
  g_autoptr (GPtrArray) scores =
      m24_record_list (m24_mode_get_record (M24_MODE (self)), M24_PATH ("runs"));
  guint64 best = 0;

  for (guint i = 0; i < scores->len; i++)
    best = MAX (best, g_ascii_strtoull (scores->pdata[i], NULL, 10));
  return (guint) MIN (best, G_MAXINT);
}

gboolean
m24_run_mode_is_untried (M24RunMode *self)
{
  M24Round *round = m24_mode_get_round (M24_MODE (self));

  return m24_run_mode_get_best (self) == 0 && !m24_round_is_begun (round) &&
         !m24_round_is_over (round) && m24_round_get_held (round) == M24_NO_PLACE;
}
