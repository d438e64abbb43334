/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/classroom/worksheet.h"

#include "core/grade/hint.h"
#include "model/base/cancellable.h"
#include "model/base/typed-name.h"

void
m24_worksheet_plan_set_names (M24WorksheetPlan *self, const char *deck_name, const char *title)
{
  g_autofree char *clean_deck_name = m24_name_clean (deck_name, M24_MAX_WORKSHEET_TITLE);
  g_autofree char *clean_title = m24_name_clean (title, M24_MAX_WORKSHEET_TITLE);

  g_strlcpy (self->deck_name, clean_deck_name, sizeof self->deck_name);
  g_strlcpy (self->title, clean_title, sizeof self->title);
}

static guint
count_different (const GArray *deals)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < deals->len; i++)
    {
      const M24Deal *deal = &g_array_index (deals, M24Deal, i);
      g_autofree char *cards = m24_hand_to_string (&deal->hand);

      g_hash_table_add (seen, g_strdup_printf ("%s: %u", cards, deal->rules.target));
    }
  return g_hash_table_size (seen);
}

M24Worksheet *
m24_worksheet_new (const M24WorksheetPlan *plan, GCancellable *cancellable)
{
  const M24CancelFlag cancel = m24_cancellable_to_flag (cancellable);
  g_autoptr (M24Worksheet) self = g_atomic_rc_box_new0 (M24Worksheet);

  self->plan = *plan;
  self->deals = m24_deal_hands (&plan->request, &cancel);
  self->n_different = count_different (self->deals);
  self->ways = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
  for (guint i = 0; i < self->deals->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const M24Deal *deal = &g_array_index (self->deals, M24Deal, i);

      g_ptr_array_add (self->ways, m24_hint_find_way_for_hand (&deal->hand, deal->rules));
    }
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

static void
deal_in_thread (GTask *task, gpointer source, gpointer plan, GCancellable *cancellable)
{
  M24Worksheet *self = m24_worksheet_new (plan, cancellable);

  g_task_return_pointer (task, self, self != NULL ? (GDestroyNotify) m24_worksheet_unref : NULL);
}

void
m24_worksheet_new_async (const M24WorksheetPlan *plan,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_memdup2 (plan, sizeof *plan), g_free);
  g_task_run_in_thread (task, deal_in_thread);
}

M24Worksheet *
m24_worksheet_new_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

M24Worksheet *
m24_worksheet_new_from (const M24Worksheet *other, const M24WorksheetPlan *plan)
{
  M24Worksheet self = { *plan, g_array_ref (other->deals), g_ptr_array_ref (other->ways),
                        other->n_different };

  return g_atomic_rc_box_dup (sizeof self, &self);
}

M24Worksheet *
m24_worksheet_ref (M24Worksheet *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  g_array_unref (((M24Worksheet *) data)->deals);
  g_ptr_array_unref (((M24Worksheet *) data)->ways);
}

void
m24_worksheet_unref (M24Worksheet *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
