#include "cli/sp-command.h"
#include "codec/sp-rules-codec.h"
#include "content/sp-translate.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean as_json;
static gboolean with_arenas;

static void
add_visible (GPtrArray *listed, const GPtrArray *all)
{
  for (guint i = 0; i < all->len; i++)
    if (!((const SpRules *) all->pdata[i])->hidden)
      g_ptr_array_add (listed, all->pdata[i]);
}

static void
add_place (JsonObject *object, const SpWorld *world, const SpRules *rules)
{
  guint index;

  json_object_set_string_member (object, "world", world != NULL ? world->id : NULL);
  if (world != NULL && g_ptr_array_find (world->stops, rules, &index))
    json_object_set_int_member (object, "stop", index + 1);
  else
    json_object_set_null_member (object, "stop");
}

static void
print_json (const SpCatalog *catalog, const GPtrArray *listed)
{
  g_autoptr (JsonArray) array = json_array_sized_new (listed->len);
  g_autoptr (JsonNode) node = json_node_init_array (json_node_alloc (), array);

  for (guint i = 0; i < listed->len; i++)
    {
      const SpRules *rules = listed->pdata[i];
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "id", rules->id);
      json_object_set_string_member (object, "kind", sp_kind_to_nick (rules->kind));
      json_object_set_string_member (object, "name", rules->name);
      json_object_set_string_member (object, "category", rules->category);
      json_object_set_int_member (object, "stars", rules->stars);
      add_place (object, sp_catalog_find_world_of (catalog, rules->id), rules);
      json_array_add_object_element (array, object);
    }
  sp_print_json (node, TRUE);
}

static void
print_table (const GPtrArray *listed)
{
  static const char *const stars[] = { "★☆☆", "★★☆", "★★★" };
  int id_width = 0;

  for (guint i = 0; i < listed->len; i++)
    id_width = MAX (id_width, (int) strlen (((const SpRules *) listed->pdata[i])->id));
  for (guint i = 0; i < listed->len; i++)
    {
      const SpRules *rules = listed->pdata[i];
      g_autofree char *name = sp_make_printable (sp_translate_name (rules->name));
      g_autofree char *category =
          rules->category != NULL ? g_strdup_printf (" (%s)", rules->category) : g_strdup ("");

      sp_print_line ("%-*s  %-9s  %s  %s%s", id_width, rules->id, sp_kind_to_nick (rules->kind),
                     stars[rules->stars - 1], name, category);
    }
}

static SpExitStatus
run (SpInvocation *invocation)
{
  const SpCatalog *catalog = sp_invocation_get_catalog (invocation);
  g_autoptr (GPtrArray) listed = g_ptr_array_new ();

  add_visible (listed, sp_catalog_get_difficulties (catalog));
  add_visible (listed, sp_catalog_get_challenges (catalog));
  if (with_arenas)
    add_visible (listed, sp_catalog_get_arenas (catalog));

  if (as_json)
    print_json (catalog, listed);
  else
    print_table (listed);
  return SP_EXIT_OK;
}

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON"), NULL },
  { "arenas", 0, 0, G_OPTION_ARG_NONE, &with_arenas, N_ ("List the arenas for versus too"), NULL },
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_list = {
  .name = "list",
  .summary = N_ ("List the difficulties and challenges"),
  .options = options,
  .run = run,
};
