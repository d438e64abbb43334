/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/scorepad.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/math/expr.h"
#include "ui/speech/narration.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/widget-util.h"

#define DRAFT_KEY "m24-draft"

/* A half-typed sum, kept on its round while that is not shown or not in play. */
typedef struct
{
  char *text;
  int cursor;
  gboolean was_open;
} Draft;

struct _M24Scorepad
{
  GtkBox parent_instance;

  GtkWidget *paper;
  GtkWidget *placeholder;
  GtkBox *sheet;
  GtkLabel *lines[M24_MAX_SUMS];
  GtkWidget *entry;

  M24Round *round;
  gboolean takes_sum;
};

enum
{
  SUM_TYPED,
  SUM_EDITED,
  FOCUS_RELEASED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (M24Scorepad, m24_scorepad, GTK_TYPE_BOX)

static void
on_entry_activated (M24Scorepad *self)
{
  g_signal_emit (self, signals[SUM_TYPED], 0, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
}

static void
on_entry_changed (M24Scorepad *self)
{
  if (m24_scorepad_is_typing (self) && gtk_entry_get_text_length (GTK_ENTRY (self->entry)) > 0)
    g_signal_emit (self, signals[SUM_EDITED], 0,
                   gtk_editable_get_text (GTK_EDITABLE (self->entry)));
}

static void
discard_sum (M24Scorepad *self)
{
  m24_scorepad_stop_typing (self);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
}

static gboolean
on_escape (GtkWidget *widget, GVariant *args, gpointer data)
{
  if (!m24_scorepad_is_typing (M24_SCOREPAD (widget)))
    return FALSE;

  discard_sum (M24_SCOREPAD (widget));
  return TRUE;
}

static void
m24_scorepad_dispose (GObject *object)
{
  g_clear_object (&M24_SCOREPAD (object)->round);

  G_OBJECT_CLASS (m24_scorepad_parent_class)->dispose (object);
}

static void
m24_scorepad_class_init (M24ScorepadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_scorepad_dispose;

  signals[SUM_TYPED] = g_signal_new ("sum-typed", M24_TYPE_SCOREPAD, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SUM_EDITED] = g_signal_new ("sum-edited", M24_TYPE_SCOREPAD, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[FOCUS_RELEASED] = g_signal_new ("focus-released", M24_TYPE_SCOREPAD, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_set_css_name (widget_class, "scorepad");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/table/scorepad.ui");
  gtk_widget_class_bind_template_child (widget_class, M24Scorepad, paper);
  gtk_widget_class_bind_template_child (widget_class, M24Scorepad, placeholder);
  gtk_widget_class_bind_template_child (widget_class, M24Scorepad, sheet);
  gtk_widget_class_bind_template_child (widget_class, M24Scorepad, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
}

static void
m24_scorepad_init (M24Scorepad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < M24_MAX_SUMS; i++)
    {
      self->lines[i] = GTK_LABEL (gtk_label_new (NULL));
      gtk_widget_set_direction (GTK_WIDGET (self->lines[i]), GTK_TEXT_DIR_LTR);
      gtk_accessible_update_relation (GTK_ACCESSIBLE (self->lines[i]),
                                      GTK_ACCESSIBLE_RELATION_LABELLED_BY, self->paper, NULL, -1);
      gtk_box_append (self->sheet, GTK_WIDGET (self->lines[i]));
    }

  m24_entry_prepare_for_numbers (self->entry);
}

static void
draft_free (gpointer data)
{
  g_free (((Draft *) data)->text);
  g_free (data);
}

static void
save_draft (M24Scorepad *self)
{
  const Draft draft = { g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))),
                        gtk_editable_get_position (GTK_EDITABLE (self->entry)),
                        m24_scorepad_is_typing (self) };

  g_object_set_data_full (G_OBJECT (self->round), DRAFT_KEY, g_memdup2 (&draft, sizeof draft),
                          draft_free);
  discard_sum (self);
}

static void
restore_draft (M24Scorepad *self)
{
  const Draft *draft = g_object_get_data (G_OBJECT (self->round), DRAFT_KEY);

  if (draft == NULL)
    return;

  gtk_editable_set_text (GTK_EDITABLE (self->entry), draft->text);
  gtk_editable_set_position (GTK_EDITABLE (self->entry), draft->cursor);
  if (draft->was_open)
    m24_scorepad_start_typing (self);
}

/* A round that opens again while it is on show is a new attempt, perhaps another player's, and
 * starts with no sum. */
static void
follow_round (M24Scorepad *self, M24Round *round)
{
  const gboolean is_another = round != self->round;
  const gboolean takes_sum = round != NULL && m24_round_is_in_play (round);

  if (self->takes_sum && (is_another || !takes_sum))
    save_draft (self);

  g_set_object (&self->round, round);
  self->takes_sum = takes_sum;
  if (takes_sum && is_another)
    restore_draft (self);
}

void
m24_scorepad_show (M24Scorepad *self, M24Round *round)
{
  const M24Expr *sums[M24_MAX_SUMS] = { NULL };
  g_autofree char *words = round != NULL ? m24_narrate_scorepad (round) : g_strdup ("");
  /* Translators: the scorepad's name for screen readers; %s is what is written on it. */
  g_autofree char *name = g_strdup_printf (_ ("Scorepad. %s"), words);

  follow_round (self, round);
  if (round != NULL)
    m24_round_list_sums (round, sums);

  for (guint i = 0; i < M24_MAX_SUMS; i++)
    if (sums[i] == NULL)
      m24_label_show_take (self->lines[i], NULL);
    else if (m24_round_get_state (round) == M24_ROUND_PLAYING)
      m24_label_show_take (self->lines[i], m24_expr_format (sums[i]));
    else
      m24_label_show_take (self->lines[i], m24_expr_format_equation (sums[i]));

  /* The height is settled at the deal, so that nothing jumps when the last line is written. */
  m24_widget_set_css_class (self, "three-lines",
                            round != NULL && m24_round_get_n_places (round) / 2 == 3);
  gtk_widget_set_visible (self->placeholder,
                          sums[0] == NULL && round != NULL && m24_round_is_open (round));
  m24_narrator_name (self->paper, name);
}

gboolean
m24_scorepad_is_typing (M24Scorepad *self)
{
  return gtk_widget_get_visible (self->entry);
}

gboolean
m24_scorepad_start_typing (M24Scorepad *self)
{
  if (!self->takes_sum)
    return FALSE;

  gtk_widget_set_visible (self->entry, TRUE);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
  gtk_widget_set_visible (self->paper, FALSE);
  return TRUE;
}

void
m24_scorepad_stop_typing (M24Scorepad *self)
{
  const gboolean had_focus = m24_widget_contains_focus (self->entry);

  gtk_widget_set_visible (self->paper, TRUE);
  if (had_focus)
    g_signal_emit (self, signals[FOCUS_RELEASED], 0);
  gtk_widget_set_visible (self->entry, FALSE);
}
