/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sets/set-draft.h"

#include <glib/gi18n.h>

#include "model/base/background.h"

/* All that a thread touches. */
typedef struct
{
  M24DealRequest request;
  char *name; /* of the deck, or the path of the list */
  char *text; /* NULL for a deck */
  M24ListChoices choices;
  M24SetFlags flags;

  M24HandList *list;
  M24HandSet *set;
  GError *error;
} Work;

struct _M24SetDraft
{
  GObject parent_instance;

  Work done;
  GCancellable *cancellable; /* while it is busy */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24SetDraft, m24_set_draft, G_TYPE_OBJECT)

static void
work_clear (Work *work)
{
  g_free (work->name);
  g_free (work->text);
  g_clear_pointer (&work->list, m24_hand_list_free);
  g_clear_pointer (&work->set, m24_hand_set_unref);
  g_clear_error (&work->error);
}

static void
work_free (gpointer work)
{
  work_clear (work);
  g_free (work);
}

static void
read_list (Work *work, const M24CancelFlag *cancel)
{
  work->list = m24_hand_list_read (work->text, work->choices, &work->error);
  if (work->list == NULL)
    return;

  if (work->name != NULL)
    m24_hand_list_name_after_file (work->list, work->name);
  work->set =
      m24_hand_set_from_list (work->list, work->flags, cancel,
                              m24_hand_list_check (work->list, &work->error) ? &work->error : NULL);
  if (work->set == NULL && work->error == NULL)
    g_set_error_literal (&work->error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         _ ("None of these hands can be made."));
}

static void
make_set (gpointer job, const M24CancelFlag *cancel)
{
  Work *work = job;

  if (work->text == NULL)
    work->set = m24_hand_set_deal (&work->request, work->name, cancel);
  else if (!m24_cancel_flag_is_set (cancel))
    read_list (work, cancel);
}

static void
on_done (gpointer owner, gpointer work)
{
  M24SetDraft *self = owner;

  work_clear (&self->done);
  self->done = *(Work *) work;
  *(Work *) work = (Work){ 0 };
  g_signal_emit (self, changed_signal, 0);
}

static void
start (M24SetDraft *self, const Work *work)
{
  m24_background_run (&self->cancellable, make_set, g_memdup2 (work, sizeof *work), work_free,
                      on_done, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
m24_set_draft_finalize (GObject *object)
{
  m24_background_cancel (&M24_SET_DRAFT (object)->cancellable);
  work_clear (&M24_SET_DRAFT (object)->done);

  G_OBJECT_CLASS (m24_set_draft_parent_class)->finalize (object);
}

static void
m24_set_draft_class_init (M24SetDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_set_draft_finalize;

  changed_signal = g_signal_new ("changed", M24_TYPE_SET_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
m24_set_draft_init (M24SetDraft *self)
{
}

void
m24_set_draft_deal (M24SetDraft *self, const M24DealRequest *request, const char *name)
{
  g_return_if_fail (M24_IS_SET_DRAFT (self) && request->count > 0 &&
                    request->count <= M24_MAX_SET_SIZE);

  start (self, &(Work){ .request = *request, .name = g_strdup (name) });
}

void
m24_set_draft_read (M24SetDraft *self,
                    const char *text,
                    const char *path,
                    M24ListChoices choices,
                    M24SetFlags flags)
{
  g_return_if_fail (M24_IS_SET_DRAFT (self) && text != NULL);

  start (self, &(Work){ .name = g_strdup (path),
                        .text = g_strdup (text),
                        .choices = choices,
                        .flags = flags });
}

gboolean
m24_set_draft_is_busy (M24SetDraft *self)
{
  return self->cancellable != NULL;
}

M24HandSet *
m24_set_draft_get_set (M24SetDraft *self)
{
  return self->done.set;
}

const M24HandList *
m24_set_draft_get_list (M24SetDraft *self)
{
  return self->done.list;
}

const GError *
m24_set_draft_get_error (M24SetDraft *self)
{
  return self->done.error;
}
