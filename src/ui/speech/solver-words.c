/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/solver-words.h"

#include <glib/gi18n.h>

#include "ui/speech/math-words.h"

char *
m24_words_for_verdict (const M24Verdict *verdict)
{
  switch (verdict->kind)
    {
    case M24_VERDICT_UNREADABLE:
      return g_strdup (_ ("Not a hand yet"));
    case M24_VERDICT_PENDING:
      return g_strdup (_ ("Working it out…"));
    case M24_VERDICT_POSSIBLE:
    case M24_VERDICT_TOO_MANY:
      /* Translators: %u is the target, usually 24. */
      return g_strdup_printf (_ ("Yes, %u can be made"), verdict->rules.target);
    case M24_VERDICT_IMPOSSIBLE:
      /* Translators: %u is the target, usually 24. */
      return g_strdup_printf (_ ("No, %u cannot be made"), verdict->rules.target);
    case M24_VERDICT_NO_CARDS:
    default:
      return g_strdup (_ ("Which cards?"));
    }
}

static char *
describe_possible (const M24Verdict *verdict)
{
  const guint n = verdict->n_answers;
  const M24Pack *pack = verdict->pack;
  g_autofree char *count =
      g_strdup_printf (ngettext ("There is %u answer.", "There are %u answers.", n), n);
  g_autofree char *pack_name = NULL;

  if (pack != NULL && verdict->rules.missing_ops == 0 && !verdict->rules.whole &&
      !verdict->rules.spare)
    /* Translators: a pack's level and set, such as “Gentle” and “Full deck”. */
    pack_name = g_strdup_printf (_ ("Pack: %s, %s."), m24_pack_tier_get_name (pack->tier),
                                 m24_pack_range_get_name (pack->range));
  return g_strjoin (" ", count, pack_name, NULL);
}

static char *
describe_impossible (const M24Verdict *verdict)
{
  g_autofree char *value = verdict->has_nearest ? m24_rational_to_string (verdict->nearest) : NULL;
  /* Translators: %s is a whole number or a fraction. */
  char *nearest = value != NULL ? g_strdup_printf (_ ("The nearest value is %s."), value) : NULL;
  const char *powers = NULL;

  if (verdict->powers == M24_POWERS_HELP)
    powers = _ ("Powers would do it.");
  else if (verdict->powers == M24_POWERS_DO_NOT_HELP)
    powers = _ ("Powers would not help.");
  return m24_words_join_take (nearest, g_strdup (powers));
}

char *
m24_words_for_verdict_detail (const M24Verdict *verdict)
{
  switch (verdict->kind)
    {
    case M24_VERDICT_UNREADABLE:
      return g_strdup (verdict->complaint);
    case M24_VERDICT_PENDING:
      return g_strdup ("");
    case M24_VERDICT_POSSIBLE:
      return describe_possible (verdict);
    case M24_VERDICT_TOO_MANY:
      return g_strdup (_ ("There are too many answers to list."));
    case M24_VERDICT_IMPOSSIBLE:
      return describe_impossible (verdict);
    case M24_VERDICT_NO_CARDS:
    default:
      return g_strdup (_ ("Type or tap two to six, or deal at random."));
    }
}

char *
m24_words_for_way_list (M24WayList *list)
{
  const guint n = g_list_model_get_n_items (G_LIST_MODEL (list));

  if (m24_way_list_get_listing (list) == M24_LISTING_NEAREST)
    return g_strdup (_ ("The nearest value"));
  if (m24_way_list_get_listing (list) == M24_LISTING_WAYS)
    return g_strdup_printf (ngettext ("%u way", "%u ways", n), n);
  return g_strdup_printf (ngettext ("%u answer", "%u answers", n), n);
}

char *
m24_words_for_listed_way (M24Way *way)
{
  const guint number = m24_way_get_position (way) + 1;
  GString *name = g_string_new (NULL);

  if (m24_way_get_listing (way) == M24_LISTING_WAYS)
    /* Translators: spoken, before the steps of a sum. */
    g_string_printf (name, _ ("Way %u."), number);
  else if (m24_way_get_listing (way) == M24_LISTING_ANSWERS)
    /* Translators: spoken, before the steps of a sum. */
    g_string_printf (name, m24_way_is_found (way) ? _ ("Answer %u, found.") : _ ("Answer %u."),
                     number);

  if (m24_way_get_tactic (way) != M24_TACTIC_NONE)
    m24_words_append (name, m24_tactic_get_name (m24_way_get_tactic (way)));
  m24_words_append_take (name, m24_expr_is_card (m24_way_get_sum (way))
                                   ? m24_words_for_number (m24_way_get_sum (way)->value)
                                   : m24_words_for_way (m24_way_get_sum (way)));
  return g_string_free (name, FALSE);
}

static double
percent (guint64 part, guint64 whole)
{
  return 100.0 * (double) part / (double) whole;
}

char *
m24_words_for_census (const M24Census *census)
{
  /* Translators: the share of all hands that can make 24, such as “74.8% can be made”. */
  return g_strdup_printf (_ ("%.1f%% can be made"), percent (census->n_solvable, census->n_hands));
}

char *
m24_words_for_census_detail (const M24Census *census)
{
  const guint n_hands = (guint) census->n_hands;
  g_autofree char *hands =
      /* Translators: the hands that can be made, then all the hands. */
      g_strdup_printf (ngettext ("That is %u of %u different hand.",
                                 "That is %u of the %u different hands.", n_hands),
                       (guint) census->n_solvable, n_hands);
  g_autofree char *deals =
      g_strdup_printf (_ ("From a shuffled deck, %.1f%% of deals have no answer."),
                       percent (census->n_impossible_deals, census->n_deals));

  return g_strjoin (" ", hands, deals, NULL);
}

char *
m24_words_for_census_list (M24CensusList list, guint n)
{
  if (list == M24_CENSUS_IMPOSSIBLE)
    return g_strdup_printf (ngettext ("%u hand cannot be done.", "%u hands cannot be done.", n), n);
  if (list == M24_CENSUS_ONE_ANSWER)
    return g_strdup_printf (
        ngettext ("%u hand has only one answer.", "%u hands have only one answer.", n), n);
  return g_strdup_printf (
      ngettext ("The %u hand with the most answers.", "The %u hands with the most answers.", n), n);
}
