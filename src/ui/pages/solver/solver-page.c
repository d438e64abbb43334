/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/solver/solver-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/modes/own-hand-mode.h"
#include "model/solver/solver-query.h"
#include "ui/base/key-commands.h"
#include "ui/base/settings.h"
#include "ui/pages/solver/card-picker.h"
#include "ui/pages/solver/way-list-view.h"
#include "ui/speech/deck-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/solver-words.h"
#include "ui/widgets/adaptive-panes.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/rules-picker.h"
#include "ui/widgets/widget-util.h"

#define TARGET_DIGITS 4
#define REPLY_MARGIN 8

struct _M24SolverPage
{
  M24Page parent_instance;

  M24AdaptivePanes *panes;
  M24CardPicker *picker;
  GtkWidget *uncover_button;
  GtkSpinButton *target_button;
  GtkSwitch *faces_ten;
  M24RulesPicker *rules_picker;
  GtkEditable *sum_entry;
  GtkWidget *reply_box;
  M24Artwork *reply_badge;
  GtkLabel *reply;
  GtkWidget *answers_pane;
  M24WayListView *ways;
  M24SolverQuery *query;

  M24OwnHandMode *own_hand;    /* NULL while the template is being built */
  gboolean is_verdict_pending; /* it has yet to be spoken */
  guint pause_id;
};

G_DEFINE_FINAL_TYPE (M24SolverPage, m24_solver_page, M24_TYPE_PAGE)

static const M24Verdict *
get_verdict (M24SolverPage *self)
{
  return m24_solver_query_get_verdict (self->query);
}

static void
speak_verdict_if_due (M24SolverPage *self)
{
  if (!self->is_verdict_pending || self->pause_id != 0)
    return;

  /* What is still being worked out is told when it is known. */
  self->is_verdict_pending = m24_solver_query_is_busy (self->query);
  m24_narrator_say_take (GTK_WIDGET (self), m24_words_for_verdict (get_verdict (self)));
  m24_narrator_say_take (GTK_WIDGET (self), m24_words_for_verdict_detail (get_verdict (self)));
}

static void
speak_verdict (M24SolverPage *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  self->is_verdict_pending = TRUE;
  speak_verdict_if_due (self);
}

static void
on_typing_paused (gpointer data)
{
  M24SolverPage *self = data;

  self->pause_id = 0;
  speak_verdict_if_due (self);
}

static void
cancel_speech (M24SolverPage *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  self->is_verdict_pending = FALSE;
}

static char *
word_headline (M24SolverPage *self, const M24Verdict *verdict)
{
  return m24_words_for_verdict (verdict);
}

static char *
word_detail (M24SolverPage *self, const M24Verdict *verdict)
{
  return m24_words_for_verdict_detail (verdict);
}

static char *
word_uncover_button (M24SolverPage *self, const M24Verdict *verdict)
{
  return g_strdup (verdict->kind == M24_VERDICT_IMPOSSIBLE ? _ ("Show Nearest")
                                                           : _ ("Show Answers"));
}

static GStrv
style_uncover_button (M24SolverPage *self, gboolean can_uncover)
{
  return g_strsplit (can_uncover ? "on-felt" : "on-felt idle", " ", -1);
}

/* With no cards entered, the button goes on with the last hand or deals one. */
static M24OwnHandOffer
get_offer (M24SolverPage *self)
{
  return self->own_hand != NULL && *m24_card_picker_get_text (self->picker) == '\0'
             ? m24_own_hand_mode_get_offer (self->own_hand, get_verdict (self)->rules)
             : M24_OWN_HAND_NONE;
}

static GStrv
style_play_button (M24SolverPage *self, const M24Verdict *verdict, gboolean has_hand)
{
  const gboolean can_play = has_hand || get_offer (self) != M24_OWN_HAND_NONE;

  return g_strsplit (can_play ? "on-felt lit" : "on-felt idle", " ", -1);
}

static char *
word_play_button (M24SolverPage *self, const M24Verdict *verdict)
{
  static const char *const labels[] = { [M24_OWN_HAND_NONE] = N_ ("Play This Hand"),
                                        [M24_OWN_HAND_UNFINISHED] = N_ ("Continue Your Hand"),
                                        [M24_OWN_HAND_RANDOM] = N_ ("Play a Random Hand") };

  return g_strdup (_ (labels[get_offer (self)]));
}

typedef struct
{
  const char *pose;
  const char *remark;
} Cover;

static Cover
choose_cover (const M24Verdict *verdict)
{
  switch (verdict->kind)
    {
    case M24_VERDICT_POSSIBLE:
      return (Cover){ "m24-ada-hinting", _ ("I’ll keep the answers covered until you ask.") };
    case M24_VERDICT_TOO_MANY:
      return (Cover){ "m24-ada-pleased", _ ("More answers than I have paper for!") };
    case M24_VERDICT_IMPOSSIBLE:
      return (Cover){ "m24-ada-thinking",
                      _ ("I tried every way. Nobody could have made this one.") };
    default:
      return (Cover){ "m24-ada-waiting", _ ("Show me any cards. I won’t spoil a thing.") };
    }
}

static char *
choose_cover_art (M24SolverPage *self, const M24Verdict *verdict)
{
  return g_strdup (choose_cover (verdict).pose);
}

static char *
word_cover (M24SolverPage *self, const M24Verdict *verdict)
{
  return g_strdup (choose_cover (verdict).remark);
}

static const char *
explain_no_list (gboolean is_busy)
{
  return is_busy ? _ ("Working it out…") : _ ("Too many ways to list");
}

static char *
word_answers_title (M24SolverPage *self, M24WayList *list, gboolean is_busy)
{
  return list != NULL ? m24_words_for_way_list (list) : g_strdup (explain_no_list (is_busy));
}

static void
speak_answers_title (M24SolverPage *self, GParamSpec *pspec, GtkLabel *title)
{
  if (m24_solver_query_is_uncovered (self->query) && !m24_solver_query_is_busy (self->query) &&
      m24_widget_contains_focus (self->answers_pane))
    m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (title));
}

static void
hide_reply (M24SolverPage *self)
{
  gtk_widget_set_visible (self->reply_box, FALSE);
}

/* The field may lie at the very foot of the window. This waits for the reply to be laid out. */
static gboolean
scroll_to_reply (GtkWidget *reply_box, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (reply_box, GTK_TYPE_VIEWPORT);
  graphene_rect_t box;

  if (gtk_widget_get_mapped (reply_box) && gtk_widget_get_height (reply_box) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_compute_bounds (reply_box, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &box))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               box.origin.y, box.origin.y + box.size.height + REPLY_MARGIN);
  return G_SOURCE_REMOVE;
}

static void
check_sum (M24SolverPage *self)
{
  g_autoptr (GError) error = NULL;
  const gboolean is_right =
      m24_solver_query_check_sum (self->query, gtk_editable_get_text (self->sum_entry), &error);
  const guint target = get_verdict (self)->rules.target;
  g_autofree char *reply =
      /* Translators: %u is the target, usually 24. */
      is_right ? g_strdup_printf (_ ("Right! That makes %u."), target) : g_strdup (error->message);

  gtk_label_set_label (self->reply, reply);
  m24_artwork_set_icon_name (self->reply_badge,
                             is_right ? "m24-check-symbolic" : "m24-no-answer-symbolic");
  m24_widget_set_css_class (self->reply_box, "right", is_right);
  gtk_widget_set_visible (self->reply_box, TRUE);
  gtk_widget_add_tick_callback (self->reply_box, scroll_to_reply, NULL, NULL);
  m24_narrator_say (GTK_WIDGET (self), reply);
}

static void
update_query (M24SolverPage *self)
{
  const char *cards = m24_card_picker_get_text (self->picker);
  const gboolean faces_ten = gtk_switch_get_active (self->faces_ten);
  M24Rules rules = m24_rules_picker_get_rules (self->rules_picker);
  g_autofree char *subtitle = NULL;

  rules.target = (guint) gtk_spin_button_get_value_as_int (self->target_button);

  cancel_speech (self);
  self->is_verdict_pending = TRUE;
  self->pause_id = g_timeout_add_once (M24_TYPING_PAUSE_MS, on_typing_paused, self);

  /* The options may be out of sight, and are remembered from the last visit. */
  subtitle = m24_words_for_rules (rules);
  m24_page_set_titles (M24_PAGE (self), _ ("Solver"), subtitle);
  m24_page_set_argument (M24_PAGE (self), cards);
  m24_card_picker_set_faces_ten (self->picker, faces_ten);
  hide_reply (self);
  m24_solver_query_ask (self->query, cards, rules, faces_ten);
}

/* Applies the target as it is typed; a spin button would wait for Enter. */
static void
on_target_typed (GtkSpinButton *button)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (button));
  guint64 target = 0;

  if (g_ascii_string_to_unsigned (text, 10, 0, M24_MAX_TARGET, &target, NULL) &&
      (text[0] != '0' || text[1] == '\0'))
    gtk_spin_button_set_value (button, (double) target);
}

static void
uncover_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24SolverPage *self = M24_SOLVER_PAGE (widget);

  if (m24_solver_query_can_uncover (self->query))
    {
      cancel_speech (self);
      m24_solver_query_uncover (self->query);
      gtk_widget_grab_focus (GTK_WIDGET (self->ways));
      m24_way_list_view_announce (self->ways);
    }
  else if (!m24_solver_query_has_hand (self->query))
    gtk_widget_activate_action (widget, "win.toast", "s", _ ("Enter the cards first."));
  else
    gtk_widget_activate_action (widget, "win.toast", "s",
                                explain_no_list (m24_solver_query_is_busy (self->query)));
}

static void
cover_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24SolverPage *self = M24_SOLVER_PAGE (widget);

  /* The focus leaves first, or GTK would move it on from the hidden rows, and that would be heard.
   */
  m24_adaptive_panes_set_shows_second (self->panes, FALSE);
  if (m24_widget_contains_focus (self->answers_pane))
    gtk_widget_grab_focus (self->uncover_button);
  m24_solver_query_cover (self->query);
}

static void
play_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24SolverPage *self = M24_SOLVER_PAGE (widget);
  const M24Verdict *verdict = get_verdict (self);
  g_autofree char *cards = m24_hand_to_string (&verdict->hand);
  g_autofree char *ops = m24_rules_write_ops (verdict->rules);

  if (get_offer (self) != M24_OWN_HAND_NONE)
    gtk_widget_activate_action (widget, "win.play", "s", M24_OWN_HAND_MODE_ID);
  else if (!m24_solver_query_has_hand (self->query))
    {
      gtk_widget_activate_action (widget, "win.toast", "s", _ ("Enter the cards first."));
      speak_verdict (self);
    }
  else
    gtk_widget_activate_action (widget, "app.play-by-rules", "(susbb)", cards,
                                verdict->rules.target, ops, verdict->rules.whole,
                                verdict->rules.spare);
}

static gboolean
m24_solver_page_open (M24Page *page, const char *argument)
{
  m24_card_picker_seed (M24_SOLVER_PAGE (page)->picker,
                        m24_profile_draw_seed (m24_page_get_profile (page)));
  m24_card_picker_set_text (M24_SOLVER_PAGE (page)->picker, argument);
  return TRUE;
}

static void
m24_solver_page_announce (M24Page *page)
{
  speak_verdict (M24_SOLVER_PAGE (page));
}

static void
m24_solver_page_close (M24Page *page)
{
  M24SolverPage *self = M24_SOLVER_PAGE (page);

  /* This stops any work, and frees the answers. */
  cancel_speech (self);
  m24_solver_query_ask (self->query, "", M24_STANDARD_RULES, FALSE);
}

static void
m24_solver_page_constructed (GObject *object)
{
  M24SolverPage *self = M24_SOLVER_PAGE (object);

  G_OBJECT_CLASS (m24_solver_page_parent_class)->constructed (object);

  m24_solver_query_set_record (self->query,
                               m24_profile_get_record (m24_page_get_profile (M24_PAGE (self))));

  self->own_hand = m24_page_lookup (M24_PAGE (self), M24_OWN_HAND_MODE_ID);
  m24_rules_picker_bind_to_solver (self->rules_picker, m24_settings ());
  g_settings_bind (m24_settings (), "solver-target", self->target_button, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (m24_settings (), "solver-faces-ten", self->faces_ten, "active",
                   G_SETTINGS_BIND_DEFAULT);
}

static void
m24_solver_page_finalize (GObject *object)
{
  cancel_speech (M24_SOLVER_PAGE (object));

  G_OBJECT_CLASS (m24_solver_page_parent_class)->finalize (object);
}

static void
m24_solver_page_class_init (M24SolverPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  M24PageClass *page_class = M24_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = m24_solver_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = m24_solver_page_finalize;
  page_class->open = m24_solver_page_open;
  page_class->announce = m24_solver_page_announce;
  page_class->close = m24_solver_page_close;

  g_type_ensure (M24_TYPE_CARD_PICKER);
  g_type_ensure (M24_TYPE_SOLVER_QUERY);
  g_type_ensure (M24_TYPE_WAY_LIST_VIEW);

  gtk_widget_class_install_action (widget_class, "page.submit", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "solver.uncover", NULL, uncover_action);
  gtk_widget_class_install_action (widget_class, "solver.cover", NULL, cover_action);
  m24_commands_bind (widget_class, "solver.cover");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/solver/solver-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, panes);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, picker);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, uncover_button);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, target_button);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, faces_ten);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, rules_picker);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, sum_entry);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, reply_box);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, reply_badge);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, reply);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, answers_pane);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, ways);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, query);
  gtk_widget_class_bind_template_callback (widget_class, update_query);
  gtk_widget_class_bind_template_callback (widget_class, check_sum);
  gtk_widget_class_bind_template_callback (widget_class, hide_reply);
  gtk_widget_class_bind_template_callback (widget_class, on_target_typed);
  gtk_widget_class_bind_template_callback (widget_class, speak_verdict_if_due);
  gtk_widget_class_bind_template_callback (widget_class, speak_answers_title);
  gtk_widget_class_bind_template_callback (widget_class, word_headline);
  gtk_widget_class_bind_template_callback (widget_class, word_detail);
  gtk_widget_class_bind_template_callback (widget_class, word_uncover_button);
  gtk_widget_class_bind_template_callback (widget_class, word_cover);
  gtk_widget_class_bind_template_callback (widget_class, word_answers_title);
  gtk_widget_class_bind_template_callback (widget_class, choose_cover_art);
  gtk_widget_class_bind_template_callback (widget_class, style_uncover_button);
  gtk_widget_class_bind_template_callback (widget_class, word_play_button);
  gtk_widget_class_bind_template_callback (widget_class, style_play_button);
}

static void
m24_solver_page_init (M24SolverPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  m24_entry_set_limit (self->target_button, TARGET_DIGITS);
  m24_entry_prepare_for_numbers (self->sum_entry);
}
