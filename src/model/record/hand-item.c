/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/hand-item.h"

#include "core/solve/solver.h"
#include "model/base/derived-properties.h"

struct _M24HandItem
{
  GObject parent_instance;

  M24Hand hand;
  guint n_answers;
  guint mark;
  guint n_found;
  guint is_current;
};

G_DEFINE_FINAL_TYPE (M24HandItem, m24_hand_item, G_TYPE_OBJECT)

static void
set (M24HandItem *self, guint *field, guint value, const char *property)
{
  if (*field == value)
    return;

  *field = value;
  g_object_notify (G_OBJECT (self), property);
}

static void
on_marked (M24HandItem *self, const M24Hand *hand, M24Record *record)
{
  if (hand != NULL && !m24_hand_equal (hand, &self->hand))
    return;

  set (self, &self->n_found, m24_marks_count_found (record, &self->hand), "n-found");
  m24_hand_item_set_mark (self, m24_marks_get_result (record, &self->hand));
}

static void
m24_hand_item_class_init (M24HandItemClass *klass)
{
  m24_derived_uint (klass, "mark", G_CALLBACK (m24_hand_item_get_mark));
  m24_derived_uint (klass, "n-found", G_CALLBACK (m24_hand_item_get_n_found));
  m24_derived_boolean (klass, "current", G_CALLBACK (m24_hand_item_is_current));
}

static void
m24_hand_item_init (M24HandItem *self)
{
}

M24HandItem *
m24_hand_item_new (const M24Hand *hand, guint n_answers)
{
  M24HandItem *self;

  g_return_val_if_fail (hand != NULL, NULL);

  self = g_object_new (M24_TYPE_HAND_ITEM, NULL);
  self->hand = *hand;
  self->n_answers = n_answers;
  return self;
}

const M24Hand *
m24_hand_item_get_hand (M24HandItem *self)
{
  return &self->hand;
}

guint
m24_hand_item_get_n_answers (M24HandItem *self)
{
  if (self->n_answers == M24_UNCOUNTED)
    self->n_answers = m24_solver_count_answers (&self->hand, M24_STANDARD_RULES);
  return self->n_answers;
}

M24Result
m24_hand_item_get_mark (M24HandItem *self)
{
  return self->mark;
}

guint
m24_hand_item_get_n_found (M24HandItem *self)
{
  return self->n_found;
}

gboolean
m24_hand_item_is_current (M24HandItem *self)
{
  return (gboolean) self->is_current;
}

void
m24_hand_item_follow (M24HandItem *self, M24Record *record)
{
  g_return_if_fail (M24_IS_HAND_ITEM (self) && M24_IS_RECORD (record));

  g_signal_connect_object (record, "marked", G_CALLBACK (on_marked), self, G_CONNECT_SWAPPED);
  on_marked (self, NULL, record);
}

void
m24_hand_item_set_mark (M24HandItem *self, M24Result mark)
{
  set (self, &self->mark, mark, "mark");
}

void
m24_hand_item_set_current (M24HandItem *self, gboolean is_current)
{
  set (self, &self->is_current, is_current != FALSE, "current");
}
