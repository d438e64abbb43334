/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/results.h"

#include <string.h>

#include "model/base/json-read.h"
#include "model/match/match-state.h"

/* They are saved as one string of entries such as "1773489600:3w": the time, which keeps games
 * apart when records merge, the opponent, and won or lost. */

#define MAX_GAMES 50000

typedef struct
{
  guint time;
  M24Occupant opponent;
  gboolean is_won;
} Game;

struct _M24Results
{
  M24Saveable parent_instance;

  M24Clock *clock;
  GArray *games; /* the earliest first */
};

G_DEFINE_FINAL_TYPE (M24Results, m24_results, M24_TYPE_SAVEABLE)

static Game *
game_at (M24Results *self, guint index)
{
  return &g_array_index (self->games, Game, index);
}

static int
compare_games (gconstpointer a, gconstpointer b)
{
  const Game *x = a;
  const Game *y = b;

  if (x->time != y->time)
    return x->time < y->time ? -1 : 1;
  return ((int) x->opponent * 2 + x->is_won) - ((int) y->opponent * 2 + y->is_won);
}

static void
m24_results_save (M24Saveable *saveable, JsonObject *object)
{
  M24Results *self = M24_RESULTS (saveable);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < self->games->len; i++)
    g_string_append_printf (text, "%s%u:%u%c", i > 0 ? " " : "", game_at (self, i)->time,
                            game_at (self, i)->opponent, game_at (self, i)->is_won ? 'w' : 'l');
  json_object_set_string_member (object, "finished", text->str);
}

static gboolean
load_game (M24Results *self, const char *text)
{
  char *rest = NULL;
  const guint64 time = g_ascii_strtoull (text, &rest, 10);
  Game game;

  if (time > G_MAXUINT || strlen (rest) != 3 || rest[0] != ':' || rest[1] < '0' ||
      rest[1] > '0' + M24_OCCUPANT_EXPERT || strchr ("wl", rest[2]) == NULL)
    return FALSE;

  game = (Game){ (guint) time, rest[1] - '0', rest[2] == 'w' };
  g_array_append_val (self->games, game);
  return TRUE;
}

static gboolean
m24_results_load (M24Saveable *saveable, JsonObject *object)
{
  M24Results *self = M24_RESULTS (saveable);
  const char *text = m24_json_string (json_object_get_member (object, "finished"));
  g_auto (GStrv) entries = g_strsplit (text != NULL ? text : "", " ", MAX_GAMES + 1);
  gboolean whole = text != NULL;
  guint n_kept = 0;

  for (guint i = 0; entries[i] != NULL; i++)
    whole &= load_game (self, entries[i]);

  g_array_sort (self->games, compare_games);
  for (guint i = 0; i < self->games->len && n_kept < MAX_GAMES; i++)
    if (n_kept == 0 || compare_games (game_at (self, i), game_at (self, n_kept - 1)) != 0)
      *game_at (self, n_kept++) = *game_at (self, i);
  g_array_set_size (self->games, n_kept);
  return whole;
}

static void
m24_results_erase (M24Saveable *saveable)
{
  g_array_set_size (M24_RESULTS (saveable)->games, 0);
}

static guint
m24_results_count_earned (M24Saveable *saveable)
{
  return M24_RESULTS (saveable)->games->len;
}

static void
m24_results_finalize (GObject *object)
{
  M24Results *self = M24_RESULTS (object);

  g_object_unref (self->clock);
  g_array_unref (self->games);

  G_OBJECT_CLASS (m24_results_parent_class)->finalize (object);
}

static void
m24_results_class_init (M24ResultsClass *klass)
{
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_results_finalize;
  saveable_class->save = m24_results_save;
  saveable_class->load = m24_results_load;
  saveable_class->erase = m24_results_erase;
  saveable_class->count_earned = m24_results_count_earned;
}

static void
m24_results_init (M24Results *self)
{
  self->games = g_array_new (FALSE, FALSE, sizeof (Game));
}

M24Results *
m24_results_new (M24Clock *clock)
{
  M24Results *self = g_object_new (M24_TYPE_RESULTS, "id", M24_RESULTS_ID, NULL);

  self->clock = g_object_ref (clock);
  return self;
}

void
m24_results_add (M24Results *self, M24Match *match)
{
  const M24Setup *setup = m24_match_get_setup (match);
  const guint n_games = self->games->len;
  Game game = { .time = m24_clock_stamp (self->clock,
                                         n_games > 0 ? game_at (self, n_games - 1)->time : 0) };

  if (m24_setup_count_people (setup) == 0 || n_games >= MAX_GAMES)
    return;

  for (guint seat = 0; seat < m24_setup_count_seats (setup) && m24_setup_count_people (setup) == 1;
       seat++)
    {
      game.opponent = MAX (game.opponent, setup->occupants[seat]);
      game.is_won |= m24_setup_is_person (setup, seat) && m24_match_is_winner (match, seat);
    }

  g_array_append_val (self->games, game);
  m24_saveable_changed (M24_SAVEABLE (self));
}

M24Score
m24_results_count (M24Results *self, M24Occupant opponent)
{
  M24Score score = { 0 };

  for (guint i = 0; i < self->games->len; i++)
    if (game_at (self, i)->opponent == opponent)
      score = (M24Score){ score.n_played + 1, score.n_won + (guint) game_at (self, i)->is_won };
  return score;
}
