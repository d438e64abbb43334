/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/seat-layout.h"

#include "model/match/match-setup.h"
#include "ui/widgets/widget-util.h"

#define GAP 6
#define MAX_SEAT_WIDTH 200
#define MAX_SEAT_GROWTH 80 /* in height */
#define MAX_TABLE_WIDTH 800
#define USUAL_LINE_HEIGHT 20

/* Seats below the table grow only once it has this much more than it needs. */
#define TABLE_SPARE_HEIGHT 60

typedef struct
{
  GtkWidget *table;
  GtkWidget *seats[M24_MAX_SEATS];
  int n_seats;
  int n_rows;
  GtkRequisition least_seat;
  int least_table_width;
  int text_percent; /* of the usual size; seats grow with it */
} Seating;

struct _M24SeatLayout
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (M24SeatLayout, m24_seat_layout, GTK_TYPE_WIDGET)

static Seating
measure_seating (GtkWidget *widget)
{
  Seating seating = { .table = gtk_widget_get_first_child (widget) };
  g_autoptr (PangoLayout) line = gtk_widget_create_pango_layout (widget, NULL);
  int line_height = 0;

  pango_layout_get_pixel_size (line, NULL, &line_height);
  seating.text_percent = MAX (100 * line_height / USUAL_LINE_HEIGHT, 100);

  for (GtkWidget *seat = gtk_widget_get_next_sibling (seating.table); seat != NULL;
       seat = gtk_widget_get_next_sibling (seat))
    if (gtk_widget_should_layout (seat))
      {
        GtkRequisition least;

        gtk_widget_get_preferred_size (seat, &least, NULL);
        seating.least_seat.width = MAX (seating.least_seat.width, least.width);
        seating.least_seat.height = MAX (seating.least_seat.height, least.height);
        seating.seats[seating.n_seats++] = seat;
      }

  seating.n_rows = MAX ((seating.n_seats + 1) / 2, 1);
  seating.least_table_width =
      m24_widget_get_minimum_size (seating.table, GTK_ORIENTATION_HORIZONTAL, -1);
  return seating;
}

/* The width of a seat beside the table, or 0 if there is no room for one. */
static int
side_width (const Seating *seating, int width)
{
  const int room = ((width - seating->least_table_width) / 2) - GAP;
  const int wanted = MIN (width / 5, MAX_SEAT_WIDTH) * seating->text_percent / 100;

  if (room < seating->least_seat.width)
    return 0;
  return MAX (MIN (MIN (wanted, width * 2 / 7), room), seating->least_seat.width);
}

static int
least_table_height (const Seating *seating, int table_width)
{
  return m24_widget_get_minimum_size (seating->table, GTK_ORIENTATION_VERTICAL, table_width);
}

static void
m24_seat_layout_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  const Seating seating = measure_seating (widget);
  const int seats_height = seating.n_rows * (seating.least_seat.height + GAP);
  const int width = for_size < 0 ? G_MAXINT16 : for_size;
  const int side = side_width (&seating, width);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (seating.least_table_width, (2 * seating.least_seat.width) + GAP);
  else if (side > 0)
    *minimum = MAX (least_table_height (&seating, width - (2 * (side + GAP))), seats_height);
  else
    *minimum = least_table_height (&seating, width) + seats_height;
  *natural = *minimum;
}

/* In two columns at the edges of @area, each centred on its height. */
static void
place_seats (const Seating *seating, GtkAllocation area, int seat_width, int seat_height)
{
  for (int i = 0; i < seating->n_seats; i++)
    {
      const gboolean on_left = i < seating->n_rows;
      const int n_in_column = on_left ? seating->n_rows : seating->n_seats - seating->n_rows;
      const int top = area.y + ((area.height + GAP - (n_in_column * (seat_height + GAP))) / 2);
      const GtkAllocation box = { on_left ? area.x : area.x + area.width - seat_width,
                                  top + (i % seating->n_rows * (seat_height + GAP)), seat_width,
                                  seat_height };

      gtk_widget_size_allocate (seating->seats[i], &box, -1);
    }
}

static int
seat_height_in (const Seating *seating, int room)
{
  return CLAMP ((room / seating->n_rows) - GAP, seating->least_seat.height,
                seating->least_seat.height + MAX_SEAT_GROWTH * seating->text_percent / 100);
}

static void
m24_seat_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const Seating seating = measure_seating (widget);
  const int side = side_width (&seating, width);
  const int least = seating.n_rows * (seating.least_seat.height + GAP);
  const int spare = height - least_table_height (&seating, width) - least - TABLE_SPARE_HEIGHT;
  GtkAllocation table = { 0, 0, width, height };

  if (side > 0 && (width >= height || spare < 0))
    {
      table.width = MIN (width - (2 * (side + GAP)), MAX_TABLE_WIDTH);
      table.x = (width - table.width) / 2;
      place_seats (
          &seating,
          (GtkAllocation){ table.x - side - GAP, 0, table.width + (2 * (side + GAP)), height },
          side, seat_height_in (&seating, height + GAP));
    }
  else
    {
      const int seat_height = seat_height_in (&seating, least + (MAX (spare, 0) / 3));

      table.height -= seating.n_rows * (seat_height + GAP);
      place_seats (&seating,
                   (GtkAllocation){ 0, table.height + GAP, width, height - table.height - GAP },
                   (width - GAP) / 2, seat_height);
    }

  gtk_widget_size_allocate (seating.table, &table, -1);
}

/* Wherever they lie, the seats come just before the table, so that Slap is a step back from it. */
static gboolean
m24_seat_layout_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const Seating seating = measure_seating (widget);
  GtkWidget *current = gtk_widget_get_focus_child (widget);

  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (m24_seat_layout_parent_class)->focus (widget, direction);

  for (int step = 0; step <= seating.n_seats; step++)
    {
      const int i = direction == GTK_DIR_TAB_FORWARD ? step : seating.n_seats - step;
      GtkWidget *child = i < seating.n_seats ? seating.seats[i] : seating.table;

      if (child == current)
        current = NULL;
      if (current == NULL && gtk_widget_child_focus (child, direction))
        return TRUE;
    }
  return FALSE;
}

static void
m24_seat_layout_dispose (GObject *object)
{
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_seat_layout_parent_class)->dispose (object);
}

static void
m24_seat_layout_class_init (M24SeatLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_seat_layout_dispose;
  widget_class->focus = m24_seat_layout_focus;
  widget_class->measure = m24_seat_layout_measure;
  widget_class->size_allocate = m24_seat_layout_size_allocate;
  widget_class->get_request_mode = m24_widget_request_height_for_width;
}

static void
m24_seat_layout_init (M24SeatLayout *self)
{
}
