//! Pictures to judge the scenes by, and those that the manual shows.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use xshell::{Shell, cmd};

use crate::{build_release, scenes, system, target};

const TOOLS: &[&str] = &["fonts-dejavu-core", "imagemagick"];
/// Seeds, each with the seconds at which it is seen.
const MOMENTS: [(u32, f64); 3] = [(1, 10.0), (2, 60.0), (3, 200.0)];
const QUALITIES: [&str; 2] = ["high", "low"];
const WIDE: &str = "1920x1080";
const OTHER_SHAPES: [&str; 3] = ["2560x720", "720x1280", "152x112"];
const STRIP_FRAMES: u32 = 8;
const STRIP_SECONDS: f64 = 1.0 / 15.0;
/// The middle of a frame, at full size.
const CROP: [&str; 5] = ["-gravity", "center", "-crop", "640x360+0+0", "+repage"];

/// The manual's picture of each scene: its seed and seconds. A scene that is not here gets the first moment.
const PORTRAITS: [(&str, u32, f64); 5] = [
    ("wator", 200, 8.0),
    ("swarm", 45, 90.0),
    ("chase", 6, 40.0),
    ("scenic", 42, 25.0),
    ("stampede", 8506, 170.0),
];

struct Studio<'shell> {
    shell: &'shell Shell,
    program: PathBuf,
    folder: PathBuf,
}

impl<'shell> Studio<'shell> {
    fn open(shell: &'shell Shell) -> anyhow::Result<Self> {
        system::install(shell, &[system::PLAYING, TOOLS])?;
        let folder = target(shell).join("gallery");
        shell.create_dir(folder.join("frames"))?;
        Ok(Self { shell, program: build_release(shell)?, folder })
    }

    fn frame(
        &self,
        scene: &str,
        preset: &str,
        size: &str,
        quality: &str,
        (seed, at): (u32, f64),
    ) -> anyhow::Result<PathBuf> {
        let (Self { shell, program, folder }, seed, at) = (self, seed.to_string(), format!("{at:.2}"));
        let file = folder.join(format!("frames/{scene} {preset} {size} {quality} seed {seed} at {at}.png"));
        cmd!(shell, "{program} render --no-config --scene {scene} --{scene}.preset {preset} --size {size} --quality {quality}")
            .args(["--seed", &seed, "--at", &at, "--out"])
            .arg(&file)
            .quiet()
            .run()?;
        Ok(file)
    }

    fn sheet(
        &self,
        name: &str,
        frames: &[PathBuf],
        treatment: &[&str],
        columns: usize,
    ) -> anyhow::Result<()> {
        let (shell, sheet, columns) =
            (self.shell, self.folder.join(format!("{name}.png")), columns.to_string());
        cmd!(
            shell,
            "montage -font DejaVu-Sans -background #111 -fill #bbb -label %t {frames...} {treatment...}"
        )
        .args(["-geometry", "640x360>+4+4", "-tile", &format!("{columns}x")])
        .arg(&sheet)
        .quiet()
        .run()?;
        println!("{}", sheet.display());
        Ok(())
    }
}

/// Contact sheets of the `wanted` scenes, or of every scene if none is named.
pub fn sheets(shell: &Shell, wanted: &[&str]) -> anyhow::Result<()> {
    let studio = Studio::open(shell)?;
    let scenes = scenes(shell, &studio.program)?;
    for name in wanted {
        ensure!(scenes.iter().any(|(scene, _)| scene == name), "there is no scene named {name}");
    }
    for (scene, presets) in scenes {
        if !wanted.is_empty() && !wanted.contains(&&*scene) {
            continue;
        }
        let (mut wide, mut shapes, mut strips) = (Vec::new(), Vec::new(), Vec::new());
        for preset in &presets {
            for (quality, moment) in
                MOMENTS.map(|moment| ("high", moment)).into_iter().chain([("low", MOMENTS[0])])
            {
                wide.push(studio.frame(&scene, preset, WIDE, quality, moment)?);
            }
            for (size, quality) in
                QUALITIES.into_iter().flat_map(|quality| OTHER_SHAPES.map(|size| (size, quality)))
            {
                shapes.push(studio.frame(&scene, preset, size, quality, MOMENTS[1])?);
            }
        }
        for frame in 0..STRIP_FRAMES {
            let (seed, at) = MOMENTS[0];
            strips.push(studio.frame(
                &scene,
                &presets[0],
                "1280x720",
                "high",
                (seed, at + f64::from(frame) * STRIP_SECONDS),
            )?);
        }
        studio.sheet(&format!("{scene}-presets"), &wide, &[], MOMENTS.len() + 1)?;
        studio.sheet(&format!("{scene}-crops"), &wide, &CROP, MOMENTS.len() + 1)?;
        studio.sheet(&format!("{scene}-shapes"), &shapes, &[], OTHER_SHAPES.len())?;
        studio.sheet(&format!("{scene}-strip"), &strips, &[], STRIP_FRAMES as usize / 2)?;
    }
    Ok(())
}

pub fn pictures(shell: &Shell) -> anyhow::Result<()> {
    let studio = Studio::open(shell)?;
    let folder = shell.create_dir(Path::new("docs/pictures"))?;
    for (scene, presets) in scenes(shell, &studio.program)? {
        let moment = PORTRAITS
            .iter()
            .find(|(name, ..)| *name == scene)
            .map_or(MOMENTS[0], |&(_, seed, at)| (seed, at));
        let frame = studio.frame(&scene, &presets[0], WIDE, "high", moment)?;
        cmd!(shell, "convert {frame} -strip -sampling-factor 4:4:4 -quality 88 {folder}/{scene}.jpg")
            .run()?;
    }
    Ok(())
}
