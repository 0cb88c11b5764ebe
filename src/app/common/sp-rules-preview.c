#include "app/common/sp-rules-preview.h"

#include "app/board/sp-board-picture.h"
#include "app/common/sp-badges.h"
#include "app/common/sp-comparison-label.h"
#include "app/common/sp-legend.h"
#include "app/compat/sp-compat.h"
#include "app/toolkit/sp-widgets.h"
#include "codec/sp-rules-build.h"
#include "content/sp-translate.h"
#include "engine/sp-line.h"
#include "play/sp-mix.h"
#include "play/sp-words.h"
#include "progress/sp-standing.h"

#include <glib/gi18n.h>
#include <string.h>

#define COMPACT_WORDS_HEIGHT 116

struct _SpRulesPreview
{
  AdwBin parent_instance;

  SpContext *context;
  SpRules *rules; /* NULL while it shows words */
  gboolean compact;
  gboolean has_picture;

  SpBoardPicture *picture;
  SpBoardPicture *thumbnail;
  GtkScrolledWindow *scroller;
  GtkLabel *title;
  SpStars *stars;
  GtkLabel *origin;
  GtkLabel *summary;
  GtkLabel *description;
  GtkLabel *goal;
  SpComparisonLabel *comparison;
  SpLegend *legend;
  GtkWidget *facts;
  GtkLabel *reward;
  GtkLabel *par;
  GtkLabel *best;
  SpMedalIcon *medal;
  GtkBox *actions;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (SpRulesPreview, sp_rules_preview, ADW_TYPE_BIN)

/* A fact without a value loses its caption too. Takes the text. */
static void
show_fact (GtkLabel *value, char *text)
{
  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (value), GTK_TYPE_FLOW_BOX_CHILD),
                          text != NULL);
  sp_label_take_text (value, text);
}

static void
show_standing (SpRulesPreview *self)
{
  SpStore *store = sp_context_get_store (self->context);
  const SpRules *rules = self->rules;
  SpMedal medal = SP_MEDAL_NONE;
  char *best;

  if (rules == NULL)
    return;

  best = sp_describe_best (store, rules,
                           sp_session_get_assists (sp_context_get_session (self->context)));
  show_fact (self->best, best != NULL ? best : g_strdup ("—"));
  if (rules->kind == SP_KIND_CHALLENGE)
    medal = sp_store_get_medal (store, sp_context_get_catalog (self->context), rules);
  /* A challenge pays for its first win only. */
  show_fact (self->reward,
             medal != SP_MEDAL_NONE
                 ? NULL
                 : sp_describe_reward (
                     rules, sp_catalog_get_progression (sp_context_get_catalog (self->context)),
                     sp_store_get_ranks (store).player_level));
  sp_medal_icon_set_medal (self->medal, medal);
  gtk_widget_set_visible (GTK_WIDGET (self->medal), medal != SP_MEDAL_NONE);
}

static void
show_theme (SpRulesPreview *self)
{
  const SpTheme *theme = sp_context_get_theme_for (self->context, self->rules);

  sp_board_picture_set_theme (self->picture, theme);
  sp_board_picture_set_theme (self->thumbnail, theme);
  if (self->rules != NULL)
    sp_legend_set_rules (self->legend, self->rules, theme, FALSE);
}

static void
place_picture (SpRulesPreview *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->picture), self->has_picture && !self->compact);
  gtk_widget_set_visible (GTK_WIDGET (self->thumbnail), self->has_picture && self->compact);
}

static void
show_basics (SpRulesPreview *self, const SpRules *picture, const char *title, const char *summary,
             const char *description, const char *button_label)
{
  gboolean has_rules = self->rules != NULL;

  sp_board_picture_set_rules (self->picture, picture);
  sp_board_picture_set_rules (self->thumbnail, picture);
  show_theme (self);
  self->has_picture = picture != NULL;
  place_picture (self);
  gtk_label_set_text (self->title, title);
  sp_label_show_text (self->summary, summary);
  sp_label_show_text (self->description, description);
  gtk_widget_set_visible (GTK_WIDGET (self->actions), button_label != NULL);
  if (button_label != NULL)
    gtk_button_set_label (self->button, button_label);

  gtk_widget_set_visible (GTK_WIDGET (self->stars), has_rules);
  gtk_widget_set_visible (GTK_WIDGET (self->legend), has_rules);
  gtk_widget_set_visible (self->facts, has_rules && self->rules->kind != SP_KIND_ARENA);
}

void
sp_rules_preview_show_words (SpRulesPreview *self, const SpRules *picture, const char *title,
                             const char *summary, const char *description, const char *button_label)
{
  g_clear_pointer (&self->rules, sp_rules_unref);
  show_basics (self, picture, title, summary, description, button_label);
  sp_label_show_text (self->origin, NULL);
  sp_label_show_text (self->goal, NULL);
  sp_comparison_label_set_rules (self->comparison, NULL, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->medal), FALSE);
}

static void
show_origin (SpRulesPreview *self)
{
  const SpCatalog *catalog = sp_context_get_catalog (self->context);
  const SpRules *rules = self->rules;
  /* A day's challenge is in no file, and an arena is shown with only the seats that are taken. */
  const SpRules *listed = sp_catalog_find_rules (catalog, rules->id);
  SpOrigin origin = listed != NULL ? sp_catalog_get_origin (catalog, listed) : SP_ORIGIN_SHIPPED;
  const char *labels[] = { [SP_ORIGIN_SHIPPED] = NULL,
                           [SP_ORIGIN_MODIFIED] = _ ("Modified"),
                           [SP_ORIGIN_PLAYER] = _ ("Yours") };

  sp_label_show_text (self->origin, labels[origin]);
  sp_comparison_label_set_rules (
      self->comparison, catalog,
      origin != SP_ORIGIN_SHIPPED && sp_rules_are_mixable (rules) ? rules : NULL);
}

static char *
describe_goal_and_limit (const SpRules *rules)
{
  g_autofree char *goal =
      rules->kind == SP_KIND_CHALLENGE || rules->goal.eat == 0 ? sp_describe_goal (rules) : NULL;
  g_autofree char *limit = sp_describe_limit (rules);

  return goal != NULL ? g_strjoin (" ", goal, limit, NULL) : g_steal_pointer (&limit);
}

void
sp_rules_preview_show_rules (SpRulesPreview *self, const SpRules *rules, const char *button_label)
{
  g_autoptr (SpRules) old_rules = self->rules;
  g_autofree char *summary = sp_describe_summary (rules);

  self->rules = sp_rules_ref (rules);
  if (rules->kind == SP_KIND_CHALLENGE)
    {
      g_autofree char *figures = g_steal_pointer (&summary);

      summary = g_strjoin (" · ", sp_name_category (sp_context_get_catalog (self->context), rules),
                           figures, NULL);
    }
  show_basics (self, rules, sp_translate_name (rules->name), summary,
               sp_translate_content (rules->description), button_label);
  sp_stars_set_count (self->stars, rules->stars);
  sp_label_take_text (self->goal, describe_goal_and_limit (rules));
  show_fact (self->par, sp_rules_solution_seems_to_win (rules)
                            ? sp_describe_moves (sp_line_count_moves (rules->solution))
                            : NULL);
  show_origin (self);
  show_standing (self);
}

void
sp_rules_preview_set_context (SpRulesPreview *self, SpContext *context)
{
  self->context = context;
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (show_theme), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_store (context), "changed", G_CALLBACK (show_standing),
                           self, G_CONNECT_SWAPPED);
  show_theme (self);
}

void
sp_rules_preview_set_details (SpRulesPreview *self, GtkWidget *widget)
{
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->description))),
                              widget, GTK_WIDGET (self->description));
}

void
sp_rules_preview_set_extra (SpRulesPreview *self, GtkWidget *widget)
{
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->actions))), widget,
                              gtk_widget_get_prev_sibling (GTK_WIDGET (self->actions)));
}

void
sp_rules_preview_add_action (SpRulesPreview *self, GtkWidget *widget)
{
  gtk_box_append (self->actions, widget);
}

void
sp_rules_preview_set_compact (SpRulesPreview *self, gboolean compact)
{
  self->compact = compact;
  place_picture (self);
  gtk_widget_set_hexpand (GTK_WIDGET (self->button), compact);
  sp_legend_set_compact (self->legend, compact);
  gtk_scrolled_window_set_min_content_height (self->scroller, compact ? COMPACT_WORDS_HEIGHT : -1);
}

static void
sp_rules_preview_finalize (GObject *object)
{
  g_clear_pointer (&SP_RULES_PREVIEW (object)->rules, sp_rules_unref);

  G_OBJECT_CLASS (sp_rules_preview_parent_class)->finalize (object);
}

static void
sp_rules_preview_class_init (SpRulesPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_rules_preview_finalize;

  g_type_ensure (SP_TYPE_BOARD_PICTURE);
  g_type_ensure (SP_TYPE_COMPARISON_LABEL);
  g_type_ensure (SP_TYPE_LEGEND);
  g_type_ensure (SP_TYPE_MEDAL_ICON);
  g_type_ensure (SP_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/common/sp-rules-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, scroller);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, title);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, stars);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, origin);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, summary);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, description);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, goal);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, comparison);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, legend);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, facts);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, reward);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, par);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, best);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, medal);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, actions);
  gtk_widget_class_bind_template_child (widget_class, SpRulesPreview, button);
}

static void
sp_rules_preview_init (SpRulesPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_scrolled_window_take_tab (self->scroller, _ ("Details"));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (gtk_scrolled_window_get_child (self->scroller)),
                                  GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->summary,
                                  self->description, self->goal, NULL, -1);
  sp_rules_preview_set_compact (self, FALSE);
}
