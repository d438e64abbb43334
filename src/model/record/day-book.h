/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/record/streak.h"

/* How far each date's four hands have got, whenever they were played. */
#define M24_DAY_BOOK_ID "other-days"

#define M24_TYPE_DAY_BOOK (m24_day_book_get_type ())
G_DECLARE_FINAL_TYPE (M24DayBook, m24_day_book, M24, DAY_BOOK, M24Saveable)

typedef enum
{
  M24_DAY_UNTOUCHED,
  M24_DAY_PARTLY_PLAYED,
  M24_DAY_MADE_UP, /* finished too late to join a streak */
  M24_DAY_FINISHED,
} M24DayState;

/* The dates that were finished in time are those of @streak, and are not kept again. */
M24DayBook *m24_day_book_new (M24Streak *streak);

/* That date has been played. @made has a bit for each of its hands, to add to those on record. */
void m24_day_book_note (M24DayBook *self, M24Day day, guint made);

guint m24_day_book_get_made (M24DayBook *self, M24Day day);
M24DayState m24_day_book_get_state (M24DayBook *self, M24Day day);
guint m24_day_book_count_made_up (M24DayBook *self);
