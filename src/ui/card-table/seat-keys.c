/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/card-table/seat-keys.h"

#include <glib/gi18n.h>
#include <string.h>

#define TABLE_LETTERS "chlnrstuwx"
#define N_CANDIDATES 6

/* Four corners of the keyboard from left to right, as key codes, the best first. On a US keyboard
 * they begin A Q, V F, M J and P O. */
static const guint corners[M24_MAX_SEATS][N_CANDIDATES] = {
  { 38, 24, 52, 26, 40, 49 },
  { 55, 41, 42, 56, 28, 27 },
  { 58, 44, 45, 29, 30, 57 },
  { 33, 32, 31, 47, 60, 61 },
};

/* The corners that are used, by the number of people. */
static const guint corners_for[M24_MAX_SEATS + 1][M24_MAX_SEATS] = {
  [1] = { 0 },
  [2] = { 0, 3 },
  [3] = { 0, 1, 3 },
  [4] = { 0, 1, 2, 3 },
};

static gunichar
character_on (GdkDisplay *display, guint keycode)
{
  guint keyval = 0;

  gdk_display_translate_key (display, keycode, 0, 0, &keyval, NULL, NULL, NULL);
  return gdk_keyval_to_unicode (keyval);
}

static gboolean
is_free_letter (gunichar character)
{
  return g_unichar_isalpha (character) && g_utf8_strchr (TABLE_LETTERS, -1, character) == NULL;
}

static M24SeatKey
key_at (GdkDisplay *display, guint keycode)
{
  M24SeatKey key = { .keycode = keycode };

  g_unichar_to_utf8 (g_unichar_toupper (character_on (display, keycode)), key.label);
  return key;
}

/* A layout with no two free letters in a corner gets the corner's first two keys. */
static M24SeatKeys
find_keys (GdkDisplay *display, const guint corner[N_CANDIDATES])
{
  guint found[N_CANDIDATES];
  guint n_found = 0;

  for (guint i = 0; i < N_CANDIDATES; i++)
    if (is_free_letter (character_on (display, corner[i])))
      found[n_found++] = corner[i];

  if (n_found < 2)
    return (M24SeatKeys){ key_at (display, corner[0]), key_at (display, corner[1]) };
  return (M24SeatKeys){ key_at (display, found[0]), key_at (display, found[1]) };
}

void
m24_seat_keys_assign (GdkDisplay *display, const M24Setup *setup, M24SeatKeys keys[M24_MAX_SEATS])
{
  const guint *corner = corners_for[m24_setup_count_people (setup)];

  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    keys[seat] = m24_setup_is_person (setup, seat) ? find_keys (display, corners[*corner++])
                                                   : (M24SeatKeys){ 0 };
}

char *
m24_seat_keys_describe (const M24SeatKeys *keys, const char *name)
{
  /* Translators: a player's name, then the letters on two keys. */
  return g_strdup_printf (_ ("%s slaps with key %s, and says no answer with key %s."), name,
                          keys->slap.label, keys->pass.label);
}
