//! Packages: a .deb and a tarball on Linux, a zip on Windows, and the app on a Mac.

use std::path::{Path, PathBuf};

use anyhow::Context;
use xshell::{Shell, cmd};

use crate::{WINDOWS, build_release, scenes, system, target};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const ARCHITECTURE: &str = std::env::consts::ARCH;
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "bash-completion/completions/vivarium"),
    ("fish", "fish/vendor_completions.d/vivarium.fish"),
    ("zsh", "zsh/vendor-completions/_vivarium"),
];

pub fn folder(shell: &Shell) -> PathBuf {
    target(shell).join("dist")
}

pub fn dist(shell: &Shell, cross_windows: bool) -> anyhow::Result<()> {
    shell.remove_path(folder(shell))?;
    let packer = Packer { shell, program: build_release(shell)?, folder: shell.create_dir(folder(shell))? };
    match std::env::consts::OS {
        "windows" => packer.windows_zip(&packer.program, ARCHITECTURE)?,
        "macos" => packer.app()?,
        _ => {
            packer.tarball()?;
            packer.deb()?;
        }
    }
    if cross_windows && !cfg!(windows) {
        system::install(shell, &[&["gcc-mingw-w64-x86-64", "libarchive-tools"]])?;
        system::add_target(shell, WINDOWS)?;
        cmd!(shell, "cargo build --release --locked --target {WINDOWS}").run()?;
        packer.windows_zip(&target(shell).join(WINDOWS).join("release/vivarium.exe"), "x86_64")?;
    }
    println!("The packages are in {}", packer.folder.display());
    Ok(())
}

struct Packer<'shell> {
    shell: &'shell Shell,
    /// Built for this machine.
    program: PathBuf,
    folder: PathBuf,
}

impl Packer<'_> {
    fn copy(&self, from: impl AsRef<Path>, folder: impl AsRef<Path>) -> anyhow::Result<()> {
        Ok(self.shell.copy_file(from, self.shell.create_dir(folder)?)?)
    }

    /// The manual, and the licences of the program and of the data in it.
    fn papers(&self, folder: &Path) -> anyhow::Result<()> {
        let papers = [
            "README.md",
            "CHANGELOG.md",
            "LICENSE-APACHE",
            "LICENSE-MIT",
            "config/config.toml",
            "docs",
            "assets",
        ];
        let mut pending = Vec::from(papers.map(PathBuf::from));
        while let Some(path) = pending.pop() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if self.shell.current_dir().join(&path).is_dir() {
                pending.extend(
                    self.shell
                        .read_dir(&path)?
                        .iter()
                        .filter_map(|found| Some(path.join(found.file_name()?))),
                );
            } else if !path.starts_with("assets") || name.starts_with("LICENSE") || name.ends_with(".md") {
                self.copy(&path, folder.join(path.parent().unwrap_or(Path::new(""))))?;
            }
        }
        Ok(())
    }

    fn tarball(&self) -> anyhow::Result<()> {
        let (Self { shell, folder, .. }, name) = (self, format!("vivarium-{VERSION}-linux-{ARCHITECTURE}"));
        self.copy(&self.program, folder.join(&name))?;
        self.copy("config/vivarium.1", folder.join(&name))?;
        self.papers(&folder.join(&name))?;
        Ok(cmd!(shell, "tar --owner=0 --group=0 -C {folder} -czf {folder}/{name}.tar.gz {name}").run()?)
    }

    fn deb(&self) -> anyhow::Result<()> {
        let Self { shell, program, folder } = self;
        let Ok(architecture) = cmd!(shell, "dpkg --print-architecture").read() else {
            println!("There is no dpkg here, so there is no .deb");
            return Ok(());
        };
        let root = folder.join("deb");
        let (share, hacks) =
            (root.join("usr/share"), shell.create_dir(root.join("usr/libexec/xscreensaver"))?);
        self.copy(program, root.join("usr/bin"))?;
        let of_scenes = scenes(shell, program)?.into_iter().map(|(scene, _)| format!("vivarium-{scene}"));
        for hack in of_scenes.chain(["vivarium".to_owned()]) {
            cmd!(shell, "ln -s ../../bin/vivarium {hacks}/{hack}").quiet().run()?;
            self.copy(format!("config/xscreensaver/{hack}.xml"), share.join("xscreensaver/config"))?;
            self.copy(
                format!("config/screensavers/{hack}.desktop"),
                share.join("applications/screensavers"),
            )?;
        }
        self.copy("config/vivarium.desktop", share.join("applications"))?;
        self.copy("config/vivarium.1", share.join("man/man1"))?;
        cmd!(shell, "gzip -9n {share}/man/man1/vivarium.1").quiet().run()?;
        let icons = shell.create_dir(share.join("icons/hicolor/256x256/apps"))?;
        shell.copy_file("assets/icon.png", icons.join("vivarium.png"))?;
        for (name, path) in COMPLETIONS {
            shell.write_file(share.join(path), cmd!(shell, "{program} completions {name}").read()? + "\n")?;
        }
        self.papers(&share.join("doc/vivarium"))?;

        let libc = cmd!(shell, "getconf GNU_LIBC_VERSION").read()?;
        let libc = libc.strip_prefix("glibc ").context("the C library is not glibc")?;
        let size = cmd!(shell, "du -sk {root}").read()?;
        let size = size.split_whitespace().next().unwrap_or_default();
        let control = format!(
            "Package: vivarium\nVersion: {VERSION}\nArchitecture: {architecture}\nMaintainer: The Vivarium authors\n\
             Installed-Size: {size}\nSection: x11\nPriority: optional\n\
             Depends: libc6 (>= {libc}), libgcc-s1, libegl1, libvulkan1, libx11-xcb1, libxcursor1, libxi6, libxkbcommon-x11-0\n\
             Recommends: mesa-vulkan-drivers | vulkan-icd\nSuggests: xscreensaver, xscreensaver-gl\n\
             Description: GPU screensaver of living worlds\n \
             Runs under xscreensaver, MATE, Xfce and XSecureLock, or by itself on X11\n \
             and Wayland. Each user runs \"vivarium install\" once.\n"
        );
        shell.write_file(root.join("DEBIAN/control"), control)?;
        cmd!(shell, "chmod -R u=rwX,go=rX {root}").quiet().run()?;
        Ok(cmd!(shell, "dpkg-deb --root-owner-group --build {root} {folder}").run()?)
    }

    fn windows_zip(&self, exe: &Path, architecture: &str) -> anyhow::Result<()> {
        let (Self { shell, program, folder }, name) =
            (self, format!("vivarium-{VERSION}-windows-{architecture}"));
        self.copy(exe, folder.join(&name))?;
        cmd!(shell, "{program} pack scr {exe} {folder}/{name}/Vivarium.scr").run()?;
        self.papers(&folder.join(&name))?;
        // Windows' own tar is bsdtar, which writes zips; the one that comes with Git is not.
        let tar = shell
            .var_os("SystemRoot")
            .map_or("bsdtar".into(), |root| Path::new(&root).join("System32/tar.exe"));
        Ok(cmd!(shell, "{tar} -a -cf {folder}/{name}.zip -C {folder} {name}").run()?)
    }

    fn app(&self) -> anyhow::Result<()> {
        let Self { shell, program, folder } = self;
        let contents = folder.join(format!("vivarium-{VERSION}-macos-{ARCHITECTURE}"));
        cmd!(shell, "{program} pack app {program} {contents}/Vivarium.app").run()?;
        // Apple silicon runs nothing that is not signed, if only by nobody.
        cmd!(shell, "codesign --force --sign - {contents}/Vivarium.app").run()?;
        self.papers(&contents)?;
        Ok(cmd!(shell, "ditto -c -k --keepParent {contents} {contents}.zip").run()?)
    }
}
