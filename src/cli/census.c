/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "core/deal/pack.h"
#include "core/grade/difficulty.h"
#include "core/solve/answer-ranking.h"

typedef struct
{
  const M24Arguments *arguments;
  gboolean prints_rows;
  M24Progress progress;
  M24Hand next_hand;
  gboolean output_failed;
} Job;

static void
print_grades (M24Rules rules, const M24Hand *hand, const M24Summary *summary)
{
  const M24Pack *pack = m24_rules_are_standard (rules) ? m24_pack_find (hand, NULL) : NULL;
  char score[G_ASCII_DTOSTR_BUF_SIZE] = "";

  if (summary->n_answers > 0 && m24_ranking_applies (hand->n_cards, rules))
    {
      double terms[M24_N_SCORE_TERMS];

      m24_grade_measure (hand, rules, summary, terms);
      g_ascii_formatd (score, sizeof score, "%.4f", m24_grade_add_up (terms));
    }

  printf ("\t%s\t%s\t%d\t%d\t%d", pack != NULL ? m24_pack_tier_get_id (pack->tier) : "", score,
          summary->needs_fraction, summary->needs_division, summary->goes_over);
}

static M24Tactic
find_first_tactic (const M24Hand *hand, M24Rules rules)
{
  g_autoptr (GArray) answers =
      m24_tactics_apply (hand->n_cards, rules) ? m24_ranking_list_answers (hand, rules) : NULL;

  return answers != NULL && answers->len > 0 ? g_array_index (answers, M24Answer, 0).tactic
                                             : M24_TACTIC_NONE;
}

static void
print_row (const M24Arguments *arguments, const M24Hand *hand, const M24Summary *summary)
{
  g_autofree char *cards = m24_hand_to_string (hand);

  printf ("%s\t%u", cards, summary->n_answers);
  if (arguments->grades)
    print_grades (arguments->rules, hand, summary);
  if (arguments->tactics)
    printf ("\t%s", m24_tactic_get_id (find_first_tactic (hand, arguments->rules)));
  putchar ('\n');
}

static void
visit_hand (const M24Hand *hand, const M24Summary *summary, gpointer data)
{
  Job *job = data;

  if (job->prints_rows)
    print_row (job->arguments, hand, summary);

  m24_hand_next (&job->next_hand, job->arguments->max_card);
  job->progress.n_done++;
  m24_progress_update (&job->progress);
  job->output_failed = ferror (stdout) != 0;
}

static gboolean
has_output_failed (gpointer data)
{
  const Job *job = data;

  return job->output_failed;
}

static M24Exit
run_scope (const M24Arguments *arguments, gboolean prints_rows, M24Census *census)
{
  const M24CensusScope scope = { arguments->n_cards, arguments->max_card, arguments->rules };
  Job job = {
    .arguments = arguments,
    .prints_rows = prints_rows,
    .progress = m24_progress_start (m24_census_count_hands (scope), prints_rows),
    .next_hand = m24_hand_first (scope.n_cards),
  };
  const M24CancelFlag cancel = { has_output_failed, &job };
  g_autoptr (GError) error = NULL;
  g_autofree char *cards = NULL;

  m24_census_run (scope, visit_hand, &job, &cancel, census, &error);
  m24_progress_finish (&job.progress);

  /* Failed output is reported on the way out. */
  if (error == NULL || job.output_failed)
    return M24_EXIT_SUCCESS;

  cards = m24_hand_to_string (&job.next_hand);
  return m24_print_error (M24_EXIT_ERROR, "%s: %s", cards, error->message);
}

M24Exit
m24_cli_hands (const M24Arguments *arguments)
{
  M24Census census;

  printf ("hand\tanswers%s%s\n",
          arguments->grades ? "\tpack\tscore\tneeds_fraction\tneeds_division\tgoes_over" : "",
          arguments->tactics ? "\ttactic" : "");
  return run_scope (arguments, TRUE, &census);
}

static void
print_census (const M24Arguments *arguments, const M24Census *census)
{
  const struct
  {
    const char *key;
    const char *label;
    guint64 count;
  } totals[] = {
    { "hands", _ ("Hands"), census->n_hands },
    { "solvable", _ ("Can make the target"), census->n_solvable },
    { "answers", _ ("Answers"), census->n_answers },
    { "one_answer", _ ("Have one answer"), census->n_one_answer },
    { "needs_fraction", _ ("Need a fraction"), census->n_need_fraction },
    { "needs_division", _ ("Need a division"), census->n_need_division },
    { "goes_over", _ ("Go over the target"), census->n_go_over },
    { "deals", _ ("Deals from a deck of four suits"), census->n_deals },
    { "impossible_deals", _ ("Deals that cannot make the target"), census->n_impossible_deals },
  };
  g_autofree char *ops = m24_rules_write_ops (arguments->rules);

  if (!arguments->json)
    {
      for (guint i = 0; i < G_N_ELEMENTS (totals); i++)
        printf ("%10" G_GUINT64_FORMAT "  %s\n", totals[i].count, totals[i].label);
      return;
    }

  printf ("{\"cards\": %u, \"max_card\": %u, \"target\": %u, \"powers\": %s", arguments->n_cards,
          arguments->max_card, arguments->rules.target, arguments->rules.powers ? "true" : "false");
  if (arguments->rules.missing_ops != 0)
    printf (", \"ops\": \"%s\"", ops);
  if (arguments->rules.whole)
    fputs (", \"whole\": true", stdout);
  if (arguments->rules.spare)
    fputs (", \"spare\": true", stdout);
  for (guint i = 0; i < G_N_ELEMENTS (totals); i++)
    printf (", \"%s\": %" G_GUINT64_FORMAT, totals[i].key, totals[i].count);
  puts ("}");
}

M24Exit
m24_cli_census (const M24Arguments *arguments)
{
  M24Census census;
  const M24Exit status = run_scope (arguments, FALSE, &census);

  if (status == M24_EXIT_SUCCESS)
    print_census (arguments, &census);
  return status;
}
