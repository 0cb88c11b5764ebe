/* One file of a catalogue: its text, and the layers that it gives. Private to content/. */

#pragma once

#include "codec/sp-setting.h"
#include "content/sp-catalog.h"

typedef struct
{
  SpSetting *setting; /* NULL once dropped */
  SpSection section;
  guint shipped : 1;
  guint stale : 1; /* a last good version */
  guint first : 1; /* of its id */
} SpLayer;

/* While this stays the same, so does a file. All zero where that cannot be relied on. */
typedef struct
{
  guint64 device;
  guint64 inode;
  gint64 size;
  gint64 changed; /* in seconds */
} SpFileStamp;

typedef struct
{
  SpSource *source; /* empty after an error; the same one for as long as the text is the same */
  char *error;      /* why it cannot be read, or NULL */
  SpFileStamp stamp;
  SpSetting *root; /* kept for the next catalogue, unless reading it found a problem */
  GArray *layers;
} SpContentFile;

/* None of these three makes any layers. */
SpContentFile *sp_content_file_new (const char *path, const char *text, gsize length);
SpContentFile *sp_content_file_copy (const SpContentFile *file);
/* Copies @earlier, which may be NULL, if the file has not changed since. */
SpContentFile *sp_content_file_read (const char *path, const SpContentFile *earlier);
void sp_content_file_free (SpContentFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpContentFile, sp_content_file_free)
