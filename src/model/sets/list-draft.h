/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/save/saveable.h"
#include "model/sets/set-job.h"

/* The list of hands that is on show to be changed. What the player types is saved until it is used,
 * and a reset leaves it. A list that is only opened is not saved, so a paste loses nothing.
 * It emits ::replaced when the controls must be filled from it again. */
#define M24_TYPE_LIST_DRAFT (m24_list_draft_get_type ())
G_DECLARE_FINAL_TYPE (M24ListDraft, m24_list_draft, M24, LIST_DRAFT, M24Saveable)

#define M24_LIST_DRAFT_ID "list-draft"

/* A longer list was not typed, and would slow every save. */
#define M24_MAX_DRAFT_BYTES 20000

typedef enum
{
  M24_DRAFT_UNDO = -1,
  M24_DRAFT_REDO = 1,
} M24DraftDirection;

/* For a new field, which has nothing to undo: the saved list is on show. */
void m24_list_draft_begin (M24ListDraft *self);

/* The strings last until the draft next changes. */
M24TypedList m24_list_draft_get (M24ListDraft *self);

/* Saves @list. An opened list that is now empty or too long leaves the saved one alone. */
void m24_list_draft_edit (M24ListDraft *self, M24TypedList list);

/* @path is "" unless @text came from a file. */
void m24_list_draft_open (M24ListDraft *self, const char *text, const char *path);

/* The field's Undo and Redo bring back only a text. If that is another list's, this brings
 * back all that went with it. */
void m24_list_draft_return_to (M24ListDraft *self, const char *text, M24DraftDirection direction);

/* Brings the saved list back, if one that was opened over it has been cleared away. */
void m24_list_draft_revisit (M24ListDraft *self);

/* The list stays on show, but is no longer saved. */
void m24_list_draft_note_used (M24ListDraft *self);
