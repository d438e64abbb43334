/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GLib drops its first table of quarks on purpose when that fills, as it does once enough pages
 * have been seen. A suppression could match it only by a stack trace that is too slow to take. So
 * what the libraries allocate as they are loaded, before any code of ours has run, is not counted.
 */

#include <glib.h>

#ifdef __SANITIZE_ADDRESS__

#include <sanitizer/lsan_interface.h>

static void
before_the_libraries (void)
{
  __lsan_disable ();
}

__attribute__ ((section (".preinit_array"),
                used)) static void (*const first) (void) = before_the_libraries;

__attribute__ ((constructor)) static void
after_the_libraries (void)
{
  __lsan_enable ();
}

#endif
