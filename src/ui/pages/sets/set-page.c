/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/sets/set-page.h"

#include <glib/gi18n.h>
#include <string.h>

#include "config.h"
#include "core/deal/set-code.h"
#include "model/match/match-store.h"
#include "model/modes/set-mode.h"
#include "model/progress/suggestion.h"
#include "ui/base/file-chooser.h"
#include "ui/pages/sets/hand-in-box.h"
#include "ui/pages/sets/set-maker.h"
#include "ui/pages/sets/set-preview.h"
#include "ui/speech/math-words.h"
#include "ui/speech/mode-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/set-words.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/switch-access.h"
#include "ui/widgets/undo-offer.h"
#include "ui/widgets/widget-util.h"

struct _M24SetPage
{
  M24Page parent_instance;

  M24SetMaker *maker;
  GtkWidget *banner;
  M24Artwork *emblem;
  GtkLabel *tally;
  GtkLabel *marks;
  M24HandInBox *hand_in;
  M24SetPreview *preview;
  GtkWidget *own_buttons;
  GtkWidget *bar;
  GtkButton *play_button;
  GtkWidget *give_button;

  M24HandSet *set;
  gboolean is_own;
  gboolean is_finished;
  gboolean is_for_race;       /* the card table is waiting for it */
  const char *pending_action; /* asked for while the set was being made */
  guint speech_id;
  GSignalGroup *record_signals; /* another save may be merged in */
};

G_DEFINE_FINAL_TYPE (M24SetPage, m24_set_page, M24_TYPE_PAGE)

static M24OwnSets *
get_own_sets (M24SetPage *self)
{
  return m24_page_lookup (M24_PAGE (self), M24_OWN_SETS_ID);
}

static M24SetJob *
get_job (M24SetPage *self)
{
  return self->is_own ? NULL : m24_set_maker_get_job (self->maker);
}

static void
tell_status (M24SetPage *self)
{
  if (self->set != NULL)
    m24_narrator_say_take (GTK_WIDGET (self), m24_words_for_size_and_code (self->set, TRUE));
  m24_narrator_say (GTK_WIDGET (self), m24_set_maker_get_problems (self->maker));
}

static void
on_typing_paused (gpointer self)
{
  M24_SET_PAGE (self)->speech_id = 0;
  tell_status (self);
}

static void
on_maker_changed (M24SetPage *self)
{
  M24SetJob *job = get_job (self);
  g_autofree char *subtitle = NULL;
  g_autofree char *argument = m24_set_maker_dup_argument (self->maker);

  if (self->is_own)
    return;

  if (!self->is_for_race)
    m24_page_set_argument (M24_PAGE (self), argument);
  gtk_widget_set_visible (self->bar, job != NULL);
  g_clear_handle_id (&self->speech_id, g_source_remove);
  if (job != NULL && m24_set_job_is_busy (job))
    {
      m24_page_set_titles (M24_PAGE (self), _ ("Sets"), _ ("One moment…"));
      return;
    }

  g_clear_pointer (&self->set, m24_hand_set_unref);
  self->set = m24_set_maker_dup_set (self->maker);
  subtitle = self->set != NULL ? m24_words_for_size_and_code (self->set, FALSE) : NULL;
  m24_page_set_titles (M24_PAGE (self), _ ("Sets"), subtitle);

  if (self->pending_action != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), g_steal_pointer (&self->pending_action), NULL);
  else if (job != NULL && gtk_widget_get_visible (GTK_WIDGET (self)))
    self->speech_id = g_timeout_add_once (M24_TYPING_PAUSE_MS, on_typing_paused, self);
}

static M24Mode *
suggest_mode (M24SetPage *self)
{
  return m24_suggest_mode (m24_profile_get_save (m24_page_get_profile (M24_PAGE (self))),
                           m24_page_lookup (M24_PAGE (self), M24_SET_MODE_ID));
}

/* The one thing to do next. */
static char *
word_play (M24SetPage *self, const M24SetMarks *marks)
{
  if (self->is_finished)
    return self->set->is_dealt ? g_strdup (_ ("More Like These"))
                               : m24_words_for_mode_invitation (suggest_mode (self));
  if (marks->counts[M24_MARK_OPEN] == 0)
    return g_strdup (_ ("Try the Skipped Hands"));
  return g_strdup (marks->counts[M24_MARK_OPEN] < self->set->deals->len ? _ ("Continue")
                                                                        : _ ("Play"));
}

static void
show_own_set (M24SetPage *self)
{
  g_autofree char *subtitle = m24_words_for_size_and_code (self->set, FALSE);
  g_autofree char *play = NULL;
  GString *summary = g_string_new (NULL);
  gboolean is_over;
  M24SetMarks marks;

  m24_set_marks_get (m24_profile_get_record (m24_page_get_profile (M24_PAGE (self))), self->set,
                     &marks);
  self->is_finished = marks.n_made == self->set->deals->len;
  is_over = marks.counts[M24_MARK_OPEN] == 0;
  play = word_play (self, &marks);

  m24_page_set_titles (M24_PAGE (self), m24_words_verbatim (self->set->title), subtitle);
  m24_artwork_set_icon_name (self->emblem, is_over ? "m24-ada-pleased" : "m24-mode-worksheet");
  m24_label_show_take (self->tally, m24_words_for_count_made (marks.n_made, self->set->deals->len));
  m24_words_append (summary, self->is_finished ? _ ("You have made the whole set. Well done!")
                             : is_over         ? _ ("That was the last hand.")
                                               : NULL);
  m24_words_append_take (summary, m24_words_for_marks (&marks));
  m24_label_show_take (self->marks, g_string_free (summary, FALSE));
  m24_hand_in_box_show (self->hand_in, m24_page_get_players (M24_PAGE (self)),
                        marks.counts[M24_MARK_OPEN] < self->set->deals->len ? self->set : NULL);
  m24_set_preview_show (self->preview, self->set, &marks);
  gtk_button_set_label (self->play_button, play);
  gtk_widget_set_visible (self->bar, TRUE);
}

static gboolean
m24_set_page_open (M24Page *page, const char *argument)
{
  M24SetPage *self = M24_SET_PAGE (page);
  M24HandSet *own = m24_own_sets_find (get_own_sets (self), argument);

  /* The ID of a set that has been removed. */
  if (own == NULL && *argument != '\0' && argument[strspn (argument, "0123456789abcdef")] == '\0')
    return FALSE;

  g_clear_pointer (&self->set, m24_hand_set_unref);
  self->set = own;
  self->is_own = own != NULL;
  self->is_finished = FALSE;
  self->is_for_race = g_str_equal (argument, "race");
  gtk_widget_set_visible (GTK_WIDGET (self->maker), !self->is_own);
  gtk_widget_set_visible (self->banner, self->is_own);
  gtk_widget_set_visible (self->own_buttons, self->is_own);
  for (GtkWidget *button = gtk_widget_get_next_sibling (GTK_WIDGET (self->play_button));
       button != NULL; button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_visible (button, !self->is_for_race);
  gtk_widget_set_visible (self->give_button,
                          !self->is_for_race && m24_page_get_players (page) != NULL &&
                              m24_players_are_several (m24_page_get_players (page)));

  if (self->is_own)
    {
      show_own_set (self);
      g_signal_group_set_target (self->record_signals,
                                 m24_profile_get_record (m24_page_get_profile (page)));
    }
  else
    {
      m24_set_preview_show (self->preview, NULL, NULL);
      gtk_button_set_label (self->play_button, self->is_for_race ? _ ("Race") : _ ("Play"));
      m24_set_maker_open (self->maker, m24_page_get_profile (page),
                          self->is_for_race ? "deal" : argument);
    }
  return TRUE;
}

static void
m24_set_page_close (M24Page *page)
{
  M24_SET_PAGE (page)->pending_action = NULL;
  g_signal_group_set_target (M24_SET_PAGE (page)->record_signals, NULL);
  g_clear_handle_id (&M24_SET_PAGE (page)->speech_id, g_source_remove);
}

static char *
m24_set_page_dup_parent (M24Page *page)
{
  return M24_SET_PAGE (page)->is_own ? g_strdup ("sets/own") : NULL;
}

static void
m24_set_page_take_focus (M24Page *page)
{
  M24SetPage *self = M24_SET_PAGE (page);

  if (self->is_own)
    gtk_widget_grab_focus (GTK_WIDGET (self->play_button));
  else
    m24_set_maker_take_focus (self->maker);
}

static void
m24_set_page_announce (M24Page *page)
{
  M24SetPage *self = M24_SET_PAGE (page);
  M24HandSet *removed = m24_own_sets_get_removed (get_own_sets (self));
  g_autofree char *label = NULL;

  if (self->is_own)
    {
      m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->tally));
      m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->marks));
      return;
    }

  m24_set_maker_announce (self->maker);
  if (removed != NULL)
    {
      label = g_strdup_printf (_ ("Bring Back %s"), m24_words_verbatim (removed->title));
      m24_undo_offer_make (GTK_WIDGET (page), "set.bring-back", label);
    }
}

/* Whether @action can go ahead. If the set is still being made, it is done afterwards; but
 * not NULL, which is for a tile that will be gone by then. */
static gboolean
prepare (M24SetPage *self, const char *action)
{
  gboolean has_error;

  if (!self->is_own)
    m24_set_maker_commit (self->maker);
  if (get_job (self) != NULL && m24_set_job_is_busy (get_job (self)))
    {
      self->pending_action = g_intern_string (action);
      return FALSE;
    }

  has_error = get_job (self) != NULL && m24_set_job_get_error (get_job (self)) != NULL;
  if (has_error || self->set == NULL)
    {
      m24_set_maker_take_focus (self->maker);
      gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s",
                                  has_error ? _ ("Fix the list first.")
                                            : _ ("Choose some hands first."));
      m24_narrator_say (GTK_WIDGET (self), m24_set_maker_get_problems (self->maker));
      return FALSE;
    }

  m24_own_sets_keep (get_own_sets (self), self->set);
  if (!self->is_own)
    m24_set_maker_note_used (self->maker);
  return TRUE;
}

static void
go_on (M24SetPage *self)
{
  M24DealRequest request = self->set->request;
  g_autofree char *code = NULL;

  request.seed = (guint32) g_random_int_range (0, M24_SHORT_SEEDS);
  code = m24_set_code_write (&request);
  if (code != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "app.set", "s", code);
  else if (self->set->is_dealt)
    m24_page_show_request (M24_PAGE (self), &request);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.play", "s",
                                m24_saveable_get_id (M24_SAVEABLE (suggest_mode (self))));
}

static void
play_action (GtkWidget *widget, const char *action, GVariant *index)
{
  M24SetPage *self = M24_SET_PAGE (widget);
  M24SetMode *mode = m24_page_lookup (M24_PAGE (self), M24_SET_MODE_ID);

  if (index == NULL && self->is_for_race)
    gtk_widget_activate_action (widget, "set.race", NULL);
  else if (index == NULL && self->is_finished)
    go_on (self);
  else if (prepare (self, index == NULL ? action : NULL))
    {
      if (index != NULL && g_variant_get_uint32 (index) < self->set->deals->len)
        m24_set_mode_choose (mode, self->set, g_variant_get_uint32 (index));
      else
        m24_set_mode_play (mode, self->set);
      gtk_widget_activate_action (widget, "win.show", "s", "play/" M24_SET_MODE_ID);
    }
}

static void
show_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (prepare (M24_SET_PAGE (widget), action))
    m24_page_show_set (M24_PAGE (widget),
                       g_str_equal (action, "page.print") ? "worksheet" : "class",
                       M24_SET_PAGE (widget)->set);
}

static void
results_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_page_show_set (M24_PAGE (widget), "results", M24_SET_PAGE (widget)->set);
}

static void
give_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (m24_page_get_players (M24_PAGE (widget)) == NULL || !prepare (M24_SET_PAGE (widget), action))
    return;

  m24_players_give_set (m24_page_get_players (M24_PAGE (widget)), M24_SET_PAGE (widget)->set);
  gtk_widget_activate_action (widget, "win.toast", "s", _ ("Given to every player"));
}

static void
race_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24MatchStore *store = m24_page_lookup (M24_PAGE (widget), "card-table");
  M24Setup setup = *m24_match_store_get_setup (store);

  if (!prepare (M24_SET_PAGE (widget), action))
    return;

  /* First, or the slow pace of a children's set would pass for the player's own choice. */
  if (m24_switch_access_is_on ())
    m24_setup_slow_down (&setup);
  if (m24_setup_race (&setup, M24_SET_PAGE (widget)->set))
    {
      m24_match_store_set_setup (store, &setup);
      gtk_widget_activate_action (widget, "win.show", "s", "card-table");
    }
  else
    gtk_widget_activate_action (widget, "win.notice", "s",
                                _ ("A race with powers takes hands of up to four cards."));
}

static void
copy_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *text = prepare (M24_SET_PAGE (widget), action)
                              ? m24_hand_set_to_text (M24_SET_PAGE (widget)->set)
                              : NULL;

  if (text != NULL)
    m24_widget_copy_text (widget, text, _ ("Set copied"));
}

static GBytes *
write_text (gconstpointer set, GError **error)
{
  char *text = m24_hand_set_to_text (set);

  return g_bytes_new_take (text, strlen (text));
}

static void
save_to (gpointer widget, GFile *file)
{
  M24HandSet *set = M24_SET_PAGE (widget)->set;

  if (set != NULL)
    m24_file_write (file, write_text, m24_hand_set_ref (set), (GDestroyNotify) m24_hand_set_unref,
                    _ ("Set saved"));
}

static void
save_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = prepare (M24_SET_PAGE (widget), action)
                              ? m24_file_name_from_title (M24_SET_PAGE (widget)->set->title, ".txt")
                              : NULL;

  if (name != NULL)
    m24_choose_file (widget, _ ("Save the Set"), name, save_to);
}

static void
read_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *text = NULL;
  const char *path = NULL;

  g_variant_get (parameter, "(&s&s)", &text, &path);
  m24_set_maker_open_list (M24_SET_PAGE (widget)->maker, text, path);
}

static void
edit_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *text = m24_hand_set_to_text (M24_SET_PAGE (widget)->set);

  gtk_widget_activate_action (widget, "win.open-list", "(ss)", text, "");
}

static void
remove_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_own_sets_remove (get_own_sets (M24_SET_PAGE (widget)), M24_SET_PAGE (widget)->set);
  gtk_widget_activate_action (widget, "win.replace", "s", "sets/own");
  gtk_widget_activate_action (widget, "win.toast", "s",
                              _ ("Set removed. The menu can bring it back."));
}

static void
bring_back_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24OwnSets *own = get_own_sets (M24_SET_PAGE (widget));
  M24HandSet *removed = m24_own_sets_get_removed (own);

  if (removed == NULL)
    return;

  m24_own_sets_keep (own, removed);
  m24_page_show_set (M24_PAGE (widget), "set", removed);
}

static void
m24_set_page_finalize (GObject *object)
{
  M24SetPage *self = M24_SET_PAGE (object);

  g_clear_handle_id (&self->speech_id, g_source_remove);
  g_object_unref (self->record_signals);
  g_clear_pointer (&self->set, m24_hand_set_unref);

  G_OBJECT_CLASS (m24_set_page_parent_class)->finalize (object);
}

static void
m24_set_page_class_init (M24SetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  M24PageClass *page_class = M24_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_set_page_finalize;
  page_class->open = m24_set_page_open;
  page_class->close = m24_set_page_close;
  page_class->dup_parent = m24_set_page_dup_parent;
  page_class->take_focus = m24_set_page_take_focus;
  page_class->announce = m24_set_page_announce;

  gtk_widget_class_install_action (widget_class, "page.submit", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "set.choose", "u", play_action);
  gtk_widget_class_install_action (widget_class, "page.print", NULL, show_action);
  gtk_widget_class_install_action (widget_class, "set.show-class", NULL, show_action);
  gtk_widget_class_install_action (widget_class, "set.results", NULL, results_action);
  gtk_widget_class_install_action (widget_class, "set.give", NULL, give_action);
  gtk_widget_class_install_action (widget_class, "set.race", NULL, race_action);
  gtk_widget_class_install_action (widget_class, "set.copy", NULL, copy_action);
  gtk_widget_class_install_action (widget_class, "set.save", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "set.read", "(ss)", read_action);
  gtk_widget_class_install_action (widget_class, "set.edit", NULL, edit_action);
  gtk_widget_class_install_action (widget_class, "set.remove", NULL, remove_action);
  gtk_widget_class_install_action (widget_class, "set.bring-back", NULL, bring_back_action);

  g_type_ensure (M24_TYPE_HAND_IN_BOX);
  g_type_ensure (M24_TYPE_SET_MAKER);
  g_type_ensure (M24_TYPE_SET_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/sets/set-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24SetPage, maker);
  gtk_widget_class_bind_template_child (widget_class, M24SetPage, banner);
  gtk_widget_class_bind_template_child (widget_class, M24SetPage, emblem);
  gtk_widget_class_bind_template_child (widget_class, M24SetPage, tally);
  gtk_widget_class_bind_template_child (widget_class, M24SetPage, marks);
  gtk_widget_class_bind_template_child (widget_class, M24SetPage, hand_in);
  gtk_widget_class_bind_template_child (widget_class, M24SetPage, preview);
  gtk_widget_class_bind_template_child (widget_class, M24SetPage, own_buttons);
  gtk_widget_class_bind_template_child (widget_class, M24SetPage, bar);
  gtk_widget_class_bind_template_child (widget_class, M24SetPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, M24SetPage, give_button);
  gtk_widget_class_bind_template_callback (widget_class, on_maker_changed);
}

static void
m24_set_page_init (M24SetPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->record_signals = g_signal_group_new (M24_TYPE_RECORD);
  g_signal_group_connect_swapped (self->record_signals, "changed", G_CALLBACK (show_own_set), self);
}
