/* Describes the keys of the format. Reading, checking, writing, the fingerprint, the JSON Schema
 * and the reference all follow tables of these, so that a key is described once. */

#pragma once

#include "json/sp-report.h"

#include <json-glib/json-glib.h>

/* The limit on any count of points, cells or ticks. */
#define SP_MAX_COUNT 1000000u
#define SP_MAX_ID_LENGTH 100
#define SP_MAX_TEXT_LENGTH 10000

typedef enum
{
  SP_KEY_NUMBER,  /* a guint, in units of 1 / scale */
  SP_KEY_FLAG,    /* a gboolean */
  SP_KEY_KEYWORD, /* an enum: min + the index of a keyword */
  SP_KEY_TEXT,    /* a string, as are the next three */
  SP_KEY_ID,
  SP_KEY_COLOR, /* #rgb, #rrggbb or a keyword */
  SP_KEY_MOVES,
  SP_KEY_SPAN,  /* two guints: [least, most] */
  SP_KEY_MAP,   /* rows of a board */
  SP_KEY_GROUP, /* an object with the keys in children */
  SP_KEY_TABLE, /* an object from ids to children[0] */
  SP_KEY_LIST,  /* a list of children[0] */
} SpKeyType;

typedef enum
{
  SP_KEY_BY_HAND = 1 << 0,       /* has no field, so its table's owner fills and writes it */
  SP_KEY_NOT_PLAY = 1 << 1,      /* left out of the fingerprint */
  SP_KEY_NOT_INHERITED = 1 << 2, /* through extends */
  SP_KEY_REQUIRED = 1 << 3,      /* wherever its group is given */
  SP_KEY_PERCENT = 1 << 4,       /* may be written as "25%" */
  SP_KEY_SHORTHAND = 1 << 5,     /* a lone value stands for the first key, or a list of one */
  SP_KEY_SPARSE = 1 << 6,        /* a group that writes only what is asked for */
  SP_KEY_OPTIONAL = 1 << 7,      /* a group that is null while it holds only defaults */
  SP_KEY_ONE_CHOICE = 1 << 8,    /* a group in which two choices at once are an error */
  SP_KEY_CLOSED = 1 << 9,        /* a group in which an unknown key is an error */
  SP_KEY_BY_LETTER = 1 << 10,    /* a table from letters of a map, not ids */
  SP_KEY_OR_ID = 1 << 11,        /* a group in place of which an id may stand */
  SP_KEY_SWITCH = 1 << 12,       /* a group that is true for its defaults, or false for null */
} SpKeyFlags;

typedef struct _SpKey SpKey;
typedef struct _SpSetting SpSetting;

struct _SpKey
{
  const char *name; /* NULL for an item of a table or a list */
  SpKeyType type;
  SpKeyFlags flags;
  const char *description;
  gsize offset; /* of its field; groups within a struct count from the start of that struct */

  guint scale;    /* 0 for a whole number */
  guint min;      /* in the field's units, as are the next two */
  guint max;      /* of a table, how many ids it may have, or 0 */
  guint fallback; /* outside the range, it means "none" */
  const char *fallback_text;
  const char *const *keywords; /* ending in NULL */
  guint choice; /* a later layer's key removes those of its group with another choice but 0 */

  const SpKey *children;
  guint n_children;
  guint n_elsewhere;     /* keys after the children, which belong in some other place */
  const char *elsewhere; /* says where; marked with N_() */

  /* Reports what is wrong with a group as a whole, once its layers are merged. */
  void (*check) (const SpSetting *setting, SpReport *report);
};

#define SP_CHILDREN(keys) .children = (keys), .n_children = G_N_ELEMENTS (keys)

/* The child that a person may have meant by this spelling, or NULL. */
const SpKey *sp_key_find (const SpKey *group, const char *spelling);

/* Whether a number or keyword with this value in its field says anything. */
gboolean sp_key_allows (const SpKey *key, guint value);
/* A number in the key's units as it is written in a file. */
JsonNode *sp_key_number_to_json (const SpKey *key, guint value);
char *sp_key_number_to_string (const SpKey *key, guint value);

/* Writes the fields of a struct: all of them, or with @base those that differ from that one's.
 * Keys with any flag of @omit are left out. */
JsonObject *sp_key_write (const SpKey *group, gconstpointer data, gconstpointer base,
                          SpKeyFlags omit);

/* The id that a person meant, in lower case and trimmed; NULL if no id is spelled like that. */
char *sp_normalize_id (const char *typed);
