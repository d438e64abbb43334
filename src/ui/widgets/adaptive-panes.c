/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/adaptive-panes.h"

#include "ui/widgets/widget-util.h"

#define MIN_PANE_WIDTH 360
#define FIRST_PANE_PERCENT 45

struct _M24AdaptivePanes
{
  GtkWidget parent_instance;

  gboolean is_folded;
  gboolean shows_second;
  gboolean stacks;
};

enum
{
  PROP_SHOWS_SECOND = 1,
  PROP_STACKS,
};

G_DEFINE_FINAL_TYPE (M24AdaptivePanes, m24_adaptive_panes, GTK_TYPE_WIDGET)

static void
show_pane (GtkWidget *pane, gboolean shown)
{
  if (gtk_widget_get_child_visible (pane) == shown)
    return;

  gtk_widget_set_child_visible (pane, shown);
  gtk_accessible_update_state (GTK_ACCESSIBLE (pane), GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
}

static void
show_panes (M24AdaptivePanes *self)
{
  show_pane (gtk_widget_get_first_child (GTK_WIDGET (self)),
             !self->is_folded || !self->shows_second);
  show_pane (gtk_widget_get_last_child (GTK_WIDGET (self)), !self->is_folded || self->shows_second);
}

static void
keep_focus_in_sight (M24AdaptivePanes *self)
{
  GtkWidget *shown = self->shows_second ? gtk_widget_get_last_child (GTK_WIDGET (self))
                                        : gtk_widget_get_first_child (GTK_WIDGET (self));

  if (m24_widget_contains_focus (self) && !m24_widget_contains_focus (shown))
    gtk_widget_child_focus (shown, GTK_DIR_TAB_FORWARD);
}

static int
minimum_size (GtkWidget *widget, GtkOrientation orientation)
{
  const int first =
      m24_widget_get_minimum_size (gtk_widget_get_first_child (widget), orientation, -1);
  const int second =
      m24_widget_get_minimum_size (gtk_widget_get_last_child (widget), orientation, -1);

  return M24_ADAPTIVE_PANES (widget)->stacks && orientation == GTK_ORIENTATION_VERTICAL
             ? first + second
             : MAX (first, second);
}

static void
m24_adaptive_panes_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  *minimum = *natural = minimum_size (widget, orientation);
}

static void
place_pane (GtkWidget *pane, int x, int width, int height)
{
  if (gtk_widget_get_child_visible (pane))
    gtk_widget_size_allocate (pane, &(GtkAllocation){ x, 0, width, height }, -1);
}

static void
stack_panes (GtkWidget *widget, int width, int height)
{
  GtkWidget *first = gtk_widget_get_first_child (widget);
  const int spare = height - minimum_size (widget, GTK_ORIENTATION_VERTICAL);
  const int top = m24_widget_get_minimum_size (first, GTK_ORIENTATION_VERTICAL, -1) +
                  spare * FIRST_PANE_PERCENT / 100;

  place_pane (first, 0, width, top);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget),
                            &(GtkAllocation){ 0, top, width, height - top }, -1);
}

static void
m24_adaptive_panes_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24AdaptivePanes *self = M24_ADAPTIVE_PANES (widget);
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  const int least = MAX (minimum_size (widget, GTK_ORIENTATION_HORIZONTAL), MIN_PANE_WIDTH);
  int first_width = width;
  int second_width = width;

  if (self->stacks && width < 2 * least)
    {
      stack_panes (widget, width, height);
      return;
    }

  self->is_folded = width < 2 * least;
  if (!self->is_folded)
    {
      first_width = MAX (width * FIRST_PANE_PERCENT / 100, least);
      second_width = width - first_width;
    }

  if (self->is_folded)
    keep_focus_in_sight (self);
  show_panes (self);
  place_pane (gtk_widget_get_first_child (widget), mirrored ? width - first_width : 0, first_width,
              height);
  place_pane (gtk_widget_get_last_child (widget), mirrored ? 0 : width - second_width, second_width,
              height);
}

static void
m24_adaptive_panes_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SHOWS_SECOND)
    m24_adaptive_panes_set_shows_second (M24_ADAPTIVE_PANES (object), g_value_get_boolean (value));
  else if (id == PROP_STACKS)
    M24_ADAPTIVE_PANES (object)->stacks = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
m24_adaptive_panes_dispose (GObject *object)
{
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_adaptive_panes_parent_class)->dispose (object);
}

static void
m24_adaptive_panes_class_init (M24AdaptivePanesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_adaptive_panes_dispose;
  G_OBJECT_CLASS (klass)->set_property = m24_adaptive_panes_set_property;
  widget_class->measure = m24_adaptive_panes_measure;
  widget_class->size_allocate = m24_adaptive_panes_size_allocate;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_SHOWS_SECOND,
      g_param_spec_boolean ("shows-second", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_STACKS,
      g_param_spec_boolean ("stacks", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "panes");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
m24_adaptive_panes_init (M24AdaptivePanes *self)
{
}

void
m24_adaptive_panes_set_shows_second (M24AdaptivePanes *self, gboolean shows_second)
{
  if (self->shows_second == shows_second)
    return;

  self->shows_second = shows_second;
  show_panes (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
