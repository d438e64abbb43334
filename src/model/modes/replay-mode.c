/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/replay-mode.h"

#include "core/math/expr.h"
#include "model/round/round-json.h"

struct _M24ReplayMode
{
  M24Mode parent_instance;

  M24Expr *way; /* NULL while there is no round */
};

G_DEFINE_FINAL_TYPE (M24ReplayMode, m24_replay_mode, M24_TYPE_MODE)

static void
show (M24ReplayMode *self, M24Round *round, M24Expr *way)
{
  g_clear_pointer (&self->way, m24_expr_unref);
  self->way = m24_expr_ref (way);
  m24_round_set_locked (round, TRUE);
  m24_mode_set_round (M24_MODE (self), round);
}

static M24Next
m24_replay_mode_get_next (M24Mode *mode)
{
  const guint n_made = m24_history_count_merges (m24_round_get_history (m24_mode_get_round (mode)));

  return n_made < m24_expr_count_steps (M24_REPLAY_MODE (mode)->way) ? M24_NEXT_STEP
                                                                     : M24_NEXT_FINISH;
}

static void
m24_replay_mode_advance (M24Mode *mode)
{
  M24Round *round = m24_mode_get_round (mode);
  M24Merge merges[M24_MAX_CARDS - 1];

  if (m24_history_plan (m24_round_get_history (round), M24_REPLAY_MODE (mode)->way, merges))
    m24_round_merge (round, merges[m24_history_count_merges (m24_round_get_history (round))]);
}

static void
m24_replay_mode_save (M24Saveable *saveable, JsonObject *object)
{
  const M24Expr *way = M24_REPLAY_MODE (saveable)->way;
  g_autofree char *sum = way != NULL ? m24_expr_format_bracketed (way) : NULL;

  M24_SAVEABLE_CLASS (m24_replay_mode_parent_class)->save (saveable, object);
  if (sum != NULL)
    json_object_set_string_member (object, "sum", sum);
}

static gboolean
m24_replay_mode_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  M24ReplayMode *self = M24_REPLAY_MODE (saveable);
  const char *sum = m24_json_get_string (object, "sum");
  g_autoptr (M24Round) round = m24_round_new_from_json (
      m24_json_get (object, "round"), M24_ROUND_OF_ANY_SIZE | M24_ROUND_LIKE_ITS_DECK);
  g_autoptr (M24Expr) way =
      round != NULL && sum != NULL ? m24_round_check_sum (round, sum, NULL) : NULL;

  if (way != NULL && m24_mode_takes_round (M24_MODE (self), object, flags))
    show (self, round, way);
  return round != NULL || !json_object_has_member (object, "round");
}

static void
m24_replay_mode_erase (M24Saveable *saveable)
{
  M24_SAVEABLE_CLASS (m24_replay_mode_parent_class)->erase (saveable);
  g_clear_pointer (&M24_REPLAY_MODE (saveable)->way, m24_expr_unref);
}

static void
m24_replay_mode_finalize (GObject *object)
{
  M24ReplayMode *self = M24_REPLAY_MODE (object);

  g_clear_pointer (&self->way, m24_expr_unref);

  G_OBJECT_CLASS (m24_replay_mode_parent_class)->finalize (object);
}

static void
m24_replay_mode_class_init (M24ReplayModeClass *klass)
{
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_replay_mode_finalize;
  saveable_class->save = m24_replay_mode_save;
  saveable_class->load = m24_replay_mode_load;
  saveable_class->erase = m24_replay_mode_erase;
  M24_MODE_CLASS (klass)->enter = NULL;
  M24_MODE_CLASS (klass)->get_next = m24_replay_mode_get_next;
  M24_MODE_CLASS (klass)->advance = m24_replay_mode_advance;
}

static void
m24_replay_mode_init (M24ReplayMode *self)
{
}

gboolean
m24_replay_mode_begin (M24ReplayMode *self, const M24Attempt *attempt)
{
  g_autoptr (M24Round) round = m24_round_new_for_hand (
      &attempt->hand, attempt->rules, M24_ROUND_OF_ANY_SIZE | M24_ROUND_LIKE_ITS_DECK);
  g_autoptr (M24Expr) way = m24_round_check_sum (round, attempt->sum, NULL);

  if (way != NULL)
    show (self, round, way);
  return way != NULL;
}
