/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/decks/deck-draft.h"

#include "model/base/background.h"
#include "model/base/derived-properties.h"

/* All that a thread touches. */
typedef struct
{
  M24DeckSpec spec;
  M24SampleResult result;
  M24Deal example;
} Trial;

struct _M24DeckDraft
{
  GObject parent_instance;

  gboolean is_valid;
  Trial trial;
  GCancellable *cancellable; /* while a trial is under way */
};

G_DEFINE_FINAL_TYPE (M24DeckDraft, m24_deck_draft, G_TYPE_OBJECT)

static void
try_out (gpointer job, const M24CancelFlag *cancel)
{
  Trial *trial = job;

  trial->result = m24_deck_spec_find_levels (&trial->spec, cancel, &trial->example);
}

static void
on_tried (gpointer self, gpointer trial)
{
  M24_DECK_DRAFT (self)->trial = *(const Trial *) trial;
  m24_derived_notify (self);
}

static void
m24_deck_draft_dispose (GObject *object)
{
  m24_background_cancel (&M24_DECK_DRAFT (object)->cancellable);

  G_OBJECT_CLASS (m24_deck_draft_parent_class)->dispose (object);
}

static void
m24_deck_draft_class_init (M24DeckDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = m24_deck_draft_dispose;

  m24_derived_uint (klass, "state", G_CALLBACK (m24_deck_draft_get_state));
}

static void
m24_deck_draft_init (M24DeckDraft *self)
{
  self->is_valid = TRUE;
  self->trial.result = M24_SAMPLE_NO_HAND;
}

void
m24_deck_draft_set_spec (M24DeckDraft *self, const M24DeckSpec *spec)
{
  Trial trial = { .spec = *spec };

  trial.spec.least_target = MIN (spec->least_target, spec->most_target);
  trial.spec.most_target = MAX (spec->least_target, spec->most_target);
  g_return_if_fail (M24_IS_DECK_DRAFT (self));

  m24_background_cancel (&self->cancellable);
  self->is_valid = m24_deck_spec_is_valid (&trial.spec);
  if (self->is_valid)
    m24_background_run (&self->cancellable, try_out, g_memdup2 (&trial, sizeof trial), g_free,
                        on_tried, self);
  m24_derived_notify (self);
}

M24DraftState
m24_deck_draft_get_state (M24DeckDraft *self)
{
  static const M24DraftState states[] = { [M24_SAMPLE_HAS_HANDS] = M24_DRAFT_GOOD,
                                          [M24_SAMPLE_NO_HAND] = M24_DRAFT_NO_HAND,
                                          [M24_SAMPLE_NONE_FOUND] = M24_DRAFT_NONE_FOUND };

  if (!self->is_valid)
    return M24_DRAFT_TOO_MANY_CARDS;
  return self->cancellable != NULL ? M24_DRAFT_TRYING : states[self->trial.result];
}

const M24DeckSpec *
m24_deck_draft_get_spec (M24DeckDraft *self)
{
  return &self->trial.spec;
}

const M24Deal *
m24_deck_draft_get_example (M24DeckDraft *self)
{
  return &self->trial.example;
}
