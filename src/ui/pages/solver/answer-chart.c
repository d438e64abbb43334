/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/solver/answer-chart.h"

#include <glib/gi18n.h>

#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/widget-util.h"

#define LAST_BAR (M24_N_BARS - 1)

struct _M24AnswerChart
{
  GtkWidget parent_instance;

  GtkProgressBar *bars[M24_N_BARS];
  GtkLabel *counts[M24_N_BARS];
};

G_DEFINE_FINAL_TYPE (M24AnswerChart, m24_answer_chart, GTK_TYPE_WIDGET)

static GtkWidget *
create_label (const char *text, float xalign, const char *css_class)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_label_set_xalign (GTK_LABEL (label), xalign);
  gtk_widget_add_css_class (label, css_class);
  return label;
}

static void
add_bar (M24AnswerChart *self, GtkGrid *grid, int bar)
{
  g_autofree char *answers =
      /* Translators: the last bar of a chart, for hands with this many answers or more: “8+”. */
      bar == LAST_BAR ? g_strdup_printf (_ ("%d+"), bar) : g_strdup_printf ("%d", bar);

  self->bars[bar] =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->counts[bar] = GTK_LABEL (create_label ("", 1, "numeric"));
  m24_widget_set_css_class (self->bars[bar], "impossible", bar == 0);

  gtk_grid_attach (grid, create_label (answers, 0, "numeric"), 0, bar + 1, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->bars[bar]), 1, bar + 1, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->counts[bar]), 2, bar + 1, 1, 1);
}

static char *
word_bar (guint bar, guint n_hands)
{
  g_autofree char *hands = g_strdup_printf (ngettext ("%u hand", "%u hands", n_hands), n_hands);

  if (bar == 0)
    /* Translators: spoken. A bar of a chart; %s is such as “91 hands”. */
    return g_strdup_printf (_ ("No answer: %s."), hands);
  if (bar == LAST_BAR)
    /* Translators: spoken. A bar of a chart; %s is such as “91 hands”. */
    return g_strdup_printf (ngettext ("%u answer or more: %s.", "%u answers or more: %s.", bar),
                            bar, hands);
  /* Translators: spoken. A bar of a chart; %s is such as “91 hands”. */
  return g_strdup_printf (ngettext ("%u answer: %s.", "%u answers: %s.", bar), bar, hands);
}

static void
m24_answer_chart_dispose (GObject *object)
{
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_answer_chart_parent_class)->dispose (object);
}

static void
m24_answer_chart_class_init (M24AnswerChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_answer_chart_dispose;

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "answerchart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
m24_answer_chart_init (M24AnswerChart *self)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_grid_attach (grid, create_label (_ ("Answers"), 0, "heading"), 0, 0, 2, 1);
  gtk_grid_attach (grid, create_label (_ ("Hands"), 1, "heading"), 2, 0, 1, 1);
  for (int bar = 0; bar < M24_N_BARS; bar++)
    add_bar (self, grid, bar);

  gtk_accessible_update_state (GTK_ACCESSIBLE (grid), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  gtk_widget_set_parent (GTK_WIDGET (grid), GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  m24_narrator_name (self, _ ("Hands by number of answers."));
}

void
m24_answer_chart_show (M24AnswerChart *self, const M24CensusResult *result)
{
  g_autoptr (GString) name = g_string_new (_ ("Hands by number of answers."));
  guint longest = 1;

  for (guint bar = 0; bar < M24_N_BARS; bar++)
    longest = MAX (longest, result->bars[bar]);

  for (guint bar = 0; bar < M24_N_BARS; bar++)
    {
      g_autofree char *count = g_strdup_printf ("%u", result->bars[bar]);

      gtk_progress_bar_set_fraction (self->bars[bar], (double) result->bars[bar] / longest);
      gtk_label_set_label (self->counts[bar], count);
      m24_words_append_take (name, word_bar (bar, result->bars[bar]));
    }
  m24_narrator_name (self, name->str);
}
