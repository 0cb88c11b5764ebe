#include "app/custom/sp-twist-grid.h"

#include "app/common/sp-twist-icon.h"
#include "app/toolkit/sp-widgets.h"
#include "app/toolkit/sp-wrap-box.h"
#include "engine/sp-mechanic.h"
#include "play/sp-mix.h"

#include <glib/gi18n.h>

#define ICON_SIZE 44

typedef struct
{
  GtkWidget *button; /* NULL for a twist that is not offered */
  GtkLabel *help;
} Tile;

struct _SpTwistGrid
{
  GtkBox parent_instance;

  SpMechanicSet twists;
  Tile tiles[SP_N_MECHANICS];

  GtkLabel *count;
  GtkWidget *clear_button;
  SpWrapBox *grid;
};

G_DEFINE_FINAL_TYPE (SpTwistGrid, sp_twist_grid, GTK_TYPE_BOX)

static guint changed_signal;

static void
show_tile (SpTwistGrid *self, SpMechanicId twist)
{
  const Tile *tile = &self->tiles[twist];
  const SpMechanic *clash = sp_twists_find_clash (self->twists, twist);
  /* Translators: %s is the name of another twist. */
  g_autofree char *help = clash != NULL
                              ? g_strdup_printf (_ ("Does not combine with %s."), _ (clash->name))
                              : g_strdup (_ (sp_mechanics[twist]->help));

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tile->button),
                                (self->twists & SP_BIT (twist)) != 0);
  gtk_widget_set_sensitive (tile->button, clash == NULL);
  gtk_label_set_text (tile->help, help);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, help, -1);
}

void
sp_twist_grid_set_twists (SpTwistGrid *self, SpMechanicSet twists)
{
  self->twists = twists;
  for (SpMechanicSet offered = sp_mix_list_twists (); offered != 0;)
    show_tile (self, sp_mechanic_set_pop (&offered));
  sp_label_take_text (self->count, sp_describe_twist_set (twists));
  if (twists == 0 && gtk_widget_is_focus (self->clear_button))
    gtk_widget_child_focus (GTK_WIDGET (self->grid), GTK_DIR_TAB_FORWARD);
  gtk_widget_set_sensitive (self->clear_button, twists != 0);
}

SpMechanicSet
sp_twist_grid_get_twists (SpTwistGrid *self)
{
  return self->twists;
}

static void
on_clicked (SpTwistGrid *self, GtkWidget *button)
{
  SpMechanicSet twists = 0;

  for (SpMechanicId twist = SP_FIRST_TWIST; twist < SP_N_MECHANICS; twist++)
    if (self->tiles[twist].button == button)
      twists = self->twists ^ SP_BIT (twist);
  sp_twist_grid_set_twists (self, twists);
  g_signal_emit (self, changed_signal, 0);
}

static void
add_tile (SpTwistGrid *self, SpContext *context, SpMechanicId twist)
{
  const char *name = _ (sp_mechanics[twist]->name);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  Tile *tile = &self->tiles[twist];

  *tile = (Tile){ g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", row, NULL),
                  GTK_LABEL (sp_label_new (NULL, "help")) };
  gtk_box_append (GTK_BOX (words), sp_label_new (name, "name"));
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (tile->help));
  gtk_box_append (GTK_BOX (row), sp_twist_icon_new (context, twist, ICON_SIZE));
  gtk_box_append (GTK_BOX (row), words);

  gtk_widget_add_css_class (tile->button, "pick");
  gtk_widget_add_css_class (tile->button, "twist");
  sp_widget_set_accessible_name (tile->button, name);
  g_signal_connect_swapped (tile->button, "clicked", G_CALLBACK (on_clicked), self);
  sp_wrap_box_append (self->grid, tile->button);
}

static void
sp_twist_grid_class_init (SpTwistGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", SP_TYPE_TWIST_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_type_ensure (SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/custom/sp-twist-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, SpTwistGrid, count);
  gtk_widget_class_bind_template_child (widget_class, SpTwistGrid, clear_button);
  gtk_widget_class_bind_template_child (widget_class, SpTwistGrid, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
sp_twist_grid_init (SpTwistGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_twist_grid_set_context (SpTwistGrid *self, SpContext *context)
{
  /* The blender is first in the table, but means little until one has met the others. */
  for (SpMechanicSet offered = sp_mix_list_twists () & ~SP_BIT (SP_TWIST_BLENDER); offered != 0;)
    add_tile (self, context, sp_mechanic_set_pop (&offered));
  add_tile (self, context, SP_TWIST_BLENDER);
  sp_twist_grid_set_twists (self, 0);
}
