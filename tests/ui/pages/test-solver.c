/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The solver's pages, each alone in a window, down to their finalisation. */

#include "frame.h"
#include "player.h"
#include "screens.h"
#include "ui/base/settings.h"
#include "ui/page-types.h"
#include "ui/pages/page.h"
#include "ui/pages/solver/way-row.h"
#include "ui/widgets/card-view.h"

typedef struct
{
  M24Profile *profile;
  GtkWindow *window;
  M24Page *page;
} Fixture;

/* The first on show that has the type and, unless @text is NULL, is a label with that text. */
static gpointer
find (Fixture *f, GType type, const char *text)
{
  g_autoptr (GPtrArray) found = find_all (f->page, type);

  for (guint i = 0; i < found->len; i++)
    if (text == NULL || g_str_equal (gtk_label_get_text (g_ptr_array_index (found, i)), text))
      return g_ptr_array_index (found, i);
  return NULL;
}

static guint
count (Fixture *f, GType type)
{
  g_autoptr (GPtrArray) found = find_all (f->page, type);

  return found->len;
}

static GtkWidget *
await_label (Fixture *f, const char *text)
{
  g_test_message ("Waiting for “%s”", text);
  await_until (f->window, find (f, GTK_TYPE_LABEL, text) != NULL);
  return find (f, GTK_TYPE_LABEL, text);
}

static gboolean
is_idle (Fixture *f, const char *button)
{
  return gtk_widget_has_css_class (gtk_widget_get_parent (await_label (f, button)), "idle");
}

static void
act (Fixture *f, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (f->page), action, NULL));
  await_frame (f->window);
}

static void
set_up (Fixture *f, gconstpointer name)
{
  f->profile = new_game ();
  f->page = g_object_ref_sink (
      g_object_new (m24_page_type_from_name (name), "profile", f->profile, NULL));
  f->window = g_object_new (GTK_TYPE_WINDOW, "child", f->page, "default-width", 900,
                            "default-height", 700, NULL);
  gtk_window_present (f->window);
  await_frame (f->window);
}

static void
tear_down (Fixture *f, gconstpointer name)
{
  gtk_window_set_focus (f->window, NULL);
  gtk_window_destroy (f->window);
  g_assert_finalize_object (f->page);
  g_assert_finalize_object (f->profile);
}

static void
test_verdicts (Fixture *f, gconstpointer name)
{
  static const struct
  {
    const char *cards;
    M24Rules rules;
    const char *headline;
    const char *detail;
  } cases[] = {
    { " ", { .target = 24 }, "Which cards?", "Type or tap two to six, or deal at random." },
    { "5", { .target = 24 }, "Not a hand yet", "That is 1 card, but a hand has two to six." },
    { "5551",
      { .target = 24 },
      "Yes, 24 can be made",
      "There is 1 answer. Pack: Puzzler, Cards 1 to 9." },
    { "3 8", { .target = 11 }, "Yes, 11 can be made", "There is 1 answer." },
    { "1 1 1 5",
      { .target = 24 },
      "No, 24 cannot be made",
      "The nearest value is 15. Powers would do it." },
    { "1 1 1 1 1",
      { .target = 24 },
      "No, 24 cannot be made",
      "The nearest value is 6. Powers would not help." },
    { "2 3", { .target = 24, .powers = TRUE }, "No, 24 cannot be made", "The nearest value is 9." },
    { "0 2 3 5 7 11",
      { .target = 0, .powers = TRUE },
      "Yes, 0 can be made",
      "There are too many answers to list." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      m24_page_open (f->page, "");
      g_settings_set_int (m24_settings (), "solver-target", (int) cases[i].rules.target);
      g_settings_set_boolean (m24_settings (), "solver-powers", cases[i].rules.powers);
      m24_page_open (f->page, cases[i].cards);
      await_label (f, cases[i].detail);
      g_assert_nonnull (find (f, GTK_TYPE_LABEL, cases[i].headline));
    }
  g_settings_reset (m24_settings (), "solver-target");
  g_settings_reset (m24_settings (), "solver-powers");
}

static void
test_buttons (Fixture *f, gconstpointer name)
{
  static const char *const hands[] = { "3 8", "2 3 4", "1 2 3 4", "1 1 2 3 4", "1 1 1 2 3 4" };

  m24_page_open (f->page, "3");
  g_assert_true (is_idle (f, "Play This Hand"));
  g_assert_true (is_idle (f, "Show Answers"));

  for (guint i = 0; i < G_N_ELEMENTS (hands); i++)
    {
      m24_page_open (f->page, hands[i]);
      g_assert_false (is_idle (f, "Play This Hand"));
      g_assert_cmpuint (count (f, M24_TYPE_CARD_VIEW), ==, i + 2);
    }

  m24_page_open (f->page, "1 1");
  g_assert_false (is_idle (f, "Show Nearest"));
}

static GtkSwitch *
find_every_way_switch (Fixture *f)
{
  GtkLabel *label = find (f, GTK_TYPE_LABEL, "Every way");

  return label != NULL ? GTK_SWITCH (gtk_label_get_mnemonic_widget (label)) : NULL;
}

static void
test_answers_pane (Fixture *f, gconstpointer name)
{
  m24_page_open (f->page, "5 5 5 1");
  act (f, "solver.uncover");
  await_label (f, "1 answer");
  await_label (f, "5 × (5 − 1 ÷ 5) = 24");
  await_label (f, "1 ÷ 5 = 1/5\n5 − (1/5) = 24/5\n5 × (24/5) = 24");

  gtk_switch_set_active (find_every_way_switch (f), TRUE);
  await_label (f, "2 ways");
  await_label (f, "(5 − (1 ÷ 5)) × 5 = 24");

  act (f, "solver.cover");
  await_label (f, "I’ll keep the answers covered until you ask.");
  g_assert_cmpuint (count (f, M24_TYPE_WAY_ROW), ==, 0);

  act (f, "solver.uncover");
  await_label (f, "1 answer");
  g_assert_false (gtk_switch_get_active (find_every_way_switch (f)));

  m24_page_open (f->page, "1 1");
  act (f, "solver.uncover");
  await_label (f, "The nearest value");
  g_assert_null (find_every_way_switch (f));
}

static void
test_answers (Fixture *f, gconstpointer name)
{
  g_assert_false (m24_page_open (f->page, "1 1 1 1"));
  g_assert_true (m24_page_open (f->page, "1 1 3 8"));
  await_label (f, "0 of 4 answers found");
  await_frame (f->window);
  g_assert_cmpuint (count (f, M24_TYPE_WAY_ROW), >, 1);

  g_assert_true (m24_page_open (f->page, "5 5 5 1"));
  await_label (f, "0 of 1 answer found");
  await_label (f, "5 × (5 − 1 ÷ 5) = 24");
}

static void
test_census (Fixture *f, gconstpointer name)
{
  m24_page_open (f->page, "");
  g_assert_nonnull (find (f, GTK_TYPE_LABEL, "Working it out…"));
  await_label (f, "74.8% can be made");
  await_label (f, "That is 1362 of the 1820 different hands. "
                  "From a shuffled deck, 19.5% of deals have no answer.");
  await_label (f, "458 hands cannot be done.");
  await_label (f, "488");

  g_settings_set_string (m24_settings (), "census-shelf", "friendliest");
  await_label (f, "The 60 hands with the most answers.");
  await_label (f, "10 answers");

  /* It is finalised in the midst of another census. */
  g_settings_set_boolean (m24_settings (), "census-powers", TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  m24_ensure_widget_types ();

  g_test_add ("/solver-page/verdicts", Fixture, "solver", set_up, test_verdicts, tear_down);
  g_test_add ("/solver-page/buttons", Fixture, "solver", set_up, test_buttons, tear_down);
  g_test_add ("/solver-page/answers-pane", Fixture, "solver", set_up, test_answers_pane, tear_down);
  g_test_add ("/answers-page/tally", Fixture, "answers", set_up, test_answers, tear_down);
  g_test_add ("/census-page/figures", Fixture, "census", set_up, test_census, tear_down);
  return g_test_run ();
}
