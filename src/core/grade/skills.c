/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/grade/skills.h"

#include <glib/gi18n.h>

#include "core/grade/hint.h"
#include "core/solve/all-ways.h"
#include "core/solve/answer-equality.h"
#include "core/solve/answer-ranking.h"

guint
m24_skill_get_table (M24Skill skill)
{
  return skill < M24_SKILL_FIRST_TACTIC ? skill + M24_FIRST_TABLE : 0;
}

M24Tactic
m24_skill_get_tactic (M24Skill skill)
{
  return (M24Tactic) MIN ((guint) skill - M24_SKILL_FIRST_TACTIC, M24_TACTIC_NONE);
}

static gboolean
has_table (M24Rational factor)
{
  return m24_rational_is_whole (factor) && factor.numerator >= M24_FIRST_TABLE &&
         factor.numerator <= M24_LAST_TABLE;
}

/* 7 × 8 and 56 ÷ 7 are each in two tables. Multiplying or dividing by 1 takes no skill. */
guint
m24_skills_of_way (const M24Expr *way)
{
  M24Rational factor;
  guint skills;

  if (m24_expr_is_card (way))
    return M24_SKILL_BIT (M24_SKILL_GENERAL);

  skills = m24_skills_of_way (way->left) | m24_skills_of_way (way->right);
  factor = way->op == M24_OP_DIVIDE ? way->value : way->left->value;
  if (m24_op_is_product (way->op) && has_table (factor) && has_table (way->right->value))
    skills |= M24_SKILL_BIT (M24_SKILL_OF_TABLE (factor.numerator)) |
              M24_SKILL_BIT (M24_SKILL_OF_TABLE (way->right->value.numerator));
  return m24_expr_is_by_one (way) ? skills : skills | M24_SKILL_BIT (M24_SKILL_OF_OP (way->op));
}

static void
add_answer (GArray *answers, const M24Expr *way, M24Tactic tactic)
{
  M24AnswerSkills answer = { m24_answer_hash (way), m24_skills_of_way (way) };

  if (tactic != M24_TACTIC_NONE)
    answer.skills |= M24_SKILL_BIT (M24_SKILL_OF_TACTIC (tactic));
  g_array_append_val (answers, answer);
}

GArray *
m24_skills_list_answers (const M24Hand *hand, M24Rules rules, const M24CancelFlag *cancel)
{
  GArray *answers = g_array_new (FALSE, FALSE, sizeof (M24AnswerSkills));

  if (m24_ranking_applies (hand->n_cards, rules))
    {
      g_autoptr (GArray) ranked = m24_ranking_list_answers (hand, rules);

      for (guint i = 0; i < ranked->len; i++)
        add_answer (answers, g_array_index (ranked, M24Answer, i).way,
                    rules.missing_ops == 0 ? g_array_index (ranked, M24Answer, i).tactic
                                           : M24_TACTIC_NONE);
    }
  else
    {
      g_autoptr (M24Expr) way = m24_hint_find_way_for_hand (hand, rules, cancel);

      if (way != NULL)
        add_answer (answers, way, M24_TACTIC_NONE);
    }
  return answers;
}

guint
m24_skills_get_needed (const GArray *answers)
{
  guint needed = answers->len > 0 ? G_MAXUINT : M24_SKILL_BIT (M24_SKILL_GENERAL);

  for (guint i = 0; i < answers->len; i++)
    needed &= g_array_index (answers, M24AnswerSkills, i).skills;
  return needed;
}

guint
m24_skills_of_every_way (const M24Hand *hand, M24Rules rules)
{
  g_autoptr (GPtrArray) ways = m24_ways_list_for_hand (hand, rules);
  guint needed = ways->len > 0 ? G_MAXUINT : M24_SKILL_BIT (M24_SKILL_GENERAL);

  for (guint i = 0; i < ways->len; i++)
    needed &= m24_skills_of_way (ways->pdata[i]);
  return needed;
}

char *
m24_skill_dup_name (M24Skill skill)
{
  /* Translators: these are what some pupils need help with. */
  static const char *const names[] = { N_ ("Addition"),       N_ ("Subtraction"),
                                       N_ ("Multiplication"), N_ ("Division"),
                                       N_ ("Powers"),         N_ ("The set as a whole") };

  if (skill >= M24_SKILL_FIRST_OP)
    return g_strdup (_ (names[skill - M24_SKILL_FIRST_OP]));
  if (skill >= M24_SKILL_FIRST_TACTIC)
    /* Translators: %s is a tactic's name. */
    return g_strdup_printf (_ ("The tactic %s"),
                            m24_tactic_get_name (m24_skill_get_tactic (skill)));
  return g_strdup_printf (_ ("The %u times table"), m24_skill_get_table (skill));
}
