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
  <gresource prefix="/org/serpentspath/SerpentsPath/icons/scalable/actions">
    <file>sp-achievement-apple-symbolic.svg</file>
    <file>sp-achievement-bolt-symbolic.svg</file>
    <file>sp-achievement-calendar-symbolic.svg</file>
    <file>sp-achievement-cherries-symbolic.svg</file>
    <file>sp-achievement-compass-symbolic.svg</file>
    <file>sp-achievement-crown-symbolic.svg</file>
    <file>sp-achievement-film-symbolic.svg</file>
    <file>sp-achievement-fish-symbolic.svg</file>
    <file>sp-achievement-flame-symbolic.svg</file>
    <file>sp-achievement-footprints-symbolic.svg</file>
    <file>sp-achievement-gem-symbolic.svg</file>
    <file>sp-achievement-ghost-symbolic.svg</file>
    <file>sp-achievement-hourglass-symbolic.svg</file>
    <file>sp-achievement-maze-symbolic.svg</file>
    <file>sp-achievement-medal-symbolic.svg</file>
    <file>sp-achievement-mountain-symbolic.svg</file>
    <file>sp-achievement-ouroboros-symbolic.svg</file>
    <file>sp-achievement-pencil-symbolic.svg</file>
    <file>sp-achievement-portal-symbolic.svg</file>
    <file>sp-achievement-puzzle-symbolic.svg</file>
    <file>sp-achievement-rewind-symbolic.svg</file>
    <file>sp-achievement-scroll-symbolic.svg</file>
    <file>sp-achievement-secret-symbolic.svg</file>
    <file>sp-achievement-shield-symbolic.svg</file>
    <file>sp-achievement-skull-symbolic.svg</file>
    <file>sp-achievement-snake-symbolic.svg</file>
    <file>sp-achievement-star-symbolic.svg</file>
    <file>sp-achievement-stopwatch-symbolic.svg</file>
    <file>sp-achievement-swords-symbolic.svg</file>
    <file>sp-achievement-target-symbolic.svg</file>
    <file>sp-achievement-trophy-symbolic.svg</file>
    <file>sp-appearance-symbolic.svg</file>
    <file>sp-box-symbolic.svg</file>
    <file>sp-dice-symbolic.svg</file>
    <file>sp-difficulty-symbolic.svg</file>
    <file>sp-eraser-symbolic.svg</file>
    <file>sp-lock-symbolic.svg</file>
    <file>sp-medal-bronze-symbolic.svg</file>
    <file>sp-medal-gold-symbolic.svg</file>
    <file>sp-medal-silver-symbolic.svg</file>
    <file>sp-mirror-symbolic.svg</file>
    <file>sp-podium-symbolic.svg</file>
    <file>sp-route-symbolic.svg</file>
    <file>sp-rules-symbolic.svg</file>
    <file>sp-share-symbolic.svg</file>
    <file>sp-statistics-symbolic.svg</file>
    <file>sp-step-back-symbolic.svg</file>
    <file>sp-step-forward-symbolic.svg</file>
  </gresource>
</gresources>
