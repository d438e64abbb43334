/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/help/example-hands.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/math/expr.h"
#include "core/solve/solver.h"
#include "ui/pages/focusable-text.h"
#include "ui/pages/worked-example.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"

struct _M24ExampleHand
{
  GtkBox parent_instance;

  GtkBox *controls;
  GtkWidget *play_button;
  GtkWidget *answer_button;

  M24Hand hand;
  M24Record *record;
};

G_DEFINE_FINAL_TYPE (M24ExampleHand, m24_example_hand, GTK_TYPE_BOX)

static GtkWidget *
create_answers (const M24Hand *hand)
{
  g_autoptr (GPtrArray) answers = m24_solver_find_answers (hand, M24_STANDARD_RULES, NULL, NULL);
  g_autoptr (GString) sums = g_string_new (NULL);
  g_autoptr (GString) words = g_string_new (NULL);

  if (answers->len == 0)
    return m24_focusable_text_new (m24_help_sums_new (_ ("No answer")),
                                   _ ("These cards cannot make 24."));

  for (guint i = 0; i < answers->len; i++)
    {
      g_autofree char *sum = m24_expr_format_equation (g_ptr_array_index (answers, i));

      if (i > 0)
        {
          g_string_append_c (sums, '\n');
          m24_words_append (words, _ ("Another answer:"));
        }
      g_string_append (sums, sum);
      m24_words_append_take (words, m24_words_for_way (g_ptr_array_index (answers, i)));
    }
  return m24_focusable_text_new (m24_help_sums_new (sums->str), words->str);
}

static void
show_answers (M24ExampleHand *self)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT);
  GtkWidget *answers;

  /* A screen reader can press the button again before it learns that it has gone. */
  if (!gtk_widget_get_visible (self->answer_button))
    return;

  answers = create_answers (&self->hand);
  m24_marks_note_help (self->record, &self->hand, M24_STANDARD_RULES);
  gtk_widget_set_hexpand (answers, TRUE);
  gtk_box_append (self->controls, answers);

  /* The answers have not been laid out yet, so scrolling to them would go astray. */
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), FALSE);
  gtk_widget_grab_focus (answers);
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), TRUE);
  gtk_widget_set_visible (self->answer_button, FALSE);
}

static void
m24_example_hand_finalize (GObject *object)
{
  g_clear_object (&M24_EXAMPLE_HAND (object)->record);

  G_OBJECT_CLASS (m24_example_hand_parent_class)->finalize (object);
}

static void
m24_example_hand_class_init (M24ExampleHandClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_example_hand_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/help/example-hands.ui");
  gtk_widget_class_bind_template_child (widget_class, M24ExampleHand, controls);
  gtk_widget_class_bind_template_child (widget_class, M24ExampleHand, play_button);
  gtk_widget_class_bind_template_child (widget_class, M24ExampleHand, answer_button);
  gtk_widget_class_bind_template_callback (widget_class, show_answers);
}

static void
m24_example_hand_init (M24ExampleHand *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
m24_example_hand_new (const char *cards, M24Record *record)
{
  M24ExampleHand *self = g_object_new (M24_TYPE_EXAMPLE_HAND, NULL);
  const M24Hand hand = m24_help_read_hand (cards);
  g_autofree char *listed = m24_hand_to_list (&hand);
  /* Translators: spoken. A button, with the four cards that it puts on the table. */
  g_autofree char *play = g_strdup_printf (_ ("Play %s"), listed);
  /* Translators: spoken. A button, with four cards. */
  g_autofree char *show = g_strdup_printf (_ ("Show answer to %s"), listed);

  self->hand = hand;
  self->record = g_object_ref (record);

  gtk_box_prepend (GTK_BOX (self), m24_example_cards_new (&hand));
  m24_narrator_name (self->play_button, play);
  m24_narrator_name (self->answer_button, show);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->play_button), "(sub)", cards,
                                    M24_STANDARD_RULES.target, FALSE);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->play_button), "app.play-hand");
  return GTK_WIDGET (self);
}
