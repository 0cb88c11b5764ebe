#include "app/create/sp-creation-card.h"

#include "app/board/sp-board-picture.h"
#include "app/common/sp-share.h"
#include "app/mods/sp-mod-files.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"
#include "engine/sp-mechanic.h"
#include "play/sp-features.h"
#include "play/sp-mix.h"

#include <glib/gi18n.h>

struct _SpCreationCard
{
  GtkBox parent_instance;

  SpContext *context;
  const SpCreation *creation;

  SpBoardPicture *picture;
  GtkLabel *name;
  GtkLabel *detail;
  GtkWidget *play_button;
  GtkWidget *edit_button;
  GtkWidget *share_button;
  GtkWidget *delete_button;
};

G_DEFINE_FINAL_TYPE (SpCreationCard, sp_creation_card, GTK_TYPE_BOX)

static guint delete_signal;

static void
on_play (SpCreationCard *self)
{
  gtk_widget_grab_focus (self->play_button);
  sp_context_play (self->context, self->creation->rules->id);
}

static void
on_edit (SpCreationCard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const SpRules *rules = self->creation->rules;

  if (sp_rules_are_for_a_match (rules))
    sp_open_in_editor (GTK_WINDOW (gtk_widget_get_root (widget)), self->creation->path);
  else if (rules->kind == SP_KIND_CHALLENGE || rules->map != NULL)
    gtk_widget_activate_action (widget, "win.edit-level", "s", rules->id);
  else
    gtk_widget_activate_action (widget, "win.edit-preset", "s", rules->id);
}

static void
on_share (SpCreationCard *self)
{
  sp_share_rules (self->context, self->creation->rules);
}

static void
on_delete (SpCreationCard *self)
{
  g_signal_emit (self, delete_signal, 0);
}

static gboolean
on_delete_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  on_delete (SP_CREATION_CARD (widget));
  return TRUE;
}

static void
on_focused (SpCreationCard *self)
{
  sp_session_set_cursor (sp_context_get_session (self->context), SP_SCREEN_MENU,
                         self->creation->rules->id);
}

static void
show_theme (SpCreationCard *self)
{
  sp_board_picture_set_theme (self->picture, sp_context_get_theme (self->context));
}

static gboolean
sp_creation_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SP_CREATION_CARD (widget)->play_button);
}

static void
sp_creation_card_class_init (SpCreationCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = sp_creation_card_grab_focus;
  delete_signal = g_signal_new ("delete", SP_TYPE_CREATION_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, on_delete_key, NULL);

  g_type_ensure (SP_TYPE_BOARD_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/create/sp-creation-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SpCreationCard, picture);
  gtk_widget_class_bind_template_child (widget_class, SpCreationCard, name);
  gtk_widget_class_bind_template_child (widget_class, SpCreationCard, detail);
  gtk_widget_class_bind_template_child (widget_class, SpCreationCard, play_button);
  gtk_widget_class_bind_template_child (widget_class, SpCreationCard, edit_button);
  gtk_widget_class_bind_template_child (widget_class, SpCreationCard, share_button);
  gtk_widget_class_bind_template_child (widget_class, SpCreationCard, delete_button);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
  gtk_widget_class_bind_template_callback (widget_class, on_share);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
  gtk_widget_class_bind_template_callback (widget_class, on_focused);
}

static void
sp_creation_card_init (SpCreationCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe (const SpRules *rules)
{
  g_autofree char *twists = sp_describe_twist_set (sp_rules_get_twists (rules));
  const char *kind = rules->kind == SP_KIND_CHALLENGE ? _ ("Level")
                     : rules->kind == SP_KIND_ARENA   ? _ ("Arena")
                                                      : _ ("Preset");

  return g_strjoin (" · ", kind, twists, NULL);
}

/* Takes @name. */
static void
name_button (GtkWidget *button, char *name)
{
  sp_widget_set_accessible_name (button, name);
  g_free (name);
}

GtkWidget *
sp_creation_card_new (SpContext *context, const SpCreation *creation)
{
  SpCreationCard *self = g_object_new (SP_TYPE_CREATION_CARD, NULL);
  const char *name;

  self->context = context;
  self->creation = creation;
  sp_board_picture_set_rules (self->picture, creation->rules);
  sp_label_show_text (self->name, sp_translate_name (creation->rules->name));
  sp_label_take_text (self->detail, describe (creation->rules));

  name = gtk_label_get_text (self->name);
  /* Translators: here and in the next three, %s is the name of a preset or a level. */
  name_button (self->play_button, g_strdup_printf (_ ("Play %s"), name));
  name_button (self->edit_button, g_strdup_printf (_ ("Edit %s"), name));
  name_button (self->share_button, g_strdup_printf (_ ("Share %s"), name));
  name_button (self->delete_button, g_strdup_printf (_ ("Delete %s"), name));

  g_signal_connect_object (context, "theme-changed", G_CALLBACK (show_theme), self,
                           G_CONNECT_SWAPPED);
  show_theme (self);
  return GTK_WIDGET (self);
}

void
sp_creation_card_set_creation (SpCreationCard *self, const SpCreation *creation)
{
  self->creation = creation;
}

const SpCreation *
sp_creation_card_get_creation (SpCreationCard *self)
{
  return self->creation;
}
