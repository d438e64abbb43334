/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/hand-generator.h"
#include "core/parse/hand-list.h"

/* A title and an ordered list of hands, each with its target and rules: what the table, a
 * worksheet, the projector and Points take their hands from. It never changes, so threads may share
 * it. */
typedef struct
{
  char *title;
  char *id;      /* follows from the hands alone, so it is the same however a set was passed on */
  char *code;    /* NULL unless it was dealt from one of the game's decks */
  GArray *deals; /* M24Deal, at least one */
  guint n_impossible;
  gboolean is_dealt;
  gboolean is_named; /* it has another title than it would by itself */

  /* For a list, only the spec means anything: the most cards, the highest, and the range of
   * targets. */
  M24DealRequest request;
} M24HandSet;

#define M24_USUAL_SET_SIZE 12

static inline const M24Deal *
m24_hand_set_get (const M24HandSet *self, guint index)
{
  return &g_array_index (self->deals, M24Deal, index);
}

/* @request is NULL for a list. With no @title, or an empty one, the set is named for its deck. */
M24HandSet *m24_hand_set_new (const char *title, const M24DealRequest *request, GArray *deals);
M24HandSet *m24_hand_set_new_renamed (const M24HandSet *other, const char *title);

M24HandSet *m24_hand_set_ref (M24HandSet *self);
void m24_hand_set_unref (M24HandSet *self);

guint m24_hand_set_count_different (const M24HandSet *self);

/* The next three can take seconds. @cancel may be NULL, and if it is set they return NULL. */

M24HandSet *m24_hand_set_deal (const M24DealRequest *request,
                               const char *title,
                               const M24CancelFlag *cancel);

typedef enum
{
  M24_SET_AS_LISTED = 0,
  M24_SET_SORTED = 1 << 0, /* the easiest first */
  M24_SET_ONLY_POSSIBLE = 1 << 1,
} M24SetFlags;

/* The hands that could be read, or the set that the list's code names. NULL if there are none, with
 * an error for a wrong code. */
M24HandSet *m24_hand_set_from_list (const M24HandList *list,
                                    M24SetFlags flags,
                                    const M24CancelFlag *cancel,
                                    GError **error);

/* The set that a command line's --set or --deck asks for. @rules hold where a list gives none, and
 * @count and @seed where the options give none. */
M24HandSet *m24_hand_set_from_options (
    const M24DealOptions *options, M24Rules rules, guint count, guint32 seed, GError **error);

/* A plain list, without answers, that reads as the same set. */
char *m24_hand_set_to_text (const M24HandSet *self);

/* The same for one hand. */
char *m24_hand_to_text (const M24Hand *hand, M24Rules rules);

/* What a pupil is asked to do under @rules, in a set that may be NULL. */
char *m24_hand_set_dup_task (const M24HandSet *self, M24Rules rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24HandSet, m24_hand_set_unref)
