/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The list that is being typed: when it is saved, shown again and given up. */

#include "frame.h"
#include "model/sets/list-draft.h"
#include "player.h"
#include "screens.h"
#include "ui/application.h"
#include "ui/pages/sets/set-maker.h"
#include "ui/window.h"

typedef struct
{
  M24Profile *profile;
  M24ListDraft *draft;
  GtkWindow *window;
} Fixture;

static GtkApplication *application;

static void
start_again (Fixture *self)
{
  g_autoptr (M24Profile) before = self->profile;

  g_clear_pointer (&self->window, gtk_window_destroy);
  self->profile = restart (before);
  self->draft = m24_profile_lookup (self->profile, M24_LIST_DRAFT_ID);
  self->window = GTK_WINDOW (m24_window_new (application, self->profile));
  gtk_window_present (self->window);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->profile = new_game ();
  self->draft = m24_profile_lookup (self->profile, M24_LIST_DRAFT_ID);
  m24_list_draft_edit (self->draft,
                       (M24TypedList){ "3 3 8 8", "Week 4", M24_LIST_CHOICES (M24_STANDARD_RULES),
                                       M24_SET_SORTED, "" });
  start_again (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  gtk_window_destroy (self->window);
  g_object_unref (self->profile);
}

static M24SetMaker *
await_maker (Fixture *self)
{
  M24SetMaker *maker;

  await_until (self->window,
               (maker = find_with_text (self->window, M24_TYPE_SET_MAKER, NULL)) != NULL &&
                   m24_set_maker_get_job (maker) != NULL &&
                   !m24_set_job_is_busy (m24_set_maker_get_job (maker)));
  return maker;
}

static void
show (Fixture *self, const char *screen)
{
  m24_window_show (M24_WINDOW (self->window), screen);
  await_maker (self);
}

static void
open_list (Fixture *self, const char *text, const char *path)
{
  gtk_widget_activate_action (GTK_WIDGET (self->window), "win.open-list", "(ss)", text, path);
  await_maker (self);
}

static GtkTextBuffer *
field_of (Fixture *self)
{
  return gtk_text_view_get_buffer (find_with_text (self->window, GTK_TYPE_TEXT_VIEW, NULL));
}

static void
type (Fixture *self, const char *text)
{
  gtk_text_buffer_insert_interactive_at_cursor (field_of (self), text, -1, TRUE);
}

static char *
text_in_field (Fixture *self)
{
  char *text = NULL;

  g_object_get (field_of (self), "text", &text, NULL);
  return text;
}

static char *
title_of_set (Fixture *self)
{
  g_autoptr (M24HandSet) set = m24_set_maker_dup_set (await_maker (self));

  return g_strdup (set->title);
}

/* As the next start would find it. */
static char *
describe_draft (Fixture *self)
{
  g_autoptr (M24Profile) next = restart (self->profile);
  const M24TypedList list = m24_list_draft_get (m24_profile_lookup (next, M24_LIST_DRAFT_ID));

  return *list.text != '\0'
             ? g_strdup_printf ("%s: %s%s", list.title, list.text, list.flags != 0 ? " sorted" : "")
             : g_strdup ("none");
}

static void
use_set (Fixture *self)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (await_maker (self)), "set.copy", NULL));
}

static void
test_each_source_has_its_own_title (Fixture *self, gconstpointer data)
{
  show (self, "sets/list");
  assert_text (title_of_set (self), "Week 4");

  show (self, "sets/deal");
  assert_text (title_of_set (self), "First Sums");
  gtk_editable_set_text (find_with_text (self->window, GTK_TYPE_ENTRY, NULL), "Quiz");

  show (self, "sets/list");
  gtk_text_buffer_insert_at_cursor (field_of (self), "\n1 2 3 4", -1);
  assert_text (describe_draft (self), "Week 4: 3 3 8 8\n1 2 3 4 sorted");

  show (self, "sets/deal");
  assert_text (title_of_set (self), "Quiz");
}

static void
test_another_list_leaves_the_draft (Fixture *self, gconstpointer data)
{
  open_list (self, "1 2 3 4", "/Week7.txt");
  use_set (self);
  show (self, "sets/list");
  assert_text (text_in_field (self), "1 2 3 4");
  assert_text (describe_draft (self), "Week 4: 3 3 8 8 sorted");

  gtk_text_buffer_insert_at_cursor (field_of (self), "4 6\n", -1);
  assert_text (describe_draft (self), ": 4 6\n1 2 3 4");
  start_again (self);
  show (self, "sets/list");
  assert_text (title_of_set (self), "Week7");
  use_set (self);
  assert_text (describe_draft (self), "none");
}

static void
test_a_paste_is_taken_back (Fixture *self, gconstpointer data)
{
  open_list (self, "1 2 3 4", "");
  gtk_text_buffer_undo (field_of (self));
  assert_text (title_of_set (self), "Week 4");
  assert_text (describe_draft (self), "Week 4: 3 3 8 8 sorted");

  open_list (self, "1 2 3 4", "");
  gtk_text_buffer_set_text (field_of (self), "", -1);
  show (self, "sets/list");
  assert_text (text_in_field (self), "3 3 8 8");
  assert_text (describe_draft (self), "Week 4: 3 3 8 8 sorted");
}

static void
test_undo_and_redo_save_no_paste (Fixture *self, gconstpointer data)
{
  open_list (self, "1 2 3 4", "/First.txt");
  open_list (self, "4 6", "/Second.txt");
  gtk_text_buffer_undo (field_of (self));
  assert_text (title_of_set (self), "First");
  gtk_text_buffer_undo (field_of (self));
  assert_text (title_of_set (self), "Week 4");
  gtk_text_buffer_redo (field_of (self));
  assert_text (title_of_set (self), "First");
  assert_text (describe_draft (self), "Week 4: 3 3 8 8 sorted");
}

static void
test_a_cleared_paste_is_undone (Fixture *self, gconstpointer data)
{
  GtkTextIter start;
  GtkTextIter end;

  open_list (self, "1 2 3 4", "");
  gtk_text_buffer_get_bounds (field_of (self), &start, &end);
  gtk_text_buffer_delete_interactive (field_of (self), &start, &end, TRUE);
  gtk_text_buffer_undo (field_of (self));
  assert_text (text_in_field (self), "1 2 3 4");
  assert_text (describe_draft (self), "Week 4: 3 3 8 8 sorted");
}

static void
test_undone_typing_is_not_kept (Fixture *self, gconstpointer data)
{
  show (self, "sets/list");
  type (self, " x");
  assert_text (describe_draft (self), "Week 4: 3 3 8 8 x sorted");
  gtk_text_buffer_undo (field_of (self));
  assert_text (describe_draft (self), "Week 4: 3 3 8 8 sorted");
}

static void
test_the_same_text_is_opened (Fixture *self, gconstpointer data)
{
  show (self, "sets/list");
  type (self, " 1");
  open_list (self, "3 3 8 8 1", "/Other.txt");
  assert_text (title_of_set (self), "Week 4");
  gtk_text_buffer_undo (field_of (self));
  assert_text (describe_draft (self), "Week 4: 3 3 8 8 sorted");

  open_list (self, "1 2 3 4", "");
  open_list (self, "3 3 8 8", "");
  assert_text (title_of_set (self), "Week 4");
}

static void
test_undo_and_redo_across_typing (Fixture *self, gconstpointer data)
{
  show (self, "sets/list");
  type (self, " 1");
  open_list (self, "1 2 3 4", "/Other.txt");
  type (self, "5");
  assert_text (describe_draft (self), ": 51 2 3 4");

  gtk_text_buffer_undo (field_of (self));
  assert_text (describe_draft (self), "Week 4: 3 3 8 8 1 sorted");
  gtk_text_buffer_undo (field_of (self));
  gtk_text_buffer_undo (field_of (self));
  assert_text (describe_draft (self), "Week 4: 3 3 8 8 sorted");

  gtk_text_buffer_redo (field_of (self));
  gtk_text_buffer_redo (field_of (self));
  assert_text (title_of_set (self), "Other");
  assert_text (describe_draft (self), "Week 4: 3 3 8 8 1 sorted");
  gtk_text_buffer_redo (field_of (self));
  assert_text (describe_draft (self), ": 51 2 3 4");
}

static void
test_undo_keeps_a_later_title (Fixture *self, gconstpointer data)
{
  show (self, "sets/list");
  type (self, " 1");
  gtk_editable_set_text (find_with_text (self->window, GTK_TYPE_ENTRY, NULL), "Quiz");
  gtk_text_buffer_undo (field_of (self));
  assert_text (describe_draft (self), "Quiz: 3 3 8 8 sorted");
}

static void
test_backspaces_are_undone (Fixture *self, gconstpointer data)
{
  GtkTextIter end;

  show (self, "sets/list");
  for (guint i = 0; i < 30; i++)
    type (self, "\n1 2 3 4");
  for (guint i = 0; i < 244; i++)
    {
      gtk_text_buffer_get_end_iter (field_of (self), &end);
      gtk_text_buffer_backspace (field_of (self), &end, TRUE, TRUE);
    }
  assert_text (text_in_field (self), "3 3");

  while (gtk_text_buffer_get_can_undo (field_of (self)))
    gtk_text_buffer_undo (field_of (self));
  assert_text (describe_draft (self), "Week 4: 3 3 8 8 sorted");
}

static void
act_at_random (Fixture *self, GRand *random)
{
  static const char *const pastes[] = { "1 2 3 4", "4 6", "3 3 8 8" };
  GtkTextBuffer *field = field_of (self);
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (field, &start, &end);
  switch (g_rand_int_range (random, 0, 6))
    {
    case 0:
      type (self, " 1");
      break;
    case 1:
      m24_list_draft_open (self->draft, pastes[g_rand_int_range (random, 0, G_N_ELEMENTS (pastes))],
                           "/Other.txt");
      break;
    case 2:
      gtk_text_buffer_delete_interactive (field, &start, &end, TRUE);
      break;
    case 3:
      gtk_text_buffer_redo (field);
      break;
    case 4:
      m24_list_draft_revisit (self->draft);
      break;
    default:
      gtk_text_buffer_undo (field);
    }
}

static void
test_everything_can_be_undone (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (24);

  show (self, "sets/list");
  for (guint run = 0; run < 50; run++)
    {
      for (guint i = 0; i < 10; i++)
        act_at_random (self, random);
      while (gtk_text_buffer_get_can_undo (field_of (self)))
        gtk_text_buffer_undo (field_of (self));
      assert_text (describe_draft (self), "Week 4: 3 3 8 8 sorted");
    }
}

/* The new field could not undo it. */
static void
test_a_paste_goes_with_its_field (Fixture *self, gconstpointer data)
{
  g_autoptr (M24Profile) other = new_game ();

  open_list (self, "1 2 3 4", "");
  m24_window_set_profile (M24_WINDOW (self->window), other);
  m24_window_set_profile (M24_WINDOW (self->window), self->profile);
  show (self, "sets/list");
  assert_text (text_in_field (self), "3 3 8 8");
}

/* The first change saves all that the controls hold. */
static void
test_every_choice_is_shown (Fixture *self, gconstpointer data)
{
  const M24Rules rules = {
    .target = 10, .missing_ops = 1U << M24_OP_DIVIDE, .whole = TRUE, .spare = TRUE, .powers = TRUE
  };
  M24TypedList list = { "1 2 3 4 5\n2 3 3 8 8",
                        "",
                        { rules, { M24_COLUMN_NUMBERING, M24_COLUMN_CARDS } },
                        M24_SET_ONLY_POSSIBLE,
                        "" };

  m24_list_draft_edit (self->draft, list);
  show (self, "sets/list");
  gtk_text_buffer_insert_at_cursor (field_of (self), "\n", -1);
  start_again (self);

  list = m24_list_draft_get (self->draft);
  g_assert_cmpstr (list.text, ==, "1 2 3 4 5\n2 3 3 8 8\n");
  g_assert_true (m24_rules_equal (list.choices.rules, rules));
  g_assert_cmpint (list.choices.columns[M24_FIRST_COLUMN], ==, M24_COLUMN_NUMBERING);
  g_assert_cmpint (list.choices.columns[M24_LAST_COLUMN], ==, M24_COLUMN_CARDS);
  g_assert_cmpint (list.flags, ==, M24_SET_ONLY_POSSIBLE);
}

static void
test_a_draft_from_elsewhere_is_shown (Fixture *self, gconstpointer data)
{
  g_autoptr (M24Profile) elsewhere = new_game ();
  g_autofree char *save = NULL;

  pass_to (elsewhere, "2026-03-15T09:00:00");
  m24_list_draft_edit (m24_profile_lookup (elsewhere, M24_LIST_DRAFT_ID),
                       M24_PLAIN_LIST ("5 5 5 1"));
  save = print_game (elsewhere);

  show (self, "sets/list");
  g_assert_true (load_text (self->profile, save, M24_LOAD_IN_PLAY));
  assert_text (text_in_field (self), "5 5 5 1");

  gtk_text_buffer_undo (field_of (self));
  assert_text (describe_draft (self), "Week 4: 3 3 8 8 sorted");
  gtk_text_buffer_redo (field_of (self));
  assert_text (describe_draft (self), ": 5 5 5 1");
}

static void
test_a_draft_used_elsewhere_is_gone (Fixture *self, gconstpointer data)
{
  g_autoptr (M24Profile) elsewhere = restart (self->profile);
  g_autofree char *save = NULL;

  pass_to (elsewhere, "2026-03-15T09:00:00");
  m24_list_draft_note_used (m24_profile_lookup (elsewhere, M24_LIST_DRAFT_ID));
  save = print_game (elsewhere);
  g_assert_true (load_text (self->profile, save, M24_LOAD_PLAIN));
  m24_window_show (M24_WINDOW (self->window), "sets/list");
  assert_text (text_in_field (self), "");
}

static void
test_a_paste_leaves_the_page_of_a_set (Fixture *self, gconstpointer data)
{
  g_autoptr (M24HandSet) set = NULL;
  g_autofree char *screen = NULL;

  show (self, "sets/list");
  set = m24_set_maker_dup_set (await_maker (self));
  use_set (self);
  screen = g_strconcat ("set/", set->id, NULL);
  m24_window_show (M24_WINDOW (self->window), screen);
  g_assert_cmpstr (m24_profile_get_screen (self->profile), ==, screen);

  open_list (self, "1 2 3 4", "");
  g_assert_cmpstr (m24_profile_get_screen (self->profile), ==, "sets/list");
  assert_text (text_in_field (self), "1 2 3 4");
}

static void
test_a_paste_for_a_race_is_focused (Fixture *self, gconstpointer data)
{
  show (self, "sets/race");
  gtk_window_set_focus_visible (self->window, TRUE);
  open_list (self, "1 2 3 4", "");
  g_assert_true (GTK_IS_TEXT_VIEW (gtk_window_get_focus (self->window)));
  assert_text (text_in_field (self), "1 2 3 4");
  g_assert_cmpstr (m24_profile_get_screen (self->profile), ==, "sets/race");
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  application = GTK_APPLICATION (m24_application_new ());
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  g_test_add ("/set-maker/each-source-has-its-own-title", Fixture, NULL, set_up,
              test_each_source_has_its_own_title, tear_down);
  g_test_add ("/set-maker/another-list-leaves-the-draft", Fixture, NULL, set_up,
              test_another_list_leaves_the_draft, tear_down);
  g_test_add ("/set-maker/a-draft-from-elsewhere-is-shown", Fixture, NULL, set_up,
              test_a_draft_from_elsewhere_is_shown, tear_down);
  g_test_add ("/set-maker/a-paste-for-a-race-is-focused", Fixture, NULL, set_up,
              test_a_paste_for_a_race_is_focused, tear_down);
  g_test_add ("/set-maker/a-paste-is-taken-back", Fixture, NULL, set_up, test_a_paste_is_taken_back,
              tear_down);
  g_test_add ("/set-maker/every-choice-is-shown", Fixture, NULL, set_up, test_every_choice_is_shown,
              tear_down);
  g_test_add ("/set-maker/undo-and-redo-save-no-paste", Fixture, NULL, set_up,
              test_undo_and_redo_save_no_paste, tear_down);
  g_test_add ("/set-maker/undone-typing-is-not-kept", Fixture, NULL, set_up,
              test_undone_typing_is_not_kept, tear_down);
  g_test_add ("/set-maker/a-cleared-paste-is-undone", Fixture, NULL, set_up,
              test_a_cleared_paste_is_undone, tear_down);
  g_test_add ("/set-maker/a-paste-leaves-the-page-of-a-set", Fixture, NULL, set_up,
              test_a_paste_leaves_the_page_of_a_set, tear_down);
  g_test_add ("/set-maker/a-draft-used-elsewhere-is-gone", Fixture, NULL, set_up,
              test_a_draft_used_elsewhere_is_gone, tear_down);
  g_test_add ("/set-maker/the-same-text-is-opened", Fixture, NULL, set_up,
              test_the_same_text_is_opened, tear_down);
  g_test_add ("/set-maker/undo-and-redo-across-typing", Fixture, NULL, set_up,
              test_undo_and_redo_across_typing, tear_down);
  g_test_add ("/set-maker/a-paste-goes-with-its-field", Fixture, NULL, set_up,
              test_a_paste_goes_with_its_field, tear_down);
  g_test_add ("/set-maker/everything-can-be-undone", Fixture, NULL, set_up,
              test_everything_can_be_undone, tear_down);
  g_test_add ("/set-maker/undo-keeps-a-later-title", Fixture, NULL, set_up,
              test_undo_keeps_a_later_title, tear_down);
  g_test_add ("/set-maker/backspaces-are-undone", Fixture, NULL, set_up, test_backspaces_are_undone,
              tear_down);
  status = g_test_run ();

  g_object_unref (application);
  return status;
}
