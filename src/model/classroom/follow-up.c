/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/classroom/follow-up.h"

#include <glib/gi18n.h>

#define N_CANDIDATES 30
#define MAX_TRIES 300

M24HandSet *
m24_follow_up_with_hardest (const M24ClassAdvice *advice)
{
  const M24HandSet *set = advice->results->set;
  g_autoptr (GArray) deals = g_array_new (FALSE, FALSE, sizeof (M24Deal));
  g_autoptr (M24HandSet) hardest = NULL;
  /* Translators: the title of a set. %s is that of the set which its hands come from. */
  g_autofree char *title = g_strdup_printf (_ ("Most missed: %s"), set->title);

  for (guint i = 0; i < advice->hardest->len; i++)
    g_array_append_vals (deals, m24_hand_set_get (set, g_array_index (advice->hardest, guint, i)),
                         1);
  hardest = m24_hand_set_new (title, NULL, deals);
  return m24_hand_set_ref (g_str_equal (hardest->id, set->id) ? advice->results->set : hardest);
}

/* At an easy level if that has enough hands, and with none twice. */
static M24HandSet *
deal_from_deck (M24DealRequest request, const char *title, const M24CancelFlag *cancel)
{
  g_autoptr (M24HandSet) easy = NULL;
  g_autoptr (M24HandSet) mixed = NULL;

  request.level = M24_LEVEL_EASY;
  easy = m24_hand_set_deal (&request, title, cancel);
  if (easy == NULL || m24_hand_set_count_different (easy) == request.count)
    return g_steal_pointer (&easy);

  request.level = M24_LEVEL_MIXED;
  mixed = m24_hand_set_deal (&request, title, cancel);
  request.count = mixed != NULL ? m24_hand_set_count_different (mixed) : 1;
  return m24_hand_set_deal (&request, title, cancel);
}

static gboolean
has_deal (const GArray *deals, const M24Deal *deal)
{
  for (guint i = 0; i < deals->len; i++)
    if (m24_hand_equal (&g_array_index (deals, M24Deal, i).hand, &deal->hand) &&
        m24_rules_equal (g_array_index (deals, M24Deal, i).rules, deal->rules))
      return TRUE;
  return FALSE;
}

static void
add_if_needing (GArray *deals, const M24Deal *deal, M24Skill skill, const M24CancelFlag *cancel)
{
  g_autoptr (GArray) answers = NULL;

  if (has_deal (deals, deal))
    return;

  answers = m24_skills_list_answers (&deal->hand, deal->rules, cancel);
  if (m24_skills_get_needed (answers) & M24_SKILL_BIT (skill))
    g_array_append_vals (deals, deal, 1);
}

/* New hands with the cards, targets and rules of @set, or if there are too few, its own as well. */
static GArray *
find_more_like (const M24HandSet *set,
                M24DealRequest request,
                M24Skill skill,
                const M24CancelFlag *cancel)
{
  g_autoptr (M24HandGenerator) generator = NULL;
  GArray *deals = g_array_new (FALSE, FALSE, sizeof (M24Deal));
  M24GeneratorState state = { 0 };
  M24Deal deal;

  request.level = M24_LEVEL_MIXED;
  generator = m24_deck_spec_is_valid (&request.spec) ? m24_hand_generator_new (&request) : NULL;
  for (guint i = 0; generator != NULL && i < MAX_TRIES && deals->len < N_CANDIDATES &&
                    !m24_cancel_flag_is_set (cancel);
       i++)
    if (m24_hand_generator_try (generator, &state, &deal) && !has_deal (set->deals, &deal))
      add_if_needing (deals, &deal, skill, cancel);

  for (guint i = 0; i < set->deals->len && deals->len < request.count; i++)
    add_if_needing (deals, m24_hand_set_get (set, i), skill, cancel);

  g_array_sort (deals, m24_deal_compare);
  return g_array_set_size (deals, MIN (deals->len, request.count));
}

M24HandSet *
m24_follow_up_with_skill (const M24HandSet *set, M24Skill skill, const M24CancelFlag *cancel)
{
  g_autofree char *name =
      skill == M24_SKILL_GENERAL ? g_strdup (set->title) : m24_skill_dup_name (skill);
  /* Translators: the title of a set. %s is such as “Subtraction”, or another set's title. */
  g_autofree char *title = g_strdup_printf (_ ("More practice: %s"), name);
  g_autoptr (GArray) deals = NULL;
  M24DealRequest request = set->request;

  /* A deck's own choice gives the set a code. */
  if (m24_skill_get_table (skill) != 0)
    {
      request = m24_deal_request_new (m24_deck_spec_find ("times-tables"));
      request.tables = 1U << m24_skill_get_table (skill);
    }
  else if (m24_skill_get_tactic (skill) != M24_TACTIC_NONE)
    {
      request = m24_deal_request_new (
          m24_deck_spec_find (set->request.spec.highest_card > 9 ? "full-deck" : "classic"));
      request.tactic = m24_skill_get_tactic (skill);
    }

  request.seed = g_str_hash (set->id) % M24_SHORT_SEEDS;
  request.count = M24_USUAL_SET_SIZE;
  request.is_sorted = TRUE;
  if (skill < M24_SKILL_FIRST_OP || (skill == M24_SKILL_GENERAL && request.spec.id != NULL))
    return deal_from_deck (request, title, cancel);

  deals = find_more_like (set, request, skill, cancel);
  return deals->len > 0 ? m24_hand_set_new (title, NULL, deals) : NULL;
}
