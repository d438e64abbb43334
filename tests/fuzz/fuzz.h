/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What each fuzz-NAME.c defines, for libFuzzer or for replay.c to call. Returns 0. */
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);
