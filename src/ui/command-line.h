/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/classroom/worksheet.h"

/* What a command line asks of the game. */
typedef struct
{
  gboolean wants_version;
  char *player;         /* who to switch to first, or NULL */
  const char *action;   /* an application action, or NULL to open the screen that was left */
  GVariant *parameter;  /* owned, or NULL */
  char *worksheet_path; /* where to write one, in place of playing, or NULL */
  char **result_files;  /* to write as CSV, in place of playing, or NULL */
  M24HandSet *set;
  M24WorksheetPlan worksheet;
} M24CommandLine;

/* Answers --help itself, and then exits. From here on, a g_print () that cannot be written ends the
 * program with a message. */
gboolean m24_command_line_parse (M24CommandLine *self, char **arguments, GError **error);
void m24_command_line_clear (M24CommandLine *self);

/* For one that has a worksheet_path, in which "-" is standard output. It needs no display. */
gboolean m24_command_line_write_worksheet (const M24CommandLine *self, GError **error);

/* For one that has result_files. It names each that it cannot read, and then returns FALSE. */
gboolean m24_command_line_print_results (const M24CommandLine *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (M24CommandLine, m24_command_line_clear)
