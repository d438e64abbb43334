/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/inquiry.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/solver.h"
#include "core/typed.h"
#include "model/solver/cancellable.h"

struct _M24Inquiry
{
  GObject parent_instance;

  M24Progress *progress;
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
  void (*work) (Job *job, const M24Stopper *stopper);
  void (*finish) (M24Inquiry *self, const Job *job);

  GPtrArray *found; /* NULL if there is too much to list */
  M24PowersHelp powers;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24Inquiry, m24_inquiry, G_TYPE_OBJECT)

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->found, g_ptr_array_unref);
  g_free (job);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const M24Stopper stopper = m24_cancellable_to_stopper (cancellable);
  Job *job = data;

  job->work (job, &stopper);
  g_task_return_boolean (task, TRUE);
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer data)
{
  M24Inquiry *self = data;
  const Job *job = g_task_get_task_data (G_TASK (result));

  /* The inquiry may be gone, but then it has cancelled the job. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_clear_object (&self->cancellable);
  job->finish (self, job);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_job (M24Inquiry *self, Job plan, gboolean is_quick)
{
  Job *job = g_memdup2 (&plan, sizeof plan);
  g_autoptr (GTask) task = NULL;

  job->hand = self->verdict.hand;
  job->rules = self->verdict.rules;
  if (is_quick)
    {
      job->work (job, NULL);
      job->finish (self, job);
      job_free (job);
      return;
    }

  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, on_job_done, self);
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, work_in_thread);
}

/* Such a hand is solved well within a frame, and a thread would only make the verdict flicker. */
static gboolean
is_plain (const M24Verdict *verdict)
{
  return verdict->hand.n_cards <= M24_CLASSIC_CARDS && !verdict->rules.powers;
}

static M24PowersHelp
try_powers (const Job *job, const M24Stopper *stopper)
{
  g_autoptr (M24Solver) solver = m24_solver_new ((M24Rules){ job->rules.target, TRUE }, stopper);
  M24Summary summary;

  /* The only failure that anyone waits for is that of too many answers. */
  return !m24_solver_summarize (solver, &job->hand, &summary, NULL) || summary.n_answers > 0
             ? M24_POWERS_HELP
             : M24_POWERS_DO_NOT_HELP;
}

static void
find_consolation (Job *job, const M24Stopper *stopper)
{
  M24Expr *nearest = m24_solver_find_nearest (&job->hand, job->rules, stopper, NULL);

  if (nearest != NULL)
    {
      job->found = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
      g_ptr_array_add (job->found, nearest);
    }
  if (!job->rules.powers)
    job->powers = try_powers (job, stopper);
}

static void
take_consolation (M24Inquiry *self, const Job *job)
{
  self->verdict.powers = job->powers;
  if (job->found == NULL)
    return;

  self->answers = m24_way_list_new (job->found, M24_LISTING_NEAREST);
  self->verdict.has_nearest = TRUE;
  self->verdict.nearest = m24_way_list_get_way (self->answers, 0)->value;
}

static void
find_answers (Job *job, const M24Stopper *stopper)
{
  job->found = m24_solver_find_answers (&job->hand, job->rules, stopper, NULL);
}

static void
take_answers (M24Inquiry *self, const Job *job)
{
  if (job->found == NULL)
    self->verdict.kind = M24_VERDICT_TOO_MANY;
  else if (job->found->len == 0)
    {
      self->verdict.kind = M24_VERDICT_IMPOSSIBLE;
      start_job (self, (Job){ .work = find_consolation, .finish = take_consolation },
                 is_plain (&self->verdict));
    }
  else
    {
      self->verdict.kind = M24_VERDICT_POSSIBLE;
      self->verdict.n_answers = job->found->len;
      self->answers = m24_way_list_new (job->found, M24_LISTING_ANSWERS);
    }
}

static void
find_ways (Job *job, const M24Stopper *stopper)
{
  job->found = m24_solver_find_ways (&job->hand, job->rules, stopper, NULL);
}

static void
take_ways (M24Inquiry *self, const Job *job)
{
  if (job->found != NULL)
    self->ways = m24_way_list_new (job->found, M24_LISTING_WAYS);
}

static void
forget_question (M24Inquiry *self)
{
  m24_cancellable_abandon (&self->cancellable);
  g_clear_object (&self->answers);
  g_clear_object (&self->ways);
  g_clear_pointer (&self->verdict.complaint, g_free);
  self->is_uncovered = FALSE;
}

static void
m24_inquiry_dispose (GObject *object)
{
  forget_question (M24_INQUIRY (object));
  g_clear_object (&M24_INQUIRY (object)->progress);

  G_OBJECT_CLASS (m24_inquiry_parent_class)->dispose (object);
}

static void
m24_inquiry_class_init (M24InquiryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = m24_inquiry_dispose;

  changed_signal = g_signal_new ("changed", M24_TYPE_INQUIRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
m24_inquiry_init (M24Inquiry *self)
{
}

M24Inquiry *
m24_inquiry_new (M24Progress *progress)
{
  M24Inquiry *self = g_object_new (M24_TYPE_INQUIRY, NULL);

  self->progress = g_object_ref (progress);
  return self;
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
  return verdict;
}

static gboolean
is_same_question (const M24Verdict *a, const M24Verdict *b)
{
  return a->hand.n_cards > 0 && a->hand.n_cards == b->hand.n_cards &&
         memcmp (a->hand.cards, b->hand.cards, a->hand.n_cards * sizeof (guint)) == 0 &&
         a->rules.target == b->rules.target && a->rules.powers == b->rules.powers;
}

void
m24_inquiry_ask (M24Inquiry *self, const char *cards, M24Rules rules, gboolean faces_ten)
{
  const M24Verdict verdict = read_question (cards, rules, faces_ten);

  self->faces_ten = faces_ten;
  if (is_same_question (&verdict, &self->verdict))
    return;

  forget_question (self);
  self->verdict = verdict;
  if (verdict.kind == M24_VERDICT_PENDING)
    start_job (self, (Job){ .work = find_answers, .finish = take_answers }, is_plain (&verdict));
  g_signal_emit (self, changed_signal, 0);
}

const M24Verdict *
m24_inquiry_get_verdict (M24Inquiry *self)
{
  return &self->verdict;
}

gboolean
m24_inquiry_is_busy (M24Inquiry *self)
{
  return self->cancellable != NULL;
}

gboolean
m24_inquiry_can_uncover (M24Inquiry *self)
{
  return self->answers != NULL;
}

gboolean
m24_inquiry_is_uncovered (M24Inquiry *self)
{
  return self->is_uncovered;
}

void
m24_inquiry_uncover (M24Inquiry *self, gboolean every_way)
{
  g_return_if_fail (m24_inquiry_can_uncover (self));

  m24_cancellable_abandon (&self->cancellable);
  self->is_uncovered = TRUE;
  self->wants_ways = every_way && self->verdict.kind == M24_VERDICT_POSSIBLE;
  if (self->wants_ways && self->ways == NULL)
    start_job (self, (Job){ .work = find_ways, .finish = take_ways }, FALSE);

  if (self->verdict.rules.target == M24_STANDARD_RULES.target)
    m24_progress_uncover (self->progress, &self->verdict.hand);
  g_signal_emit (self, changed_signal, 0);
}

void
m24_inquiry_cover (M24Inquiry *self)
{
  if (!self->is_uncovered)
    return;

  m24_cancellable_abandon (&self->cancellable);
  self->is_uncovered = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

M24WayList *
m24_inquiry_get_list (M24Inquiry *self)
{
  if (!self->is_uncovered)
    return NULL;
  return self->wants_ways ? self->ways : self->answers;
}

gboolean
m24_inquiry_check_sum (M24Inquiry *self, const char *sum, char **reply)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (M24Expr) way = NULL;

  if (self->verdict.hand.n_cards == 0)
    {
      *reply = g_strdup (_ ("Enter the cards first."));
      return FALSE;
    }

  way =
      m24_typed_check_sum (sum, &self->verdict.hand, self->verdict.rules, self->faces_ten, &error);
  if (way == NULL)
    *reply = g_strdup (error->message);
  else
    /* Translators: %u is the target, usually 24. */
    *reply = g_strdup_printf (_ ("Right! That makes %u."), self->verdict.rules.target);
  return way != NULL;
}
