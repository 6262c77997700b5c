<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="vivarium-chase" _label="Vivarium: Shark chase" gl="yes">
  <command arg="--root"/>
  <command arg="--no-config"/>
  <hgroup>
    <vgroup>
      <select id="chase-preset">
        <option id="chase-preset-0" _label="Preset: any"/>
        <option id="chase-preset-1" _label="Preset: reef" arg-set="--chase.preset reef"/>
        <option id="chase-preset-2" _label="Preset: sardine-run" arg-set="--chase.preset sardine-run"/>
        <option id="chase-preset-3" _label="Preset: kelp-forest" arg-set="--chase.preset kelp-forest"/>
        <option id="chase-preset-4" _label="Preset: sunset" arg-set="--chase.preset sunset"/>
        <option id="chase-preset-5" _label="Preset: moonlight" arg-set="--chase.preset moonlight"/>
      </select>
      <select id="chase-palette">
        <option id="chase-palette-preset" _label="Colours: as in the preset"/>
        <option id="chase-palette-0" _label="Colours: lagoon" arg-set="--chase.palette lagoon"/>
        <option id="chase-palette-1" _label="Colours: ocean" arg-set="--chase.palette ocean"/>
        <option id="chase-palette-2" _label="Colours: emerald" arg-set="--chase.palette emerald"/>
        <option id="chase-palette-3" _label="Colours: sunset" arg-set="--chase.palette sunset"/>
        <option id="chase-palette-4" _label="Colours: moonlight" arg-set="--chase.palette moonlight"/>
      </select>
      <select id="chase-fish">
        <option id="chase-fish-preset" _label="Fish: as in the preset"/>
        <option id="chase-fish-0" _label="Fish: 188" arg-set="--chase.fish 188"/>
        <option id="chase-fish-1" _label="Fish: 375" arg-set="--chase.fish 375"/>
        <option id="chase-fish-2" _label="Fish: 750" arg-set="--chase.fish 750"/>
        <option id="chase-fish-3" _label="Fish: 1500" arg-set="--chase.fish 1500"/>
        <option id="chase-fish-4" _label="Fish: 3000" arg-set="--chase.fish 3000"/>
        <option id="chase-fish-5" _label="Fish: 6000" arg-set="--chase.fish 6000"/>
        <option id="chase-fish-6" _label="Fish: 12000" arg-set="--chase.fish 12000"/>
      </select>
      <select id="chase-sharks">
        <option id="chase-sharks-preset" _label="Sharks: as in the preset"/>
        <option id="chase-sharks-0" _label="Sharks: 0" arg-set="--chase.sharks 0"/>
        <option id="chase-sharks-1" _label="Sharks: 1" arg-set="--chase.sharks 1"/>
        <option id="chase-sharks-2" _label="Sharks: 2" arg-set="--chase.sharks 2"/>
        <option id="chase-sharks-3" _label="Sharks: 4" arg-set="--chase.sharks 4"/>
        <option id="chase-sharks-4" _label="Sharks: 8" arg-set="--chase.sharks 8"/>
      </select>
      <select id="chase-species">
        <option id="chase-species-preset" _label="Species: as in the preset"/>
        <option id="chase-species-0" _label="Species: 1" arg-set="--chase.species 1"/>
        <option id="chase-species-1" _label="Species: 2" arg-set="--chase.species 2"/>
        <option id="chase-species-2" _label="Species: 3" arg-set="--chase.species 3"/>
        <option id="chase-species-3" _label="Species: 4" arg-set="--chase.species 4"/>
        <option id="chase-species-4" _label="Species: 5" arg-set="--chase.species 5"/>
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
Schools of fish flash and part around a shark, under shafts of sunlight.

These controls are all that this entry obeys. For every setting, choose the entry named Vivarium and run &quot;vivarium settings&quot;.

Written by the Vivarium authors; 2027.
  </_description>
</screensaver>
