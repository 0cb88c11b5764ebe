#include "json/sp-source.h"

#include <string.h>

static gboolean
starts_with (const char *bytes, gsize length, const char *mark)
{
  return length >= strlen (mark) && memcmp (bytes, mark, strlen (mark)) == 0;
}

static void
unify_line_ends (GString *text)
{
  gsize kept = 0;

  if (memchr (text->str, '\r', text->len) == NULL)
    return;

  for (gsize i = 0; i < text->len; i++)
    if (text->str[i] != '\r')
      text->str[kept++] = text->str[i];
    else if (text->str[i + 1] != '\n')
      text->str[kept++] = '\n';
  g_string_truncate (text, kept);
}

SpSource *
sp_source_new (const char *path, const char *bytes, gsize length)
{
  SpSource *source = g_atomic_rc_box_new0 (SpSource);
  GString *text = g_string_new (NULL);
  gsize n_converted;
  g_autofree char *converted =
      starts_with (bytes, length, "\xff\xfe") || starts_with (bytes, length, "\xfe\xff")
          ? g_convert (bytes, (gssize) length, "UTF-8", "UTF-16", NULL, &n_converted, NULL)
          : NULL;
  const char *end;

  if (converted != NULL)
    g_string_append_len (text, converted, (gssize) n_converted);
  else if (starts_with (bytes, length, "\xef\xbb\xbf"))
    g_string_append_len (text, bytes + 3, (gssize) length - 3);
  else
    g_string_append_len (text, bytes, (gssize) length);
  unify_line_ends (text);

  source->path = g_strdup (path);
  if (g_utf8_validate_len (text->str, text->len, &end))
    {
      source->undecodable = -1;
      source->text = g_string_free (text, FALSE);
    }
  else
    {
      source->undecodable = end - text->str;
      source->text = g_utf8_make_valid (text->str, (gssize) text->len);
      g_string_free (text, TRUE);
    }
  source->length = strlen (source->text);
  return source;
}

SpSource *
sp_source_ref (SpSource *source)
{
  return g_atomic_rc_box_acquire (source);
}

static void
clear_source (gpointer data)
{
  SpSource *source = data;

  g_free (source->path);
  g_free (source->text);
}

void
sp_source_unref (SpSource *source)
{
  g_atomic_rc_box_release_full (source, clear_source);
}

SpPlace
sp_place_advance (SpPlace place, guint n_characters)
{
  for (; place.source != NULL && n_characters > 0 && place.offset < place.source->length;
       n_characters--)
    {
      const char *at = place.source->text + place.offset;

      place.offset += *at != '\\' ? g_utf8_next_char (at) - at : at[1] == 'u' ? 6 : 2;
    }
  return place;
}
