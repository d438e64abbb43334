/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/class-report.h"

#include "model/classroom/kept-hand-ins.h"
#include "model/sets/own-sets.h"

/* A player whose profile is not open. */
typedef struct
{
  M24SaveFolder *folder;
  char *id;
  char *name;
} ClosedPlayer;

/* All that the thread touches. */
typedef struct
{
  M24ClassReport report; /* first, since the job is handed out as that */
  char *folder;
  char *set_id;
  M24Clock *clock;
  GPtrArray *files;
  GPtrArray *to_remove;
  GPtrArray *to_keep;
  GPtrArray *own_sets; /* of whoever is looking */
  GArray *closed_players;
  GPtrArray *hand_ins;
} Job;

static void
clear_closed_player (gpointer data)
{
  ClosedPlayer *self = data;

  m24_save_folder_free (self->folder);
  g_free (self->id);
  g_free (self->name);
}

static void
clear_job (gpointer data)
{
  Job *self = data;

  g_clear_pointer (&self->report.advice, m24_class_advice_free);
  g_ptr_array_unref (self->report.other_sets);
  g_ptr_array_unref (self->report.absent);
  g_ptr_array_unref (self->report.problems);
  g_free (self->folder);
  g_free (self->set_id);
  g_object_unref (self->clock);
  g_ptr_array_unref (self->files);
  g_ptr_array_unref (self->to_remove);
  g_ptr_array_unref (self->to_keep);
  g_ptr_array_unref (self->own_sets);
  g_array_unref (self->closed_players);
  g_ptr_array_unref (self->hand_ins);
}

M24ClassReport *
m24_class_report_ref (M24ClassReport *self)
{
  return g_rc_box_acquire (self);
}

void
m24_class_report_unref (M24ClassReport *self)
{
  g_rc_box_release_full (self, clear_job);
}

static void
open_files (Job *job)
{
  for (guint i = 0; i < job->files->len; i++)
    {
      g_autoptr (GError) error = NULL;

      if (m24_hand_ins_read (job->to_keep, job->files->pdata[i], NULL, &error))
        job->report.n_opened++;
      else
        g_ptr_array_add (job->report.problems, g_strdup (error->message));
    }
}

static void
choose_commonest_set (Job *job)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0, most = 0; i < job->to_keep->len; i++)
    {
      char *id = ((M24HandIn *) job->to_keep->pdata[i])->set->id;
      const guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, id)) + 1;

      g_hash_table_insert (counts, id, GUINT_TO_POINTER (count));
      if (count > most)
        {
          most = count;
          g_free (job->set_id);
          job->set_id = g_strdup (id);
        }
    }
}

static void
read_closed_players (Job *job, const M24CancelFlag *cancel)
{
  for (guint i = 0; i < job->closed_players->len && !m24_cancel_flag_is_set (cancel); i++)
    {
      const ClosedPlayer *player = &g_array_index (job->closed_players, ClosedPlayer, i);
      g_autoptr (M24Profile) profile = m24_profile_new (job->clock, 0);
      M24Saveable *save = M24_SAVEABLE (m24_profile_get_save (profile));
      g_autofree char *notice = NULL;

      m24_save_folder_load (player->folder, save);
      notice = m24_save_folder_take_notice (player->folder);
      if (notice != NULL)
        g_ptr_array_add (job->report.problems, g_strjoin (": ", player->name, notice, NULL));
      m24_hand_ins_add_player (job->hand_ins, m24_saveable_get_json (save), player->id,
                               player->name);
    }
}

/* A pupil who is a player here may have handed in from another computer. */
static void
strike_off_present (GPtrArray *absent, const M24ClassResults *results)
{
  for (guint row = 0; row < results->pupils->len; row++)
    for (guint i = absent->len; i > 0; i--)
      if (m24_names_are_same (absent->pdata[i - 1], m24_class_results_get (results, row)->name))
        g_ptr_array_remove_index (absent, i - 1);
}

/* Pupils who typed a code have the set without the teacher's title. */
static GPtrArray *
gather (const Job *job, const GPtrArray *hand_ins, const char *set_id)
{
  GPtrArray *all = m24_class_results_gather (hand_ins, set_id);

  for (guint i = 0; i < all->len; i++)
    for (guint j = 0; j < job->own_sets->len; j++)
      {
        M24ClassResults *results = all->pdata[i];
        M24HandSet *own = job->own_sets->pdata[j];

        if (own->is_named && g_str_equal (own->id, results->set->id))
          {
            m24_hand_set_unref (results->set);
            results->set = m24_hand_set_ref (own);
          }
      }
  return all;
}

/* One hand-in tells which set it is, so only the chosen set's are all read. */
static void
report_on_chosen_set (Job *job, const M24CancelFlag *cancel)
{
  g_autoptr (GPtrArray) samples = m24_kept_hand_ins_read_one_of_each (job->folder);
  g_autoptr (GPtrArray) all = NULL;
  g_autoptr (GPtrArray) complete = NULL;
  M24ClassResults *chosen = NULL;

  g_ptr_array_extend (samples, job->hand_ins, m24_hand_in_copy, NULL);
  all = gather (job, samples, NULL);
  for (guint i = 0; i < all->len; i++)
    {
      M24ClassResults *results = all->pdata[i];

      if (job->set_id != NULL ? g_str_equal (results->set->id, job->set_id) : i == 0)
        chosen = results;
      else
        g_ptr_array_add (job->report.other_sets, m24_hand_set_ref (results->set));
    }
  if (chosen == NULL)
    return;

  m24_kept_hand_ins_read (job->folder, chosen->set->id, job->hand_ins, job->report.problems);
  complete = gather (job, job->hand_ins, chosen->set->id);
  chosen = complete->len > 0 ? complete->pdata[0] : chosen;
  job->report.advice = m24_class_advice_new (chosen, cancel);
  strike_off_present (job->report.absent, chosen);
}

static void
run_job (gpointer data, const M24CancelFlag *cancel)
{
  static GMutex kept_files;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&kept_files);
  Job *job = data;

  open_files (job);
  choose_commonest_set (job);
  m24_kept_hand_ins_remove (job->folder, job->to_remove, job->report.problems);

  /* Those that cannot be kept are still shown. */
  if (!m24_kept_hand_ins_add (job->folder, job->to_keep, job->report.problems))
    g_ptr_array_extend (job->hand_ins, job->to_keep, m24_hand_in_copy, NULL);

  read_closed_players (job, cancel);
  if (!m24_cancel_flag_is_set (cancel))
    report_on_chosen_set (job, cancel);
}

static void
add_player (Job *job, M24Players *players, M24Player *player)
{
  M24Profile *profile = m24_players_find_profile (players, player);
  const char *id = m24_player_get_id (player);
  const char *name = m24_player_get_name (player);

  /* Whoever is looking is no pupil, unless they have results. */
  if (*m24_player_get_given_name (player) != '\0' && player != m24_players_get_current (players))
    g_ptr_array_add (job->report.absent, g_strdup (name));

  if (profile != NULL)
    m24_hand_ins_add_player (job->hand_ins,
                             m24_saveable_get_json (M24_SAVEABLE (m24_profile_get_save (profile))),
                             id, name);
  else
    g_array_append_vals (job->closed_players,
                         &(ClosedPlayer){ m24_players_new_save_folder (players, player),
                                          g_strdup (id), g_strdup (name) },
                         1);
}

static GPtrArray *
copy_hand_ins (GPtrArray *hand_ins)
{
  return hand_ins != NULL ? g_ptr_array_copy (hand_ins, m24_hand_in_copy, NULL)
                          : m24_hand_ins_new ();
}

void
m24_class_report_load (M24Players *players,
                       M24ClassRequest request,
                       GCancellable **running,
                       M24DoneFunc done,
                       gpointer owner)
{
  g_autoptr (GDateTime) now =
      m24_clock_now (m24_profile_get_clock (m24_players_get_profile (players)));
  GListModel *list = m24_players_get_list (players);
  Job job = {
    .report = { .other_sets = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_hand_set_unref),
                .absent = g_ptr_array_new_with_free_func (g_free),
                .problems = g_ptr_array_new_with_free_func (g_free) },
    .folder = g_build_filename (m24_players_get_folder (players), "class", NULL),
    .set_id = g_strdup (request.set_id),
    .clock = m24_clock_new_stopped (now),
    .files = g_ptr_array_new_with_free_func (g_object_unref),
    .to_remove = copy_hand_ins (request.to_remove),
    .to_keep = copy_hand_ins (request.to_keep),
    .own_sets =
        m24_own_sets_list (m24_profile_lookup (m24_players_get_profile (players), M24_OWN_SETS_ID)),
    .closed_players = g_array_new (FALSE, FALSE, sizeof (ClosedPlayer)),
    .hand_ins = m24_hand_ins_new (),
  };

  g_array_set_clear_func (job.closed_players, clear_closed_player);
  for (guint i = 0; request.to_open != NULL && i < g_list_model_get_n_items (request.to_open); i++)
    g_ptr_array_add (job.files, g_list_model_get_item (request.to_open, i));
  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    {
      g_autoptr (M24Player) player = g_list_model_get_item (list, i);

      if (!m24_player_is_removed (player))
        add_player (&job, players, player);
    }

  m24_background_run (running, run_job, g_rc_box_dup (sizeof job, &job),
                      (GDestroyNotify) m24_class_report_unref, done, owner);
}
