/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/help/key-list.h"

#include <glib/gi18n.h>

#include "ui/base/key-commands.h"
#include "ui/pages/help/focusable-text.h"
#include "ui/speech/math-words.h"
#include "ui/widgets/wrap-box.h"

/* clang-format off */
static const struct
{
  const char *title;
  const char *note;
} groups[] = {
  [M24_COMMANDS_MERGING] = { N_("Merging"), N_("The keypad works too, and so do Shift and Caps Lock.") },
  [M24_COMMANDS_HAND] = { N_("During a hand"), NULL },
  [M24_COMMANDS_LISTENING] = { N_("With a screen reader"), N_("With Alt, these also work while you type a sum.") },
  [M24_COMMANDS_MATCH] = { N_("At the card table"), N_("Each person has two keys of their own, shown at their seat. These are the first person’s on a QWERTY keyboard.") },
  [M24_COMMANDS_SOLVER] = { N_("In the solver"), NULL },
  [M24_COMMANDS_CLASS] = { N_("In a classroom"), NULL },
  [M24_COMMANDS_ANYWHERE] = { N_("Anywhere"), NULL },
};
/* clang-format on */

/* What is printed on a key, or NULL for one that few keyboards have. */
static char *
name_cap (const char *accelerator)
{
  GdkModifierType modifiers = 0;
  guint keyval = 0;

  gtk_accelerator_parse (accelerator, &keyval, &modifiers);
  switch (keyval)
    {
    case GDK_KEY_Back:
      return NULL;
    case GDK_KEY_minus:
      return g_strdup ("−");
    case GDK_KEY_Escape:
      /* Translators: this and the like are printed on keys. */
      return g_strdup (_ ("Esc"));
    case GDK_KEY_Return:
      return g_strdup (_ ("Enter"));
    default:
      return gtk_accelerator_get_label (keyval, modifiers);
    }
}

static GtkWidget *
create_row (const M24Command *command)
{
  g_auto (GStrv) keys = g_strsplit (command->keys, " ", -1);
  g_autofree char *first = name_cap (keys[0]);
  g_autofree char *words =
      command->spoken != NULL
          ? g_strdup_printf ("%s: %s", _ (command->does), _ (command->spoken))
          /* Translators: spoken. What a key does, then the key: “Hint: key H”. */
          : g_strdup_printf (_ ("%s: key %s"), _ (command->does), first);
  GtkWidget *does = m24_help_label_new (_ (command->does), NULL);
  GtkWidget *caps = g_object_new (M24_TYPE_WRAP_BOX, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set (does, "hexpand", TRUE, "max-width-chars", 12, NULL);
  for (guint i = 0; keys[i] != NULL; i++)
    {
      g_autofree char *name = name_cap (keys[i]);
      const char *classes[] = { "cap", NULL };

      if (name != NULL)
        gtk_widget_set_parent (
            g_object_new (GTK_TYPE_LABEL, "label", name, "css-classes", classes, NULL), caps);
    }
  return m24_focusable_text_new (m24_help_row_new ("key-row", does, caps), words);
}

static GtkWidget *
create_heading (const char *title, const char *note)
{
  GtkWidget *box = m24_help_box_new ("words", m24_help_label_new (_ (title), "title"), NULL);
  g_autoptr (GString) words = g_string_new (_ (title));

  if (note != NULL)
    {
      gtk_box_append (GTK_BOX (box), m24_help_label_new (_ (note), NULL));
      m24_words_append (words, _ (note));
    }
  return m24_focusable_text_new (box, words->str);
}

GtkWidget *
m24_help_key_list_new (void)
{
  GtkWidget *list = m24_help_box_new ("key-list", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      GtkWidget *rows = m24_help_box_new ("card", NULL);

      gtk_widget_add_css_class (rows, "rows");
      for (const M24Command *command = m24_commands_list (); command->keys != NULL; command++)
        if (command->group == i && command->does != NULL)
          gtk_box_append (GTK_BOX (rows), create_row (command));

      gtk_box_append (GTK_BOX (list), create_heading (groups[i].title, groups[i].note));
      gtk_box_append (GTK_BOX (list), rows);
    }
  return list;
}
