<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="vivarium-wator" _label="Vivarium: Wa-Tor" gl="yes">
  <command arg="--root"/>
  <command arg="--no-config"/>
  <hgroup>
    <vgroup>
      <select id="wator-preset">
        <option id="wator-preset-0" _label="Preset: any"/>
        <option id="wator-preset-1" _label="Preset: spirals" arg-set="--wator.preset spirals"/>
        <option id="wator-preset-2" _label="Preset: planet" arg-set="--wator.preset planet"/>
        <option id="wator-preset-3" _label="Preset: blooms" arg-set="--wator.preset blooms"/>
        <option id="wator-preset-4" _label="Preset: rings" arg-set="--wator.preset rings"/>
        <option id="wator-preset-5" _label="Preset: embers" arg-set="--wator.preset embers"/>
        <option id="wator-preset-6" _label="Preset: classroom" arg-set="--wator.preset classroom"/>
      </select>
      <select id="wator-palette">
        <option id="wator-palette-preset" _label="Colours: as in the preset"/>
        <option id="wator-palette-0" _label="Colours: abyss" arg-set="--wator.palette abyss"/>
        <option id="wator-palette-1" _label="Colours: lagoon" arg-set="--wator.palette lagoon"/>
        <option id="wator-palette-2" _label="Colours: aurora" arg-set="--wator.palette aurora"/>
        <option id="wator-palette-3" _label="Colours: ember" arg-set="--wator.palette ember"/>
        <option id="wator-palette-4" _label="Colours: orchid" arg-set="--wator.palette orchid"/>
      </select>
      <select id="wator-view">
        <option id="wator-view-preset" _label="View: as in the preset"/>
        <option id="wator-view-0" _label="View: flat" arg-set="--wator.view flat"/>
        <option id="wator-view-1" _label="View: torus" arg-set="--wator.view torus"/>
      </select>
      <select id="wator-graph">
        <option id="wator-graph-preset" _label="Graph: as in the preset"/>
        <option id="wator-graph-0" _label="Graph: off" arg-set="--wator.graph off"/>
        <option id="wator-graph-1" _label="Graph: time" arg-set="--wator.graph time"/>
        <option id="wator-graph-2" _label="Graph: phase" arg-set="--wator.graph phase"/>
      </select>
      <select id="wator-steps-per-second">
        <option id="wator-steps-per-second-preset" _label="Pace: as in the preset"/>
        <option id="wator-steps-per-second-0" _label="Pace: 2 steps/s" arg-set="--wator.steps-per-second 2"/>
        <option id="wator-steps-per-second-1" _label="Pace: 4 steps/s" arg-set="--wator.steps-per-second 4"/>
        <option id="wator-steps-per-second-2" _label="Pace: 8 steps/s" arg-set="--wator.steps-per-second 8"/>
        <option id="wator-steps-per-second-3" _label="Pace: 16 steps/s" arg-set="--wator.steps-per-second 16"/>
        <option id="wator-steps-per-second-4" _label="Pace: 32 steps/s" arg-set="--wator.steps-per-second 32"/>
        <option id="wator-steps-per-second-5" _label="Pace: 64 steps/s" arg-set="--wator.steps-per-second 64"/>
        <option id="wator-steps-per-second-6" _label="Pace: 128 steps/s" arg-set="--wator.steps-per-second 128"/>
      </select>
    </vgroup>
    <vgroup>
      <select id="speed">
        <option id="speed-0" _label="Speed: 0.125 ×" arg-set="--speed 0.125"/>
        <option id="speed-1" _label="Speed: 0.25 ×" arg-set="--speed 0.25"/>
        <option id="speed-2" _label="Speed: 0.5 ×" arg-set="--speed 0.5"/>
        <option id="speed-3" _label="Speed: 1 ×"/>
        <option id="speed-4" _label="Speed: 2 ×" arg-set="--speed 2"/>
        <option id="speed-5" _label="Speed: 4 ×" arg-set="--speed 4"/>
        <option id="speed-6" _label="Speed: 8 ×" arg-set="--speed 8"/>
      </select>
      <select id="brightness">
        <option id="brightness-0" _label="Brightness: 0.125 ×" arg-set="--brightness 0.125"/>
        <option id="brightness-1" _label="Brightness: 0.25 ×" arg-set="--brightness 0.25"/>
        <option id="brightness-2" _label="Brightness: 0.5 ×" arg-set="--brightness 0.5"/>
        <option id="brightness-3" _label="Brightness: 1 ×"/>
        <option id="brightness-4" _label="Brightness: 2 ×" arg-set="--brightness 2"/>
        <option id="brightness-5" _label="Brightness: 4 ×" arg-set="--brightness 4"/>
      </select>
      <select id="max-fps">
        <option id="max-fps-0" _label="Frame rate limit: 0 frames/s" arg-set="--max-fps 0"/>
        <option id="max-fps-1" _label="Frame rate limit: 8 frames/s" arg-set="--max-fps 8"/>
        <option id="max-fps-2" _label="Frame rate limit: 15 frames/s" arg-set="--max-fps 15"/>
        <option id="max-fps-3" _label="Frame rate limit: 30 frames/s" arg-set="--max-fps 30"/>
        <option id="max-fps-4" _label="Frame rate limit: 60 frames/s"/>
        <option id="max-fps-5" _label="Frame rate limit: 120 frames/s" arg-set="--max-fps 120"/>
        <option id="max-fps-6" _label="Frame rate limit: 240 frames/s" arg-set="--max-fps 240"/>
        <option id="max-fps-7" _label="Frame rate limit: 480 frames/s" arg-set="--max-fps 480"/>
      </select>
      <boolean id="fps" _label="Show the frame rate" arg-set="--fps"/>
    </vgroup>
  </hgroup>
  <_description>
Fronts of sharks burn through glowing blooms of fish on a planet of water.

These controls are all that this entry obeys. For every setting, choose the entry named Vivarium and run &quot;vivarium settings&quot;.

Written by the Vivarium authors; 2027.
  </_description>
</screensaver>
