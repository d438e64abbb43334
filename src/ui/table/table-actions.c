/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/table-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ui/base/key-listener.h"
#include "ui/speech/narrator.h"
#include "ui/table/table.h"
#include "ui/widgets/undo-offer.h"

/* The actions stay enabled: one that is not possible says why, and its button keeps the focus. */

static const struct
{
  const char *action;
  void (*move) (M24Round *round);
} commands[] = {
  { "table.undo", m24_round_undo },         { "table.redo", m24_round_redo },
  { "table.reset", m24_round_reset },       { "table.hint", m24_round_ask_hint },
  { "table.nudge", m24_round_ask_nudge },   { "table.no-answer", m24_round_call_no_answer },
  { "table.put-down", m24_round_put_down },
};

static const char *const questions[] = {
  [M24_QUESTION_CARDS] = "table.read-cards",
  [M24_QUESTION_SCOREPAD] = "table.read-scorepad",
  [M24_QUESTION_LAST_MOVE] = "table.read-last-move",
  [M24_QUESTION_TIME] = "table.read-time",
  [M24_QUESTION_WHAT_NOW] = "table.read-prompt",
};

static guint
count_places (GtkWidget *widget)
{
  M24Round *round = m24_table_get_round (M24_TABLE (widget));

  return round != NULL ? m24_round_get_n_places (round) : M24_CLASSIC_CARDS;
}

static void
run_command (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24Round *round = m24_table_get_round (M24_TABLE (widget));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      if (!g_str_equal (commands[i].action, action))
        continue;

      if (commands[i].move == m24_round_put_down)
        m24_table_cancel_drag (M24_TABLE (widget));

      if (commands[i].move == m24_round_undo && m24_undo_offer_is_current (widget))
        m24_undo_offer_take (widget);
      else if (round == NULL)
        m24_narrator_say (widget, _ ("The cards are face down."));
      else
        commands[i].move (round);
    }
}

static void
ask (GtkWidget *widget, const char *action, GVariant *parameter)
{
  for (M24Question question = 0; question < G_N_ELEMENTS (questions); question++)
    if (g_str_equal (questions[question], action))
      m24_table_ask (M24_TABLE (widget), question);
}

static void
explain_places (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* Translators: %u is the number of cards that were dealt, from 2 to 6. */
  g_autofree char *text = g_strdup_printf (
      _ ("Keys 1 to %u pick a card by its place, not by its value."), count_places (widget));

  m24_table_say (M24_TABLE (widget), text, M24_POSE_THINKING);
}

static void
pick (GtkWidget *widget, const char *action, GVariant *place)
{
  if (g_variant_get_uint32 (place) < count_places (widget))
    m24_table_pick (M24_TABLE (widget), g_variant_get_uint32 (place));
  else
    explain_places (widget, action, NULL);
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
  for (guint i = 0; i < G_N_ELEMENTS (questions); i++)
    gtk_widget_class_install_action (widget_class, questions[i], NULL, ask);
}

static gboolean
offers_hints (GtkWidget *table)
{
  M24Round *round = m24_table_get_round (M24_TABLE (table));

  return round != NULL && (m24_round_get_flags (round) & M24_ROUND_WITH_HINTS) != 0;
}

static gboolean
on_key (GtkWidget *table, const M24Key *key)
{
  const M24Command *command = m24_key_find_command (key, "table.");
  const char op_key[] = { (char) (key->character == 'x' ? '*' : key->character), '\0' };

  /* Holding H must not spend both hints, nor holding 1 pick a card up and put it down. */
  if (command == NULL || (key->is_repeat && !m24_key_is_for (key, "table.undo") &&
                          !m24_key_is_for (key, "table.redo")))
    return FALSE;

  /* At the card table, that key slaps. */
  if (g_str_equal (command->action, "table.nudge") && !offers_hints (table))
    return FALSE;

  if (g_str_equal (command->action, "table.pick"))
    return gtk_widget_activate_action (table, command->action, "u", key->character - '1');
  if (g_str_equal (command->action, "table.token"))
    return gtk_widget_activate_action (table, command->action, "u",
                                       (guint) strcspn (M24_OP_KEYS, op_key));
  return gtk_widget_activate_action (table, command->action, NULL);
}

void
m24_table_listen_to_keys (GtkWidget *table)
{
  m24_keys_listen (table, on_key);
}
