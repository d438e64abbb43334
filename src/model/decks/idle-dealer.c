/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/decks/idle-dealer.h"

static void
try_once (M24IdleDealer *self)
{
  self->n_tries++;
  if (!self->has_deal)
    self->has_deal = m24_hand_generator_try (self->generator, self->state, &self->deal);
}

gboolean
m24_idle_dealer_take (M24IdleDealer *self,
                      const M24DealRequest *request,
                      M24GeneratorState *state,
                      guint n_tries,
                      M24Deal *deal)
{
  if (self->generator == NULL)
    self->generator = m24_hand_generator_new (request);
  self->state = state;
  for (guint i = 0; i < n_tries; i++)
    try_once (self);
  if (!self->has_deal)
    return FALSE;

  *deal = self->deal;
  self->has_deal = FALSE;
  self->n_tries = 0;
  return TRUE;
}

static gboolean
on_idle (gpointer data)
{
  M24IdleDealer *self = data;

  try_once (self);
  if (!self->has_deal && self->n_tries < M24_MAX_GENERATOR_TRIES)
    return G_SOURCE_CONTINUE;

  self->source_id = 0;
  if (self->done != NULL)
    self->done (self->done_data);
  return G_SOURCE_REMOVE;
}

void
m24_idle_dealer_search (M24IdleDealer *self, int priority, GHookFunc done, gpointer data)
{
  self->done = done;
  self->done_data = data;
  if (self->source_id == 0)
    self->source_id = g_idle_add_full (priority, on_idle, self, NULL);
}

void
m24_idle_dealer_clear (M24IdleDealer *self)
{
  g_clear_handle_id (&self->source_id, g_source_remove);
  g_clear_pointer (&self->generator, m24_hand_generator_free);
  self->has_deal = FALSE;
}
