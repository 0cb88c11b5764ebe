#include "content/sp-share-code.h"

#include "codec/sp-rules-build.h"
#include "codec/sp-rules-codec.h"
#include "content/sp-authoring.h"
#include "engine/sp-line.h"
#include "json/sp-form.h"
#include "json/sp-json-io.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#define PREFIX "serpent:"
#define CODE_VERSION 1
#define BEST_COMPRESSION 9
#define CHUNK_SIZE 16384

/* Stops at the end of a zlib stream, so words after a code do no harm. It also stops as soon as the
 * output is over the limit on a file's size, and returns that much. NULL if the input is wrong. */
static GByteArray *
convert (GConverter *converter, const guint8 *input, gsize length)
{
  g_autoptr (GByteArray) output = g_byte_array_new ();
  GConverterResult result = G_CONVERTER_CONVERTED;

  while (result != G_CONVERTER_FINISHED && output->len <= SP_MAX_FILE_SIZE)
    {
      guint8 chunk[CHUNK_SIZE];
      gsize n_read;
      gsize n_written;

      result = g_converter_convert (converter, input, length, chunk, sizeof chunk,
                                    G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
      if (result == G_CONVERTER_ERROR)
        return NULL;
      g_byte_array_append (output, chunk, (guint) n_written);
      input += n_read;
      length -= n_read;
    }
  return g_steal_pointer (&output);
}

char *
sp_rules_to_share_code (const SpRules *rules)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GZlibCompressor) zlib =
      g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, BEST_COMPRESSION);
  g_autofree char *json = NULL;
  g_autoptr (GByteArray) packed = NULL;
  g_autofree char *letters = NULL;

  json_object_set_int_member (object, "version", CODE_VERSION);
  json_object_set_string_member (object, "kind", sp_kind_to_nick (rules->kind));
  json_object_set_string_member (object, "id", rules->id);
  json_object_set_member (object, "rules", sp_rules_to_short_json (rules, NULL, NULL));
  json = sp_object_to_file_text (object, FALSE);

  /* Not the alphabet for URLs: chat programs take its underscores for emphasis. */
  packed = convert (G_CONVERTER (zlib), (const guint8 *) json, strlen (json));
  letters = g_base64_encode (packed->data, packed->len);
  letters[strcspn (letters, "=")] = '\0';
  return g_strconcat (PREFIX, letters, NULL);
}

/* What follows the prefix, or NULL. A phone may have given that a capital. */
static const char *
skip_prefix (const char *text)
{
  for (; *text != '\0'; text++)
    if (g_ascii_strncasecmp (text, PREFIX, strlen (PREFIX)) == 0)
      return text + strlen (PREFIX);
  return NULL;
}

gboolean
sp_is_share_code (const char *word)
{
  const char *letters = skip_prefix (word);

  /* A slash before the prefix makes it a path. */
  return letters != NULL && memchr (word, '/', (gsize) (letters - word)) == NULL;
}

static GByteArray *
unpack (const char *text)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autoptr (GString) letters = g_string_new (NULL);
  g_autofree guint8 *packed = NULL;
  gsize length;

  for (; *text != '\0' && letters->len < 2 * SP_MAX_FILE_SIZE; text++)
    if (g_ascii_isalnum (*text) || *text == '+' || *text == '/')
      g_string_append_c (letters, *text);
  while (letters->len == 0 || letters->len % 4 != 0)
    g_string_append_c (letters, 'A');

  packed = g_base64_decode (letters->str, &length);
  return convert (G_CONVERTER (zlib), packed, length);
}

static gpointer
refuse (GError **error, GIOErrorEnum code, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, (int) code, message);
  return NULL;
}

static SpRules *
read_rules (JsonObject *object, GError **error)
{
  const char *id = sp_member_get_text (object, "id");
  g_autoptr (GError) mistake = NULL;
  SpRules *rules;
  SpKind kind;

  if (sp_member_get_number (object, "version") > CODE_VERSION)
    return refuse (error, G_IO_ERROR_NOT_SUPPORTED,
                   _ ("This code is from a newer version of the game. Update the game to use it."));
  if (id == NULL || !sp_kind_from_nick (sp_member_get_text (object, "kind"), &kind))
    return refuse (error, G_IO_ERROR_INVALID_DATA, _ ("This code holds no level or preset."));

  rules = sp_rules_from_json (json_object_get_member (object, "rules"), id, kind, &mistake);
  if (rules == NULL)
    /* Translators: %s is a sentence that says what is wrong. */
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("This version of the game cannot play what this code holds. %s"),
                 mistake->message);
  return rules;
}

SpRules *
sp_rules_from_share_code (const char *text, GError **error)
{
  const char *letters = skip_prefix (text);
  g_autoptr (GByteArray) json = letters != NULL ? unpack (letters) : NULL;
  g_autoptr (JsonNode) root = NULL;

  if (letters == NULL)
    return refuse (error, G_IO_ERROR_NOT_FOUND,
                   _ ("That is not a code. A code begins with “serpent:”."));
  if (json == NULL)
    return refuse (error, G_IO_ERROR_INVALID_DATA,
                   _ ("This code is damaged or cut short. Copy all of it again."));
  if (json->len > SP_MAX_FILE_SIZE)
    return refuse (error, G_IO_ERROR_MESSAGE_TOO_LARGE,
                   _ ("This code unpacks to more than 16 MiB, which is the limit."));

  root = json->len > 0 ? sp_json_parse ((const char *) json->data, json->len, NULL) : NULL;
  return read_rules (
      root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_get_object (root) : NULL, error);
}

static gboolean
has_already (const SpCatalog *catalog, const SpRules *rules)
{
  const SpRules *own = sp_catalog_find_rules (catalog, rules->id);
  g_autofree char *own_fingerprint = own != NULL ? sp_rules_get_fingerprint (own) : NULL;
  g_autofree char *fingerprint = sp_rules_get_fingerprint (rules);

  return g_strcmp0 (own_fingerprint, fingerprint) == 0;
}

/* A level that nobody has shown to be winnable must not end a streak, so it is never drawn. */
static char *
check_proof (SpRules *level, SpChecking *checking)
{
  guint par = sp_line_count_moves (level->solution);

  if (sp_rules_check_solution (level, checking))
    return g_strdup_printf (ngettext ("Its proof was played again here, and wins in %u move.",
                                      "Its proof was played again here, and wins in %u moves.",
                                      par),
                            par);

  g_clear_pointer (&level->solution, g_free);
  level->weight = 0;
  return g_strdup (par > 0 ? _ ("Its proof does not win, so it may be impossible.")
                           : _ ("It came with no proof, so it may be impossible."));
}

SpSharedFile
sp_shared_file_make (const SpRules *rules, const SpCatalog *catalog, SpChecking *checking)
{
  g_autoptr (SpRules) copy = sp_rules_copy (rules);
  SpSharedFile file = { .id = sp_catalog_make_id (catalog, rules->id),
                        .is_known = has_already (catalog, rules) };
  g_autofree char *proof = rules->kind == SP_KIND_CHALLENGE ? check_proof (copy, checking) : NULL;

  g_free (copy->id);
  copy->id = g_strdup (file.id);
  copy->hidden = FALSE;
  file.text = sp_rules_to_file_text (copy, catalog);
  file.note = file.is_known ? g_strjoin (" ", _ ("You have this already."), proof, NULL)
                            : g_steal_pointer (&proof);
  return file;
}

void
sp_shared_file_clear (SpSharedFile *file)
{
  g_clear_pointer (&file->id, g_free);
  g_clear_pointer (&file->text, g_free);
  g_clear_pointer (&file->note, g_free);
}
