#include "app/compat/sp-figure.h"

#include "app/toolkit/sp-widgets.h"

#define RIGHT_TO_LEFT_MARK "\u200f"
#define BEGIN_ISOLATE "\u2068"
#define END_ISOLATE "\u2069"

struct _SpFigure
{
  AdwBin parent_instance;

  char *text;
};

G_DEFINE_FINAL_TYPE (SpFigure, sp_figure, ADW_TYPE_BIN)

static void
show_text (SpFigure *self)
{
  GtkWidget *inscription = adw_bin_get_child (ADW_BIN (self));
  g_autofree char *shown = NULL;

  if (inscription == NULL || self->text == NULL)
    return;

  /* An inscription starts where its text's script does, and not where the layout does. */
  shown = gtk_widget_get_direction (inscription) == GTK_TEXT_DIR_RTL
              ? g_strconcat (RIGHT_TO_LEFT_MARK, BEGIN_ISOLATE, self->text, END_ISOLATE, NULL)
              : g_strdup (self->text);
  gtk_inscription_set_text (GTK_INSCRIPTION (inscription), shown);
  sp_widget_set_accessible_name (inscription, self->text);
}

/* In GTK 4.8 an inscription that has once left its window no longer follows changes of font. */
static void
sp_figure_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_figure_parent_class)->root (widget);

  adw_bin_set_child (ADW_BIN (widget),
                     g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", 1, "text-overflow",
                                   GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
  show_text (SP_FIGURE (widget));
}

static void
sp_figure_finalize (GObject *object)
{
  g_free (SP_FIGURE (object)->text);

  G_OBJECT_CLASS (sp_figure_parent_class)->finalize (object);
}

static void
sp_figure_class_init (SpFigureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_figure_finalize;
  GTK_WIDGET_CLASS (klass)->root = sp_figure_root;
}

static void
sp_figure_init (SpFigure *self)
{
}

void
sp_figure_take_text (SpFigure *self, char *text)
{
  g_autofree char *old = self->text;

  self->text = text;
  if (g_strcmp0 (text, old) != 0)
    show_text (self);
}
