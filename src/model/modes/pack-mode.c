/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/pack-mode.h"

#include <glib/gi18n.h>

struct _M24PackMode
{
  M24Mode parent_instance;

  const M24Pack *pack;
  gboolean was_finished; /* when the player came to the hand on the table */
};

G_DEFINE_FINAL_TYPE (M24PackMode, m24_pack_mode, M24_TYPE_MODE)

static gboolean
is_finished (M24PackMode *self)
{
  return m24_progress_count_made (m24_mode_get_progress (M24_MODE (self)), self->pack) ==
         self->pack->n_hands;
}

/* Looks from @start round the whole pack. In a finished pack, it is @start itself. */
static guint
find_unmade (M24PackMode *self, guint start)
{
  M24Progress *progress = m24_mode_get_progress (M24_MODE (self));

  if (start == self->pack->n_hands)
    start = 0;

  for (guint i = 0; i < self->pack->n_hands; i++)
    {
      const guint index = (start + i) % self->pack->n_hands;
      const M24Hand hand = m24_pack_get_hand (self->pack, index);

      if (m24_progress_get_mark (progress, &hand) == M24_MARK_NOT_YET)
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

static void
deal (M24PackMode *self, guint index)
{
  const M24Hand hand = m24_pack_get_hand (self->pack, index);
  g_autoptr (M24Round) round =
      m24_round_new_for_hand (&hand, M24_STANDARD_RULES, M24_ROUND_WITH_HINTS);

  self->was_finished = is_finished (self);
  m24_mode_replace_round (M24_MODE (self), round);
}

static void
m24_pack_mode_enter (M24Mode *mode)
{
  M24PackMode *self = M24_PACK_MODE (mode);

  self->was_finished = is_finished (self);
  if (!find_hand_on_table (self, NULL))
    deal (self, find_unmade (self, 0));
}

static M24Next
m24_pack_mode_get_next (M24Mode *mode)
{
  M24PackMode *self = M24_PACK_MODE (mode);
  const guint index = m24_pack_mode_get_index (self);

  if (!self->was_finished && is_finished (self))
    return M24_NEXT_FINISH;
  if (find_unmade (self, index + 1) == index)
    return M24_NEXT_NOT_YET;
  return m24_mode_skip_or_next_hand (mode);
}

static void
m24_pack_mode_advance (M24Mode *mode)
{
  M24PackMode *self = M24_PACK_MODE (mode);

  deal (self, find_unmade (self, m24_pack_mode_get_index (self) + 1));
}

static char *
m24_pack_mode_dup_title (M24Mode *mode)
{
  return g_strdup (m24_level_get_name (M24_PACK_MODE (mode)->pack->level));
}

static char *
m24_pack_mode_dup_status (M24Mode *mode)
{
  M24PackMode *self = M24_PACK_MODE (mode);

  return g_strdup_printf (_ ("Hand %u of %u"), m24_pack_mode_get_index (self) + 1,
                          self->pack->n_hands);
}

static void
m24_pack_mode_class_init (M24PackModeClass *klass)
{
  M24ModeClass *mode_class = M24_MODE_CLASS (klass);

  mode_class->round_flags = M24_ROUND_WITH_HINTS;
  mode_class->enter = m24_pack_mode_enter;
  mode_class->get_next = m24_pack_mode_get_next;
  mode_class->advance = m24_pack_mode_advance;
  mode_class->dup_title = m24_pack_mode_dup_title;
  mode_class->dup_status = m24_pack_mode_dup_status;
}

static void
m24_pack_mode_init (M24PackMode *self)
{
}

char *
m24_pack_mode_id_for (const M24Pack *pack)
{
  return g_strjoin ("-", m24_set_get_id (pack->set), m24_level_get_id (pack->level), NULL);
}

M24PackMode *
m24_pack_mode_new (const M24Pack *pack, M24Progress *progress)
{
  g_autofree char *id = m24_pack_mode_id_for (pack);
  M24PackMode *self = g_object_new (M24_TYPE_PACK_MODE, "id", id, "progress", progress, NULL);

  self->pack = pack;
  return self;
}

const M24Pack *
m24_pack_mode_get_pack (M24PackMode *self)
{
  return self->pack;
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
    deal (self, index);
}
