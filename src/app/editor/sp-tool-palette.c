#include "app/editor/sp-tool-palette.h"

#include "app/board/sp-piece-icon.h"
#include "app/common/sp-widgets.h"
#include "content/sp-translate.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

#define ICON_SIZE 28

typedef struct
{
  const char *name;
  const char *key;
  SpPieceKind piece;
  const char *icon_name; /* in place of the piece */
  const char *hint;
} Tool;

/* clang-format off */
static const Tool tools[SP_N_TOOLS] = {
  { NC_("tool", "Wall"), "W", SP_PIECE_WALL, NULL,
    N_("Drag to build walls, with Shift for straight ones. The right button erases.") },
  { NC_("tool", "Box"), "B", SP_PIECE_WALL, "sp-box-symbolic",
    N_("Drag from corner to corner to wall in a room.") },
  { NC_("tool", "Food"), "F", SP_PIECE_FOOD, NULL,
    N_("Click or drag to place food. Press F again for another kind.") },
  { NC_("tool", "Portal"), "P", SP_PIECE_PORTAL, NULL,
    N_("Click two cells to link them. A level can have ten portals.") },
  { NC_("tool", "Start"), "S", SP_PIECE_HEAD, NULL,
    N_("Click to move the snake. Drag, or click its head, to turn it.") },
  { NC_("tool", "Exit"), "X", SP_PIECE_EXIT, NULL,
    N_("Click to place the exit. It opens once the rest of the goal is met.") },
  { NC_("tool", "Eraser"), "E", SP_PIECE_FLOOR, "sp-eraser-symbolic",
    N_("Click or drag to clear cells.") },
};
/* clang-format on */

struct _SpToolPalette
{
  GtkBox parent_instance;

  GtkMenuButton *food_button;
  GtkListBox *food_list;
  GtkWidget *mirror_button;
  GtkWidget *mirror_label;
  GtkWidget *icons[SP_N_TOOLS];
  GtkWidget *labels[SP_N_TOOLS];

  SpContext *context;
  SpDraft *draft;
  SpTool tool;
  SpMirror mirror;
  GStrv food_ids; /* one for each row of the list */
  guint food;
};

enum
{
  PROP_TOOL = 1,
  PROP_MIRROR,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (SpToolPalette, sp_tool_palette, GTK_TYPE_BOX)

static const char *
get_tool_name (SpTool tool)
{
  return g_dpgettext2 (NULL, "tool", tools[tool].name);
}

static const SpFoodType *
find_food (SpToolPalette *self, guint index)
{
  const char *id = self->food_ids[index];

  return id != NULL ? sp_level_find_food (sp_draft_get_level (self->draft),
                                          sp_context_get_catalog (self->context), id)
                    : NULL;
}

static void
refresh (SpToolPalette *self)
{
  const SpFoodType *food = find_food (self, self->food);

  for (SpTool tool = 0; tool < SP_N_TOOLS; tool++)
    if (SP_IS_PIECE_ICON (self->icons[tool]))
      sp_piece_icon_set_theme (SP_PIECE_ICON (self->icons[tool]),
                               sp_context_get_theme (self->context));
  sp_piece_icon_set_piece (SP_PIECE_ICON (self->icons[SP_TOOL_FOOD]),
                           food != NULL ? &(SpPiece){ .kind = SP_PIECE_FOOD, .food = &food->look }
                                        : NULL);
  sp_widget_set_css_class (self->mirror_button, "mirroring", self->mirror != SP_MIRROR_NONE);
  g_signal_emit (self, changed_signal, 0);
}

static void
choose_food (SpToolPalette *self, guint index)
{
  self->food = index;
  g_object_set (self, "tool", SP_TOOL_FOOD, NULL);
}

static void
on_food_activated (SpToolPalette *self, GtkListBoxRow *row)
{
  gtk_menu_button_popdown (self->food_button);
  choose_food (self, gtk_list_box_row_get_index (row));
}

static GtkWidget *
make_food_row (SpToolPalette *self, const SpFoodType *food)
{
  g_autofree char *description = sp_describe_food (food);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", sp_translate_content (food->look.name), "subtitle", description,
                NULL);
  adw_action_row_add_prefix (
      row, sp_piece_icon_new (&(SpPiece){ .kind = SP_PIECE_FOOD, .food = &food->look },
                              sp_context_get_theme (self->context)));
  return GTK_WIDGET (row);
}

static void
list_foods (SpToolPalette *self)
{
  g_auto (GStrv) old_ids = g_steal_pointer (&self->food_ids);
  const char *chosen = old_ids != NULL ? old_ids[self->food] : NULL;
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->food_list, 0)) != NULL)
    gtk_list_box_remove (self->food_list, GTK_WIDGET (row));

  self->food_ids = sp_level_list_foods (sp_draft_get_level (self->draft),
                                        sp_context_get_catalog (self->context));
  self->food = 0;
  for (guint i = 0; self->food_ids[i] != NULL; i++)
    {
      gtk_list_box_append (self->food_list, make_food_row (self, find_food (self, i)));
      if (g_strcmp0 (self->food_ids[i], chosen) == 0)
        self->food = i;
    }
  refresh (self);
}

static gboolean
on_tool_key (GtkWidget *widget, GVariant *argument, gpointer user_data)
{
  SpToolPalette *self = user_data;
  SpTool tool = g_variant_get_uint32 (argument);
  guint n_foods = g_strv_length (self->food_ids);

  if (tool == SP_TOOL_FOOD && self->tool == tool && n_foods > 0)
    choose_food (self, (self->food + 1) % n_foods);
  else
    g_object_set (self, "tool", tool, NULL);
  return TRUE;
}

static gboolean
on_mirror_key (GtkWidget *widget, GVariant *argument, gpointer user_data)
{
  SpToolPalette *self = user_data;

  g_object_set (self, "mirror", (self->mirror + 1) % (SP_MIRROR_BOTH + 1), NULL);
  return TRUE;
}

static GtkWidget *
make_icon (const Tool *tool)
{
  GtkWidget *icon =
      tool->icon_name != NULL
          ? gtk_image_new_from_icon_name (tool->icon_name)
          : sp_piece_icon_new (
              tool->piece != SP_PIECE_FOOD
                  ? &(SpPiece){ .kind = tool->piece, .number = tool->piece == SP_PIECE_PORTAL }
                  : NULL,
              NULL);

  gtk_widget_set_size_request (icon, ICON_SIZE, ICON_SIZE);
  gtk_widget_set_halign (icon, GTK_ALIGN_CENTER);
  return icon;
}

static GtkWidget *
make_button (SpToolPalette *self, SpTool tool)
{
  /* Translators: a tool of the editor and its key, such as "Wall (W)". */
  g_autofree char *tooltip =
      g_strdup_printf (C_ ("tooltip", "%s (%s)"), get_tool_name (tool), tools[tool].key);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                    "focus-on-click", FALSE, "tooltip-text", tooltip, NULL);

  self->icons[tool] = make_icon (&tools[tool]);
  self->labels[tool] = gtk_label_new (get_tool_name (tool));
  gtk_box_append (GTK_BOX (box), self->icons[tool]);
  gtk_box_append (GTK_BOX (box), self->labels[tool]);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", tool);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "palette.tool");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  get_tool_name (tool), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (tools[tool].hint), GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS,
                                  tools[tool].key, -1);
  return button;
}

static void
sp_tool_palette_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SpToolPalette *self = SP_TOOL_PALETTE (object);

  g_value_set_uint (value, id == PROP_TOOL ? self->tool : self->mirror);
}

static void
sp_tool_palette_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SpToolPalette *self = SP_TOOL_PALETTE (object);

  if (id == PROP_TOOL)
    self->tool = g_value_get_uint (value);
  else
    self->mirror = g_value_get_uint (value);
  refresh (self);
}

static void
sp_tool_palette_finalize (GObject *object)
{
  g_strfreev (SP_TOOL_PALETTE (object)->food_ids);

  G_OBJECT_CLASS (sp_tool_palette_parent_class)->finalize (object);
}

static void
sp_tool_palette_class_init (SpToolPaletteClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sp_tool_palette_get_property;
  object_class->set_property = sp_tool_palette_set_property;
  object_class->finalize = sp_tool_palette_finalize;

  properties[PROP_TOOL] = g_param_spec_uint ("tool", NULL, NULL, 0, SP_N_TOOLS - 1, 0, flags);
  properties[PROP_MIRROR] = g_param_spec_uint ("mirror", NULL, NULL, 0, SP_MIRROR_BOTH, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = g_signal_new ("changed", SP_TYPE_TOOL_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_property_action (widget_class, "palette.tool", "tool");
  gtk_widget_class_install_property_action (widget_class, "palette.mirror", "mirror");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/editor/sp-tool-palette.ui");
  gtk_widget_class_bind_template_child (widget_class, SpToolPalette, food_button);
  gtk_widget_class_bind_template_child (widget_class, SpToolPalette, food_list);
  gtk_widget_class_bind_template_child (widget_class, SpToolPalette, mirror_button);
  gtk_widget_class_bind_template_child (widget_class, SpToolPalette, mirror_label);
  gtk_widget_class_bind_template_callback (widget_class, on_food_activated);
}

static void
sp_tool_palette_init (SpToolPalette *self)
{
  GtkWidget *previous = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (SpTool tool = 0; tool < SP_N_TOOLS; tool++)
    {
      GtkWidget *button = make_button (self, tool);

      gtk_box_insert_child_after (GTK_BOX (self), button, previous);
      previous = tool == SP_TOOL_FOOD ? GTK_WIDGET (self->food_button) : button;
    }
}

void
sp_tool_palette_bind (SpToolPalette *self, SpContext *context, SpDraft *draft)
{
  self->context = context;
  self->draft = draft;
  g_signal_connect_object (draft, "loaded", G_CALLBACK (list_foods), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (list_foods), self,
                           G_CONNECT_SWAPPED);
  list_foods (self);
}

void
sp_tool_palette_add_keys (SpToolPalette *self, GtkWidget *widget)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  for (SpTool tool = 0; tool < SP_N_TOOLS; tool++)
    {
      g_autofree char *trigger = g_strdup_printf ("%s|%u", tools[tool].key, tool + 1);

      gtk_shortcut_controller_add_shortcut (
          keys, gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (trigger),
                                                 gtk_callback_action_new (on_tool_key, self, NULL),
                                                 "u", tool));
    }
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_m, 0),
                              gtk_callback_action_new (on_mirror_key, self, NULL)));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (keys));
}

void
sp_tool_palette_set_compact (SpToolPalette *self, gboolean compact)
{
  for (SpTool tool = 0; tool < SP_N_TOOLS; tool++)
    gtk_widget_set_visible (self->labels[tool], !compact);
  gtk_widget_set_visible (self->mirror_label, !compact);
}

SpBrush
sp_tool_palette_get_brush (SpToolPalette *self)
{
  return (
      SpBrush){ .tool = self->tool, .food = find_food (self, self->food), .mirror = self->mirror };
}

const char *
sp_tool_palette_get_name (SpToolPalette *self)
{
  const SpFoodType *food = self->tool == SP_TOOL_FOOD ? find_food (self, self->food) : NULL;

  return food != NULL ? sp_translate_content (food->look.name) : get_tool_name (self->tool);
}

const char *
sp_tool_palette_get_hint (SpToolPalette *self)
{
  return _ (tools[self->tool].hint);
}
