#include "app/editor/sp-level-form.h"

#include "app/editor/sp-number-row.h"
#include "app/editor/sp-random-food-row.h"
#include "app/editor/sp-twist-list.h"
#include "codec/sp-rules-keys.h"
#include "content/sp-translate.h"
#include "play/sp-words.h"
#include "json/sp-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* In characters, which the format's limit in bytes must hold. */
#define LONGEST_TEXT (SP_MAX_TEXT_LENGTH / 4)

/* Each is the path of a key of the format, which gives its type and range, and the id of its widget
 * in the template. */
static const char *const fields[] = {
  "name",         "description",        "stars",        "seed",         "board.width",
  "board.height", "board.edges",        "start_length", "speed.on_key", "speed.moves_per_second",
  "goal.clear",   "goal.plates",        "goal.exit",    "goal.eat",     "goal.score",
  "goal.length",  "goal.survive_ticks", "limit.ticks",  "limit.turns",
};

G_STATIC_ASSERT (SP_EDGES_WRAP == TRUE && sizeof (SpEdges) == sizeof (guint));

struct _SpLevelForm
{
  AdwBin parent_instance;

  AdwPreferencesGroup *goal_group;
  AdwExpanderRow *limits;
  AdwExpanderRow *foods;
  SpTwistList *twists;
  GtkSwitch *gravity;

  SpContext *context;
  SpDraft *draft;
  GStrv food_ids;
  GSList *food_rows;
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (SpLevelForm, sp_level_form, ADW_TYPE_BIN)

static gpointer
get_widget (SpLevelForm *self, const char *field)
{
  return gtk_widget_get_template_child (GTK_WIDGET (self), SP_TYPE_LEVEL_FORM, field);
}

static GtkWidget *
get_row (SpLevelForm *self, const char *field)
{
  return gtk_widget_get_ancestor (get_widget (self, field), GTK_TYPE_LIST_BOX_ROW);
}

static const SpKey *
get_key (const char *field)
{
  g_auto (GStrv) names = g_strsplit (field, ".", -1);
  const SpKey *key = &sp_challenge_key;

  for (guint i = 0; names[i] != NULL; i++)
    key = sp_key_find (key, names[i]);
  return key;
}

static gboolean
is_side (const SpKey *key)
{
  return key->offset == offsetof (SpRules, width) || key->offset == offsetof (SpRules, height);
}

/* Rules may also give it as an interval. */
static gboolean
is_speed (const SpKey *key)
{
  return key->offset == offsetof (SpRules, speed.rate);
}

/* Such a key is off while it has its fallback, which is shown just under its range. */
static gboolean
is_optional (const SpKey *key)
{
  return !sp_key_allows (key, key->fallback);
}

static double
get_number (const SpKey *key, const SpRules *level)
{
  guint value = G_STRUCT_MEMBER (guint, level, key->offset);

  if (is_speed (key))
    return (double) G_USEC_PER_SEC / sp_speed_get_interval_us (&level->speed, 0);
  return is_optional (key) && value == key->fallback ? key->min - 1.0 : value;
}

static void
set_number (const SpKey *key, SpRules *level, double value)
{
  G_STRUCT_MEMBER (guint, level, key->offset) = is_optional (key) && value < key->min
                                                    ? key->fallback
                                                    : (guint) round (value * MAX (key->scale, 1));
  if (is_speed (key))
    level->speed.interval_us = 0;
}

static void
show_field (const SpKey *key, gpointer widget, const SpRules *level)
{
  if (key->type == SP_KEY_TEXT)
    {
      const char *text = G_STRUCT_MEMBER (const char *, level, key->offset);

      if (!g_str_equal (text, gtk_editable_get_text (widget)))
        gtk_editable_set_text (widget, text);
    }
  else if (key->type == SP_KEY_NUMBER)
    sp_number_row_set_value (widget, get_number (key, level));
  else
    gtk_switch_set_active (widget, G_STRUCT_MEMBER (guint, level, key->offset));
}

static void
read_field (const SpKey *key, gpointer widget, SpRules *level)
{
  if (key->type == SP_KEY_TEXT)
    {
      char **text = &G_STRUCT_MEMBER (char *, level, key->offset);

      g_free (*text);
      *text = g_strdup (gtk_editable_get_text (widget));
    }
  else if (key->type == SP_KEY_NUMBER)
    set_number (key, level, sp_number_row_get_value (widget));
  else
    G_STRUCT_MEMBER (guint, level, key->offset) = gtk_switch_get_active (widget);
}

/* A row that could do nothing is left out. */
static void
show_rows_that_apply (SpLevelForm *self, const SpRules *level)
{
  gboolean gravity = sp_rules_has_gravity (level);
  const struct
  {
    const char *field;
    gboolean applies;
  } rows[] = {
    { "speed.moves_per_second", !level->speed.on_key },
    { "start_length", level->bodies == NULL },
    { "goal.clear", sp_level_places_good_food (level) },
    { "goal.plates", sp_level_has_tile (level, SP_TILE_PLATE) },
    { "goal.exit", sp_level_has_tile (level, SP_TILE_EXIT) && !gravity },
    { "speed.on_key", !gravity },
    { "board.edges", !gravity },
    { "limit.turns", !gravity },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    gtk_widget_set_visible (get_row (self, rows[i].field), rows[i].applies);
  gtk_widget_set_visible (GTK_WIDGET (self->twists), !gravity);
  gtk_widget_set_visible (GTK_WIDGET (self->foods), !gravity);
}

static char *
name_random_foods (const SpRules *level)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const SpFoodType *food = level->foods; food != NULL && food < level->foods + level->n_foods;
       food++)
    if (food->count > 0 || food->chance > 0)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              sp_translate_name (food->look.name));
  return sp_fit_text (names->str, SP_LONGEST_SHOWN_PROSE, 1);
}

static void
refresh (SpLevelForm *self)
{
  const SpRules *level = sp_draft_get_level (self->draft);
  g_autofree char *goal = sp_describe_goal (level);
  g_autofree char *limit = sp_describe_limit (level);
  g_autofree char *foods = name_random_foods (level);
  g_autofree char *markup = g_markup_escape_text (
      goal != NULL ? goal : _ ("None yet. Food and an exit on the board make one."), -1);

  self->refreshing = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    show_field (get_key (fields[i]), get_widget (self, fields[i]), level);
  gtk_switch_set_active (self->gravity, sp_rules_has_gravity (level));
  self->refreshing = FALSE;

  show_rows_that_apply (self, level);
  adw_preferences_group_set_description (self->goal_group, markup);
  adw_expander_row_set_subtitle (self->limits, limit != NULL ? limit : "");
  adw_expander_row_set_subtitle (self->foods, foods);
}

static void
on_edited (GtkWidget *widget)
{
  SpLevelForm *self = SP_LEVEL_FORM (gtk_widget_get_ancestor (widget, SP_TYPE_LEVEL_FORM));
  const SpKey *key = get_key (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)));
  g_autoptr (SpRules) level = NULL;

  if (self == NULL || self->refreshing)
    return;

  level = sp_rules_copy (sp_draft_get_level (self->draft));
  read_field (key, widget, level);
  if (is_side (key))
    sp_draft_resize (self->draft, level->width, level->height);
  else
    sp_draft_edit (self->draft, level, GTK_IS_SWITCH (widget) ? NULL : key);
}

static void
on_gravity_switched (SpLevelForm *self)
{
  g_autoptr (SpRules) level = NULL;

  if (self->refreshing)
    return;

  level = sp_rules_copy (sp_draft_get_level (self->draft));
  sp_level_set_twist (level, SP_TWIST_GRAVITY, gtk_switch_get_active (self->gravity));
  sp_draft_edit (self->draft, level, NULL);
}

static void
set_up_field (const SpKey *key, gpointer widget)
{
  const char *signal = "notify::active";

  if (key->type == SP_KEY_TEXT)
    {
      gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (widget)), LONGEST_TEXT);
      signal = "changed";
    }
  else if (key->type == SP_KEY_NUMBER)
    {
      double scale = MAX (key->scale, 1);
      /* A map may be smaller than an open board. */
      double lowest = is_side (key) ? 1 : key->min / scale - is_optional (key);

      sp_number_row_set_range (widget, lowest, key->max / scale, key->scale > 0);
      sp_number_row_set_optional (widget, is_optional (key));
      signal = "edited";
    }
  g_signal_connect (widget, signal, G_CALLBACK (on_edited), NULL);
}

/* Rows are made when they unfold, and replaced only if they must be, since one may have the focus.
 */
static void
list_foods (SpLevelForm *self)
{
  g_auto (GStrv) ids = sp_level_list_foods (sp_draft_get_level (self->draft),
                                            sp_context_get_catalog (self->context));

  if (!adw_expander_row_get_expanded (self->foods)
      || (self->food_ids != NULL
          && g_strv_equal ((const char *const *) ids, (const char *const *) self->food_ids)))
    return;

  for (GSList *row = self->food_rows; row != NULL; row = row->next)
    adw_expander_row_remove (self->foods, row->data);
  g_clear_slist (&self->food_rows, NULL);
  for (guint i = 0; ids[i] != NULL; i++)
    {
      self->food_rows = g_slist_prepend (
          self->food_rows, sp_random_food_row_new (self->context, self->draft, ids[i]));
      adw_expander_row_add_row (self->foods, self->food_rows->data);
    }
  g_strfreev (self->food_ids);
  self->food_ids = g_steal_pointer (&ids);
}

static void
sp_level_form_finalize (GObject *object)
{
  g_strfreev (SP_LEVEL_FORM (object)->food_ids);
  g_slist_free (SP_LEVEL_FORM (object)->food_rows);

  G_OBJECT_CLASS (sp_level_form_parent_class)->finalize (object);
}

static void
sp_level_form_class_init (SpLevelFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_level_form_finalize;

  g_type_ensure (SP_TYPE_NUMBER_ROW);
  g_type_ensure (SP_TYPE_TWIST_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/editor/sp-level-form.ui");
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    gtk_widget_class_bind_template_child_full (widget_class, fields[i], FALSE, 0);
  gtk_widget_class_bind_template_child (widget_class, SpLevelForm, goal_group);
  gtk_widget_class_bind_template_child (widget_class, SpLevelForm, limits);
  gtk_widget_class_bind_template_child (widget_class, SpLevelForm, twists);
  gtk_widget_class_bind_template_child (widget_class, SpLevelForm, foods);
  gtk_widget_class_bind_template_child (widget_class, SpLevelForm, gravity);
  gtk_widget_class_bind_template_callback (widget_class, on_gravity_switched);
}

static void
sp_level_form_init (SpLevelForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_level_form_bind (SpLevelForm *self, SpContext *context, SpDraft *draft)
{
  self->context = context;
  self->draft = draft;
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    set_up_field (get_key (fields[i]), get_widget (self, fields[i]));
  sp_twist_list_bind (self->twists, context, draft);

  g_signal_connect_object (draft, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "loaded", G_CALLBACK (list_foods), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (list_foods), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->foods, "notify::expanded", G_CALLBACK (list_foods), self);
  refresh (self);
}

void
sp_level_form_commit (SpLevelForm *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  while (widget != NULL && !GTK_IS_SPIN_BUTTON (widget))
    widget = gtk_widget_get_focus_child (widget);
  if (widget != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (widget));
}
