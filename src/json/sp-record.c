#include "json/sp-record.h"

/* The field of @record that the row @form describes. */
#define FIELD(Type) G_STRUCT_MEMBER (Type, record, form->offset)

static gpointer
read_array (const SpForm *element, JsonArray *array)
{
  gboolean of_numbers = element->type == SP_FORM_NUMBER;
  gpointer list = of_numbers ? (gpointer) g_array_new (FALSE, FALSE, sizeof (gint64))
                             : (gpointer) g_ptr_array_new_with_free_func (sp_record_unref);

  for (guint i = 0; i < sp_array_get_length (array); i++)
    if (of_numbers)
      g_array_append_vals (list, &(gint64){ json_array_get_int_element (array, i) }, 1);
    else
      g_ptr_array_add (list, sp_record_new (element, json_array_get_object_element (array, i)));
  return list;
}

static JsonObject *
ref_or_new (JsonObject *object)
{
  return object != NULL ? json_object_ref (object) : json_object_new ();
}

static void
read_fields (SpRecord *record, const SpForm *members, JsonObject *source)
{
  *record = (SpRecord){ members, ref_or_new (source) };
  for (const SpForm *form = members; form->key != NULL; form++)
    if (form->type == SP_FORM_NUMBER && form->size == sizeof (guint))
      FIELD (guint) = sp_member_get_number (source, form->key);
    else if (form->type == SP_FORM_NUMBER)
      FIELD (guint64) = sp_member_get_number (source, form->key);
    else if (form->type == SP_FORM_FLAG)
      FIELD (gboolean) = sp_member_get_flag (source, form->key);
    else if (form->type == SP_FORM_TEXT)
      FIELD (char *) = g_strdup (sp_member_get_text (source, form->key));
    else if (form->type == SP_FORM_DATE)
      FIELD (GDateTime *) = sp_member_get_date (source, form->key);
    else if (form->type == SP_FORM_ARRAY)
      FIELD (gpointer) = read_array (form->inner, sp_member_get_array (source, form->key));
    else if (form->inner != NULL)
      read_fields (&FIELD (SpRecord), form->inner, sp_member_get_object (source, form->key));
    else
      FIELD (JsonObject *) = ref_or_new (sp_member_get_object (source, form->key));
}

gpointer
sp_record_new (const SpForm *form, JsonObject *source)
{
  SpRecord *record = g_rc_box_alloc0 (form->size);

  read_fields (record, form->inner, source);
  return record;
}

void
sp_record_clear (gpointer record)
{
  for (const SpForm *form = ((SpRecord *) record)->members; form->key != NULL; form++)
    if (form->type == SP_FORM_TEXT)
      g_free (FIELD (char *));
    else if (form->type == SP_FORM_DATE)
      g_clear_pointer (&FIELD (GDateTime *), g_date_time_unref);
    else if (form->type == SP_FORM_ARRAY && form->inner->type == SP_FORM_NUMBER)
      g_array_unref (FIELD (GArray *));
    else if (form->type == SP_FORM_ARRAY)
      g_ptr_array_unref (FIELD (GPtrArray *));
    else if (form->type == SP_FORM_OBJECT && form->inner != NULL)
      sp_record_clear (&FIELD (SpRecord));
    else if (form->type == SP_FORM_OBJECT)
      json_object_unref (FIELD (JsonObject *));
  json_object_unref (((SpRecord *) record)->source);
}

void
sp_record_unref (gpointer record)
{
  g_rc_box_release_full (record, sp_record_clear);
}

static void
write_array (SpRecord *record, const SpForm *form)
{
  g_autoptr (JsonArray) array = json_array_new ();

  if (form->inner->type == SP_FORM_NUMBER)
    for (guint i = 0; i < FIELD (GArray *)->len; i++)
      json_array_add_int_element (array, g_array_index (FIELD (GArray *), gint64, i));
  else
    for (guint i = 0; i < FIELD (GPtrArray *)->len; i++)
      json_array_add_object_element (
          array, json_object_ref (sp_record_to_json (FIELD (GPtrArray *)->pdata[i])));
  if (json_array_get_length (array) > 0 || json_object_has_member (record->source, form->key))
    json_object_set_array_member (record->source, form->key, g_steal_pointer (&array));
}

static void
write_field (SpRecord *record, const SpForm *form)
{
  JsonObject *source = record->source;
  const char *key = form->key;

  if (form->type == SP_FORM_NUMBER)
    {
      guint64 number = form->size == sizeof (guint) ? FIELD (guint) : FIELD (guint64);

      if (form->required || number != sp_member_get_number (source, key))
        sp_member_set_number (source, key, number);
    }
  else if (form->type == SP_FORM_OBJECT)
    {
      JsonObject *object =
          form->inner != NULL ? sp_record_to_json (&FIELD (SpRecord)) : FIELD (JsonObject *);

      if (json_object_get_size (object) > 0 && object != sp_member_get_object (source, key))
        json_object_set_object_member (source, key, json_object_ref (object));
    }
  else if (form->type == SP_FORM_ARRAY)
    write_array (record, form);
  else if (form->type == SP_FORM_FLAG && FIELD (gboolean) != sp_member_get_flag (source, key))
    json_object_set_boolean_member (source, key, FIELD (gboolean));
  else if (form->type == SP_FORM_TEXT
           && g_strcmp0 (FIELD (char *), sp_member_get_text (source, key)) != 0)
    sp_member_set_text (source, key, FIELD (char *));
  else if (form->type == SP_FORM_DATE && FIELD (GDateTime *) != NULL
           && !json_object_has_member (source, key))
    sp_member_set_date (source, key, FIELD (GDateTime *));
}

JsonObject *
sp_record_to_json (gpointer record)
{
  for (const SpForm *form = ((SpRecord *) record)->members; form->key != NULL; form++)
    write_field (record, form);
  return ((SpRecord *) record)->source;
}
