#include "app/common/sp-choice.h"

#include "content/sp-translate.h"

G_DEFINE_FINAL_TYPE (SpChoice, sp_choice, G_TYPE_OBJECT)

static void
sp_choice_finalize (GObject *object)
{
  SpChoice *self = SP_CHOICE (object);

  g_clear_pointer (&self->rules, sp_rules_unref);
  g_free (self->title);
  g_free (self->heading);

  G_OBJECT_CLASS (sp_choice_parent_class)->finalize (object);
}

static void
sp_choice_class_init (SpChoiceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_choice_finalize;
}

static void
sp_choice_init (SpChoice *self)
{
}

SpChoice *
sp_choice_new_for_mode (const char *heading, const char *title, const char *icon_name, guint mode)
{
  SpChoice *self = g_object_new (SP_TYPE_CHOICE, NULL);

  self->heading = g_strdup (heading);
  self->title = g_strdup (title);
  self->icon_name = icon_name;
  self->mode = mode;
  return self;
}

SpChoice *
sp_choice_new_for_rules (const char *heading, const SpRules *rules)
{
  SpChoice *self = sp_choice_new_for_mode (heading, sp_translate_name (rules->name), NULL, 0);

  self->rules = sp_rules_ref (rules);
  return self;
}
