#include "app/start/sp-day-picker.h"

#include "app/common/sp-badges.h"
#include "app/common/sp-context.h"
#include "app/toolkit/sp-widgets.h"
#include "daily/sp-daily.h"
#include "play/sp-lookup.h"
#include "progress/sp-standing.h"

#include <glib/gi18n.h>

#define DAYS_SHOWN 7

struct _SpDayPicker
{
  GtkBox parent_instance;

  SpStore *store;
  GDate today;
  GDate picked;
  SpRules *rules; /* of the picked day, made when first asked for */
  GtkToggleButton *buttons[DAYS_SHOWN];
  GtkCalendar *calendar;

  GtkLabel *date;
  GtkLabel *streak;
  GtkBox *week;
  GtkMenuButton *earlier_button;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SpDayPicker, sp_day_picker, GTK_TYPE_BOX)

static GDateTime *
new_noon (const GDate *day)
{
  return g_date_time_new_utc (g_date_get_year (day), g_date_get_month (day), g_date_get_day (day),
                              12, 0, 0);
}

static char *
name_day (const GDate *day)
{
  g_autoptr (GDateTime) noon = new_noon (day);

  /* Translators: a date such as "Friday, 25 December 2026". See g_date_time_format().
   * xgettext:no-c-format */
  return g_date_time_format (noon, _ ("%A, %-d %B %Y"));
}

static GDate
get_shown_day (SpDayPicker *self, guint index)
{
  GDate day = self->today;

  g_date_subtract_days (&day, DAYS_SHOWN - 1 - index);
  return day;
}

static void
show_button (SpDayPicker *self, guint index)
{
  GDate day = get_shown_day (self, index);
  GtkWidget *box = gtk_button_get_child (GTK_BUTTON (self->buttons[index]));
  g_autoptr (GDateTime) noon = new_noon (&day);
  g_autofree char *name = name_day (&day);
  GtkWidget *number = gtk_widget_get_next_sibling (gtk_widget_get_first_child (box));
  SpMedal medal = sp_store_get_daily_medal (self->store, &day);

  sp_label_take_text (GTK_LABEL (gtk_widget_get_first_child (box)),
                      g_date_time_format (noon, "%a"));
  sp_medal_icon_set_medal (SP_MEDAL_ICON (gtk_widget_get_last_child (box)), medal);
  gtk_widget_set_visible (gtk_widget_get_last_child (box), medal != SP_MEDAL_NONE);
  sp_label_take_text (GTK_LABEL (number),
                      medal == SP_MEDAL_NONE ? g_date_time_format (noon, "%-d") : NULL);
  gtk_toggle_button_set_active (self->buttons[index], g_date_compare (&day, &self->picked) == 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons[index]),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static GDate
get_calendar_day (SpDayPicker *self)
{
  g_autoptr (GDateTime) shown = gtk_calendar_get_date (self->calendar);
  GDate day;

  g_date_clear (&day, 1);
  g_date_set_dmy (&day, g_date_time_get_day_of_month (shown), g_date_time_get_month (shown),
                  g_date_time_get_year (shown));
  return day;
}

static void
mark_won_days (SpDayPicker *self)
{
  GDate day = get_calendar_day (self);

  gtk_calendar_clear_marks (self->calendar);
  for (GDateDay number = 1;
       number <= g_date_get_days_in_month (g_date_get_month (&day), g_date_get_year (&day));
       number++)
    {
      g_date_set_day (&day, number);
      if (sp_store_get_daily_medal (self->store, &day) != SP_MEDAL_NONE)
        gtk_calendar_mark_day (self->calendar, number);
    }
}

static void
update (SpDayPicker *self)
{
  guint streak = sp_store_get_daily_streak (self->store, &self->today);

  sp_label_take_text (self->date, name_day (&self->picked));
  sp_label_take_text (
      self->streak,
      g_strdup_printf (ngettext ("Streak: %u day", "Streak: %u days", streak), streak));
  for (guint i = 0; i < DAYS_SHOWN; i++)
    show_button (self, i);
}

static void
pick (SpDayPicker *self, GDate day)
{
  self->picked = day;
  g_clear_pointer (&self->rules, sp_rules_unref);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_day_clicked (SpDayPicker *self, GtkToggleButton *button)
{
  for (guint i = 0; i < DAYS_SHOWN; i++)
    if (self->buttons[i] == button)
      pick (self, get_shown_day (self, i));
}

/* Another button may have picked a day since the calendar was last open. */
static void
select_picked_day (SpDayPicker *self)
{
  g_autoptr (GDateTime) noon = new_noon (&self->picked);

  gtk_calendar_select_day (self->calendar, noon);
  mark_won_days (self);
}

/* Tomorrow's challenge waits for tomorrow. */
static void
pick_calendar_day (SpDayPicker *self)
{
  GDate day = get_calendar_day (self);

  pick (self, g_date_compare (&day, &self->today) <= 0 ? day : self->today);
}

static void
on_calendar_day (SpDayPicker *self)
{
  GDate day = get_calendar_day (self);

  pick_calendar_day (self);
  if (g_date_compare (&day, &self->picked) != 0)
    select_picked_day (self);
}

/* Turning a page selects a day too, but GTK says so only if its number is another. */
static void
on_calendar_turned (SpDayPicker *self)
{
  pick_calendar_day (self);
  mark_won_days (self);
}

/* The calendar is many widgets, so it is made when it is first opened. */
static void
create_calendar (GtkMenuButton *button, gpointer data)
{
  static const char *const turns[] = { "prev-month", "next-month", "prev-year", "next-year" };
  SpDayPicker *self = data;

  if (self->calendar != NULL)
    return;

  self->calendar = GTK_CALENDAR (gtk_calendar_new ());
  g_signal_connect_swapped (self->calendar, "day-selected", G_CALLBACK (on_calendar_day), self);
  g_signal_connect_swapped (self->calendar, "map", G_CALLBACK (select_picked_day), self);
  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    g_signal_connect_swapped (self->calendar, turns[i], G_CALLBACK (on_calendar_turned), self);
  gtk_popover_set_child (gtk_menu_button_get_popover (button), GTK_WIDGET (self->calendar));
}

const SpRules *
sp_day_picker_get_rules (SpDayPicker *self)
{
  GDate today;

  sp_get_today (&today);
  if (!g_date_valid (&self->today) || g_date_compare (&today, &self->today) != 0)
    {
      self->today = self->picked = today;
      g_clear_pointer (&self->rules, sp_rules_unref);
    }
  if (self->rules == NULL)
    self->rules = sp_daily_new_rules (&self->picked);
  update (self);
  return self->rules;
}

void
sp_day_picker_set_store (SpDayPicker *self, SpStore *store)
{
  self->store = store;
}

static void
sp_day_picker_finalize (GObject *object)
{
  g_clear_pointer (&SP_DAY_PICKER (object)->rules, sp_rules_unref);

  G_OBJECT_CLASS (sp_day_picker_parent_class)->finalize (object);
}

static void
sp_day_picker_class_init (SpDayPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_day_picker_finalize;
  changed_signal = g_signal_new ("changed", SP_TYPE_DAY_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/start/sp-day-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, SpDayPicker, date);
  gtk_widget_class_bind_template_child (widget_class, SpDayPicker, streak);
  gtk_widget_class_bind_template_child (widget_class, SpDayPicker, week);
  gtk_widget_class_bind_template_child (widget_class, SpDayPicker, earlier_button);
}

static void
sp_day_picker_init (SpDayPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_popover (self->earlier_button, gtk_popover_new ());
  gtk_menu_button_set_create_popup_func (self->earlier_button, create_calendar, self, NULL);

  for (guint i = 0; i < DAYS_SHOWN; i++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      gtk_box_append (GTK_BOX (box),
                      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
      gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "css-classes",
                                                   (const char *[]){ "dim-label", NULL }, NULL));
      gtk_box_append (GTK_BOX (box), sp_medal_icon_new (SP_MEDAL_NONE));
      self->buttons[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "hexpand", TRUE, NULL);
      g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (on_day_clicked), self);
      gtk_box_append (self->week, GTK_WIDGET (self->buttons[i]));
    }
}
