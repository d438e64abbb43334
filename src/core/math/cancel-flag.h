/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Lets another thread cancel a long job, which polls the flag. It stands in for GCancellable, since
 * core does not use GIO. Once it is set, it must stay set. */
typedef struct
{
  gboolean (*is_set) (gpointer data);
  gpointer data;
} M24CancelFlag;

static inline gboolean
m24_cancel_flag_is_set (const M24CancelFlag *self)
{
  return self != NULL && self->is_set (self->data);
}
