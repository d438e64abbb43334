/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/background.h"
#include "model/classroom/class-advice.h"
#include "model/players/players.h"

/* What is known of a class: the results of this login's players, and the hand-ins that have been
 * opened. Those are kept in a folder of their own, and change nobody's record. */
typedef struct
{
  M24ClassAdvice *advice; /* on the chosen set; NULL if it has no results */
  GPtrArray *other_sets;  /* M24HandSet, the latest first */
  GPtrArray *absent;      /* the names of the players who have none in the chosen set */
  guint n_opened;         /* files */
  guint n_elsewhere;      /* hand-ins among them for the other sets */
  GPtrArray *problems;    /* a sentence for each file that was not opened or kept */
} M24ClassReport;

/* Any member may be NULL. */
typedef struct
{
  const char *set_id;   /* by default the latest; added hand-ins choose their commonest */
  GListModel *to_open;  /* GFile */
  GPtrArray *to_remove; /* M24HandIn */
  GPtrArray *to_keep;   /* M24HandIn that was removed */
} M24ClassRequest;

/* As m24_background_run(), with the report for its job. Files are opened, kept and removed even if
 * it is cancelled. */
void m24_class_report_load (M24Players *players,
                            M24ClassRequest request,
                            GCancellable **running,
                            M24DoneFunc done,
                            gpointer owner);

M24ClassReport *m24_class_report_ref (M24ClassReport *self);
void m24_class_report_unref (M24ClassReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24ClassReport, m24_class_report_unref)
