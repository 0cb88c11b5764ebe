<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/serpentspath/SerpentsPath">
    <file>style.css</file>
    <file>dark.css</file>
    <file alias="org.serpentspath.Game1.xml">../data/org.serpentspath.Game1.xml</file>
    <file preprocess="xml-stripblanks">common/sp-choice-list.ui</file>
    <file preprocess="xml-stripblanks">common/sp-choice-row.ui</file>
    <file preprocess="xml-stripblanks">common/sp-chooser.ui</file>
    <file preprocess="xml-stripblanks">common/sp-ranks-bar.ui</file>
    <file preprocess="xml-stripblanks">common/sp-rules-preview.ui</file>
    <file preprocess="xml-stripblanks">sp-header.ui</file>
    <file preprocess="xml-stripblanks">modes/sp-challenges-page.ui</file>
    <file preprocess="xml-stripblanks">modes/sp-versus-page.ui</file>
    <file preprocess="xml-stripblanks">sp-notice-bar.ui</file>
    <file preprocess="xml-stripblanks">run/sp-result-card.ui</file>
    <file preprocess="xml-stripblanks">run/sp-run-page.ui</file>
    <file preprocess="xml-stripblanks">run/sp-run-panel.ui</file>
    <file preprocess="xml-stripblanks">run/sp-stage.ui</file>
    <file preprocess="xml-stripblanks">start/sp-day-picker.ui</file>
    <file preprocess="xml-stripblanks">start/sp-start-page.ui</file>
    <file preprocess="xml-stripblanks">sp-window.ui</file>
  </gresource>
  <gresource prefix="/org/serpentspath/SerpentsPath/icons/scalable/actions">
    <file alias="sp-medal-bronze-symbolic.svg">icons/sp-medal-bronze-symbolic.svg</file>
    <file alias="sp-medal-gold-symbolic.svg">icons/sp-medal-gold-symbolic.svg</file>
    <file alias="sp-medal-silver-symbolic.svg">icons/sp-medal-silver-symbolic.svg</file>
    <file alias="sp-star-empty-symbolic.svg">icons/sp-star-empty-symbolic.svg</file>
    <file alias="sp-star-symbolic.svg">icons/sp-star-symbolic.svg</file>
  </gresource>
</gresources>
