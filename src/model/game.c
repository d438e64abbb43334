/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game.h"

#include <string.h>

#include "model/card-table/card-table.h"
#include "model/daily-mode.h"
#include "model/json-read.h"
#include "model/lesson-mode.h"
#include "model/own-hand-mode.h"
#include "model/pack-mode.h"
#include "model/run-mode.h"
#include "model/save-format.h"
#include "model/stopped-clock.h"

#define PLAY_PREFIX "play/"

struct _M24Game
{
  GObject parent_instance;

  M24Clock *clock;
  M24Progress *progress; /* one of the parts */
  GPtrArray *parts;      /* M24Saveable, each after those that it reads */
  char *screen;
  JsonObject *erased;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24Game, m24_game, G_TYPE_OBJECT)

static void
m24_game_finalize (GObject *object)
{
  M24Game *self = M24_GAME (object);

  g_ptr_array_unref (self->parts);
  g_object_unref (self->clock);
  g_free (self->screen);
  g_clear_pointer (&self->erased, json_object_unref);

  G_OBJECT_CLASS (m24_game_parent_class)->finalize (object);
}

static void
m24_game_class_init (M24GameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_game_finalize;

  changed_signal = g_signal_new ("changed", M24_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
m24_game_init (M24Game *self)
{
  self->parts = g_ptr_array_new_with_free_func (g_object_unref);
}

static void
emit_changed (M24Game *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
add_part (M24Game *self, gpointer part)
{
  g_ptr_array_add (self->parts, part);
  g_signal_connect_object (part, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  return part;
}

M24Game *
m24_game_new (M24Clock *clock, guint64 seed)
{
  M24Game *self = g_object_new (M24_TYPE_GAME, NULL);
  M24Random seeds = { seed };
  M24Streak *streak;

  self->clock = g_object_ref (clock);
  self->progress = add_part (self, m24_progress_new ());
  streak = add_part (self, m24_streak_new ());

  add_part (self, m24_daily_mode_new (self->progress, streak, clock));
  add_part (self, m24_run_mode_new (m24_random_next (&seeds)));
  add_part (self, m24_own_hand_mode_new (self->progress, m24_random_next (&seeds)));
  add_part (self, m24_lesson_mode_new ());
  add_part (self, m24_card_table_new (m24_random_next (&seeds), g_get_monotonic_time));
  for (M24Set set = 0; set < M24_N_SETS; set++)
    for (M24Level level = 0; level < M24_N_LEVELS; level++)
      add_part (self, m24_pack_mode_new (m24_pack_get (set, level), self->progress));

  return self;
}

M24Clock *
m24_game_get_clock (M24Game *self)
{
  return self->clock;
}

M24Progress *
m24_game_get_progress (M24Game *self)
{
  return self->progress;
}

gpointer
m24_game_lookup (M24Game *self, const char *id)
{
  for (guint i = 0; i < self->parts->len; i++)
    if (g_strcmp0 (m24_saveable_get_id (g_ptr_array_index (self->parts, i)), id) == 0)
      return g_ptr_array_index (self->parts, i);
  return NULL;
}

const char *
m24_game_get_screen (M24Game *self)
{
  return self->screen;
}

void
m24_game_set_screen (M24Game *self, const char *screen)
{
  if (g_strcmp0 (self->screen, screen) == 0)
    return;

  g_free (self->screen);
  self->screen = g_strdup (screen);
  emit_changed (self);
}

static void
save_part (M24Saveable *part, JsonObject *object)
{
  json_object_set_member (object, m24_saveable_get_id (part),
                          json_node_ref (m24_saveable_get_json (part)));
}

static gboolean
load_parts (M24Game *self, JsonObject *object)
{
  gboolean whole = TRUE;

  for (guint i = 0; i < self->parts->len; i++)
    {
      M24Saveable *part = g_ptr_array_index (self->parts, i);
      JsonNode *node = json_object_get_member (object, m24_saveable_get_id (part));

      whole &= node == NULL || m24_saveable_load (part, node);
    }
  return whole;
}

static JsonObject *
save_erasable_parts (M24Game *self)
{
  JsonObject *object = json_object_new ();

  for (guint i = 0; i < self->parts->len; i++)
    if (m24_saveable_can_erase (g_ptr_array_index (self->parts, i)))
      save_part (g_ptr_array_index (self->parts, i), object);
  return object;
}

void
m24_game_erase_progress (M24Game *self)
{
  /* A second reset must not bury what the first put away. */
  m24_game_restore_progress (self);

  self->erased = save_erasable_parts (self);
  for (guint i = 0; i < self->parts->len; i++)
    if (m24_saveable_can_erase (g_ptr_array_index (self->parts, i)))
      m24_saveable_erase (g_ptr_array_index (self->parts, i));
}

gboolean
m24_game_can_restore_progress (M24Game *self)
{
  return self->erased != NULL;
}

void
m24_game_restore_progress (M24Game *self)
{
  g_autoptr (JsonObject) erased = g_steal_pointer (&self->erased);

  if (erased == NULL)
    return;

  load_parts (self, erased);
  emit_changed (self);
}

JsonNode *
m24_game_to_json (M24Game *self)
{
  g_autoptr (JsonObject) root = m24_save_format_new ();
  JsonNode *node;

  if (self->screen != NULL)
    json_object_set_string_member (root, "screen", self->screen);
  for (guint i = 0; i < self->parts->len; i++)
    save_part (g_ptr_array_index (self->parts, i), root);
  if (self->erased != NULL)
    json_object_set_object_member (root, "erased", json_object_ref (self->erased));

  node = json_node_init_object (json_node_alloc (), root);
  json_node_seal (node);
  return node;
}

/* A key that we do not know is most likely one that we do, damaged. */
static gboolean
has_only_known_keys (M24Game *self, JsonObject *object, const char *const *other_keys)
{
  g_autoptr (GList) keys = json_object_get_members (object);

  for (const GList *key = keys; key != NULL; key = key->next)
    if (!g_strv_contains (other_keys, key->data) && m24_game_lookup (self, key->data) == NULL)
      return FALSE;
  return TRUE;
}

gboolean
m24_game_finds_every_part (M24Game *self, JsonObject *root)
{
  for (guint i = 0; i < self->parts->len; i++)
    if (!json_object_has_member (root, m24_saveable_get_id (g_ptr_array_index (self->parts, i))))
      return FALSE;
  return TRUE;
}

/* A game apart, in which records can be added up without touching those in play. */
static M24Game *
new_scratch_game (M24Game *self)
{
  g_autoptr (GDateTime) now = m24_clock_now (self->clock);
  g_autoptr (M24Clock) clock = m24_stopped_clock_new (now);

  return m24_game_new (clock, 0);
}

/* Loads @object, which may be NULL, and says whether that added a record. */
static gboolean
gains_from (M24Game *scratch, JsonObject *object)
{
  gboolean has_gained = FALSE;

  for (guint i = 0; object != NULL && i < scratch->parts->len; i++)
    {
      M24Saveable *part = g_ptr_array_index (scratch->parts, i);
      const guint before = m24_saveable_count_earned (part);

      m24_saveable_load (part, json_object_get_member (object, m24_saveable_get_id (part)));
      has_gained |= m24_saveable_count_earned (part) > before;
    }
  return has_gained;
}

static JsonObject *
erased_of (JsonObject *root)
{
  return m24_json_object (json_object_get_member (root, "erased"));
}

gboolean
m24_game_lacks (M24Game *self, JsonObject *root)
{
  g_autoptr (M24Game) scratch = new_scratch_game (self);
  g_autoptr (JsonObject) kept = save_erasable_parts (self);

  gains_from (scratch, kept);
  gains_from (scratch, self->erased);
  return gains_from (scratch, root) || gains_from (scratch, erased_of (root));
}

static gboolean
load_erased (M24Game *self, JsonObject *root)
{
  static const char *const no_keys[] = { NULL };
  JsonObject *erased = erased_of (root);
  g_autoptr (JsonObject) held = NULL;
  g_autoptr (M24Game) scratch = NULL;
  gboolean whole;

  if (erased == NULL)
    return !json_object_has_member (root, "erased");

  held = g_steal_pointer (&self->erased);
  scratch = new_scratch_game (self);
  gains_from (scratch, held);
  whole = load_parts (scratch, erased) && has_only_known_keys (self, erased, no_keys);

  self->erased = held == NULL && whole ? json_object_ref (erased) : save_erasable_parts (scratch);
  emit_changed (self);
  return whole;
}

gboolean
m24_game_load (M24Game *self, JsonObject *root)
{
  static const char *const own_keys[] = { "version", "screen", "erased", NULL };
  gboolean whole = has_only_known_keys (self, root, own_keys);

  if (self->screen == NULL)
    m24_game_set_screen (self, m24_json_string (json_object_get_member (root, "screen")));

  whole &= load_erased (self, root);
  whole &= load_parts (self, root);
  return whole;
}

static JsonObject *
copy_members (JsonObject *object)
{
  JsonObject *copy = json_object_new ();
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  json_object_iter_init (&iter, object);
  while (json_object_iter_next (&iter, &key, &node))
    json_object_set_member (copy, key, json_node_copy (node));
  return copy;
}

void
m24_game_merge (M24Game *self, JsonObject *root)
{
  g_autoptr (JsonObject) taken = copy_members (root);
  const char *id = self->screen != NULL && g_str_has_prefix (self->screen, PLAY_PREFIX)
                       ? self->screen + strlen (PLAY_PREFIX)
                       : "";
  JsonObject *on_show = m24_json_object (json_object_get_member (root, id));

  if (on_show != NULL)
    {
      JsonObject *without_round = copy_members (on_show);

      json_object_remove_member (without_round, "round");
      json_object_set_object_member (taken, id, without_round);
    }
  m24_game_load (self, taken);
}

/* Whether a reset has put away all that @earlier had earned, since @earlier was saved. */
static gboolean
was_erased_since (M24Game *self, JsonObject *earlier)
{
  g_autoptr (M24Game) scratch = NULL;

  if (self->erased == NULL)
    return FALSE;

  /* A reset puts away more than the one before it did. */
  scratch = new_scratch_game (self);
  gains_from (scratch, erased_of (earlier));
  return gains_from (scratch, self->erased) && !gains_from (scratch, earlier);
}

gboolean
m24_game_mend (M24Game *self, JsonObject *earlier)
{
  g_autoptr (JsonObject) taken = copy_members (earlier);

  if (was_erased_since (self, earlier))
    for (guint i = 0; i < self->parts->len; i++)
      if (m24_saveable_can_erase (g_ptr_array_index (self->parts, i)))
        json_object_remove_member (taken, m24_saveable_get_id (g_ptr_array_index (self->parts, i)));

  return m24_game_load (self, taken);
}
