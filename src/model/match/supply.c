/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/supply.h"

static gboolean
search (gpointer data)
{
  M24Supply *self = data;

  if (!m24_shoe_try (self->shoe, &self->ahead, &self->next))
    return G_SOURCE_CONTINUE;

  self->search_id = 0;
  return G_SOURCE_REMOVE;
}

M24Deal
m24_supply_deal (M24Supply *self, const M24Setup *setup)
{
  const gboolean is_found = self->shoe != NULL && self->search_id == 0;

  if (self->shoe == NULL)
    {
      M24Order order = m24_order_new (&setup->recipe);

      order.hardness = setup->hardness;
      order.seed = self->seed;
      self->shoe = m24_shoe_new (&order);
      self->ahead = self->place;
    }

  if (!is_found)
    self->next = m24_shoe_deal (self->shoe, &self->ahead);

  self->place = self->ahead;
  if (self->search_id == 0)
    self->search_id = g_idle_add_full (G_PRIORITY_LOW, search, self, NULL);
  return self->next;
}

void
m24_supply_clear (M24Supply *self)
{
  g_clear_handle_id (&self->search_id, g_source_remove);
  g_clear_pointer (&self->shoe, m24_shoe_free);
}
