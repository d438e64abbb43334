/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/help/key-list.h"

#include <glib/gi18n.h>

#include "ui/pages/help/passage.h"
#include "ui/speech/words.h"

typedef struct
{
  const char *does;
  const char *caps;   /* what is printed on each key, with spaces between */
  const char *spoken; /* where the caps would not be read out well */
} Key;

/* clang-format off */
static const Key merging_keys[] = {
  { N_("Pick the card in that place"), "1 2 3 4", N_("keys 1 to 4") },
  { N_("Add"), "+ =", N_("the plus or equals key") },
  { N_("Subtract"), "−", N_("the minus key") },
  { N_("Multiply"), "* X", N_("the star key, or key X") },
  { N_("Divide"), "/ :", N_("the slash or colon key") },
  { N_("Raise to a power, where powers are on"), "^", N_("the caret key") },
  /* Translators: this and the like are printed on keys. A space parts one key from the next. */
  { N_("Put the card down"), N_("Esc"), N_("Escape") },
  { N_("Type the whole sum instead"), "T", NULL },
  { 0 },
};

static const Key hand_keys[] = {
  { N_("Undo"), N_("U Ctrl+Z"), N_("key U, or Control Z") },
  { N_("Reset"), "R", NULL },
  { N_("Hint"), "H", NULL },
  { N_("Call No Answer"), "N", NULL },
  { N_("Next hand, once this one is over"), N_("Enter"), NULL },
  { 0 },
};

static const Key listening_keys[] = {
  { N_("Read the cards"), "C", NULL },
  { N_("Read the scorepad"), "S", NULL },
  { N_("Read the seats, at the card table"), "W", NULL },
  { N_("Repeat the last message"), "L", NULL },
  { 0 },
};

static const Key card_table_keys[] = {
  { N_("Slap"), "A", NULL },
  { N_("Pass, call No Answer or give up"), "Q", NULL },
  { N_("Choose a card to put back, or a player to answer"), "1 2 3 4", N_("keys 1 to 4") },
  { N_("Pause or carry on"), N_("Ctrl+P"), N_("Control P") },
  { 0 },
};

static const Key solver_keys[] = {
  { N_("Copy the answer"), N_("Ctrl+C"), N_("Control C") },
  { N_("Cover the answers"), N_("Esc"), N_("Escape") },
  { 0 },
};

static const Key general_keys[] = {
  { N_("Back"), N_("Alt+←"), N_("Alt Left Arrow") },
  { N_("How to Play"), "F1", NULL },
  { N_("Main Menu"), "F10", NULL },
  { N_("Preferences"), N_("Ctrl+,"), N_("Control comma") },
  { N_("Keyboard Shortcuts"), N_("Ctrl+?"), N_("Control question mark") },
  { N_("Close the window"), N_("Ctrl+W"), N_("Control W") },
  { N_("Quit"), N_("Ctrl+Q"), N_("Control Q") },
  { 0 },
};

static const struct
{
  const char *title;
  const char *note;
  const Key *keys;
} groups[] = {
  { N_("Merging"), N_("The keypad works too, and so do Shift and Caps Lock."), merging_keys },
  { N_("During a hand"), NULL, hand_keys },
  { N_("With a screen reader"), NULL, listening_keys },
  { N_("At the card table"), N_("Each person has two keys of their own, shown at their seat. These are the first person’s on a QWERTY keyboard."), card_table_keys },
  { N_("In the solver"), NULL, solver_keys },
  { N_("Anywhere"), NULL, general_keys },
};
/* clang-format on */

static GtkWidget *
create_row (const Key *key)
{
  g_auto (GStrv) caps = g_strsplit (_ (key->caps), " ", -1);
  /* Translators: spoken. What a key does, then the key: “Hint: key H”. */
  g_autofree char *plain = g_strdup_printf (_ ("%s: key %s"), _ (key->does), caps[0]);
  g_autofree char *words = key->spoken == NULL
                               ? g_steal_pointer (&plain)
                               : g_strdup_printf ("%s: %s", _ (key->does), _ (key->spoken));
  GtkWidget *does = m24_help_label_new (_ (key->does), NULL);
  GtkWidget *row = m24_help_box_new (GTK_ORIENTATION_HORIZONTAL, "key-row", does, NULL);

  gtk_widget_set_hexpand (does, TRUE);
  for (guint i = 0; caps[i] != NULL; i++)
    {
      GtkWidget *cap =
          g_object_new (GTK_TYPE_LABEL, "label", caps[i], "valign", GTK_ALIGN_CENTER, NULL);

      gtk_widget_add_css_class (cap, "cap");
      gtk_box_append (GTK_BOX (row), cap);
    }
  return m24_passage_new (row, words);
}

static GtkWidget *
create_heading (const char *title, const char *note)
{
  GtkWidget *box = m24_help_box_new (GTK_ORIENTATION_VERTICAL, "words",
                                     m24_help_label_new (_ (title), "title"), NULL);
  g_autoptr (GString) words = g_string_new (_ (title));

  if (note != NULL)
    {
      gtk_box_append (GTK_BOX (box), m24_help_label_new (_ (note), NULL));
      m24_words_append (words, _ (note));
    }
  return m24_passage_new (box, words->str);
}

GtkWidget *
m24_help_key_list_new (void)
{
  GtkWidget *list = m24_help_box_new (GTK_ORIENTATION_VERTICAL, "key-list", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      GtkWidget *rows = m24_help_box_new (GTK_ORIENTATION_VERTICAL, "card", NULL);

      gtk_widget_add_css_class (rows, "rows");
      for (const Key *key = groups[i].keys; key->does != NULL; key++)
        gtk_box_append (GTK_BOX (rows), create_row (key));

      gtk_box_append (GTK_BOX (list), create_heading (groups[i].title, groups[i].note));
      gtk_box_append (GTK_BOX (list), rows);
    }
  return list;
}
