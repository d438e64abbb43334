/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pupils.h"

#include <string.h>

#include "model/modes/set-mode.h"

void
play_set (M24Profile *profile, M24HandSet *set, const char *how)
{
  M24SetMode *mode = m24_profile_lookup (profile, M24_SET_MODE_ID);

  for (guint i = 0; how[i] != '\0'; i++)
    {
      M24Round *round;

      if (how[i] == '.')
        continue;

      m24_set_mode_choose (mode, set, i);
      round = m24_mode_get_round (M24_MODE (mode));
      press (round, how[i] == 'n' ? "a" : how[i] == 'h' ? "h" : how[i] == 't' ? "1+2 u" : "");
      if (how[i] == 's')
        m24_mode_next (M24_MODE (mode));
      else
        make (round);
    }
}

M24Profile *
new_pupil (const char *name, M24HandSet *set, const char *how)
{
  M24Profile *profile = new_game ();

  m24_record_set_player_name (m24_profile_get_record (profile), name);
  play_set (profile, set, how);
  return profile;
}

void
write_hand_in (M24Profile *profile, M24HandSet *set, const char *name, const char *path)
{
  g_autoptr (M24HandIn) hand_in = NULL;
  g_autoptr (GBytes) bytes = NULL;

  m24_record_set_player_name (m24_profile_get_record (profile), name);
  hand_in = m24_hand_in_new (m24_profile_get_record (profile), set, name);
  bytes = m24_hand_in_print (hand_in, NULL);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
}

static char
choose_letter (const M24Deal *deal, gboolean lacks_sevens, M24Random *random)
{
  g_autofree char *cards = m24_hand_to_string (&deal->hand);
  const gboolean misses =
      m24_random_below (random, 100) < (lacks_sevens && strchr (cards, '7') != NULL ? 90U : 13U);

  return (misses ? "snh" : "uut")[m24_random_below (random, 3)];
}

void
write_class (M24HandSet *set, guint n_pupils, const char *folder)
{
  static const char *const names[] = { "Amara", "Ben", "Chloé", "Dev",  "Elif",  "Finn",
                                       "Grace", "Hao", "Isla",  "José", "Kwame", "Lena" };
  M24Random random = { 7 };

  g_mkdir_with_parents (folder, 0700);
  for (guint i = 0; i < n_pupils; i++)
    {
      g_autofree char *name =
          g_strdup_printf ("%s %c.", names[i % G_N_ELEMENTS (names)], 'A' + i * 7 % 26);
      g_autofree char *path = g_strdup_printf ("%s/%u.json", folder, i + 1);
      g_autofree char *how = g_malloc0 (set->deals->len + 1);
      g_autoptr (M24Profile) pupil = NULL;

      for (guint j = 0; j < set->deals->len - (i % 9 == 4 ? set->deals->len / 4 : 0); j++)
        how[j] = choose_letter (m24_hand_set_get (set, j), i % 7 == 2, &random);
      pupil = new_pupil (name, set, how);
      write_hand_in (pupil, set, name, path);
    }
}

void
keep_class (M24HandSet *set, guint n_pupils, const char *save_path)
{
  g_autofree char *saves = g_path_get_dirname (save_path);
  g_autofree char *folder = g_build_filename (saves, "class", set->id, NULL);

  write_class (set, n_pupils, folder);
}
