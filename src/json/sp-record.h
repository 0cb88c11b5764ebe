/* A JSON object read into a struct, by the table of its form.
 *
 * A record keeps the object that it came from, and writes back only the fields that have changed.
 * So whatever this release does not know survives. The fields, which the record owns, are:
 *
 *   number  guint or guint64      object  a nested record, or without "inner" a JsonObject *
 *   flag    gboolean              array   a GArray of gint64, or a GPtrArray of records
 *   text    char *, or NULL       date    GDateTime *, or NULL; it is set at most once
 */

#pragma once

#include "json/sp-form.h"

/* The first field of each such struct. */
typedef struct
{
  const SpForm *members;
  JsonObject *source;
} SpRecord;

/* The row of a table for a field; any more of the row follows its type. */
#define SP_FIELD(Struct, name, field, ...)                                                         \
  {                                                                                                \
    name, __VA_ARGS__, .offset = offsetof (Struct, field),                                         \
                       .size = sizeof (((Struct *) NULL)->field)                                   \
  }
#define SP_RECORD_FORM(Struct, members)                                                            \
  {                                                                                                \
    .type = SP_FORM_OBJECT, .inner = (members), .size = sizeof (Struct)                            \
  }

/* A GRcBox. @source has passed sp_form_check(), or is NULL for an empty record. */
gpointer sp_record_new (const SpForm *form, JsonObject *source);
void sp_record_unref (gpointer record);
/* Frees the fields that the table has. */
void sp_record_clear (gpointer record);
/* Brings its object up to date. That still belongs to the record. */
JsonObject *sp_record_to_json (gpointer record);
