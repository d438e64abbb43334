/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/save-text.h"

#include <string.h>

#define SPACES " \t\r\n"
#define MAX_DEPTH 32

/* Weight stands for memory: a key or plain value weighs 1, and an object or array 4. The heaviest
 * part that a lifetime of play can make is about 50,000. */
#define CONTAINER_WEIGHT 4
#define MAX_PART_WEIGHT 200000
#define MAX_WEIGHT 500000

typedef struct
{
  int depth;
  gsize weight;
  char *part; /* where the top-level object or array that is open began */
  gsize weight_before_part;
  gboolean has_trimmed;
} Scan;

static gboolean
starts_with (GBytes *bytes, const char *mark)
{
  return g_bytes_get_size (bytes) >= strlen (mark) &&
         memcmp (g_bytes_get_data (bytes, NULL), mark, strlen (mark)) == 0;
}

char *
m24_save_text_decode (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  const gsize skip = starts_with (bytes, "\xef\xbb\xbf") ? 3 : 0;

  if (starts_with (bytes, "\xff\xfe") || starts_with (bytes, "\xfe\xff"))
    return g_convert (data, (gssize) size, "UTF-8", "UTF-16", NULL, NULL, NULL);
  if (size == 0 || !g_utf8_validate_len (data, size, NULL))
    return NULL;
  return g_strndup (data + skip, size - skip);
}

/* The value of the "\uXXXX" at @text, or 0. */
static guint
read_code_unit (const char *text)
{
  guint unit = 0;

  if (text[0] != '\\' || text[1] != 'u')
    return 0;

  for (guint i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (text[i]))
        return 0;
      unit = unit * 16 + (guint) g_ascii_xdigit_value (text[i]);
    }
  return unit;
}

/* Returns the length of the escape at @text, or 0 if it is not a whole character. */
static gsize
measure_escape (const char *text)
{
  const guint unit = read_code_unit (text);

  if (text[1] != 'u')
    return text[1] != '\0' && strchr ("\"\\/bfnrt", text[1]) != NULL ? 2 : 0;
  if ((unit & 0xfc00) == 0xd800)
    return (read_code_unit (text + 6) & 0xfc00) == 0xdc00 ? 12 : 0;
  return unit != 0 && (unit & 0xfc00) != 0xdc00 ? 6 : 0;
}

/* Returns the closing quote of the string that opens at @text, or NULL. */
static char *
skip_string (char *text)
{
  for (text++; *text != '"';)
    {
      const gsize length = *text == '\\' ? measure_escape (text) : 1;

      if (*text == '\0' || length == 0)
        return NULL;
      text += length;
    }
  return text;
}

/* Keys and values are counted, not commas: json-glib does without those in places. */
static gboolean
ends_word (const char *text)
{
  return *text == '"' || (g_ascii_isdigit (*text) && !g_ascii_isdigit (text[1])) ||
         (g_ascii_isalpha (*text) && !g_ascii_isalpha (text[1]));
}

static void
open_container (Scan *scan, char *bracket)
{
  if (++scan->depth == 2)
    {
      scan->part = bracket;
      scan->weight_before_part = scan->weight;
    }
  scan->weight += CONTAINER_WEIGHT;
}

static void
close_container (Scan *scan, const char *bracket)
{
  static const char null[] = { 'n', 'u', 'l', 'l' };

  if (scan->depth-- != 2 || scan->weight - scan->weight_before_part <= MAX_PART_WEIGHT)
    return;

  memset (scan->part, ' ', (gsize) (bracket + 1 - scan->part));
  memcpy (scan->part, null, sizeof null);
  scan->weight = scan->weight_before_part;
  scan->has_trimmed = TRUE;
}

M24SaveTextSafety
m24_save_text_make_safe (char *text)
{
  Scan scan = { 0 };

  text += strspn (text, SPACES);
  if (*text != '{')
    return M24_SAVE_TEXT_UNSAFE;

  do
    {
      if (*text == '"')
        text = skip_string (text);
      else if (*text == '{' || *text == '[')
        open_container (&scan, text);
      else if (*text == '}' || *text == ']')
        close_container (&scan, text);
      else if (*text == '\0' ||
               (!g_ascii_isalnum (*text) && strchr (SPACES ",:.+-", *text) == NULL))
        return M24_SAVE_TEXT_UNSAFE;

      if (text == NULL || scan.depth > MAX_DEPTH)
        return M24_SAVE_TEXT_UNSAFE;
      scan.weight += ends_word (text++);
    }
  while (scan.depth > 0);

  /* One value is the whole file. */
  if (text[-1] != '}' || text[strspn (text, SPACES)] != '\0' || scan.weight > MAX_WEIGHT)
    return M24_SAVE_TEXT_UNSAFE;
  return scan.has_trimmed ? M24_SAVE_TEXT_TRIMMED : M24_SAVE_TEXT_SAFE;
}
