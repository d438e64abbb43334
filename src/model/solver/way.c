/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/way.h"

#include "core/math/expr-format.h"
#include "model/base/derived-properties.h"

struct _M24Way
{
  GObject parent_instance;

  M24Expr *sum;
  M24Listing listing;
  guint position;
  gboolean is_found;
  M24Tactic tactic;
  gboolean opens_group;
};

G_DEFINE_FINAL_TYPE (M24Way, m24_way, G_TYPE_OBJECT)

static char *
dup_steps (M24Way *self)
{
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (self->sum);
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < steps->len; i++)
    {
      g_autofree char *step = m24_expr_format_step (g_ptr_array_index (steps, i));

      g_string_append_printf (lines, "%s%s", i > 0 ? "\n" : "", step);
    }
  return g_string_free (lines, FALSE);
}

static void
m24_way_finalize (GObject *object)
{
  m24_expr_unref (M24_WAY (object)->sum);

  G_OBJECT_CLASS (m24_way_parent_class)->finalize (object);
}

static void
m24_way_class_init (M24WayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_way_finalize;

  m24_derived_string (klass, "equation", G_CALLBACK (m24_way_dup_equation));
  m24_derived_string (klass, "steps", G_CALLBACK (dup_steps));
  m24_derived_boolean (klass, "found", G_CALLBACK (m24_way_is_found));
}

static void
m24_way_init (M24Way *self)
{
  self->tactic = M24_TACTIC_NONE;
}

M24Way *
m24_way_new (M24Expr *sum, M24Listing listing, guint position, gboolean is_found)
{
  M24Way *self;

  g_return_val_if_fail (sum != NULL, NULL);

  self = g_object_new (M24_TYPE_WAY, NULL);
  self->sum = m24_expr_ref (sum);
  self->listing = listing;
  self->position = position;
  self->is_found = is_found;
  return self;
}

void
m24_way_set_tactic (M24Way *self, M24Tactic tactic, gboolean opens_group)
{
  self->tactic = tactic;
  self->opens_group = opens_group;
}

M24Tactic
m24_way_get_tactic (M24Way *self)
{
  return self->tactic;
}

gboolean
m24_way_opens_group (M24Way *self)
{
  return self->opens_group;
}

M24Expr *
m24_way_get_sum (M24Way *self)
{
  g_return_val_if_fail (M24_IS_WAY (self), NULL);

  return self->sum;
}

M24Listing
m24_way_get_listing (M24Way *self)
{
  g_return_val_if_fail (M24_IS_WAY (self), M24_LISTING_ANSWERS);

  return self->listing;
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

  return self->is_found;
}

char *
m24_way_dup_equation (M24Way *self)
{
  g_autofree char *sum = NULL;
  g_autofree char *value = NULL;

  g_return_val_if_fail (M24_IS_WAY (self), NULL);

  if (self->listing != M24_LISTING_WAYS)
    return m24_expr_format_equation (self->sum);

  sum = m24_expr_format_bracketed (self->sum);
  value = m24_rational_to_string (self->sum->value);
  return g_strjoin (" = ", sum, value, NULL);
}
