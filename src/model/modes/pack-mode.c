/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/pack-mode.h"

#include "core/deal/catalog.h"
#include "model/base/derived-properties.h"
#include "model/record/hand-item.h"

#define LONGEST_RUN 2
#define N_LOOKED_AHEAD 12

struct _M24PackMode
{
  M24Mode parent_instance;

  const M24Pack *pack;
  GListStore *hands;      /* empty until it is asked for */
  guint run;              /* of hands with one tactic, ending with that on the table */
  guint passed_over;      /* to break such a run: the number of the first such hand, or 0 */
  guint last_out_of_turn; /* the number of that hand, or 0 */
  gboolean was_finished;  /* when the player came to the hand on the table */
};

G_DEFINE_FINAL_TYPE (M24PackMode, m24_pack_mode, M24_TYPE_MODE)

/* The first unmade hand from @start on, wrapping round. In a finished pack, @start itself. */
static guint
find_unmade (M24PackMode *self, guint start)
{
  M24Record *record = m24_mode_get_record (M24_MODE (self));

  if (start == self->pack->n_hands)
    start = 0;

  for (guint i = 0; i < self->pack->n_hands; i++)
    {
      const guint index = (start + i) % self->pack->n_hands;
      const M24Hand hand = m24_pack_get_hand (self->pack, index);

      if (m24_marks_get_result (record, &hand) == M24_RESULT_NOT_MADE)
        return index;
    }
  return start;
}

static gboolean
find_hand_on_table (M24PackMode *self, guint *index)
{
  M24Round *round = m24_mode_get_round (M24_MODE (self));

  return m24_mode_collects_answers (M24_MODE (self)) &&
         m24_pack_find (m24_round_get_hand (round), index) == self->pack;
}

static M24Tactic
get_tactic (M24PackMode *self, guint index)
{
  const M24Hand hand = m24_pack_get_hand (self->pack, index);

  return m24_catalog_find (&hand)->tactic;
}

static void
deal (M24PackMode *self, guint index, guint passed_over)
{
  guint current = 0;
  const M24Hand hand = m24_pack_get_hand (self->pack, index);

  self->run =
      find_hand_on_table (self, &current) && get_tactic (self, current) == get_tactic (self, index)
          ? MIN (self->run + 1, LONGEST_RUN)
          : 1;
  self->passed_over = passed_over;
  self->was_finished = m24_pack_mode_is_finished (self);
  m24_mode_deal (M24_MODE (self),
                 m24_round_new_for_hand (&hand, M24_STANDARD_RULES, M24_ROUND_WITH_HINTS), 0);
}

static void
m24_pack_mode_enter (M24Mode *mode)
{
  M24PackMode *self = M24_PACK_MODE (mode);

  self->was_finished = m24_pack_mode_is_finished (self);
  self->last_out_of_turn = 0;
  if (!find_hand_on_table (self, NULL))
    deal (self, find_unmade (self, 0), 0);
}

static M24Next
m24_pack_mode_get_next (M24Mode *mode)
{
  M24PackMode *self = M24_PACK_MODE (mode);
  const guint index = m24_pack_mode_get_index (self);

  if (!self->was_finished && m24_pack_mode_is_finished (self))
    return M24_NEXT_FINISH;
  if (find_unmade (self, index + 1) == index)
    return M24_NEXT_NOT_YET;
  return m24_mode_skip_or_next_hand (mode);
}

/* The next hand in order, unless its tactic would then come three times running. */
static void
m24_pack_mode_advance (M24Mode *mode)
{
  M24PackMode *self = M24_PACK_MODE (mode);
  const guint current = m24_pack_mode_get_index (self);
  guint first = find_unmade (self, self->passed_over > 0 ? self->passed_over - 1 : current + 1);

  /* In a finished pack no mark would keep a hand from coming again in its turn. */
  const gboolean breaks_run = self->run >= LONGEST_RUN && !m24_pack_mode_is_finished (self);

  if (first == current)
    first = find_unmade (self, current + 1);

  for (guint i = 0, index = first; breaks_run && i < N_LOOKED_AHEAD; i++)
    {
      if (get_tactic (self, index) != get_tactic (self, current) &&
          (index == first || index >= self->last_out_of_turn))
        {
          self->last_out_of_turn = index != first ? index + 1 : self->last_out_of_turn;
          deal (self, index, index != first ? first + 1 : 0);
          return;
        }
      index = find_unmade (self, index + 1);
    }
  deal (self, first, 0);
}

static void
m24_pack_mode_save (M24Saveable *saveable, JsonObject *object)
{
  M24PackMode *self = M24_PACK_MODE (saveable);

  M24_SAVEABLE_CLASS (m24_pack_mode_parent_class)->save (saveable, object);
  if (m24_mode_get_round (M24_MODE (self)) == NULL)
    return;

  if (self->run > 1)
    json_object_set_int_member (object, "run", self->run);
  if (self->passed_over > 0)
    json_object_set_int_member (object, "passed-over", self->passed_over);
}

static gboolean
m24_pack_mode_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  M24PackMode *self = M24_PACK_MODE (saveable);

  if (m24_mode_takes_round (M24_MODE (self), object, flags))
    {
      self->run = 1;
      self->passed_over = 0;
      m24_json_read_uint (object, "run", LONGEST_RUN, &self->run);
      m24_json_read_uint (object, "passed-over", self->pack->n_hands, &self->passed_over);
    }
  return M24_SAVEABLE_CLASS (m24_pack_mode_parent_class)->load (saveable, object, flags);
}

static void
mark_current_hand (M24PackMode *self)
{
  const guint n_hands = g_list_model_get_n_items (G_LIST_MODEL (self->hands));
  const guint current = n_hands > 0 ? m24_pack_mode_get_index (self) : 0;

  for (guint i = 0; i < n_hands; i++)
    {
      g_autoptr (M24HandItem) item = g_list_model_get_item (G_LIST_MODEL (self->hands), i);

      m24_hand_item_set_current (item, i == current);
    }
}

static void
m24_pack_mode_finalize (GObject *object)
{
  g_object_unref (M24_PACK_MODE (object)->hands);

  G_OBJECT_CLASS (m24_pack_mode_parent_class)->finalize (object);
}

static void
m24_pack_mode_class_init (M24PackModeClass *klass)
{
  M24ModeClass *mode_class = M24_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_pack_mode_finalize;
  M24_SAVEABLE_CLASS (klass)->save = m24_pack_mode_save;
  M24_SAVEABLE_CLASS (klass)->load = m24_pack_mode_load;
  mode_class->round_flags = M24_ROUND_WITH_HINTS;
  mode_class->enter = m24_pack_mode_enter;
  mode_class->get_next = m24_pack_mode_get_next;
  mode_class->advance = m24_pack_mode_advance;

  m24_derived_uint (klass, "n-made", G_CALLBACK (m24_pack_mode_count_made));
  m24_derived_boolean (klass, "finished", G_CALLBACK (m24_pack_mode_is_finished));
}

static void
m24_pack_mode_init (M24PackMode *self)
{
  self->hands = g_list_store_new (M24_TYPE_HAND_ITEM);
  g_signal_connect (self, "notify::round", G_CALLBACK (mark_current_hand), NULL);
  g_signal_connect (self, "notify::n-made", G_CALLBACK (mark_current_hand), NULL);
}

char *
m24_pack_mode_id_for (const M24Pack *pack)
{
  return g_strjoin ("-", m24_pack_range_get_id (pack->range), m24_pack_tier_get_id (pack->tier),
                    NULL);
}

M24PackMode *
m24_pack_mode_new (const M24Pack *pack, M24Record *record)
{
  g_autofree char *id = m24_pack_mode_id_for (pack);
  M24PackMode *self = m24_mode_new (M24_TYPE_PACK_MODE, id, record, 0);

  self->pack = pack;
  return self;
}

const M24Pack *
m24_pack_mode_get_pack (M24PackMode *self)
{
  return self->pack;
}

guint
m24_pack_mode_count_made (M24PackMode *self)
{
  return m24_marks_count_in_pack (m24_mode_get_record (M24_MODE (self)), self->pack);
}

gboolean
m24_pack_mode_is_finished (M24PackMode *self)
{
  return m24_pack_mode_count_made (self) == self->pack->n_hands;
}

GListModel *
m24_pack_mode_get_hands (M24PackMode *self)
{
  g_return_val_if_fail (M24_IS_PACK_MODE (self), NULL);

  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self->hands)); i < self->pack->n_hands;
       i++)
    {
      const M24Hand hand = m24_pack_get_hand (self->pack, i);
      g_autoptr (M24HandItem) item = m24_hand_item_new (&hand, M24_UNCOUNTED);

      m24_hand_item_follow (item, m24_mode_get_record (M24_MODE (self)));
      g_list_store_append (self->hands, item);
    }
  mark_current_hand (self);
  return G_LIST_MODEL (self->hands);
}

guint
m24_pack_mode_get_index (M24PackMode *self)
{
  guint index = 0;

  return find_hand_on_table (self, &index) ? index : find_unmade (self, 0);
}

void
m24_pack_mode_choose (M24PackMode *self, guint index)
{
  guint current = 0;

  g_return_if_fail (index < self->pack->n_hands);

  if (!find_hand_on_table (self, &current) || current != index ||
      m24_round_is_over (m24_mode_get_round (M24_MODE (self))))
    deal (self, index, 0);
}
