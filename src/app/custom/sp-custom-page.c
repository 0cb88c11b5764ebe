#include "app/custom/sp-custom-page.h"

#include "app/common/sp-comparison-label.h"
#include "app/common/sp-demo-board.h"
#include "app/common/sp-share.h"
#include "app/compat/sp-compat.h"
#include "app/compat/sp-width-bin.h"
#include "app/custom/sp-control-row.h"
#include "app/custom/sp-save-dialog.h"
#include "app/custom/sp-twist-grid.h"
#include "app/toolkit/sp-widgets.h"
#include "app/toolkit/sp-wrap-box.h"
#include "codec/sp-rules-codec.h"
#include "content/sp-authoring.h"
#include "content/sp-share-code.h"
#include "content/sp-translate.h"
#include "engine/sp-mechanic.h"
#include "play/sp-mix.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

struct _SpCustomPage
{
  AdwBin parent_instance;

  SpContext *context;
  SpRules *mix;
  SpRules *named;  /* what Play plays */
  SpRules *preset; /* that is being edited, or NULL */

  GtkGrid *layout;
  GtkWidget *stage;
  GtkWidget *scroller;
  GtkWidget *actions;
  SpDemoBoard *demo;
  GtkLabel *editing;
  GtkLabel *name;
  GtkLabel *best;
  SpComparisonLabel *verdict;
  SpWrapBox *controls;
  SpTwistGrid *twists;
  GtkWidget *play_button;
};

G_DEFINE_FINAL_TYPE (SpCustomPage, sp_custom_page, ADW_TYPE_BIN)

static const SpCatalog *
get_catalog (SpCustomPage *self)
{
  return sp_context_get_catalog (self->context);
}

static void
show_controls (SpCustomPage *self)
{
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->controls)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    sp_control_row_show (SP_CONTROL_ROW (row), self->mix);
  sp_twist_grid_set_twists (self->twists, sp_rules_get_twists (self->mix));
}

/* The bots stop when the page goes, so that they take nothing from the player's run. */
static void
show_standing (SpCustomPage *self)
{
  SpSession *session = sp_context_get_session (self->context);
  gboolean shown = gtk_widget_get_mapped (GTK_WIDGET (self));
  g_autofree char *best = NULL;

  sp_comparison_label_set_rules (self->verdict, get_catalog (self), shown ? self->named : NULL);
  if (!shown)
    return;

  best = sp_describe_best (sp_context_get_store (self->context), self->named,
                           sp_session_get_assists (session));
  sp_label_take_text (self->best, best != NULL ? g_strdup_printf (_ ("Best: %s"), best)
                                               : g_strdup (_ ("Not played yet")));
  sp_session_set_cursor (session, SP_SCREEN_CUSTOM_GAME, self->named->id);
}

/* Takes both. */
static void
set_named_mix (SpCustomPage *self, SpRules *mix, SpRules *named)
{
  g_clear_pointer (&self->mix, sp_rules_unref);
  g_clear_pointer (&self->named, sp_rules_unref);
  self->mix = mix;
  self->named = named;

  sp_label_take_text (self->editing, self->preset != NULL ? g_strdup_printf (
                                         _ ("Editing “%s”"), sp_translate_name (self->preset->name))
                                                          : NULL);
  sp_label_show_text (self->name, sp_translate_name (self->named->name));
  sp_demo_board_set_rules (self->demo, self->named, SP_DEMO_BOT);
  show_controls (self);
  show_standing (self);
}

/* Takes @mix. */
static void
set_mix (SpCustomPage *self, SpRules *mix)
{
  set_named_mix (self, mix,
                 self->preset != NULL && sp_rules_play_alike (mix, self->preset)
                     ? sp_rules_ref (self->preset)
                     : sp_mix_name (mix, self->preset, get_catalog (self)));
}

static void
set_preset (SpCustomPage *self, const SpRules *preset)
{
  g_autoptr (SpRules) old = self->preset;

  self->preset = preset != NULL ? sp_rules_ref (preset) : NULL;
}

static void
remember (SpCustomPage *self)
{
  g_autofree char *code = sp_rules_to_share_code (self->named);

  g_settings_set_string (sp_context_get_settings (self->context), "custom-game", code);
}

static void
recall (SpCustomPage *self)
{
  g_autofree char *code =
      g_settings_get_string (sp_context_get_settings (self->context), "custom-game");
  g_autoptr (SpRules) last = sp_rules_from_share_code (code, NULL);

  set_preset (self, NULL);
  /* It keeps its name, which may tell of the preset that it came from. */
  if (last != NULL && sp_rules_are_mixable (last))
    set_named_mix (self, sp_rules_ref (last), sp_rules_ref (last));
  else
    set_mix (self, sp_mix_new (get_catalog (self)));
}

/* Takes @mix, which is NULL after an @error. */
static void
change_mix (SpCustomPage *self, SpRules *mix, const GError *error)
{
  if (mix == NULL)
    {
      sp_context_say (self->context, error->message);
      show_controls (self);
      return;
    }
  set_mix (self, mix);
  if (self->preset == NULL)
    remember (self);
}

static void
on_chosen (SpCustomPage *self, const SpControlChoice *choice)
{
  g_autoptr (GError) error = NULL;
  SpRules *mix = sp_mix_choose (self->mix, choice, get_catalog (self), &error);

  change_mix (self, mix, error);
}

static void
on_twists_changed (SpCustomPage *self)
{
  g_autoptr (GError) error = NULL;
  SpRules *mix = sp_mix_set_twists (self->mix, sp_twist_grid_get_twists (self->twists), &error);

  change_mix (self, mix, error);
}

static void
surprise (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpCustomPage *self = SP_CUSTOM_PAGE (widget);
  g_autoptr (GRand) rand = g_rand_new ();

  set_preset (self, NULL);
  change_mix (self, sp_mix_new_surprise (get_catalog (self), rand), NULL);
}

static void
reset (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpCustomPage *self = SP_CUSTOM_PAGE (widget);

  change_mix (self,
              self->preset != NULL ? sp_rules_ref (self->preset) : sp_mix_new (get_catalog (self)),
              NULL);
}

static void
play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpCustomPage *self = SP_CUSTOM_PAGE (widget);

  if (self->named != self->preset)
    remember (self);
  sp_context_start (self->context, &(SpLaunch){ .mode = &sp_custom_mode, .rules = self->named });
}

static void
share (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpCustomPage *self = SP_CUSTOM_PAGE (widget);
  g_autoptr (SpRules) shared = sp_rules_copy (self->named);

  /* The id becomes the name of the receiver's file. */
  g_free (shared->id);
  shared->id = sp_catalog_make_id (sp_catalog_get_shipped (get_catalog (self)), shared->name);
  sp_share_rules (self->context, shared);
}

/* A mix that was saved from nothing stays a mix, so that the next Save does not replace it. */
static void
on_saved (GtkWidget *page, const char *id)
{
  SpCustomPage *self = SP_CUSTOM_PAGE (page);
  const SpRules *saved = sp_catalog_find_rules (get_catalog (self), id);

  if (self->preset != NULL && saved != NULL)
    sp_custom_page_edit (self, saved);
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpCustomPage *self = SP_CUSTOM_PAGE (widget);

  sp_ask_to_save_mix (widget, self->context, self->mix, self->named, self->preset, on_saved);
}

static void
fill_controls (SpCustomPage *self)
{
  const GPtrArray *controls = sp_catalog_get_controls (get_catalog (self));

  if (gtk_widget_get_focus_child (GTK_WIDGET (self->controls)) != NULL)
    gtk_widget_grab_focus (self->play_button);
  sp_wrap_box_remove_all (self->controls);
  for (guint i = 0; i < controls->len; i++)
    {
      GtkWidget *row = sp_control_row_new (self->context, controls->pdata[i]);

      g_signal_connect_swapped (row, "chosen", G_CALLBACK (on_chosen), self);
      sp_wrap_box_append (self->controls, row);
    }
  if (self->mix != NULL)
    show_controls (self);
}

static void
on_entered (SpCustomPage *self, SpScreen screen)
{
  if (screen == SP_SCREEN_CUSTOM_GAME)
    recall (self);
}

static void
place (SpCustomPage *self, GtkWidget *child, int column, int row, int n_rows)
{
  g_object_set (gtk_layout_manager_get_layout_child (
                    gtk_widget_get_layout_manager (GTK_WIDGET (self->layout)), child),
                "column", column, "row", row, "row-span", n_rows, NULL);
}

/* In a narrow window the controls scroll between the board and the buttons. */
static void
on_width_changed (SpCustomPage *self, GParamSpec *pspec, SpWidthBin *bin)
{
  gboolean narrow = sp_width_bin_is_narrow (bin);

  place (self, self->scroller, narrow ? 0 : 1, narrow ? 1 : 0, narrow ? 1 : 2);
  place (self, self->actions, 0, narrow ? 2 : 1, 1);
  g_object_set (self->stage, "orientation",
                narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "vexpand", !narrow,
                NULL);
}

static gboolean
sp_custom_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SP_CUSTOM_PAGE (widget)->play_button);
}

static void
sp_custom_page_dispose (GObject *object)
{
  SpCustomPage *self = SP_CUSTOM_PAGE (object);

  G_OBJECT_CLASS (sp_custom_page_parent_class)->dispose (object);

  g_clear_pointer (&self->mix, sp_rules_unref);
  g_clear_pointer (&self->named, sp_rules_unref);
  g_clear_pointer (&self->preset, sp_rules_unref);
}

static void
sp_custom_page_class_init (SpCustomPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_custom_page_dispose;
  widget_class->grab_focus = sp_custom_page_grab_focus;
  widget_class->focus = sp_bin_focus_in_order;

  gtk_widget_class_install_action (widget_class, "mix.play", NULL, play);
  gtk_widget_class_install_action (widget_class, "mix.surprise", NULL, surprise);
  gtk_widget_class_install_action (widget_class, "mix.reset", NULL, reset);
  gtk_widget_class_install_action (widget_class, "mix.save", NULL, save);
  gtk_widget_class_install_action (widget_class, "mix.share", NULL, share);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, 0, "mix.play", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "mix.save", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "mix.share",
                                       NULL);

  g_type_ensure (SP_TYPE_COMPARISON_LABEL);
  g_type_ensure (SP_TYPE_DEMO_BOARD);
  g_type_ensure (SP_TYPE_TWIST_GRID);
  g_type_ensure (SP_TYPE_WIDTH_BIN);
  g_type_ensure (SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/custom/sp-custom-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpCustomPage, layout);
  gtk_widget_class_bind_template_child (widget_class, SpCustomPage, stage);
  gtk_widget_class_bind_template_child (widget_class, SpCustomPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, SpCustomPage, actions);
  gtk_widget_class_bind_template_child (widget_class, SpCustomPage, demo);
  gtk_widget_class_bind_template_child (widget_class, SpCustomPage, editing);
  gtk_widget_class_bind_template_child (widget_class, SpCustomPage, name);
  gtk_widget_class_bind_template_child (widget_class, SpCustomPage, best);
  gtk_widget_class_bind_template_child (widget_class, SpCustomPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, SpCustomPage, controls);
  gtk_widget_class_bind_template_child (widget_class, SpCustomPage, twists);
  gtk_widget_class_bind_template_child (widget_class, SpCustomPage, play_button);
  gtk_widget_class_bind_template_callback (widget_class, on_twists_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_width_changed);
}

static void
sp_custom_page_init (SpCustomPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sp_custom_page_new (SpContext *context)
{
  SpCustomPage *self = g_object_new (SP_TYPE_CUSTOM_PAGE, NULL);
  SpSession *session = sp_context_get_session (context);

  self->context = context;
  sp_demo_board_set_context (self->demo, context);
  sp_twist_grid_set_context (self->twists, context);
  fill_controls (self);
  recall (self);

  g_signal_connect_after (self, "map", G_CALLBACK (show_standing), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (show_standing), NULL);
  g_signal_connect_object (session, "entered", G_CALLBACK (on_entered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "catalog-changed", G_CALLBACK (fill_controls), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
sp_custom_page_edit (SpCustomPage *self, const SpRules *preset)
{
  set_preset (self, preset);
  set_mix (self, sp_rules_ref (preset));
}
