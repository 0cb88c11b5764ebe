#include "app/mods/sp-problem-row.h"

#include "app/common/sp-context.h"
#include "app/mods/sp-mod-files.h"
#include "app/toolkit/sp-widgets.h"
#include "json/sp-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_ROWS 100
/* Characters that are shown on each side of the place. */
#define QUOTE_CONTEXT 60

struct _SpProblemRow
{
  GtkListBoxRow parent_instance;

  GtkImage *icon;
  GtkLabel *place;
  GtkLabel *message;
  GtkLabel *quote;
  char *path;
};

G_DEFINE_FINAL_TYPE (SpProblemRow, sp_problem_row, GTK_TYPE_LIST_BOX_ROW)

static void
open_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sp_open_in_editor (GTK_WINDOW (gtk_widget_get_root (widget)), SP_PROBLEM_ROW (widget)->path);
}

static void
sp_problem_row_finalize (GObject *object)
{
  g_free (SP_PROBLEM_ROW (object)->path);
  G_OBJECT_CLASS (sp_problem_row_parent_class)->finalize (object);
}

static void
sp_problem_row_class_init (SpProblemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_problem_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/mods/sp-problem-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SpProblemRow, icon);
  gtk_widget_class_bind_template_child (widget_class, SpProblemRow, place);
  gtk_widget_class_bind_template_child (widget_class, SpProblemRow, message);
  gtk_widget_class_bind_template_child (widget_class, SpProblemRow, quote);
  gtk_widget_class_install_action (widget_class, "problem.open", NULL, open_file);
}

static void
sp_problem_row_init (SpProblemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_attribute (PangoAttrList *attributes, PangoAttribute *attribute, guint start, guint end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (attributes, attribute);
}

/* Marks the place with attributes, since a caret on a line of its own would not survive wrapping.
 */
static void
show_quote (SpProblemRow *self, const SpDiagnostic *diagnostic)
{
  const char *line = diagnostic->line_text;
  const char *place = g_utf8_offset_to_pointer (line, diagnostic->caret);
  const char *start =
      g_utf8_offset_to_pointer (place, -(glong) MIN (diagnostic->caret, QUOTE_CONTEXT));
  const char *end =
      g_utf8_offset_to_pointer (place, MIN (g_utf8_strlen (place, -1), QUOTE_CONTEXT));
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  const char *before = start > line + strspn (line, " \t") ? "…" : "";
  guint mark_start;
  guint mark_end;

  while (start < place && g_ascii_isspace (*start))
    start++;
  mark_start = strlen (before) + (place - start);
  mark_end = mark_start + MAX (strcspn (place, " ,:}]"), 1);
  add_attribute (attributes, pango_attr_background_new (0xf6f6, 0xd3d3, 0x2d2d), mark_start,
                 mark_end);
  add_attribute (attributes, pango_attr_foreground_new (0, 0, 0), mark_start, mark_end);
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  gtk_label_set_attributes (self->quote, attributes);

  /* The space is there to be marked when something is missing at the end. */
  sp_label_take_text (self->quote, *line != '\0'
                                       ? g_strdup_printf ("%s%.*s%s", before, (int) (end - start),
                                                          start, *end != '\0' ? "…" : " ")
                                       : NULL);
}

static GtkWidget *
new_row (const SpDiagnostic *diagnostic)
{
  SpProblemRow *self = g_object_new (SP_TYPE_PROBLEM_ROW, NULL);
  gboolean is_error = diagnostic->severity == SP_SEVERITY_ERROR;
  g_autofree char *name = sp_fit_file_name (diagnostic->path);
  g_autofree char *whole = g_filename_display_name (diagnostic->path);

  self->path = g_strdup (diagnostic->path);
  gtk_image_set_from_icon_name (self->icon,
                                is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  gtk_widget_add_css_class (GTK_WIDGET (self->icon), is_error ? "error" : "warning");
  sp_widget_set_accessible_name (GTK_WIDGET (self->icon), is_error ? _ ("Error") : _ ("Warning"));
  /* Translators: a file's name, and a line in it. */
  sp_label_take_text (self->place, g_strdup_printf (_ ("%s, line %u"), name, diagnostic->line));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->place), whole);
  gtk_label_set_text (self->message, diagnostic->message);
  show_quote (self, diagnostic);
  return GTK_WIDGET (self);
}

void
sp_problem_row_fill_list (GtkListBox *list, const GPtrArray *diagnostics)
{
  sp_widget_remove_children (GTK_WIDGET (list));
  for (guint i = 0; i < MIN (diagnostics->len, MAX_ROWS); i++)
    gtk_list_box_append (list, new_row (diagnostics->pdata[i]));
  gtk_widget_set_visible (GTK_WIDGET (list), diagnostics->len > 0);
}
