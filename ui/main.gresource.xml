<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/serpentspath/SerpentsPath">
    <file>style.css</file>
    <file>dark.css</file>
    <file alias="org.serpentspath.Game1.xml">../data/org.serpentspath.Game1.xml</file>
    <file preprocess="xml-stripblanks">common/choice-list.ui</file>
    <file preprocess="xml-stripblanks">common/choice-row.ui</file>
    <file preprocess="xml-stripblanks">common/chooser.ui</file>
    <file preprocess="xml-stripblanks">common/ranks-bar.ui</file>
    <file preprocess="xml-stripblanks">common/rules-preview.ui</file>
    <file preprocess="xml-stripblanks">header.ui</file>
    <file preprocess="xml-stripblanks">modes/challenges-page.ui</file>
    <file preprocess="xml-stripblanks">modes/versus-page.ui</file>
    <file preprocess="xml-stripblanks">notice-bar.ui</file>
    <file preprocess="xml-stripblanks">run/result-card.ui</file>
    <file preprocess="xml-stripblanks">run/run-page.ui</file>
    <file preprocess="xml-stripblanks">run/run-panel.ui</file>
    <file preprocess="xml-stripblanks">run/stage.ui</file>
    <file preprocess="xml-stripblanks">start/day-picker.ui</file>
    <file preprocess="xml-stripblanks">start/start-page.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
  <gresource prefix="/org/serpentspath/SerpentsPath/icons/scalable/actions">
    <file alias="sp-medal-bronze-symbolic.svg">icons/sp-medal-bronze-symbolic.svg</file>
    <file alias="sp-medal-gold-symbolic.svg">icons/sp-medal-gold-symbolic.svg</file>
    <file alias="sp-medal-silver-symbolic.svg">icons/sp-medal-silver-symbolic.svg</file>
    <file alias="sp-star-empty-symbolic.svg">icons/sp-star-empty-symbolic.svg</file>
    <file alias="sp-star-symbolic.svg">icons/sp-star-symbolic.svg</file>
  </gresource>
</gresources>
