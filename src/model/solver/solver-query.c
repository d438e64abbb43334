/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/solver-query.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/parse/typed-input.h"
#include "core/solve/solver.h"
#include "model/base/background.h"
#include "model/base/derived-properties.h"

struct _M24SolverQuery
{
  GObject parent_instance;

  M24Record *record;
  M24Verdict verdict;
  gboolean faces_ten;
  GCancellable *cancellable; /* of the job under way */

  M24WayList *answers; /* or the way to the nearest value */
  M24WayList *ways;
  gboolean is_uncovered;
  gboolean wants_ways;
};

/* All that a thread touches. */
typedef struct _Job Job;

struct _Job
{
  M24Hand hand;
  M24Rules rules;
  void (*work) (Job *job, const M24CancelFlag *cancel);
  void (*finish) (M24SolverQuery *self, const Job *job);

  GPtrArray *found; /* NULL if there is too much to list */
  M24PowersHelp powers;
};

enum
{
  PROP_VERDICT = 1,
  PROP_EVERY_WAY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static M24Verdict *
m24_verdict_copy (const M24Verdict *self)
{
  M24Verdict *copy = g_memdup2 (self, sizeof *self);

  copy->complaint = g_strdup (self->complaint);
  return copy;
}

static void
m24_verdict_free (M24Verdict *self)
{
  g_free (self->complaint);
  g_free (self);
}

G_DEFINE_BOXED_TYPE (M24Verdict, m24_verdict, m24_verdict_copy, m24_verdict_free)

G_DEFINE_FINAL_TYPE (M24SolverQuery, m24_solver_query, G_TYPE_OBJECT)

/* Ends a change that began with g_object_freeze_notify(), so that nobody sees half of it. */
static void
end_change (M24SolverQuery *self)
{
  m24_derived_notify (self);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->found, g_ptr_array_unref);
  g_free (job);
}

static void
on_job_done (gpointer self, gpointer job)
{
  g_object_freeze_notify (self);
  ((Job *) job)->finish (self, job);
  end_change (self);
}

static void
start_job (M24SolverQuery *self, Job plan, gboolean is_quick)
{
  Job *job = g_memdup2 (&plan, sizeof plan);

  job->hand = self->verdict.hand;
  job->rules = self->verdict.rules;
  if (is_quick)
    {
      job->work (job, NULL);
      job->finish (self, job);
      job_free (job);
      return;
    }

  m24_background_run (&self->cancellable, (M24WorkFunc) job->work, job, job_free, on_job_done,
                      self);
}

/* Such a hand is solved well within a frame, and a thread would only make the verdict flicker. */
static gboolean
is_quick_to_solve (const M24Verdict *verdict)
{
  return verdict->hand.n_cards <= M24_CLASSIC_CARDS && !verdict->rules.powers;
}

static M24PowersHelp
try_powers (const Job *job, const M24CancelFlag *cancel)
{
  g_autoptr (M24Solver) solver = NULL;
  M24Rules rules = job->rules;
  M24Summary summary;

  rules.powers = TRUE;
  solver = m24_solver_new (rules, cancel);

  /* The only failure that anyone waits for is that of too many answers. */
  return !m24_solver_summarize (solver, &job->hand, &summary, NULL) || summary.n_answers > 0
             ? M24_POWERS_HELP
             : M24_POWERS_DO_NOT_HELP;
}

static void
find_nearest (Job *job, const M24CancelFlag *cancel)
{
  M24Expr *nearest = m24_solver_find_nearest (&job->hand, job->rules, cancel, NULL);

  if (nearest != NULL)
    {
      job->found = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
      g_ptr_array_add (job->found, nearest);
    }
  if (!job->rules.powers)
    job->powers = try_powers (job, cancel);
}

static void
take_nearest (M24SolverQuery *self, const Job *job)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VERDICT]);
  self->verdict.powers = job->powers;
  if (job->found == NULL)
    return;

  self->answers = m24_way_list_new (job->found, M24_LISTING_NEAREST);
  self->verdict.has_nearest = TRUE;
  self->verdict.nearest = ((const M24Expr *) g_ptr_array_index (job->found, 0))->value;
}

static void
find_answers (Job *job, const M24CancelFlag *cancel)
{
  job->found = m24_solver_find_answers (&job->hand, job->rules, cancel, NULL);
}

static void
take_answers (M24SolverQuery *self, const Job *job)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VERDICT]);
  if (job->found == NULL)
    self->verdict.kind = M24_VERDICT_TOO_MANY;
  else if (job->found->len == 0)
    {
      self->verdict.kind = M24_VERDICT_IMPOSSIBLE;
      start_job (self, (Job){ .work = find_nearest, .finish = take_nearest },
                 is_quick_to_solve (&self->verdict));
    }
  else
    {
      self->verdict.kind = M24_VERDICT_POSSIBLE;
      self->verdict.n_answers = job->found->len;
      self->answers = m24_way_list_new (job->found, M24_LISTING_ANSWERS);
    }
}

static void
find_ways (Job *job, const M24CancelFlag *cancel)
{
  job->found = m24_solver_find_ways (&job->hand, job->rules, cancel, NULL);
}

static void
take_ways (M24SolverQuery *self, const Job *job)
{
  if (job->found != NULL)
    self->ways = m24_way_list_new (job->found, M24_LISTING_WAYS);
}

static void
forget_question (M24SolverQuery *self)
{
  m24_background_cancel (&self->cancellable);
  g_clear_object (&self->answers);
  g_clear_object (&self->ways);
  g_clear_pointer (&self->verdict.complaint, g_free);
}

static gboolean
has_answers (M24SolverQuery *self)
{
  return self->verdict.kind == M24_VERDICT_POSSIBLE;
}

static void
m24_solver_query_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VERDICT)
    g_value_set_boxed (value, &M24_SOLVER_QUERY (object)->verdict);
  else if (id == PROP_EVERY_WAY)
    g_value_set_boolean (value, M24_SOLVER_QUERY (object)->wants_ways);
  else
    m24_derived_get_property (object, id, value, pspec);
}

static void
m24_solver_query_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_EVERY_WAY)
    m24_solver_query_set_every_way (M24_SOLVER_QUERY (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
m24_solver_query_dispose (GObject *object)
{
  forget_question (M24_SOLVER_QUERY (object));
  g_clear_object (&M24_SOLVER_QUERY (object)->record);

  G_OBJECT_CLASS (m24_solver_query_parent_class)->dispose (object);
}

static void
m24_solver_query_class_init (M24SolverQueryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = m24_solver_query_dispose;
  G_OBJECT_CLASS (klass)->get_property = m24_solver_query_get_property;
  G_OBJECT_CLASS (klass)->set_property = m24_solver_query_set_property;

  properties[PROP_VERDICT] = g_param_spec_boxed ("verdict", NULL, NULL, M24_TYPE_VERDICT,
                                                 G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_EVERY_WAY] =
      g_param_spec_boolean ("every-way", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  m24_derived_boolean (klass, "busy", G_CALLBACK (m24_solver_query_is_busy));
  m24_derived_boolean (klass, "has-hand", G_CALLBACK (m24_solver_query_has_hand));
  m24_derived_boolean (klass, "has-answers", G_CALLBACK (has_answers));
  m24_derived_boolean (klass, "can-uncover", G_CALLBACK (m24_solver_query_can_uncover));
  m24_derived_boolean (klass, "uncovered", G_CALLBACK (m24_solver_query_is_uncovered));
  m24_derived_object (klass, "list", M24_TYPE_WAY_LIST, G_CALLBACK (m24_solver_query_get_list));
}

static void
m24_solver_query_init (M24SolverQuery *self)
{
}

void
m24_solver_query_set_record (M24SolverQuery *self, M24Record *record)
{
  g_return_if_fail (M24_IS_SOLVER_QUERY (self) && M24_IS_RECORD (record));

  g_set_object (&self->record, record);
}

static M24Verdict
read_question (const char *cards, M24Rules rules, gboolean faces_ten)
{
  M24Verdict verdict = { .kind = M24_VERDICT_PENDING, .rules = rules };
  g_autoptr (GError) error = NULL;

  if (cards[strspn (cards, " ")] == '\0')
    verdict.kind = M24_VERDICT_NO_CARDS;
  else if (!m24_typed_parse_cards (cards, faces_ten, &verdict.hand, &error))
    {
      verdict.kind = M24_VERDICT_UNREADABLE;
      verdict.complaint = g_strdup (error->message);
    }
  else if (verdict.hand.n_cards == M24_CLASSIC_CARDS && rules.target == M24_STANDARD_RULES.target)
    verdict.pack = m24_pack_find (&verdict.hand, NULL);
  return verdict;
}

static gboolean
is_same_question (const M24Verdict *a, const M24Verdict *b)
{
  return a->hand.n_cards > 0 && m24_hand_is_identical (&a->hand, &b->hand) &&
         m24_rules_equal (a->rules, b->rules);
}

void
m24_solver_query_ask (M24SolverQuery *self, const char *cards, M24Rules rules, gboolean faces_ten)
{
  M24Verdict verdict;

  g_return_if_fail (M24_IS_SOLVER_QUERY (self) && cards != NULL);

  verdict = read_question (cards, rules, faces_ten);
  self->faces_ten = faces_ten;
  if (is_same_question (&verdict, &self->verdict))
    return;

  g_object_freeze_notify (G_OBJECT (self));
  m24_solver_query_cover (self);
  forget_question (self);
  self->verdict = verdict;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VERDICT]);
  if (verdict.kind == M24_VERDICT_PENDING)
    start_job (self, (Job){ .work = find_answers, .finish = take_answers },
               is_quick_to_solve (&verdict));
  end_change (self);
}

const M24Verdict *
m24_solver_query_get_verdict (M24SolverQuery *self)
{
  g_return_val_if_fail (M24_IS_SOLVER_QUERY (self), NULL);

  return &self->verdict;
}

gboolean
m24_solver_query_is_busy (M24SolverQuery *self)
{
  g_return_val_if_fail (M24_IS_SOLVER_QUERY (self), FALSE);

  return self->cancellable != NULL;
}

gboolean
m24_solver_query_has_hand (M24SolverQuery *self)
{
  g_return_val_if_fail (M24_IS_SOLVER_QUERY (self), FALSE);

  return self->verdict.hand.n_cards > 0;
}

gboolean
m24_solver_query_can_uncover (M24SolverQuery *self)
{
  g_return_val_if_fail (M24_IS_SOLVER_QUERY (self), FALSE);

  return self->answers != NULL;
}

gboolean
m24_solver_query_is_uncovered (M24SolverQuery *self)
{
  g_return_val_if_fail (M24_IS_SOLVER_QUERY (self), FALSE);

  return self->is_uncovered;
}

void
m24_solver_query_uncover (M24SolverQuery *self)
{
  g_return_if_fail (m24_solver_query_can_uncover (self));

  self->is_uncovered = TRUE;
  if (self->record != NULL && has_answers (self))
    m24_marks_note_help (self->record, &self->verdict.hand, self->verdict.rules);
  m24_derived_notify (self);
}

void
m24_solver_query_cover (M24SolverQuery *self)
{
  g_return_if_fail (M24_IS_SOLVER_QUERY (self));

  g_object_freeze_notify (G_OBJECT (self));
  m24_solver_query_set_every_way (self, FALSE);
  self->is_uncovered = FALSE;
  end_change (self);
}

void
m24_solver_query_set_every_way (M24SolverQuery *self, gboolean every_way)
{
  g_return_if_fail (M24_IS_SOLVER_QUERY (self));

  every_way = every_way && self->is_uncovered && has_answers (self);
  if (self->wants_ways == every_way)
    return;

  g_object_freeze_notify (G_OBJECT (self));
  m24_background_cancel (&self->cancellable);
  self->wants_ways = every_way;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_EVERY_WAY]);
  if (every_way && self->ways == NULL)
    start_job (self, (Job){ .work = find_ways, .finish = take_ways }, FALSE);
  end_change (self);
}

M24WayList *
m24_solver_query_get_list (M24SolverQuery *self)
{
  g_return_val_if_fail (M24_IS_SOLVER_QUERY (self), NULL);

  if (!self->is_uncovered)
    return NULL;
  return self->wants_ways ? self->ways : self->answers;
}

gboolean
m24_solver_query_check_sum (M24SolverQuery *self, const char *sum, GError **error)
{
  g_autoptr (M24Expr) way = NULL;

  g_return_val_if_fail (M24_IS_SOLVER_QUERY (self) && sum != NULL, FALSE);

  if (!m24_solver_query_has_hand (self))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_INITIALIZED,
                           _ ("Enter the cards first."));
      return FALSE;
    }

  way = m24_typed_check_sum (sum, &self->verdict.hand, self->verdict.rules,
                             self->faces_ten ? M24_TYPED_FACES_TEN : M24_TYPED_PLAIN, error);
  return way != NULL;
}
