/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A key means what it types. But a layout may lack a digit, a sign or a letter that the table
 * needs, or hide it under AltGr, so three rules fill the gaps, in this order:
 *
 * 1. A card whose digit is on no unshifted key takes its place in the digit row, whatever is there.
 * 2. Without Latin letters, a key that types no command means what it does on a US keyboard.
 * 3. A command that still has no key takes its US key if that is free, or else a spare one. */

#include "ui/base/key-layout.h"

#include <string.h>

#include "core/math/hand.h"
#include "ui/base/key-commands.h"

#define CARD_DIGITS "123456"
#define UNUSED_DIGITS "7890"

#define KEYCODE_OF_1 10
#define KEYCODE_OF_S 39

enum
{
  ALONE,
  SHIFTED
};

/* What the keys of a US keyboard mean, row by row, from the key code of each row's first key. */
static const struct
{
  guint first_keycode;
  const char *meanings;
} us_rows[] = {
  { 10, "1234567890-+" }, { 24, "qwertyuiop[]" }, { 38, "asdfghjkl;'`" }, { 51, "\\zxcvbnm,./" }
};

/* The key left of 1, then those toward the right edge, by what they type on a US keyboard. */
static const char spare_keys[] = "`\\][';-+/.,0987";

static gunichar
meaning_on_us_keyboard (guint keycode)
{
  for (guint row = 0; row < G_N_ELEMENTS (us_rows); row++)
    if (keycode - us_rows[row].first_keycode < strlen (us_rows[row].meanings))
      return (gunichar) us_rows[row].meanings[keycode - us_rows[row].first_keycode];
  return 0;
}

/* 0 if there is none. */
static guint
find_on_us_keyboard (char meaning)
{
  for (guint row = 0; row < G_N_ELEMENTS (us_rows); row++)
    {
      const char *found = strchr (us_rows[row].meanings, meaning);

      if (found != NULL)
        return us_rows[row].first_keycode + (guint) (found - us_rows[row].meanings);
    }
  return 0;
}

static gboolean
is_among (gunichar meaning, const char *characters)
{
  return meaning != 0 && g_utf8_strchr (characters, -1, meaning) != NULL;
}

static gunichar
meaning_of (guint keyval)
{
  const gunichar typed = gdk_keyval_to_unicode (keyval);

  switch (keyval)
    {
    case GDK_KEY_KP_End:
      return '1';
    case GDK_KEY_KP_Down:
      return '2';
    case GDK_KEY_KP_Next:
      return '3';
    case GDK_KEY_KP_Left:
      return '4';
    case GDK_KEY_KP_Begin:
      return '5';
    case GDK_KEY_KP_Right:
      return '6';
    case GDK_KEY_dead_circumflex:
      return '^';
    case GDK_KEY_KP_Enter:
    case GDK_KEY_ISO_Enter:
      return M24_KEY_ENTER;
    default:
      break;
    }

  if (typed == '=')
    return '+';
  if (is_among (typed, "−"))
    return '-';
  if (is_among (typed, "×⋅"))
    return '*';
  if (is_among (typed, ":÷∕"))
    return '/';
  return g_unichar_isdigit (typed) ? '0' + (gunichar) g_unichar_digit_value (typed)
                                   : g_unichar_tolower (typed);
}

static gboolean
could_be_command (gunichar meaning)
{
  return (meaning < 0x80 && g_ascii_isalnum (meaning)) || is_among (meaning, M24_OP_KEYS);
}

/* The letters that are commands by themselves. */
static const char *
get_command_letters (void)
{
  static char letters['z' - 'a' + 2];
  guint n_letters = 0;

  if (letters[0] == '\0')
    for (int letter = 'a'; letter <= 'z'; letter++)
      if (m24_commands_find ("", (gunichar) letter, 0) != NULL)
        letters[n_letters++] = (char) letter;
  return letters;
}

static gboolean
has_key_for (const M24KeyLayout *self, gunichar meaning, guint highest_level)
{
  for (guint keycode = 0; keycode < M24_N_KEYCODES; keycode++)
    for (guint level = ALONE; level <= highest_level; level++)
      if (self->meanings[keycode][level] == meaning)
        return TRUE;
  return FALSE;
}

/* Shift makes no difference, unless it gives a command of its own. */
static void
assign (M24KeyLayout *self, guint keycode, gunichar meaning)
{
  self->meanings[keycode][ALONE] = meaning;
  if (self->keyvals[keycode][SHIFTED] == self->keyvals[keycode][ALONE] ||
      !could_be_command (meaning_of (self->keyvals[keycode][SHIFTED])))
    self->meanings[keycode][SHIFTED] = meaning;
}

static void
give_cards_keys (M24KeyLayout *self, guint n_places)
{
  for (guint place = 0; place < n_places; place++)
    if (!has_key_for (self, '1' + place, ALONE))
      assign (self, KEYCODE_OF_1 + place, '1' + place);
}

static void
fall_back_to_us_keys (M24KeyLayout *self)
{
  for (guint keycode = 0; keycode < M24_N_KEYCODES; keycode++)
    if (!could_be_command (self->meanings[keycode][ALONE]) && meaning_on_us_keyboard (keycode) != 0)
      assign (self, keycode, meaning_on_us_keyboard (keycode));
}

static gboolean
is_free (const M24KeyLayout *self, guint keycode)
{
  return keycode != 0 && (!could_be_command (self->meanings[keycode][ALONE]) ||
                          is_among (self->meanings[keycode][ALONE], UNUSED_DIGITS));
}

static void
give_command_key (M24KeyLayout *self, char command)
{
  guint keycode = find_on_us_keyboard (command);

  if (has_key_for (self, (gunichar) command, SHIFTED) ||
      (command == '*' && has_key_for (self, 'x', SHIFTED)))
    return;

  for (const char *spare = spare_keys; !is_free (self, keycode) && *spare != '\0'; spare++)
    keycode = find_on_us_keyboard (*spare);
  if (is_free (self, keycode))
    assign (self, keycode, (gunichar) command);
}

void
m24_key_layout_init (M24KeyLayout *self, guint n_places, M24KeyvalFunc get_keyval, gpointer data)
{
  g_return_if_fail (n_places <= M24_MAX_CARDS);

  for (guint keycode = 0; keycode < M24_N_KEYCODES; keycode++)
    {
      self->keyvals[keycode][ALONE] = get_keyval (keycode, FALSE, data);
      self->keyvals[keycode][SHIFTED] = get_keyval (keycode, TRUE, data);
      self->meanings[keycode][SHIFTED] = meaning_of (self->keyvals[keycode][SHIFTED]);
      assign (self, keycode, meaning_of (self->keyvals[keycode][ALONE]));
    }

  give_cards_keys (self, n_places);
  if (g_unichar_get_script (self->meanings[KEYCODE_OF_S][ALONE]) != G_UNICODE_SCRIPT_LATIN)
    fall_back_to_us_keys (self);
  for (const char *token = M24_OP_KEYS; *token != '\0'; token++)
    give_command_key (self, *token);

  /* X is only a second key for times. */
  for (const char *letter = get_command_letters (); *letter != '\0'; letter++)
    if (*letter != 'x')
      give_command_key (self, *letter);
}

typedef struct
{
  GdkDisplay *display;
  guint group;
} Keymap;

static guint
get_keyval_from_keymap (guint keycode, gboolean with_shift, gpointer data)
{
  const Keymap *keymap = data;
  guint keyval = 0;

  gdk_display_translate_key (keymap->display, keycode, with_shift ? GDK_SHIFT_MASK : 0,
                             (int) keymap->group, &keyval, NULL, NULL, NULL);
  return keyval;
}

void
m24_key_layout_init_for_display (M24KeyLayout *self,
                                 GdkDisplay *display,
                                 guint group,
                                 guint n_places)
{
  m24_key_layout_init (self, n_places, get_keyval_from_keymap, &(Keymap){ display, group });
}

gunichar
m24_key_layout_read_key (const M24KeyLayout *self, guint keycode, guint keyval)
{
  const gunichar typed = meaning_of (keyval);

  if (meaning_on_us_keyboard (keycode) == 0)
    return typed;

  for (guint level = ALONE; level <= SHIFTED; level++)
    if (keyval == self->keyvals[keycode][level])
      return self->meanings[keycode][level];

  /* Caps Lock or AltGr is at work. */
  if (typed != meaning_of (self->keyvals[keycode][ALONE]) && could_be_command (typed))
    return typed;
  return self->meanings[keycode][ALONE];
}

gboolean
m24_key_layout_is_table_key (const M24KeyLayout *self, guint keycode)
{
  g_return_val_if_fail (keycode < M24_N_KEYCODES, FALSE);

  for (guint level = ALONE; level <= SHIFTED; level++)
    if (is_among (self->meanings[keycode][level], M24_OP_KEYS CARD_DIGITS) ||
        (is_among (self->meanings[keycode][level], get_command_letters ()) &&
         m24_commands_find ("table.nudge", self->meanings[keycode][level], 0) == NULL))
      return TRUE;
  return FALSE;
}
