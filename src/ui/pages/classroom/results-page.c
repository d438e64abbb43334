/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/classroom/results-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/base/background.h"
#include "model/classroom/follow-up.h"
#include "model/classroom/results-csv.h"
#include "model/players/class-report.h"
#include "model/sets/own-sets.h"
#include "ui/base/file-chooser.h"
#include "ui/pages/classroom/results-grid.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/results-words.h"
#include "ui/speech/set-words.h"
#include "ui/widgets/choice-tile.h"
#include "ui/widgets/mark-strip.h"
#include "ui/widgets/undo-offer.h"
#include "ui/widgets/widget-util.h"

#define MOST_PROBLEMS 50

struct _M24ResultsPage
{
  M24Page parent_instance;

  GtkWidget *table;
  M24ResultsGrid *grid;
  GtkWidget *legend;
  GtkWidget *pager;
  GtkWidget *emblem;
  GtkLabel *status;
  GtkWidget *open_button;
  GtkWidget *csv_button;
  GtkLabel *problems;
  GtkWidget *hardest;
  GtkWidget *help;
  GtkLabel *needs;
  GtkBox *groups;
  GtkWidget *others;
  GtkBox *other_sets;
  GtkWidget *remove_button;

  GCancellable *loading;
  GCancellable *dealing;
  M24ClassReport *report;
  GPtrArray *removed; /* M24HandIn, which can be brought back */
};

G_DEFINE_FINAL_TYPE (M24ResultsPage, m24_results_page, M24_TYPE_PAGE)

static const M24ClassAdvice *
get_advice (M24ResultsPage *self)
{
  return self->report != NULL ? self->report->advice : NULL;
}

static void
add_tile (GtkBox *box,
          const char *art,
          const char *title,
          const char *detail,
          const char *action,
          GVariant *target)
{
  gtk_box_append (box, g_object_new (M24_TYPE_CHOICE_TILE, "art", art, "title", title, "detail",
                                     detail, "action-target", target, "action-name", action, NULL));
}

static void
show_advice (M24ResultsPage *self, const M24ClassAdvice *advice)
{
  g_autofree char *hardest = m24_words_for_hardest (advice);

  g_object_set (self->hardest, "detail", hardest, NULL);
  m24_label_show_take (self->needs, m24_words_for_needs (advice));
  for (M24Skill skill = 0; skill < M24_N_SKILLS; skill++)
    {
      g_autofree char *title = m24_skill_dup_name (skill);
      g_autofree char *group = m24_words_for_group (advice, skill);

      if (*group != '\0')
        add_tile (self->groups, "m24-ada-hinting", title, group, "results.follow-up",
                  g_variant_new_uint32 (skill));
    }
}

static void
show_other_sets (M24ResultsPage *self, const GPtrArray *sets)
{
  for (guint i = 0; i < sets->len; i++)
    {
      const M24HandSet *set = sets->pdata[i];
      g_autofree char *size = m24_words_for_size_and_code (set, FALSE);
      g_autofree char *detail = g_strjoin (
          " · ", size, set->is_dealt ? m24_deck_level_get_name (set->request.level) : NULL, NULL);

      add_tile (self->other_sets, "m24-mode-worksheet", m24_words_verbatim (set->title), detail,
                "win.show", g_variant_new_printf ("results/%s", set->id));
    }
}

/* Takes @report, which is NULL while there is none to show. */
static void
show_report (M24ResultsPage *self, M24ClassReport *report)
{
  g_autoptr (M24ClassReport) before = self->report;
  const M24ClassAdvice *advice = report != NULL ? report->advice : NULL;

  self->report = report;
  m24_results_grid_show (self->grid, advice);
  m24_widget_unparent_children (self->groups);
  m24_widget_unparent_children (self->other_sets);
  m24_label_show_take (self->problems,
                       report != NULL ? m24_words_for_first_lines (report->problems, MOST_PROBLEMS)
                                      : NULL);
  m24_label_show_take (self->status, report != NULL ? m24_words_for_class (report)
                                                    : g_strdup (_ ("One moment…")));
  m24_page_set_titles (M24_PAGE (self), _ ("Class Results"),
                       advice != NULL ? m24_words_verbatim (advice->results->set->title) : NULL);

  gtk_widget_set_hexpand (gtk_widget_get_parent (self->table), advice != NULL);
  gtk_widget_set_visible (self->table, advice != NULL);
  gtk_widget_set_visible (self->emblem, advice == NULL);
  gtk_widget_set_visible (self->csv_button, advice != NULL);
  gtk_widget_set_visible (self->help, advice != NULL);
  gtk_widget_set_visible (self->hardest, advice != NULL && advice->hardest->len > 0);
  gtk_widget_set_visible (self->others, report != NULL && report->other_sets->len > 0);
  gtk_widget_set_visible (self->remove_button, advice != NULL && advice->results->has_files);
  m24_widget_set_css_class (self->open_button, "suggested-action",
                            report != NULL && advice == NULL);
  if (report != NULL)
    show_other_sets (self, report->other_sets);
  if (advice == NULL)
    return;

  gtk_widget_set_visible (self->pager, advice->results->set->deals->len > M24_GRID_COLUMNS);
  m24_page_set_argument (M24_PAGE (self), advice->results->set->id);
  show_advice (self, advice);
}

static void
m24_results_page_take_focus (M24Page *page)
{
  M24ResultsPage *self = M24_RESULTS_PAGE (page);

  if (get_advice (self) == NULL || self->report->problems->len > 0)
    gtk_widget_grab_focus (self->open_button);
  else
    gtk_widget_child_focus (GTK_WIDGET (self->grid), GTK_DIR_TAB_FORWARD);
}

static void
on_loaded (gpointer owner, gpointer loaded)
{
  M24ResultsPage *self = owner;
  const M24ClassReport *report = loaded;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  /* The focus may be on something that is about to go. */
  if (m24_widget_contains_focus (self))
    gtk_root_set_focus (root, NULL);
  show_report (self, m24_class_report_ref (loaded));
  if (gtk_root_get_focus (root) == NULL)
    m24_results_page_take_focus (M24_PAGE (self));

  if (report->n_opened > 0)
    {
      g_autofree char *text = g_strdup_printf (
          ngettext ("%u file opened", "%u files opened", report->n_opened), report->n_opened);

      gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s", text);
    }
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->problems));
  m24_narrator_say (
      GTK_WIDGET (self),
      report->advice != NULL ? m24_words_verbatim (report->advice->results->set->title) : NULL);
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->status));
  if (report->advice != NULL && !m24_narrator_is_brief ())
    m24_narrator_say (
        GTK_WIDGET (self),
        _ ("In the grid, the arrow keys go by pupil and by hand, and Enter opens a cell. Tab leads on to who needs help."));
}

static void
load (M24ResultsPage *self, M24ClassRequest request)
{
  const char *argument = m24_page_get_argument (M24_PAGE (self));

  request.set_id = *argument != '\0' ? argument : NULL;
  m24_class_report_load (m24_page_get_players (M24_PAGE (self)), request, &self->loading, on_loaded,
                         self);
}

static gboolean
m24_results_page_open (M24Page *page, const char *argument)
{
  if (m24_page_get_players (page) == NULL)
    return FALSE;

  g_ptr_array_set_size (M24_RESULTS_PAGE (page)->removed, 0);
  show_report (M24_RESULTS_PAGE (page), NULL);
  load (M24_RESULTS_PAGE (page), (M24ClassRequest){ NULL });
  return TRUE;
}

static void
m24_results_page_close (M24Page *page)
{
  m24_background_cancel (&M24_RESULTS_PAGE (page)->loading);
  m24_background_cancel (&M24_RESULTS_PAGE (page)->dealing);
}

static void
open_files (gpointer widget, GListModel *files)
{
  if (gtk_widget_get_visible (widget))
    load (widget, (M24ClassRequest){ .to_open = files });
}

static void
open_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_choose_files (widget, _ ("Open Hand-Ins"), open_files);
}

static void
read_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree const char **uris = g_variant_get_strv (parameter, NULL);
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  for (const char **uri = uris; *uri != NULL; uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uri);

      g_list_store_append (files, file);
    }
  open_files (widget, G_LIST_MODEL (files));
}

/* That pupil's, or with no @row everybody's. */
static void
remove_action (GtkWidget *widget, const char *action, GVariant *row)
{
  M24ResultsPage *self = M24_RESULTS_PAGE (widget);
  const M24ClassResults *results = get_advice (self) != NULL ? get_advice (self)->results : NULL;
  g_autoptr (GPtrArray) hand_ins = m24_hand_ins_new ();

  if (results == NULL)
    return;

  for (guint i = 0; i < results->pupils->len; i++)
    if (row == NULL || i == g_variant_get_uint32 (row))
      g_ptr_array_extend (hand_ins, m24_class_results_get (results, i)->hand_ins, m24_hand_in_copy,
                          NULL);

  g_ptr_array_extend (self->removed, hand_ins, m24_hand_in_copy, NULL);
  load (self, (M24ClassRequest){ .to_remove = hand_ins });
  m24_undo_offer_make (widget, "results.bring-back", _ ("Bring Back the Hand-Ins"));
  m24_undo_offer_present (widget, NULL);
  gtk_widget_activate_action (widget, "win.toast", "s",
                              _ ("Hand-ins removed. The menu can bring them back."));
}

static void
bring_back_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  load (M24_RESULTS_PAGE (widget),
        (M24ClassRequest){ .to_keep = M24_RESULTS_PAGE (widget)->removed });
  g_ptr_array_set_size (M24_RESULTS_PAGE (widget)->removed, 0);
}

static GBytes *
write_csv (gconstpointer results, GError **error)
{
  return m24_class_results_to_csv ((const M24ClassResults *[]){ results }, 1);
}

static void
save_to (gpointer widget, GFile *file)
{
  if (get_advice (widget) != NULL)
    m24_file_write (file, write_csv, m24_class_results_ref (get_advice (widget)->results),
                    (GDestroyNotify) m24_class_results_unref, _ ("Results saved"));
}

static void
save_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const M24ClassAdvice *advice = get_advice (M24_RESULTS_PAGE (widget));
  g_autofree char *name =
      advice != NULL ? m24_file_name_from_title (advice->results->set->title, ".csv") : NULL;

  if (name != NULL)
    m24_choose_file (widget, _ ("Save the Results"), name, save_to);
}

/* Takes @set, which joins the player's own. */
static void
go_on_with (M24ResultsPage *self, const char *page, M24HandSet *set)
{
  m24_own_sets_keep (m24_page_lookup (M24_PAGE (self), M24_OWN_SETS_ID), set);
  m24_page_show_set (M24_PAGE (self), page, set);
  m24_hand_set_unref (set);
}

static void
show_hardest_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const M24ClassAdvice *advice = get_advice (M24_RESULTS_PAGE (widget));

  if (advice != NULL && advice->hardest->len > 0)
    go_on_with (M24_RESULTS_PAGE (widget), "class", m24_follow_up_with_hardest (advice));
}

typedef struct
{
  M24HandSet *set; /* the one that is followed, and then the follow-up */
  M24Skill skill;
} FollowUp;

static void
follow_up_free (gpointer job)
{
  g_clear_pointer (&((FollowUp *) job)->set, m24_hand_set_unref);
  g_free (job);
}

static void
deal (gpointer data, const M24CancelFlag *cancel)
{
  FollowUp *job = data;
  g_autoptr (M24HandSet) followed = job->set;

  job->set = m24_follow_up_with_skill (followed, job->skill, cancel);
}

static void
on_dealt (gpointer self, gpointer job)
{
  if (((FollowUp *) job)->set != NULL)
    go_on_with (self, "set", g_steal_pointer (&((FollowUp *) job)->set));
}

static void
follow_up_action (GtkWidget *widget, const char *action, GVariant *skill)
{
  M24ResultsPage *self = M24_RESULTS_PAGE (widget);

  if (get_advice (self) != NULL && g_variant_get_uint32 (skill) < M24_N_SKILLS)
    m24_background_run (&self->dealing, deal,
                        g_memdup2 (&(FollowUp){ m24_hand_set_ref (get_advice (self)->results->set),
                                                g_variant_get_uint32 (skill) },
                                   sizeof (FollowUp)),
                        follow_up_free, on_dealt, self);
}

static void
turn_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (get_advice (M24_RESULTS_PAGE (widget)) != NULL)
    m24_results_grid_turn (M24_RESULTS_PAGE (widget)->grid, g_str_equal (action, "results.later"));
}

static void
m24_results_page_finalize (GObject *object)
{
  M24ResultsPage *self = M24_RESULTS_PAGE (object);

  m24_results_page_close (M24_PAGE (self));
  g_clear_pointer (&self->report, m24_class_report_unref);
  g_ptr_array_unref (self->removed);

  G_OBJECT_CLASS (m24_results_page_parent_class)->finalize (object);
}

static void
m24_results_page_class_init (M24ResultsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  M24PageClass *page_class = M24_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_results_page_finalize;
  page_class->open = m24_results_page_open;
  page_class->close = m24_results_page_close;
  page_class->take_focus = m24_results_page_take_focus;

  gtk_widget_class_install_action (widget_class, "results.open", NULL, open_action);
  gtk_widget_class_install_action (widget_class, "results.read", "as", read_action);
  gtk_widget_class_install_action (widget_class, "results.remove", NULL, remove_action);
  gtk_widget_class_install_action (widget_class, "results.remove-pupil", "u", remove_action);
  gtk_widget_class_install_action (widget_class, "results.bring-back", NULL, bring_back_action);
  gtk_widget_class_install_action (widget_class, "results.save", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "results.show-hardest", NULL, show_hardest_action);
  gtk_widget_class_install_action (widget_class, "results.follow-up", "u", follow_up_action);
  gtk_widget_class_install_action (widget_class, "results.earlier", NULL, turn_action);
  gtk_widget_class_install_action (widget_class, "results.later", NULL, turn_action);

  g_type_ensure (M24_TYPE_RESULTS_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/classroom/results-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, table);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, grid);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, legend);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, pager);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, emblem);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, status);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, open_button);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, csv_button);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, problems);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, hardest);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, help);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, needs);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, groups);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, others);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, other_sets);
  gtk_widget_class_bind_template_child (widget_class, M24ResultsPage, remove_button);
}

static void
m24_results_page_init (M24ResultsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->removed = m24_hand_ins_new ();
  for (M24SetMark mark = M24_N_MARKS; mark-- > 0;)
    m24_legend_append (self->legend, m24_mark_new_cell (mark), m24_set_mark_get_name (mark));
}
