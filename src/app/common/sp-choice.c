#include "app/common/sp-choice.h"

#include "content/sp-translate.h"

G_DEFINE_FINAL_TYPE (SpChoice, sp_choice, G_TYPE_OBJECT)

static void
clear (SpChoice *self)
{
  g_clear_pointer (&self->rules, sp_rules_unref);
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->heading, g_free);
}

static void
sp_choice_finalize (GObject *object)
{
  clear (SP_CHOICE (object));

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
  SpChoice *self = sp_choice_new_for_mode (heading, sp_translate_content (rules->name), NULL, 0);

  self->rules = sp_rules_ref (rules);
  return self;
}

void
sp_choice_assign (SpChoice *self, const SpChoice *other)
{
  clear (self);
  self->heading = g_strdup (other->heading);
  self->title = g_strdup (other->title);
  self->rules = other->rules != NULL ? sp_rules_ref (other->rules) : NULL;
  self->icon_name = other->icon_name;
  self->mode = other->mode;
}
