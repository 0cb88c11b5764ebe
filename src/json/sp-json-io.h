/* JSON that programs wrote: replays, saves and output. What people type goes through the reader. */

#pragma once

#include <json-glib/json-glib.h>

/* Safe on untrusted bytes: the limits on size and nesting hold. Never succeeds with a NULL node. */
JsonNode *sp_json_parse (const char *data, gsize length, GError **error);
JsonNode *sp_json_load (const char *path, GError **error);

/* The same text in any locale; on one line unless @pretty, and with no line end after it. */
char *sp_json_to_string (JsonNode *node, gboolean pretty);

/* Replaces a file, or what it links to, making its folders. A kill or a power cut at any instant
 * leaves the old bytes or the new. */
gboolean sp_write_durably (const char *path, const char *data, gsize length, GError **error);
