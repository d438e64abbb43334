/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/setup-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/match/match-store.h"
#include "ui/pages/match/seat-keys.h"
#include "ui/pages/match/seat-row.h"
#include "ui/speech/match-names.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/set-words.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/switch-access.h"
#include "ui/widgets/widget-util.h"

#define FEWEST_SEATS 2

struct _M24SetupPage
{
  M24Page parent_instance;

  GtkWidget *n_seats_group;
  AdwPreferencesRow *uses_set_row;
  GtkWidget *set_button;
  GtkWidget *games;
  GtkBox *seats;
  AdwComboRow *n_seats;
  GtkSpinButton *goal;
  GtkSwitch *uses_set;
  AdwComboRow *pictures;
  AdwComboRow *answer_time;
  GtkSwitch *jokers;
  GtkSwitch *powers;
  GtkSwitch *unhurried;
  GtkWidget *continue_button;
  GtkWidget *deal_button;
  M24SeatRow *rows[M24_MAX_SEATS];

  gboolean is_filled; /* the controls hold a whole set-up */
};

G_DEFINE_FINAL_TYPE (M24SetupPage, m24_setup_page, M24_TYPE_PAGE)

static M24MatchStore *
get_store (M24SetupPage *self)
{
  return m24_page_lookup (M24_PAGE (self), "card-table");
}

static char *
list_seat_names (const M24Setup *setup)
{
  GString *names = g_string_new (NULL);

  for (guint seat = 0; seat < m24_setup_count_seats (setup); seat++)
    {
      g_autofree char *name = m24_name_seat (setup, seat);

      g_string_append_printf (names, "%s%s", seat > 0 ? ", " : "", name);
    }
  return g_string_free (names, FALSE);
}

static void
update_dependent_controls (M24SetupPage *self, const M24Setup *setup)
{
  const gboolean has_set = m24_setup_get_set (setup) != NULL;
  M24SeatKeys keys[M24_MAX_SEATS];

  m24_seat_keys_assign (gtk_widget_get_display (GTK_WIDGET (self)), setup, keys);
  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    m24_seat_row_show (self->rows[seat], setup, keys[seat].slap.label);

  gtk_widget_set_visible (self->n_seats_group,
                          setup->variant->min_seats < setup->variant->max_seats);
  gtk_widget_set_visible (GTK_WIDGET (self->goal), !setup->variant->has_stacks);
  m24_page_set_titles (M24_PAGE (self), _ ("Card Table"),
                       has_set ? m24_words_verbatim (setup->set->title) : NULL);
  gtk_widget_set_visible (self->set_button, !setup->variant->has_stacks);
  gtk_widget_set_visible (GTK_WIDGET (self->uses_set),
                          !setup->variant->has_stacks && setup->set != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->pictures), !has_set);
  gtk_widget_set_visible (GTK_WIDGET (self->jokers), !has_set);
  gtk_widget_set_visible (GTK_WIDGET (self->powers), !has_set);
}

static void
highlight_deal_button (M24SetupPage *self, gboolean highlighted)
{
  m24_widget_set_css_class (self->deal_button, "lit", highlighted);
  m24_widget_set_css_class (self->continue_button, "lit", !highlighted);
}

static void
read_controls (M24SetupPage *self)
{
  M24Setup setup = m24_setup_default ();

  if (!self->is_filled)
    return;

  setup.variant = m24_variants[m24_radios_get_choice (self->games)];
  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    m24_seat_row_read (self->rows[seat], &setup);

  setup.seats_wanted = FEWEST_SEATS + adw_combo_row_get_selected (self->n_seats);
  setup.goal = (guint) gtk_spin_button_get_value_as_int (self->goal);
  setup.set = m24_match_store_get_setup (get_store (self))->set;
  setup.uses_set = setup.set != NULL && gtk_switch_get_active (self->uses_set);
  setup.pictures = adw_combo_row_get_selected (self->pictures);
  setup.answer_time = adw_combo_row_get_selected (self->answer_time);
  setup.jokers = gtk_switch_get_active (self->jokers);
  setup.powers = gtk_switch_get_active (self->powers);
  setup.unhurried = gtk_switch_get_active (self->unhurried);

  m24_match_store_set_setup (get_store (self), &setup);
  update_dependent_controls (self, &setup);

  /* A change applies to the next game, not to the one under way. */
  highlight_deal_button (self, TRUE);
}

static GtkWidget *
create_label (const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static void
add_game (M24SetupPage *self, const M24Variant *variant)
{
  const M24GameTexts *texts = m24_game_get_texts (variant);
  GtkBox *text = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                               TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, "child",
                    row, "group", gtk_widget_get_last_child (self->games), NULL);
  g_autoptr (GString) name = g_string_new (_ (texts->title));

  gtk_box_append (text, create_label (_ (texts->title), "heading"));
  gtk_box_append (text, create_label (_ (texts->summary), "detail"));
  gtk_box_append (row, GTK_WIDGET (text));
  gtk_box_append (row, m24_artwork_new (variant->art));

  m24_words_append (name, _ (texts->summary));
  m24_narrator_name (button, name->str);
  gtk_widget_add_css_class (button, "game");
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (read_controls), self);
  gtk_box_append (GTK_BOX (self->games), button);
}

static void
name_set (M24SetupPage *self, const M24HandSet *set)
{
  g_autofree char *size = m24_words_for_set_size (set);
  /* Translators: a switch. The title of a set, and such as “12 hands”. */
  g_autofree char *text = g_strdup_printf (_ ("Deal from “%s”, and end after its %s at most"),
                                           m24_words_verbatim (set->title), size);

  adw_preferences_row_set_title (self->uses_set_row, text);
}

static void
fill_controls (M24SetupPage *self, const M24Setup *setup)
{
  self->is_filled = FALSE;
  for (guint i = 0; m24_variants[i] != NULL; i++)
    if (m24_variants[i] == setup->variant)
      m24_radios_set_choice (self->games, i);
  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    m24_seat_row_fill (self->rows[seat], setup);

  adw_combo_row_set_selected (self->n_seats,
                              MAX (setup->seats_wanted, FEWEST_SEATS) - FEWEST_SEATS);
  gtk_spin_button_set_value (self->goal, setup->goal);
  if (setup->set != NULL)
    name_set (self, setup->set);
  gtk_switch_set_active (self->uses_set, setup->uses_set);
  adw_combo_row_set_selected (self->pictures, setup->pictures);
  adw_combo_row_set_selected (self->answer_time, setup->answer_time);
  gtk_switch_set_active (self->jokers, setup->jokers);
  gtk_switch_set_active (self->powers, setup->powers);
  gtk_switch_set_active (self->unhurried, setup->unhurried);
  self->is_filled = TRUE;
}

static void
show_store (M24SetupPage *self)
{
  const M24Setup *setup = m24_match_store_get_setup (get_store (self));
  const gboolean in_progress = m24_match_store_has_game_in_progress (get_store (self));

  fill_controls (self, setup);
  update_dependent_controls (self, setup);

  gtk_widget_set_visible (self->continue_button, in_progress);
  gtk_button_set_label (GTK_BUTTON (self->deal_button),
                        in_progress ? _ ("Start Afresh") : _ ("Deal the Cards"));
  highlight_deal_button (self, !in_progress);
}

static void
m24_setup_page_take_focus (M24Page *page)
{
  M24SetupPage *self = M24_SETUP_PAGE (page);

  gtk_widget_grab_focus (gtk_widget_get_visible (self->continue_button) ? self->continue_button
                                                                        : self->deal_button);
}

/* A save has been merged in while the page is on show. */
static void
on_loaded (M24SetupPage *self)
{
  show_store (self);
  if (gtk_widget_is_focus (self->deal_button))
    m24_page_take_focus (M24_PAGE (self));
}

static gboolean
m24_setup_page_open (M24Page *page, const char *argument)
{
  M24SetupPage *self = M24_SETUP_PAGE (page);
  M24Setup setup = *m24_match_store_get_setup (get_store (self));

  if (m24_page_get_players (page) != NULL &&
      m24_players_name_seats (m24_page_get_players (page), &setup))
    m24_match_store_set_setup (get_store (self), &setup);
  if (m24_switch_access_is_on () && m24_setup_slow_down (&setup))
    m24_match_store_set_setup (get_store (self), &setup);
  show_store (self);
  g_signal_connect_object (get_store (self), "loaded", G_CALLBACK (on_loaded), self,
                           G_CONNECT_SWAPPED);
  return TRUE;
}

static void
m24_setup_page_close (M24Page *page)
{
  g_signal_handlers_disconnect_by_func (get_store (M24_SETUP_PAGE (page)), on_loaded, page);
}

static void
m24_setup_page_announce (M24Page *page)
{
  const M24Setup *setup = m24_match_store_get_setup (get_store (M24_SETUP_PAGE (page)));
  g_autofree char *names = list_seat_names (setup);

  /* Translators: spoken. The name of a card game, then a list of its players. */
  m24_narrator_say_take (GTK_WIDGET (page),
                         g_strdup_printf (_ ("Set up for %s: %s."),
                                          _ (m24_game_get_texts (setup->variant)->title), names));
  if (!setup->unhurried &&
      m24_widget_contains_focus (gtk_widget_get_parent (M24_SETUP_PAGE (page)->deal_button)))
    /* Translators: spoken. Unhurried pace is a switch, and the keys lead to it from the focus.
     */
    m24_narrator_say (
        GTK_WIDGET (page),
        _ ("For more time to listen, turn on Unhurried pace: Shift Tab, then Space."));
}

static void
deal_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24MatchStore *store = get_store (M24_SETUP_PAGE (widget));

  /* Back must not return the focus to this button, which by then puts the game away. */
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);

  m24_match_store_start (store, m24_match_store_get_setup (store));
  gtk_widget_activate_action (widget, "win.show", "s", "match");
}

/* Enter alone never puts a game away. */
static void
submit_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24SetupPage *self = M24_SETUP_PAGE (widget);

  if (m24_match_store_has_game_in_progress (get_store (self)))
    gtk_widget_grab_focus (self->continue_button);
  else
    gtk_widget_activate (self->deal_button);
}

static void
m24_setup_page_class_init (M24SetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  M24PageClass *page_class = M24_PAGE_CLASS (klass);

  page_class->open = m24_setup_page_open;
  page_class->close = m24_setup_page_close;
  page_class->take_focus = m24_setup_page_take_focus;
  page_class->announce = m24_setup_page_announce;

  gtk_widget_class_install_action (widget_class, "setup.deal", NULL, deal_action);
  gtk_widget_class_install_action (widget_class, "page.submit", NULL, submit_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/match/setup-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, games);
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, seats);
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, n_seats);
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, goal);
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, uses_set);
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, pictures);
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, answer_time);
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, jokers);
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, powers);
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, unhurried);
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, continue_button);
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, deal_button);
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, set_button);
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, uses_set_row);
  gtk_widget_class_bind_template_child (widget_class, M24SetupPage, n_seats_group);
  gtk_widget_class_bind_template_callback (widget_class, read_controls);
}

static void
m24_setup_page_init (M24SetupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->goal, 1, M24_MAX_GOAL);
  gtk_spin_button_set_increments (self->goal, 1, 5);

  for (guint i = 0; m24_variants[i] != NULL; i++)
    add_game (self, m24_variants[i]);

  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    {
      self->rows[seat] = m24_seat_row_new (seat);
      g_signal_connect_swapped (self->rows[seat], "edited", G_CALLBACK (read_controls), self);
      gtk_box_append (self->seats, GTK_WIDGET (self->rows[seat]));
    }
}
