#include "app/editor/sp-tool-palette.h"

#include "app/board/sp-piece-icon.h"
#include "app/editor/sp-food-button.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"
#include "draft/sp-cell-words.h"
#include "draft/sp-tile-set.h"
#include "engine/gravity/sp-gravity-play.h"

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
static const Tool tools[SP_TOOL_TILE] = {
  { NC_("tool", "Wall"), "W", SP_PIECE_WALL, NULL,
    N_("Drag to build walls, with Shift for straight ones. The right button erases.") },
  { NC_("tool", "Box"), "B", SP_PIECE_WALL, "sp-box-symbolic",
    N_("Drag from corner to corner to wall in a room.") },
  { NC_("tool", "Food"), "F", SP_PIECE_FOOD, NULL,
    N_("Click or drag to place food. Press F again for another kind.") },
  { NC_("tool", "Portal"), "P", SP_PIECE_PORTAL, NULL,
    N_("Click two cells to link them. A level can have ten portals.") },
  { NC_("tool", "Snake"), "S", SP_PIECE_HEAD, NULL,
    N_("Drag from the head to the tail to draw it. Click to move it, or its head to turn it.") },
  { NC_("tool", "Exit"), "X", SP_PIECE_EXIT, NULL,
    N_("Click to place the exit. It opens once the rest of the goal is met.") },
  { NC_("tool", "Eraser"), "E", SP_PIECE_FLOOR, "sp-eraser-symbolic",
    N_("Click or drag to clear cells.") },
};
/* clang-format on */

struct _SpToolPalette
{
  GtkBox parent_instance;

  GtkBox *tool_row;
  GtkBox *tile_row;
  SpFoodButton *food_button;
  GtkWidget *mirror_button;
  GtkWidget *mirror_label;
  GtkWidget *icons[SP_TOOL_TILE];
  GtkWidget *labels[SP_TOOL_TILE];
  SpPieceIcon *tile_icons[SP_FIRST_TWIST]; /* NULL for a kind that is not painted */

  SpContext *context;
  SpDraft *draft;
  SpTool tool;
  SpMirror mirror;
  gboolean gravity;
  SpTileSet tiles;
  SpMechanicId kind; /* of the tile that was last chosen */
};

/* So that all buttons are one group, "tool" is an SpTool, or SP_TOOL_TILE plus a kind of tile. */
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

static gboolean
is_supported (SpToolPalette *self, SpMechanicId kind)
{
  return !self->gravity || sp_gravity_supports (&self->tiles.tiles[kind]);
}

static void
refresh (SpToolPalette *self)
{
  const SpFoodType *food = sp_food_button_get_food (self->food_button);
  const SpTheme *theme = sp_context_get_theme (self->context);

  self->gravity = sp_rules_has_gravity (sp_draft_get_level (self->draft));
  for (SpTool tool = 0; tool < SP_TOOL_TILE; tool++)
    if (SP_IS_PIECE_ICON (self->icons[tool]))
      sp_piece_icon_set_theme (SP_PIECE_ICON (self->icons[tool]), theme);
  sp_piece_icon_set_piece (SP_PIECE_ICON (self->icons[SP_TOOL_FOOD]),
                           food != NULL ? &(SpPiece){ .kind = SP_PIECE_FOOD, .food = &food->look }
                                        : NULL);
  for (SpMechanicId kind = SP_FIRST_TILE; kind < SP_FIRST_TWIST; kind++)
    if (self->tile_icons[kind] != NULL)
      {
        sp_widget_set_css_class (GTK_WIDGET (self->tile_icons[kind]), "unsupported",
                                 !is_supported (self, kind));
        sp_piece_icon_set_theme (self->tile_icons[kind], theme);
        sp_piece_icon_set_piece (self->tile_icons[kind],
                                 &(SpPiece){ SP_PIECE_TILE, .tile = self->tiles.tiles[kind] });
      }
  sp_widget_set_css_class (self->mirror_button, "mirroring", self->mirror != SP_MIRROR_NONE);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_draft_changed (SpToolPalette *self)
{
  if (self->gravity != sp_rules_has_gravity (sp_draft_get_level (self->draft)))
    refresh (self);
}

static void
on_food_chosen (SpToolPalette *self)
{
  g_object_set (self, "tool", SP_TOOL_FOOD, NULL);
}

static gboolean
on_tool_key (GtkWidget *widget, GVariant *argument, gpointer user_data)
{
  SpToolPalette *self = user_data;
  int tool = g_variant_get_int32 (argument);

  if (tool == SP_TOOL_FOOD && self->tool == SP_TOOL_FOOD)
    sp_food_button_choose_next (self->food_button);
  else
    g_object_set (self, "tool", tool, NULL);
  return TRUE;
}

static gboolean
on_tile_key (GtkWidget *widget, GVariant *step, gpointer user_data)
{
  SpToolPalette *self = user_data;
  SpMechanicId kind = self->tool == SP_TOOL_TILE
                          ? sp_tile_kind_step (self->kind, g_variant_get_int32 (step))
                          : self->kind;

  g_object_set (self, "tool", SP_TOOL_TILE + kind, NULL);
  return TRUE;
}

static gboolean
on_vary_key (GtkWidget *widget, GVariant *argument, gpointer user_data)
{
  SpToolPalette *self = user_data;

  if (self->tool == SP_TOOL_TILE)
    sp_tool_palette_take_brush (
        self, &(SpBrush){ SP_TOOL_TILE, .tile = sp_tile_vary (self->tiles.tiles[self->kind]) });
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
make_button (guint tool, GtkWidget *child, const char *name, const char *key, const char *hint)
{
  /* Translators: a tool of the editor and its key, such as "Wall (W)". */
  g_autofree char *tooltip = g_strdup_printf (C_ ("tooltip", "%s (%s)"), name, key);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", child, "has-frame", FALSE, "hexpand", TRUE,
                    "focus-on-click", FALSE, "tooltip-text", tooltip, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", tool);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "palette.tool");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, hint,
                                  GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS, key, -1);
  return button;
}

static GtkWidget *
make_tool_button (SpToolPalette *self, SpTool tool)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  self->icons[tool] = make_icon (&tools[tool]);
  self->labels[tool] = gtk_label_new (get_tool_name (tool));
  gtk_box_append (GTK_BOX (box), self->icons[tool]);
  gtk_box_append (GTK_BOX (box), self->labels[tool]);
  return make_button (tool, box, get_tool_name (tool), tools[tool].key, _ (tools[tool].hint));
}

static GtkWidget *
make_tile_button (SpToolPalette *self, SpMechanicId kind)
{
  GtkWidget *icon = sp_piece_icon_new (NULL, NULL);

  self->tile_icons[kind] = SP_PIECE_ICON (icon);
  return make_button (SP_TOOL_TILE + kind, icon, _ (sp_mechanics[kind]->name), "I",
                      _ (sp_mechanics[kind]->help));
}

static guint
get_button_number (SpToolPalette *self)
{
  return self->tool == SP_TOOL_TILE ? SP_TOOL_TILE + self->kind : self->tool;
}

static void
sp_tool_palette_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SpToolPalette *self = SP_TOOL_PALETTE (object);

  g_value_set_uint (value, id == PROP_TOOL ? get_button_number (self) : self->mirror);
}

static void
sp_tool_palette_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SpToolPalette *self = SP_TOOL_PALETTE (object);
  guint number = g_value_get_uint (value);

  if (id == PROP_MIRROR)
    self->mirror = number;
  else
    self->tool = MIN (number, SP_TOOL_TILE);
  if (id == PROP_TOOL && self->tool == SP_TOOL_TILE)
    self->kind = number - SP_TOOL_TILE;
  refresh (self);
}

static void
sp_tool_palette_class_init (SpToolPaletteClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sp_tool_palette_get_property;
  object_class->set_property = sp_tool_palette_set_property;

  properties[PROP_TOOL] =
      g_param_spec_uint ("tool", NULL, NULL, 0, SP_TOOL_TILE + SP_FIRST_TWIST - 1, 0, flags);
  properties[PROP_MIRROR] = g_param_spec_uint ("mirror", NULL, NULL, 0, SP_MIRROR_BOTH, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = g_signal_new ("changed", SP_TYPE_TOOL_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  g_type_ensure (SP_TYPE_FOOD_BUTTON);
  gtk_widget_class_install_property_action (widget_class, "palette.tool", "tool");
  gtk_widget_class_install_property_action (widget_class, "palette.mirror", "mirror");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/editor/sp-tool-palette.ui");
  gtk_widget_class_bind_template_child (widget_class, SpToolPalette, food_button);
  gtk_widget_class_bind_template_child (widget_class, SpToolPalette, tool_row);
  gtk_widget_class_bind_template_child (widget_class, SpToolPalette, tile_row);
  gtk_widget_class_bind_template_child (widget_class, SpToolPalette, mirror_button);
  gtk_widget_class_bind_template_child (widget_class, SpToolPalette, mirror_label);
  gtk_widget_class_bind_template_callback (widget_class, on_food_chosen);
}

static void
sp_tool_palette_init (SpToolPalette *self)
{
  GtkWidget *previous = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (SpTool tool = 0; tool < SP_TOOL_TILE; tool++)
    {
      GtkWidget *button = make_tool_button (self, tool);

      gtk_box_insert_child_after (self->tool_row, button, previous);
      previous = tool == SP_TOOL_FOOD ? GTK_WIDGET (self->food_button) : button;
    }
  for (SpMechanicId kind = SP_FIRST_TILE; kind < SP_FIRST_TWIST; kind++)
    if (sp_tile_kind_is_paintable (kind))
      gtk_box_append (self->tile_row, make_tile_button (self, kind));
  sp_tile_set_init (&self->tiles);
  self->kind = SP_FIRST_TILE;
}

void
sp_tool_palette_bind (SpToolPalette *self, SpContext *context, SpDraft *draft)
{
  self->context = context;
  self->draft = draft;
  sp_food_button_bind (self->food_button, context, draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "loaded", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}

static void
add_key (SpToolPalette *self, GtkEventController *keys, const char *trigger, GtkShortcutFunc func,
         int argument)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (trigger),
                                       gtk_callback_action_new (func, self, NULL), "i", argument));
}

void
sp_tool_palette_add_keys (SpToolPalette *self, GtkWidget *widget)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (int tool = 0; tool < SP_TOOL_TILE; tool++)
    {
      g_autofree char *trigger = g_strdup_printf ("%s|%d", tools[tool].key, tool + 1);

      add_key (self, keys, trigger, on_tool_key, tool);
    }
  add_key (self, keys, "<Shift>i", on_tile_key, -1);
  add_key (self, keys, "i|8", on_tile_key, 1);
  add_key (self, keys, "r", on_vary_key, 0);
  add_key (self, keys, "m", on_mirror_key, 0);
  gtk_widget_add_controller (widget, keys);
}

void
sp_tool_palette_set_compact (SpToolPalette *self, gboolean compact)
{
  for (SpTool tool = 0; tool < SP_TOOL_TILE; tool++)
    gtk_widget_set_visible (self->labels[tool], !compact);
  gtk_widget_set_visible (self->mirror_label, !compact);
}

void
sp_tool_palette_step (SpToolPalette *self, int step)
{
  guint n_buttons = SP_TOOL_TILE + SP_FIRST_TWIST;
  guint number = get_button_number (self);

  do
    number = (number + n_buttons + step) % n_buttons;
  while (number >= SP_TOOL_TILE && self->tile_icons[number - SP_TOOL_TILE] == NULL);
  g_object_set (self, "tool", number, NULL);
}

void
sp_tool_palette_take_brush (SpToolPalette *self, const SpBrush *brush)
{
  if (brush->tool == SP_TOOL_FOOD)
    sp_food_button_choose (self->food_button, brush->food->id);
  else if (brush->tool != SP_TOOL_TILE)
    g_object_set (self, "tool", brush->tool, NULL);
  else
    {
      sp_tile_set_choose (&self->tiles, brush->tile);
      g_object_set (self, "tool", SP_TOOL_TILE + brush->tile.kind, NULL);
    }
}

SpBrush
sp_tool_palette_get_brush (SpToolPalette *self)
{
  return (SpBrush){ .tool = self->tool,
                    .food = sp_food_button_get_food (self->food_button),
                    .tile = self->tiles.tiles[self->kind],
                    .mirror = self->mirror };
}

char *
sp_tool_palette_describe (SpToolPalette *self)
{
  SpBrush brush = sp_tool_palette_get_brush (self);

  if (brush.tool == SP_TOOL_TILE)
    return sp_describe_placed_tile (&brush.tile);
  return g_strdup (brush.tool == SP_TOOL_FOOD && brush.food != NULL
                       ? sp_translate_name (brush.food->look.name)
                       : get_tool_name (brush.tool));
}

const char *
sp_tool_palette_get_hint (SpToolPalette *self)
{
  if (self->tool == SP_TOOL_SNAKE && self->gravity)
    return _ ("Drag from a head to a tail to draw up to four snakes. Erase a head to remove one.");
  if (self->tool == SP_TOOL_TILE && !is_supported (self, self->kind))
    return _ ("This does not work with gravity.");
  return _ (self->tool == SP_TOOL_TILE ? sp_mechanics[self->kind]->help : tools[self->tool].hint);
}
