/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/derived-properties.h"

#define TEST_TYPE_COUNTER (test_counter_get_type ())
G_DECLARE_FINAL_TYPE (TestCounter, test_counter, TEST, COUNTER, GObject)

struct _TestCounter
{
  GObject parent_instance;

  guint count;
};

G_DEFINE_FINAL_TYPE (TestCounter, test_counter, G_TYPE_OBJECT)

static guint
get_count (TestCounter *self)
{
  return self->count;
}

static gboolean
is_odd (TestCounter *self)
{
  return self->count % 2 == 1;
}

static char *
dup_size (TestCounter *self)
{
  return g_strdup (self->count < 10 ? "small" : "large");
}

static void
test_counter_class_init (TestCounterClass *klass)
{
  m24_derived_uint (klass, "count", G_CALLBACK (get_count));
  m24_derived_boolean (klass, "odd", G_CALLBACK (is_odd));
  m24_derived_string (klass, "size", G_CALLBACK (dup_size));
}

static void
test_counter_init (TestCounter *self)
{
}

static void
count_notification (guint *n_notifications)
{
  (*n_notifications)++;
}

static guint
count_to (TestCounter *counter, guint count)
{
  guint n_notifications = 0;

  g_signal_connect_swapped (counter, "notify", G_CALLBACK (count_notification), &n_notifications);
  counter->count = count;
  m24_derived_notify (counter);
  g_signal_handlers_disconnect_by_data (counter, &n_notifications);
  return n_notifications;
}

static void
test_only_changes_are_notified (void)
{
  g_autoptr (TestCounter) counter = g_object_new (TEST_TYPE_COUNTER, NULL);
  g_autofree char *size = NULL;

  g_assert_cmpuint (count_to (counter, 0), ==, 3);
  g_assert_cmpuint (count_to (counter, 0), ==, 0);
  g_assert_cmpuint (count_to (counter, 2), ==, 1);
  g_assert_cmpuint (count_to (counter, 3), ==, 2);
  g_assert_cmpuint (count_to (counter, 10), ==, 3);

  g_object_get (counter, "size", &size, NULL);
  g_assert_cmpstr (size, ==, "large");
}

static void
round_up (TestCounter *counter)
{
  counter->count += counter->count % 2;
  m24_derived_notify (counter);
}

static void
test_handler_may_change_the_object (void)
{
  g_autoptr (TestCounter) counter = g_object_new (TEST_TYPE_COUNTER, NULL);

  g_signal_connect (counter, "notify::odd", G_CALLBACK (round_up), NULL);
  count_to (counter, 3);
  g_assert_cmpuint (counter->count, ==, 4);
  g_assert_cmpuint (count_to (counter, 4), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/derived/only-changes-are-notified", test_only_changes_are_notified);
  g_test_add_func ("/derived/handler-may-change-the-object", test_handler_may_change_the_object);
  return g_test_run ();
}
