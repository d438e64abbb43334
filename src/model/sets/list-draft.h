/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/hand-set.h"
#include "model/save/saveable.h"

/* The part of a save that has a list of hands which is typed but not yet used. It is not progress,
 * so a reset leaves it. */
#define M24_TYPE_LIST_DRAFT (m24_list_draft_get_type ())
G_DECLARE_FINAL_TYPE (M24ListDraft, m24_list_draft, M24, LIST_DRAFT, M24Saveable)

#define M24_LIST_DRAFT_ID "list-draft"

/* A longer list was not typed, and would slow every save. */
#define M24_MAX_DRAFT_BYTES 20000

typedef struct
{
  const char *text;
  const char *title; /* "" for the usual one */
  M24ListChoices choices;
  M24SetFlags flags;
  const char *file_name; /* that it began as, or "" */
} M24TypedList;

/* FALSE if there is none. The strings last until the draft next changes. */
gboolean m24_list_draft_get (M24ListDraft *self, M24TypedList *list);

/* An empty text leaves no draft, and one that is too long changes nothing. */
void m24_list_draft_set (M24ListDraft *self, const M24TypedList *list);

/* Only if @text, which has been used, is the draft's. */
void m24_list_draft_forget (M24ListDraft *self, const char *text);
