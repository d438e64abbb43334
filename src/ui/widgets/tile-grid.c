/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tile-grid.h"

#include "ui/widgets/widget-util.h"

#define FEW_TILES 9

/* A long list has too many tiles to build between two frames. */
#define TILES_AT_A_TIME 64

struct _M24TileGrid
{
  GtkWidget parent_instance;

  GPtrArray *tiles;
  guint cursor;
  int n_columns;

  GListModel *model;
  M24TileFunc create_tile;
  guint fill_id;

  GPtrArray *headings;
  int section_size; /* 0 for none */
  M24TileFunc create_heading;
};

static void m24_tile_grid_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (M24TileGrid,
                               m24_tile_grid,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      m24_tile_grid_buildable_init))

static void
measure_all (
    const GPtrArray *widgets, GtkOrientation orientation, int for_size, int *minimum, int *natural)
{
  *minimum = *natural = 1;
  for (guint i = 0; i < widgets->len; i++)
    {
      int tile_minimum = 0;
      int tile_natural = 0;

      gtk_widget_measure (g_ptr_array_index (widgets, i), orientation, for_size, &tile_minimum,
                          &tile_natural, NULL, NULL);
      *minimum = MAX (*minimum, tile_minimum);
      *natural = MAX (*natural, tile_natural);
    }
}

typedef struct
{
  int n_columns;
  int n_rows;
  int tile_height;
  int heading_height;
} Layout;

static Layout
layout_for_width (M24TileGrid *self, int width)
{
  const int n_tiles = MAX ((int) self->tiles->len, 1);
  Layout layout;
  int minimum;
  int natural;

  measure_all (self->tiles, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural);
  layout.n_columns = MAX (width / natural, 1);

  /* Every section fills its rows, so that the arrows keep to a column. */
  if (self->section_size > 0)
    layout.n_columns = MIN (layout.n_columns, self->section_size);
  while (self->section_size % layout.n_columns != 0)
    layout.n_columns--;
  layout.n_rows = (n_tiles + layout.n_columns - 1) / layout.n_columns;

  /* Four tiles look better as two and two than as three and one. */
  if (self->section_size == 0)
    layout.n_columns = (n_tiles + layout.n_rows - 1) / layout.n_rows;
  measure_all (self->tiles, GTK_ORIENTATION_VERTICAL, MAX (width / layout.n_columns, minimum),
               &minimum, &layout.tile_height);
  measure_all (self->headings, GTK_ORIENTATION_VERTICAL, width, &minimum, &layout.heading_height);
  return layout;
}

static void
m24_tile_grid_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  M24TileGrid *self = M24_TILE_GRID (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      measure_all (self->tiles, orientation, -1, minimum, natural);
      *natural *= MAX ((int) self->tiles->len, 1);
    }
  else
    {
      const Layout layout = layout_for_width (self, for_size < 0 ? G_MAXINT / 2 : for_size);

      *minimum = *natural =
          layout.n_rows * layout.tile_height + (int) self->headings->len * layout.heading_height;
    }
}

static void
m24_tile_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24TileGrid *self = M24_TILE_GRID (widget);
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  const Layout layout = layout_for_width (self, width);

  self->n_columns = layout.n_columns;
  for (int i = 0; i < (int) self->tiles->len; i++)
    {
      const int column =
          mirrored ? layout.n_columns - 1 - i % layout.n_columns : i % layout.n_columns;
      const int n_headings = self->section_size > 0 ? i / self->section_size + 1 : 0;
      const GtkAllocation cell = { column * width / layout.n_columns,
                                   i / layout.n_columns * layout.tile_height +
                                       n_headings * layout.heading_height,
                                   width / layout.n_columns, layout.tile_height };

      gtk_widget_size_allocate (g_ptr_array_index (self->tiles, i), &cell, -1);
      if (self->section_size > 0 && i % self->section_size == 0)
        gtk_widget_size_allocate (
            g_ptr_array_index (self->headings, n_headings - 1),
            &(GtkAllocation){ 0, cell.y - layout.heading_height, width, layout.heading_height },
            -1);
    }
}

static gboolean
focus_tile (M24TileGrid *self, int index)
{
  return index >= 0 && index < (int) self->tiles->len &&
         gtk_widget_grab_focus (g_ptr_array_index (self->tiles, index));
}

static gboolean
m24_tile_grid_grab_focus (GtkWidget *widget)
{
  M24TileGrid *self = M24_TILE_GRID (widget);

  return focus_tile (self, MIN ((int) self->cursor, (int) self->tiles->len - 1));
}

static gboolean
m24_tile_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  M24TileGrid *self = M24_TILE_GRID (widget);
  const int forward = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? -1 : 1;
  const int cursor = (int) self->cursor;

  if (gtk_widget_get_focus_child (widget) == NULL && self->tiles->len <= FEW_TILES)
    return focus_tile (self, direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP
                                 ? (int) self->tiles->len - 1
                                 : 0);
  if (gtk_widget_get_focus_child (widget) == NULL)
    return m24_tile_grid_grab_focus (widget);

  switch (direction)
    {
    case GTK_DIR_LEFT:
      return focus_tile (self, cursor - forward);
    case GTK_DIR_RIGHT:
      return focus_tile (self, cursor + forward);
    case GTK_DIR_UP:
      return focus_tile (self, cursor - self->n_columns);
    case GTK_DIR_DOWN:
      return focus_tile (self, cursor + self->n_columns);
    case GTK_DIR_TAB_FORWARD:
    case GTK_DIR_TAB_BACKWARD:
    default:
      return self->tiles->len <= FEW_TILES &&
             focus_tile (self, cursor + (direction == GTK_DIR_TAB_FORWARD ? 1 : -1));
    }
}

static void
m24_tile_grid_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  M24TileGrid *self = M24_TILE_GRID (widget);

  if (child != NULL)
    g_ptr_array_find (self->tiles, child, &self->cursor);

  GTK_WIDGET_CLASS (m24_tile_grid_parent_class)->set_focus_child (widget, child);
}

static gboolean
focus_end (GtkWidget *widget, GVariant *last, gpointer data)
{
  M24TileGrid *self = M24_TILE_GRID (widget);

  return focus_tile (self, g_variant_get_boolean (last) ? (int) self->tiles->len - 1 : 0);
}

static void
begin_section (M24TileGrid *self)
{
  g_autoptr (GtkSliceListModel) items = gtk_slice_list_model_new (
      g_object_ref (self->model), self->tiles->len, (guint) self->section_size);
  GtkWidget *heading = self->create_heading (items, self->tiles->len);

  g_ptr_array_add (self->headings, heading);
  gtk_widget_set_parent (heading, GTK_WIDGET (self));
}

static gboolean
fill (gpointer data)
{
  M24TileGrid *self = data;

  for (guint i = 0; i < TILES_AT_A_TIME; i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (self->model, self->tiles->len);

      if (item == NULL)
        {
          self->fill_id = 0;
          return G_SOURCE_REMOVE;
        }
      if (self->section_size > 0 && (int) self->tiles->len % self->section_size == 0)
        begin_section (self);
      m24_tile_grid_append (self, self->create_tile (item, self->tiles->len));
    }
  return G_SOURCE_CONTINUE;
}

static void
rebuild_from (M24TileGrid *self, guint position)
{
  g_clear_handle_id (&self->fill_id, g_source_remove);
  m24_tile_grid_truncate (self, position);
  while (self->headings->len > 0 &&
         (self->headings->len - 1) * (guint) self->section_size >= position)
    g_ptr_array_remove_index (self->headings, self->headings->len - 1);
  if (self->model != NULL && self->create_tile != NULL && fill (self))
    self->fill_id = g_idle_add (fill, self);
}

static void
m24_tile_grid_add_child (GtkBuildable *buildable,
                         GtkBuilder *builder,
                         GObject *child,
                         const char *type)
{
  m24_tile_grid_append (M24_TILE_GRID (buildable), GTK_WIDGET (child));
}

static void
m24_tile_grid_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = m24_tile_grid_add_child;
}

static void
m24_tile_grid_dispose (GObject *object)
{
  m24_tile_grid_bind_model (M24_TILE_GRID (object), NULL, NULL);

  G_OBJECT_CLASS (m24_tile_grid_parent_class)->dispose (object);
}

static void
m24_tile_grid_finalize (GObject *object)
{
  g_ptr_array_unref (M24_TILE_GRID (object)->tiles);
  g_ptr_array_unref (M24_TILE_GRID (object)->headings);

  G_OBJECT_CLASS (m24_tile_grid_parent_class)->finalize (object);
}

static void
m24_tile_grid_class_init (M24TileGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_tile_grid_dispose;
  G_OBJECT_CLASS (klass)->finalize = m24_tile_grid_finalize;
  widget_class->measure = m24_tile_grid_measure;
  widget_class->size_allocate = m24_tile_grid_size_allocate;
  widget_class->get_request_mode = m24_widget_request_height_for_width;
  widget_class->focus = m24_tile_grid_focus;
  widget_class->grab_focus = m24_tile_grid_grab_focus;
  widget_class->set_focus_child = m24_tile_grid_set_focus_child;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, focus_end, "b", FALSE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, focus_end, "b", TRUE);
  gtk_widget_class_set_css_name (widget_class, "tilegrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
m24_tile_grid_init (M24TileGrid *self)
{
  self->tiles = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->headings = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->n_columns = 1;
}

void
m24_tile_grid_append (M24TileGrid *self, GtkWidget *tile)
{
  g_ptr_array_add (self->tiles, tile);
  gtk_widget_set_parent (tile, GTK_WIDGET (self));
}

void
m24_tile_grid_truncate (M24TileGrid *self, guint n_tiles)
{
  while (self->tiles->len > n_tiles)
    g_ptr_array_remove_index (self->tiles, self->tiles->len - 1);
}

void
m24_tile_grid_bind_model (M24TileGrid *self, GListModel *model, M24TileFunc create_tile)
{
  if (model != NULL && model == self->model)
    return;

  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  if (model != NULL)
    g_signal_connect_swapped (model, "items-changed", G_CALLBACK (rebuild_from), self);

  g_set_object (&self->model, model);
  self->create_tile = create_tile;
  self->cursor = 0;
  rebuild_from (self, 0);
}

void
m24_tile_grid_set_sections (M24TileGrid *self, guint size, M24TileFunc create_heading)
{
  self->section_size = (int) size;
  self->create_heading = create_heading;
}

void
m24_tile_grid_set_cursor (M24TileGrid *self, guint index)
{
  self->cursor = index;
}
