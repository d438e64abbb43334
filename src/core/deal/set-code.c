/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A code is the request as one number, times 29, in base 26. A wrong character changes that by
 * d × 26^i, and a swap by d × (26^i − 26^j), with d under 26. Neither is a multiple of 29, since it
 * is prime and the first 28 powers of 26 leave different remainders. A lost or doubled character
 * changes the length. */

#include "core/deal/set-code.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/parse/command-options.h"
#include "core/parse/hand-list.h"

/* Without 0 O 1 I L, or B G S U Z, which are taken for 8 6 5 V 2. */
static const char alphabet[] = "ACDEFHJKMNPQRTVWXY23456789";

#define BASE (sizeof alphabet - 1)
#define CHECK 29
#define SHORT_LENGTH 10
#define LONG_LENGTH 14

/* A kind is a choice of times tables, or past those a deck and its tactic or large numbers. */
#define N_TABLE_KINDS 2048
#define N_DECK_OPTIONS 16
#define N_KINDS (N_TABLE_KINDS + 32 * N_DECK_OPTIONS)

static guint
get_kind (const M24DealRequest *request)
{
  const guint deck = (guint) (m24_deck_spec_find (request->spec.id) - m24_deck_specs);
  const guint option = request->n_large != M24_ANY_LARGE    ? request->n_large + 1
                       : request->tactic != M24_TACTIC_NONE ? request->tactic + 1
                                                            : 0;

  return request->spec.flags & M24_DECK_TIMES_TABLES
             ? request->tables >> M24_FIRST_TABLE
             : N_TABLE_KINDS + deck * N_DECK_OPTIONS + option;
}

char *
m24_set_code_write (const M24DealRequest *request)
{
  const guint length = request->seed < M24_SHORT_SEEDS ? SHORT_LENGTH : LONG_LENGTH;
  guint64 number = request->seed;
  char code[LONG_LENGTH + 1] = "";

  if (request->spec.id == NULL || request->count == 0 || request->count > M24_MAX_SET_SIZE)
    return NULL;

  number = number * M24_MAX_SET_SIZE + request->count - 1;
  number = number * N_KINDS + get_kind (request);
  number = number * (M24_LEVEL_MIXED + 1) + request->level;
  number = (number * 2 + (request->is_sorted ? 1 : 0)) * CHECK;

  for (guint i = 0; i < length; i++, number /= BASE)
    code[i] = alphabet[number % BASE];
  return g_strreverse (g_strdup (code));
}

static guint
take (guint64 *number, guint n_values)
{
  const guint value = (guint) (*number % n_values);

  *number /= n_values;
  return value;
}

static M24DealRequest
unpack (guint64 number)
{
  const gboolean is_sorted = take (&number, 2) != 0;
  const M24DeckLevel level = take (&number, M24_LEVEL_MIXED + 1);
  const guint kind = take (&number, N_KINDS);
  const guint option = kind < N_TABLE_KINDS ? 0 : kind % N_DECK_OPTIONS;
  M24DealRequest request = m24_deal_request_new (
      kind < N_TABLE_KINDS
          ? m24_deck_spec_find ("times-tables")
          : &m24_deck_specs[(kind - N_TABLE_KINDS) / N_DECK_OPTIONS % M24_N_DECKS]);

  request.is_sorted = is_sorted;
  request.level = level;
  request.tables = kind < N_TABLE_KINDS ? kind << M24_FIRST_TABLE : 0;
  if (option > 0)
    *(request.spec.flags & M24_DECK_SIX_NUMBERS ? &request.n_large : &request.tactic) = option - 1;
  request.count = take (&number, M24_MAX_SET_SIZE) + 1;
  request.seed = (guint32) number;
  return request;
}

gboolean
m24_set_code_read (const char *code, M24DealRequest *request, GError **error)
{
  g_autofree char *upper = g_ascii_strup (code, -1);
  g_autofree char *again = NULL;
  guint64 number = 0;

  for (const char *next = upper; *next != '\0' && strchr (alphabet, *next) != NULL; next++)
    number = number * BASE + (guint) (strchr (alphabet, *next) - alphabet);

  /* Writing it again checks all the rest. */
  *request = unpack (number / CHECK);
  again = m24_deal_request_check (request, NULL) ? m24_set_code_write (request) : NULL;
  if (g_strcmp0 (again, upper) == 0)
    return TRUE;

  return m24_option_fail (error, _ ("“%s” is not a set’s code. Check each letter and digit."),
                          code);
}
