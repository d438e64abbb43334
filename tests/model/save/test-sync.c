/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Three computers play, add and rename players, reset, restore, are killed and sync, in any order.
 * The first also runs a second copy of the game. */

#include "core/deal/catalog.h"
#include "game-run.h"
#include "model/modes/deck-mode.h"

#define N_COMPUTERS 3
#define N_GAMES (N_COMPUTERS + 1)
#define N_STEPS 60

typedef enum
{
  WITH_CONFLICT_COPIES,
  OVERWRITING,
  MIRRORING,
} Tool;

/* What ought to be true of a player. Times are in steps. */
typedef struct
{
  char *name;
  guint made_at[N_STEPS + 1]; /* for each step's own hand: that step, or 0 */
  gboolean has_played_day[N_STEPS + 1];
  guint n_decks;
  guint reset_at; /* 0 while none holds */
} Truth;

typedef struct
{
  M24Random random;
  TestClock *clock;
  guint step;
  char *folders[N_COMPUTERS];
  char *backups[N_COMPUTERS];
  GameRun games[N_GAMES];
  GHashTable *truths; /* by ID */
  guint n_conflicts;
} History;

static guint
roll (History *self, guint n_sides)
{
  return m24_random_below (&self->random, n_sides);
}

static void
truth_free (gpointer truth)
{
  g_free (((Truth *) truth)->name);
  g_free (truth);
}

static Truth *
get_truth (History *self, M24Player *player)
{
  if (!g_hash_table_contains (self->truths, m24_player_get_id (player)))
    g_hash_table_insert (self->truths, g_strdup (m24_player_get_id (player)), g_new0 (Truth, 1));
  return g_hash_table_lookup (self->truths, m24_player_get_id (player));
}

static char *
cards_of (guint step)
{
  const M24Hand hand = m24_catalog_get_hand (&m24_catalog[step * 20]);

  return m24_hand_to_string (&hand);
}

static void
sync_tree (History *self, const char *from, const char *to, Tool tool)
{
  g_autoptr (GDir) dir = g_dir_open (from, 0, NULL);

  if (tool == MIRRORING && g_file_test (to, G_FILE_TEST_EXISTS))
    remove_tree (to);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *source = g_build_filename (from, name, NULL);
      g_autofree char *target = g_build_filename (to, name, NULL);
      g_autofree char *theirs = read_file (source);
      g_autofree char *ours = read_file (target);
      g_autofree char *conflict = g_strdup_printf ("%s (conflict %u)", target, ++self->n_conflicts);

      if (theirs == NULL)
        sync_tree (self, source, target, tool);
      else if (g_strcmp0 (theirs, ours) != 0)
        write_file (tool == WITH_CONFLICT_COPIES && ours != NULL ? conflict : target, theirs);
    }
}

static GameRun *
run (History *self, guint game)
{
  if (self->games[game].players == NULL)
    self->games[game] = game_run_start_with (self->folders[game % N_COMPUTERS], self->clock,
                                             m24_random_next (&self->random));
  return &self->games[game];
}

static void
rename_player (History *self, M24Players *players, M24Player *player)
{
  Truth *truth = get_truth (self, player);

  g_free (truth->name);
  truth->name = g_strdup_printf ("Name %u", self->step);
  g_assert_true (m24_players_rename (players, player, truth->name, NULL));
}

static void
play (History *self, GameRun *game)
{
  GListModel *list = m24_players_get_list (game->players);
  g_autoptr (M24Player) anybody =
      g_list_model_get_item (list, roll (self, g_list_model_get_n_items (list)));
  g_autofree char *cards = cards_of (self->step);
  const guint deed = roll (self, 13);
  M24Profile *profile;
  Truth *truth = get_truth (self, anybody);

  m24_players_switch_to (game->players, anybody);
  profile = m24_players_get_profile (game->players);
  if (deed < 6)
    {
      earn (profile, cards);
      truth->made_at[self->step] = self->step;
    }
  else if (deed == 6)
    rename_player (self, game->players, m24_players_add (game->players, "New", NULL));
  else if (deed == 7)
    rename_player (self, game->players, anybody);
  else if (deed == 8)
    {
      keep_deck (profile, self->step, cards);
      truth->n_decks++;
    }
  else if (deed == 9)
    {
      m24_profile_erase_progress (profile);
      truth->reset_at = self->step;
    }
  else if (deed == 10)
    {
      gpointer daily = m24_profile_lookup (profile, M24_DAILY_MODE_ID);

      m24_daily_mode_turn_to (daily, m24_day_parse ("2026-01-01") - self->step);
      press (m24_mode_get_round (daily), "1+2");
      truth->has_played_day[self->step] = TRUE;
    }
  else if (m24_profile_can_restore_progress (profile))
    {
      m24_profile_restore_progress (profile);
      truth->reset_at = 0;
    }
  g_assert_true (m24_players_flush (game->players));
}

static void
take_step (History *self)
{
  const guint game = roll (self, N_GAMES);
  const guint computer = game % N_COMPUTERS;
  const guint deed = roll (self, 20);

  if (deed < 10)
    play (self, run (self, game));
  else if (deed < 12)
    game_run_end (&self->games[game]);
  else if (deed < 13)
    {
      /* That hand never reaches the disk. */
      earn (m24_players_get_profile (run (self, game)->players), "13 13 13 12");
      game_run_kill (&self->games[game]);
    }
  else if (deed < 18)
    sync_tree (self, self->folders[(computer + 1 + roll (self, 2)) % N_COMPUTERS],
               self->folders[computer], roll (self, 3));
  else if (deed < 19)
    sync_tree (self, self->folders[computer], self->backups[computer], MIRRORING);
  else
    sync_tree (self, self->backups[computer], self->folders[computer],
               OVERWRITING + roll (self, 2));
}

static void
check_player (History *self, M24Player *player, M24Profile *profile, GString *summary)
{
  const Truth *truth = get_truth (self, player);
  g_autofree char *facts = print_sorted (m24_record_get_facts (m24_profile_get_record (profile)));

  g_string_append_printf (summary, "%s %u %s\n", m24_player_get_name (player),
                          m24_player_get_portrait (player), facts);
  g_assert_cmpstr (m24_player_get_given_name (player), ==, truth->name != NULL ? truth->name : "");
  g_assert_cmpuint (totals_of (profile).n_own_decks, ==, truth->n_decks);

  for (guint hidden = truth->reset_at, pass = 0; pass < 2; pass++, hidden = 0)
    {
      guint n_made = 0;

      for (guint step = 1; step <= N_STEPS; step++)
        {
          g_autofree char *cards = cards_of (step);

          g_assert_cmpint (mark_of (profile, cards) == M24_RESULT_UNAIDED, ==,
                           truth->made_at[step] > hidden);
          g_assert_cmpint (
              m24_days_get (m24_profile_get_record (profile), m24_day_parse ("2026-01-01") - step)
                      .state != M24_DAY_UNTOUCHED,
              ==, truth->has_played_day[step] && step > hidden);
          n_made += truth->made_at[step] > hidden;
        }
      g_assert_cmpuint (totals_of (profile).n_attempts, ==, n_made);
      g_assert_cmpuint (totals_of (profile).n_hazelnuts, ==, n_made);
      m24_profile_restore_progress (profile);
    }
}

/* Opens every player. With a @summary it checks them, and saves nothing. */
static void
visit (History *self, guint game, GString *summary)
{
  M24Players *players = run (self, game)->players;
  GListModel *list = m24_players_get_list (players);

  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    {
      g_autoptr (M24Player) player = g_list_model_get_item (list, i);
      M24Profile *profile = m24_players_open_profile (players, player);

      if (summary != NULL)
        check_player (self, player, profile, summary);
    }

  if (summary != NULL)
    {
      g_assert_cmpuint (g_list_model_get_n_items (list), ==, g_hash_table_size (self->truths));
      game_run_kill (&self->games[game]);
    }
  else
    g_assert_true (m24_players_flush (players));
}

static void
let_the_files_meet (History *self)
{
  for (guint game = 0; game < N_GAMES; game++)
    game_run_end (&self->games[game]);
  for (guint game = 0; game < N_COMPUTERS; game++)
    visit (self, game, NULL);
  for (guint game = 0; game < N_GAMES; game++)
    game_run_end (&self->games[game]);

  for (guint i = 1; i < N_COMPUTERS; i++)
    sync_tree (self, self->folders[i], self->folders[0], WITH_CONFLICT_COPIES);
  for (guint i = 1; i < N_COMPUTERS; i++)
    sync_tree (self, self->folders[0], self->folders[i], OVERWRITING);
}

static void
live_through (guint64 seed)
{
  g_autoptr (TestClock) clock = test_clock_new ("2026-03-14T00:00:00", "UTC");
  g_autoptr (GHashTable) truths =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, truth_free);
  g_autoptr (GString) agreed = NULL;
  History self = { { seed }, clock, .truths = truths };

  for (guint i = 0; i < N_COMPUTERS; i++)
    {
      g_autofree char *path = NULL;

      self.folders[i] = g_strdup_printf ("%s/computer-%u", folder (), i);
      self.backups[i] = g_strconcat (self.folders[i], ".backup", NULL);
      path = g_build_filename (self.folders[i], SAVE, NULL);
      write_file (path, "{\"version\": 2}");
      sync_tree (&self, self.folders[i], self.backups[i], MIRRORING);
    }

  for (self.step = 1; self.step <= N_STEPS; self.step++)
    {
      g_autofree char *time =
          g_strdup_printf ("2026-03-14T%02u:%u0:00", self.step / 6, self.step % 6);
      const GameRun *game;

      test_clock_pass_to (clock, time);
      take_step (&self);

      /* As when the player comes back to a window. */
      game = &self.games[roll (&self, N_GAMES)];
      g_assert_true (game->players == NULL || m24_players_flush (game->players));
    }

  let_the_files_meet (&self);
  for (guint i = 0; i < N_COMPUTERS; i++)
    {
      g_autoptr (GString) summary = g_string_new (NULL);

      visit (&self, i, summary);
      if (agreed == NULL)
        agreed = g_string_new (summary->str);
      g_assert_cmpstr (summary->str, ==, agreed->str);
      g_free (self.folders[i]);
      g_free (self.backups[i]);
    }
  remove_tree (folder ());
}

static void
test_histories (void)
{
  for (guint64 seed = 1; seed <= (g_test_thorough () ? 300 : 10); seed++)
    {
      g_test_message ("History %u", (guint) seed);
      live_through (seed);
    }
}

int
main (int argc, char **argv)
{
  /* A disk would spend most of the time on syncing. */
  g_setenv ("TMPDIR", "/dev/shm", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save-sync/histories", test_histories);
  return run_tests_in_folders ();
}
