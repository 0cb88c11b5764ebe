#include "app/editor/sp-level-form.h"

#include "app/common/sp-widgets.h"
#include "app/editor/sp-number-row.h"
#include "app/editor/sp-random-food-row.h"
#include "codec/sp-key.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>
#include <math.h>

/* In characters, which the format's limit in bytes must hold. */
#define LONGEST_TEXT (SP_MAX_TEXT_LENGTH / 4)

typedef enum
{
  FIELD_TEXT,
  FIELD_FLAG, /* also an enum of two */
  FIELD_NUMBER,
  FIELD_SIDE,
  FIELD_SPEED,
  FIELD_GOAL,  /* off is 0 */
  FIELD_LIMIT, /* off is SP_UNLIMITED */
} FieldKind;

typedef struct
{
  const char *id; /* in the template */
  FieldKind kind;
  gsize offset;
  double lowest; /* "Off", for a goal or a limit */
  double highest;
} Field;

/* clang-format off */
static const Field fields[] = {
  { "name",         FIELD_TEXT,   offsetof (SpRules, name),               0, 0 },
  { "description",  FIELD_TEXT,   offsetof (SpRules, description),        0, 0 },
  { "stars",        FIELD_NUMBER, offsetof (SpRules, stars),              1, 3 },
  { "width",        FIELD_SIDE,   offsetof (SpRules, width),              1, SP_MAX_BOARD_SIDE },
  { "height",       FIELD_SIDE,   offsetof (SpRules, height),             1, SP_MAX_BOARD_SIDE },
  { "wrap",         FIELD_FLAG,   offsetof (SpRules, edges),              0, 0 },
  { "start_length", FIELD_NUMBER, offsetof (SpRules, start_length),       1, SP_MAX_BOARD_SIDE },
  { "on_key",       FIELD_FLAG,   offsetof (SpRules, speed.on_key),       0, 0 },
  { "speed",        FIELD_SPEED,  offsetof (SpRules, speed.rate),         1, 60 },
  { "clear",        FIELD_FLAG,   offsetof (SpRules, goal.clear),         0, 0 },
  { "eat",          FIELD_GOAL,   offsetof (SpRules, goal.eat),           0, SP_MAX_COUNT },
  { "score",        FIELD_GOAL,   offsetof (SpRules, goal.score),         0, SP_MAX_COUNT },
  { "length",       FIELD_GOAL,   offsetof (SpRules, goal.length),        0, SP_MAX_COUNT },
  { "survive",      FIELD_GOAL,   offsetof (SpRules, goal.survive_ticks), 0, SP_MAX_COUNT },
  { "ticks",        FIELD_LIMIT,  offsetof (SpRules, limit.ticks),        0, SP_MAX_COUNT },
  { "turns",        FIELD_LIMIT,  offsetof (SpRules, limit.turns),       -1, SP_MAX_COUNT },
  { "seed",         FIELD_NUMBER, offsetof (SpRules, seed),               0, G_MAXUINT32 },
};
/* clang-format on */

G_STATIC_ASSERT (SP_EDGES_WRAP == TRUE && sizeof (SpEdges) == sizeof (guint));

struct _SpLevelForm
{
  AdwBin parent_instance;

  AdwPreferencesGroup *goal_group;
  GtkWidget *clear_row;
  GtkWidget *speed;
  GtkListBox *foods;

  SpContext *context;
  SpDraft *draft;
  GStrv food_ids;
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (SpLevelForm, sp_level_form, ADW_TYPE_BIN)

static gpointer
get_widget (SpLevelForm *self, const Field *field)
{
  return gtk_widget_get_template_child (GTK_WIDGET (self), SP_TYPE_LEVEL_FORM, field->id);
}

static double
get_number (const Field *field, const SpRules *level)
{
  guint value = G_STRUCT_MEMBER (guint, level, field->offset);

  if (field->kind == FIELD_SPEED)
    return (double) G_USEC_PER_SEC / sp_speed_get_interval_us (&level->speed, 0);
  return field->kind == FIELD_LIMIT && value == SP_UNLIMITED ? field->lowest : value;
}

static void
set_number (const Field *field, SpRules *level, double value)
{
  guint *member = &G_STRUCT_MEMBER (guint, level, field->offset);

  if (field->kind == FIELD_SPEED)
    {
      level->speed.interval_us = 0;
      value = round (value * SP_MILLION);
    }
  *member = field->kind == FIELD_LIMIT && value == field->lowest ? SP_UNLIMITED : (guint) value;
}

static void
show_field (const Field *field, gpointer widget, const SpRules *level)
{
  if (field->kind == FIELD_TEXT)
    {
      const char *text = G_STRUCT_MEMBER (const char *, level, field->offset);

      if (!g_str_equal (text, gtk_editable_get_text (widget)))
        gtk_editable_set_text (widget, text);
    }
  else if (field->kind == FIELD_FLAG)
    gtk_switch_set_active (widget, G_STRUCT_MEMBER (guint, level, field->offset));
  else
    sp_number_row_set_value (widget, get_number (field, level));
}

static void
read_field (const Field *field, gpointer widget, SpRules *level)
{
  if (field->kind == FIELD_TEXT)
    {
      char **text = &G_STRUCT_MEMBER (char *, level, field->offset);

      g_free (*text);
      *text = g_strdup (gtk_editable_get_text (widget));
    }
  else if (field->kind == FIELD_FLAG)
    G_STRUCT_MEMBER (guint, level, field->offset) = gtk_switch_get_active (widget);
  else
    set_number (field, level, sp_number_row_get_value (widget));
}

static void
refresh (SpLevelForm *self)
{
  const SpRules *level = sp_draft_get_level (self->draft);
  g_autofree char *goal = sp_describe_goal (level);
  g_autofree char *markup = g_markup_escape_text (
      goal != NULL ? goal : _ ("None yet. Food and an exit on the board make one."), -1);

  self->refreshing = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    show_field (&fields[i], get_widget (self, &fields[i]), level);
  self->refreshing = FALSE;

  adw_preferences_group_set_description (self->goal_group, markup);
  gtk_widget_set_sensitive (self->clear_row, sp_level_places_good_food (level));
  gtk_widget_set_sensitive (self->speed, !level->speed.on_key);
}

static void
on_edited (GObject *widget)
{
  SpLevelForm *self =
      SP_LEVEL_FORM (gtk_widget_get_ancestor (GTK_WIDGET (widget), SP_TYPE_LEVEL_FORM));
  const Field *field = fields;
  g_autoptr (SpRules) level = NULL;

  if (self == NULL || self->refreshing)
    return;

  while (get_widget (self, field) != widget)
    field++;
  level = sp_rules_copy (sp_draft_get_level (self->draft));
  read_field (field, widget, level);
  if (field->kind == FIELD_SIDE)
    sp_draft_resize (self->draft, level->width, level->height);
  else
    sp_draft_edit (self->draft, level, field->kind != FIELD_FLAG ? field : NULL);
}

static void
set_up_field (const Field *field, gpointer widget)
{
  const char *signal = "edited";

  if (field->kind == FIELD_TEXT)
    {
      gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (widget)), LONGEST_TEXT);
      signal = "changed";
    }
  else if (field->kind == FIELD_FLAG)
    signal = "notify::active";
  else
    {
      sp_number_row_set_range (widget, field->lowest, field->highest, field->kind == FIELD_SPEED);
      sp_number_row_set_optional (widget, field->kind == FIELD_GOAL || field->kind == FIELD_LIMIT);
    }
  g_signal_connect (widget, signal, G_CALLBACK (on_edited), NULL);
}

/* Rows are replaced only if they must be, since one may have the focus. */
static void
list_foods (SpLevelForm *self)
{
  g_auto (GStrv) ids = sp_level_list_foods (sp_draft_get_level (self->draft),
                                            sp_context_get_catalog (self->context));

  if (self->food_ids != NULL
      && g_strv_equal ((const char *const *) ids, (const char *const *) self->food_ids))
    return;

  sp_widget_remove_children (GTK_WIDGET (self->foods));
  for (guint i = 0; ids[i] != NULL; i++)
    gtk_list_box_append (self->foods, sp_random_food_row_new (self->context, self->draft, ids[i]));
  g_strfreev (self->food_ids);
  self->food_ids = g_steal_pointer (&ids);
}

static void
sp_level_form_finalize (GObject *object)
{
  g_strfreev (SP_LEVEL_FORM (object)->food_ids);

  G_OBJECT_CLASS (sp_level_form_parent_class)->finalize (object);
}

static void
sp_level_form_class_init (SpLevelFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_level_form_finalize;

  g_type_ensure (SP_TYPE_NUMBER_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/editor/sp-level-form.ui");
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    gtk_widget_class_bind_template_child_full (widget_class, fields[i].id, FALSE, 0);
  gtk_widget_class_bind_template_child (widget_class, SpLevelForm, goal_group);
  gtk_widget_class_bind_template_child (widget_class, SpLevelForm, clear_row);
  gtk_widget_class_bind_template_child (widget_class, SpLevelForm, speed);
  gtk_widget_class_bind_template_child (widget_class, SpLevelForm, foods);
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
    set_up_field (&fields[i], get_widget (self, &fields[i]));

  g_signal_connect_object (draft, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "loaded", G_CALLBACK (list_foods), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (list_foods), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  list_foods (self);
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
