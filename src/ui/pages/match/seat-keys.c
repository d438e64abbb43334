/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/seat-keys.h"

#define N_CANDIDATES 9

/* Four corners of the keyboard from left to right, as key codes, the best first. On a US keyboard
 * they begin A Q, V F, M J and P O. */
static const guint corners[M24_MAX_SEATS][N_CANDIDATES] = {
  { 38, 24, 52, 26, 40, 49, 25, 39, 53 },
  { 55, 41, 42, 56, 28, 27, 54, 14, 15 },
  { 58, 44, 45, 30, 57, 43, 59, 16, 17 },
  { 33, 32, 31, 47, 60, 61, 46, 34, 48 },
};

#define FIRST_KEYCODE 10
#define LAST_KEYCODE 61

/* The corners that are used, by the number of people. */
static const guint corners_for[M24_MAX_SEATS + 1][M24_MAX_SEATS] = {
  [1] = { 0 },
  [2] = { 0, 3 },
  [3] = { 0, 1, 3 },
  [4] = { 0, 1, 2, 3 },
};

/* These give what a key can be called, or 0. A letter is easiest to name and to find. */

static gunichar
name_by_letter (const M24KeyLayout *layout, guint keycode)
{
  const gunichar typed = gdk_keyval_to_unicode (layout->keyvals[keycode][0]);

  return g_unichar_isalpha (typed) ? typed : 0;
}

static gunichar
name_by_meaning (const M24KeyLayout *layout, guint keycode)
{
  const gunichar meaning = layout->meanings[keycode][0];

  return g_unichar_isgraph (meaning) && !g_unichar_ismark (meaning) ? meaning : 0;
}

/* Some layouts have one letter on two keys. */
static gboolean
is_taken (const M24SeatKey *key, const M24SeatKeys keys[M24_MAX_SEATS])
{
  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    if (key->keycode == keys[seat].slap.keycode ||
        g_str_equal (key->label, keys[seat].slap.label) ||
        g_str_equal (key->label, keys[seat].pass.label))
      return TRUE;
  return FALSE;
}

static void
take_keys (const M24KeyLayout *layout,
           const guint *candidates,
           guint n_candidates,
           gunichar (*name) (const M24KeyLayout *layout, guint keycode),
           M24SeatKeys keys[M24_MAX_SEATS],
           guint seat)
{
  for (guint i = 0; i < n_candidates && keys[seat].pass.keycode == 0; i++)
    {
      M24SeatKey key = { .keycode = candidates[i] };

      g_unichar_to_utf8 (g_unichar_toupper (name (layout, key.keycode)), key.label);
      if (key.label[0] == '\0' || m24_key_layout_is_table_key (layout, key.keycode) ||
          is_taken (&key, keys))
        continue;

      if (keys[seat].slap.keycode == 0)
        keys[seat].slap = key;
      else
        keys[seat].pass = key;
    }
}

void
m24_seat_keys_assign_in_layout (const M24KeyLayout *layout,
                                const M24Setup *setup,
                                M24SeatKeys keys[M24_MAX_SEATS])
{
  const guint *corner = corners_for[m24_setup_count_people (setup)];

  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    keys[seat] = (M24SeatKeys){ 0 };

  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    if (m24_setup_is_person (setup, seat))
      {
        take_keys (layout, corners[*corner], N_CANDIDATES, name_by_letter, keys, seat);
        take_keys (layout, corners[*corner], N_CANDIDATES, name_by_meaning, keys, seat);
        corner++;
      }

  /* A layout may fill a corner with the table's own keys, and then any other will do. */
  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    for (guint keycode = LAST_KEYCODE;
         m24_setup_is_person (setup, seat) && keycode >= FIRST_KEYCODE; keycode--)
      take_keys (layout, &keycode, 1, name_by_meaning, keys, seat);
}

void
m24_seat_keys_assign (GdkDisplay *display, const M24Setup *setup, M24SeatKeys keys[M24_MAX_SEATS])
{
  M24KeyLayout layout;

  m24_key_layout_init_for_display (&layout, display, 0,
                                   MAX (m24_setup_count_cards (setup), M24_CLASSIC_CARDS));
  m24_seat_keys_assign_in_layout (&layout, setup, keys);
}
