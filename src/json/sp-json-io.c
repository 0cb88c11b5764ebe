#include "json/sp-json-io.h"

#include "json/sp-scanner.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_LINKS 40
#define TEMPORARY_SUFFIX ".half-written"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static void
set_too_large (GError **error)
{
  g_set_error_literal (error, JSON_PARSER_ERROR, JSON_PARSER_ERROR_INVALID_DATA,
                       _ ("This file is larger than 16 MiB, which is the limit."));
}

static void
set_file_error (GError **error, int number)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number),
               _ ("This file cannot be read: %s."), g_strerror (number));
}

static JsonNode *build_node (const SpScan *scan, guint index);

static void
add_items (const SpScan *scan, guint index, JsonNode *parent)
{
  const SpMark *marks = (const SpMark *) scan->marks->data;

  for (guint i = index + 1; i < marks[index].next; i = marks[i].next)
    if (marks[index].type == SP_VALUE_LIST)
      json_array_add_element (json_node_get_array (parent), build_node (scan, i));
    else
      json_object_set_member (json_node_get_object (parent), scan->strings->str + marks[i].name,
                              build_node (scan, i));
}

static JsonNode *
build_node (const SpScan *scan, guint index)
{
  const SpMark *mark = &g_array_index (scan->marks, SpMark, index);
  JsonNode *node = json_node_alloc ();

  switch (mark->type)
    {
    case SP_VALUE_FLAG:
      return json_node_init_boolean (node, mark->flag);
    case SP_VALUE_NUMBER:
      return mark->is_whole ? json_node_init_int (node, mark->whole)
                            : json_node_init_double (node, mark->fraction);
    case SP_VALUE_TEXT:
      return json_node_init_string (node, scan->strings->str + mark->text);
    case SP_VALUE_LIST:
      json_node_take_array (json_node_init_array (node, NULL),
                            json_array_sized_new (mark->n_items));
      break;
    case SP_VALUE_OBJECT:
      json_node_take_object (json_node_init_object (node, NULL), json_object_new ());
      break;
    default:
      return json_node_init_null (node);
    }
  add_items (scan, index, node);
  return node;
}

JsonNode *
sp_json_parse (const char *data, gsize length, GError **error)
{
  g_autofree char *text = NULL;
  g_autofree char *message = NULL;
  g_auto (SpScan) scan = { 0 };
  guint offset;
  guint line = 1;

  if (length > SP_MAX_FILE_SIZE)
    {
      set_too_large (error);
      return NULL;
    }
  if (length > 0 && !g_utf8_validate_len (data, length, NULL))
    {
      g_set_error_literal (error, JSON_PARSER_ERROR, JSON_PARSER_ERROR_INVALID_DATA,
                           _ ("This file is not UTF-8 text."));
      return NULL;
    }

  text = g_strndup (length > 0 ? data : "", length);
  /* Some editors add one to whatever they save. */
  if (g_str_has_prefix (text, BYTE_ORDER_MARK))
    memset (text, ' ', strlen (BYTE_ORDER_MARK));

  if (sp_scan (&scan, text, FALSE, &offset, &message))
    return build_node (&scan, 0);

  for (guint i = 0; i < offset; i++)
    line += text[i] == '\n';
  g_set_error (error, JSON_PARSER_ERROR, JSON_PARSER_ERROR_PARSE,
               _ ("Line %u is not valid JSON: %s"), line, message);
  return NULL;
}

JsonNode *
sp_json_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = sp_read_file (path, error);

  if (bytes == NULL)
    return NULL;
  return sp_json_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

/* Counts as it reads, since a pipe has no size to ask for. */
static GBytes *
read_all (int descriptor, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  guint8 block[16384];

  while (bytes->len <= SP_MAX_FILE_SIZE)
    {
      gssize n_read = read (descriptor, block, sizeof block);

      if (n_read == 0)
        return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
      if (n_read > 0)
        g_byte_array_append (bytes, block, n_read);
      else if (errno != EINTR)
        {
          set_file_error (error, errno);
          return NULL;
        }
    }
  set_too_large (error);
  return NULL;
}

GBytes *
sp_read_file (const char *path, GError **error)
{
  int descriptor = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  GBytes *bytes;

  if (descriptor < 0)
    {
      set_file_error (error, errno);
      return NULL;
    }
  bytes = read_all (descriptor, error);
  close (descriptor);
  return bytes;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *
follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (guint i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (target == NULL)
        break;
      g_free (current);
      current = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                            : g_build_filename (folder, target, NULL);
    }
  return current;
}

/* Such as a pipe or /dev/null, which a rename would destroy. */
static gboolean
is_stream (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 && !S_ISREG (status.st_mode) && !S_ISDIR (status.st_mode);
}

static gboolean
fail_to_write (const char *path, GError **error)
{
  int number = errno;
  g_autofree char *shown = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), "%s: %s", shown,
               g_strerror (number));
  return FALSE;
}

/* Leaves the reason in errno. */
static gboolean
write_file (const char *path, const char *mode, const char *data, gsize length, gboolean sync)
{
  FILE *stream = g_fopen (path, mode);
  gboolean written;

  if (stream == NULL)
    return FALSE;

  written = fwrite (data, 1, length, stream) == length && fflush (stream) == 0
            && (!sync || g_fsync (fileno (stream)) == 0 || errno == EINVAL);
  return fclose (stream) == 0 && written;
}

/* Not every file system can, and the file is in place either way. */
static void
sync_folder (const char *folder)
{
  int descriptor = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (descriptor >= 0)
    {
      g_fsync (descriptor);
      close (descriptor);
    }
}

/* GLib can do this too, but names its temporary file in a way that a player's copy might be, and
 * its errors speak of that file. */
static gboolean
replace_file (const char *path, const char *data, gsize length, gboolean sync, GError **error)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *temporary =
      g_strdup_printf ("%s/.%08x-%d" TEMPORARY_SUFFIX, folder, g_random_int (), (int) getpid ());

  if (g_mkdir_with_parents (folder, 0700) != 0)
    {
      int number = errno;
      g_autofree char *shown = g_filename_display_name (folder);

      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number),
                   _ ("The folder “%s” cannot be made: %s."), shown, g_strerror (number));
      return FALSE;
    }

  if (!write_file (temporary, "wxe", data, length, sync) || g_rename (temporary, target) != 0)
    {
      fail_to_write (path, error);
      g_unlink (temporary);
      return FALSE;
    }

  if (sync)
    sync_folder (folder);
  return TRUE;
}

gboolean
sp_write_durably (const char *path, const char *data, gsize length, GError **error)
{
  if (is_stream (path))
    return write_file (path, "we", data, length, FALSE) || fail_to_write (path, error);
  return replace_file (path, data, length, TRUE, error);
}

gboolean
sp_write_unsynced (const char *path, const char *data, gsize length, GError **error)
{
  return replace_file (path, data, length, FALSE, error);
}

void
sp_sweep_temporary_files (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (*name == '.' && g_str_has_suffix (name, TEMPORARY_SUFFIX))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        g_unlink (path);
      }
}
