<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/serpentspath/SerpentsPath/records">
    <file>records.css</file>
    <file preprocess="xml-stripblanks">sp-death-row.ui</file>
    <file preprocess="xml-stripblanks">sp-filter-item.ui</file>
    <file preprocess="xml-stripblanks">sp-journal-row.ui</file>
    <file preprocess="xml-stripblanks">sp-achievement-row.ui</file>
    <file preprocess="xml-stripblanks">sp-achievements-window.ui</file>
    <file preprocess="xml-stripblanks">sp-grouped-list.ui</file>
    <file preprocess="xml-stripblanks">sp-leaderboards-window.ui</file>
    <file preprocess="xml-stripblanks">sp-replay-controls.ui</file>
    <file preprocess="xml-stripblanks">sp-replay-page.ui</file>
    <file preprocess="xml-stripblanks">sp-replay-panel.ui</file>
    <file preprocess="xml-stripblanks">sp-score-chart.ui</file>
    <file preprocess="xml-stripblanks">sp-score-row.ui</file>
    <file preprocess="xml-stripblanks">sp-statistics-page.ui</file>
    <file preprocess="xml-stripblanks">sp-total-card.ui</file>
  </gresource>
  <gresource prefix="/org/serpentspath/SerpentsPath/icons/scalable/actions">
    <file alias="sp-achievement-apple-symbolic.svg">icons/sp-achievement-apple-symbolic.svg</file>
    <file alias="sp-achievement-bolt-symbolic.svg">icons/sp-achievement-bolt-symbolic.svg</file>
    <file alias="sp-achievement-calendar-symbolic.svg">icons/sp-achievement-calendar-symbolic.svg</file>
    <file alias="sp-achievement-cherries-symbolic.svg">icons/sp-achievement-cherries-symbolic.svg</file>
    <file alias="sp-achievement-compass-symbolic.svg">icons/sp-achievement-compass-symbolic.svg</file>
    <file alias="sp-achievement-crown-symbolic.svg">icons/sp-achievement-crown-symbolic.svg</file>
    <file alias="sp-achievement-film-symbolic.svg">icons/sp-achievement-film-symbolic.svg</file>
    <file alias="sp-achievement-fish-symbolic.svg">icons/sp-achievement-fish-symbolic.svg</file>
    <file alias="sp-achievement-flame-symbolic.svg">icons/sp-achievement-flame-symbolic.svg</file>
    <file alias="sp-achievement-footprints-symbolic.svg">icons/sp-achievement-footprints-symbolic.svg</file>
    <file alias="sp-achievement-gem-symbolic.svg">icons/sp-achievement-gem-symbolic.svg</file>
    <file alias="sp-achievement-ghost-symbolic.svg">icons/sp-achievement-ghost-symbolic.svg</file>
    <file alias="sp-achievement-hourglass-symbolic.svg">icons/sp-achievement-hourglass-symbolic.svg</file>
    <file alias="sp-achievement-maze-symbolic.svg">icons/sp-achievement-maze-symbolic.svg</file>
    <file alias="sp-achievement-medal-symbolic.svg">icons/sp-achievement-medal-symbolic.svg</file>
    <file alias="sp-achievement-mountain-symbolic.svg">icons/sp-achievement-mountain-symbolic.svg</file>
    <file alias="sp-achievement-ouroboros-symbolic.svg">icons/sp-achievement-ouroboros-symbolic.svg</file>
    <file alias="sp-achievement-pencil-symbolic.svg">icons/sp-achievement-pencil-symbolic.svg</file>
    <file alias="sp-achievement-portal-symbolic.svg">icons/sp-achievement-portal-symbolic.svg</file>
    <file alias="sp-achievement-puzzle-symbolic.svg">icons/sp-achievement-puzzle-symbolic.svg</file>
    <file alias="sp-achievement-rewind-symbolic.svg">icons/sp-achievement-rewind-symbolic.svg</file>
    <file alias="sp-achievement-scroll-symbolic.svg">icons/sp-achievement-scroll-symbolic.svg</file>
    <file alias="sp-achievement-secret-symbolic.svg">icons/sp-achievement-secret-symbolic.svg</file>
    <file alias="sp-achievement-shield-symbolic.svg">icons/sp-achievement-shield-symbolic.svg</file>
    <file alias="sp-achievement-skull-symbolic.svg">icons/sp-achievement-skull-symbolic.svg</file>
    <file alias="sp-achievement-snake-symbolic.svg">icons/sp-achievement-snake-symbolic.svg</file>
    <file alias="sp-achievement-star-symbolic.svg">icons/sp-achievement-star-symbolic.svg</file>
    <file alias="sp-achievement-stopwatch-symbolic.svg">icons/sp-achievement-stopwatch-symbolic.svg</file>
    <file alias="sp-achievement-swords-symbolic.svg">icons/sp-achievement-swords-symbolic.svg</file>
    <file alias="sp-achievement-target-symbolic.svg">icons/sp-achievement-target-symbolic.svg</file>
    <file alias="sp-achievement-trophy-symbolic.svg">icons/sp-achievement-trophy-symbolic.svg</file>
    <file alias="sp-podium-symbolic.svg">icons/sp-podium-symbolic.svg</file>
    <file alias="sp-statistics-symbolic.svg">icons/sp-statistics-symbolic.svg</file>
    <file alias="sp-step-back-symbolic.svg">icons/sp-step-back-symbolic.svg</file>
    <file alias="sp-step-forward-symbolic.svg">icons/sp-step-forward-symbolic.svg</file>
  </gresource>
</gresources>
