/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/solver/sum-checker.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/parse/typed.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/widget-util.h"

#define REPLY_MARGIN 8

struct _M24SumChecker
{
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkWidget *outcome;
  M24Art *badge;
  GtkLabel *reply;

  M24SolverQuery *query;
};

G_DEFINE_FINAL_TYPE (M24SumChecker, m24_sum_checker, GTK_TYPE_BOX)

/* The field may lie at the very foot of the window. This waits for the reply to be laid out. */
static gboolean
scroll_to_reply (GtkWidget *outcome, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (outcome, GTK_TYPE_VIEWPORT);
  graphene_rect_t box;

  if (gtk_widget_get_mapped (outcome) && gtk_widget_get_height (outcome) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_compute_bounds (outcome, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &box))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               box.origin.y, box.origin.y + box.size.height + REPLY_MARGIN);
  return G_SOURCE_REMOVE;
}

static void
check (M24SumChecker *self)
{
  g_autoptr (GError) error = NULL;
  const gboolean is_right =
      m24_solver_query_check_sum (self->query, gtk_editable_get_text (self->entry), &error);
  const guint target = m24_solver_query_get_verdict (self->query)->rules.target;
  g_autofree char *reply =
      /* Translators: %u is the target, usually 24. */
      is_right ? g_strdup_printf (_ ("Right! That makes %u."), target) : g_strdup (error->message);

  gtk_label_set_label (self->reply, reply);
  m24_art_set_icon_name (self->badge, is_right ? "m24-check-symbolic" : "m24-no-answer-symbolic");
  m24_widget_set_css_class (self->outcome, "right", is_right);
  gtk_widget_set_visible (self->outcome, TRUE);
  gtk_widget_add_tick_callback (self->outcome, scroll_to_reply, NULL, NULL);
  m24_narrator_say (GTK_WIDGET (self), reply);
}

static void
m24_sum_checker_finalize (GObject *object)
{
  g_clear_object (&M24_SUM_CHECKER (object)->query);

  G_OBJECT_CLASS (m24_sum_checker_parent_class)->finalize (object);
}

static void
m24_sum_checker_class_init (M24SumCheckerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_sum_checker_finalize;

  gtk_widget_class_set_css_name (widget_class, "sumchecker");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/solver/sum-checker.ui");
  gtk_widget_class_bind_template_child (widget_class, M24SumChecker, entry);
  gtk_widget_class_bind_template_child (widget_class, M24SumChecker, outcome);
  gtk_widget_class_bind_template_child (widget_class, M24SumChecker, badge);
  gtk_widget_class_bind_template_child (widget_class, M24SumChecker, reply);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, m24_sum_checker_forget);
}

static void
m24_sum_checker_init (M24SumChecker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* One more than is allowed, so that a longer paste is refused rather than quietly cut. */
  gtk_entry_set_max_length (GTK_ENTRY (self->entry), M24_TYPED_MAX_LENGTH + 1);
  gtk_widget_set_direction (GTK_WIDGET (gtk_editable_get_delegate (self->entry)), GTK_TEXT_DIR_LTR);
}

void
m24_sum_checker_set_query (M24SumChecker *self, M24SolverQuery *query)
{
  g_set_object (&self->query, query);
}

void
m24_sum_checker_forget (M24SumChecker *self)
{
  gtk_widget_set_visible (self->outcome, FALSE);
}
