/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sitting.h"

#include <glib/gstdio.h>
#include <string.h>

#include "model/modes/lesson-mode.h"
#include "model/modes/own-hand-mode.h"
#include "ui/speech/save-words.h"

static char *scratch;

/* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks on purpose. */
int
run_tests_in_folders (void)
{
  g_autoptr (GSubprocess) cleaner = NULL;
  int status;

  scratch = g_dir_make_tmp ("make24-test.XXXXXX", NULL);
  status = g_test_run ();
  cleaner = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "rm", "-r", scratch, NULL);
  g_assert_true (g_subprocess_wait_check (cleaner, NULL, NULL));
  return status;
}

const char *
folder (void)
{
  g_autofree char *path = g_build_filename (scratch, g_test_get_path (), NULL);

  return g_intern_string (path);
}

static void
take_notices (M24Profile *profile, GPtrArray *notices)
{
  g_autoptr (GArray) events = m24_profile_take_notices (profile);

  g_ptr_array_add (notices, m24_words_for_save_events (events));
}

static Sitting
start (M24Profile *profile, const char *path)
{
  const Sitting sitting = { profile, g_ptr_array_new_with_free_func (g_free) };

  g_signal_connect (profile, "notice", G_CALLBACK (take_notices), sitting.notices);
  m24_profile_open (profile, path);
  return sitting;
}

Sitting
sitting_start_in (const char *path)
{
  return start (new_game (), path);
}

Sitting
sitting_start (void)
{
  return sitting_start_in (folder ());
}

Sitting
sitting_start_on (const char *date)
{
  g_autofree char *noon = g_strconcat (date, "T12:00:00", NULL);
  g_autoptr (TestClock) clock = test_clock_new (noon, "UTC");

  return start (m24_profile_new (M24_CLOCK (clock), 24), folder ());
}

void
sitting_end (Sitting *sitting)
{
  if (sitting->profile == NULL)
    return;

  g_assert_finalize_object (g_steal_pointer (&sitting->profile));
  g_clear_pointer (&sitting->notices, g_ptr_array_unref);
}

gboolean
sitting_move (const Sitting *sitting)
{
  M24Mode *lesson = m24_profile_lookup (sitting->profile, M24_LESSON_MODE_ID);

  m24_mode_enter (lesson);
  press (m24_mode_get_round (lesson),
         m24_round_can_reset (m24_mode_get_round (lesson)) ? "r" : "1+2");
  return m24_profile_flush (sitting->profile);
}

char *
path_of (const char *name)
{
  return g_canonicalize_filename (name, folder ());
}

char *
read_file (const char *name)
{
  g_autofree char *path = path_of (name);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

void
write_file (const char *name, const char *text)
{
  g_autofree char *path = path_of (name);
  g_autofree char *parent = g_path_get_dirname (path);

  g_mkdir_with_parents (parent, 0700);
  g_assert_true (
      g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

void
remove_file (const char *name)
{
  g_autofree char *path = path_of (name);

  g_assert_no_errno (g_remove (path));
}

guint
count_files (const char *prefix)
{
  g_autoptr (GDir) dir = g_dir_open (folder (), 0, NULL);
  guint count = 0;

  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir))
    count += g_str_has_prefix (name, prefix);
  return count;
}

void
earn (M24Profile *profile, const char *cards)
{
  const M24Hand hand = hand_of (cards);
  gpointer mode = m24_profile_lookup (profile, M24_OWN_HAND_MODE_ID);

  m24_own_hand_mode_play (mode, &hand, M24_STANDARD_RULES);
  make (m24_mode_get_round (mode));
}

char *
print_game_with (const char *cards)
{
  g_autoptr (M24Profile) profile = new_game ();

  earn (profile, cards);
  return print_game (profile);
}

void
save_screen (const char *screen)
{
  g_auto (Sitting) sitting = sitting_start ();

  m24_profile_set_screen (sitting.profile, screen);
  g_assert_true (m24_profile_flush (sitting.profile));
}

void
save_made_hand (const char *cards)
{
  g_auto (Sitting) sitting = sitting_start ();

  earn (sitting.profile, cards);
  g_assert_true (m24_profile_flush (sitting.profile));
}

void
assert_clean_start_on (const char *screen)
{
  g_auto (Sitting) sitting = sitting_start ();

  g_assert_cmpstr (m24_profile_get_screen (sitting.profile), ==, screen);
  g_assert_cmpuint (sitting.notices->len, ==, 0);
}

void
assert_clean_start_with (const char *cards)
{
  g_auto (Sitting) sitting = sitting_start ();

  assert_made (sitting.profile, cards);
  g_assert_cmpuint (sitting.notices->len, ==, 0);
}

static void
assert_has (const char *text, const char *words)
{
  if (text == NULL || strstr (text, words) == NULL)
    g_error ("“%s” is not in “%s”", words, text != NULL ? text : "");
}

void
assert_told_once (const Sitting *sitting, const char *words)
{
  g_assert_cmpuint (sitting->notices->len, ==, 1);
  assert_has (g_ptr_array_index (sitting->notices, 0), words);
  g_ptr_array_set_size (sitting->notices, 0);
}

void
assert_file_has (const char *name, const char *words)
{
  g_autofree char *text = read_file (name);

  assert_has (text, words);
}
