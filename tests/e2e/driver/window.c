/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GTK 4 knows where a widget is in its window but not where the window is, so that part comes from
 * the X server. With no compositor there is no shadow, only an even border around the content. */

#include "driver/window.h"

#include "driver/tool.h"

#include <string.h>

typedef struct
{
  AtspiRect content; /* on the screen, in the screen's pixels */
  AtspiPoint corner; /* of the content, as GTK measures */
  int border;
  int scale;
} Placement;

static AtspiRect
read_extents (AtspiAccessible *accessible)
{
  e2e_autounref AtspiComponent *component = atspi_accessible_get_component_iface (accessible);
  g_autofree AtspiRect *extents = NULL;

  if (component != NULL)
    extents = atspi_component_get_extents (component, ATSPI_COORD_TYPE_WINDOW, NULL);
  return extents != NULL ? *extents : (AtspiRect){ 0 };
}

AtspiRect
e2e_node_get_extents (const E2eNode *node)
{
  return read_extents (node->accessible);
}

static char *
get_active_window (void)
{
  return g_strchomp (e2e_tool_read ("xdotool", "getactivewindow", NULL));
}

static int
number_after (const char *report, const char *label)
{
  const char *found = strstr (report, label);

  g_assert_nonnull (found);
  return (int) g_ascii_strtoll (found + strlen (label), NULL, 10);
}

/* GTK versions differ on whether a window's own extents include its border; its child's never do.
 */
static AtspiRect
get_content_extents (E2eGame *game)
{
  g_autoptr (E2eNode) window = e2e_find (game, .state = ATSPI_STATE_ACTIVE);
  e2e_autounref AtspiAccessible *child =
      atspi_accessible_get_child_at_index (window->accessible, 0, NULL);

  g_assert_nonnull (child);
  return read_extents (child);
}

static Placement
get_placement (E2eGame *game)
{
  AtspiRect content = get_content_extents (game);
  g_autofree char *window = get_active_window ();
  g_autofree char *report = e2e_tool_read ("xwininfo", "-id", window, NULL);
  int width = number_after (report, "Width:");
  int scale = MAX (width / MAX (content.width, 1), 1);
  int border = (width - content.width * scale) / 2;

  return (Placement){
    .content = { number_after (report, "Absolute upper-left X:") + border,
                 number_after (report, "Absolute upper-left Y:") + border, content.width * scale,
                 content.height * scale },
    .corner = { content.x, content.y },
    .border = border,
    .scale = scale,
  };
}

typedef struct
{
  const E2eNode *node;
  AtspiRect extents;
} Motion;

static gboolean
is_at_rest (gpointer data)
{
  Motion *motion = data;
  AtspiRect before = motion->extents;

  motion->extents = e2e_node_get_extents (motion->node);
  return before.width > 0 && memcmp (&before, &motion->extents, sizeof before) == 0;
}

AtspiRect
e2e_node_await_rest (E2eGame *game, const E2eNode *node)
{
  g_autofree char *what = e2e_node_describe (node);
  Motion motion = { .node = node };

  e2e_poll (game, is_at_rest, &motion, what);
  return motion.extents;
}

AtspiPoint
e2e_window_locate (E2eGame *game, const E2eNode *node)
{
  g_autofree char *what = e2e_node_describe (node);
  const AtspiRect box = e2e_node_await_rest (game, node);
  Placement window;
  int x, y;

  window = get_placement (game);
  x = (box.x - window.corner.x + box.width / 2) * window.scale;
  y = (box.y - window.corner.y + box.height / 2) * window.scale;
  if (x < 0 || y < 0 || x >= window.content.width || y >= window.content.height)
    e2e_fail (game, "Outside the window: %s", what);
  return (AtspiPoint){ window.content.x + x, window.content.y + y };
}

typedef struct
{
  E2eGame *game;
  int width;
  int height;
} Size;

static gboolean
has_size (gpointer data)
{
  const Size *size = data;
  AtspiRect content = get_content_extents (size->game);

  return content.width == size->width && content.height == size->height;
}

void
e2e_window_resize (E2eGame *game, int width, int height)
{
  Placement now = get_placement (game);
  Size size = { game, width, height };
  g_autofree char *outer_width = g_strdup_printf ("%d", width * now.scale + 2 * now.border);
  g_autofree char *outer_height = g_strdup_printf ("%d", height * now.scale + 2 * now.border);
  g_autofree char *what = g_strdup_printf ("a window of %d × %d", width, height);

  e2e_tool_run ("xdotool", "getactivewindow", "windowmove", "0", "0", "windowsize", outer_width,
                outer_height, NULL);
  e2e_poll (game, has_size, &size, what);
}

typedef struct
{
  const char *area;
  const char *path;
  char *signature;
} Photo;

static gboolean
is_still (gpointer data)
{
  Photo *photo = data;
  g_autofree char *before = g_steal_pointer (&photo->signature);

  /* Cut from the whole screen, so that open menus are in the picture. */
  e2e_tool_run ("import", "-silent", "-window", "root", "-crop", photo->area, "+repage", "-strip",
                photo->path, NULL);
  photo->signature = e2e_tool_read ("identify", "-format", "%#", photo->path, NULL);
  return g_strcmp0 (before, photo->signature) == 0;
}

void
e2e_window_screenshot (E2eGame *game, const char *name)
{
  const char *folder = g_getenv ("MAKE24_SCREENSHOTS");
  AtspiRect content = get_placement (game).content;
  g_autofree char *area =
      g_strdup_printf ("%dx%d%+d%+d", content.width, content.height, content.x, content.y);
  g_autofree char *path = NULL;
  Photo photo = { .area = area };

  g_assert_nonnull (folder);
  g_assert_no_errno (g_mkdir_with_parents (folder, 0777));
  photo.path = path = g_strdup_printf ("%s/%s.png", folder, name);
  e2e_poll (game, is_still, &photo, "the window to stop changing");
  g_free (photo.signature);
}

typedef struct
{
  const char *part;
  char *text;
} Clipboard;

static gboolean
holds_part (gpointer data)
{
  Clipboard *clipboard = data;

  /* xclip fails while nothing has been copied. */
  g_clear_pointer (&clipboard->text, g_free);
  return g_spawn_command_line_sync ("xclip -out -selection clipboard", &clipboard->text, NULL, NULL,
                                    NULL) &&
         clipboard->text[0] != '\0' && strstr (clipboard->text, clipboard->part) != NULL;
}

char *
e2e_clipboard_wait (E2eGame *game, const char *part)
{
  g_autofree char *what = g_strdup_printf ("“%s” on the clipboard", part);
  Clipboard clipboard = { .part = part };

  e2e_poll (game, holds_part, &clipboard, what);
  return clipboard.text;
}

void
e2e_clipboard_set (const char *text)
{
  e2e_tool_run ("sh", "-c", "printf %s \"$0\" | xclip -selection clipboard >/dev/null 2>&1", text,
                NULL);
}
