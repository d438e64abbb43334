/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/sound/sound-effects.h"

#include "ui/base/settings.h"
#include "ui/sound/sound-output.h"
#include "ui/speech/screen-reader-probe.h"

static gboolean
has_been_seen (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) &&
         gdk_frame_clock_get_frame_counter (gtk_widget_get_frame_clock (widget)) > 0;
}

void
m24_play_sound (gpointer widget, M24Sound sound)
{
  /* Only the edge of a row comes with nothing to be said, after a key that has ended all speech. */
  if (m24_screen_reader_is_running () && sound != M24_SOUND_EDGE)
    return;

  if (has_been_seen (widget) && g_settings_get_boolean (m24_settings (), "sound"))
    m24_sound_output_play (sound);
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
