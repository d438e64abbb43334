/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/verdict.h"

static M24Verdict *
m24_verdict_copy (const M24Verdict *self)
{
  M24Verdict *copy = g_memdup2 (self, sizeof *self);

  copy->complaint = g_strdup (self->complaint);
  return copy;
}

static void
m24_verdict_free (M24Verdict *self)
{
  g_free (self->complaint);
  g_free (self);
}

G_DEFINE_BOXED_TYPE (M24Verdict, m24_verdict, m24_verdict_copy, m24_verdict_free)
