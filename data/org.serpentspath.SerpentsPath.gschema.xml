<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="serpents-path">
  <schema id="org.serpentspath.SerpentsPath" path="/org/serpentspath/SerpentsPath/">
    <key name="difficulty" type="s">
      <default>''</default>
      <summary>Difficulty</summary>
      <description>The id of the selected difficulty. When it is empty or unknown, the first one is selected.</description>
    </key>
    <key name="home-page" type="s">
      <default>''</default>
      <summary>Page of Home</summary>
      <description>The page that was last used: “path”, “quick-play” or “create”. When it is empty or unknown, the first one shows.</description>
    </key>
    <key name="animations" type="b">
      <default>true</default>
      <summary>Animations</summary>
      <description>Whether the snake glides and food glows. The system’s own setting can also turn this off.</description>
    </key>
    <key name="theme" type="s">
      <default>''</default>
      <summary>Theme</summary>
      <description>The id of the board’s theme. When it is empty, unknown or locked, each world has its own, and other boards follow the window’s style.</description>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Style</summary>
      <description>Whether the window is “light”, “dark”, or follows the “system”.</description>
    </key>
    <key name="snake-color" type="s">
      <default>''</default>
      <summary>Snake color</summary>
      <description>The id of the snake’s color. When it is empty, unknown or locked, the snake has the theme’s.</description>
    </key>
    <key name="snake-pattern" type="s">
      <default>''</default>
      <summary>Snake pattern</summary>
      <description>The id of the snake’s pattern. When it is empty, unknown or locked, the first one is used.</description>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Sound</summary>
      <description>Whether sounds are played.</description>
    </key>
    <key name="player-name" type="s">
      <default>''</default>
      <summary>Player name</summary>
      <description>The name on leaderboards. When it is empty, the account’s name is used.</description>
    </key>
    <key name="steering-starts" type="b">
      <default>false</default>
      <summary>Steering starts a run</summary>
      <description>Whether a steering key starts a run that is ready, as Space does.</description>
    </key>
    <key name="splits" type="b">
      <default>false</default>
      <summary>Splits</summary>
      <description>Whether an arcade run shows its times at 25, 50 and 100 foods against those of the best run.</description>
    </key>
    <key name="keys" type="a{ss}">
      <default>{}</default>
      <summary>Chosen keys</summary>
      <description>Maps “up”, “down”, “left”, “right”, “start”, “pause” or “restart” to the name of a key, such as “F5”. A chosen key wins over what it would otherwise do.</description>
    </key>
    <key name="assist-half-speed" type="b">
      <default>false</default>
      <summary>Half speed</summary>
      <description>Whether every move takes twice as long.</description>
    </key>
    <key name="assist-long-timers" type="b">
      <default>false</default>
      <summary>Doubled food timers</summary>
      <description>Whether food stays on the board twice as long.</description>
    </key>
    <key name="assist-two-keys" type="b">
      <default>false</default>
      <summary>Two-key steering</summary>
      <description>Whether Left and Right turn the snake to its own left and right.</description>
    </key>
    <key name="assist-on-key" type="b">
      <default>false</default>
      <summary>One move a key press</summary>
      <description>Whether the snake waits for a key before each move.</description>
    </key>
    <key name="versus-seats" type="as">
      <default>['arrows', 'bot-intermediate', 'nobody', 'nobody']</default>
      <summary>Who plays in versus</summary>
      <description>For each of four snakes: “nobody”, “arrows”, “wasd”, “ijkl”, “keypad”, “gamepad”, “bot-beginner”, “bot-intermediate” or “bot-expert”.</description>
    </key>
    <key name="versus-twists" type="as">
      <default>[]</default>
      <summary>Twists in versus</summary>
      <description>The ids of the twists that are added to every arena, such as “wings”.</description>
    </key>
    <key name="custom-game" type="s">
      <default>''</default>
      <summary>The last mix of Custom Game</summary>
      <description>Its share code, which begins with “serpent:”. When empty, each control is at its start.</description>
    </key>
    <key name="window-width" type="i">
      <default>960</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>720</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
