/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Records what the sound server plays, and looks for the game's sounds in it, sample by sample. */

#include <string.h>

#include "card-table/rig.h"
#include "config.h"
#include "driver/driver.h"
#include "driver/tool.h"
#include "ui/sound/sound-synthesis.h"

/* Bytes. A sound's first notes tell it from the others. */
#define EXCERPT 2000

typedef struct
{
  E2eGame *game;
  GSubprocess *recorder;
  char *path;
  gsize n_heard; /* bytes */
  M24Sound awaited;
} Recorder;

static gboolean
is_recording (gpointer unused)
{
  g_autofree char *recorders = e2e_tool_read ("pactl", "list", "short", "source-outputs", NULL);

  return *recorders != '\0';
}

static gboolean
is_quiet (gpointer unused)
{
  g_autofree char *streams = e2e_tool_read ("pactl", "list", "short", "sink-inputs", NULL);

  return *streams == '\0';
}

static void
set_up (Recorder *self, gconstpointer unused)
{
  self->game = e2e_game_new ();
  self->path = g_strconcat (e2e_game_get_save_path (self->game), ".raw", NULL);
  self->recorder =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "parec", "--raw", "--format=s16ne",
                        "--rate=" G_STRINGIFY (M24_SAMPLE_RATE), "--channels=1",
                        "--latency-msec=20", "--device=null.monitor", self->path, NULL);
  g_assert_nonnull (self->recorder);
  e2e_poll (self->game, is_recording, NULL, "the recorder");
}

static void
tear_down (Recorder *self, gconstpointer unused)
{
  e2e_game_free (self->game);
  g_subprocess_force_exit (self->recorder);
  g_subprocess_wait (self->recorder, NULL, NULL);
  g_object_unref (self->recorder);
  g_free (self->path);
}

/* Where the sound ends in what has not been heard yet, or 0. */
static gsize
find (Recorder *self, M24Sound sound)
{
  g_autoptr (GArray) samples = m24_sound_render (sound);
  g_autofree char *tape = NULL;
  gsize length = 0;

  g_file_get_contents (self->path, &tape, &length, NULL);
  for (gsize i = self->n_heard; i + samples->len * sizeof (gint16) <= length; i += sizeof (gint16))
    if (memcmp (tape + i + EXCERPT, samples->data + EXCERPT, EXCERPT) == 0)
      return i + samples->len * sizeof (gint16);
  return 0;
}

static gboolean
is_heard (gpointer data)
{
  return find (data, ((Recorder *) data)->awaited) > 0;
}

static void
hear (Recorder *self, const char *keys, M24Sound sound)
{
  /* Two sounds that overlapped would be neither. */
  e2e_poll (self->game, is_quiet, NULL, "silence");
  e2e_press (keys);
  self->awaited = sound;
  e2e_poll (self->game, is_heard, self, keys);
  self->n_heard = find (self, sound);
}

static void
test_table (Recorder *self, gconstpointer unused)
{
  e2e_game_start (self->game, "3 3 8 8");
  e2e_wait (self->game, .name = "Card 4: 8");
  hear (self, "u", M24_SOUND_REFUSAL);
  hear (self, "Right Left", M24_SOUND_EDGE);
  hear (self, "3", M24_SOUND_PICK);
  hear (self, "/", M24_SOUND_PICK);
  hear (self, "1", M24_SOUND_MERGE);
  hear (self, "t 8 / ( 3 - 8 / 3 ) Return", M24_SOUND_WIN);
  hear (self, "Return", M24_SOUND_DEAL);
}

static void
test_slap (Recorder *self, gconstpointer unused)
{
  const M24Setup setup = rig_people (&m24_duel);

  rig_start (self->game, &setup, (const guint[]){ 2, 2, 2, 3, 0 });
  e2e_press ("Return");
  e2e_wait (self->game, .name = "Card 4: 3");
  hear (self, "a", M24_SOUND_SLAP);
}

static gboolean
is_named (gpointer unused)
{
  g_autofree char *streams = e2e_tool_read ("pactl", "list", "sink-inputs", NULL);

  return strstr (streams, "media.role = \"game\"") != NULL &&
         strstr (streams, "application.id = \"" APPLICATION_ID "\"") != NULL;
}

/* The stream lasts while its sink is suspended. */
static void
test_stream_is_named (Recorder *self, gconstpointer unused)
{
  e2e_tool_run ("pactl", "suspend-sink", "null", "1", NULL);
  e2e_game_start (self->game, "3 3 8 8");
  e2e_wait (self->game, .name = "Card 4: 8");
  e2e_press ("u");
  e2e_poll (self->game, is_named, NULL, "a stream with the game’s role and ID");
  e2e_tool_run ("pactl", "suspend-sink", "null", "0", NULL);
}

static void
test_switch (Recorder *self, gconstpointer unused)
{
  e2e_game_set_settings (self->game, "sound=false");
  e2e_game_start (self->game, "3 3 8 8");
  e2e_press ("u");
  e2e_wait (self->game, .text = "There is nothing to undo.");

  e2e_press ("F10");
  e2e_wait (self->game, .name = "Sound", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("Return");
  e2e_wait_gone (self->game, .name = "Sound");
  e2e_click (self->game, .name = "Card 3: 8");
  e2e_wait (self->game, .name = "Card 3: 8, held");
  self->awaited = M24_SOUND_PICK;
  e2e_poll (self->game, is_heard, self, "a pick");
  g_assert_cmpuint (find (self, M24_SOUND_REFUSAL), ==, 0);
}

static void
test_under_a_screen_reader (Recorder *self, gconstpointer unused)
{
  g_autoptr (E2eListener) listener = e2e_listener_new (self->game);

  e2e_game_start (self->game, "3 3 8 8");
  e2e_listener_wait (listener, "Cards: ");
  e2e_listener_hear (listener, "u", "There is nothing to undo.");
  e2e_listener_hear (listener, "Right", "Card 1");
  hear (self, "Left", M24_SOUND_EDGE);

  self->n_heard = 0;
  g_assert_cmpuint (find (self, M24_SOUND_REFUSAL), ==, 0);
}

static void
test_wanted_with_a_screen_reader (Recorder *self, gconstpointer unused)
{
  g_autoptr (E2eListener) listener = e2e_listener_new (self->game);

  e2e_game_set_settings (self->game, "sound-with-screen-reader=true");
  e2e_game_start (self->game, "3 3 8 8");
  e2e_listener_wait (listener, "Cards: ");
  e2e_listener_hear (listener, "s", "Nothing is written yet.");
  hear (self, "u", M24_SOUND_REFUSAL);
}

static void
test_soft_and_short (void)
{
  for (M24Sound sound = 0; sound < M24_N_SOUNDS; sound++)
    {
      g_autoptr (GArray) samples = m24_sound_render (sound);
      int peak = 0;

      for (guint i = 0; i < samples->len; i++)
        peak = MAX (peak, ABS (g_array_index (samples, gint16, i)));
      g_test_message ("%u: %u ms, peak %d", sound, samples->len * 1000 / M24_SAMPLE_RATE, peak);
      g_assert_cmpint (peak, >, G_MAXINT16 / 20);
      g_assert_cmpint (peak, <, G_MAXINT16 / 3);
      g_assert_cmpuint (samples->len, <, M24_SAMPLE_RATE);
      g_assert_cmpint (g_array_index (samples, gint16, 0), ==, 0);
      g_assert_cmpint (g_array_index (samples, gint16, samples->len - 1), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/sound/soft-and-short", test_soft_and_short);
  g_test_add ("/sound/table", Recorder, NULL, set_up, test_table, tear_down);
  g_test_add ("/sound/slap", Recorder, NULL, set_up, test_slap, tear_down);
  g_test_add ("/sound/switch", Recorder, NULL, set_up, test_switch, tear_down);
  g_test_add ("/sound/under-a-screen-reader", Recorder, NULL, set_up, test_under_a_screen_reader,
              tear_down);
  g_test_add ("/sound/wanted-with-a-screen-reader", Recorder, NULL, set_up,
              test_wanted_with_a_screen_reader, tear_down);
  g_test_add ("/sound/stream-is-named", Recorder, NULL, set_up, test_stream_is_named, tear_down);
  return g_test_run ();
}
