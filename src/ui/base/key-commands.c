/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/key-commands.h"

#include <glib/gi18n.h>

/* clang-format off */
static const M24Command commands[] = {
  { M24_COMMANDS_MERGING, "table.pick", "1 2 3 4 5 6", N_("Pick the card in that place"), N_("keys 1 to 6") },
  { M24_COMMANDS_MERGING, "table.token", "plus equal", N_("Add"), N_("the plus or equals key") },
  { M24_COMMANDS_MERGING, "table.token", "minus", N_("Subtract"), N_("the minus key") },
  { M24_COMMANDS_MERGING, "table.token", "asterisk x", N_("Multiply"), N_("the star key, or key X") },
  { M24_COMMANDS_MERGING, "table.token", "slash colon", N_("Divide"), N_("the slash or colon key") },
  { M24_COMMANDS_MERGING, "table.token", "asciicircum", N_("Raise to a power, where powers are on"), N_("the caret key") },
  { M24_COMMANDS_MERGING, "table.put-down", "Escape", N_("Put the card down"), N_("Escape") },
  { M24_COMMANDS_MERGING, "table.type-sum", "t", N_("Type the whole sum instead"), NULL },
  { M24_COMMANDS_MERGING, "table.explain-places", "7 8 9 0", NULL, NULL },

  { M24_COMMANDS_HAND, "table.undo", "u <Control>z", N_("Undo"), N_("key U, or Control Z") },
  { M24_COMMANDS_HAND, "table.redo", "y <Control>y <Control><Shift>z", N_("Redo"), N_("key Y, Control Y, or Control Shift Z") },
  { M24_COMMANDS_HAND, "table.reset", "r", N_("Reset"), NULL },
  { M24_COMMANDS_HAND, "table.nudge", "a", N_("Ask Ada for a nudge"), NULL },
  { M24_COMMANDS_HAND, "table.hint", "h", N_("Hint"), NULL },
  { M24_COMMANDS_HAND, "table.no-answer", "n", N_("Call No Answer"), NULL },
  { M24_COMMANDS_HAND, "play.next", "Return", N_("Next hand, once this one is over"), NULL },
  { M24_COMMANDS_HAND, "win.copy-hand", "<Control>c", N_("Copy the hand as text"), N_("Control C") },
  { M24_COMMANDS_HAND, "win.undo", "<Control>z", NULL, NULL },

  { M24_COMMANDS_LISTENING, "table.read-cards", "c", N_("Read the cards"), NULL },
  { M24_COMMANDS_LISTENING, "table.read-scorepad", "s", N_("Read the scorepad"), NULL },
  { M24_COMMANDS_LISTENING, "table.read-last-move", "b", N_("Read the last move"), NULL },
  { M24_COMMANDS_LISTENING, "table.read-prompt", "i", N_("Say what the game is waiting for"), NULL },
  { M24_COMMANDS_LISTENING, "table.read-time", "d", N_("Read the time left"), NULL },
  { M24_COMMANDS_LISTENING, "match.read-seats", "w", N_("Read the seats, at the card table"), NULL },
  { M24_COMMANDS_LISTENING, "win.repeat", "l", N_("Repeat the last message; press again for earlier ones"), NULL },

  { M24_COMMANDS_MATCH, NULL, "a", N_("Slap"), NULL },
  { M24_COMMANDS_MATCH, NULL, "q", N_("Pass, call No Answer or give up"), NULL },
  { M24_COMMANDS_MATCH, "match.pass", "n", NULL, NULL },
  { M24_COMMANDS_MATCH, "match.choose", "1 2 3 4", N_("Choose a card to put back, or a player to answer"), N_("keys 1 to 4") },
  { M24_COMMANDS_MATCH, "match.next", "Return", NULL, NULL },
  { M24_COMMANDS_MATCH, "match.pause", "<Control>p", N_("Pause or carry on"), N_("Control P") },

  { M24_COMMANDS_SOLVER, "answers.copy", "<Control>c", N_("Copy the answer"), N_("Control C") },
  { M24_COMMANDS_SOLVER, "solver.cover", "Escape", N_("Cover the answers"), N_("Escape") },

  { M24_COMMANDS_CLASS, "page.print", "<Control>p", N_("Make a set, or print it"), N_("Control P") },
  { M24_COMMANDS_CLASS, "win.paste", "<Control>v", N_("Paste a list of hands, or a code"), N_("Control V") },
  { M24_COMMANDS_CLASS, "class.forward", "Page_Down Down", N_("Show the next step, or the next hand"), N_("Page Down, or Down Arrow") },
  { M24_COMMANDS_CLASS, "class.back", "Page_Up Up", N_("Hide a step, or go back a hand"), N_("Page Up, or Up Arrow") },
  { M24_COMMANDS_CLASS, "class.forward-key", "Right", NULL, NULL },
  { M24_COMMANDS_CLASS, "class.back-key", "Left", NULL, NULL },
  { M24_COMMANDS_CLASS, "class.blank", "b period", N_("Blank the projector, or show it again"), N_("key B, or the full stop") },
  { M24_COMMANDS_CLASS, "class.read-hand", "c", N_("Read the cards"), NULL },
  { M24_COMMANDS_CLASS, "class.read-board", "s", N_("Read the board"), NULL },
  { M24_COMMANDS_CLASS, "class.present", "F5 <Shift>F5", NULL, NULL },
  { M24_COMMANDS_CLASS, "class.end", "Escape", NULL, NULL },
  { M24_COMMANDS_CLASS, "class.skip", "<Control>Page_Down", N_("Skip to the next hand"), N_("Control Page Down") },

  { M24_COMMANDS_ANYWHERE, "win.back", "<Alt>Left Back", N_("Back"), N_("Alt Left Arrow") },
  { M24_COMMANDS_ANYWHERE, "app.help", "F1", N_("How to Play"), NULL },
  { M24_COMMANDS_ANYWHERE, NULL, "F10", N_("Main Menu"), NULL },
  { M24_COMMANDS_ANYWHERE, "win.fullscreen", "F11", N_("Full Screen"), NULL },
  { M24_COMMANDS_ANYWHERE, "app.preferences", "<Control>comma", N_("Preferences"), N_("Control comma") },
  { M24_COMMANDS_ANYWHERE, "app.shortcuts", "<Control>question", N_("Keyboard Shortcuts"), N_("Control question mark") },
  { M24_COMMANDS_ANYWHERE, "window.close", "<Control>w", N_("Close the window"), N_("Control W") },
  { M24_COMMANDS_ANYWHERE, "app.quit", "<Control>q", N_("Quit"), N_("Control Q") },
  { 0 },
};
/* clang-format on */

const M24Command *
m24_commands_list (void)
{
  return commands;
}

static gboolean
has_key (const M24Command *command, gunichar character, GdkModifierType modifiers)
{
  g_auto (GStrv) keys = g_strsplit (command->keys, " ", -1);

  for (guint i = 0; keys[i] != NULL; i++)
    {
      GdkModifierType own_modifiers = 0;
      guint keyval = 0;

      if (gtk_accelerator_parse (keys[i], &keyval, &own_modifiers) && own_modifiers == modifiers &&
          gdk_keyval_to_unicode (keyval) == character)
        return TRUE;
    }
  return FALSE;
}

const M24Command *
m24_commands_find (const char *prefix, gunichar character, GdkModifierType modifiers)
{
  modifiers &= modifiers & GDK_CONTROL_MASK ? GDK_CONTROL_MASK | GDK_SHIFT_MASK : 0;

  for (const M24Command *command = commands; command->keys != NULL; command++)
    if (command->action != NULL && g_str_has_prefix (command->action, prefix) &&
        has_key (command, character, modifiers))
      return command;
  return NULL;
}

void
m24_commands_install_accelerators (GtkApplication *application)
{
  for (const M24Command *command = commands; command->keys != NULL; command++)
    if (command->group == M24_COMMANDS_ANYWHERE && command->action != NULL)
      {
        g_auto (GStrv) keys = g_strsplit (command->keys, " ", -1);

        gtk_application_set_accels_for_action (application, command->action,
                                               (const char *const *) keys);
      }
}

static GtkShortcut *
new_shortcut (const M24Command *command)
{
  g_autofree char *keys = g_strdelimit (g_strdup (command->keys), " ", '|');

  return gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys),
                           gtk_named_action_new (command->action));
}

void
m24_commands_bind (GtkWidgetClass *widget_class, const char *action)
{
  for (const M24Command *command = commands; command->keys != NULL; command++)
    if (g_strcmp0 (command->action, action) == 0)
      {
        g_autoptr (GtkShortcut) shortcut = new_shortcut (command);

        gtk_widget_class_add_shortcut (widget_class, shortcut);
      }
}

void
m24_commands_bind_throughout (GtkWidget *widget, const char *prefix)
{
  GtkShortcutController *controller =
      g_object_new (GTK_TYPE_SHORTCUT_CONTROLLER, "scope", GTK_SHORTCUT_SCOPE_GLOBAL,
                    "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  for (const M24Command *command = commands; command->keys != NULL; command++)
    if (command->action != NULL && g_str_has_prefix (command->action, prefix))
      gtk_shortcut_controller_add_shortcut (controller, new_shortcut (command));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (controller));
}
