<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="make24">
  <!-- The values are those of AdwColorScheme. -->
  <enum id="org.make24.Make24.ColorScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>
  <!-- The values are the highest cards. -->
  <enum id="org.make24.Make24.Deck">
    <value nick="one-to-nine" value="9"/>
    <value nick="one-to-ten" value="10"/>
    <value nick="full-deck" value="13"/>
  </enum>
  <!-- The values are those of M24CensusList. -->
  <enum id="org.make24.Make24.Shelf">
    <value nick="impossible" value="0"/>
    <value nick="one-answer" value="1"/>
    <value nick="friendliest" value="2"/>
  </enum>
  <schema id="org.make24.Make24" path="/org/make24/Make24/">
    <key name="window-width" type="i">
      <range min="1" max="32767"/>
      <default>900</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <range min="1" max="32767"/>
      <default>700</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="color-scheme" enum="org.make24.Make24.ColorScheme">
      <default>'system'</default>
      <summary>Light, dark, or as the system is</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Whether the game makes sounds</summary>
    </key>
    <key name="sound-with-screen-reader" type="b">
      <default>false</default>
      <summary>Whether it makes them while a screen reader is running too</summary>
    </key>
    <key name="switch-access" type="b">
      <default>false</default>
      <summary>Whether Tab goes only to what can be pressed next</summary>
    </key>
    <key name="switch-seconds" type="u">
      <range min="0" max="60"/>
      <default>0</default>
      <summary>The seconds after which the focus then goes on by itself, or 0 for never</summary>
    </key>
    <key name="small-talk" type="b">
      <default>true</default>
      <summary>Whether Ada makes small talk</summary>
    </key>
    <key name="brief-speech" type="b">
      <default>false</default>
      <summary>Whether a screen reader is told of each move in as few words as will do</summary>
    </key>
    <key name="show-keys" type="b">
      <default>true</default>
      <summary>Whether each card shows the key that picks it</summary>
    </key>
    <key name="solver-target" type="i">
      <range min="0" max="9999"/>
      <default>24</default>
      <summary>The number that the solver tries to make</summary>
    </key>
    <key name="solver-powers" type="b">
      <default>false</default>
      <summary>Whether the solver may use powers</summary>
    </key>
    <key name="solver-missing-ops" type="u">
      <range min="0" max="14"/>
      <default>0</default>
      <summary>The tokens that the solver may not use: 1 for plus, 2 for minus, 4 for times and 8 for divide, added up</summary>
    </key>
    <key name="solver-whole" type="b">
      <default>false</default>
      <summary>Whether the solver keeps to whole numbers from zero up</summary>
    </key>
    <key name="solver-spare" type="b">
      <default>false</default>
      <summary>Whether the solver may leave cards unused</summary>
    </key>
    <key name="solver-faces-ten" type="b">
      <default>false</default>
      <summary>Whether the solver counts J, Q and K as 10</summary>
    </key>
    <key name="census-deck" enum="org.make24.Make24.Deck">
      <default>'full-deck'</default>
      <summary>The deck whose hands are counted</summary>
    </key>
    <key name="census-powers" type="b">
      <default>false</default>
      <summary>Whether hands are counted with powers</summary>
    </key>
    <key name="census-shelf" enum="org.make24.Make24.Shelf">
      <default>'impossible'</default>
      <summary>Which of the counted hands are listed</summary>
    </key>
  </schema>
</schemalist>
