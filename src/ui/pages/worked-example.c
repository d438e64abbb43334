/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/worked-example.h"

#include <glib/gi18n.h>

#include "ui/pages/focusable-text.h"
#include "ui/speech/math-words.h"
#include "ui/widgets/card-view.h"
#include "ui/widgets/wrap-box.h"

static GtkWidget *
create_card_row (void)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (row, "small-cards");
  gtk_widget_set_direction (row, GTK_TEXT_DIR_LTR);
  gtk_widget_set_halign (row, GTK_ALIGN_CENTER);
  return row;
}

static M24CardView *
append_card (GtkWidget *row)
{
  GtkWidget *view = m24_card_view_new ();

  gtk_widget_set_valign (view, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (row), view);
  return M24_CARD_VIEW (view);
}

GtkWidget *
m24_example_cards_new (const M24Hand *hand)
{
  GtkWidget *row = create_card_row ();
  M24Card cards[M24_CLASSIC_CARDS];

  m24_cards_from_hand (hand, cards);
  for (guint i = 0; i < M24_CLASSIC_CARDS; i++)
    m24_card_view_show_card (append_card (row), &cards[i]);
  return row;
}

static void
append_operand (GtkWidget *row, const M24Expr *operand, const M24Card cards[M24_CLASSIC_CARDS])
{
  M24CardView *view = append_card (row);

  m24_card_view_show (view, &(M24CardPicture){ M24_PICTURE_VALUE, .value = operand->value });
  for (guint i = 0; i < M24_CLASSIC_CARDS; i++)
    if (m24_expr_is_card (operand) && m24_rational_equal (operand->value, cards[i].value))
      m24_card_view_show_card (view, &cards[i]);
}

static void
append_sign (GtkWidget *row, const char *symbol, const char *css_class)
{
  GtkWidget *sign = gtk_label_new (symbol);

  gtk_widget_add_css_class (sign, css_class);
  gtk_widget_set_valign (sign, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (row), sign);
}

static GtkWidget *
create_merge (const M24Expr *step, const M24Card cards[M24_CLASSIC_CARDS])
{
  GtkWidget *row = create_card_row ();

  append_operand (row, step->left, cards);
  append_sign (row, m24_op_get_symbol (step->op), "chip");
  append_operand (row, step->right, cards);
  append_sign (row, "=", "equals");
  append_operand (row, step, cards);
  return row;
}

static M24Hand
list_cards (const M24Expr *way)
{
  M24Hand hand = m24_expr_get_hand (way);

  m24_hand_sort (&hand);
  return hand;
}

GtkWidget *
m24_worked_example_new (const M24Example *example, const char *idea)
{
  g_autoptr (M24Expr) way = m24_example_to_expr (example);
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (way);
  const M24Hand hand = list_cards (way);
  g_autofree char *listed = m24_hand_to_list (&hand);
  g_autofree char *told = m24_words_for_way (way);
  /* Translators: spoken. Four cards, then the three steps that make 24 of them. */
  g_autofree char *shown = g_strdup_printf (_ ("For example, with %s: %s"), listed, told);
  g_autofree char *words = idea != NULL ? g_strjoin (" ", idea, shown, NULL) : g_strdup (shown);
  GtkWidget *merges = g_object_new (M24_TYPE_WRAP_BOX, NULL);
  GtkWidget *felt = m24_help_box_new ("felt", m24_example_cards_new (&hand), merges, NULL);
  M24Card cards[M24_CLASSIC_CARDS];

  m24_cards_from_hand (&hand, cards);
  for (guint i = 0; i < steps->len; i++)
    gtk_widget_set_parent (create_merge (g_ptr_array_index (steps, i), cards), merges);

  if (idea != NULL)
    gtk_box_prepend (GTK_BOX (felt), m24_help_label_new (idea, "idea"));
  gtk_widget_add_css_class (felt, "merges");
  return m24_focusable_text_new (felt, words);
}
