/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/way-list.h"

#include <glib/gi18n.h>

#include "core/expr-format.h"

struct _M24WayList
{
  GObject parent_instance;

  GPtrArray *ways;
  M24Listing listing;
  GHashTable *items; /* by position */
};

static void m24_way_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (M24WayList,
                               m24_way_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, m24_way_list_model_init))

static GType
m24_way_list_get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
m24_way_list_get_n_items (GListModel *model)
{
  return M24_WAY_LIST (model)->ways->len;
}

static gpointer
m24_way_list_get_item (GListModel *model, guint position)
{
  M24WayList *self = M24_WAY_LIST (model);
  gpointer key = GUINT_TO_POINTER (position);

  if (position >= self->ways->len)
    return NULL;

  if (!g_hash_table_contains (self->items, key))
    g_hash_table_insert (self->items, key, g_object_new (G_TYPE_OBJECT, NULL));
  return g_object_ref (g_hash_table_lookup (self->items, key));
}

static void
m24_way_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = m24_way_list_get_item_type;
  iface->get_n_items = m24_way_list_get_n_items;
  iface->get_item = m24_way_list_get_item;
}

static void
m24_way_list_finalize (GObject *object)
{
  g_ptr_array_unref (M24_WAY_LIST (object)->ways);
  g_hash_table_unref (M24_WAY_LIST (object)->items);

  G_OBJECT_CLASS (m24_way_list_parent_class)->finalize (object);
}

static void
m24_way_list_class_init (M24WayListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_way_list_finalize;
}

static void
m24_way_list_init (M24WayList *self)
{
  self->items = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

M24WayList *
m24_way_list_new (GPtrArray *ways, M24Listing listing)
{
  M24WayList *self = g_object_new (M24_TYPE_WAY_LIST, NULL);

  self->ways = g_ptr_array_ref (ways);
  self->listing = listing;
  return self;
}

M24Listing
m24_way_list_get_listing (M24WayList *self)
{
  return self->listing;
}

M24Expr *
m24_way_list_get_way (M24WayList *self, guint position)
{
  g_return_val_if_fail (position < self->ways->len, NULL);

  return g_ptr_array_index (self->ways, position);
}

char *
m24_way_list_dup_equation (M24WayList *self, guint position)
{
  const M24Expr *way = m24_way_list_get_way (self, position);
  g_autofree char *sum = NULL;
  g_autofree char *value = NULL;

  if (self->listing != M24_LISTING_WAYS)
    return m24_expr_format_equation (way);

  sum = m24_expr_format_bracketed (way);
  value = m24_rational_to_string (way->value);
  return g_strjoin (" = ", sum, value, NULL);
}

char *
m24_way_list_dup_title (M24WayList *self)
{
  const guint n = self->ways->len;

  if (self->listing == M24_LISTING_NEAREST)
    return g_strdup (_ ("The nearest value"));
  if (self->listing == M24_LISTING_WAYS)
    return g_strdup_printf (ngettext ("%u way", "%u ways", n), n);
  return g_strdup_printf (ngettext ("%u answer", "%u answers", n), n);
}
