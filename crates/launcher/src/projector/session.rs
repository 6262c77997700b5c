//! The life of one device: frames, until the screens are blanked or it fails.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use render::gpu::{Failures, Gpu};
use render::{Quality, Stage};

use super::lease::Lease;
use super::overlay::Overlay;
use super::{Inbox, Output, Programme, Screen};
use crate::config::{General, Monitors};
use crate::player::Player;
use crate::policy::monitors::{self, Framing};
use crate::policy::pace::{Pacer, Tally};
use crate::policy::power;

/// Dimming and blanking take this long from full light to black.
const DIMMING_SECONDS: f32 = 2.0;
/// When no window has had a surface for this long, a new device may be the cure.
const LONGEST_WITHOUT_SURFACE: Duration = Duration::from_secs(3);
/// How often to look whether the first scene is ready, while there is nothing to draw.
const FIRST_SCENE_POLL: Duration = Duration::from_millis(10);

/// A player and the screens that show it.
struct Show {
    /// The screen that it belongs to, where each has its own.
    owner: Option<u64>,
    player: Player,
    views: Vec<(Screen, Framing)>,
}

pub struct Session<'programme> {
    programme: &'programme Programme,
    general: General,
    stage: Stage,
    shows: Vec<Show>,
    leases: HashMap<u64, Lease>,
    /// The id and rate of the screen that frames keep time with.
    pacing: (u64, Option<f64>),
    overlay: Overlay,
    last_surface: Instant,
}

impl<'programme> Session<'programme> {
    pub fn open(
        programme: &'programme Programme,
        screens: &[Screen],
        failures: &Failures,
    ) -> anyhow::Result<Self> {
        let first =
            screens.iter().min_by_key(|screen| !screen.monitor.primary).context("there is no screen")?;
        let _black_again = Lease::new(first);
        let (gpu, surface) = Gpu::open(
            failures,
            || first.canvas.describe(),
            |instance| first.canvas.surface(instance).map(Some),
        )?;
        let format = Output::best_format(&gpu, &surface.context("there is no surface")?)?;
        let stage = Stage::new(gpu, format, Quality::High);
        Ok(Self {
            programme,
            general: programme.config.general(),
            overlay: Overlay::new(stage.clone()),
            stage,
            shows: Vec::new(),
            leases: HashMap::new(),
            pacing: (first.id, None),
            last_surface: Instant::now(),
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.stage.gpu
    }

    /// Returns once the screens have faded to black.
    pub fn play(mut self, inbox: &mut Inbox) -> anyhow::Result<()> {
        let (mut pacer, mut tally, mut last_frame) = (Pacer::default(), Tally::default(), Instant::now());
        let mut light = inbox.allowance.light;
        inbox.screens_changed = true;
        while light > 0.0 {
            if !inbox.is_seen() {
                self.shows.iter_mut().for_each(|show| show.player.sound(0.0));
                if inbox.allowance.light == 0.0 {
                    break;
                }
                inbox.wait(None)?;
                // A pause is not a late frame.
                (tally, last_frame, self.last_surface) = (Tally::default(), Instant::now(), Instant::now());
                continue;
            }
            if std::mem::take(&mut inbox.screens_changed) {
                self.arrange(&inbox.screens);
            }
            let rate = power::frame_rate(&self.general, self.pacing.1) * inbox.allowance.rate;
            let (interval, now) = (Duration::from_secs_f64(1.0 / rate), Instant::now());
            let elapsed = pacer.frame(now, interval);
            let most = elapsed.as_secs_f32() / DIMMING_SECONDS;
            light = inbox.allowance.light.clamp(light - most, light + most);

            if let Some(Show { player, views, .. }) = self.shows.first_mut() {
                player.pointer = inbox.pointer;
                for command in inbox.commands.drain(..) {
                    command.obey(player, &mut self.overlay, &self.stage, views[0].0.monitor.pixels);
                }
            }
            self.shows.iter_mut().for_each(|show| show.player.advance(elapsed, interval));
            let is_waiting = self.leases.is_empty() && self.shows.iter().all(|show| show.player.is_empty());
            if is_waiting {
                // The host keeps the windows black, and the cores are better spent on warming up.
                pacer = Pacer::default();
                self.last_surface = now;
                ensure!(!self.stage.gpu.is_broken(), "the graphics device failed");
                inbox.wait_until(now + if self.has_failed() { interval } else { FIRST_SCENE_POLL })?;
                continue;
            }
            self.frame(light)?;

            if let Some(verdict) = tally.count(now - std::mem::replace(&mut last_frame, now), interval) {
                log::debug!("{:.1} frames/s", verdict.frame_rate);
                self.overlay.frame_rate = self.general.fps.then_some(verdict.frame_rate);
                if verdict.mostly_late && self.shows.iter().all(|show| show.player.is_steady()) {
                    self.shows.iter_mut().for_each(|show| show.player.step_down());
                }
            }
            inbox.wait_until(pacer.due(interval).unwrap_or(now))?;
        }
        log::info!("blanked");
        Ok(())
    }

    fn has_failed(&self) -> bool {
        self.shows.iter().all(|show| show.player.fault().is_some())
    }

    /// Gives each screen its player, keeping the worlds that are already running.
    fn arrange(&mut self, screens: &[Screen]) {
        let monitors: Vec<_> = screens.iter().map(|screen| screen.monitor).collect();
        let shares = monitors::share(self.general.monitors, &monitors);
        let owner = |share: &monitors::Share| {
            (self.general.monitors == Monitors::Separate).then(|| screens[share.views[0].0].id)
        };
        self.shows.retain(|show| shares.iter().any(|share| owner(share) == show.owner));
        for (place, share) in shares.iter().enumerate() {
            let found = self.shows.iter().position(|show| show.owner == owner(share)).unwrap_or_else(|| {
                let is_free = |offset: &usize| self.shows.iter().all(|show| show.player.offset() != *offset);
                let Programme { config, playlist, head_start } = self.programme;
                let player = match self.shows.first() {
                    Some(first) => first.player.beside((0..).find(is_free).unwrap_or_default(), share.screen),
                    None => Player::new(self.stage.clone(), config.clone(), share.screen, playlist.clone())
                        .ahead_by(*head_start),
                };
                self.shows.push(Show { owner: owner(share), player, views: Vec::new() });
                self.shows.len() - 1
            });
            self.shows.swap(place, found);
            let show = &mut self.shows[place];
            show.player.resize(share.screen);
            show.views =
                share.views.iter().map(|&(index, framing)| (screens[index].clone(), framing)).collect();
        }
        let drawn = || self.shows.iter().flat_map(|show| &show.views).map(|(screen, _)| screen);
        self.leases.retain(|&id, _| drawn().any(|screen| screen.id == id));
        let fastest = drawn().min_by_key(|screen| Reverse(screen.refresh_rate.map(|rate| rate as u32)));
        self.pacing = fastest.map_or(self.pacing, |screen| (screen.id, screen.refresh_rate));
    }

    fn frame(&mut self, light: f32) -> anyhow::Result<()> {
        let is_alone = self.shows.iter().map(|show| show.views.len()).sum::<usize>() == 1;
        for (place, Show { player, views, .. }) in self.shows.iter_mut().enumerate() {
            player.prepare(light);
            player.sound(if place == 0 { light } else { 0.0 });
            for (screen, framing) in views.iter().filter(|(screen, _)| screen.is_seen()) {
                let lease = self.leases.entry(screen.id).or_insert_with(|| Lease::new(screen));
                let paces = screen.id == self.pacing.0 && (is_alone || !screen.canvas.stalls_when_hidden());
                lease.show(&self.stage, screen, paces, |target, size| {
                    player.draw(target, size, *framing);
                    self.overlay.draw(target, size, light);
                    screen.canvas.announce_frame();
                });
            }
        }
        ensure!(!self.stage.gpu.is_broken(), "the graphics device failed");
        if self.leases.values().any(Lease::has_surface) {
            self.last_surface = Instant::now();
        }
        ensure!(self.last_surface.elapsed() < LONGEST_WITHOUT_SURFACE, "no window can be drawn on");
        Ok(())
    }
}
