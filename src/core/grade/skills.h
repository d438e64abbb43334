/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/cancel-flag.h"
#include "core/solve/tactic.h"

#define M24_FIRST_TABLE 2
#define M24_LAST_TABLE 12

/* Something that a hand can call for: a times table, a tactic or an operation. The narrowest come
 * first. */
typedef enum
{
  M24_SKILL_FIRST_TABLE,
  M24_SKILL_FIRST_TACTIC = M24_LAST_TABLE - M24_FIRST_TABLE + 1,
  M24_SKILL_FIRST_OP = M24_SKILL_FIRST_TACTIC + M24_N_TACTICS,
  M24_SKILL_GENERAL = M24_SKILL_FIRST_OP + M24_N_OPS, /* which every hand needs */
  M24_N_SKILLS,
} M24Skill;

#define M24_SKILL_OF_TABLE(table) ((M24Skill) ((table) -M24_FIRST_TABLE))
#define M24_SKILL_OF_TACTIC(tactic) ((M24Skill) (M24_SKILL_FIRST_TACTIC + (tactic)))
#define M24_SKILL_OF_OP(op) ((M24Skill) (M24_SKILL_FIRST_OP + (op)))
#define M24_SKILL_BIT(skill) (1U << (skill))
#define M24_TACTIC_SKILLS                                                                          \
  (M24_SKILL_BIT (M24_SKILL_FIRST_OP) - M24_SKILL_BIT (M24_SKILL_FIRST_TACTIC))

/* These give 0, and M24_TACTIC_NONE, for a skill of another kind. */
guint m24_skill_get_table (M24Skill skill);
M24Tactic m24_skill_get_tactic (M24Skill skill);

/* A bit for each skill that a way uses, but for its tactic, which only its answer has. */
guint m24_skills_of_way (const M24Expr *way);

typedef struct
{
  guint64 hash;
  guint skills;
} M24AnswerSkills;

/* Those of each answer to the hand, the likeliest first. With more than four cards, or spare ones,
 * it has only the first, and can take seconds. @cancel may be NULL. */
GArray *m24_skills_list_answers (const M24Hand *hand, M24Rules rules, const M24CancelFlag *cancel);

/* The skills that the hand needs: none of its @answers does without them. */
guint m24_skills_get_needed (const GArray *answers);

/* The operations and tables that no way does without, for up to four cards that are all used. */
guint m24_skills_of_every_way (const M24Hand *hand, M24Rules rules);

/* Translated, as a heading: "Subtraction", "The 7 times table". */
char *m24_skill_dup_name (M24Skill skill);
