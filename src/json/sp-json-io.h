/* JSON that programs wrote: replays, saves and output. What people type is an SpDocument. */

#pragma once

#include <json-glib/json-glib.h>

#define SP_MAX_FILE_SIZE ((gsize) 16 * 1024 * 1024)
#define SP_MAX_NESTING 32
#define SP_MAX_ENTRIES 20000

/* Safe on untrusted bytes: the limits on size and nesting hold. Never succeeds with a NULL node.
 * What is not JSON gives a JSON_PARSER_ERROR; a file that cannot be read, a G_FILE_ERROR. */
JsonNode *sp_json_parse (const char *data, gsize length, GError **error);
JsonNode *sp_json_load (const char *path, GError **error);

/* The same text in any locale; on one line unless @pretty, and with no line end after it. */
char *sp_json_to_string (JsonNode *node, gboolean pretty);

/* A whole file, unless it is over the limit on size. The error does not repeat the path. */
GBytes *sp_read_file (const char *path, GError **error);

/* Replaces a file, or what it links to, making its folders. A kill or a power cut at any instant
 * leaves the old bytes or the new. A pipe or a device is just written to. Fails with a
 * G_FILE_ERROR. */
gboolean sp_write_durably (const char *path, const char *data, gsize length, GError **error);
/* The same for a kill, but it does not wait for the disk, so a power cut may spoil the file. */
gboolean sp_write_unsynced (const char *path, const char *data, gsize length, GError **error);
/* Deletes what those two left in a folder when they were killed. Nobody may be writing there. */
void sp_sweep_temporary_files (const char *folder);
