<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/serpentspath/SerpentsPath">
    <file alias="org.serpentspath.Game1.xml">../data/org.serpentspath.Game1.xml</file>
    <file>create/create.css</file>
    <file>custom/custom.css</file>
    <file>dark.css</file>
    <file>editor/editor.css</file>
    <file>mods/mods.css</file>
    <file>path/path.css</file>
    <file>preferences/preferences.css</file>
    <file>records/records.css</file>
    <file>style.css</file>
    <file preprocess="xml-stripblanks">common/sp-choice-row.ui</file>
    <file preprocess="xml-stripblanks">common/sp-chooser.ui</file>
    <file preprocess="xml-stripblanks">common/sp-grouped-list.ui</file>
    <file preprocess="xml-stripblanks">common/sp-ranks-bar.ui</file>
    <file preprocess="xml-stripblanks">common/sp-rules-preview.ui</file>
    <file preprocess="xml-stripblanks">create/sp-create-page.ui</file>
    <file preprocess="xml-stripblanks">create/sp-creation-card.ui</file>
    <file preprocess="xml-stripblanks">create/sp-gallery.ui</file>
    <file preprocess="xml-stripblanks">custom/sp-control-row.ui</file>
    <file preprocess="xml-stripblanks">custom/sp-custom-page.ui</file>
    <file preprocess="xml-stripblanks">custom/sp-twist-grid.ui</file>
    <file preprocess="xml-stripblanks">custom/sp-twists-window.ui</file>
    <file preprocess="xml-stripblanks">editor/sp-editor-page.ui</file>
    <file preprocess="xml-stripblanks">editor/sp-food-button.ui</file>
    <file preprocess="xml-stripblanks">editor/sp-level-canvas.ui</file>
    <file preprocess="xml-stripblanks">editor/sp-level-chooser.ui</file>
    <file preprocess="xml-stripblanks">editor/sp-level-form.ui</file>
    <file preprocess="xml-stripblanks">editor/sp-number-row.ui</file>
    <file preprocess="xml-stripblanks">editor/sp-random-food-row.ui</file>
    <file preprocess="xml-stripblanks">editor/sp-rating-button.ui</file>
    <file preprocess="xml-stripblanks">editor/sp-ruling-bar.ui</file>
    <file preprocess="xml-stripblanks">editor/sp-tool-options.ui</file>
    <file preprocess="xml-stripblanks">editor/sp-tool-palette.ui</file>
    <file preprocess="xml-stripblanks">home/sp-home.ui</file>
    <file preprocess="xml-stripblanks">home/sp-profile-window.ui</file>
    <file preprocess="xml-stripblanks">modes/sp-challenges-page.ui</file>
    <file preprocess="xml-stripblanks">modes/sp-versus-page.ui</file>
    <file preprocess="xml-stripblanks">mods/sp-mod-bar.ui</file>
    <file preprocess="xml-stripblanks">mods/sp-mod-window.ui</file>
    <file preprocess="xml-stripblanks">mods/sp-problem-row.ui</file>
    <file preprocess="xml-stripblanks">mods/sp-problems-window.ui</file>
    <file preprocess="xml-stripblanks">path/sp-path-page.ui</file>
    <file preprocess="xml-stripblanks">path/sp-stop-card.ui</file>
    <file preprocess="xml-stripblanks">preferences/sp-difficulty-segment.ui</file>
    <file preprocess="xml-stripblanks">preferences/sp-guide-window.ui</file>
    <file preprocess="xml-stripblanks">preferences/sp-key-group.ui</file>
    <file preprocess="xml-stripblanks">preferences/sp-picker.ui</file>
    <file preprocess="xml-stripblanks">preferences/sp-preferences-window.ui</file>
    <file preprocess="xml-stripblanks">preferences/sp-theme-card.ui</file>
    <file preprocess="xml-stripblanks">records/sp-achievement-row.ui</file>
    <file preprocess="xml-stripblanks">records/sp-achievements-window.ui</file>
    <file preprocess="xml-stripblanks">records/sp-death-row.ui</file>
    <file preprocess="xml-stripblanks">records/sp-filter-item.ui</file>
    <file preprocess="xml-stripblanks">records/sp-journal-row.ui</file>
    <file preprocess="xml-stripblanks">records/sp-leaderboards-window.ui</file>
    <file preprocess="xml-stripblanks">records/sp-replay-controls.ui</file>
    <file preprocess="xml-stripblanks">records/sp-replay-page.ui</file>
    <file preprocess="xml-stripblanks">records/sp-replay-panel.ui</file>
    <file preprocess="xml-stripblanks">records/sp-score-chart.ui</file>
    <file preprocess="xml-stripblanks">records/sp-score-row.ui</file>
    <file preprocess="xml-stripblanks">records/sp-statistics-page.ui</file>
    <file preprocess="xml-stripblanks">records/sp-total-card.ui</file>
    <file>run/run.css</file>
    <file preprocess="xml-stripblanks">run/sp-daily-result.ui</file>
    <file preprocess="xml-stripblanks">run/sp-result-buttons.ui</file>
    <file preprocess="xml-stripblanks">run/sp-result-card.ui</file>
    <file preprocess="xml-stripblanks">run/sp-run-page.ui</file>
    <file preprocess="xml-stripblanks">run/sp-run-panel.ui</file>
    <file preprocess="xml-stripblanks">run/sp-stage.ui</file>
    <file preprocess="xml-stripblanks">sp-header.ui</file>
    <file preprocess="xml-stripblanks">sp-notice-bar.ui</file>
    <file preprocess="xml-stripblanks">sp-toaster.ui</file>
    <file preprocess="xml-stripblanks">sp-window.ui</file>
    <file preprocess="xml-stripblanks">start/sp-day-picker.ui</file>
    <file preprocess="xml-stripblanks">start/sp-start-page.ui</file>
  </gresource>
</gresources>
