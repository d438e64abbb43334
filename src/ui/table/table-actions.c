/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/table-private.h"

#include <glib/gi18n.h>

#include "ui/base/keys.h"
#include "ui/speech/narration.h"
#include "ui/speech/narrator.h"
#include "ui/table/table.h"
#include "ui/widgets/undo-offer.h"

/* The actions stay enabled: one that is not possible says why, and its button keeps the focus. */

static const struct
{
  const char *action;
  gunichar key;
  void (*move) (M24Round *round);
  char *(*narrate) (M24Round *round);
} commands[] = {
  { "table.undo", 'u', .move = m24_round_undo },
  { "table.reset", 'r', .move = m24_round_reset },
  { "table.hint", 'h', .move = m24_round_ask_hint },
  { "table.no-answer", 'n', .move = m24_round_call_no_answer },
  { "table.put-down", M24_KEY_ESCAPE, .move = m24_round_put_down },
  { "table.read-cards", 'c', .narrate = m24_narrate_table },
  { "table.read-scorepad", 's', .narrate = m24_narrate_scorepad },
};

static const char op_keys[] = M24_OP_KEYS;

static void
run_command (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24Round *round = m24_table_get_round (M24_TABLE (widget));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      if (!g_str_equal (commands[i].action, action))
        continue;

      if (commands[i].move == m24_round_undo && m24_undo_offer_is_at_hand (widget))
        m24_undo_offer_take (widget);
      else if (round == NULL)
        m24_narrator_say (widget, _ ("The cards are face down."));
      else if (commands[i].move != NULL)
        commands[i].move (round);
      else
        m24_narrator_say_take (widget, commands[i].narrate (round));
    }
}

static void
pick (GtkWidget *widget, const char *action, GVariant *place)
{
  m24_table_pick (M24_TABLE (widget), g_variant_get_uint32 (place));
}

static void
choose_token (GtkWidget *widget, const char *action, GVariant *op)
{
  M24Round *round = m24_table_get_round (M24_TABLE (widget));

  if (round != NULL)
    m24_round_choose_token (round, (M24Op) g_variant_get_uint32 (op));
}

static void
type_sum (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_table_start_typing (M24_TABLE (widget));
}

static void
toggle_typing (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_table_toggle_typing (M24_TABLE (widget));
}

static void
ask_no_answer (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_table_ask_no_answer (M24_TABLE (widget));
}

static void
explain_places (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_table_say (M24_TABLE (widget), _ ("Keys 1 to 4 pick a card by its place, not by its value."),
                 M24_POSE_THINKING);
}

void
m24_table_class_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "table.pick", "u", pick);
  gtk_widget_class_install_action (widget_class, "table.token", "u", choose_token);
  gtk_widget_class_install_action (widget_class, "table.explain-places", NULL, explain_places);
  gtk_widget_class_install_action (widget_class, "table.type-sum", NULL, type_sum);
  gtk_widget_class_install_action (widget_class, "table.toggle-typing", NULL, toggle_typing);
  gtk_widget_class_install_action (widget_class, "table.ask-no-answer", NULL, ask_no_answer);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].action, NULL, run_command);
}

static gboolean
on_key (GtkWidget *table, const M24Key *key)
{
  const gunichar character = key->character == 'x' ? '*' : key->character;
  const char *op_key = g_utf8_strchr (op_keys, -1, character);

  if (key->with_control)
    return character == 'z' && gtk_widget_activate_action (table, "table.undo", NULL);

  /* Holding H must not spend both hints, nor holding 1 pick a card up and put it down. */
  if (key->is_repeat && character != 'u')
    return FALSE;

  if (character >= '1' && character < '1' + M24_CLASSIC_CARDS)
    return gtk_widget_activate_action (table, "table.pick", "u", character - '1');
  if (g_unichar_isdigit (character))
    return gtk_widget_activate_action (table, "table.explain-places", NULL);
  if (op_key != NULL)
    return gtk_widget_activate_action (table, "table.token", "u", (guint) (op_key - op_keys));
  if (character == 't')
    return gtk_widget_activate_action (table, "table.type-sum", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (commands[i].key == character)
      return gtk_widget_activate_action (table, commands[i].action, NULL);
  return FALSE;
}

void
m24_table_listen_to_keys (GtkWidget *table)
{
  m24_keys_listen (table, on_key);
}
