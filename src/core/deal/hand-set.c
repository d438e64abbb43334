/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/hand-set.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/deal/catalog.h"
#include "core/deal/set-code.h"
#include "core/grade/solving-effort.h"
#include "core/parse/command-options.h"
#include "core/parse/typed-name.h"

#define ID_LENGTH 16

/* Not translated, so that a list reads the same in every language. */
static void
append_rules (GString *text, M24Rules rules)
{
  g_autofree char *symbols = m24_rules_list_symbols (rules);

  g_string_append_printf (text, "Rules: %s%s%s\n", symbols, rules.whole ? " whole" : "",
                          rules.spare ? " spare" : "");
}

static void
append_hand (GString *text, const M24Hand *hand, M24Rules rules)
{
  g_autofree char *cards = m24_hand_to_list (hand);

  g_string_append_printf (text, "%s → %u", cards, rules.target);
}

static char *
compute_id (const GArray *deals)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  for (const M24Deal *deal = (M24Deal *) deals->data; deal < (M24Deal *) deals->data + deals->len;
       deal++)
    {
      g_autofree char *cards = m24_hand_to_string (&deal->hand);
      g_autofree char *ops = m24_rules_write_ops (deal->rules);
      g_autofree char *line =
          g_strdup_printf ("%s;%u;%s;%d%d\n", cards, deal->rules.target, ops,
                           deal->rules.whole != FALSE, deal->rules.spare != FALSE);

      g_checksum_update (checksum, (const guchar *) line, -1);
    }
  return g_strndup (g_checksum_get_string (checksum), ID_LENGTH);
}

static M24DealRequest
describe_list (const GArray *deals)
{
  M24DeckSpec spec = { .least_target = M24_MAX_TARGET,
                       .rules = g_array_index (deals, M24Deal, 0).rules };

  for (const M24Deal *deal = (M24Deal *) deals->data; deal < (M24Deal *) deals->data + deals->len;
       deal++)
    {
      spec.n_cards = MAX (spec.n_cards, deal->hand.n_cards);
      spec.least_target = MIN (spec.least_target, deal->rules.target);
      spec.most_target = MAX (spec.most_target, deal->rules.target);
      m24_deck_spec_add_cards (&spec, &deal->hand);
    }
  return m24_deal_request_new (&spec);
}

/* It leaves the level out, which would rank the pupils who are given it. */
static char *
name_request (const M24DealRequest *request)
{
  g_autofree char *tables = m24_deal_request_list_tables (request);
  const char *choice =
      request->tactic != M24_TACTIC_NONE ? m24_tactic_get_name (request->tactic) : tables;

  if (request->spec.name == NULL)
    /* Translators: the title of a set of hands that has been given none. */
    return g_strdup (_ ("My Hands"));

  /* Translators: a deck, and then its times tables or its tactic. */
  return *choice != '\0'
             ? g_strdup_printf (C_ ("title of a set", "%s: %s"), _ (request->spec.name), choice)
             : g_strdup (_ (request->spec.name));
}

M24HandSet *
m24_hand_set_new (const char *title, const M24DealRequest *request, GArray *deals)
{
  g_autofree char *clean = m24_name_clean (title != NULL ? title : "", M24_MAX_SET_TITLE);
  g_autofree char *usual = NULL;
  M24HandSet *self;

  g_return_val_if_fail (deals->len > 0 && deals->len <= M24_MAX_SET_SIZE, NULL);

  self = g_atomic_rc_box_new0 (M24HandSet);
  self->deals = g_array_ref (deals);
  self->is_dealt = request != NULL;
  self->request = request != NULL ? *request : describe_list (deals);
  usual = name_request (&self->request);
  self->is_named = *clean != '\0' && !g_str_equal (clean, usual);
  self->title = g_strdup (self->is_named ? clean : usual);
  self->id = compute_id (deals);
  self->code = m24_set_code_write (&self->request);
  for (guint i = 0; i < deals->len; i++)
    self->n_impossible += m24_hand_set_get (self, i)->effort == M24_IMPOSSIBLE;
  return self;
}

M24HandSet *
m24_hand_set_new_renamed (const M24HandSet *other, const char *title)
{
  return m24_hand_set_new (title, other->is_dealt ? &other->request : NULL, other->deals);
}

M24HandSet *
m24_hand_set_ref (M24HandSet *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_set (gpointer data)
{
  M24HandSet *self = data;

  g_array_unref (self->deals);
  g_free (self->title);
  g_free (self->id);
  g_free (self->code);
}

void
m24_hand_set_unref (M24HandSet *self)
{
  g_atomic_rc_box_release_full (self, clear_set);
}

guint
m24_hand_set_count_different (const M24HandSet *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->deals->len; i++)
    {
      GString *text = g_string_new (NULL);

      append_hand (text, &m24_hand_set_get (self, i)->hand, m24_hand_set_get (self, i)->rules);
      g_hash_table_add (seen, g_string_free (text, FALSE));
    }
  return g_hash_table_size (seen);
}

M24HandSet *
m24_hand_set_deal (const M24DealRequest *request, const char *title, const M24CancelFlag *cancel)
{
  g_autoptr (M24HandGenerator) generator = m24_hand_generator_new (request);
  g_autoptr (GArray) deals = g_array_new (FALSE, FALSE, sizeof (M24Deal));
  M24GeneratorState state = { 0 };
  M24Deal deal;

  while (deals->len < request->count && !m24_cancel_flag_is_set (cancel))
    if (m24_hand_generator_try (generator, &state, &deal))
      g_array_append_val (deals, deal);

  if (request->is_sorted)
    g_array_sort (deals, m24_deal_compare);
  return deals->len == request->count ? m24_hand_set_new (title, request, deals) : NULL;
}

static int
measure (const M24ListedHand *listed, gboolean by_rank, const M24CancelFlag *cancel)
{
  const M24CatalogEntry *entry = by_rank ? m24_catalog_find (&listed->hand) : NULL;
  g_autoptr (M24Search) search = NULL;
  int effort = M24_IMPOSSIBLE;

  if (by_rank)
    return entry != NULL ? entry->rank : M24_IMPOSSIBLE;

  search = m24_effort_new_search (listed->rules, cancel);
  return m24_effort_measure (search, &listed->hand, listed->rules.target, &effort) ? effort
                                                                                   : M24_IMPOSSIBLE;
}

/* The packs' ranks are the finer measure, but they cannot be compared with other hands' efforts. */
static gboolean
are_all_ranked (const GArray *hands)
{
  for (guint i = 0; i < hands->len; i++)
    {
      const M24ListedHand *listed = &g_array_index (hands, M24ListedHand, i);

      if (!m24_rules_are_standard (listed->rules) || listed->hand.n_cards != M24_CLASSIC_CARDS ||
          !m24_hand_is_up_to (&listed->hand, M24_HIGHEST_RANK))
        return FALSE;
    }
  return TRUE;
}

static M24HandSet *
solve_list (const M24HandList *list, M24SetFlags flags, const M24CancelFlag *cancel)
{
  g_autoptr (GArray) deals = g_array_new (FALSE, FALSE, sizeof (M24Deal));
  const gboolean by_rank = are_all_ranked (list->hands);

  for (guint i = 0; i < list->hands->len && !m24_cancel_flag_is_set (cancel); i++)
    {
      const M24ListedHand *listed = &g_array_index (list->hands, M24ListedHand, i);
      const M24Deal deal = { listed->hand, listed->rules, measure (listed, by_rank, cancel) };

      if (deal.effort != M24_IMPOSSIBLE || !(flags & M24_SET_ONLY_POSSIBLE))
        g_array_append_val (deals, deal);
    }

  if (flags & M24_SET_SORTED)
    g_array_sort (deals, m24_deal_compare);
  return deals->len > 0 && !m24_cancel_flag_is_set (cancel)
             ? m24_hand_set_new (list->title, NULL, deals)
             : NULL;
}

/* The hands count, not the code: someone may have edited them. */
static gboolean
has_listed_hands (const M24HandSet *self, const GArray *hands)
{
  for (guint i = 0; i < hands->len; i++)
    {
      const M24ListedHand *listed = &g_array_index (hands, M24ListedHand, i);

      if (!m24_hand_equal (&listed->hand, &m24_hand_set_get (self, i)->hand) ||
          !m24_rules_equal (listed->rules, m24_hand_set_get (self, i)->rules))
        return FALSE;
    }
  return TRUE;
}

M24HandSet *
m24_hand_set_from_list (const M24HandList *list,
                        M24SetFlags flags,
                        const M24CancelFlag *cancel,
                        GError **error)
{
  const guint n_listed = list->hands->len;
  g_autoptr (M24HandSet) dealt = NULL;
  M24DealRequest request;

  if (list->code != NULL &&
      m24_set_code_read (list->code, &request, n_listed == 0 ? error : NULL) &&
      (n_listed == 0 || n_listed == request.count))
    dealt = m24_hand_set_deal (&request, list->title, cancel);

  if (dealt == NULL || !has_listed_hands (dealt, list->hands))
    return solve_list (list, flags, cancel);

  if (request.is_sorted || !(flags & M24_SET_SORTED))
    return g_steal_pointer (&dealt);

  request.is_sorted = TRUE;
  g_array_sort (dealt->deals, m24_deal_compare);
  return m24_hand_set_new (list->title, &request, dealt->deals);
}

/* A word of letters and digits is a code, unless a file has that name. */
static gboolean
is_code (const char *argument)
{
  const char *end = argument;

  while (g_ascii_isalnum (*end))
    end++;
  return *end == '\0' && end - argument > 8 && !g_file_test (argument, G_FILE_TEST_EXISTS);
}

static M24HandSet *
read_set_option (const M24DealOptions *options, M24Rules rules, GError **error)
{
  g_autoptr (M24HandList) list = NULL;
  g_autofree char *text = NULL;
  M24DealRequest request;

  if (is_code (options->set))
    {
      if (!m24_set_code_read (options->set, &request, error))
        return NULL;
      request.is_sorted |= options->sort;
      return m24_hand_set_deal (&request, NULL, NULL);
    }

  text = m24_list_file_read (options->set, error);
  list = text != NULL ? m24_hand_list_read (text, M24_LIST_CHOICES (rules), error) : NULL;
  if (list != NULL && m24_hand_list_check (list, error))
    {
      m24_hand_list_name_after_file (list, options->set);
      return m24_hand_set_from_list (list, options->sort ? M24_SET_SORTED : M24_SET_AS_LISTED, NULL,
                                     error);
    }

  g_prefix_error (error, "%s: ", options->set);
  return NULL;
}

M24HandSet *
m24_hand_set_from_options (
    const M24DealOptions *options, M24Rules rules, guint count, guint32 seed, GError **error)
{
  M24DealRequest request = { .seed = seed };

  if (options->set != NULL && m24_deal_options_are_given (options))
    {
      m24_option_fail (
          error, _ ("--set has its own hands, so it does not go with --deck or its options."));
      return NULL;
    }

  if (options->set != NULL)
    return read_set_option (options, rules, error);

  if (!m24_option_read_number ("--count", options->count, 1, M24_MAX_SET_SIZE, &count, error) ||
      !m24_deal_request_read (&request, options, error))
    return NULL;

  request.count = count;
  return m24_hand_set_deal (&request, NULL, NULL);
}

char *
m24_hand_set_dup_task (const M24HandSet *self, M24Rules rules)
{
  g_autofree char *symbols = m24_rules_list_symbols (rules);
  GString *text = g_string_new (NULL);

  if (rules.spare)
    /* Translators: for a pupil. %s is signs, such as “+ −”. */
    g_string_printf (text, _ ("Make the target with %s. Use any of the cards, each only once."),
                     symbols);
  else
    /* Translators: for a pupil. %s is signs, such as “+ −”. */
    g_string_printf (text, _ ("Make the target with %s. Use every card once."), symbols);

  if (rules.whole && m24_rules_allow (rules, M24_OP_DIVIDE))
    g_string_append_printf (text, " %s", _ ("No fractions, and nothing below zero."));
  if (rules.powers)
    g_string_append_printf (text, " %s", _ ("^ means “to the power of”."));
  if (rules.powers && self != NULL && (self->request.spec.flags & M24_DECK_TEACHES))
    g_string_append_printf (text, " %s", _ ("Each hand has an answer with a power."));
  if (self != NULL && self->n_impossible > 0)
    g_string_append_printf (text, " %s", _ ("Some hands have no answer."));
  return g_string_free (text, FALSE);
}

char *
m24_hand_set_to_text (const M24HandSet *self)
{
  GString *text = g_string_new (M24_LIST_TITLE_PREFIX);

  g_string_append_printf (text, "%s\n", self->title);
  if (self->code != NULL)
    {
      /* Translators: %s is the letters and digits that name a set of hands. Keep the colon. */
      g_string_append_printf (text, _ ("Code: %s"), self->code);
      g_string_append_c (text, '\n');
    }

  for (guint i = 0; i < self->deals->len; i++)
    {
      const M24Deal *deal = m24_hand_set_get (self, i);

      if (i == 0 || !m24_rules_equal_but_for_target (deal->rules, deal[-1].rules))
        {
          g_autofree char *task = m24_hand_set_dup_task (self, deal->rules);

          g_string_append_printf (text, "\n%s\n", task);
          append_rules (text, deal->rules);
          g_string_append_c (text, '\n');
        }
      g_string_append_printf (text, "%u) ", i + 1);
      append_hand (text, &deal->hand, deal->rules);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

char *
m24_hand_to_text (const M24Hand *hand, M24Rules rules)
{
  g_autofree char *task = m24_hand_set_dup_task (NULL, rules);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s\n", task);
  append_rules (text, rules);
  append_hand (text, hand, rules);
  return g_string_free (text, FALSE);
}
