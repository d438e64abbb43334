/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What becomes of a file of format 1, wherever it turns up. */

#include <signal.h>
#include <sys/resource.h>

#include "model/save/save-backups.h"
#include "model/save/save-format.h"
#include "sitting.h"

#define KEPT "save.format-1.backup-1.json"
#define KEPT_NEXT "save.format-1.backup-2.json"
#define CURRENT_VERSION "\"version\" : " G_STRINGIFY (M24_SAVE_VERSION) ","

static void
assert_migrated (const char *original)
{
  assert_file_has (SAVE, CURRENT_VERSION);
  assert_file_has (COPY, CURRENT_VERSION);
  assert_clean_start_with ("1 2 3 4");
  assert_text (read_file (KEPT), original);
  g_assert_cmpuint (count_files ("save.format-1"), ==, 1);
  g_assert_cmpuint (count_files ("save.damaged"), ==, 0);
}

static void
test_first_start (void)
{
  g_autofree char *old = read_fixture (1);

  write_file (SAVE, old);
  write_file (COPY, old);
  write_file ("save.backup-2026-03-14.json", old);
  assert_clean_start_on ("play/own-hand");
  assert_migrated (old);
}

static void
test_never_rotated_away (void)
{
  g_autofree char *old = read_fixture (1);
  g_autofree char *other = print_game_with ("1 5 5 5");

  write_file (SAVE, old);
  for (guint day = 15; day <= 16 + M24_N_BACKUPS; day++)
    {
      g_autofree char *date = g_strdup_printf ("2026-03-%02u", day);
      g_auto (Sitting) sitting = sitting_start_on (date);

      write_file (COPY, other);
    }
  assert_migrated (old);
}

static void
test_crash_between_the_writes (void)
{
  g_autofree char *old = read_fixture (1);

  write_file (SAVE, old);
  assert_clean_start_on ("play/own-hand");
  write_file (COPY, old);
  assert_clean_start_on ("play/own-hand");
  assert_migrated (old);
}

static void
test_only_the_copy (void)
{
  g_autofree char *old = read_fixture (1);
  g_auto (Sitting) sitting = { 0 };

  write_file (COPY, old);
  sitting = sitting_start ();
  assert_told_once (&sitting, "restored from the last good copy");
  sitting_end (&sitting);
  assert_migrated (old);
}

static void
test_only_a_backup (void)
{
  g_autofree char *old = read_fixture (1);
  g_auto (Sitting) sitting = { 0 };

  write_file (SAVE, "rubbish");
  write_file ("save.backup-2026-03-13.json", old);
  sitting = sitting_start ();
  assert_told_once (&sitting, "from the backup “save.backup-2026-03-13.json”");
  sitting_end (&sitting);
  remove_file ("save.damaged-1.json");
  assert_migrated (old);
}

static void
test_during_play (void)
{
  static const char another[] = "{\"version\": 1}";
  g_autofree char *old = read_fixture (1);
  g_auto (Sitting) sitting = sitting_start ();

  g_assert_true (sitting_move (&sitting));
  g_assert_cmpuint (count_files ("save.format-1"), ==, 0);
  write_file (SAVE, old);
  g_assert_true (sitting_move (&sitting));
  assert_told_once (&sitting, "added to yours");
  sitting_end (&sitting);
  assert_migrated (old);

  sitting = sitting_start ();
  write_file (COPY, another);
  sitting_end (&sitting);
  assert_text (read_file (KEPT), old);
  assert_text (read_file (KEPT_NEXT), another);
}

/* The old file is spaced out, so that there is room for the new one but not for keeping the old. */
static void
test_no_room_to_keep_it (void)
{
  g_autofree char *fixture = read_fixture (1);
  g_autofree char *spaces = g_strnfill (200000, ' ');
  g_autofree char *old = g_strconcat (fixture, spaces, NULL);
  g_auto (Sitting) sitting = { 0 };
  struct rlimit limit;
  gboolean saved;

  write_file (SAVE, old);
  sitting = sitting_start ();
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100000, limit.rlim_max }));
  saved = sitting_move (&sitting);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));

  g_assert_false (saved);
  assert_told_once (&sitting, "could not be saved");
  assert_text (read_file (SAVE), old);
  sitting_end (&sitting);
  assert_migrated (old);
}

static void
test_later_parts_are_not_missed (void)
{
  g_autofree char *old = read_fixture (1);
  g_autoptr (JsonNode) full = json_from_string (old, NULL);
  g_autoptr (JsonNode) bare = json_from_string ("{\"version\": 1}", NULL);
  g_autoptr (JsonObject) current = m24_save_format_new ();
  g_autoptr (GList) keys = json_object_get_members (json_node_get_object (full));

  for (const GList *key = keys; key != NULL; key = key->next)
    g_assert_cmpint (
        m24_save_format_misses_part (json_node_get_object (bare), key->data), ==,
        !g_strv_contains ((const char *[]){ "version", "screen", "erased", NULL }, key->data));

  g_assert_false (m24_save_format_misses_part (json_node_get_object (full), "later-part"));
  g_assert_true (m24_save_format_misses_part (current, "later-part"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save-migration/first-start", test_first_start);
  g_test_add_func ("/save-migration/never-rotated-away", test_never_rotated_away);
  g_test_add_func ("/save-migration/crash-between-the-writes", test_crash_between_the_writes);
  g_test_add_func ("/save-migration/only-the-copy", test_only_the_copy);
  g_test_add_func ("/save-migration/only-a-backup", test_only_a_backup);
  g_test_add_func ("/save-migration/during-play", test_during_play);
  g_test_add_func ("/save-migration/no-room-to-keep-it", test_no_room_to_keep_it);
  g_test_add_func ("/save-migration/later-parts-are-not-missed", test_later_parts_are_not_missed);
  return run_tests_in_folders ();
}
