<?xml version="1.0" encoding="UTF-8"?>
<!-- Described in docs/automation.md. -->
<node>
  <interface name="org.serpentspath.Game1">
    <method name="GetState">
      <arg name="json" type="s" direction="out"/>
    </method>
    <method name="Play">
      <arg name="id" type="s" direction="in"/>
    </method>
    <method name="ListChallenges">
      <arg name="challenges" type="a(sssu)" direction="out"/>
    </method>
    <method name="StartChallengeMode"/>
    <method name="ExitChallengeMode"/>
    <method name="StartChallengeSelection"/>
    <method name="SelectChallenge">
      <arg name="id" type="s" direction="in"/>
    </method>
    <method name="ExitChallengeSelection"/>
    <signal name="ChallengeModeStarted"/>
    <signal name="ChallengeSelectionStarted"/>
    <signal name="RunFinished">
      <arg name="id" type="s"/>
      <arg name="won" type="b"/>
      <arg name="score" type="u"/>
    </signal>
  </interface>
</node>
