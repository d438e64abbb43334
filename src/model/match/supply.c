/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/supply.h"

#define TRIES_IN_A_MOMENT 8

static gboolean
try_once (M24Supply *self)
{
  self->n_tries++;
  self->has_next = self->has_next || m24_shoe_try (self->shoe, &self->ahead, &self->next);
  return self->has_next;
}

static gboolean
search (gpointer data)
{
  M24Supply *self = data;

  if (!try_once (self) && self->n_tries < M24_MAX_SHOE_TRIES)
    return G_SOURCE_CONTINUE;

  self->search_id = 0;
  return G_SOURCE_REMOVE;
}

static void
open_shoe (M24Supply *self, const M24Setup *setup)
{
  M24Order order = m24_setup_get_order (setup);

  order.seed = self->seed;
  self->shoe = m24_shoe_new (&order);
  self->ahead = self->place;
}

gboolean
m24_supply_deal (M24Supply *self, const M24Setup *setup, M24Deal *deal)
{
  gboolean is_found = FALSE;

  if (self->shoe == NULL)
    open_shoe (self, setup);
  for (guint i = 0; i < TRIES_IN_A_MOMENT && !is_found; i++)
    is_found = try_once (self);

  if (is_found)
    {
      *deal = self->next;
      self->place = self->ahead;
      self->has_next = FALSE;
      self->n_tries = 0;
    }
  if (self->search_id == 0)
    self->search_id = g_idle_add_full (G_PRIORITY_LOW, search, self, NULL);
  return is_found;
}

void
m24_supply_clear (M24Supply *self)
{
  g_clear_handle_id (&self->search_id, g_source_remove);
  g_clear_pointer (&self->shoe, m24_shoe_free);
}
