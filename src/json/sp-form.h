/* The form of a JSON file that the game wrote, as a table, and getters that cannot fail.
 *
 * A file is checked against its table once. Keys that the table does not have are let through, and
 * null counts as absent. sp-record.h reads such a file into a struct.
 */

#pragma once

#include <json-glib/json-glib.h>

typedef enum
{
  SP_FORM_NUMBER, /* whole, from 0 */
  SP_FORM_FLAG,
  SP_FORM_TEXT,
  SP_FORM_DATE, /* checked only as text */
  SP_FORM_OBJECT,
  SP_FORM_ARRAY,
} SpFormType;

typedef struct _SpForm SpForm;

struct _SpForm
{
  const char *key;
  SpFormType type;
  gboolean required;
  guint64 max;         /* of a number, or of an array's length; 0 for no limit */
  const SpForm *inner; /* an object's members, up to one with no key; or an array's element */
  gboolean lenient;    /* a wrong value counts as absent, and does not spoil the file */
  gsize offset;        /* of its field in a record, as is the next */
  gsize size;
};

/* Fails with G_IO_ERROR_INVALID_DATA, naming the key. */
gboolean sp_form_check (const SpForm *members, JsonObject *object, GError **error);

/* For a member that is absent or of another type, or a NULL @object, these give 0 or NULL. */
guint64 sp_member_get_number (JsonObject *object, const char *key);
gboolean sp_member_get_flag (JsonObject *object, const char *key);
const char *sp_member_get_text (JsonObject *object, const char *key);
JsonObject *sp_member_get_object (JsonObject *object, const char *key);
JsonArray *sp_member_get_array (JsonObject *object, const char *key);
/* The caller unrefs it. */
GDateTime *sp_member_get_date (JsonObject *object, const char *key);

/* A number stops at the largest that JSON is sure to hold. NULL text removes the member. */
void sp_member_set_number (JsonObject *object, const char *key, guint64 number);
void sp_member_set_text (JsonObject *object, const char *key, const char *text);
void sp_member_set_date (JsonObject *object, const char *key, GDateTime *date);

/* The member, which is made if need be and belongs to @object. */
JsonObject *sp_member_ensure_object (JsonObject *object, const char *key);
JsonArray *sp_member_ensure_array (JsonObject *object, const char *key);

/* 0 for NULL. */
guint sp_array_get_length (JsonArray *array);
/* Appends an empty object, which belongs to @array. */
JsonObject *sp_array_add_object (JsonArray *array);

/* The text of a file, with its line end. */
char *sp_object_to_file_text (JsonObject *object, gboolean pretty);
