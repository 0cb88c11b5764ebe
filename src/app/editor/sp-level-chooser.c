#include "app/editor/sp-level-chooser.h"

#include "app/board/sp-board-picture.h"
#include "app/compat/sp-compat.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"

#define PICTURE_WIDTH 136
#define PICTURE_HEIGHT 100
#define RULES_KEY "sp-rules"

struct _SpLevelChooser
{
  AdwWindow parent_instance;

  GListStore *levels; /* of GtkStringObject: names, each carrying its rules */
  GListModel *found;
  GtkStack *stack;
  GtkScrollable *grid;
  GtkSearchEntry *search;

  SpContext *context;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (SpLevelChooser, sp_level_chooser, ADW_TYPE_WINDOW)

static void
on_setup (SpLevelChooser *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "width-request", PICTURE_WIDTH,
                                     "height-request", PICTURE_HEIGHT, NULL);

  /* An overlay gives every picture the same room, whatever the shape of its board. */
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), sp_board_picture_new ());
  gtk_box_append (GTK_BOX (box), overlay);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                               "max-width-chars", 1, NULL));
  gtk_list_item_set_child (item, box);
}

static void
on_bind (SpLevelChooser *self, GtkListItem *item)
{
  GtkStringObject *name = gtk_list_item_get_item (item);
  GtkWidget *box = gtk_list_item_get_child (item);
  GtkWidget *picture = gtk_widget_get_first_child (gtk_widget_get_first_child (box));
  const char *text = gtk_string_object_get_string (name);

  sp_board_picture_set_rules (SP_BOARD_PICTURE (picture),
                              g_object_get_data (G_OBJECT (name), RULES_KEY));
  sp_board_picture_set_theme (SP_BOARD_PICTURE (picture), sp_context_get_theme (self->context));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), text);
  sp_widget_set_accessible_name (gtk_widget_get_parent (box), text);
}

static void
on_activated (SpLevelChooser *self, guint position)
{
  g_autoptr (GObject) name = g_list_model_get_item (self->found, position);

  if (name == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, chosen_signal, 0, g_object_get_data (name, RULES_KEY));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_search_activated (SpLevelChooser *self)
{
  on_activated (self, 0);
}

static void
on_found_changed (SpLevelChooser *self, guint position, guint removed, guint added,
                  GListModel *found)
{
  if (self->stack == NULL || self->grid == NULL)
    return;

  sp_scrollable_stop (self->grid);
  gtk_stack_set_visible_child_name (self->stack,
                                    g_list_model_get_n_items (found) > 0 ? "levels" : "none");
}

static void
sp_level_chooser_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SP_TYPE_LEVEL_CHOOSER);

  G_OBJECT_CLASS (sp_level_chooser_parent_class)->dispose (object);
}

static void
sp_level_chooser_class_init (SpLevelChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_level_chooser_dispose;
  chosen_signal = g_signal_new ("chosen", SP_TYPE_LEVEL_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  sp_window_class_add_closing_keys (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/editor/sp-level-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, SpLevelChooser, levels);
  gtk_widget_class_bind_template_child (widget_class, SpLevelChooser, found);
  gtk_widget_class_bind_template_child (widget_class, SpLevelChooser, stack);
  gtk_widget_class_bind_template_child (widget_class, SpLevelChooser, grid);
  gtk_widget_class_bind_template_child (widget_class, SpLevelChooser, search);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_found_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
}

static void
sp_level_chooser_init (SpLevelChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_entry_set_key_capture_widget (self->search, GTK_WIDGET (self));
}

GtkWindow *
sp_level_chooser_new (SpContext *context, GtkWindow *parent, const char *title)
{
  SpLevelChooser *self =
      g_object_new (SP_TYPE_LEVEL_CHOOSER, "application", gtk_window_get_application (parent),
                    "transient-for", parent, "title", title, NULL);
  int width;
  int height;

  self->context = context;
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self),
                               MIN (width, gtk_widget_get_width (GTK_WIDGET (parent))),
                               MIN (height, gtk_widget_get_height (GTK_WIDGET (parent))));
  return GTK_WINDOW (self);
}

void
sp_level_chooser_add (SpLevelChooser *self, const SpRules *rules)
{
  g_autoptr (GtkStringObject) name = gtk_string_object_new (sp_translate_name (rules->name));

  g_object_set_data_full (G_OBJECT (name), RULES_KEY, sp_rules_ref (rules),
                          (GDestroyNotify) sp_rules_unref);
  g_list_store_append (self->levels, name);
}
