/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Lets another thread end a long job: it is asked now and then. Once it has said to stop, it must
 * go on saying so. */
typedef struct
{
  gboolean (*should_stop) (gpointer data);
  gpointer data;
} M24Stopper;

static inline gboolean
m24_stopper_should_stop (const M24Stopper *self)
{
  return self != NULL && self->should_stop (self->data);
}
