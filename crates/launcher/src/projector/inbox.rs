//! What the host has last said. The projector does all its sleeping here.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use sim_core::Pointer;

use super::{Command, Message, Screen};
use crate::policy::power::Allowance;

#[derive(Debug, thiserror::Error)]
#[error("the host has gone")]
pub struct Closed;

pub struct Inbox {
    messages: Receiver<Message>,
    pub screens: Vec<Screen>,
    pub screens_changed: bool,
    pub allowance: Allowance,
    pub pointer: Option<Pointer>,
    pub commands: Vec<Command>,
}

impl Inbox {
    pub fn new(messages: Receiver<Message>) -> Self {
        let allowance = Allowance::default();
        Self {
            messages,
            screens: Vec::new(),
            screens_changed: false,
            allowance,
            pointer: None,
            commands: Vec::new(),
        }
    }

    /// Whether anyone could see a frame.
    pub fn is_seen(&self) -> bool {
        self.allowance.rate > 0.0 && self.screens.iter().any(Screen::is_seen)
    }

    /// Takes one message. False if none came in time.
    pub fn wait(&mut self, timeout: Option<Duration>) -> Result<bool, Closed> {
        match self.messages.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(Message::Screens(screens)) => (self.screens, self.screens_changed) = (screens, true),
            Ok(Message::Allowance(allowance)) => self.allowance = allowance,
            Ok(Message::Pointer(pointer)) => self.pointer = pointer,
            Ok(Message::Command(command)) => self.commands.push(command),
            Err(RecvTimeoutError::Timeout) => return Ok(false),
            Err(RecvTimeoutError::Disconnected) => return Err(Closed),
        }
        Ok(true)
    }

    /// Takes every message that is waiting or that comes before `deadline`.
    pub fn wait_until(&mut self, deadline: Instant) -> Result<(), Closed> {
        while self.wait(Some(deadline.saturating_duration_since(Instant::now())))? {}
        Ok(())
    }
}

impl Screen {
    pub(super) fn is_seen(&self) -> bool {
        !self.hidden && self.monitor.pixels.min_element() > 0
    }
}
