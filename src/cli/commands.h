/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/deal-request.h"
#include "core/solve/census.h"

#define M24_CLI_NAME "make24-cli"

typedef enum
{
  M24_EXIT_SUCCESS,
  M24_EXIT_NO, /* no answer, or a wrong sum */
  M24_EXIT_ERROR,
} M24Exit;

typedef struct
{
  M24Rules rules;
  gboolean has_rules; /* an option for them was given */
  M24DealOptions deal;
  guint n_cards;
  guint max_card;
  gboolean faces_ten;
  gboolean all;
  gboolean explain;
  gboolean grades;
  gboolean tactics;
  gboolean json;
  GStrv operands;
} M24Arguments;

M24Exit m24_cli_solve (const M24Arguments *arguments);
M24Exit m24_cli_check (const M24Arguments *arguments);
M24Exit m24_cli_hands (const M24Arguments *arguments);
M24Exit m24_cli_census (const M24Arguments *arguments);
M24Exit m24_cli_daily (const M24Arguments *arguments);
M24Exit m24_cli_deal (const M24Arguments *arguments);

/* Prints one line on standard error, whatever the arguments hold, and returns @status. */
M24Exit m24_print_error (M24Exit status, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* "[3, 3, 8, 8]" */
void m24_print_json_hand (const M24Hand *hand);

/* Keeps the user of a long job informed: flushes its rows, and shows a line on a terminal. */
typedef struct
{
  guint64 n_done;
  guint64 n_hands; /* 0 when solving one hand */
  gint64 next_report;
  gboolean is_wanted;
  gboolean is_showing;
} M24Progress;

/* Rows that scroll by on a terminal show progress well enough, so say if there are any. */
M24Progress m24_progress_start (guint64 n_hands, gboolean prints_rows);
void m24_progress_update (M24Progress *self);
void m24_progress_finish (M24Progress *self);
