/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every layout and variant that xkb lists, read by the code that reads the window's keys. */

#include <string.h>
#include <xkbcommon/xkbcommon.h>
#include <xkbcommon/xkbregistry.h>

#include "core/math/hand.h"
#include "ui/base/key-layout.h"
#include "ui/pages/match/seat-keys.h"

#define KEYCODE_OF_1 10
#define KEYCODE_OF_SPACE 65

typedef enum
{
  NO_MODIFIER = 0,
  SHIFT = 1 << 0,
  CAPS_LOCK = 1 << 1,
} Modifiers;

typedef struct
{
  char *name;
  struct xkb_state *state;
  M24KeyLayout layout;
} Keyboard;

static struct xkb_context *context;

static guint
send_key (const Keyboard *self, guint keycode, Modifiers modifiers)
{
  xkb_state_update_mask (self->state, modifiers & SHIFT, 0, modifiers & CAPS_LOCK, 0, 0, 0);
  return xkb_state_key_get_one_sym (self->state, keycode);
}

static guint
get_keyval (guint keycode, gboolean with_shift, gpointer data)
{
  return send_key (data, keycode, with_shift ? SHIFT : NO_MODIFIER);
}

static void
keyboard_free (Keyboard *self)
{
  xkb_state_unref (self->state);
  g_free (self->name);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Keyboard, keyboard_free)

static Keyboard *
keyboard_new (const char *layout, const char *variant)
{
  const struct xkb_rule_names names = { "evdev", "pc105", layout, variant, "" };
  struct xkb_keymap *keymap = xkb_keymap_new_from_names (context, &names, 0);
  Keyboard *self = g_new0 (Keyboard, 1);

  self->name = g_strdup_printf ("%s(%s)", layout, variant != NULL ? variant : "");
  if (keymap == NULL)
    g_error ("%s does not compile", self->name);

  self->state = xkb_state_new (keymap);
  xkb_keymap_unref (keymap);
  m24_key_layout_init (&self->layout, M24_CLASSIC_CARDS, get_keyval, self);
  return self;
}

static gunichar
press (const Keyboard *self, guint keycode, Modifiers modifiers)
{
  return m24_key_layout_read_key (&self->layout, keycode, send_key (self, keycode, modifiers));
}

/* On the keys that even a laptop has, leaving out those of the seats if @seats is given. */
static gboolean
can_reach (const Keyboard *self, char command, Modifiers modifiers, const M24SeatKeys *seats)
{
  for (guint keycode = KEYCODE_OF_1; keycode < M24_N_KEYCODES; keycode++)
    {
      const gunichar meaning = press (self, keycode, modifiers);
      gboolean is_taken = FALSE;

      for (guint seat = 0; seats != NULL && seat < M24_MAX_SEATS; seat++)
        is_taken |= keycode == seats[seat].slap.keycode || keycode == seats[seat].pass.keycode;
      if (!is_taken && (meaning == (gunichar) command || (command == '*' && meaning == 'x')))
        return TRUE;
    }
  return FALSE;
}

static void
report_failure (const Keyboard *self, const char *problem, char about)
{
  g_test_message ("%s: %s %c", self->name, problem, about);
  g_test_fail ();
}

static void
check_table (const Keyboard *self, guint n_places, const M24SeatKeys *seats)
{
  for (guint place = 0; place < n_places; place++)
    if (!can_reach (self, (char) ('1' + place), NO_MODIFIER, seats))
      report_failure (self, "no unshifted key for card", (char) ('1' + place));

  for (const char *command = "+-*/^uyrhntcslw"; *command != '\0'; command++)
    if (!can_reach (self, *command, NO_MODIFIER, seats) &&
        !can_reach (self, *command, SHIFT, seats))
      report_failure (self, "no key for", *command);
}

static void
check_caps_lock (const Keyboard *self)
{
  for (const char *command = "1234+-*/^"; *command != '\0'; command++)
    if (!can_reach (self, *command, CAPS_LOCK, NULL) &&
        !can_reach (self, *command, CAPS_LOCK | SHIFT, NULL))
      report_failure (self, "with Caps Lock, no key for", *command);
}

static void
seat_four_people (const Keyboard *self, M24SeatKeys seats[M24_MAX_SEATS])
{
  M24Setup setup = m24_setup_default ();

  setup.variant = m24_variant_find ("points");
  setup.seats_wanted = M24_MAX_SEATS;
  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    setup.occupants[seat] = M24_OCCUPANT_PERSON;
  m24_seat_keys_assign_in_layout (&self->layout, &setup, seats);
}

static void
check_card_table (const Keyboard *self)
{
  g_autoptr (GHashTable) labels = g_hash_table_new (g_str_hash, g_str_equal);
  M24SeatKeys seats[M24_MAX_SEATS];

  seat_four_people (self, seats);
  for (guint i = 0; i < 2 * M24_MAX_SEATS; i++)
    {
      M24SeatKey *key = i % 2 == 0 ? &seats[i / 2].slap : &seats[i / 2].pass;

      if (press (self, key->keycode, NO_MODIFIER) == 0 || key->label[0] == '\0' ||
          !g_hash_table_add (labels, key->label))
        report_failure (self, "no key with a name of its own for seat", (char) ('1' + i / 2));
    }
  check_table (self, M24_CLASSIC_CARDS, seats);
}

static void
test_every_layout (void)
{
  struct rxkb_context *registry = rxkb_context_new (RXKB_CONTEXT_LOAD_EXOTIC_RULES);
  guint n_layouts = 0;

  g_assert_true (rxkb_context_parse (registry, "evdev"));
  for (struct rxkb_layout *entry = rxkb_layout_first (registry); entry != NULL;
       entry = rxkb_layout_next (entry))
    {
      g_autoptr (Keyboard) keyboard = NULL;

      /* This is a name for a file that users may write, and no layout. */
      if (g_str_equal (rxkb_layout_get_name (entry), "custom"))
        continue;

      keyboard = keyboard_new (rxkb_layout_get_name (entry), rxkb_layout_get_variant (entry));
      check_table (keyboard, M24_CLASSIC_CARDS, NULL);
      check_caps_lock (keyboard);
      check_card_table (keyboard);

      m24_key_layout_init (&keyboard->layout, M24_MAX_CARDS, get_keyval, keyboard);
      check_table (keyboard, M24_MAX_CARDS, NULL);
      n_layouts++;
    }

  g_test_message ("%u layouts and variants", n_layouts);
  g_assert_cmpuint (n_layouts, >, 500);
  rxkb_context_unref (registry);
}

static void
test_digit_row (void)
{
  static const struct
  {
    const char *layout;
    const char *variant;
    Modifiers modifiers;
    const char *meanings;
  } rows[] = {
    { "us", NULL, NO_MODIFIER, "1234567890-+" },
    { "us", NULL, SHIFT, "12345^7*90-+" },
    { "lt", NULL, NO_MODIFIER, "1234" },
    { "lt", NULL, SHIFT, "1234" },
    { "lt", NULL, CAPS_LOCK, "1234" },
    { "vn", NULL, NO_MODIFIER, "1234" },
    { "th", NULL, NO_MODIFIER, "1234567890-+" },
    { "cz", NULL, NO_MODIFIER, "1234" },
    { "cz", NULL, CAPS_LOCK, "1234" },
    { "sk", NULL, NO_MODIFIER, "1234" },
    { "fr", NULL, NO_MODIFIER, "1234(-" },
    { "fr", NULL, SHIFT, "1234567890" },
    { "ch", NULL, SHIFT, "+2*4" },
    { "ir", NULL, NO_MODIFIER, "1234567890-+" },
    { "us", "dvp", NO_MODIFIER, "1234(+*" },
    { "us", "dvorak-classic", NO_MODIFIER, "[753190246" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (Keyboard) keyboard = keyboard_new (rows[i].layout, rows[i].variant);
      g_autoptr (GString) meanings = g_string_new (NULL);

      for (guint key = 0; key < strlen (rows[i].meanings); key++)
        g_string_append_unichar (meanings, press (keyboard, KEYCODE_OF_1 + key, rows[i].modifiers));
      g_test_message ("%s", keyboard->name);
      g_assert_cmpstr (meanings->str, ==, rows[i].meanings);
      g_assert_cmpuint (press (keyboard, KEYCODE_OF_SPACE, NO_MODIFIER), ==, ' ');
    }
}

static void
test_seats (void)
{
  static const char *const rows[][2] = {
    { "us", "AQ VF MJ PO " },
    { "fr", "QA VF JK PO " },
    { "ru", "ФЙ МА ЬО ЗЩ " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (Keyboard) keyboard = keyboard_new (rows[i][0], NULL);
      g_autoptr (GString) labels = g_string_new (NULL);
      M24SeatKeys seats[M24_MAX_SEATS];

      seat_four_people (keyboard, seats);
      for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
        g_string_append_printf (labels, "%s%s ", seats[seat].slap.label, seats[seat].pass.label);
      g_assert_cmpstr (labels->str, ==, rows[i][1]);
    }
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  context = xkb_context_new (XKB_CONTEXT_NO_ENVIRONMENT_NAMES);

  g_test_add_func ("/key-layout/every-layout", test_every_layout);
  g_test_add_func ("/key-layout/digit-row", test_digit_row);
  g_test_add_func ("/key-layout/seats", test_seats);
  status = g_test_run ();

  xkb_context_unref (context);
  return status;
}
