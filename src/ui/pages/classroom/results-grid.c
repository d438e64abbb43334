/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/classroom/results-grid.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/base/visible-focus.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/results-words.h"
#include "ui/widgets/mark-strip.h"
#include "ui/widgets/widget-util.h"

/* A widget for each of a school's cells would take seconds to build. So there is one for each kind
 * of mark, whose picture is repeated, and a button that lies on the cursor's cell. Two take turns
 * at that, since a screen reader speaks when the focus moves. */

#define LEAST_CELL 9
#define USUAL_CELL 18
#define LARGEST_CELL 36
#define LEAST_NAMES 64
#define WIDEST_NAMES 130

struct _M24ResultsGrid
{
  GtkWidget parent_instance;

  GtkPopover *popover;
  GtkLabel *details;
  GtkWidget *remove_button;
  GtkWidget *close_button;

  const M24ClassAdvice *advice;
  GtkWidget *marks[M24_N_MARKS];
  GtkWidget *numbers[M24_GRID_COLUMNS];
  GPtrArray *names;      /* GtkLabel */
  GtkWidget *cursors[2]; /* the first is in use */
  int first;             /* the hand in the first column */
  int row;               /* of the cursor; this and the next may be M24_ALL */
  int hand;
};

G_DEFINE_FINAL_TYPE (M24ResultsGrid, m24_results_grid, GTK_TYPE_WIDGET)

typedef struct
{
  int names_width;
  int cell_width;
  int row_height;
} Layout;

static int
count_hands (M24ResultsGrid *self)
{
  return self->advice != NULL ? (int) self->advice->results->set->deals->len : 1;
}

static int
count_columns (M24ResultsGrid *self)
{
  return MIN (count_hands (self) - self->first, M24_GRID_COLUMNS);
}

static int
measure_names (M24ResultsGrid *self, GtkOrientation orientation)
{
  int size = 0;

  for (guint i = 0; i < self->names->len; i++)
    size = MAX (size, m24_widget_get_natural_size (self->names->pdata[i], orientation, -1));
  return size;
}

/* The rows are as low as the names allow, unless they are few. */
static Layout
layout_for_width (M24ResultsGrid *self, int width)
{
  const int n_columns = MIN (count_hands (self), M24_GRID_COLUMNS);
  const int names = measure_names (self, GTK_ORIENTATION_HORIZONTAL);
  const int cell = CLAMP ((width - MIN (names, MAX (width / 4, LEAST_NAMES))) / n_columns,
                          LEAST_CELL, LARGEST_CELL);
  const int line =
      m24_widget_get_natural_size (self->names->len > 0 ? self->names->pdata[0] : self->numbers[0],
                                   GTK_ORIENTATION_VERTICAL, -1);

  return (Layout){ MIN (width - cell * n_columns, names + M24_GRID_COLUMNS), cell,
                   MAX (line, MIN (cell, LARGEST_CELL * 16 / ((int) self->names->len + 1))) };
}

static GtkAllocation
get_cell (M24ResultsGrid *self, Layout layout, int row, int hand)
{
  GtkAllocation cell = { layout.names_width + (hand - self->first) * layout.cell_width,
                         (row + 1) * layout.row_height, layout.cell_width, layout.row_height };

  if (hand == M24_ALL)
    cell = (GtkAllocation){ 0, cell.y, layout.names_width, cell.height };
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    cell.x = gtk_widget_get_width (GTK_WIDGET (self)) - cell.x - cell.width;
  return cell;
}

static Layout
get_layout (M24ResultsGrid *self)
{
  return layout_for_width (self, gtk_widget_get_width (GTK_WIDGET (self)));
}

/* A child that needs more room than @cell is centred on it. */
static void
place (GtkWidget *child, GtkAllocation cell)
{
  const int width =
      MAX (cell.width, m24_widget_get_minimum_size (child, GTK_ORIENTATION_HORIZONTAL, -1));
  const int height =
      MAX (cell.height, m24_widget_get_minimum_size (child, GTK_ORIENTATION_VERTICAL, width));

  gtk_widget_size_allocate (child,
                            &(GtkAllocation){ cell.x - (width - cell.width) / 2,
                                              cell.y - (height - cell.height) / 2, width, height },
                            -1);
}

static void
m24_results_grid_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  M24ResultsGrid *self = M24_RESULTS_GRID (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = LEAST_NAMES + M24_GRID_COLUMNS * LEAST_CELL;
      *natural = MIN (measure_names (self, orientation), WIDEST_NAMES) +
                 MAX (MIN (count_hands (self), M24_GRID_COLUMNS) * USUAL_CELL, *minimum);
    }
  else
    {
      /* The rows grow with the width, and GTK expects no width to need more than none does. */
      const int width = for_size < 0 ? G_MAXINT16 : MAX (for_size, LEAST_NAMES);

      *minimum = *natural =
          ((int) self->names->len + 1) * layout_for_width (self, width).row_height;
    }
}

/* Where the hands' numbers would overlap, only every second or third is shown. */
static void
m24_results_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24ResultsGrid *self = M24_RESULTS_GRID (widget);
  const Layout layout = layout_for_width (self, width);
  const int widest = m24_widget_get_natural_size (self->numbers[count_columns (self) - 1],
                                                  GTK_ORIENTATION_HORIZONTAL, -1);
  const int step = MAX ((widest + layout.cell_width - 1) / layout.cell_width, 1);

  for (int i = 0; i < M24_GRID_COLUMNS; i++)
    {
      gtk_widget_set_child_visible (self->numbers[i], i < count_columns (self) && i % step == 0);
      place (self->numbers[i], get_cell (self, layout, M24_ALL, self->first + i));
    }
  for (guint i = 0; i < self->names->len; i++)
    place (self->names->pdata[i], get_cell (self, layout, (int) i, M24_ALL));
  for (M24SetMark mark = 0; mark < M24_N_MARKS; mark++)
    place (self->marks[mark], (GtkAllocation){ 0, 0, layout.cell_width, layout.row_height });
  for (guint i = 0; i < G_N_ELEMENTS (self->cursors); i++)
    place (self->cursors[i], get_cell (self, layout, self->row, self->hand));
  gtk_popover_present (self->popover);
}

static void
snapshot_marks (M24ResultsGrid *self, GtkSnapshot *snapshot, M24SetMark mark)
{
  const Layout layout = get_layout (self);
  GtkSnapshot *single = gtk_snapshot_new ();
  GskRenderNode *picture;

  gtk_widget_snapshot_child (GTK_WIDGET (self), self->marks[mark], single);
  picture = gtk_snapshot_free_to_node (single);
  for (guint row = 0; row < self->names->len && picture != NULL; row++)
    for (int hand = self->first; hand < self->first + count_columns (self); hand++)
      if (m24_class_results_get (self->advice->results, row)->marks.marks[hand] == mark)
        {
          const GtkAllocation cell = get_cell (self, layout, (int) row, hand);

          gtk_snapshot_save (snapshot);
          gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) cell.x, (float) cell.y));
          gtk_snapshot_append_node (snapshot, picture);
          gtk_snapshot_restore (snapshot);
        }
  g_clear_pointer (&picture, gsk_render_node_unref);
}

static void
m24_results_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  M24ResultsGrid *self = M24_RESULTS_GRID (widget);

  for (M24SetMark mark = 0; mark < M24_N_MARKS; mark++)
    snapshot_marks (self, snapshot, mark);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LABEL (child) || child == self->cursors[0])
      gtk_widget_snapshot_child (widget, child, snapshot);
}

static void
show_columns (M24ResultsGrid *self, int first)
{
  self->first = first;
  for (int i = 0; i < M24_GRID_COLUMNS; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", first + i + 1);

      gtk_label_set_label (GTK_LABEL (self->numbers[i]), number);
    }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
move_cursor (M24ResultsGrid *self, int row, int hand, gboolean takes_focus)
{
  GtkWidget *before = self->cursors[0];
  g_autofree char *name =
      m24_words_for_cell (self->advice, row, hand, row == self->row && hand != self->hand);

  self->row = row;
  self->hand = hand;
  if (hand != M24_ALL && hand / M24_GRID_COLUMNS * M24_GRID_COLUMNS != self->first)
    show_columns (self, hand / M24_GRID_COLUMNS * M24_GRID_COLUMNS);

  self->cursors[0] = self->cursors[1];
  self->cursors[1] = before;
  m24_narrator_name (self->cursors[0], name);
  /* Making it focusable has GTK 4.8 report its name before the focus, and not late. */
  g_object_set (self->cursors[0], "visible", TRUE, "focusable", TRUE, NULL);

  /* At once, for the page to scroll to it. */
  if (gtk_widget_get_width (GTK_WIDGET (self)) > 0)
    place (self->cursors[0], get_cell (self, get_layout (self), row, hand));
  if (takes_focus)
    gtk_widget_grab_focus (self->cursors[0]);
  gtk_widget_set_visible (before, FALSE);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The corner has nothing to say. */
static gboolean
move_by (GtkWidget *widget, GVariant *steps, gpointer data)
{
  M24ResultsGrid *self = M24_RESULTS_GRID (widget);
  int down = 0;
  int along = 0;
  int row;
  int hand;

  if (!gtk_widget_is_focus (self->cursors[0]))
    return FALSE;

  g_variant_get (steps, "(ii)", &down, &along);
  along *= ABS (along) == 1 && gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? -1 : 1;
  row = CLAMP (self->row + down, self->hand == M24_ALL ? 0 : M24_ALL, (int) self->names->len - 1);
  hand = CLAMP (self->hand + along, self->row == M24_ALL ? 0 : M24_ALL, count_hands (self) - 1);
  if (row != self->row || hand != self->hand)
    move_cursor (self, row, hand, TRUE);
  else
    gtk_widget_error_bell (widget);
  return TRUE;
}

static void
open_cell (M24ResultsGrid *self)
{
  const GtkAllocation cell = get_cell (self, get_layout (self), self->row, self->hand);
  g_autofree char *text = m24_words_for_opened_cell (self->advice, self->row, self->hand);
  g_autoptr (GString) name = g_string_new (NULL);

  m24_words_append_lines (name, text);
  m24_words_append (name, _ ("Close"));
  m24_narrator_name (self->close_button, name->str);
  gtk_label_set_label (self->details, text);
  gtk_widget_set_visible (
      self->remove_button,
      self->hand == M24_ALL &&
          m24_class_results_get (self->advice->results, (guint) self->row)->has_files);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->remove_button), "u", (guint) self->row);
  gtk_popover_set_pointing_to (self->popover, &cell);
  gtk_popover_popup (self->popover);
  gtk_widget_grab_focus (self->close_button);
}

/* A key clicks a button a moment later, when the results may have gone. */
static void
on_cursor_clicked (GtkWidget *cursor)
{
  M24ResultsGrid *self = M24_RESULTS_GRID (gtk_widget_get_parent (cursor));

  if (self->advice != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !m24_widget_scroll_to_open (cursor, on_cursor_clicked))
    open_cell (self);
}

static void
close_cell (M24ResultsGrid *self)
{
  gtk_popover_popdown (self->popover);
}

static void
on_closed (M24ResultsGrid *self)
{
  gtk_widget_grab_focus (self->cursors[0]);
}

static void
on_released (M24ResultsGrid *self, int n_presses, double x, double y)
{
  const Layout layout = get_layout (self);
  const int along = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL
                        ? gtk_widget_get_width (GTK_WIDGET (self)) - (int) x
                        : (int) x;
  const int column = (along - layout.names_width) / layout.cell_width;
  const int row = (int) y / layout.row_height - 1;
  const int hand = along < layout.names_width ? M24_ALL : self->first + column;

  if (gtk_widget_contains (GTK_WIDGET (self), x, y) && row < (int) self->names->len &&
      column < count_columns (self) && (row != M24_ALL || hand != M24_ALL) &&
      !gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    {
      move_cursor (self, row, hand, TRUE);
      on_cursor_clicked (self->cursors[0]);
    }
}

static void
m24_results_grid_dispose (GObject *object)
{
  g_clear_pointer (&M24_RESULTS_GRID (object)->names, g_ptr_array_unref);
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_results_grid_parent_class)->dispose (object);
}

static void
m24_results_grid_class_init (M24ResultsGridClass *klass)
{
  static const struct
  {
    guint key;
    int down;
    int along;
  } moves[] = {
    { GDK_KEY_Up, -1, 0 },
    { GDK_KEY_Down, 1, 0 },
    { GDK_KEY_Left, 0, -1 },
    { GDK_KEY_Right, 0, 1 },
    { GDK_KEY_Page_Up, -G_MAXINT16, 0 },
    { GDK_KEY_Page_Down, G_MAXINT16, 0 },
    { GDK_KEY_Home, 0, -G_MAXINT16 },
    { GDK_KEY_End, 0, G_MAXINT16 },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_results_grid_dispose;
  widget_class->get_request_mode = m24_widget_request_height_for_width;
  widget_class->measure = m24_results_grid_measure;
  widget_class->size_allocate = m24_results_grid_size_allocate;
  widget_class->snapshot = m24_results_grid_snapshot;

  /* The keypad's keys are in the same order. */
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    for (guint shift = 0; shift <= GDK_KEY_KP_Home - GDK_KEY_Home;
         shift += GDK_KEY_KP_Home - GDK_KEY_Home)
      gtk_widget_class_add_binding (widget_class, moves[i].key + shift, 0, move_by, "(ii)",
                                    moves[i].down, moves[i].along);

  gtk_widget_class_set_css_name (widget_class, "resultsgrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/classroom/results-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, M24ResultsGrid, popover);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsGrid, details);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsGrid, remove_button);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsGrid, close_button);
  gtk_widget_class_bind_template_callback (widget_class, close_cell);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
}

static GtkWidget *
add_child (M24ResultsGrid *self, GtkWidget *child)
{
  gtk_widget_set_can_target (child, FALSE);
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return child;
}

static void
m24_results_grid_init (M24ResultsGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->names = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  for (M24SetMark mark = 0; mark < M24_N_MARKS; mark++)
    self->marks[mark] = add_child (self, m24_mark_new_cell (mark));
  for (guint i = 0; i < M24_GRID_COLUMNS; i++)
    self->numbers[i] =
        add_child (self, g_object_new (GTK_TYPE_LABEL, "css-classes", M24_PATH ("number"),
                                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (self->cursors); i++)
    {
      self->cursors[i] =
          add_child (self, g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "visible", FALSE,
                                         "focusable", FALSE, NULL));
      g_signal_connect (self->cursors[i], "clicked", G_CALLBACK (on_cursor_clicked), NULL);
    }
}

void
m24_results_grid_show (M24ResultsGrid *self, const M24ClassAdvice *advice)
{
  close_cell (self);
  self->advice = advice;
  g_ptr_array_set_size (self->names, 0);
  for (guint row = 0; advice != NULL && row < advice->results->pupils->len; row++)
    g_ptr_array_add (
        self->names,
        add_child (self, g_object_new (GTK_TYPE_LABEL, "label",
                                       m24_class_results_get (advice->results, row)->name, "xalign",
                                       0.0, "ellipsize", PANGO_ELLIPSIZE_END, "accessible-role",
                                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL)));
  for (guint i = 0; advice != NULL && i < advice->needs->len; i++)
    gtk_widget_add_css_class (self->names->pdata[g_array_index (advice->needs, M24Need, i).row],
                              "needs-help");

  show_columns (self, 0);
  if (advice != NULL)
    move_cursor (self, 0, M24_ALL, m24_widget_contains_focus (self));
}

void
m24_results_grid_turn (M24ResultsGrid *self, gboolean forward)
{
  const int n_pages = (count_hands (self) - 1) / M24_GRID_COLUMNS + 1;
  const int page = (self->first / M24_GRID_COLUMNS + (forward ? 1 : n_pages - 1)) % n_pages;

  move_cursor (self, self->row, page * M24_GRID_COLUMNS, FALSE);
  m24_narrator_say_take (GTK_WIDGET (self),
                         g_strdup_printf (_ ("Hands %u to %u of %u"), (guint) self->first + 1,
                                          (guint) (self->first + count_columns (self)),
                                          (guint) count_hands (self)));
}
