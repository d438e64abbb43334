/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/operator-bar.h"

#include "ui/base/compat.h"
#include "ui/sound/sound-effects.h"
#include "ui/table/token-button.h"
#include "ui/widgets/widget-util.h"

/* From one token to the next, at most. */
#define MAX_PITCH 80
#define SHARED_MARGIN 7

struct _M24OperatorBar
{
  GtkWidget parent_instance;

  GtkWidget *tokens[M24_N_OPS];
  gboolean is_vertical;
};

G_DEFINE_FINAL_TYPE (M24OperatorBar, m24_operator_bar, GTK_TYPE_WIDGET)

static int
count_tokens (M24OperatorBar *self)
{
  int count = 0;

  for (M24Op op = 0; op < M24_N_OPS; op++)
    count += gtk_widget_get_visible (self->tokens[op]);
  return MAX (count, 1);
}

static GtkRequisition
measure_token (M24OperatorBar *self)
{
  GtkRequisition largest = { 0 };

  for (M24Op op = 0; op < M24_N_OPS; op++)
    {
      GtkRequisition size;

      gtk_widget_get_preferred_size (self->tokens[op], &size, NULL);
      largest =
          (GtkRequisition){ MAX (largest.width, size.width), MAX (largest.height, size.height) };
    }
  return largest;
}

static gboolean
is_vertical_in (M24OperatorBar *self, int width)
{
  return width >= 0 && width < 2 * measure_token (self).width;
}

static void
m24_operator_bar_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  M24OperatorBar *self = M24_OPERATOR_BAR (widget);
  const GtkRequisition token = measure_token (self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = token.width;
      *natural = token.width * count_tokens (self);
    }
  else
    *minimum = *natural = is_vertical_in (self, for_size)
                              ? (token.height - SHARED_MARGIN) * count_tokens (self)
                              : token.height;
}

static void
m24_operator_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24OperatorBar *self = M24_OPERATOR_BAR (widget);
  const gboolean is_vertical = is_vertical_in (self, width);
  const gboolean is_mirrored =
      !is_vertical && gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  const GtkRequisition token = measure_token (self);
  const int length = is_vertical ? height : width;
  const int pitch = MIN (length / count_tokens (self), MAX_PITCH);
  int middle = (length - pitch * (count_tokens (self) - 1)) / 2;

  self->is_vertical = is_vertical;
  for (M24Op op = 0; op < M24_N_OPS; op++)
    if (gtk_widget_get_visible (self->tokens[op]))
      {
        const int x = is_vertical ? width / 2 : middle;
        const int y = is_vertical ? middle : height / 2;

        gtk_widget_size_allocate (self->tokens[op],
                                  &(GtkAllocation){ (is_mirrored ? width - x : x) - token.width / 2,
                                                    y - token.height / 2, token.width,
                                                    token.height },
                                  -1);
        middle += pitch;
      }
}

/* Left and right go along the tokens in a row or a column, and stop at the ends. */
static gboolean
m24_operator_bar_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidgetClass *parent_class = GTK_WIDGET_CLASS (m24_operator_bar_parent_class);

  if ((direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT) ||
      !m24_widget_contains_focus (widget))
    return parent_class->focus (widget, direction);

  if (M24_OPERATOR_BAR (widget)->is_vertical)
    direction = direction == GTK_DIR_LEFT ? GTK_DIR_UP : GTK_DIR_DOWN;
  if (!parent_class->focus (widget, direction))
    m24_play_sound (widget, M24_SOUND_EDGE);
  return TRUE;
}

static void
m24_operator_bar_dispose (GObject *object)
{
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_operator_bar_parent_class)->dispose (object);
}

static void
m24_operator_bar_class_init (M24OperatorBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_operator_bar_dispose;
  widget_class->measure = m24_operator_bar_measure;
  widget_class->size_allocate = m24_operator_bar_size_allocate;
  widget_class->get_request_mode = m24_widget_request_height_for_width;
  widget_class->focus = m24_operator_bar_focus;

  gtk_widget_class_set_css_name (widget_class, "operatorbar");
  gtk_widget_class_set_accessible_role (widget_class, m24_compat_get_layout_role ());
}

static void
m24_operator_bar_init (M24OperatorBar *self)
{
  for (M24Op op = 0; op < M24_N_OPS; op++)
    {
      self->tokens[op] = GTK_WIDGET (m24_token_button_new (op));
      gtk_widget_set_parent (self->tokens[op], GTK_WIDGET (self));
    }
}

void
m24_operator_bar_show (M24OperatorBar *self, M24Round *round)
{
  for (M24Op op = 0; op < M24_N_OPS; op++)
    m24_token_button_show (M24_TOKEN_BUTTON (self->tokens[op]), round);
}

gboolean
m24_operator_bar_is_vertical (M24OperatorBar *self)
{
  return self->is_vertical;
}
