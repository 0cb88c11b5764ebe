/* The text of a file that a person typed, and places in it. Immutable and counted. */

#pragma once

#include <glib.h>

typedef struct
{
  char *path;
  char *text; /* valid UTF-8, with "\n" for every line end */
  gsize length;
  gssize undecodable; /* the offset at which the file stopped being text, or -1 */
} SpSource;

typedef struct
{
  SpSource *source; /* NULL in JSON that came from no file */
  guint offset;     /* in bytes */
} SpPlace;

/* Takes UTF-8, or UTF-16 with a byte-order mark, with any line ends. */
SpSource *sp_source_new (const char *path, const char *bytes, gsize length);
SpSource *sp_source_ref (SpSource *source);
void sp_source_unref (SpSource *source);

/* The place so many characters further on in a string, where an escape counts as one. */
SpPlace sp_place_advance (SpPlace place, guint n_characters);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpSource, sp_source_unref)
