/* JSON that a person typed: its values, with the place of every key and value. */

#pragma once

#include "json/sp-report.h"

#include <json-glib/json-glib.h>

typedef struct _SpDocument SpDocument;

typedef enum
{
  SP_VALUE_NULL,
  SP_VALUE_FLAG,
  SP_VALUE_NUMBER,
  SP_VALUE_TEXT,
  SP_VALUE_LIST,
  SP_VALUE_OBJECT,
} SpValueType;

/* A value in a document, which owns it; or, with only its node set, JSON that a program wrote. */
typedef struct
{
  JsonNode *node;
  const char *key; /* of a member of an object */
  const SpDocument *document;
  guint mark;
} SpValue;

/* NULL after reporting the first mistake. A blank file is a warning, and reads as {}. */
SpDocument *sp_document_parse (SpSource *source, SpReport *report);
void sp_document_free (SpDocument *document);
SpValue sp_document_get_root (const SpDocument *document);

SpValueType sp_value_get_type (const SpValue *value);
/* 0 unless it is a list or an object. */
guint sp_value_count_items (const SpValue *value);
SpPlace sp_value_get_place (const SpValue *value);
SpPlace sp_value_get_key_place (const SpValue *value);

/* NULL unless it is a string. */
const char *sp_value_get_text (const SpValue *value);
/* Where a person typed it, these two also take the same in quotes. */
gboolean sp_value_get_number (const SpValue *value, double *number);
gboolean sp_value_get_flag (const SpValue *value, gboolean *flag);
/* A number in quotes with a per cent sign, as a fraction of 1. */
gboolean sp_value_get_percentage (const SpValue *value, double *fraction);

/* Goes over an object or a list in the order of the text. A key given twice comes twice. */
typedef struct
{
  SpValue parent;
  JsonObjectIter members;
  guint index;
  guint mark;
} SpValueIter;

void sp_value_iter_init (SpValueIter *iter, const SpValue *parent);
gboolean sp_value_iter_next (SpValueIter *iter, SpValue *child);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpDocument, sp_document_free)
