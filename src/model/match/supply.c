/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/supply.h"

#define TRIES_IN_A_MOMENT 8

static gboolean
try_once (M24Supply *self)
{
  self->n_tries++;
  self->has_next =
      self->has_next || m24_hand_generator_try (self->generator, &self->ahead, &self->next);
  return self->has_next;
}

static gboolean
search (gpointer data)
{
  M24Supply *self = data;

  if (!try_once (self) && self->n_tries < M24_MAX_GENERATOR_TRIES)
    return G_SOURCE_CONTINUE;

  self->search_id = 0;
  return G_SOURCE_REMOVE;
}

static void
open_generator (M24Supply *self, const M24Setup *setup)
{
  M24DealRequest request = m24_setup_get_request (setup);

  request.seed = self->seed;
  self->generator = m24_hand_generator_new (&request);
  self->ahead = self->place;
}

gboolean
m24_supply_deal (M24Supply *self, const M24Setup *setup, M24Deal *deal)
{
  gboolean is_found = FALSE;

  if (self->generator == NULL)
    open_generator (self, setup);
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
  g_clear_pointer (&self->generator, m24_hand_generator_free);
}
