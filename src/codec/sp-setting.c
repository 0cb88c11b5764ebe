#include "codec/sp-setting.h"

#include <glib/gi18n.h>
#include <string.h>

SpSetting *
sp_setting_ref (const SpSetting *setting)
{
  return g_atomic_rc_box_acquire ((SpSetting *) setting);
}

static void
clear_setting (gpointer data)
{
  SpSetting *setting = data;

  for (guint i = 0; i < setting->n_children; i++)
    sp_setting_unref (setting->children[i]);
  g_free (setting->children);
  g_free (setting->row_offsets);
  if (setting->key->type == SP_KEY_MAP)
    g_clear_pointer (&setting->text, g_ref_string_release);
  g_free (setting->text);
  g_free (setting->id);
  g_clear_pointer (&setting->place.source, sp_source_unref);
}

void
sp_setting_unref (SpSetting *setting)
{
  g_atomic_rc_box_release_full (setting, clear_setting);
}

gboolean
sp_setting_equal (const SpSetting *one, const SpSetting *other)
{
  if (one == NULL || other == NULL || one == other)
    return one != NULL && one == other;
  if (one->key != other->key || one->removed != other->removed || one->undoes != other->undoes
      || one->broken != other->broken || one->number != other->number
      || one->second != other->second || one->n_children != other->n_children
      || g_strcmp0 (one->id, other->id) != 0 || g_strcmp0 (one->text, other->text) != 0)
    return FALSE;

  for (guint i = 0; i < one->n_children; i++)
    if (!sp_setting_equal (one->children[i], other->children[i]))
      return FALSE;
  return TRUE;
}

static gboolean
is_object (const SpSetting *setting)
{
  return !setting->removed && setting->text == NULL && setting->number == 0
         && (setting->key->type == SP_KEY_GROUP || setting->key->type == SP_KEY_TABLE);
}

static const SpSetting *
find_child (const SpSetting *parent, const SpKey *key, const char *id)
{
  for (guint i = 0; parent != NULL && i < parent->n_children; i++)
    if (parent->children[i]->key == key && g_strcmp0 (parent->children[i]->id, id) == 0)
      return parent->children[i];
  return NULL;
}

static gboolean
makes_other_choice (const SpSetting *group, const SpKey *key)
{
  for (guint i = 0; key->choice != 0 && i < group->n_children; i++)
    {
      const SpSetting *child = group->children[i];

      if (!child->removed && child->key->choice != 0 && child->key->choice != key->choice)
        return TRUE;
    }
  return FALSE;
}

static void
add_child (SpSetting *parent, SpSetting *child)
{
  parent->children[parent->n_children++] = child;
  parent->broken |= child->broken;
}

/* With neither value nor children. */
static SpSetting *
copy_shell (const SpSetting *setting)
{
  SpSetting *copy = g_atomic_rc_box_new0 (SpSetting);

  copy->key = setting->key;
  copy->id = g_strdup (setting->id);
  copy->place = setting->place;
  if (copy->place.source != NULL)
    sp_source_ref (copy->place.source);
  copy->removed = setting->removed;
  copy->broken = setting->broken;
  return copy;
}

static SpSetting *
merge (const SpSetting *base, const SpSetting *over, SpKeyFlags omit, gboolean overrides)
{
  SpSetting *merged;

  if (overrides && over->undoes)
    return sp_setting_ref (base);
  if (base != NULL && over->removed && (!base->removed || base->undoes))
    {
      merged = copy_shell (over);
      merged->undoes = TRUE;
      return merged;
    }
  if (base == NULL || !is_object (base) || !is_object (over))
    return sp_setting_ref (over);

  merged = copy_shell (over);
  merged->children = g_new (SpSetting *, base->n_children + over->n_children);
  for (guint i = 0; i < base->n_children; i++)
    {
      const SpSetting *old = base->children[i];
      const SpSetting *new = find_child (over, old->key, old->id);

      if (!(old->key->flags & omit) && !makes_other_choice (over, old->key))
        add_child (merged, new != NULL ? merge (old, new, 0, overrides) : sp_setting_ref (old));
    }
  for (guint i = 0; i < over->n_children; i++)
    if (find_child (merged, over->children[i]->key, over->children[i]->id) == NULL)
      add_child (merged, sp_setting_ref (over->children[i]));
  return merged;
}

SpSetting *
sp_setting_merge (const SpSetting *base, const SpSetting *over, SpKeyFlags omit)
{
  return merge (base, over, omit, FALSE);
}

SpSetting *
sp_setting_override (const SpSetting *base, const SpSetting *changes)
{
  return merge (base, changes, 0, TRUE);
}

/* The rest of @path in the last child that has it. */
static const SpSetting *
find_in_any_child (const SpSetting *setting, const char *path)
{
  const SpSetting *found = NULL;

  for (guint i = setting->n_children; found == NULL && i-- > 0;)
    found = sp_setting_find (setting->children[i], path);
  return found;
}

const SpSetting *
sp_setting_find (const SpSetting *setting, const char *path)
{
  gsize length = strcspn (path, ".");

  if (setting != NULL && g_str_has_prefix (path, "*."))
    return find_in_any_child (setting, path + length + 1);

  for (guint i = 0; setting != NULL && i < setting->n_children; i++)
    {
      const SpSetting *child = setting->children[i];
      const char *name = child->id != NULL ? child->id : child->key->name;

      if (name != NULL && strncmp (name, path, length) == 0 && name[length] == '\0')
        return path[length] == '\0' ? child : sp_setting_find (child, path + length + 1);
    }
  return NULL;
}

gboolean
sp_setting_is_usable (const SpSetting *setting)
{
  return setting != NULL && !setting->removed && (!setting->broken || setting->n_children > 0);
}

const SpSetting *
sp_setting_get (const SpSetting *setting, const char *path)
{
  const SpSetting *found = sp_setting_find (setting, path);

  return sp_setting_is_usable (found) ? found : NULL;
}

SpPlace
sp_setting_get_cell_place (const SpSetting *map, guint cell)
{
  return sp_place_advance ((SpPlace){ map->place.source, map->row_offsets[cell / map->number] },
                           cell % map->number);
}

static void
fill_field (const SpSetting *setting, const SpKey *key, gpointer data)
{
  gpointer field = G_STRUCT_MEMBER_P (data, key->offset);

  switch (key->type)
    {
    case SP_KEY_GROUP:
      sp_setting_fill (setting, key, data);
      break;
    case SP_KEY_SPAN:
      ((guint *) field)[1] = setting != NULL ? setting->second : 0;
      G_GNUC_FALLTHROUGH;
    case SP_KEY_NUMBER:
    case SP_KEY_FLAG:
    case SP_KEY_KEYWORD:
      *(guint *) field = setting != NULL ? setting->number : key->fallback;
      break;
    default:
      *(char **) field = g_strdup (setting != NULL ? setting->text : key->fallback_text);
    }
}

void
sp_setting_fill (const SpSetting *setting, const SpKey *group, gpointer data)
{
  for (guint i = 0; i < group->n_children; i++)
    {
      const SpKey *key = &group->children[i];
      const SpSetting *child = find_child (setting, key, NULL);

      if (!(key->flags & SP_KEY_BY_HAND))
        fill_field (sp_setting_is_usable (child) ? child : NULL, key, data);
    }
}

void
sp_setting_check_required (const SpSetting *setting, SpReport *report)
{
  const SpKey *group = setting->key;

  if (!sp_setting_is_usable (setting) || setting->text != NULL)
    return;

  if (group->check != NULL)
    group->check (setting, report);
  for (guint i = 0; group->type == SP_KEY_GROUP && i < group->n_children; i++)
    if (group->children[i].flags & SP_KEY_REQUIRED)
      {
        const SpSetting *child = find_child (setting, &group->children[i], NULL);

        if (child == NULL || child->removed)
          sp_report_error (report, setting->place, _ ("“%s” needs the key “%s”. Add it."),
                           setting->id != NULL ? setting->id : group->name,
                           group->children[i].name);
      }
  for (guint i = 0; i < setting->n_children; i++)
    sp_setting_check_required (setting->children[i], report);
}
