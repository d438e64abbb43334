/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/lesson-mode.h"
#include "model/record/attempt.h"
#include "player.h"

static void
note_attempt (GString *places, const M24Attempt *attempt)
{
  g_assert_cmpint (attempt->outcome, ==, M24_ATTEMPT_MADE);
  g_string_append_printf (places, "%s;", attempt->where);
}

static void
make_a_hand (M24Profile *profile, const char *id)
{
  M24Mode *mode = m24_profile_lookup (profile, id);

  m24_mode_enter (mode);
  make (m24_mode_get_round (mode));
}

static void
test_attempts (void)
{
  M24Profile *profile = new_game ();
  g_autoptr (GString) places = g_string_new (NULL);

  g_signal_connect_swapped (profile, "attempt", G_CALLBACK (note_attempt), places);
  make_a_hand (profile, M24_DAILY_MODE_ID);
  make_a_hand (profile, M24_LESSON_MODE_ID);
  make_a_hand (profile, "full-deck-tricky");

  /* Erasing and loading replay hands, which are no new attempts. */
  m24_profile_erase_progress (profile);
  m24_profile_restore_progress (profile);
  g_assert_cmpstr (places->str, ==, "daily;lesson;full-deck-tricky;");
  g_assert_finalize_object (profile);
}

static void
count (guint *n_calls)
{
  (*n_calls)++;
}

static void
test_can_restore_progress (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  gboolean can_restore = FALSE;
  guint n_notified = 0;

  g_signal_connect_swapped (profile, "notify::can-restore-progress", G_CALLBACK (count),
                            &n_notified);
  make_a_hand (profile, M24_DAILY_MODE_ID);
  g_assert_cmpuint (n_notified, ==, 0);

  m24_profile_erase_progress (profile);
  g_object_get (profile, "can-restore-progress", &can_restore, NULL);
  g_assert_true (can_restore);
  g_assert_cmpuint (n_notified, ==, 1);

  m24_profile_restore_progress (profile);
  g_assert_cmpuint (n_notified, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/profile/attempts", test_attempts);
  g_test_add_func ("/profile/can-restore-progress", test_can_restore_progress);
  return g_test_run ();
}
