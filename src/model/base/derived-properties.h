/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* Read-only properties that follow from an object's state, each given by its getter:
 *
 *   m24_derived_boolean (klass, "can-redo", G_CALLBACK (m24_round_can_redo));
 *
 * After a change the object calls m24_derived_notify(), and need not work out what it touched. A
 * class with properties of its own as well installs those first, and passes the ids that it does
 * not know on to m24_derived_get_property(). */

void m24_derived_boolean (gpointer klass, const char *name, GCallback get);
void m24_derived_uint (gpointer klass, const char *name, GCallback get);
void m24_derived_enum (gpointer klass, const char *name, GType type, GCallback get);
void m24_derived_object (gpointer klass, const char *name, GType type, GCallback get);

/* @dup returns a new string, or NULL. */
void m24_derived_string (gpointer klass, const char *name, GCallback dup);

void m24_derived_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec);

/* Notifies those that differ from what they were at the last call; the first call notifies all. */
void m24_derived_notify (gpointer object);
