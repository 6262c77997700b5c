<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="vivarium-swarm" _label="Vivarium: Swarm" gl="yes">
  <command arg="--root"/>
  <command arg="--no-config"/>
  <hgroup>
    <vgroup>
      <select id="swarm-preset">
        <option id="swarm-preset-0" _label="Preset: any"/>
        <option id="swarm-preset-1" _label="Preset: silk" arg-set="--swarm.preset silk"/>
        <option id="swarm-preset-2" _label="Preset: wildfire" arg-set="--swarm.preset wildfire"/>
        <option id="swarm-preset-3" _label="Preset: aurora" arg-set="--swarm.preset aurora"/>
        <option id="swarm-preset-4" _label="Preset: quill" arg-set="--swarm.preset quill"/>
        <option id="swarm-preset-5" _label="Preset: medusa" arg-set="--swarm.preset medusa"/>
      </select>
      <select id="swarm-palette">
        <option id="swarm-palette-preset" _label="Colours: as in the preset"/>
        <option id="swarm-palette-0" _label="Colours: iris" arg-set="--swarm.palette iris"/>
        <option id="swarm-palette-1" _label="Colours: flame" arg-set="--swarm.palette flame"/>
        <option id="swarm-palette-2" _label="Colours: aurora" arg-set="--swarm.palette aurora"/>
        <option id="swarm-palette-3" _label="Colours: gold" arg-set="--swarm.palette gold"/>
        <option id="swarm-palette-4" _label="Colours: glacier" arg-set="--swarm.palette glacier"/>
      </select>
      <select id="swarm-chasers">
        <option id="swarm-chasers-preset" _label="Chasers: as in the preset"/>
        <option id="swarm-chasers-0" _label="Chasers: 38" arg-set="--swarm.chasers 38"/>
        <option id="swarm-chasers-1" _label="Chasers: 75" arg-set="--swarm.chasers 75"/>
        <option id="swarm-chasers-2" _label="Chasers: 150" arg-set="--swarm.chasers 150"/>
        <option id="swarm-chasers-3" _label="Chasers: 300" arg-set="--swarm.chasers 300"/>
        <option id="swarm-chasers-4" _label="Chasers: 600" arg-set="--swarm.chasers 600"/>
        <option id="swarm-chasers-5" _label="Chasers: 1200" arg-set="--swarm.chasers 1200"/>
      </select>
      <select id="swarm-trail">
        <option id="swarm-trail-preset" _label="Trail: as in the preset"/>
        <option id="swarm-trail-0" _label="Trail: 0 s" arg-set="--swarm.trail 0"/>
        <option id="swarm-trail-1" _label="Trail: 2.5 s" arg-set="--swarm.trail 2.5"/>
        <option id="swarm-trail-2" _label="Trail: 5 s" arg-set="--swarm.trail 5"/>
        <option id="swarm-trail-3" _label="Trail: 7.5 s" arg-set="--swarm.trail 7.5"/>
        <option id="swarm-trail-4" _label="Trail: 8 s" arg-set="--swarm.trail 8"/>
        <option id="swarm-trail-5" _label="Trail: 10 s" arg-set="--swarm.trail 10"/>
        <option id="swarm-trail-6" _label="Trail: 12.5 s" arg-set="--swarm.trail 12.5"/>
        <option id="swarm-trail-7" _label="Trail: 15 s" arg-set="--swarm.trail 15"/>
        <option id="swarm-trail-8" _label="Trail: 17.5 s" arg-set="--swarm.trail 17.5"/>
        <option id="swarm-trail-9" _label="Trail: 20 s" arg-set="--swarm.trail 20"/>
      </select>
      <select id="swarm-variety">
        <option id="swarm-variety-preset" _label="Variety: as in the preset"/>
        <option id="swarm-variety-0" _label="Variety: 0" arg-set="--swarm.variety 0"/>
        <option id="swarm-variety-1" _label="Variety: 0.125" arg-set="--swarm.variety 0.125"/>
        <option id="swarm-variety-2" _label="Variety: 0.25" arg-set="--swarm.variety 0.25"/>
        <option id="swarm-variety-3" _label="Variety: 0.375" arg-set="--swarm.variety 0.375"/>
        <option id="swarm-variety-4" _label="Variety: 0.5" arg-set="--swarm.variety 0.5"/>
        <option id="swarm-variety-5" _label="Variety: 0.56" arg-set="--swarm.variety 0.56"/>
        <option id="swarm-variety-6" _label="Variety: 0.625" arg-set="--swarm.variety 0.625"/>
        <option id="swarm-variety-7" _label="Variety: 0.75" arg-set="--swarm.variety 0.75"/>
        <option id="swarm-variety-8" _label="Variety: 0.875" arg-set="--swarm.variety 0.875"/>
        <option id="swarm-variety-9" _label="Variety: 1" arg-set="--swarm.variety 1"/>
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
Hundreds of bees chase one, and their paths weave silk out of light.

These controls are all that this entry obeys. For every setting, choose the entry named Vivarium and run &quot;vivarium settings&quot;.

Written by the Vivarium authors; 2027.
  </_description>
</screensaver>
