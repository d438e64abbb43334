/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/math/cancel-flag.h"

static inline gboolean
m24_cancellable_is_set (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static inline M24CancelFlag
m24_cancellable_to_flag (GCancellable *cancellable)
{
  return (M24CancelFlag){ m24_cancellable_is_set, cancellable };
}

/* Cancels the job, if there is one, and lets go of it. */
static inline void
m24_cancellable_cancel_and_clear (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}
