/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/class-report.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/deal/set-code.h"
#include "model/save/save-format.h"
#include "model/sets/own-sets.h"

/* The hand-ins that a teacher has opened are kept, each as FOLDER/SET/CHECKSUM.json. No file ever
 * changes, so a sync tool has nothing to merge, and one that is opened twice is kept once. */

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

/* GLib does not sync a new file to the disk, which for a school would take seconds. The pupil's own
 * file remains. */
static gboolean
keep (const char *folder, const M24HandIn *hand_in, GError **error)
{
  g_autoptr (GBytes) bytes = m24_hand_in_print (hand_in, error);
  g_autofree char *set_folder = g_build_filename (folder, hand_in->set->id, NULL);
  g_autofree char *checksum = NULL;
  g_autofree char *path = NULL;
  g_autoptr (GBytes) kept = NULL;

  if (bytes == NULL)
    return FALSE;

  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);
  path = g_strdup_printf ("%s/%s.json", set_folder, checksum);
  kept = m24_save_format_read_path (path, NULL);
  if (kept != NULL && g_bytes_equal (kept, bytes))
    return TRUE;

  g_mkdir_with_parents (set_folder, 0700);
  return g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                              (gssize) g_bytes_get_size (bytes), error);
}

/* Those that cannot be kept are still shown. */
static void
keep_files (Job *job)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < job->to_keep->len; i++)
    if (!((M24HandIn *) job->to_keep->pdata[i])->is_local &&
        !keep (job->folder, job->to_keep->pdata[i], &error))
      {
        /* Translators: %s is the system's reason. */
        g_ptr_array_add (job->report.problems,
                         g_strdup_printf (_ ("The hand-ins are shown, but could not be kept: %s"),
                                          error->message));
        g_ptr_array_extend (job->hand_ins, job->to_keep, m24_hand_in_copy, NULL);
        return;
      }
}

static void
read_kept (
    const char *folder, const char *set_id, guint most, GPtrArray *hand_ins, GPtrArray *problems)
{
  g_autofree char *path = g_build_filename (folder, set_id, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  for (const char *name; dir != NULL && most > 0 && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (path, name, NULL);
      g_autoptr (GError) error = NULL;

      if (*name == '.' || !g_str_has_suffix (name, ".json"))
        continue;
      if (m24_hand_ins_read (hand_ins, file, g_file_peek_path (file), &error))
        most--;
      else if (problems != NULL)
        g_ptr_array_add (problems, g_strdup (error->message));
    }
}

/* A damaged file goes with the last good one. */
static void
remove_if_unused (const char *folder, const char *set_id)
{
  g_autofree char *path = g_build_filename (folder, set_id, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_autoptr (GPtrArray) left = m24_hand_ins_new ();

  read_kept (folder, set_id, 1, left, NULL);
  for (const char *name; left->len == 0 && dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);

      g_unlink (file);
    }
  g_rmdir (path);
}

/* They are all of one set. */
static void
remove_files (Job *job)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < job->to_remove->len && error == NULL; i++)
    {
      const M24HandIn *hand_in = job->to_remove->pdata[i];
      g_autoptr (GFile) file = g_file_new_for_uri (hand_in->source);
      g_autoptr (GFile) set_folder =
          g_file_new_build_filename (job->folder, hand_in->set->id, NULL);

      /* One that could not be kept still has the pupil's own file as its source. */
      if (!hand_in->is_local && g_file_has_parent (file, set_folder) &&
          !g_file_delete (file, NULL, &error))
        g_ptr_array_add (job->report.problems, g_strdup (error->message));
    }
  if (job->to_remove->len > 0)
    remove_if_unused (job->folder, ((M24HandIn *) job->to_remove->pdata[0])->set->id);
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
          job->report.n_elsewhere = job->to_keep->len - most;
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

/* As the three sheets of one worksheet are. */
static gboolean
differ_only_in_level (const M24HandSet *set, const M24HandSet *other)
{
  M24DealRequest request = other->request;
  g_autofree char *code = NULL;

  if (set->code == NULL || other->code == NULL)
    return FALSE;

  request.level = set->request.level;
  code = m24_set_code_write (&request);
  return g_strcmp0 (code, set->code) == 0;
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
        g_autoptr (M24HandSet) theirs = results->set;

        if (own->is_named && g_str_equal (own->id, theirs->id))
          results->set = m24_hand_set_ref (own);
        else if (own->is_named && !theirs->is_named && differ_only_in_level (own, theirs))
          results->set = m24_hand_set_new_renamed (theirs, own->title);
        else
          results->set = g_steal_pointer (&theirs);
      }
  return all;
}

/* One hand-in tells which set it is, so only the chosen set's are all read. */
static void
report_on_chosen_set (Job *job, const M24CancelFlag *cancel)
{
  g_autoptr (GDir) dir = g_dir_open (job->folder, 0, NULL);
  g_autoptr (GPtrArray) samples = m24_hand_ins_new ();
  g_autoptr (GPtrArray) all = NULL;
  g_autoptr (GPtrArray) complete = NULL;
  M24ClassResults *chosen = NULL;

  for (const char *set_id; dir != NULL && (set_id = g_dir_read_name (dir)) != NULL;)
    read_kept (job->folder, set_id, 1, samples, NULL);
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

  read_kept (job->folder, chosen->set->id, G_MAXUINT, job->hand_ins, job->report.problems);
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
  remove_files (job);
  keep_files (job);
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
  M24Profile *profile = m24_players_get_profile (players);
  GListModel *list = m24_players_get_list (players);
  Job job = {
    .report = { .other_sets = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_hand_set_unref),
                .absent = g_ptr_array_new_with_free_func (g_free),
                .problems = g_ptr_array_new_with_free_func (g_free) },
    .folder = g_build_filename (m24_players_get_folder (players), "class", NULL),
    .set_id = g_strdup (request.set_id),
    .clock = m24_clock_new_stopped (m24_profile_get_clock (profile)),
    .files = g_ptr_array_new_with_free_func (g_object_unref),
    .to_remove = copy_hand_ins (request.to_remove),
    .to_keep = copy_hand_ins (request.to_keep),
    .own_sets = m24_own_sets_list (m24_profile_lookup (profile, M24_OWN_SETS_ID)),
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
