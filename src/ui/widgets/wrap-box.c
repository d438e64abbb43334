/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/wrap-box.h"

#include "ui/widgets/widget-util.h"

struct _M24WrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (M24WrapBox, m24_wrap_box, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *end; /* the first child of the next row */
  int width;
  int height;
  int n_children;
} Row;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
next_child (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
width_of (GtkWidget *child, int room)
{
  int minimum = 0;
  int natural = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX (minimum, MIN (natural, room));
}

static Row
fill_row (GtkWidget *first, int room)
{
  Row row = { .end = first };

  while (row.end != NULL && (row.end == first || row.width + width_of (row.end, room) <= room))
    {
      const int width = width_of (row.end, room);
      const int height = m24_widget_get_natural_size (row.end, GTK_ORIENTATION_VERTICAL, width);

      row.n_children++;
      row.width += width;
      row.height = MAX (row.height, height);
      row.end = next_child (row.end);
    }
  return row;
}

static int
height_for (GtkWidget *widget, int room)
{
  int height = 0;

  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget)); child != NULL;)
    {
      const Row row = fill_row (child, room);

      height += row.height;
      child = row.end;
    }
  return height;
}

static void
m24_wrap_box_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = height_for (widget, for_size < 0 ? G_MAXINT16 : for_size);
      return;
    }

  *minimum = *natural = 0;
  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget)); child != NULL;
       child = next_child (child))
    {
      *minimum = MAX (*minimum, width_of (child, 0));
      *natural += width_of (child, G_MAXINT16);
    }
}

static void
m24_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  const gboolean fills = gtk_widget_get_hexpand (widget);
  const gboolean centres = !fills && gtk_widget_get_halign (widget) != GTK_ALIGN_START;
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));
  int y = MAX (height - height_for (widget, width), 0) / 2;

  while (child != NULL)
    {
      const Row row = fill_row (child, width);
      const int extra = fills ? (width - row.width) / row.n_children : 0;

      for (int x = centres ? (width - row.width) / 2 : 0; child != row.end;
           child = next_child (child))
        {
          const int child_width = width_of (child, width) + extra;

          gtk_widget_size_allocate (child,
                                    &(GtkAllocation){ mirrored ? width - x - child_width : x, y,
                                                      child_width, row.height },
                                    -1);
          x += child_width;
        }
      y += row.height;
    }
}

static void
m24_wrap_box_dispose (GObject *object)
{
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_wrap_box_parent_class)->dispose (object);
}

/* Tab keeps to the children's order, where GTK would go by the height of their middles. */
static gboolean
m24_wrap_box_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const gboolean is_forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!is_forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (m24_wrap_box_parent_class)->focus (widget, direction);

  if (child == NULL)
    child = is_forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = is_forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  return child != NULL;
}

static void
m24_wrap_box_class_init (M24WrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_wrap_box_dispose;
  widget_class->focus = m24_wrap_box_focus;
  widget_class->measure = m24_wrap_box_measure;
  widget_class->size_allocate = m24_wrap_box_size_allocate;
  widget_class->get_request_mode = m24_widget_request_height_for_width;

  gtk_widget_class_set_css_name (widget_class, "wrap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
m24_wrap_box_init (M24WrapBox *self)
{
}
