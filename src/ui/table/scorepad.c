/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/scorepad.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/expr-format.h"
#include "core/typed.h"
#include "ui/speech/narration.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/util.h"

struct _M24Scorepad
{
  GtkBox parent_instance;

  GtkWidget *paper;
  GtkWidget *placeholder;
  GtkLabel *first_line;
  GtkLabel *second_line;
  GtkWidget *entry;
};

enum
{
  SUM_TYPED,
  TYPING_CANCELLED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (M24Scorepad, m24_scorepad, GTK_TYPE_BOX)

static void
on_entry_activated (M24Scorepad *self)
{
  g_signal_emit (self, signals[SUM_TYPED], 0, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
}

static gboolean
on_escape (GtkWidget *widget, GVariant *args, gpointer data)
{
  if (!gtk_widget_get_visible (M24_SCOREPAD (widget)->entry))
    return FALSE;

  g_signal_emit (widget, signals[TYPING_CANCELLED], 0);
  return TRUE;
}

static void
m24_scorepad_class_init (M24ScorepadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  signals[SUM_TYPED] = g_signal_new ("sum-typed", M24_TYPE_SCOREPAD, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[TYPING_CANCELLED] = g_signal_new ("typing-cancelled", M24_TYPE_SCOREPAD,
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_set_css_name (widget_class, "scorepad");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/table/scorepad.ui");
  gtk_widget_class_bind_template_child (widget_class, M24Scorepad, paper);
  gtk_widget_class_bind_template_child (widget_class, M24Scorepad, placeholder);
  gtk_widget_class_bind_template_child (widget_class, M24Scorepad, first_line);
  gtk_widget_class_bind_template_child (widget_class, M24Scorepad, second_line);
  gtk_widget_class_bind_template_child (widget_class, M24Scorepad, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
}

static void
m24_scorepad_init (M24Scorepad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* One more than is allowed, so that a longer paste is refused rather than quietly cut. */
  gtk_entry_set_max_length (GTK_ENTRY (self->entry), M24_TYPED_MAX_LENGTH + 1);
  gtk_widget_set_direction (GTK_WIDGET (self->first_line), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->second_line), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->entry))),
                            GTK_TEXT_DIR_LTR);
}

static void
write_line (GtkLabel *line, const M24Expr *sum, gboolean is_whole)
{
  g_autofree char *text = NULL;

  if (sum != NULL)
    text = is_whole ? m24_expr_format_equation (sum) : m24_expr_format (sum);
  gtk_label_set_label (line, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (line), sum != NULL);
}

void
m24_scorepad_show (M24Scorepad *self, M24Round *round)
{
  const M24Expr *sums[M24_MAX_SUMS] = { NULL };
  g_autofree char *words = round != NULL ? m24_narrate_scorepad (round) : g_strdup ("");
  /* Translators: the scorepad's name for screen readers; %s is what is written on it. */
  g_autofree char *name = g_strdup_printf (_ ("Scorepad. %s"), words);

  if (round != NULL)
    m24_round_list_sums (round, sums);

  write_line (self->first_line, sums[0],
              round != NULL && m24_round_get_state (round) != M24_ROUND_PLAYING);
  write_line (self->second_line, sums[1], FALSE);
  gtk_widget_set_visible (self->placeholder,
                          sums[0] == NULL && round != NULL && m24_round_is_open (round));
  m24_narrator_name (self->paper, name);
}

void
m24_scorepad_start_typing (M24Scorepad *self)
{
  gtk_widget_set_visible (self->entry, TRUE);
  gtk_widget_grab_focus (self->entry);
  gtk_widget_set_visible (self->paper, FALSE);
}

void
m24_scorepad_stop_typing (M24Scorepad *self, GtkWidget *next_focus)
{
  if (m24_widget_contains_focus (self->entry))
    gtk_widget_grab_focus (next_focus);

  gtk_widget_set_visible (self->paper, TRUE);
  gtk_widget_set_visible (self->entry, FALSE);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
}
