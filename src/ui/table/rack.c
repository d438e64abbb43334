/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/rack.h"

#include "ui/base/compat.h"
#include "ui/sound/cues.h"
#include "ui/table/token-button.h"
#include "ui/widgets/util.h"

/* From one token to the next, at most. */
#define ROOMY_PITCH 80
#define SHARED_MARGIN 7

struct _M24Rack
{
  GtkWidget parent_instance;

  GtkWidget *tokens[M24_N_OPS];
  gboolean is_upright;
};

G_DEFINE_FINAL_TYPE (M24Rack, m24_rack, GTK_TYPE_WIDGET)

static int
count_tokens (M24Rack *self)
{
  int count = 0;

  for (M24Op op = 0; op < M24_N_OPS; op++)
    count += gtk_widget_get_visible (self->tokens[op]);
  return MAX (count, 1);
}

static GtkRequisition
measure_token (M24Rack *self)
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
is_upright_in (M24Rack *self, int width)
{
  return width >= 0 && width < 2 * measure_token (self).width;
}

static void
m24_rack_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  M24Rack *self = M24_RACK (widget);
  const GtkRequisition token = measure_token (self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = token.width;
      *natural = token.width * count_tokens (self);
    }
  else
    *minimum = *natural = is_upright_in (self, for_size)
                              ? (token.height - SHARED_MARGIN) * count_tokens (self)
                              : token.height;
}

static void
m24_rack_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24Rack *self = M24_RACK (widget);
  const gboolean is_upright = is_upright_in (self, width);
  const gboolean is_mirrored = !is_upright && gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  const GtkRequisition token = measure_token (self);
  const int length = is_upright ? height : width;
  const int pitch = MIN (length / count_tokens (self), ROOMY_PITCH);
  int middle = (length - pitch * (count_tokens (self) - 1)) / 2;

  self->is_upright = is_upright;
  for (M24Op op = 0; op < M24_N_OPS; op++)
    if (gtk_widget_get_visible (self->tokens[op]))
      {
        const int x = is_upright ? width / 2 : middle;
        const int y = is_upright ? middle : height / 2;

        gtk_widget_size_allocate (self->tokens[op],
                                  &(GtkAllocation){ (is_mirrored ? width - x : x) - token.width / 2,
                                                    y - token.height / 2, token.width,
                                                    token.height },
                                  -1);
        middle += pitch;
      }
}

static GtkSizeRequestMode
m24_rack_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Left and right go along the tokens however they stand, and stop at the ends. */
static gboolean
m24_rack_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidgetClass *parent_class = GTK_WIDGET_CLASS (m24_rack_parent_class);

  if ((direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT) ||
      !m24_widget_contains_focus (widget))
    return parent_class->focus (widget, direction);

  if (M24_RACK (widget)->is_upright)
    direction = direction == GTK_DIR_LEFT ? GTK_DIR_UP : GTK_DIR_DOWN;
  if (!parent_class->focus (widget, direction))
    m24_cue (widget, M24_SOUND_EDGE);
  return TRUE;
}

static void
m24_rack_dispose (GObject *object)
{
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_rack_parent_class)->dispose (object);
}

static void
m24_rack_class_init (M24RackClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_rack_dispose;
  widget_class->measure = m24_rack_measure;
  widget_class->size_allocate = m24_rack_size_allocate;
  widget_class->get_request_mode = m24_rack_get_request_mode;
  widget_class->focus = m24_rack_focus;

  gtk_widget_class_set_css_name (widget_class, "rack");
  gtk_widget_class_set_accessible_role (widget_class, m24_compat_get_layout_role ());
}

static void
m24_rack_init (M24Rack *self)
{
  for (M24Op op = 0; op < M24_N_OPS; op++)
    {
      self->tokens[op] = GTK_WIDGET (m24_token_button_new (op));
      gtk_widget_set_parent (self->tokens[op], GTK_WIDGET (self));
    }
}

void
m24_rack_show (M24Rack *self, M24Round *round)
{
  for (M24Op op = 0; op < M24_N_OPS; op++)
    m24_token_button_show (M24_TOKEN_BUTTON (self->tokens[op]), round);
}

gboolean
m24_rack_is_upright (M24Rack *self)
{
  return self->is_upright;
}
