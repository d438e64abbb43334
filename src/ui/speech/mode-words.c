/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/mode-words.h"

#include <glib/gi18n.h>

#include "core/math/expr.h"
#include "core/solve/hint-plan.h"
#include "model/modes/course-mode.h"
#include "model/modes/deck-mode.h"
#include "model/modes/lesson-mode.h"
#include "model/modes/own-hand-mode.h"
#include "model/modes/pack-mode.h"
#include "model/modes/practice-mode.h"
#include "model/modes/replay-mode.h"
#include "model/modes/run-mode.h"
#include "model/modes/set-mode.h"
#include "model/round/guide.h"
#include "ui/speech/deck-words.h"
#include "ui/speech/math-words.h"
#include "ui/speech/set-words.h"

typedef char *(*WordFunc) (gpointer mode);

typedef struct
{
  GType (*get_type) (void);
  const char *fixed_title;
  WordFunc title;
  WordFunc status;
  WordFunc advice;
  WordFunc result;
  const char *welcome;
  WordFunc parent_screen;
  WordFunc closing_screen;
} ModeWords;

static char *
word_hand_number (guint index, guint n_hands)
{
  /* Translators: this hand's number, then how many there are. */
  return g_strdup_printf (_ ("Hand %u of %u"), index + 1, n_hands);
}

char *
m24_words_for_daily_title (M24DailyMode *mode)
{
  return g_strdup (m24_daily_mode_get_current (mode)->day < m24_daily_mode_get_today (mode)
                       ? _ ("Yesterday’s Four")
                       : _ ("Today’s Four"));
}

static char *
daily_title (gpointer mode)
{
  const M24DailyHands *past = m24_daily_mode_get_past (mode);

  /* xgettext:no-c-format
   * Translators: a short date such as “25 Dec 2026”, as a strftime format. */
  return past != NULL ? m24_day_format (past->day, _ ("%-d %b %Y"))
                      : m24_words_for_daily_title (mode);
}

static char *
daily_status (gpointer mode)
{
  const M24DailyHands *past = m24_daily_mode_get_past (mode);

  return word_hand_number ((past != NULL ? past : m24_daily_mode_get_current (mode))->current,
                           M24_HANDS_PER_DAY);
}

char *
m24_words_for_daily_result (M24DailyMode *mode)
{
  static const char *const shapes[] = {
    [M24_DAILY_NOT_MADE] = "✕", [M24_DAILY_WHOLE_WAY] = "○", [M24_DAILY_ONE_HINT] = "◐",
    [M24_DAILY_NUDGED] = "◆",   [M24_DAILY_UNAIDED] = "★",
  };
  const M24DailyHands *hands = m24_daily_mode_get_current (mode);
  const guint n_hints = m24_daily_hands_count_hints (hands);
  g_autofree char *date = m24_day_to_string (hands->day);
  GString *line = g_string_new (NULL);

  /* Translators: a line to share. The date, the hands made, the hints used and the streak. */
  g_string_printf (line,
                   ngettext ("Make 24 · %s · %u of 4 made · %u hint · streak %u",
                             "Make 24 · %s · %u of 4 made · %u hints · streak %u", n_hints),
                   date, m24_daily_mode_get_results (mode).n_made, n_hints,
                   m24_daily_mode_count_streak (mode));
  g_string_append (line, " · ");
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    g_string_append (line, shapes[m24_daily_mode_get_mark (mode, i)]);
  return g_string_free (line, FALSE);
}

static char *
daily_result (gpointer mode)
{
  return m24_daily_mode_get_past (mode) == NULL ? m24_words_for_daily_result (mode) : NULL;
}

static char *
daily_screen (gpointer mode)
{
  return g_strdup ("daily");
}

static char *
calendar_screen (gpointer mode)
{
  return m24_daily_mode_get_past (mode) != NULL ? daily_screen (mode) : NULL;
}

static char *
replay_advice (gpointer mode)
{
  M24Round *round = m24_mode_get_round (mode);
  M24Expr *merges[M24_MAX_CARDS];
  const guint n_merges =
      round != NULL ? m24_history_list_merges (m24_round_get_history (round), merges) : 0;

  if (n_merges > 0)
    return m24_words_for_step (merges[n_merges - 1]);
  return round != NULL ? g_strdup (_ ("This is how you made it. Press Next for each merge."))
                       : NULL;
}

static char *
record_screen (gpointer mode)
{
  return g_strdup ("record");
}

static char *
pack_title (gpointer mode)
{
  return g_strdup (m24_pack_tier_get_name (m24_pack_mode_get_pack (mode)->tier));
}

static char *
pack_status (gpointer mode)
{
  return word_hand_number (m24_pack_mode_get_index (mode), m24_pack_mode_get_pack (mode)->n_hands);
}

static char *
pack_screen (gpointer mode)
{
  return g_strconcat ("pack/", m24_saveable_get_id (mode), NULL);
}

static char *
run_status (gpointer mode)
{
  /* Translators: a short subtitle. The points of this run, then of the best run. */
  return g_strdup_printf (_ ("Score %u, best %u"), m24_run_mode_get_score (mode),
                          m24_run_mode_get_best (mode));
}

static char *
run_advice (gpointer mode)
{
  if (!m24_run_mode_is_untried (mode))
    return NULL;
  return g_strdup (
      _ ("Some hands cannot be done. Make 24, or call No Answer. One wrong call ends the run."));
}

static char *
own_hand_status (gpointer mode)
{
  M24Round *round = m24_mode_get_round (mode);

  return round != NULL ? m24_words_for_rules (m24_round_get_rules (round)) : NULL;
}

static char *
deck_title (gpointer mode)
{
  return g_strdup (m24_words_verbatim (m24_deck_progress_get_name (m24_deck_mode_get_deck (mode))));
}

static char *
deck_status (gpointer mode)
{
  const M24DeckSession *session = m24_deck_mode_get_session (mode);

  if (session->request.count > 0 && session->n_dealt > 0)
    return word_hand_number (session->n_dealt - 1, session->request.count);
  return m24_words_for_request (&session->request);
}

static char *
deck_screen (gpointer mode)
{
  return g_strconcat ("deck/", m24_deck_progress_get_id (m24_deck_mode_get_deck (mode)), NULL);
}

static char *
set_title (gpointer mode)
{
  return g_strdup (m24_set_mode_get_set (mode) != NULL
                       ? m24_words_verbatim (m24_set_mode_get_set (mode)->title)
                       : "");
}

static char *
set_status (gpointer mode)
{
  const M24HandSet *set = m24_set_mode_get_set (mode);

  return set != NULL ? m24_words_for_place (set, m24_set_mode_get_index (mode)) : NULL;
}

static char *
set_screen (gpointer mode)
{
  const M24HandSet *set = m24_set_mode_get_set (mode);

  return set != NULL ? g_strconcat ("set/", set->id, NULL) : NULL;
}

static char *
word_lesson_card (gpointer mode, M24Press press)
{
  M24Round *round = m24_mode_get_round (mode);
  g_autofree char *value =
      m24_rational_to_string (m24_round_get_place (round, press.number)->value);
  const gboolean names_key = !m24_round_is_for_children (round);
  /* Translators: a card's number, and the key that picks it. */
  g_autofree char *card =
      names_key ? g_strdup_printf (_ ("%s (key %u)"), value, press.number + 1) : g_strdup (value);

  if (press.kind == M24_PRESS_SECOND_CARD)
    /* Translators: in these three, %s is a card's number, perhaps with its key. */
    return g_strdup_printf (_ ("Now pick the %s, and the two cards merge."), card);
  if (m24_lesson_mode_has_started (mode))
    return g_strdup_printf (_ ("Next, pick the %s."), card);
  if (m24_round_is_for_children (round))
    return g_strdup_printf (
        _ ("Hello, I’m Ada! Let’s make %u with all the cards. First pick the %s."),
        m24_round_get_rules (round).target, card);
  return g_strdup_printf (
      _ ("Hello, I’m Ada! Let’s use all four cards to make 24. First pick the %s."), card);
}

static char *
lesson_advice (gpointer mode)
{
  const guint target = m24_round_get_rules (m24_mode_get_round (mode)).target;
  const M24Press press = m24_guide_every_press (m24_mode_get_round (mode));

  switch (press.kind)
    {
    case M24_PRESS_FIRST_CARD:
    case M24_PRESS_SECOND_CARD:
      return word_lesson_card (mode, press);
    case M24_PRESS_TOKEN:
      /* Translators: %s is one of + − × ÷. */
      return g_strdup_printf (_ ("Now choose the %s token."), m24_op_get_symbol (press.number));
    case M24_PRESS_HELD_CARD:
      return g_strdup (_ ("Put that card down for now: pick it again, or press Escape."));
    case M24_PRESS_UNDO:
      return g_strdup_printf (_ ("That won’t reach %u, but nothing is lost. Press Undo (key U)."),
                              target);
    case M24_PRESS_RESET:
      return g_strdup_printf (_ ("That won’t reach %u, but nothing is lost. Press Reset (key R)."),
                              target);
    default:
      return g_strdup (_ ("That’s the whole game! If you are ever stuck, ask me for a nudge."));
    }
}

/* A child could not choose from the home page. */
static char *
screen_after_lesson (gpointer mode)
{
  return m24_round_is_for_children (m24_mode_get_round (mode))
             ? g_strdup ("play/" M24_PRACTICE_MODE_ID)
             : NULL;
}

static gboolean
is_untouched (M24Round *round)
{
  return !m24_round_is_begun (round) && m24_round_get_held (round) == M24_NO_PLACE &&
         m24_round_get_hints (round)->kind == M24_HINT_NONE;
}

static char *
deck_advice (gpointer mode)
{
  M24DeckProgress *deck = m24_deck_mode_get_deck (mode);
  const char *idea = m24_deck_progress_get_spec (deck)->idea;
  M24Round *round = m24_mode_get_round (mode);

  return idea != NULL && round != NULL && is_untouched (round) &&
                 m24_deck_progress_count_made (deck, M24_LEVEL_MIXED) == 0
             ? g_strdup (_ (idea))
             : NULL;
}

static char *
practice_status (gpointer mode)
{
  /* Translators: a short subtitle. The player's level, this hand's number, and how many there are.
   */
  return g_strdup_printf (_ ("Level %u, hand %u of %u"),
                          m24_practice_mode_get_session (mode)->level,
                          m24_mode_get_marks (mode).current + 1, M24_PRACTICE_HANDS);
}

static char *
word_weak_skill (M24Skill skill)
{
  g_autofree char *name = m24_skill_dup_name (skill);

  /* Translators: %s is such as “Subtraction”, “The 7 times table” or “The tactic Pairs”. */
  return g_strdup_printf (_ ("%s could use some practice, so I chose this one."), name);
}

static char *
practice_advice (gpointer mode)
{
  const M24PracticeSession *session = m24_practice_mode_get_session (mode);
  const guint index = m24_mode_get_marks (mode).current;
  M24Round *round = m24_mode_get_round (mode);

  if (!is_untouched (round))
    return NULL;

  switch (session->reasons[index])
    {
    case M24_REASON_FINDING_LEVEL:
      return m24_round_is_for_children (round)
                 ? NULL
                 : g_strdup (_ ("I’m finding your level. Ask for a nudge if you want one."));
    case M24_REASON_WEAK_SKILL:
      return word_weak_skill (session->skills[index]);
    case M24_REASON_REVIEW:
      return g_strdup (_ ("This one was hard last time. Let’s try it again."));
    case M24_REASON_NONE:
    default:
      return NULL;
    }
}

static char *
ending_screen (gpointer mode)
{
  return g_strdup ("ending");
}

static char *
course_title (gpointer mode)
{
  return g_strdup (m24_tactic_get_name (m24_course_mode_get_tactic (mode)));
}

static char *
course_status (gpointer mode)
{
  const guint step = m24_course_mode_get_step (mode);

  return step == 0 ? g_strdup (_ ("Example")) : word_hand_number (step - 1, M24_COURSE_LENGTH);
}

static char *
example_advice (gpointer mode)
{
  M24Round *round = m24_mode_get_round (mode);
  M24Expr *merges[M24_MAX_CARDS];
  const guint n_merges = m24_history_list_merges (m24_round_get_history (round), merges);
  g_autoptr (M24Expr) way = m24_course_mode_find_way (mode);
  char *text = n_merges > 0 ? m24_words_for_step (merges[n_merges - 1])
                            : m24_words_join_take (m24_plan_explain (way),
                                                   g_strdup (_ ("Press Next, and I’ll show you.")));

  return m24_round_is_over (round)
             ? m24_words_join_take (text, g_strdup (_ ("Now it’s your turn!")))
             : text;
}

static char *
course_advice (gpointer mode)
{
  if (m24_course_mode_get_step (mode) == 0)
    return example_advice (mode);
  return is_untouched (m24_mode_get_round (mode)) && m24_course_mode_get_step (mode) == 1
             ? g_strdup (m24_tactic_get_summary (m24_course_mode_get_tactic (mode)))
             : NULL;
}

static char *
courses_screen (gpointer mode)
{
  return g_strdup ("help-topic/tactics");
}

static const ModeWords mode_words[] = {
  { m24_practice_mode_get_type, N_ ("Practice"), .status = practice_status,
    .advice = practice_advice, .closing_screen = ending_screen },
  { m24_course_mode_get_type, .title = course_title, .status = course_status,
    .advice = course_advice, .parent_screen = courses_screen },
  { m24_daily_mode_get_type, .title = daily_title, .status = daily_status, .result = daily_result,
    .parent_screen = calendar_screen, .closing_screen = daily_screen },
  { m24_replay_mode_get_type, N_ ("Replay"), .advice = replay_advice,
    .parent_screen = record_screen },
  { m24_pack_mode_get_type, .title = pack_title, .status = pack_status,
    .parent_screen = pack_screen },
  { m24_deck_mode_get_type, .title = deck_title, .status = deck_status, .advice = deck_advice,
    .parent_screen = deck_screen },
  { m24_set_mode_get_type, .title = set_title, .status = set_status, .parent_screen = set_screen },
  { m24_run_mode_get_type, N_ ("Can It Be Done?"), .status = run_status, .advice = run_advice },
  { m24_own_hand_mode_get_type, N_ ("Your Own Hand"), .status = own_hand_status },
  { m24_lesson_mode_get_type, N_ ("A First Lesson"), .advice = lesson_advice,
    .closing_screen = screen_after_lesson,
    /* Translators: spoken at the start of the lesson. The keys are the same in every language. */
    .welcome =
        N_ ("The token keys are plus, dash, star and slash. C reads the cards, and L repeats.") },
};

static const ModeWords *
find_words (M24Mode *mode)
{
  for (guint i = 0; i < G_N_ELEMENTS (mode_words); i++)
    if (G_OBJECT_TYPE (mode) == mode_words[i].get_type ())
      return &mode_words[i];
  g_assert_not_reached ();
}

static char *
call_optional (M24Mode *mode, WordFunc func)
{
  return func != NULL ? func (mode) : NULL;
}

char *
m24_words_for_mode_title (M24Mode *mode)
{
  const ModeWords *words = find_words (mode);

  return words->title != NULL ? words->title (mode) : g_strdup (_ (words->fixed_title));
}

char *
m24_words_for_mode_status (M24Mode *mode)
{
  return call_optional (mode, find_words (mode)->status);
}

char *
m24_words_for_mode_advice (M24Mode *mode)
{
  return call_optional (mode, find_words (mode)->advice);
}

char *
m24_words_for_mode_result (M24Mode *mode)
{
  return call_optional (mode, find_words (mode)->result);
}

const char *
m24_words_for_mode_welcome (M24Mode *mode)
{
  return find_words (mode)->welcome != NULL ? _ (find_words (mode)->welcome) : NULL;
}

static char *
word_course_way (const M24ModeEvent *event, gboolean aloud)
{
  g_autofree char *sum =
      aloud ? m24_words_for_way (event->way) : m24_expr_format_equation (event->way);

  if (event->tactic == M24_TACTIC_NONE)
    /* Translators: %s is a sum. */
    return g_strdup_printf (_ ("That counts! With a power it goes: %s"), sum);

  /* Translators: a tactic, such as “Pairs”, and then a sum. */
  return g_strdup_printf (_ ("That counts! With %s it goes: %s"),
                          m24_tactic_get_name (event->tactic), sum);
}

char *
m24_words_for_mode_event (const M24ModeEvent *event, gboolean aloud)
{
  const guint n = event->count;

  switch (event->kind)
    {
    case M24_MODE_FINISHED_PACK:
      /* Translators: a pack's level and set, such as “Gentle” and “Full deck”. */
      return g_strdup_printf (_ ("You have made every hand of %s, %s!"),
                              m24_pack_tier_get_name (event->pack->tier),
                              m24_pack_range_get_name (event->pack->range));
    case M24_MODE_FINISHED_DAY:
      return g_strdup_printf (ngettext ("All four made! Your streak is %u day.",
                                        "All four made! Your streak is %u days.", n),
                              n);
    case M24_MODE_DAY_FINISHED_LATE:
      return g_strdup (_ ("All four made! That day is finished."));
    case M24_MODE_ENDED_BEST_RUN:
      return g_strdup_printf (ngettext ("The run ends with %u point, your best!",
                                        "The run ends with %u points, your best!", n),
                              n);
    case M24_MODE_FINISHED_COURSE:
      /* Translators: %s is a tactic, such as “Pairs”. */
      return g_strdup_printf (_ ("You have finished the %s course!"),
                              m24_tactic_get_name (event->tactic));
    case M24_MODE_USED_TACTIC:
      /* Translators: %s is the tactic by which a hand was made, such as “Pairs”. */
      return g_strdup_printf (_ ("That was %s."), m24_tactic_get_name (event->tactic));
    case M24_MODE_USED_NEW_TACTIC:
      /* Translators: %s is a tactic, such as “Pairs”. */
      return g_strdup_printf (_ ("A new tactic: %s!"), m24_tactic_get_name (event->tactic));
    case M24_MODE_MET_TACTIC:
      /* Translators: a tactic, such as “Pairs”, and then a sentence that explains it. */
      return g_strdup_printf (_ ("That tactic is called %s. %s"),
                              m24_tactic_get_name (event->tactic),
                              m24_tactic_get_summary (event->tactic));
    case M24_MODE_MADE_ANOTHER_WAY:
      return word_course_way (event, aloud);
    case M24_MODE_SCORED:
      return g_strdup_printf (_ ("Score %u."), n);
    case M24_MODE_BEAT_BEST:
      return g_strdup_printf (_ ("Score %u, your best yet."), n);
    case M24_MODE_ENDED_RUN:
    default:
      return g_strdup_printf (
          ngettext ("The run ends with %u point.", "The run ends with %u points.", n), n);
    }
}

char *
m24_words_for_mode_invitation (M24Mode *mode)
{
  g_autofree char *title = m24_words_for_mode_title (mode);

  if (M24_IS_LESSON_MODE (mode))
    return g_strdup (_ ("Take the First Lesson"));
  if (M24_IS_COURSE_MODE (mode))
    /* Translators: a button. %s is a tactic, such as “Pairs”. */
    return g_strdup_printf (_ ("Learn %s"), title);
  if (M24_IS_PACK_MODE (mode))
    /* Translators: a button. A pack's level and set, such as “Gentle” and “Full deck”. */
    return g_strdup_printf (
        _ ("Play %s, %s"), title,
        m24_pack_range_get_name (m24_pack_mode_get_pack (M24_PACK_MODE (mode))->range));
  return g_strdup (M24_IS_DAILY_MODE (mode) ? _ ("Play Today’s Four") : _ ("Practise with Ada"));
}

char *
m24_mode_dup_parent_screen (M24Mode *mode)
{
  return call_optional (mode, find_words (mode)->parent_screen);
}

char *
m24_mode_dup_closing_screen (M24Mode *mode)
{
  const ModeWords *words = find_words (mode);

  return call_optional (mode, words->closing_screen != NULL ? words->closing_screen
                                                            : words->parent_screen);
}
