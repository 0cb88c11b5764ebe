#include "content/sp-content-file.h"

#include "json/sp-json-io.h"

#include <glib/gstdio.h>
#include <string.h>

/* The coarsest step of any file system's times. A file saved twice within it looks unchanged. */
#define TIME_STEP_SECONDS 2

static void
clear_layer (gpointer layer)
{
  g_clear_pointer (&((SpLayer *) layer)->setting, sp_setting_unref);
}

/* Takes @source. */
static SpContentFile *
new_file (SpSource *source)
{
  SpContentFile *file = g_new0 (SpContentFile, 1);

  file->source = source;
  file->layers = g_array_new (FALSE, FALSE, sizeof (SpLayer));
  g_array_set_clear_func (file->layers, clear_layer);
  return file;
}

SpContentFile *
sp_content_file_new (const char *path, const char *text, gsize length)
{
  return new_file (sp_source_new (path, length > 0 ? text : "", length));
}

SpContentFile *
sp_content_file_copy (const SpContentFile *file)
{
  SpContentFile *copy = new_file (sp_source_ref (file->source));

  copy->error = g_strdup (file->error);
  copy->stamp = file->stamp;
  copy->root = file->root != NULL ? sp_setting_ref (file->root) : NULL;
  return copy;
}

void
sp_content_file_free (SpContentFile *file)
{
  g_array_unref (file->layers);
  g_clear_pointer (&file->root, sp_setting_unref);
  sp_source_unref (file->source);
  g_free (file->error);
  g_free (file);
}

static SpFileStamp
make_stamp (const GStatBuf *status)
{
  if (g_get_real_time () / G_USEC_PER_SEC - status->st_ctime <= TIME_STEP_SECONDS)
    return (SpFileStamp){ 0 };
  return (SpFileStamp){ status->st_dev, status->st_ino, status->st_size, status->st_ctime };
}

static gboolean
say_the_same (const SpContentFile *one, const SpContentFile *other)
{
  return g_strcmp0 (one->error, other->error) == 0
         && one->source->undecodable == other->source->undecodable
         && g_str_equal (one->source->text, other->source->text);
}

static SpContentFile *
read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = sp_read_file (path, &error);
  gsize length = 0;
  const char *text = bytes != NULL ? g_bytes_get_data (bytes, &length) : NULL;
  SpContentFile *file = sp_content_file_new (path, text, length);

  file->error = error != NULL ? g_strdup (error->message) : NULL;
  return file;
}

SpContentFile *
sp_content_file_read (const char *path, const SpContentFile *earlier)
{
  GStatBuf status;
  gboolean exists = g_stat (path, &status) == 0;
  SpFileStamp stamp = exists ? make_stamp (&status) : (SpFileStamp){ 0 };
  gboolean is_pipe = exists && S_ISFIFO (status.st_mode); /* which can be read only once */
  g_autoptr (SpContentFile) fresh = NULL;
  SpContentFile *file;

  if (earlier != NULL && earlier->error == NULL
      && (is_pipe || (stamp.changed != 0 && memcmp (&stamp, &earlier->stamp, sizeof stamp) == 0)))
    return sp_content_file_copy (earlier);

  fresh = read_file (path);
  file = earlier != NULL && say_the_same (fresh, earlier) ? sp_content_file_copy (earlier)
                                                          : g_steal_pointer (&fresh);
  file->stamp = stamp;
  return file;
}
