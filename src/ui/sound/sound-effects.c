/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/sound/sound-effects.h"

#include <gmodule.h>
#include <pulse/proplist.h>
#include <pulse/simple.h>

#include "config.h"
#include "ui/base/settings.h"
#include "ui/speech/screen-reader-probe.h"

/* GtkMediaFile would start GStreamer on the main thread, and warn where there is no audio. The
 * library is loaded for the first sound rather than linked, since it brings a dozen others that
 * would slow the start. Each sound has a connection of its own, so none is left to wake the game.
 */

#define LIBRARY "libpulse-simple.so.0"
#define MOST_AT_ONCE 4
#define BUFFER_MILLISECONDS 60

static struct
{
  __typeof__ (pa_simple_new) *open;
  __typeof__ (pa_simple_write) *write;
  __typeof__ (pa_simple_drain) *drain;
  __typeof__ (pa_simple_free) *close;
} pulse;

static gpointer
load_library (gpointer unused)
{
  GModule *module = g_module_open (LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

  return module != NULL && g_module_symbol (module, "pa_simple_new", (gpointer *) &pulse.open) &&
                 g_module_symbol (module, "pa_simple_write", (gpointer *) &pulse.write) &&
                 g_module_symbol (module, "pa_simple_drain", (gpointer *) &pulse.drain) &&
                 g_module_symbol (module, "pa_simple_free", (gpointer *) &pulse.close)
             ? module
             : NULL;
}

static pa_simple *
open_stream (void)
{
  static GOnce library = G_ONCE_INIT;
  const pa_sample_spec format = { PA_SAMPLE_S16NE, M24_SAMPLE_RATE, 1 };
  const pa_buffer_attr buffer = { .maxlength = G_MAXUINT32,
                                  .tlength = sizeof (gint16) * M24_SAMPLE_RATE / 1000 *
                                             BUFFER_MILLISECONDS,
                                  .prebuf = G_MAXUINT32,
                                  .minreq = G_MAXUINT32 };

  if (g_once (&library, load_library, NULL) == NULL)
    return NULL;
  return pulse.open (NULL, g_get_application_name (), PA_STREAM_PLAYBACK, NULL, APPLICATION_ID,
                     &format, NULL, &buffer, NULL);
}

static void
play_in_thread (gpointer sound_plus_one, gpointer n_playing)
{
  pa_simple *stream = open_stream ();

  if (stream != NULL)
    {
      g_autoptr (GArray) samples = m24_sound_render (GPOINTER_TO_UINT (sound_plus_one) - 1);

      if (pulse.write (stream, samples->data, samples->len * sizeof (gint16), NULL) == 0)
        pulse.drain (stream, NULL);
      pulse.close (stream);
    }
  g_atomic_int_add ((int *) n_playing, -1);
}

/* The simple interface has no other way to set properties. */
void
m24_sound_name_streams (void)
{
  g_setenv ("PULSE_PROP_" PA_PROP_MEDIA_ROLE, "game", FALSE);
  g_setenv ("PULSE_PROP_" PA_PROP_APPLICATION_ID, APPLICATION_ID, FALSE);
  g_setenv ("PULSE_PROP_" PA_PROP_APPLICATION_ICON_NAME, APPLICATION_ID, FALSE);
}

/* Plays a sound on a thread, through PulseAudio or PipeWire. With neither, nothing happens. */
static void
start_playing (M24Sound sound)
{
  static GThreadPool *pool;
  static int n_playing;

  /* A sound that had to wait would come too late to mean anything. */
  if (g_atomic_int_get (&n_playing) == MOST_AT_ONCE)
    return;

  if (pool == NULL)
    pool = g_thread_pool_new (play_in_thread, &n_playing, MOST_AT_ONCE, FALSE, NULL);
  g_atomic_int_inc (&n_playing);
  g_thread_pool_push (pool, GUINT_TO_POINTER (sound + 1), NULL);
}

static gboolean
has_been_seen (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) &&
         gdk_frame_clock_get_frame_counter (gtk_widget_get_frame_clock (widget)) > 0;
}

void
m24_play_sound (gpointer widget, M24Sound sound)
{
  /* The sound for the end of a row cannot cover speech: it has no message, and its key has
   * already silenced the screen reader. */
  if (m24_screen_reader_is_running () && sound != M24_SOUND_EDGE &&
      !g_settings_get_boolean (m24_settings (), "sound-with-screen-reader"))
    return;

  if (has_been_seen (widget) && g_settings_get_boolean (m24_settings (), "sound"))
    start_playing (sound);
}

void
m24_play_sound_for_event (gpointer widget, M24Round *round, const M24RoundEvent *event)
{
  const M24RoundState state = m24_round_get_state (round);

  switch (event->kind)
    {
    case M24_EVENT_MERGED:
    case M24_EVENT_MERGE_REDONE:
    case M24_EVENT_WAY_PLAYED:
      /* On a locked round, it is not the player who has won. */
      m24_play_sound (widget, state == M24_ROUND_MADE && m24_round_is_open (round)
                                  ? M24_SOUND_WIN
                                  : M24_SOUND_MERGE);
      break;
    case M24_EVENT_CALLED:
      m24_play_sound (widget,
                      state == M24_ROUND_CALLED_RIGHTLY ? M24_SOUND_WIN : M24_SOUND_REFUSAL);
      break;
    case M24_EVENT_REFUSED:
      m24_play_sound (widget, M24_SOUND_REFUSAL);
      break;
    case M24_EVENT_RESET:
    case M24_EVENT_RESET_REDONE:
      m24_play_sound (widget, M24_SOUND_DEAL);
      break;
    case M24_EVENT_THINKING:
    case M24_EVENT_HINTED:
    case M24_EVENT_NUDGED:
      break;
    default:
      m24_play_sound (widget, M24_SOUND_PICK);
    }
}
