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

/* Which options a command takes. */
typedef enum
{
  M24_OPTIONS_RULES = 1 << 0,
  M24_OPTIONS_FACES_TEN = 1 << 1,
  M24_OPTIONS_SCOPE = 1 << 2,
  M24_OPTIONS_ALL = 1 << 3,
  M24_OPTIONS_GRADES = 1 << 4,
  M24_OPTIONS_JSON = 1 << 5,
  M24_OPTIONS_DEAL = 1 << 6,
} M24OptionGroups;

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
  guint n_operands;
  GStrv operands;
} M24Arguments;

typedef struct
{
  const char *name;
  const char *operands; /* as the help shows them, untranslated */
  const char *summary;
  guint min_operands;
  guint max_operands;
  M24OptionGroups option_groups;
  M24Exit (*run) (const M24Arguments *arguments);
} M24CliCommand;

/* Reads the words after the command's name. With --help, prints the help and exits. */
gboolean m24_arguments_parse (M24Arguments *self,
                              const M24CliCommand *command,
                              char **words,
                              GError **error);
void m24_arguments_clear (M24Arguments *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (M24Arguments, m24_arguments_clear)

M24Exit m24_cli_solve (const M24Arguments *arguments);
M24Exit m24_cli_check (const M24Arguments *arguments);
M24Exit m24_cli_hands (const M24Arguments *arguments);
M24Exit m24_cli_census (const M24Arguments *arguments);
M24Exit m24_cli_daily (const M24Arguments *arguments);
M24Exit m24_cli_deal (const M24Arguments *arguments);
