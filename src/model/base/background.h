/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/math/cancel-flag.h"

/* Work on a thread. A job is a struct of all that the thread touches, results included. */

typedef void (*M24WorkFunc) (gpointer job, const M24CancelFlag *cancel);
typedef void (*M24DoneFunc) (gpointer owner, gpointer job);

/* Cancels the job under way in *@running, if there is one, and starts this one, which it takes.
 * Unless that is cancelled in turn, it then clears *@running and calls @done. The job is freed on
 * the main thread in either case.
 *
 * It holds no reference to @owner, which must cancel before it goes. With NULL for @running, the
 * job cannot be cancelled. */
void m24_background_run (GCancellable **running,
                         M24WorkFunc work,
                         gpointer job,
                         GDestroyNotify free_job,
                         M24DoneFunc done,
                         gpointer owner);

void m24_background_cancel (GCancellable **running);
