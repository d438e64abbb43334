/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/decks/deck-editor-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/parse/typed-name.h"
#include "model/decks/deck-draft.h"
#include "model/modes/deck-mode.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/rules-picker.h"
#include "ui/widgets/widget-util.h"

#define DEFAULT_HIGHEST_CARD 10

struct _M24DeckEditorPage
{
  M24Page parent_instance;

  GtkEditable *name;
  GtkSpinButton *n_cards;
  GtkSpinButton *highest_card;
  GtkSwitch *negatives;
  GtkSwitch *fractions;
  GtkSpinButton *least_target;
  GtkSpinButton *most_target;
  M24RulesPicker *rules;
  GtkLabel *verdict;
  M24DeckDraft *draft;
};

G_DEFINE_FINAL_TYPE (M24DeckEditorPage, m24_deck_editor_page, M24_TYPE_PAGE)

static void
update_draft (M24DeckEditorPage *self)
{
  const M24DeckSpec spec = {
    .n_cards = (guint) MAX (gtk_spin_button_get_value_as_int (self->n_cards), M24_MIN_CARDS),
    .highest_card = (guint) MAX (gtk_spin_button_get_value_as_int (self->highest_card), 1),
    .least_target = (guint) gtk_spin_button_get_value_as_int (self->least_target),
    .most_target = (guint) gtk_spin_button_get_value_as_int (self->most_target),
    .rules = m24_rules_picker_get_rules (self->rules),
    .flags = (gtk_switch_get_active (self->negatives) ? M24_DECK_NEGATIVES : 0) |
             (gtk_switch_get_active (self->fractions) ? M24_DECK_FRACTIONS : 0),
  };

  m24_deck_draft_set_spec (self->draft, &spec);
}

static char *
word_verdict (M24DeckEditorPage *self, M24DraftState state)
{
  g_autofree char *cards = NULL;

  if (state == M24_DRAFT_TRYING)
    return g_strdup (_ ("Working it out…"));
  if (state == M24_DRAFT_NO_HAND)
    return g_strdup (_ ("These settings allow no hand. Try other targets, or more tokens."));
  if (state == M24_DRAFT_NONE_FOUND)
    return g_strdup (
        _ ("I tried a great many hands, and none can be made. Try other targets, or more tokens."));

  if (state == M24_DRAFT_TOO_MANY_CARDS)
    return g_strdup (_ ("A deck with powers can have up to four cards."));

  cards = m24_hand_to_list (&m24_deck_draft_get_example (self->draft)->hand);
  /* Translators: the target, and then cards such as “3, 3, 8, 8”. */
  return g_strdup_printf (_ ("A hand from this deck: make %u from %s."),
                          m24_deck_draft_get_example (self->draft)->rules.target, cards);
}

static GStrv
style_keep_button (M24DeckEditorPage *self, M24DraftState state)
{
  return g_strsplit (state == M24_DRAFT_GOOD ? "on-felt lit" : "on-felt idle", " ", -1);
}

/* Only a failure is spoken, since a listener would otherwise find it at the end of the page. */
static void
speak_verdict (M24DeckEditorPage *self, GParamSpec *pspec, GtkLabel *verdict)
{
  if (self->draft != NULL && m24_deck_draft_get_state (self->draft) > M24_DRAFT_GOOD)
    m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (verdict));
}

static void
keep_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24DeckEditorPage *self = M24_DECK_EDITOR_PAGE (widget);
  M24DeckMode *mode = m24_page_lookup (M24_PAGE (self), M24_DECK_MODE_ID);
  g_autofree char *name = m24_name_clean (gtk_editable_get_text (self->name), M24_MAX_DECK_NAME);
  g_autofree char *screen = NULL;
  g_autofree char *id = m24_deck_spec_dup_id (m24_deck_draft_get_spec (self->draft));
  const gboolean is_known = m24_deck_mode_find (mode, id) != NULL;
  M24DeckProgress *deck;

  if (m24_deck_draft_get_state (self->draft) != M24_DRAFT_GOOD)
    {
      gtk_widget_activate_action (widget, "win.toast", "s", gtk_label_get_label (self->verdict));
      return;
    }

  deck = m24_deck_mode_keep (mode, m24_deck_draft_get_spec (self->draft),
                             *name != '\0' ? name : _ ("My Deck"));
  if (deck == NULL)
    {
      gtk_widget_activate_action (widget, "win.toast", "s",
                                  _ ("There is no room for another deck. Remove one first."));
      return;
    }

  screen = g_strconcat ("deck/", m24_deck_progress_get_id (deck), NULL);
  gtk_editable_set_text (self->name, "");
  gtk_widget_activate_action (widget, "win.replace", "s", screen);
  if (is_known)
    gtk_widget_activate_action (widget, "win.toast", "s",
                                _ ("You have a deck with those settings already"));
}

static void
m24_deck_editor_page_class_init (M24DeckEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  M24_PAGE_CLASS (klass)->parent_screen = "decks";

  g_type_ensure (M24_TYPE_DECK_DRAFT);
  gtk_widget_class_install_action (widget_class, "page.submit", NULL, keep_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/decks/deck-editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24DeckEditorPage, name);
  gtk_widget_class_bind_template_child (widget_class, M24DeckEditorPage, n_cards);
  gtk_widget_class_bind_template_child (widget_class, M24DeckEditorPage, highest_card);
  gtk_widget_class_bind_template_child (widget_class, M24DeckEditorPage, least_target);
  gtk_widget_class_bind_template_child (widget_class, M24DeckEditorPage, most_target);
  gtk_widget_class_bind_template_child (widget_class, M24DeckEditorPage, rules);
  gtk_widget_class_bind_template_child (widget_class, M24DeckEditorPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, M24DeckEditorPage, draft);
  gtk_widget_class_bind_template_child (widget_class, M24DeckEditorPage, negatives);
  gtk_widget_class_bind_template_child (widget_class, M24DeckEditorPage, fractions);
  gtk_widget_class_bind_template_callback (widget_class, update_draft);
  gtk_widget_class_bind_template_callback (widget_class, word_verdict);
  gtk_widget_class_bind_template_callback (widget_class, style_keep_button);
  gtk_widget_class_bind_template_callback (widget_class, speak_verdict);
}

static void
m24_deck_editor_page_init (M24DeckEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  m24_entry_set_limit (self->name, M24_MAX_DECK_NAME);

  gtk_spin_button_set_adjustment (
      self->highest_card,
      gtk_adjustment_new (DEFAULT_HIGHEST_CARD, 1, M24_MAX_DECK_CARD, 1, 10, 0));
  gtk_spin_button_set_adjustment (
      self->least_target,
      gtk_adjustment_new (M24_STANDARD_RULES.target, 0, M24_MAX_TARGET, 1, 10, 0));
  gtk_spin_button_set_adjustment (
      self->most_target,
      gtk_adjustment_new (M24_STANDARD_RULES.target, 0, M24_MAX_TARGET, 1, 10, 0));
  gtk_spin_button_set_adjustment (
      self->n_cards, gtk_adjustment_new (M24_CLASSIC_CARDS, M24_MIN_CARDS, M24_MAX_CARDS, 1, 1, 0));
}
