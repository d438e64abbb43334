/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/deal/hand-set.h"

/* A set that is being made, dealt or read on a thread as its source changes. It emits ::changed
 * when that starts and when it ends. */
#define M24_TYPE_SET_JOB (m24_set_job_get_type ())
G_DECLARE_FINAL_TYPE (M24SetJob, m24_set_job, M24, SET_JOB, GObject)

typedef struct
{
  const char *text;  /* a list or a code */
  const char *title; /* "" for the usual one */
  M24ListChoices choices;
  M24SetFlags flags;
  const char *file_name; /* that it began as, or "" */
} M24TypedList;

#define M24_PLAIN_LIST(text)                                                                       \
  ((M24TypedList){ text, "", M24_LIST_CHOICES (M24_STANDARD_RULES), M24_SET_AS_LISTED, "" })

/* @name is the title unless another is given. It may be NULL. */
void m24_set_job_deal (M24SetJob *self, const M24DealRequest *request, const char *name);

/* The title is left out, since a new one needs no new set. */
void m24_set_job_read (M24SetJob *self, const M24TypedList *list);

gboolean m24_set_job_is_busy (M24SetJob *self);

/* These are as the last work left them, and any may be NULL. A set that comes with an error has the
 * hands that could be read, and is only for a preview. */
M24HandSet *m24_set_job_get_set (M24SetJob *self);
const M24HandList *m24_set_job_get_list (M24SetJob *self);
const GError *m24_set_job_get_error (M24SetJob *self);
