/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Every key that the game answers to, and what the help says of it. */

typedef enum
{
  M24_COMMANDS_MERGING,
  M24_COMMANDS_HAND,
  M24_COMMANDS_LISTENING,
  M24_COMMANDS_MATCH,
  M24_COMMANDS_SOLVER,
  M24_COMMANDS_CLASS,
  M24_COMMANDS_ANYWHERE,
} M24CommandGroup;

typedef struct
{
  M24CommandGroup group;
  const char *action; /* NULL for a key that is GTK's, or a seat's */
  const char *keys;   /* as gtk_accelerator_parse() reads them, with spaces between */
  const char *does;   /* to be translated; NULL to leave it out of the help */
  const char *spoken; /* the same, where the keys would not be read out well */
} M24Command;

/* Ends with an entry whose keys are NULL. */
const M24Command *m24_commands_list (void);

/* The command for a key, among those whose action starts with @prefix, or NULL. @character is a
 * key's meaning: see key-layout.h. Shift counts only together with Control. */
const M24Command *m24_commands_find (const char *prefix,
                                     gunichar character,
                                     GdkModifierType modifiers);

/* For the commands that work anywhere. */
void m24_commands_install_accelerators (GtkApplication *application);

/* For a command that must work from a text field too, where m24_keys_listen() gets no keys. */
void m24_commands_bind (GtkWidgetClass *widget_class, const char *action);

/* For keys that type nothing, and work wherever the focus is while @widget is on show. */
void m24_commands_bind_throughout (GtkWidget *widget, const char *prefix);
