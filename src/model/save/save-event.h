/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef enum
{
  M24_SAVE_EVENT_NONE,

  /* What has happened. */
  M24_SAVE_EVENT_SET_ASIDE,    /* a damaged file, now named @file */
  M24_SAVE_EVENT_PART_DAMAGED, /* the original is kept as @file, unless that is NULL */
  M24_SAVE_EVENT_MENDED_FROM_COPY,
  M24_SAVE_EVENT_RESTORED_FROM_COPY,
  M24_SAVE_EVENT_RESTORED_FROM_BACKUP, /* @file */
  M24_SAVE_EVENT_MERGED,               /* @file, which is kept under the name @detail */
  M24_SAVE_EVENT_SAVED_AGAIN,
  M24_SAVE_EVENT_LOST_ON_CLOSING,

  /* Trouble, which lasts. Where it has a reason, @detail is the message of a GError. */
  M24_SAVE_EVENT_IN_USE,
  M24_SAVE_EVENT_WRITE_FAILED,
  M24_SAVE_EVENT_BROKEN_LINK, /* @file, which leads to @detail */
  M24_SAVE_EVENT_NEWER,       /* @file */
  M24_SAVE_EVENT_UNREADABLE,  /* @file */
  M24_SAVE_EVENT_IMMOVABLE,   /* @file, which is damaged */
} M24SaveEventKind;

/* What trouble with one file means for the player's progress. */
typedef enum
{
  M24_SAVE_EFFECT_NONE,
  M24_SAVE_EFFECT_NO_COPY,
  M24_SAVE_EFFECT_ONLY_COPY,
  M24_SAVE_EFFECT_NOT_SAVED,
  M24_SAVE_EFFECT_NO_FOLDER,
} M24SaveEffect;

/* Something that the player should know. Its strings are interned, so it is a plain value. */
typedef struct
{
  M24SaveEventKind kind;
  const char *file;
  const char *detail;
  M24SaveEffect effect;
} M24SaveEvent;

/* Only the last part of @path is kept, as it would be displayed. Either string may be NULL. */
M24SaveEvent m24_save_event (M24SaveEventKind kind, const char *path, const char *detail);

gboolean m24_save_event_equal (const M24SaveEvent *a, const M24SaveEvent *b);
