/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/way-list.h"

#include "core/math/expr.h"
#include "core/solve/solver.h"

struct _M24Way
{
  GObject parent_instance;

  M24WayList *list;
  guint position;
};

struct _M24WayList
{
  GObject parent_instance;

  GPtrArray *sums;
  M24Listing listing;
  gboolean is_grouped;
  GPtrArray *found;  /* some of the sums */
  GHashTable *items; /* the M24Ways in use, by position */
};

G_DEFINE_FINAL_TYPE (M24Way, m24_way, G_TYPE_OBJECT)

/* Answers are listed by a way that shows their tactic. */
static M24Tactic
tactic_at (const GPtrArray *answers, guint position)
{
  return m24_tactic_of_way (g_ptr_array_index (answers, position));
}

static void
m24_way_finalize (GObject *object)
{
  M24Way *self = M24_WAY (object);

  g_hash_table_remove (self->list->items, GUINT_TO_POINTER (self->position));
  g_object_unref (self->list);

  G_OBJECT_CLASS (m24_way_parent_class)->finalize (object);
}

static void
m24_way_class_init (M24WayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_way_finalize;
}

static void
m24_way_init (M24Way *self)
{
}

M24Tactic
m24_way_get_tactic (M24Way *self)
{
  return self->list->is_grouped ? tactic_at (self->list->sums, self->position) : M24_TACTIC_NONE;
}

gboolean
m24_way_opens_group (M24Way *self)
{
  return self->list->is_grouped &&
         (self->position == 0 ||
          tactic_at (self->list->sums, self->position - 1) != m24_way_get_tactic (self));
}

M24Expr *
m24_way_get_sum (M24Way *self)
{
  g_return_val_if_fail (M24_IS_WAY (self), NULL);

  return g_ptr_array_index (self->list->sums, self->position);
}

M24Listing
m24_way_get_listing (M24Way *self)
{
  g_return_val_if_fail (M24_IS_WAY (self), M24_LISTING_ANSWERS);

  return self->list->listing;
}

guint
m24_way_get_position (M24Way *self)
{
  g_return_val_if_fail (M24_IS_WAY (self), 0);

  return self->position;
}

gboolean
m24_way_is_found (M24Way *self)
{
  g_return_val_if_fail (M24_IS_WAY (self), FALSE);

  return g_ptr_array_find (self->list->found, m24_way_get_sum (self), NULL);
}

char *
m24_way_dup_equation (M24Way *self)
{
  g_autofree char *sum = NULL;
  g_autofree char *value = NULL;

  g_return_val_if_fail (M24_IS_WAY (self), NULL);

  if (self->list->listing != M24_LISTING_WAYS)
    return m24_expr_format_equation (m24_way_get_sum (self));

  sum = m24_expr_format_bracketed (m24_way_get_sum (self));
  value = m24_rational_to_string (m24_way_get_sum (self)->value);
  return g_strjoin (" = ", sum, value, NULL);
}

char *
m24_way_dup_steps (M24Way *self)
{
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (m24_way_get_sum (self));
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < steps->len; i++)
    {
      g_autofree char *step = m24_expr_format_step (g_ptr_array_index (steps, i));

      g_string_append_printf (lines, "%s%s", i > 0 ? "\n" : "", step);
    }
  return g_string_free (lines, FALSE);
}

static void m24_way_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (M24WayList,
                               m24_way_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, m24_way_list_model_init))

static GType
m24_way_list_get_item_type (GListModel *model)
{
  return M24_TYPE_WAY;
}

static guint
m24_way_list_get_n_items (GListModel *model)
{
  return M24_WAY_LIST (model)->sums->len;
}

/* Brings the answers of each tactic together, and otherwise keeps their order. */
static void
group_by_tactic (GPtrArray *answers)
{
  for (guint i = 1; i < answers->len; i++)
    {
      guint position = i;

      while (position > 0 && tactic_at (answers, position - 1) != tactic_at (answers, i))
        position--;
      if (position > 0)
        g_ptr_array_insert (answers, (int) position, g_ptr_array_steal_index (answers, i));
    }
}

static gpointer
m24_way_list_get_item (GListModel *model, guint position)
{
  M24WayList *self = M24_WAY_LIST (model);
  M24Way *way = g_hash_table_lookup (self->items, GUINT_TO_POINTER (position));

  if (way != NULL)
    return g_object_ref (way);
  if (position >= self->sums->len)
    return NULL;

  way = g_object_new (M24_TYPE_WAY, NULL);
  way->list = g_object_ref (self);
  way->position = position;
  g_hash_table_insert (self->items, GUINT_TO_POINTER (position), way);
  return way;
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
  g_ptr_array_unref (M24_WAY_LIST (object)->sums);
  g_ptr_array_unref (M24_WAY_LIST (object)->found);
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
  self->found = g_ptr_array_new ();
  self->items = g_hash_table_new (NULL, NULL);
}

M24WayList *
m24_way_list_new (GPtrArray *sums, M24Listing listing)
{
  M24WayList *self;

  g_return_val_if_fail (sums != NULL, NULL);

  self = g_object_new (M24_TYPE_WAY_LIST, NULL);
  self->sums = g_ptr_array_ref (sums);
  self->listing = listing;
  return self;
}

M24WayList *
m24_way_list_uncover (M24Record *record, const M24Hand *hand)
{
  g_autoptr (GPtrArray) answers = NULL;
  M24WayList *self;

  g_return_val_if_fail (M24_IS_RECORD (record) && hand != NULL, NULL);

  if (hand->n_cards != M24_CLASSIC_CARDS || m24_pack_find (hand, NULL) == NULL)
    return NULL;

  answers = m24_solver_find_answers (hand, M24_STANDARD_RULES, NULL, NULL);
  group_by_tactic (answers);
  self = m24_way_list_new (answers, M24_LISTING_ANSWERS);
  self->is_grouped = TRUE;
  for (guint i = 0; i < answers->len; i++)
    if (m24_marks_has_found (record, hand, g_ptr_array_index (answers, i)))
      g_ptr_array_add (self->found, g_ptr_array_index (answers, i));

  m24_marks_note_help (record, hand, M24_STANDARD_RULES);
  return self;
}

M24Listing
m24_way_list_get_listing (M24WayList *self)
{
  g_return_val_if_fail (M24_IS_WAY_LIST (self), M24_LISTING_ANSWERS);

  return self->listing;
}

guint
m24_way_list_count_found (M24WayList *self)
{
  g_return_val_if_fail (M24_IS_WAY_LIST (self), 0);

  return self->found->len;
}
