#include "app/editor/sp-editor-page.h"

#include "app/common/sp-share.h"
#include "app/compat/sp-compat.h"
#include "app/compat/sp-width-bin.h"
#include "app/editor/sp-editor-files.h"
#include "app/editor/sp-level-canvas.h"
#include "app/editor/sp-level-chooser.h"
#include "app/editor/sp-level-form.h"
#include "app/editor/sp-rating-button.h"
#include "app/editor/sp-ruling-bar.h"
#include "app/editor/sp-tool-options.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"
#include "engine/sp-line.h"

#include <glib/gi18n.h>

#define SEARCH_MS 8000
/* Cells along a side, up to which a board needs no zoom. */
#define SMALL_BOARD 20

struct _SpEditorPage
{
  AdwBin parent_instance;

  SpWidthBin *bin;
  GtkLabel *name_label;
  GtkToggleButton *rules_button;
  GtkWidget *save_button;
  GtkWidget *board_side;
  SpToolPalette *palette;
  SpLevelCanvas *canvas;
  SpToolOptions *options;
  SpLevelForm *form;
  SpRulingBar *ruling;
  SpRatingButton *rating;
  GtkToggleButton *zoom_button;
  GtkToggleButton *line_button;
  GtkRange *line_slider;
  GtkLabel *line_label;

  SpContext *context;
  SpDraft *draft;
  SpJudge *judge;
  SpEditorFiles *files;
};

G_DEFINE_FINAL_TYPE (SpEditorPage, sp_editor_page, ADW_TYPE_BIN)

static void
refresh (SpEditorPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const SpRules *level = sp_draft_get_level (self->draft);
  gboolean large = MAX (level->width, level->height) > SMALL_BOARD;
  gboolean unsaved = sp_draft_is_unsaved (self->draft);
  g_autofree char *name = g_strconcat (unsaved ? "• " : "", sp_translate_name (level->name), NULL);
  const char *proof = sp_draft_get_proof (self->draft);
  gboolean proved = proof != NULL;

  gtk_label_set_text (self->name_label, name);
  sp_widget_set_css_class (self->save_button, "suggested-action", unsaved && proved);
  gtk_widget_action_set_enabled (widget, "editor.undo", sp_draft_can_undo (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.redo", sp_draft_can_redo (self->draft));
  gtk_widget_set_sensitive (GTK_WIDGET (self->line_button),
                            proved || gtk_toggle_button_get_active (self->line_button));
  gtk_widget_set_sensitive (GTK_WIDGET (self->line_slider), proved);
  gtk_range_set_value (self->line_slider, 0);
  gtk_range_set_range (self->line_slider, 0, proved ? MAX (sp_line_count_moves (proof), 1) : 1);
  gtk_widget_set_visible (GTK_WIDGET (self->zoom_button), large);
  if (!large)
    gtk_toggle_button_set_active (self->zoom_button, FALSE);
}

static void
on_full (SpEditorPage *self)
{
  sp_context_say (self->context, _ ("A level has no room for more kinds of food and tile"));
}

/* A narrow window has room for the board or the rules, not both. */
static void
arrange (SpEditorPage *self)
{
  gboolean narrow = sp_width_bin_is_narrow (self->bin);
  gboolean rules = gtk_toggle_button_get_active (self->rules_button);

  gtk_widget_set_visible (GTK_WIDGET (self->rules_button), narrow);
  gtk_widget_set_child_visible (GTK_WIDGET (self->name_label), !narrow);
  gtk_widget_set_visible (self->board_side, !narrow || !rules);
  gtk_widget_set_visible (GTK_WIDGET (self->form), !narrow || rules);
  gtk_widget_set_hexpand (GTK_WIDGET (self->form), narrow);
  sp_tool_palette_set_compact (self->palette, narrow);
}

static void
on_view_changed (SpEditorPage *self)
{
  guint n_played = (guint) gtk_range_get_value (self->line_slider);

  sp_label_take_text (self->line_label, g_strdup_printf (_ ("Move %u"), n_played));
  sp_level_canvas_set_view (self->canvas, gtk_toggle_button_get_active (self->line_button),
                            n_played, gtk_toggle_button_get_active (self->zoom_button));
}

static void
on_run_finished (SpEditorPage *self, const SpReplay *replay, SpSession *session)
{
  g_autofree char *line = NULL;

  if (sp_session_get_screen (session) != SP_SCREEN_EDITOR
      || sp_replay_get_result (replay)->status != SP_STATUS_WON)
    return;

  line = sp_replay_get_moves (replay);
  sp_draft_offer_line (self->draft, line);
}

/* If the level has such a flaw, says so and turns to where it is marked. */
static gboolean
is_stopped_by (SpEditorPage *self, SpFlaw flaw)
{
  const SpLevelProblem *problem;

  sp_level_form_commit (self->form);
  problem = sp_draft_get_problem (self->draft);
  if (!sp_level_problem_is (problem, flaw))
    return FALSE;

  sp_context_say (self->context, problem->title);
  if (problem->cell != SP_NO_CELL)
    gtk_toggle_button_set_active (self->rules_button, FALSE);
  return TRUE;
}

static void
test (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SpEditorPage *self = SP_EDITOR_PAGE (widget);
  g_autoptr (SpRules) rules = NULL;

  if (is_stopped_by (self, SP_FLAW_UNPLAYABLE))
    return;

  rules =
      sp_level_to_rules (sp_draft_get_level (self->draft), sp_context_get_catalog (self->context));
  sp_context_start (self->context, &(SpLaunch){ .mode = &sp_test_mode, .rules = rules });
}

static void
save (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SpEditorPage *self = SP_EDITOR_PAGE (widget);

  if (!is_stopped_by (self, SP_FLAW_UNFINISHED))
    sp_editor_files_save (self->files);
}

static void
share (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SpEditorPage *self = SP_EDITOR_PAGE (widget);
  g_autoptr (SpRules) rules = NULL;

  if (is_stopped_by (self, SP_FLAW_UNFINISHED))
    return;

  rules = sp_editor_files_make_rules (self->files);
  if (g_str_equal (name, "editor.export"))
    sp_export_rules (self->context, GTK_WINDOW (gtk_widget_get_root (widget)), rules);
  else
    sp_share_rules (self->context, rules);
}

static void
undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SpEditorPage *self = SP_EDITOR_PAGE (widget);

  sp_level_form_commit (self->form);
  sp_draft_undo (self->draft);
}

static void
redo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sp_draft_redo (SP_EDITOR_PAGE (widget)->draft);
}

static void
toggle_view (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SpEditorPage *self = SP_EDITOR_PAGE (widget);
  GtkToggleButton *button =
      g_str_equal (name, "editor.zoom") ? self->zoom_button : self->line_button;

  if (gtk_widget_get_visible (GTK_WIDGET (button)))
    gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

static void
step_line (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SpEditorPage *self = SP_EDITOR_PAGE (widget);
  int step = g_str_equal (name, "editor.next-move") ? 1 : -1;

  if (sp_draft_get_proof (self->draft) == NULL)
    return;

  gtk_toggle_button_set_active (self->line_button, TRUE);
  gtk_range_set_value (self->line_slider, gtk_range_get_value (self->line_slider) + step);
}

/* With NULL, a new level. */
static void
open_copy (SpEditorPage *self, const SpRules *rules)
{
  sp_level_form_commit (self->form);
  sp_editor_files_open (self->files, rules, FALSE);
}

static void
new_level (GtkWidget *widget, const char *name, GVariant *parameter)
{
  open_copy (SP_EDITOR_PAGE (widget), NULL);
}

static void
choose_level (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SpEditorPage *self = SP_EDITOR_PAGE (widget);
  gboolean copy = g_str_equal (name, "editor.open-copy");
  const GPtrArray *lists[] = { sp_session_get_challenges (sp_context_get_session (self->context)),
                               sp_catalog_get_difficulties (
                                   sp_context_get_catalog (self->context)) };
  GtkWindow *chooser =
      sp_level_chooser_new (self->context, GTK_WINDOW (gtk_widget_get_root (widget)),
                            copy ? _ ("Open a Copy") : _ ("Open a Saved Level"));

  for (gsize list = 0; list < G_N_ELEMENTS (lists); list++)
    for (guint i = 0; i < lists[list]->len; i++)
      {
        const SpRules *rules = g_ptr_array_index (lists[list], i);

        if (copy ? !rules->hidden : sp_editor_files_can_edit (self->files, rules))
          sp_level_chooser_add (SP_LEVEL_CHOOSER (chooser), rules);
      }
  g_signal_connect_object (chooser, "chosen",
                           copy ? G_CALLBACK (open_copy) : G_CALLBACK (sp_editor_page_edit), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (chooser);
}

static void
focus_board (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
}

static void
step_tool (GtkWidget *widget, const char *name, GVariant *step)
{
  sp_tool_palette_step (SP_EDITOR_PAGE (widget)->palette, g_variant_get_int32 (step));
}

static gboolean
sp_editor_page_grab_focus (GtkWidget *widget)
{
  SpEditorPage *self = SP_EDITOR_PAGE (widget);

  gtk_toggle_button_set_active (self->rules_button, FALSE);
  return gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

/* A search would slow a test, or whatever else the player has gone to. */
static void
on_mapped_changed (SpEditorPage *self)
{
  if (self->judge != NULL)
    sp_judge_set_active (self->judge, gtk_widget_get_mapped (GTK_WIDGET (self->bin)));
}

static void
sp_editor_page_dispose (GObject *object)
{
  SpEditorPage *self = SP_EDITOR_PAGE (object);

  g_clear_object (&self->judge);
  g_clear_object (&self->files);
  G_OBJECT_CLASS (sp_editor_page_parent_class)->dispose (object);
  g_clear_object (&self->draft); /* after the children, which borrow it */
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    const char *keys; /* NULL where the template has them */
  } actions[] = {
    { "editor.new", new_level, "<Control>n" },
    { "editor.open-saved", choose_level, "<Control><Shift>o" },
    { "editor.open-copy", choose_level, "<Control><Shift>n" },
    { "editor.save", save, "<Control>s" },
    { "editor.share", share, "<Control><Shift>c" },
    { "editor.export", share, "<Control>e" },
    { "editor.undo", undo, NULL },
    { "editor.redo", redo, NULL },
    { "editor.test", test, "t|F5" },
    { "editor.show-solution", toggle_view, "l" },
    { "editor.previous-move", step_line, "comma" },
    { "editor.next-move", step_line, "period" },
    { "editor.zoom", toggle_view, "z" },
    { "editor.focus-board", focus_board, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GtkShortcut) shortcut = NULL;

      gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
      if (actions[i].keys == NULL)
        continue;
      shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].keys),
                                   gtk_named_action_new (actions[i].name));
      gtk_widget_class_add_shortcut (widget_class, shortcut);
    }
}

static void
sp_editor_page_class_init (SpEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_editor_page_dispose;
  widget_class->grab_focus = sp_editor_page_grab_focus;
  widget_class->focus = sp_bin_focus_in_order;
  install_actions (widget_class);
  gtk_widget_class_install_action (widget_class, "editor.step-tool", "i", step_tool);

  g_type_ensure (SP_TYPE_LEVEL_CANVAS);
  g_type_ensure (SP_TYPE_LEVEL_FORM);
  g_type_ensure (SP_TYPE_RATING_BUTTON);
  g_type_ensure (SP_TYPE_RULING_BAR);
  g_type_ensure (SP_TYPE_TOOL_OPTIONS);
  g_type_ensure (SP_TYPE_TOOL_PALETTE);
  g_type_ensure (SP_TYPE_WIDTH_BIN);
  gtk_widget_class_set_css_name (widget_class, "editor");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/editor/sp-editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, bin);
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, name_label);
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, rules_button);
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, save_button);
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, board_side);
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, palette);
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, options);
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, form);
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, ruling);
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, rating);
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, zoom_button);
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, line_button);
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, line_slider);
  gtk_widget_class_bind_template_child (widget_class, SpEditorPage, line_label);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, on_view_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_mapped_changed);
}

static void
sp_editor_page_init (SpEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  arrange (self);
}

GtkWidget *
sp_editor_page_new (SpContext *context)
{
  SpEditorPage *self = g_object_new (SP_TYPE_EDITOR_PAGE, NULL);

  self->context = context;
  self->draft = sp_draft_new ();
  self->files = sp_editor_files_new (context, self->draft, GTK_WIDGET (self));
  self->judge = sp_judge_new (self->draft, SEARCH_MS);

  sp_tool_palette_bind (self->palette, context, self->draft);
  sp_tool_palette_add_keys (self->palette, GTK_WIDGET (self));
  sp_tool_options_bind (self->options, context, self->palette);
  sp_level_canvas_bind (self->canvas, context, self->draft, self->palette);
  sp_level_form_bind (self->form, context, self->draft);
  sp_rating_button_bind (self->rating, self->judge);
  sp_ruling_bar_bind (self->ruling, self->judge);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "full", G_CALLBACK (on_full), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_session (context), "run-finished",
                           G_CALLBACK (on_run_finished), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}

void
sp_editor_page_edit (SpEditorPage *self, const SpRules *rules)
{
  sp_level_form_commit (self->form);
  sp_editor_files_open (self->files, rules, TRUE);
}

gboolean
sp_editor_page_has_unsaved_work (SpEditorPage *self)
{
  sp_level_form_commit (self->form);
  return sp_editor_files_must_ask (self->files);
}

void
sp_editor_page_confirm_leave_async (SpEditorPage *self, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer user_data)
{
  sp_level_form_commit (self->form);
  sp_editor_files_confirm_leave (self->files, g_task_new (self, cancellable, callback, user_data));
}

gboolean
sp_editor_page_confirm_leave_finish (SpEditorPage *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

void
sp_editor_page_keep_draft (SpEditorPage *self)
{
  g_autoptr (GError) error = NULL;

  sp_level_form_commit (self->form);
  if (!sp_editor_files_keep (self->files, &error))
    g_printerr ("%s\n", error->message);
}
