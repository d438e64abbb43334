/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/deal/hand-set.h"

/* A set that is being made, dealt or read on a thread as its source changes. It emits ::changed
 * when that starts and when it ends. */
#define M24_TYPE_SET_DRAFT (m24_set_draft_get_type ())
G_DECLARE_FINAL_TYPE (M24SetDraft, m24_set_draft, M24, SET_DRAFT, GObject)

/* @name is the title unless another is given. It may be NULL. */
void m24_set_draft_deal (M24SetDraft *self, const M24DealRequest *request, const char *name);

/* @text is a list or a code. @path is the file that it came from, or NULL. */
void m24_set_draft_read (M24SetDraft *self,
                         const char *text,
                         const char *path,
                         M24ListChoices choices,
                         M24SetFlags flags);

gboolean m24_set_draft_is_busy (M24SetDraft *self);

/* These are as the last work left them, and any may be NULL. A set that comes with an error has the
 * hands that could be read, and is only for a preview. */
M24HandSet *m24_set_draft_get_set (M24SetDraft *self);
const M24HandList *m24_set_draft_get_list (M24SetDraft *self);
const GError *m24_set_draft_get_error (M24SetDraft *self);
