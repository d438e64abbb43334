/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/normalize.h"

#define COMBINING_KEYCAP 0x20e3

/* The look-alikes that Unicode's own normalization does not cover. */
static const struct
{
  gunichar plain;
  const char *others;
} look_alikes[] = {
  { '+', "➕✚" },
  { '-', "−–—―‐‒⁃˗─ー➖" },
  { L'×', "✕✖✗✘❌⨯⨉╳хχ" },
  { '*', "∗⁎⋆✱✳٭" },
  { L'·', "⋅∙•●・‧⸱" },
  { '/', "∕⁄⧸╱" },
  { L'÷', "➗" },
  { ':', "∶꞉" },
  { '^', "ˆ˄" },
  { '=', "═゠꞊🟰" },
  { L'→', "⟶⇒⟹⇨↦➔➜➝➞➡⮕" },
  { '(', "❨❪⟮⟨〈《" },
  { ')', "❩❫⟯⟩〉》" },
  { '[', "【〔〖⟦" },
  { ']', "】〕〗⟧" },
  { ',', "、،" },
  { ';', "؛" },
  { '.', "…।۔" },
  { '!', "‼❗" },
  { '?', "؟❓" },
  { '"', "“”„‟‘’‚«»‹›「」『』´" },
  { 'a', "аα🅰" },
  { 'k', "кκ" },
  { L'♠', "♤" },
  { L'♥', "♡❤" },
  { L'♣', "♧" },
  { L'♦', "♢" },
};

gboolean
m24_unichar_is_invisible (gunichar character)
{
  const gboolean is_variation_selector = character >= 0xfe00 && character <= 0xfe0f;

  return is_variation_selector || character == COMBINING_KEYCAP ||
         g_unichar_type (character) == G_UNICODE_FORMAT;
}

/* Unicode calls “²” a form of “2”, and “Ⅹ” one of “X”, but they mean something else. */
static gboolean
has_meaning_in_its_form (gunichar character)
{
  const GUnicodeType type = g_unichar_type (character);
  const gboolean is_raised_or_lowered = character >= 0x2070 && character <= 0x209f;

  return is_raised_or_lowered || type == G_UNICODE_OTHER_NUMBER ||
         type == G_UNICODE_LETTER_NUMBER || type == G_UNICODE_MODIFIER_LETTER ||
         type == G_UNICODE_OTHER_LETTER || character == L'ª';
}

static gunichar
fold (gunichar character)
{
  const GUnicodeBreakType kind = g_unichar_break_type (character);
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  if (kind == G_UNICODE_BREAK_MANDATORY || kind == G_UNICODE_BREAK_LINE_FEED ||
      kind == G_UNICODE_BREAK_CARRIAGE_RETURN || kind == G_UNICODE_BREAK_NEXT_LINE)
    return '\n';
  if (g_unichar_isspace (character))
    return ' ';
  if (character < 0x80)
    return g_unichar_tolower (character);
  if (g_unichar_isdigit (character))
    return '0' + (gunichar) g_unichar_digit_value (character);

  if (!has_meaning_in_its_form (character) &&
      g_unichar_fully_decompose (character, TRUE, parts, G_N_ELEMENTS (parts)) == 1)
    character = parts[0];
  character = g_unichar_tolower (character);

  for (guint i = 0; i < G_N_ELEMENTS (look_alikes); i++)
    if (g_utf8_strchr (look_alikes[i].others, -1, character) != NULL)
      return look_alikes[i].plain;
  return character;
}

GArray *
m24_normalize_text (const char *text)
{
  GArray *chars = g_array_new (FALSE, FALSE, sizeof (M24Char));
  guint position = 1;

  for (; *text != '\0'; text = g_utf8_next_char (text), position++)
    {
      const gunichar character = g_utf8_get_char (text);
      const M24Char normalized = { fold (character), position, text, g_utf8_next_char (text) };

      if (!m24_unichar_is_invisible (character))
        g_array_append_val (chars, normalized);
    }

  return g_array_append_vals (chars, &(M24Char){ '\0', position, text, text }, 1);
}

char *
m24_normalize_signs (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar character = g_utf8_get_char (text);

      if (!m24_unichar_is_invisible (character))
        g_string_append_unichar (plain, character == '\t' || g_unichar_isalpha (character)
                                            ? character
                                            : fold (character));
    }
  return g_string_free (plain, FALSE);
}
