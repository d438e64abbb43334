/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/solver/solver-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/solver/inquiry.h"
#include "ui/base/settings.h"
#include "ui/pages/solver/card-picker.h"
#include "ui/pages/solver/panes.h"
#include "ui/pages/solver/sum-checker.h"
#include "ui/pages/solver/way-view.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/art.h"
#include "ui/widgets/util.h"

/* A verdict is spoken once the typing has paused for this long, not after every key. */
#define TYPING_PAUSE_MS 700

#define TARGET_DIGITS 4

struct _M24SolverPage
{
  M24Page parent_instance;

  M24Panes *panes;
  M24CardPicker *picker;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkWidget *play_button;
  GtkWidget *uncover_button;
  GtkSpinButton *target_button;
  GtkCheckButton *powers_check;
  GtkCheckButton *faces_ten_check;
  M24SumChecker *checker;
  GtkWidget *cover;
  M24Art *ada;
  GtkLabel *cover_text;
  GtkWidget *sheet;
  GtkLabel *sheet_title;
  GtkWidget *every_way_box;
  GtkSwitch *every_way_switch;
  M24WayView *ways;

  M24Inquiry *inquiry;
  gboolean owes_verdict; /* to a listener */
  guint pause_id;
};

G_DEFINE_FINAL_TYPE (M24SolverPage, m24_solver_page, M24_TYPE_PAGE)

static const M24Verdict *
get_verdict (M24SolverPage *self)
{
  return m24_inquiry_get_verdict (self->inquiry);
}

static void
speak_verdict_if_due (M24SolverPage *self)
{
  if (!self->owes_verdict || self->pause_id != 0)
    return;

  /* What is still being worked out is told when it is known. */
  self->owes_verdict = m24_inquiry_is_busy (self->inquiry);
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->headline));
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->detail));
}

static void
speak_verdict (M24SolverPage *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  self->owes_verdict = TRUE;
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
keep_quiet (M24SolverPage *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  self->owes_verdict = FALSE;
}

static void
show_verdict (M24SolverPage *self)
{
  const M24Verdict *verdict = get_verdict (self);
  const gboolean is_impossible = verdict->kind == M24_VERDICT_IMPOSSIBLE;
  g_autofree char *headline = m24_verdict_dup_headline (verdict);
  g_autofree char *detail = m24_verdict_dup_detail (verdict);

  gtk_label_set_label (self->headline, headline);
  gtk_label_set_label (self->detail, detail);
  gtk_button_set_label (GTK_BUTTON (self->uncover_button),
                        is_impossible ? _ ("Show Nearest") : _ ("Show Answers"));
  m24_widget_set_css_class (self->uncover_button, "idle", !m24_inquiry_can_uncover (self->inquiry));
  m24_widget_set_css_class (self->play_button, "idle", verdict->hand.n_cards != M24_CLASSIC_CARDS);
  m24_widget_set_css_class (self->play_button, "lit", verdict->hand.n_cards == M24_CLASSIC_CARDS);
}

static void
show_cover (M24SolverPage *self)
{
  switch (get_verdict (self)->kind)
    {
    case M24_VERDICT_POSSIBLE:
      m24_art_set_icon_name (self->ada, "m24-ada-hinting");
      gtk_label_set_label (self->cover_text, _ ("I’ll keep the answers covered until you ask."));
      break;
    case M24_VERDICT_TOO_MANY:
      m24_art_set_icon_name (self->ada, "m24-ada-pleased");
      gtk_label_set_label (self->cover_text, _ ("More answers than I have paper for!"));
      break;
    case M24_VERDICT_IMPOSSIBLE:
      m24_art_set_icon_name (self->ada, "m24-ada-thinking");
      gtk_label_set_label (self->cover_text,
                           _ ("I tried every way. Nobody could have made this one."));
      break;
    default:
      m24_art_set_icon_name (self->ada, "m24-ada-waiting");
      gtk_label_set_label (self->cover_text, _ ("Show me any cards. I won’t spoil a thing."));
    }
}

static void
show_sheet (M24SolverPage *self)
{
  M24WayList *list = m24_inquiry_get_list (self->inquiry);
  const gboolean is_uncovered = m24_inquiry_is_uncovered (self->inquiry);
  const gboolean had_focus = m24_widget_contains_focus (self->sheet);
  g_autofree char *title = list != NULL ? m24_way_list_dup_title (list) : NULL;

  if (title == NULL)
    title = g_strdup (m24_inquiry_is_busy (self->inquiry) ? _ ("Working it out…")
                                                          : _ ("Too many ways to list"));

  m24_panes_set_shows_second (self->panes, is_uncovered);
  if (had_focus && !is_uncovered)
    gtk_widget_grab_focus (self->uncover_button);

  gtk_label_set_label (self->sheet_title, title);
  gtk_widget_set_visible (self->every_way_box, get_verdict (self)->kind == M24_VERDICT_POSSIBLE);
  gtk_widget_set_visible (self->cover, !is_uncovered);
  gtk_widget_set_visible (self->sheet, is_uncovered);
  m24_way_view_show (self->ways, list);

  if (!is_uncovered)
    gtk_switch_set_active (self->every_way_switch, FALSE);
  else if (had_focus && !m24_inquiry_is_busy (self->inquiry))
    m24_narrator_say (GTK_WIDGET (self), title);
}

static void
on_inquiry_changed (M24SolverPage *self)
{
  show_verdict (self);
  show_cover (self);
  show_sheet (self);
  speak_verdict_if_due (self);
}

static void
show_rules (M24SolverPage *self, M24Rules rules)
{
  g_autofree char *subtitle = NULL;

  /* The options may be out of sight, and are remembered from the last visit. */
  if (rules.powers || rules.target != M24_STANDARD_RULES.target)
    subtitle = g_strdup_printf (rules.powers ? _ ("Target %u, with powers") : _ ("Target %u"),
                                rules.target);
  m24_page_set_titles (M24_PAGE (self), _ ("Solver"), subtitle);
}

static void
ask (M24SolverPage *self)
{
  const char *cards = m24_card_picker_get_text (self->picker);
  const gboolean faces_ten = gtk_check_button_get_active (self->faces_ten_check);
  const M24Rules rules = { (guint) gtk_spin_button_get_value_as_int (self->target_button),
                           gtk_check_button_get_active (self->powers_check) };

  keep_quiet (self);
  self->owes_verdict = TRUE;
  self->pause_id = g_timeout_add_once (TYPING_PAUSE_MS, on_typing_paused, self);

  show_rules (self, rules);
  m24_page_set_argument (M24_PAGE (self), cards);
  m24_card_picker_set_faces_ten (self->picker, faces_ten);
  m24_sum_checker_forget (self->checker);
  m24_inquiry_ask (self->inquiry, cards, rules, faces_ten);
}

/* A spin button would wait for Enter. */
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
on_every_way_switched (M24SolverPage *self)
{
  if (m24_inquiry_is_uncovered (self->inquiry))
    m24_inquiry_uncover (self->inquiry, gtk_switch_get_active (self->every_way_switch));
}

static void
refuse (M24SolverPage *self, const char *reason)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s", reason);
}

static void
uncover_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24SolverPage *self = M24_SOLVER_PAGE (widget);

  if (m24_inquiry_can_uncover (self->inquiry))
    {
      keep_quiet (self);
      m24_inquiry_uncover (self->inquiry, gtk_switch_get_active (self->every_way_switch));
      gtk_widget_grab_focus (GTK_WIDGET (self->ways));
    }
  else if (get_verdict (self)->hand.n_cards == 0)
    refuse (self, _ ("Enter the cards first."));
  else
    refuse (self, m24_inquiry_is_busy (self->inquiry) ? _ ("Working it out…")
                                                      : _ ("Too many ways to list"));
}

static void
cover_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_inquiry_cover (M24_SOLVER_PAGE (widget)->inquiry);
}

static void
play_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24SolverPage *self = M24_SOLVER_PAGE (widget);
  const M24Verdict *verdict = get_verdict (self);
  g_autofree char *cards = m24_hand_to_string (&verdict->hand);

  if (verdict->hand.n_cards != M24_CLASSIC_CARDS)
    refuse (self, _ ("The table takes four cards."));
  else
    gtk_widget_activate_action (widget, "app.play-hand", "(sub)", cards, verdict->rules.target,
                                verdict->rules.powers);
}

static gboolean
m24_solver_page_open (M24Page *page, const char *argument)
{
  m24_card_picker_set_text (M24_SOLVER_PAGE (page)->picker, argument);
  return TRUE;
}

static void
m24_solver_page_take_focus (M24Page *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (M24_SOLVER_PAGE (page)->picker));
}

static void
m24_solver_page_greet (M24Page *page)
{
  speak_verdict (M24_SOLVER_PAGE (page));
}

static void
m24_solver_page_close (M24Page *page)
{
  M24SolverPage *self = M24_SOLVER_PAGE (page);

  /* This stops any work, and frees the answers. */
  keep_quiet (self);
  m24_inquiry_ask (self->inquiry, "", M24_STANDARD_RULES, FALSE);
}

static void
m24_solver_page_constructed (GObject *object)
{
  M24SolverPage *self = M24_SOLVER_PAGE (object);

  G_OBJECT_CLASS (m24_solver_page_parent_class)->constructed (object);

  self->inquiry =
      m24_inquiry_new (m24_profile_get_progress (m24_page_get_profile (M24_PAGE (self))));
  g_signal_connect_object (self->inquiry, "changed", G_CALLBACK (on_inquiry_changed), self,
                           G_CONNECT_SWAPPED);
  m24_sum_checker_set_inquiry (self->checker, self->inquiry);

  g_settings_bind (m24_settings (), "solver-target", self->target_button, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (m24_settings (), "solver-powers", self->powers_check, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (m24_settings (), "solver-faces-ten", self->faces_ten_check, "active",
                   G_SETTINGS_BIND_DEFAULT);
}

static void
m24_solver_page_finalize (GObject *object)
{
  keep_quiet (M24_SOLVER_PAGE (object));
  g_object_unref (M24_SOLVER_PAGE (object)->inquiry);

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
  page_class->take_focus = m24_solver_page_take_focus;
  page_class->greet = m24_solver_page_greet;
  page_class->close = m24_solver_page_close;

  g_type_ensure (M24_TYPE_CARD_PICKER);
  g_type_ensure (M24_TYPE_PANES);
  g_type_ensure (M24_TYPE_SUM_CHECKER);
  g_type_ensure (M24_TYPE_WAY_VIEW);

  gtk_widget_class_install_action (widget_class, "solver.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "solver.uncover", NULL, uncover_action);
  gtk_widget_class_install_action (widget_class, "solver.cover", NULL, cover_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "solver.cover", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/solver/solver-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, panes);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, picker);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, headline);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, detail);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, uncover_button);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, target_button);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, powers_check);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, faces_ten_check);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, checker);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, cover);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, ada);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, cover_text);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, sheet);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, sheet_title);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, every_way_box);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, every_way_switch);
  gtk_widget_class_bind_template_child (widget_class, M24SolverPage, ways);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, speak_verdict);
  gtk_widget_class_bind_template_callback (widget_class, on_target_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_every_way_switched);
}

static void
m24_solver_page_init (M24SolverPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_set_max_length (
      GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->target_button))), TARGET_DIGITS);
}
