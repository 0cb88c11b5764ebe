#include "app/preferences/sp-difficulty-segment.h"

#include "app/common/sp-badges.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

struct _SpDifficultySegment
{
  GtkToggleButton parent_instance;

  GtkLabel *title;
  GtkLabel *kind;
  GtkLabel *description;
  SpStars *stars;
};

G_DEFINE_FINAL_TYPE (SpDifficultySegment, sp_difficulty_segment, GTK_TYPE_TOGGLE_BUTTON)

static void
list_of_kind (const GPtrArray *difficulties, SpKind kind, GPtrArray *items)
{
  for (guint i = 0; i < difficulties->len; i++)
    {
      SpRules *rules = difficulties->pdata[i];

      if (rules->kind == kind && !rules->hidden)
        g_ptr_array_add (items, rules);
    }
}

static void
list (SpContext *context, GPtrArray *items)
{
  const GPtrArray *difficulties = sp_catalog_get_difficulties (sp_context_get_catalog (context));

  list_of_kind (difficulties, SP_KIND_TRIAL, items);
  list_of_kind (difficulties, SP_KIND_ARCADE, items);
}

static const char *
get_id (gconstpointer rules)
{
  return ((const SpRules *) rules)->id;
}

static const char *
get_name (gconstpointer rules)
{
  return sp_translate_name (((const SpRules *) rules)->name);
}

static void
show (GtkWidget *button, SpContext *context, gconstpointer item)
{
  SpDifficultySegment *self = SP_DIFFICULTY_SEGMENT (button);
  const SpRules *rules = item;

  gtk_label_set_text (self->title, get_name (rules));
  gtk_label_set_text (self->kind, rules->kind == SP_KIND_TRIAL ? _ ("Trial") : _ ("Arcade"));
  if (rules->description != NULL && *rules->description != '\0')
    sp_label_show_text (self->description, sp_translate_content (rules->description));
  else
    sp_label_take_text (self->description, sp_describe_summary (rules));
  sp_stars_set_count (self->stars, rules->stars);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->description), -1);
}

const SpPickerKind sp_difficulty_picker_kind = {
  .key = "difficulty",
  .get_button_type = sp_difficulty_segment_get_type,
  .list = list,
  .get_id = get_id,
  .get_name = get_name,
  .show = show,
};

static void
sp_difficulty_segment_class_init (SpDifficultySegmentClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SP_TYPE_STARS);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_RADIO);
  gtk_widget_class_set_template_from_resource (widget_class, SP_RESOURCE_PATH
                                               "/preferences/sp-difficulty-segment.ui");
  gtk_widget_class_bind_template_child (widget_class, SpDifficultySegment, title);
  gtk_widget_class_bind_template_child (widget_class, SpDifficultySegment, kind);
  gtk_widget_class_bind_template_child (widget_class, SpDifficultySegment, description);
  gtk_widget_class_bind_template_child (widget_class, SpDifficultySegment, stars);
}

static void
sp_difficulty_segment_init (SpDifficultySegment *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
