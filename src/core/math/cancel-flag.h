/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Lets another thread end a long job: it is asked now and then. Once it has said to stop, it must
 * go on saying so. */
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
