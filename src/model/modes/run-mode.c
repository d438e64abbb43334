/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/run-mode.h"

#include "model/base/derived.h"
#include "model/base/json-read.h"

struct _M24RunMode
{
  M24Mode parent_instance;

  M24Random random;
  guint score;
  guint best;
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
  M24RunMode *self = M24_RUN_MODE (mode);
  const M24Deck deck = m24_deck_shuffled (M24_PICTURES_11_12_13, FALSE, &self->random);
  g_autoptr (M24Round) round =
      m24_round_new (deck.cards, M24_CLASSIC_CARDS, M24_STANDARD_RULES, M24_ROUND_WITH_CALLS);

  if (m24_mode_get_next (mode) == M24_NEXT_NEW_RUN)
    self->score = 0;
  m24_mode_set_round (mode, round);
}

static void
m24_run_mode_enter (M24Mode *mode)
{
  if (m24_mode_get_round (mode) == NULL)
    m24_run_mode_advance (mode);
}

/* Or undoing and making it again would score again. */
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
  M24ModeEventKind kind =
      self->score == self->best && self->score > 1 ? M24_MODE_ENDED_BEST_RUN : M24_MODE_ENDED_RUN;

  if (m24_mode_get_next (mode) != M24_NEXT_NEW_RUN)
    {
      self->score = MIN (self->score + 1, G_MAXINT);
      kind = self->score > self->best && self->score > 1 ? M24_MODE_BEAT_BEST : M24_MODE_SCORED;
      self->best = MAX (self->best, self->score);
    }

  lock_if_over (m24_mode_get_round (mode));
  m24_mode_tell (mode, (M24ModeEvent){ kind, .count = self->score });
}

static void
m24_run_mode_save (M24Saveable *saveable, JsonObject *object)
{
  M24RunMode *self = M24_RUN_MODE (saveable);

  json_object_set_int_member (object, "score", self->score);
  json_object_set_int_member (object, "best", self->best);
  json_object_set_member (object, "random", m24_json_new_uint64 (self->random.state));
  M24_SAVEABLE_CLASS (m24_run_mode_parent_class)->save (saveable, object);
}

static gboolean
is_running (M24RunMode *self)
{
  M24Mode *mode = M24_MODE (self);

  return m24_mode_get_round (mode) != NULL && m24_mode_get_next (mode) != M24_NEXT_NEW_RUN &&
         (self->score > 0 || m24_mode_is_under_way (mode));
}

static gboolean
m24_run_mode_load (M24Saveable *saveable, JsonObject *object)
{
  M24RunMode *self = M24_RUN_MODE (saveable);
  M24Mode *mode = M24_MODE (saveable);
  guint best = 0;
  gboolean whole = m24_json_uint (json_object_get_member (object, "best"), G_MAXINT, &best);

  self->best = MAX (self->best, best);

  /* A score belongs with its hand, so a run is replaced whole or not at all. */
  if (is_running (self) ||
      (m24_mode_get_round (mode) != NULL && !json_object_has_member (object, "round")))
    return whole;

  m24_mode_set_round (mode, NULL);
  whole &= m24_json_uint (json_object_get_member (object, "score"), G_MAXINT, &self->score);
  whole &= m24_json_uint64 (json_object_get_member (object, "random"), &self->random.state);
  self->best = MAX (self->best, self->score);

  whole &= M24_SAVEABLE_CLASS (m24_run_mode_parent_class)->load (saveable, object);
  lock_if_over (m24_mode_get_round (M24_MODE (self)));
  return whole;
}

static void
m24_run_mode_erase (M24Saveable *saveable)
{
  M24_RUN_MODE (saveable)->score = 0;
  M24_RUN_MODE (saveable)->best = 0;

  M24_SAVEABLE_CLASS (m24_run_mode_parent_class)->erase (saveable);
}

static guint
m24_run_mode_count_earned (M24Saveable *saveable)
{
  return M24_RUN_MODE (saveable)->best;
}

static void
m24_run_mode_class_init (M24RunModeClass *klass)
{
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);
  M24ModeClass *mode_class = M24_MODE_CLASS (klass);

  saveable_class->save = m24_run_mode_save;
  saveable_class->load = m24_run_mode_load;
  saveable_class->erase = m24_run_mode_erase;
  saveable_class->count_earned = m24_run_mode_count_earned;
  mode_class->round_flags = M24_ROUND_WITH_CALLS;
  mode_class->enter = m24_run_mode_enter;
  mode_class->get_next = m24_run_mode_get_next;
  mode_class->advance = m24_run_mode_advance;
  mode_class->round_over = m24_run_mode_round_over;

  m24_derived_uint (klass, "score", G_CALLBACK (m24_run_mode_get_score));
  m24_derived_uint (klass, "best", G_CALLBACK (m24_run_mode_get_best));
}

static void
m24_run_mode_init (M24RunMode *self)
{
}

M24RunMode *
m24_run_mode_new (guint64 seed)
{
  M24RunMode *self = g_object_new (M24_TYPE_RUN_MODE, "id", M24_RUN_MODE_ID, NULL);

  self->random.state = seed;
  return self;
}

guint
m24_run_mode_get_score (M24RunMode *self)
{
  return self->score;
}

guint
m24_run_mode_get_best (M24RunMode *self)
{
  return self->best;
}

gboolean
m24_run_mode_is_untried (M24RunMode *self)
{
  M24Round *round = m24_mode_get_round (M24_MODE (self));

  return self->best == 0 && !m24_round_is_begun (round) && !m24_round_is_over (round) &&
         m24_round_get_held (round) == M24_NO_PLACE;
}
